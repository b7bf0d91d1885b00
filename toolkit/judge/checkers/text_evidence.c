#include "toolkit/judge/checkers/text_evidence.h"

/* About a screen of each text, so that the results of a whole contest stay small. */
enum {
    BYTES_BEFORE = 300,
    LINES_BEFORE = 5,
    BYTES_MARKED = 200,
    BYTES_AFTER = 700,
    BYTES_UNMARKED = 1200
};

static json_t *piece(const char *bytes, size_t from, size_t to) {
    g_autofree char *text = g_utf8_make_valid(bytes + from, (gssize)(to - from));
    return json_string(text);
}

/* Moves a cut back to the start of the UTF-8 character that it would split, as far as `floor`. */
static size_t whole_characters(GBytes *text, size_t cut, size_t floor) {
    const char *bytes = bytes_start(text);
    if (cut >= g_bytes_get_size(text)) return g_bytes_get_size(text);
    for (int i = 0; i < 3 && cut > floor && (bytes[cut] & 0xC0) == 0x80; i++) cut--;
    return cut;
}

static size_t start_before(GBytes *text, size_t mark) {
    const char *bytes = bytes_start(text);
    size_t start = mark;
    for (int lines = 0; start > 0 && mark - start < BYTES_BEFORE; start--)
        if (bytes[start - 1] == '\n' && ++lines > LINES_BEFORE) break;
    return whole_characters(text, start, 0);
}

/* `mark` may be NULL. */
static json_t *excerpt(GBytes *text, const Span *mark) {
    if (!text) return json_null();
    const char *bytes = bytes_start(text);
    const size_t from = mark ? mark->start : 0, start = start_before(text, from);
    const size_t to =
        mark ? whole_characters(text, from + MIN(mark->length, BYTES_MARKED), from) : 0;
    const size_t end = whole_characters(text, to + (mark ? BYTES_AFTER : BYTES_UNMARKED), to);
    return json_pack("{sI sb so so so sb}", "line", (json_int_t)line_at(text, start), "skipped",
                     start > 0, "before", piece(bytes, start, from), "marked",
                     mark ? piece(bytes, from, to) : json_null(), "after", piece(bytes, to, end),
                     "cut", end < g_bytes_get_size(text));
}

json_t *text_excerpt(GBytes *text) { return excerpt(text, NULL); }

json_t *text_evidence(const Failure *failure, const ComparisonRules *rules, bool is_exact) {
    GBytes *answer = rules ? failure->test->answer : NULL;
    GBytes *output = rules ? failure->run->output : NULL;
    const Difference found = answer ? compare_texts(rules, answer, output) : (Difference){0};
    const bool differs = found.kind != DIFFERS_NOWHERE;
    return json_pack("{ss so so so sb}", "kind", "text", "input",
                     excerpt(failure->test->input, NULL), "expected",
                     excerpt(answer, differs ? &found.in_answer : NULL), "output",
                     excerpt(output, differs ? &found.in_output : NULL), "exact",
                     is_exact && differs && failure->verdict == VERDICT_WA);
}
