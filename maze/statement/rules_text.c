#include "maze/statement/rules_text.h"

#include <inttypes.h>

typedef struct {
    const char *one, *many, *none; /* as in "1 push", "2 pushes" and "no pushes" */
} Noun;

/* Each is Markdown, in which %1, %2 and %3 stand for values. */
typedef struct {
    const char *space, *comma;            /* between sentences, and between letters */
    const char *ties[TIES_CANONICAL + 1]; /* the letters of pushes, and of walks */
    /* An amount is made of a noun and one or two numbers, and goes into the sentences below. */
    const char *none, *exactly, *at_most, *at_least, *between;
    Noun row, column, maze, required[REQUIRE_COUNT];
    const char *maze_size, *test_size, *requirement[REQUIRE_COUNT];
    const char *always_solvable, *never_solvable;
} Phrases;

static const Phrases english = {
    .space = " ",
    .comma = ", ",
    .ties = {[TIES_ANY] = "If several routes are equally good, print any one of them.",
             [TIES_CANONICAL] =
                 "If several routes are equally good, only one is accepted. Compare their pushes "
                 "first, leaving out the walks, and keep the lexicographically smallest, with the "
                 "letters in the order %1. If several remain, compare their walks "
                 "in the same way, in the order %2."},
    .none = "no %1",
    .exactly = "exactly %2 %1",
    .at_most = "at most %3 %1",
    .at_least = "at least %2 %1",
    .between = "%2 to %3 %1",
    .row = {"row", "rows", "rows"},
    .column = {"column", "columns", "columns"},
    .maze = {"maze", "mazes", "mazes"},
    .required = {[REQUIRE_WALLS] = {"wall", "walls", "walls"},
                 [REQUIRE_INNER_WALLS] = {"wall", "walls", "walls"},
                 [REQUIRE_PUSHES] = {"push", "pushes", "pushes"},
                 [REQUIRE_WALKS] = {"walk", "walks", "walks"},
                 [REQUIRE_MOVES] = {"move", "moves", "moves"}},
    .maze_size = "Each maze has %1 and %2.",
    .test_size = "Each test has %1.",
    .requirement =
        {[REQUIRE_WALLS] = "Each maze has %1.",
         [REQUIRE_INNER_WALLS] = "Apart from its outermost rows and columns, each maze has %1.",
         [REQUIRE_PUSHES] = "An optimal route has %1.",
         [REQUIRE_WALKS] = "A route with the fewest pushes, and then the fewest walks, has %1.",
         [REQUIRE_MOVES] = "A route with the fewest pushes, and then the fewest walks, has %1."},
    .always_solvable = "The box can always be brought to the target.",
    .never_solvable = "The box can never be brought to the target.",
};

static const Phrases chinese = {
    .space = "",
    .comma = "、",
    .ties = {[TIES_ANY] = "如果有多条最优路线，输出任意一条即可。",
             [TIES_CANONICAL] = "如果有多条最优路线，只有一条会被判为正确："
                                "先只看推动，按 %1 的顺序取字典序最小的；"
                                "若仍有多条，再看行走，按 %2 的顺序取字典序最小的。"},
    .none = "没有%1",
    .exactly = "恰有 %2 %1",
    .at_most = "至多有 %3 %1",
    .at_least = "至少有 %2 %1",
    .between = "有 %2 至 %3 %1",
    .row = {"行", "行", "行"},
    .column = {"列", "列", "列"},
    .maze = {"个迷宫", "个迷宫", "迷宫"},
    .required = {[REQUIRE_WALLS] = {"格墙", "格墙", "墙"},
                 [REQUIRE_INNER_WALLS] = {"格墙", "格墙", "墙"},
                 [REQUIRE_PUSHES] = {"次推动", "次推动", "推动"},
                 [REQUIRE_WALKS] = {"次行走", "次行走", "行走"},
                 [REQUIRE_MOVES] = {"次移动", "次移动", "移动"}},
    .maze_size = "每个迷宫%1，%2。",
    .test_size = "每个测试点%1。",
    .requirement = {[REQUIRE_WALLS] = "每个迷宫中%1。",
                    [REQUIRE_INNER_WALLS] = "除最外一圈格子外，每个迷宫中%1。",
                    [REQUIRE_PUSHES] = "最优路线中%1。",
                    [REQUIRE_WALKS] = "在推动次数最少的前提下行走次数最少的路线中%1。",
                    [REQUIRE_MOVES] = "在推动次数最少的前提下行走次数最少的路线中%1。"},
    .always_solvable = "保证箱子能被送到目标格。",
    .never_solvable = "保证箱子无法被送到目标格。",
};

static const Phrases *phrases_of(const char *language) {
    return g_str_equal(language, "zh") || g_str_has_prefix(language, "zh-") ? &chinese : &english;
}

/* `values` holds one for each that the phrase uses. */
static char *phrase_fill(const char *phrase, const char *const *values) {
    GString *const text = g_string_new(NULL);
    for (; *phrase; phrase++) {
        if (*phrase == '%') g_string_append(text, values[*++phrase - '1']);
        else g_string_append_c(text, *phrase);
    }
    return g_string_free(text, FALSE);
}

/* `classic` has the four moves in the order of the rule, which no notation changes. */
static char *spelled_moves(const Spec *spec, const Phrases *phrases, const char *classic) {
    g_autofree char *letters = g_strdup(classic);
    variant_spell_moves(spec->variant, letters, strlen(letters));
    GString *const text = g_string_new(NULL);
    for (const char *letter = letters; *letter; letter++)
        g_string_append_printf(text, *letter == '`' ? "%s`` %c ``" : "%s`%c`",
                               letter > letters ? phrases->comma : "", *letter);
    return g_string_free(text, FALSE);
}

char *rules_tie_text(const Spec *spec, const char *language) {
    if (spec->variant->asks != ANSWER_ROUTE) return g_strdup("");
    const Phrases *const phrases = phrases_of(language);
    g_autofree char *pushes = spelled_moves(spec, phrases, "NSWE");
    g_autofree char *walks = spelled_moves(spec, phrases, "nswe");
    return phrase_fill(phrases->ties[spec->ties], (const char *[]){pushes, walks});
}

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

char *rules_subtask_text(const Spec *spec, const Group *group, const char *language) {
    const Phrases *const phrases = phrases_of(language);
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
