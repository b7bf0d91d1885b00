/* The inside of a Gauge, for the files that each measure a few traits. */
#ifndef GEN_TRAITS_GAUGE_H
#define GEN_TRAITS_GAUGE_H

#include "gen/traits.h"
#include "solver/turn.h"

/* Memory that is reused from maze to maze. */
typedef struct {
    void *bytes;
    size_t capacity;
} Buffer;

/* Room for `count` items, whose values are left over from earlier use. */
void *buffer_reserve(Buffer *buffer, size_t count, size_t item_size);
void *buffer_zeroed(Buffer *buffer, size_t count, size_t item_size);

struct Gauge {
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

static inline size_t gauge_state_count(const Gauge *gauge) {
    return maze_cell_count(gauge->maze) * DIRECTION_COUNT;
}

static inline void gauge_record(Gauge *gauge, TraitId trait, int64_t value) {
    gauge->values[trait] = value;
    gauge->known.values[trait] = true;
}

/* A side of the box that the player can walk to, or DIRECTION_COUNT. */
Direction gauge_first_side(Gauge *gauge);

/* The routes with the fewest pushes, and the blocks of the floor. NULL for an impossible maze. */
const PushGraph *gauge_graph(Gauge *gauge);

/* The pushes that the player can walk to and make. The graph's blocks must be labelled. */
static inline SideSet gauge_pushes_from(const Gauge *gauge, State state) {
    const Maze *maze = gauge->maze;
    const Cell box = state_box(state);
    const SideSet sides = blocks_sides_reached(&gauge->graph.blocks, maze, box,
                                               direction_opposite(state_facing(state)));
    SideSet pushes = 0;
    FOR_EACH_DIRECTION (push)
        pushes |= (sides >> direction_opposite(push) & maze->is_floor[box + maze_step(maze, push)])
                  << push;
    return pushes;
}

/* The steps from the player's own cell to where it can make the first push. */
int32_t gauge_approach(Gauge *gauge, Direction push);

/* The steps between two pushes, on a grid of at most TRAIT_QUADRATIC_MAX_CELLS. */
int32_t gauge_turn_length(Gauge *gauge, Turn turn);

/* Each records its trait, unless that is undefined, and any other that the same work gives. */
void measure_turns(Gauge *gauge);
void measure_stands(Gauge *gauge);
void measure_away(Gauge *gauge);
void measure_longest_walk_and_ties(Gauge *gauge);
void measure_revisit_loss(Gauge *gauge);
void measure_trade_off(Gauge *gauge);
void measure_states(Gauge *gauge);
void measure_obstacle(Gauge *gauge);

#endif
