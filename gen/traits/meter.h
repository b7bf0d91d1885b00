/* The inside of a TraitMeter, for the files that each measure a few traits. */
#ifndef GEN_TRAITS_METER_H
#define GEN_TRAITS_METER_H

#include "gen/traits/traits.h"
#include "solver/turn.h"

/* Memory that is reused from maze to maze. */
typedef struct {
    void *bytes;
    size_t capacity;
} Buffer;

/* Room for `count` items, whose values are left over from earlier use. */
void *buffer_reserve(Buffer *buffer, size_t count, size_t item_size);
void *buffer_zeroed(Buffer *buffer, size_t count, size_t item_size);

struct TraitMeter {
    const Maze *maze;
    int64_t values[TRAIT_COUNT];
    /* What has been worked out for this maze. */
    struct {
        bool values[TRAIT_COUNT];
        bool graph, detours;
    } known;
    Solver *solver;
    PushGraph graph;
    Walker walker;
    Buffer detours;
    /* Scratch for whichever trait is being measured. */
    Buffer table, marks, queue;
};

static inline size_t meter_state_count(const TraitMeter *meter) {
    return maze_cell_count(meter->maze) * DIRECTION_COUNT;
}

static inline void meter_record(TraitMeter *meter, TraitId trait, int64_t value) {
    meter->values[trait] = value;
    meter->known.values[trait] = true;
}

/* A side of the box that the player can walk to, or DIRECTION_COUNT. */
Direction meter_first_side(TraitMeter *meter);

/* The routes with the fewest pushes, and the blocks of the floor. NULL for an impossible maze. */
const PushGraph *meter_graph(TraitMeter *meter);

/* The pushes that the player can walk to and make. The graph's blocks must be labelled. */
static inline SideSet meter_pushes_from(const TraitMeter *meter, State state) {
    const Maze *maze = meter->maze;
    const Cell box = state_box(state);
    const SideSet sides = blocks_sides_reached(&meter->graph.blocks, maze, box,
                                               direction_opposite(state_facing(state)));
    SideSet pushes = 0;
    FOR_EACH_DIRECTION (push)
        pushes |= (sides >> direction_opposite(push) & maze->is_floor[box + maze_step(maze, push)])
                  << push;
    return pushes;
}

/* The steps from the player's own cell to where it can make the first push. */
int32_t meter_approach(TraitMeter *meter, Direction push);

/* The steps between two pushes, on a grid of at most TRAIT_QUADRATIC_MAX_CELLS. */
int32_t meter_turn_length(TraitMeter *meter, Turn turn);

/* Each records its trait, unless that is undefined, and any other that the same work gives. */
void measure_turns(TraitMeter *meter);
void measure_stands(TraitMeter *meter);
void measure_away(TraitMeter *meter);
void measure_longest_walk_and_ties(TraitMeter *meter);
void measure_revisit_loss(TraitMeter *meter);
void measure_trade_off(TraitMeter *meter);
void measure_states_and_doorway(TraitMeter *meter);
void measure_obstacle(TraitMeter *meter);

#endif
