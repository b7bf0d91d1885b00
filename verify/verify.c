#include "verify/verify.h"

#include "gen/generate.h"
#include "gen/tests_lock.h"
#include "verify/steps.h"

static bool check_groups(const Spec *spec, const TestSet *tests, CheckList *checks) {
    if (tests->len == 0) return checks_fail(checks, "tests", "the problem has no tests");
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *group = spec_group(spec, i);
        bool has_tests = false;
        for (guint k = 0; k < tests->len && !has_tests; k++)
            has_tests = g_str_equal(test_set_at(tests, k)->group, group->name);
        if (!has_tests && group->points > 0)
            return checks_fail(checks, "tests", "the group '%s' has points but no tests",
                               group->name);
    }
    return checks_pass(
        checks, "tests", "%u generated%s", tests->len,
        tests_lock_exists(spec) ? "" : "; no " TESTS_LOCK_FILE " guards them (pushkit gen --lock)");
}

static void check_lock(const Spec *spec, const TestSet *tests, CheckList *checks) {
    g_autoptr(GError) error = NULL;
    if (!tests_lock_exists(spec)) return;
    if (!tests_lock_check(spec, tests, &error)) checks_fail_with(checks, TESTS_LOCK_FILE, error);
    else checks_pass(checks, TESTS_LOCK_FILE, "the tests are as they were locked");
}

static void check_problem(const char *path, const VerifyOptions *options, CheckList *checks) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Spec) spec = spec_load(path, &error);
    if (!spec) {
        checks_fail_with(checks, SPEC_FILE, error);
        return;
    }
    checks_pass(checks, SPEC_FILE, "%s, variant %s", spec_name(spec, "en"), spec->variant->name);

    const GenerateOptions generation = {.jobs = options->jobs, .observer = options->observer};
    g_autoptr(TestSet) tests = generate_tests(spec, generation, NULL, &error);
    if (!tests) checks_fail_with(checks, "tests", error);
    if (!tests || !check_groups(spec, tests, checks)) return;
    check_lock(spec, tests, checks);

    const Verification verification = {spec, tests, options, checks};
    if (!verify_test_files(&verification)) return;
    verify_standalone(&verification);
    verify_submissions(&verification);
}

CheckList *verify_problem(const char *path, const VerifyOptions *options) {
    CheckList *checks = checks_new(path);
    checks_set_kind(checks, "problem");
    check_problem(path, options, checks);
    return checks;
}
