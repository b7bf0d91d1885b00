/* Tries a problem's checker: it must accept the jury's answers, and reject junk without failing. A
 * checker that crashes on junk would turn a contestant's WA into a JE. */
#include "toolkit/base/parallel.h"
#include "toolkit/verify/steps.h"

/* A checker may be right to accept junk on one test, where any output will do, but not on these. */
enum { JUNK_TESTS = 3 };

static Ruling rule_on(const Verification *verification, const TestCase *test, GBytes *output) {
    return prepared_check_output(verification->prepared, &verification->options->judging, test,
                                 output);
}

static void fail_as_fault(CheckList *checks, const char *name, const char *place, Ruling ruling) {
    g_autoptr(GError) error =
        g_error_new(PUSHKIT_ERROR, STATUS_JURY_FAULT, "%s: %s", place, ruling.message);
    checks_fail_with(checks, name, error);
}

/* ---- Answers */

typedef struct {
    const Verification *verification;
    const GArray *tests;
    Ruling *rulings;
} Answers;

static const TestCase *test_at(const Answers *answers, guint index) {
    return problem_test(answers->verification->problem,
                        g_array_index(answers->tests, guint, index));
}

static bool check_answer(gpointer context, guint index, G_GNUC_UNUSED GError **error) {
    const Answers *answers = context;
    const TestCase *test = test_at(answers, index);
    if (test->answer_path) answers->rulings[index] = rule_on(answers->verification, test, NULL);
    return true;
}

/* An ICPC sample may have another file that the statement shows in place of its answer. */
static bool is_shown_as_output(const TestCase *test) {
    if (!test->is_sample || !g_str_has_suffix(test->answer_path, ".ans")) return test->is_sample;
    g_autofree char *stem =
        g_strndup(test->answer_path, strlen(test->answer_path) - strlen(".ans"));
    g_autofree char *output = g_strconcat(stem, ".out", NULL);
    g_autofree char *shown = g_strconcat(stem, ".ans.statement", NULL);
    return !g_file_test(output, G_FILE_TEST_EXISTS) && !g_file_test(shown, G_FILE_TEST_EXISTS);
}

/* Some checkers keep in the answer file only what they need, such as the best score, and that is no
 * output. Then every secret answer is rejected. If only some are, those are wrong; but the ICPC
 * format allows that too, as where the answers are just POSSIBLE and IMPOSSIBLE. There a wrong
 * answer that matters shows in the verdicts of the accepted submissions. */
static bool report_answers(const Answers *answers) {
    CheckList *checks = answers->verification->checks;
    const bool may_be_hints = answers->verification->problem->answers_may_be_hints;
    guint checked = 0, wrong = 0, first_wrong = G_MAXUINT;
    bool are_outputs = false;
    for (guint i = 0; i < answers->tests->len; i++) {
        const Ruling *ruling = &answers->rulings[i];
        if (ruling->verdict == VERDICT_JE) {
            fail_as_fault(checks, "answers", test_at(answers, i)->name, *ruling);
            return false;
        }
        checked += ruling->verdict != VERDICT_SKIPPED;
        if (ruling->verdict == VERDICT_AC && !test_at(answers, i)->is_sample && !may_be_hints)
            are_outputs = true;
        if (ruling->verdict != VERDICT_WA) continue;
        wrong++;
        first_wrong = MIN(first_wrong, i);
        are_outputs = are_outputs || is_shown_as_output(test_at(answers, i));
    }
    if (checked == 0) return checks_pass(checks, "answers", "the checker needs none");
    if (first_wrong == G_MAXUINT) return checks_pass(checks, "answers", "the checker accepts all");
    const char *name = test_at(answers, first_wrong)->name;
    const char *cause = answers->rulings[first_wrong].message;
    if (are_outputs) checks_fail(checks, "answers", "%s: the checker rejects it: %s", name, cause);
    else
        checks_warn(checks, "answers",
                    "the checker does not take %u of them as an output; of %s it says: %s", wrong,
                    name, cause);
    return true;
}

/* False if the checker itself does not work. */
static bool check_answers(const Verification *verification, const GArray *tests) {
    const Problem *problem = verification->problem;
    if (!prepared_takes_outputs(verification->prepared)) return true;
    if (!problem_has_own_checker(problem))
        return checks_pass(verification->checks, "answers",
                           "all there, and within the output limit");
    g_autofree Ruling *rulings = g_new0(Ruling, tests->len);
    Answers answers = {verification, tests, rulings};
    parallel_run(verification->options->judging.jobs, tests->len, check_answer, &answers, NULL);
    return report_answers(&answers);
}

/* ---- Junk */

