/* The checker that compares an output with the answer, by difference.h. It runs in process. */
#include <inttypes.h>

#include "toolkit/judge/checkers/checkers.h"
#include "toolkit/judge/checkers/text_evidence.h"

typedef struct {
    Checker base;
    GStrv flags; /* which `rules` may point into */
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

static Ruling describe(Difference found, GBytes *answer, GBytes *output) {
    const int64_t line = line_at(output, found.in_output.start);
    if (found.kind == DIFFERS_IN_LINE)
        return ruling_of(VERDICT_WA,
                         "line %" PRId64 ": the line breaks are not those of the answer", line);
    g_autofree char *wanted = quote(answer, found.in_answer), *got = quote(output, found.in_output);
    if (found.kind == DIFFERS_IN_NUMBER)
        return ruling_of(VERDICT_WA,
                         "line %" PRId64 ": expected %s, found %s, which is off by %.3g", line,
                         wanted, got, found.error);
    return ruling_of(VERDICT_WA, "line %" PRId64 ": %sexpected %s, found %s", line,
                     found.kind == DIFFERS_IN_SPACE     ? "white space counts: "
                     : found.kind == DIFFERS_IN_CONTENT ? "in any order: "
                                                        : "",
                     wanted, got);
}

static Ruling check(const Checker *checker, const TestData *test, GBytes *output) {
    ComparisonRules rules = ((const TokenChecker *)checker)->rules;
    g_autoptr(GError) error = NULL;
    if (!comparison_read_flags(test->flags, &rules, &error))
        return ruling_of(VERDICT_JE, "%s", error->message);
    if (!test->answer) return ruling_of(VERDICT_JE, "the test has no answer to compare with");
    const Difference found = compare_texts(&rules, test->answer, output);
    if (found.kind == DIFFERS_BY_JURY)
        return ruling_of(VERDICT_JE, rules.line_weights
                                         ? "the answer has not one line for each weight"
                                         : "there is no memory to sort the output");
    if (found.share >= 1) return (Ruling){.verdict = VERDICT_AC};
    Ruling ruling = describe(found, test->answer, output);
    if (found.is_accepted) ruling.verdict = VERDICT_AC;
    if (found.share > 0) ruling.award = (Award){AWARD_FRACTION, found.share};
    return ruling;
}

static json_t *evidence(const Checker *checker, const Failure *failure) {
    ComparisonRules rules = ((const TokenChecker *)checker)->rules;
    return text_evidence(failure, &rules,
                         comparison_read_flags(failure->test->flags, &rules, NULL));
}

static bool pays_failed_run(const Checker *checker, const TestData *test) {
    ComparisonRules rules = ((const TokenChecker *)checker)->rules;
    return comparison_read_flags(test->flags, &rules, NULL) && rules.shares_by_lines;
}

static void clear(Checker *checker) { g_strfreev(((TokenChecker *)checker)->flags); }

Checker *token_checker_new(const char *const *flags, GError **error) {
    static const CheckerKind kind = {
        .check = check, .evidence = evidence, .pays_failed_run = pays_failed_run, .clear = clear};
    GChecksum *sum = digest_start();
    digest_add_text(sum, "tokens");
    digest_add_words(sum, flags);
    g_autoptr(Checker) checker = checker_new(&kind, sizeof(TokenChecker), digest_finish(sum));
    TokenChecker *own = (TokenChecker *)checker;
    own->flags = g_strdupv((GStrv)flags);
    return comparison_read_flags((const char *const *)own->flags, &own->rules, error)
               ? g_steal_pointer(&checker)
               : NULL;
}
