/* The checker that compares tokens. It runs in process. */
#include <inttypes.h>

#include "toolkit/judge/checkers/checkers.h"
#include "toolkit/judge/checkers/text_evidence.h"

typedef struct {
    Checker base;
    ComparisonRules rules;
} TokenChecker;

enum { TOKEN_SHOWN = 40 };

static char *quote(GBytes *text, Span span) {
    if (span.length == 0)
        return g_strdup(span.start == g_bytes_get_size(text) ? "the end of the output" : "nothing");
    g_autofree char *start =
        g_strndup(bytes_start(text) + span.start, MIN(span.length, TOKEN_SHOWN));
    g_autofree char *escaped = g_strescape(start, "\"\\");
    return g_strdup_printf("'%s%s'", escaped, strlen(start) < span.length ? "..." : "");
}

static Ruling check(const Checker *checker, const TestData *test, GBytes *output) {
    ComparisonRules rules = ((const TokenChecker *)checker)->rules;
    g_autoptr(GError) error = NULL;
    if (!comparison_read_flags(test->flags, &rules, &error))
        return ruling_of(VERDICT_JE, "%s", error->message);
    if (!test->answer) return ruling_of(VERDICT_JE, "the test has no answer to compare with");
    const Difference found = compare_texts(&rules, test->answer, output);
    if (found.kind == DIFFERS_NOWHERE) return (Ruling){.verdict = VERDICT_AC};
    const int64_t line = line_at(output, found.in_output.start);
    if (found.kind == DIFFERS_IN_LINE)
        return ruling_of(VERDICT_WA,
                         "line %" PRId64 ": the line breaks are not those of the answer", line);
    g_autofree char *wanted = quote(test->answer, found.in_answer),
                    *got = quote(output, found.in_output);
    if (found.kind == DIFFERS_IN_NUMBER)
        return ruling_of(VERDICT_WA,
                         "line %" PRId64 ": expected %s, found %s, which is off by %.3g", line,
                         wanted, got, found.error);
    return ruling_of(VERDICT_WA, "line %" PRId64 ": %sexpected %s, found %s", line,
                     found.kind == DIFFERS_IN_SPACE ? "white space counts: " : "", wanted, got);
}

static json_t *evidence(const Checker *checker, const Failure *failure) {
    ComparisonRules rules = ((const TokenChecker *)checker)->rules;
    return text_evidence(failure, &rules,
                         comparison_read_flags(failure->test->flags, &rules, NULL));
}

Checker *token_checker_new(const char *const *flags, GError **error) {
    static const CheckerKind kind = {.check = check, .evidence = evidence};
    ComparisonRules rules = {0};
    if (!comparison_read_flags(flags, &rules, error)) return NULL;
    GChecksum *sum = digest_start();
    digest_add_text(sum, "tokens");
    digest_add_words(sum, flags);
    Checker *checker = checker_new(&kind, sizeof(TokenChecker), digest_finish(sum));
    ((TokenChecker *)checker)->rules = rules;
    return checker;
}
