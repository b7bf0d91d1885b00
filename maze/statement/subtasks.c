#include "maze/statement/subtasks.h"

#include <inttypes.h>

#include "toolkit/statement/read/source.h"

/* "no walls", "exactly 1 row", "at most 10 pushes". `least` is the fewest that there can be. */
static char *amount(const Phrases *phrases, Noun noun, int64_t least, int64_t low, int64_t high) {
    low = MAX(low, least);
    const bool is_open = high >= REQUIRE_NO_MOST;
    const char *const phrase = high == 0      ? phrases->none
                               : low == high  ? phrases->exactly
                               : is_open      ? phrases->at_least
                               : low == least ? phrases->at_most
                                              : phrases->between;
    const char *const word = high == 0                     ? noun.none
                             : (is_open ? low : high) == 1 ? noun.one
                                                           : noun.many;
    g_autofree char *from = g_strdup_printf("%" PRId64, low),
                    *to = g_strdup_printf("%" PRId64, high);
    return phrase_fill(phrase, (const char *[]){word, from, to});
}

static void add_sentence(GString *text, const Phrases *phrases, const char *phrase,
                         const char *first, const char *second) {
    g_autofree char *sentence = phrase_fill(phrase, (const char *[]){first, second});
    g_string_append_printf(text, "%s%s", text->len ? phrases->space : "", sentence);
}

static void add_solvability(GString *text, const Phrases *phrases, const Requirement *required) {
    const Requirement solvable = required[REQUIRE_SOLVABLE];
    const bool has_route = required[REQUIRE_PUSHES].is_given || required[REQUIRE_WALKS].is_given ||
                           required[REQUIRE_MOVES].is_given;
    if (has_route || (solvable.is_given && solvable.low == 1))
        add_sentence(text, phrases, phrases->always_solvable, NULL, NULL);
    else if (solvable.is_given && solvable.high == 0)
        add_sentence(text, phrases, phrases->never_solvable, NULL, NULL);
}

char *describe_constraints(const Spec *spec, const Group *group, const Phrases *phrases) {
    GString *const text = g_string_new(NULL);
    g_autofree char *rows = amount(phrases, phrases->row, 1, 1, group->limits.rows);
    g_autofree char *columns = amount(phrases, phrases->column, 1, 1, group->limits.columns);
    g_autofree char *mazes = amount(phrases, phrases->maze, 1, 1, group->limits.mazes);
    add_sentence(text, phrases, phrases->maze_size, rows, columns);
    if (spec->variant->cases != CASES_SINGLE)
        add_sentence(text, phrases, phrases->test_size, mazes, NULL);
    for (RequiredTrait trait = 0; trait < REQUIRE_COUNT; trait++) {
        const Requirement required = group->require.of[trait];
        if (trait == REQUIRE_SOLVABLE) {
            add_solvability(text, phrases, group->require.of);
        } else if (required.is_given && (required.low > 0 || required.high < REQUIRE_NO_MOST)) {
            g_autofree char *words =
                amount(phrases, phrases->required[trait], 0, required.low, required.high);
            add_sentence(text, phrases, phrases->requirement[trait], words, NULL);
        }
    }
    return g_string_free(text, FALSE);
}

char *describe_needs(const Spec *spec, const Group *group, const Phrases *phrases) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < group->needs->len; i++) {
        g_autofree char *name =
            source_literal(spec_group(spec, g_array_index(group->needs, guint, i))->name);
        g_string_append_printf(names, "%s`%s`", i ? phrases->comma : "", name);
    }
    return phrase_fill(names->len ? phrases->needs : "", (const char *[]){names->str});
}
