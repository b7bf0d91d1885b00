#include "toolkit/statement/phrases.h"

static const Phrases english = {
    .language = "en",
    .comma = ", ",
    .one_second = "1 second",
    .seconds = "%1 seconds",
    .limits = "Time limit: %1. Memory limit: %2.",
    .input_file = " Input file: %1.",
    .output_file = " Output file: %1.",
    .sample_input = "Sample input %1",
    .sample_output = "Sample output %1",
    .broken_line = "A line that ends in ↩ goes on in the next one; the two are one line.",

    .subtasks = "Subtasks",
    .subtask_columns = {"Subtask", "Points", "Constraints"},
    .needs = "This subtask counts only if you also pass %1.",
};

static const Phrases chinese = {
    .language = "zh",
    .comma = "、",
    .one_second = "1 秒",
    .seconds = "%1 秒",
    .limits = "时间限制：%1。内存限制：%2。",
    .input_file = "输入文件：%1。",
    .output_file = "输出文件：%1。",
    .sample_input = "样例输入 %1",
    .sample_output = "样例输出 %1",
    .broken_line = "行末的 ↩ 表示该行尚未结束，与下一行同属一行。",

    .subtasks = "子任务",
    .subtask_columns = {"子任务", "分值", "限制"},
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
