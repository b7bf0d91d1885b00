#include "base/parallel.h"
#include "gen/maze/input_file.h"
#include "verify/steps.h"

static bool validate_test(gpointer context, guint index, GError **error) {
    const Verification *verification = context;
    const Spec *spec = verification->spec;
    const TestFile *test = test_set_at(verification->tests, index);
    g_auto(InputFile) input = {0};
    if (!input_file_open(&input, test->input_path, error)) return false;
    InputFault fault;
    const MazeLimits limits = spec_group_named(spec, test->group)->limits;
    const bool is_valid = validate_input(spec->variant, limits, &input.scanner, &fault);
    return input_file_check_read(&input, error) &&
           (is_valid || fail_at_fault(error, STATUS_WRONG, input.name, &fault));
}

static bool check_answer(gpointer context, guint index, GError **error) {
    const Verification *verification = context;
    const TestFile *test = test_set_at(verification->tests, index);
    g_auto(InputFile) input = {0}, answer = {0};
    if (!input_file_open(&input, test->input_path, error) ||
        !input_file_open(&answer, test->answer_path, error))
        return false;
    const Finding finding =
        check_output(spec_check_rules(verification->spec), &input.scanner, &answer.scanner, NULL);
    if (!input_file_check_read(&input, error) || !input_file_check_read(&answer, error))
        return false;
    const Status status = finding.outcome == OUTCOME_REJECTED ? STATUS_WRONG : STATUS_JURY_FAULT;
    return finding.outcome == OUTCOME_ACCEPTED ||
           FAIL(error, status, "%s: %s", answer.name, finding.message);
}

static bool check_each(const Verification *verification, const char *name, ParallelJob job,
                       const char *finding) {
    g_autoptr(GError) error = NULL;
    if (!parallel_run(verification->options->jobs, verification->tests->len, job,
                      (gpointer)verification, &error))
        return checks_fail_with(verification->checks, name, error);
    return checks_pass(verification->checks, name, "%s", finding);
}

bool verify_test_files(const Verification *verification) {
    return check_each(verification, "inputs", validate_test, "all valid, within their limits") &&
           check_each(verification, "answers", check_answer, "all right");
}
