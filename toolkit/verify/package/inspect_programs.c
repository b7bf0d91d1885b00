/* Tries a package's input validator and its solution. */
#include "toolkit/verify/package/programs.h"

static bool accepts_input(const Inspection *inspection, const FoundTest *test, GError **error) {
    Reply reply;
    return ask_validator(inspection, test->input->bytes, test->validator_flags, &reply, error) &&
           (reply.outcome == OUTCOME_ACCEPTED ||
            FAIL(error, STATUS_WRONG, "%s is invalid, says the package's validator (%s)",
                 test->input->name, reply.said));
}

static bool rejects(const Inspection *inspection, const FoundTest *test, GBytes *input,
                    const char *damage, GError **error) {
    Reply reply;
    return ask_validator(inspection, input, test->validator_flags, &reply, error) &&
           (reply.outcome != OUTCOME_ACCEPTED ||
            FAIL(error, STATUS_WRONG, "the package's validator accepts %s%s", test->input->name,
                 damage));
}

static bool rejects_input(const Inspection *inspection, const FoundTest *test, GError **error) {
    return rejects(inspection, test, test->input->bytes, "", error);
}

bool inspect_validator(Inspection *inspection) {
    GPtrArray *const *const tests = inspection->contents->tests;
    if (!inspection->built[ROLE_VALIDATOR]) return true;
    if (!inspect_each(inspection, "validator", USE_JUDGED, accepts_input) ||
        !inspect_each(inspection, "validator", USE_INVALID_INPUT, rejects_input))
        return false;
    const FoundTest *const first = found_test_at(tests[USE_JUDGED], 0);
    const gsize half = g_bytes_get_size(first->input->bytes) / 2;
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(first->input->bytes, 0, half);
    g_autoptr(GError) error = NULL;
    if (!rejects(inspection, first, cut, " cut in half", &error))
        return checks_fail_with(inspection->checks, "validator", error);
    return checks_pass(inspection->checks, "validator",
                       "accepts %u input%s, and rejects %u invalid",
                       COUNTED(tests[USE_JUDGED]->len), tests[USE_INVALID_INPUT]->len + 1);
}

static const char *solution_name(const Inspection *inspection) {
    return file_set_at(inspection->contents->programs[ROLE_SOLUTION], 0)->name;
}

static bool is_solved(const Inspection *inspection, const FoundTest *test, GError **error) {
    g_auto(Run) run = {0};
    if (!run_solution(inspection, test->input->bytes, &run, error)) return false;
    g_autofree char *end = run_describe_end(&run);
    Finding finding = {.outcome = OUTCOME_ACCEPTED};
    if (run_succeeded(&run) && !g_bytes_equal(run.output, test->answer->bytes)) {
        Scanner input = scanner_of_gbytes(test->input->bytes),
                output = scanner_of_gbytes(run.output);
        finding = check_output(inspection->contents->rules, &input, &output, NULL);
    }
    return (run_succeeded(&run) && finding.outcome == OUTCOME_ACCEPTED) ||
           FAIL(error, STATUS_WRONG, "%s fails on %s: %s", solution_name(inspection),
                test->input->name, run_succeeded(&run) ? finding.message : end);
}

bool inspect_solution(Inspection *inspection) {
    const guint count = inspection->contents->tests[USE_JUDGED]->len;
    return !inspection->built[ROLE_SOLUTION] ||
           (inspect_each(inspection, "solution", USE_JUDGED, is_solved) &&
            checks_pass(inspection->checks, "solution", "%s solves %u test%s",
                        solution_name(inspection), COUNTED(count)));
}
