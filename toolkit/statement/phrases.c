#include "toolkit/statement/phrases.h"

static const Phrases english = {
    .language = "en",
    .space = " ",
    .comma = ", ",
    .one_second = "1 second",
    .seconds = "%1 seconds",
    .limits = "Time limit: %1. Memory limit: %2.",
    .input_file = " Input file: %1.",
    .output_file = " Output file: %1.",
    .ties = {[TIES_ANY] = "If several routes are equally good, print any one of them.",
             [TIES_CANONICAL] =
                 "If several routes are equally good, only one is accepted. Compare their pushes "
                 "first, leaving out the walks, and keep the lexicographically smallest, with the "
                 "letters in the order %1. If several remain, compare their walks "
                 "in the same way, in the order %2."},
    .sample_input = "Sample input %1",
    .sample_output = "Sample output %1",
    .broken_line = "A line that ends in ↩ goes on in the next one; the two are one line.",

    .subtasks = "Subtasks",
    .subtask_columns = {"Subtask", "Points", "Constraints"},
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
    .needs = "This subtask counts only if you also pass %1.",
};

static const Phrases chinese = {
    .language = "zh",
    .space = "",
    .comma = "、",
    .one_second = "1 秒",
    .seconds = "%1 秒",
    .limits = "时间限制：%1。内存限制：%2。",
    .input_file = "输入文件：%1。",
    .output_file = "输出文件：%1。",
    .ties = {[TIES_ANY] = "如果有多条最优路线，输出任意一条即可。",
             [TIES_CANONICAL] = "如果有多条最优路线，只有一条会被判为正确："
                                "先只看推动，按 %1 的顺序取字典序最小的；"
                                "若仍有多条，再看行走，按 %2 的顺序取字典序最小的。"},
    .sample_input = "样例输入 %1",
    .sample_output = "样例输出 %1",
    .broken_line = "行末的 ↩ 表示该行尚未结束，与下一行同属一行。",

    .subtasks = "子任务",
    .subtask_columns = {"子任务", "分值", "限制"},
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
    .needs = "须同时通过 %1，本子任务才能得分。",
};

const Phrases *phrases_in(const char *language) {
    static const Phrases *const known[] = {&english, &chinese};
    const size_t length = strcspn(language, "-");
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        if (strlen(known[i]->language) == length && !strncmp(known[i]->language, language, length))
            return known[i];
    return NULL;
}

const Phrases *phrases_or_english(const char *language) {
    const Phrases *const phrases = phrases_in(language);
    return phrases ? phrases : &english;
}

char *phrase_fill(const char *phrase, const char *const *values) {
    GString *const text = g_string_new(NULL);
    for (; *phrase; phrase++) {
        if (*phrase == '%') g_string_append(text, values[*++phrase - '1']);
        else g_string_append_c(text, *phrase);
    }
    return g_string_free(text, FALSE);
}

static gpointer compile_headings(gpointer unused) {
    (void)unused;
    /* One group for each kind, in their order. */
    return g_regex_new(
        "^\\W*(?:((?:problem )?(?:description|statement)|legend|(?:题目|問題|问题)?描述)|"
        "(input(?: format| specification)?|[输輸]入(?:格式|描述|说明)?)|"
        "(output(?: format| specification)?|[输輸]出(?:格式|描述|说明)?)|"
        "(subtasks?|子任[务務])|"
        "((?:(?:sample|example)s?(?: input| output)?|(?:输入|输出)*样例(?:输入|输出)?)[\\W\\d]*)|"
        "(notes?|hints?|提示|说明))\\W*$",
        G_REGEX_CASELESS, 0, NULL);
}

HeadingKind heading_kind(const char *title) {
    static GOnce once = G_ONCE_INIT;
    const GRegex *const pattern = g_once(&once, compile_headings, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, title, 0, &match)) return HEADING_OTHER;
    return (HeadingKind)(g_match_info_get_match_count(match) - 1);
}
