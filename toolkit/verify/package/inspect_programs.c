/* Tries a package's input validator and its solution. */
#include "toolkit/verify/package/programs.h"

static bool accepts_input(const Inspection *inspection, const TestCase *test, GError **error) {
    Reply reply;
    return ask_validator(inspection, inspected_input(inspection, test)->bytes,
                         test->validator_flags, &reply, error) &&
           (reply.verdict == VERDICT_AC ||
            FAIL(error, STATUS_WRONG, "%s is invalid, says the package's validator (%s)",
                 inspected_input(inspection, test)->name, reply.said));
}

static bool rejects(const Inspection *inspection, const TestCase *test, GBytes *input,
                    const char *damage, GError **error) {
    Reply reply;
    return ask_validator(inspection, input, test->validator_flags, &reply, error) &&
           (reply.verdict != VERDICT_AC ||
            FAIL(error, STATUS_WRONG, "the package's validator accepts %s%s",
                 inspected_input(inspection, test)->name, damage));
}

static bool rejects_invalid(const Inspection *inspection, guint *count, GError **error) {
    const Problem *const problem = inspection->contents->problem;
    for (guint i = 0; i < problem->self_tests->len; i++) {
        const SelfTest *const each = &g_array_index(problem->self_tests, SelfTest, i);
        if (each->use != SELF_TEST_INVALID_INPUT) continue;
        ++*count;
        if (!rejects(inspection, &each->test, inspected_input(inspection, &each->test)->bytes, "",
                     error))
            return false;
    }
    const TestCase *const first = problem_test(problem, 0);
    GBytes *const input = inspected_input(inspection, first)->bytes;
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(input, 0, g_bytes_get_size(input) / 2);
    ++*count;
    return rejects(inspection, first, cut, " cut in half", error);
}

bool inspect_validator(Inspection *inspection) {
    if (!inspection->built[ROLE_VALIDATOR]) return true;
    if (!inspect_each(inspection, "validator", accepts_input)) return false;
    g_autoptr(GError) error = NULL;
    guint invalid = 0;
    if (!rejects_invalid(inspection, &invalid, &error))
        return checks_fail_with(inspection->checks, "validator", error);
    return checks_pass(inspection->checks, "validator",
                       "accepts %u input%s, and rejects %u invalid",
                       COUNTED(inspected_test_count(inspection)), invalid);
}

static const char *solution_name(const Inspection *inspection) {
    return file_set_at(inspection->contents->programs[ROLE_SOLUTION], 0)->name;
}

static bool is_solved(const Inspection *inspection, const TestCase *test, GError **error) {
    const NamedFile *const input = inspected_input(inspection, test);
    g_auto(Run) run = {0};
    if (!run_solution(inspection, input->bytes, &run, error)) return false;
    g_autofree char *end = run_describe_end(&run);
    g_autoptr(GError) fault = NULL;
    return (run_succeeded(&run) &&
            (g_bytes_equal(run.output, inspected_answer(inspection, test)->bytes) ||
             inspection->hooks->check_output(inspection->rules, input->bytes, run.output,
                                             &fault))) ||
           FAIL(error, STATUS_WRONG, "%s fails on %s: %s", solution_name(inspection), input->name,
                fault ? fault->message : end);
}

bool inspect_solution(Inspection *inspection) {
    const guint count = inspected_test_count(inspection);
    return !inspection->built[ROLE_SOLUTION] ||
           (inspect_each(inspection, "solution", is_solved) &&
            checks_pass(inspection->checks, "solution", "%s solves %u test%s",
                        solution_name(inspection), COUNTED(count)));
}
