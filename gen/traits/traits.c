#include "gen/traits/traits.h"

#include <inttypes.h>

#include "solver/limits.h"
#include "toolkit/base/suggestion.h"

/* By how the time to measure a trait can grow with the cells. */
enum {
    LINEAR = MAZE_MAX_SIDE * MAZE_MAX_SIDE,
    QUADRATIC = TRAIT_QUADRATIC_MAX_CELLS,
    EXPONENTIAL = TRAIT_EXPONENTIAL_MAX_CELLS
};

const Trait traits[TRAIT_COUNT] = {
    [TRAIT_SOLVABLE] = {"solvable", "the box can be pushed to the target", true, LINEAR},
    [TRAIT_PUSHES] = {"pushes", "the fewest pushes", false, LINEAR},
    [TRAIT_WALKS] = {"walks", "the walks of an optimal route", false, LINEAR},
    [TRAIT_MOVES] = {"moves", "the pushes and walks of an optimal route", false, LINEAR},
    [TRAIT_LONGEST_WALK] = {"longest-walk", "the longest single walk that must be taken", false,
                            QUADRATIC},
    [TRAIT_TURNS] = {"turns", "how often the box must change direction", false, LINEAR},
    [TRAIT_STANDS] = {"stands", "the most times that the box must stand on one cell", false,
                      QUADRATIC},
    [TRAIT_AWAY] = {"away", "how much further from the target the box must get", false, LINEAR},
    [TRAIT_REVISIT_LOSS] = {"revisit-loss", "the pushes lost if the box may never revisit a cell",
                            false, EXPONENTIAL},
    [TRAIT_TRADE_OFF] = {"trade-off", "the most moves saved per extra push", false, QUADRATIC},
    [TRAIT_TIES] = {"ties", "the push sequences that optimal routes have", false, QUADRATIC},
    [TRAIT_DOORWAY] = {"doorway", "the extra pushes to enter the target from its other room", false,
                       LINEAR},
    [TRAIT_STATES] = {"states", "the (box, side) states that can be reached", false, LINEAR},
    [TRAIT_WALLS] = {"walls", "the cells that are wall", false, LINEAR},
    [TRAIT_INNER_WALLS] = {"inner-walls", "the walls that are not on the grid's edge", false,
                           LINEAR},
    [TRAIT_BOX_STUCK] = {"box-stuck", "impossible even for a player who could jump", true, LINEAR},
    [TRAIT_CUT_OFF] = {"cut-off", "impossible, as the player cannot get to the box", true, LINEAR},
    [TRAIT_NO_ROOM] = {"no-room", "impossible, as the player cannot get round the box", true,
                       LINEAR},
};

bool trait_parse(const char *name, TraitId *trait, GError **error) {
    g_autofree char *spelled = g_strdelimit(g_strdup(name), "_", '-');
    const char *names[TRAIT_COUNT + 1] = {0};
    for (TraitId each = 0; each < TRAIT_COUNT; each++) {
        names[each] = traits[each].name;
        if (!g_str_equal(spelled, names[each])) continue;
        *trait = each;
        return true;
    }
    g_autofree char *suggestion = suggestion_for(spelled, names);
    return FAIL(error, STATUS_UNABLE, "unknown trait '%.40s'; %s", name, suggestion);
}

bool trait_parse_range(TraitId trait, const char *text, Range *range, GError **error) {
    if (!traits[trait].is_flag) return range_parse(text, (Range){0, TRAIT_SATURATED}, range, error);
    const bool is_true = g_ascii_strcasecmp(text, "true") == 0;
    *range = (Range){is_true, is_true};
    return is_true || g_ascii_strcasecmp(text, "false") == 0 ||
           FAIL(error, STATUS_UNABLE, "%s is true or false, not '%.40s'", traits[trait].name, text);
}

bool trait_fits(TraitId trait, int rows, int columns, GError **error) {
    return (int64_t)rows * columns <= traits[trait].max_cells ||
           FAIL(error, STATUS_UNABLE,
                "%s can be measured on at most %" PRId64 " cells, and %d x %d is more; "
                "use a smaller grid or another trait",
                traits[trait].name, traits[trait].max_cells, rows, columns);
}
