#include "package/statement/phrases.h"

static const Phrases english = {
    .language = "en",
    .one_second = "1 second",
    .seconds = "%1 seconds",
    .limits = "Time limit: %1. Memory limit: %2.",
    .ties = {[TIES_ANY] = "If several routes are equally good, print any one of them.",
             [TIES_CANONICAL] =
                 "If several routes are equally good, only one is accepted. Compare their pushes "
                 "first, leaving out the walks, and keep the lexicographically smallest, with the "
                 "letters in the order `N`, `S`, `W`, `E`. If several remain, compare their walks "
                 "in the same way, in the order `n`, `s`, `w`, `e`."},
    .subtasks = "Subtasks",
    .subtask = "**%1** (%2 points): ",
    .subtask_limits = "at most %1 rows and %2 columns, and at most %3 mazes in a test.",
    .subtask_needs = " Counts only if you also pass %1.",
    .comma = ", ",
    .sample_input = "Sample input %1",
    .sample_output = "Sample output %1",
};

static const Phrases chinese = {
    .language = "zh",
    .one_second = "1 秒",
    .seconds = "%1 秒",
    .limits = "时间限制：%1。内存限制：%2。",
    .ties = {[TIES_ANY] = "如果有多条最优路线，输出任意一条即可。",
             [TIES_CANONICAL] =
                 "如果有多条最优路线，只有一条会被判为正确："
                 "先只看推动，按 `N`、`S`、`W`、`E` 的顺序取字典序最小的；"
                 "若仍有多条，再看行走，按 `n`、`s`、`w`、`e` 的顺序取字典序最小的。"},
    .subtasks = "子任务",
    .subtask = "**%1**（%2 分）：",
    .subtask_limits = "迷宫至多 %1 行、%2 列，每个测试点至多 %3 个迷宫。",
    .subtask_needs = "须同时通过 %1 才能得分。",
    .comma = "、",
    .sample_input = "样例输入 %1",
    .sample_output = "样例输出 %1",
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

void phrase_append(GString *text, const char *phrase, const char *const *values) {
    for (; *phrase; phrase++) {
        if (*phrase == '%') g_string_append(text, values[*++phrase - '1']);
        else g_string_append_c(text, *phrase);
    }
}

HeadingKind heading_kind(const char *title) {
    static const char *const patterns[] = {
        [HEADING_INPUT] = "^\\W*(input( format| specification)?|[输輸]入(格式|描述|说明)?)\\W*$",
        [HEADING_OUTPUT] = "^\\W*(output( format| specification)?|[输輸]出(格式|描述|说明)?)\\W*$",
        [HEADING_SAMPLE] = "^\\W*((sample|example)s?( input| output)?|(输入|输出)*样例(输入|输出)?)"
                           "[\\W\\d]*$",
    };
    for (HeadingKind kind = HEADING_INPUT; kind <= HEADING_SAMPLE; kind++)
        if (g_regex_match_simple(patterns[kind], title, G_REGEX_CASELESS, 0)) return kind;
    return HEADING_OTHER;
}
