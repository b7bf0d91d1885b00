/* The checks that only a problem of our own can have. Its inputs and answers are held to the maze
 * half's validator and checker, in process. Then come the things that `package` will need: the
 * statement, and the single-file programs. */
#include "gen/maze/input_file.h"
#include "maze/plugin.h"
#include "toolkit/base/parallel.h"
#include "toolkit/generate/tests_lock.h"
#include "toolkit/verify/package/inspection.h"
#include "toolkit/verify/steps.h"

#define STANDALONE "stand-alone "

/* Of all that these checks depend on. */
static GChecksum *key_of(const Verification *verification, const char *step) {
    const Problem *problem = verification->problem;
    GChecksum *key = digest_start();
    digest_add_text(key, step);
    for (guint i = 0; i <= 2 * problem->tests->len; i++) {
        const TestCase *test = i ? problem_test(problem, (i - 1) / 2) : NULL;
        const char *path = !test   ? maze_spec(verification->problem)->spec_path
                           : i % 2 ? test->input_path
                                   : test->answer_path;
        g_autoptr(GBytes) bytes = map_test_file(path, NULL);
        digest_add_text(key, path);
        digest_add_text(key, digest_fast(bytes).hex);
    }
    return key;
}

static bool check_settings(const char *path, CheckList *checks, Identity *identity) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Spec) spec = spec_load(path, &error);
    if (!spec) return checks_fail_with(checks, SPEC_FILE, error);
    *identity = (Identity){g_strdup(spec->id), g_strdup(spec->uuid)};
    return checks_pass(checks, SPEC_FILE, "%s, variant %s", spec_name(spec, "en"),
                       spec->variant->name);
}

/* ---- Tests */

static bool check_groups(const Verification *verification) {
    const Problem *problem = verification->problem;
    CheckList *checks = verification->checks;
    if (problem->tests->len == 0) return checks_fail(checks, "tests", "the problem has no tests");
    for (guint i = 0; i < problem->groups->len; i++) {
        bool has_tests = false;
        for (guint k = 0; k < problem->tests->len && !has_tests; k++)
            has_tests = problem_test(problem, k)->group == i;
        if (!has_tests && problem_group(problem, i)->points > 0)
            return checks_fail(checks, "tests", "the group '%s' has points but no tests",
                               problem_group(problem, i)->name);
    }
    return checks_pass(checks, "tests", "%u generated%s", problem->tests->len,
                       tests_lock_exists(verification->problem->folder)
                           ? ""
                           : "; no " TESTS_LOCK_FILE " guards them (pushkit gen --lock)");
}

static void check_lock(const Verification *verification) {
    if (!tests_lock_exists(verification->problem->folder)) return;
    const TestList *tests = verification->problem->tests;
    g_autoptr(GError) error = NULL;
    if (tests_lock_check(verification->problem->folder, tests, &error))
        checks_pass(verification->checks, TESTS_LOCK_FILE, "the tests are as they were locked");
    else checks_fail_with(verification->checks, TESTS_LOCK_FILE, error);
}

static bool validate_test(gpointer context, guint index, GError **error) {
    const Verification *verification = context;
    const Spec *spec = maze_spec(verification->problem);
    const TestCase *test = problem_test(verification->problem, index);
    g_auto(InputFile) input = {0};
    if (!input_file_open(&input, test->input_path, error)) return false;
    InputFault fault;
    const MazeLimits limits = spec_group(spec, test->group)->limits;
    const bool is_valid = validate_input(spec->variant, limits, &input.scanner, &fault);
    return input_file_check_read(&input, error) &&
           (is_valid || fail_at_fault(error, STATUS_WRONG, input.name, &fault));
}

static bool check_answer(gpointer context, guint index, GError **error) {
    const Verification *verification = context;
    const TestCase *test = problem_test(verification->problem, index);
    g_auto(InputFile) input = {0}, answer = {0};
    if (!input_file_open(&input, test->input_path, error) ||
        !input_file_open(&answer, test->answer_path, error))
        return false;
    const Finding finding = check_output(spec_check_rules(maze_spec(verification->problem)),
                                         &input.scanner, &answer.scanner, NULL);
    if (!input_file_check_read(&input, error) || !input_file_check_read(&answer, error))
        return false;
    const Status status = finding.outcome == OUTCOME_REJECTED ? STATUS_WRONG : STATUS_JURY_FAULT;
    return finding.outcome == OUTCOME_ACCEPTED ||
           FAIL(error, status, "%s: %s", answer.name, finding.message);
}

static bool check_each(const Verification *verification, const char *name, ParallelJob job,
                       const char *finding) {
    g_autoptr(GError) error = NULL;
    if (!parallel_run(verification->options->judging.jobs, verification->problem->tests->len, job,
                      (gpointer)verification, &error))
        return checks_fail_with(verification->checks, name, error);
    return checks_pass(verification->checks, name, "%s", finding);
}

static void check_files(const Verification *verification) {
    if (check_each(verification, "inputs", validate_test, "all valid, within their limits"))
        check_each(verification, "answers", check_answer, "all right");
}

static bool check_tests(const Verification *verification) {
    if (!check_groups(verification)) return false;
    check_lock(verification);
    return verify_remembered(verification, key_of(verification, "files"), check_files);
}

/* ---- The stand-alone checker and validator */

static void check_standalone(const Verification *verification) {
    const JudgeOptions *options = &verification->options->judging;
    g_autoptr(CheckList) checks = maze_plugin.inspect->inspect_programs(
        verification->problem,
        (PackageVerifyOptions){options->isolation, options->jobs, options->observer});
    checks_append(verification->checks, STANDALONE, checks);
}

static void check_materials(const Verification *verification) {
    verify_statements(verification);
    verification_publish(verification);
    verify_remembered(verification, key_of(verification, STANDALONE), check_standalone);
}

const VerifyHooks maze_verify_hooks = {check_settings, check_tests, check_materials};
