/* Numbers that say what makes a maze hard. Each is a property of the maze, not of the route that
 * happens to be printed, so it is the same in every symmetry. docs/search.md defines them. */
#ifndef GEN_TRAITS_TRAITS_H
#define GEN_TRAITS_TRAITS_H

#include "gen/maze/range.h"
#include "solver/maze.h"

typedef enum {
    TRAIT_SOLVABLE,
    TRAIT_PUSHES,
    TRAIT_WALKS,
    TRAIT_MOVES,
    TRAIT_LONGEST_WALK,
    TRAIT_TURNS,
    TRAIT_STANDS,
    TRAIT_AWAY,
    TRAIT_REVISIT_LOSS,
    TRAIT_TRADE_OFF,
    TRAIT_TIES,
    TRAIT_DOORWAY,
    /* An impossible maze has these three as well. */
    TRAIT_STATES,
    TRAIT_WALLS,
    TRAIT_INNER_WALLS,
    /* Why a maze is impossible: exactly one of these three holds for it. */
    TRAIT_BOX_STUCK,
    TRAIT_CUT_OFF,
    TRAIT_NO_ROOM,
    TRAIT_COUNT
} TraitId;

/* Values are never negative, but for this: a trait of the route, on a maze that has no route. */
enum { TRAIT_UNDEFINED = -1 };

/* Where `ties` saturates, and the `revisit-loss` of a maze that cannot do without a revisit. */
enum { TRAIT_SATURATED = 1000000000 };

/* The largest grids for the traits whose time can grow faster than the cells. The first keeps a
 * walk's length within 16 bits; the second is the classic 20 x 20. */
enum { TRAIT_QUADRATIC_MAX_CELLS = 10000, TRAIT_EXPONENTIAL_MAX_CELLS = 400 };

typedef struct {
    const char *name; /* such as "trade-off" */
    const char *meaning;
    bool is_flag;      /* 0 or 1, written false or true */
    int64_t max_cells; /* the most rows times columns that it can be measured on */
} Trait;

/* Indexed by TraitId. */
extern const Trait traits[TRAIT_COUNT];

/* Whether the trait is a number that only a solvable maze has. */
static inline bool trait_needs_route(TraitId trait) {
    return TRAIT_PUSHES <= trait && trait < TRAIT_STATES;
}

/* Takes '_' for '-'. The error suggests a name, but does not say where the wrong one stood. */
bool trait_parse(const char *name, TraitId *trait, GError **error);

/* What may be required of a trait: true or false of a flag, else a range. It never holds
 * TRAIT_UNDEFINED. The error does not say where. */
bool trait_parse_range(TraitId trait, const char *text, Range *range, GError **error);

/* Whether the trait can be measured on a grid of this size. `error` may be NULL. */
bool trait_fits(TraitId trait, int rows, int columns, GError **error);

/* Measures traits on demand, and shares the work between those of one maze. Its memory is reused
 * from maze to maze. Each thread needs its own. */
typedef struct TraitMeter TraitMeter;

TraitMeter *meter_new(void);
void meter_free(TraitMeter *meter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TraitMeter, meter_free)

/* Costs nothing. The maze must stay as it is for as long as it is measured. */
void meter_load(TraitMeter *meter, const Maze *maze);

/* The same, but first moves the target to where it needs the most pushes, if the box can get to any
 * cell but the player's. That costs one search, which also measures the pushes. */
void meter_load_with_furthest_target(TraitMeter *meter, Maze *maze);

typedef enum {
    STATES_ALL, /* each state that can be reached, the pushes to it, and the walks to its next
                   pushes */
    STATES_LIVE /* only those from which the target can still be reached, and no walks */
} StateScope;

/* A hash of the graph that a search over (box, side) meets in the loaded maze. For a grid of at
 * most TRAIT_QUADRATIC_MAX_CELLS. */
uint64_t meter_hash_states(TraitMeter *meter, StateScope scope);

/* The trait must fit the loaded maze. Asking again is free. */
int64_t meter_measure(TraitMeter *meter, TraitId trait);

#endif