typedef struct {
    const char *name;
    const char *bytes; /* repeated */
    size_t length, count;
    bool may_be_right; /* for some problem, on every test */
} Junk;

#define JUNK(name, bytes, count, may_be_right)                                                     \
    { name, bytes, sizeof(bytes) - 1, count, may_be_right }
static const Junk junks[] = {
    JUNK("no output", "", 1, true),
    JUNK("binary junk", "\xff\xfe\x01\0\x7f\x80 \x1b\n\xc3(", 40, false),
    JUNK("words", "lorem %s %n ipsum\n", 50, false),
    JUNK("huge numbers", "99999999999999999999999999 -2147483649 1e999 nan\n", 20, false),
    JUNK("negative numbers", "-7 -2147483648\n", 50, true),
    JUNK("one long token", "x", 100000, false)};

static GBytes *bytes_of_junk(const Junk *junk) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < junk->count; i++)
        g_string_append_len(text, junk->bytes, (gssize)junk->length);
    return g_string_free_to_bytes(text);
}

static void check_junk(const Verification *verification, const GArray *tests) {
    const guint count = MIN(tests->len, JUNK_TESTS);
    for (const Junk *junk = junks; junk < junks + G_N_ELEMENTS(junks); junk++) {
        g_autoptr(GBytes) output = bytes_of_junk(junk);
        guint accepted = 0;
        for (guint i = 0; i < count && accepted == i; i++) {
            const TestCase *test =
                problem_test(verification->problem, g_array_index(tests, guint, i));
            const Ruling ruling = rule_on(verification, test, output);
            if (ruling.verdict == VERDICT_JE) {
                checks_fail(verification->checks, "junk", "%s: given %s, %s", test->name,
                            junk->name, ruling.message);
                return;
            }
            accepted += ruling.verdict == VERDICT_AC &&
                        (ruling.award.kind == AWARD_FULL || ruling.award.value > 0);
        }
        if (accepted < count || junk->may_be_right) continue;
        checks_fail(verification->checks, "junk", "the checker accepts %s", junk->name);
        return;
    }
    checks_pass(verification->checks, "junk", "%zu kinds were tried, and the checker coped",
                G_N_ELEMENTS(junks));
}

static void check_own_output(const Verification *verification, const SelfTest *own) {
    CheckList *checks = verification->checks;
    const char *name = own->test.name;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) output = map_test_file(own->output_path, &error);
    if (!output) {
        checks_fail_with(checks, name, error);
        return;
    }
    const Ruling ruling = rule_on(verification, &own->test, output);
    const bool is_accepted = ruling.verdict == VERDICT_AC;
    const bool is_full =
        is_accepted && !(ruling.award.kind == AWARD_FRACTION && ruling.award.value < 1);
    if (own->use == SELF_TEST_CHECKER_FAILS) {
        if (ruling.verdict == VERDICT_JE)
            checks_pass(checks, name, "the checker finds the jury at fault");
        else
            checks_fail(checks, name, "the checker should find the jury at fault, but gives %s",
                        verdict_name(ruling.verdict));
    } else if (ruling.verdict == VERDICT_JE) {
        fail_as_fault(checks, name, name, ruling);
    } else if (own->use == SELF_TEST_VALID_OUTPUT) {
        if (is_accepted) checks_pass(checks, name, "accepted");
        else checks_fail(checks, name, "the checker rejects it: %s", ruling.message);
    } else {
        if (is_full) checks_fail(checks, name, "the checker accepts it");
        else checks_pass(checks, name, "rejected");
    }
}

/* `obstacle` says why they cannot be run, or is NULL. */
static void check_own_outputs(const Verification *verification, const char *obstacle) {
    const GArray *self_tests = verification->problem->self_tests;
    for (guint i = 0; i < self_tests->len; i++) {
        const SelfTest *own = &g_array_index(self_tests, SelfTest, i);
        if (!own->output_path) continue;
        if (obstacle) checks_skip(verification->checks, own->test.name, "%s", obstacle);
        else check_own_output(verification, own);
    }
}

void verify_checker(const Verification *verification) {
    const Problem *problem = verification->problem;
    if (problem->unsupported) {
        check_own_outputs(verification, "the problem cannot be judged");
        return;
    }
    g_autoptr(GArray) tests = distinct_tests(problem);
    if (!check_answers(verification, tests)) return;
    /* A manager rules only on a running program. */
    if (problem_has_own_checker(problem) && !problem->task.manager.source.path)
        check_junk(verification, tests);
    check_own_outputs(verification, problem->interactor.path && problem->checker.path
                                        ? "its checker is run only after its interactor"
                                        : NULL);
}
