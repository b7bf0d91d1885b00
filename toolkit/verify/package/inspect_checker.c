/* Tries a package's checker on the answers, and on outputs whose verdicts are known. */
#include "toolkit/verify/package/programs.h"

bool inspect_output(const Inspection *inspection, const TestCase *test, GBytes *output,
                    const char *what, Verdict expected, GError **error) {
    static const char *const verbs[] = {[VERDICT_AC] = "would accept",
                                        [VERDICT_WA] = "would reject",
                                        [VERDICT_JE] = "would get no verdict on"};
    Reply reply;
    return ask_checker(inspection, test, output, &reply, error) &&
           (reply.verdict == expected ||
            FAIL(error, STATUS_WRONG, "%s: %s %s %s (%s)", inspected_input(inspection, test)->name,
                 inspection->importer->judge, verbs[reply.verdict], what, reply.said));
}

static bool accepts_answer(const Inspection *inspection, const TestCase *test, GError **error) {
    return inspect_output(inspection, test, inspected_answer(inspection, test)->bytes,
                          "its own answer", VERDICT_AC, error);
}

static int smaller_first(gconstpointer a, gconstpointer b, gpointer inspection) {
    const gsize size_a =
        g_bytes_get_size(inspected_input(inspection, *(const TestCase *const *)a)->bytes);
    const gsize size_b =
        g_bytes_get_size(inspected_input(inspection, *(const TestCase *const *)b)->bytes);
    return (size_a > size_b) - (size_a < size_b);
}

static bool inspect_self_tests(Inspection *inspection) {
    static const char check[] = "output self-tests";
    const GArray *const tests = inspection->contents->problem->self_tests;
    g_autoptr(GError) error = NULL;
    guint valid = 0, invalid = 0;
    for (guint i = 0; i < tests->len; i++) {
        const SelfTest *const each = &g_array_index(tests, SelfTest, i);
        const bool is_valid = each->use == SELF_TEST_VALID_OUTPUT;
        if (!each->output_path) continue;
        ++*(is_valid ? &valid : &invalid);
        if (!inspect_output(inspection, &each->test,
                            inspected_file(inspection, each->output_path)->bytes,
                            is_valid ? "its valid output" : "its invalid output",
                            is_valid ? VERDICT_AC : VERDICT_WA, &error))
            return checks_fail_with(inspection->checks, check, error);
    }
    return valid + invalid == 0 ||
           checks_pass(inspection->checks, check, "%u accepted, %u rejected", valid, invalid);
}

bool inspect_checker(Inspection *inspection) {
    const guint count = inspected_test_count(inspection);
    if (inspection->built[ROLE_CHECKER] &&
        !(inspect_each(inspection, "checker", accepts_answer) &&
          checks_pass(inspection->checks, "checker", "accepts %u answer%s", COUNTED(count))))
        return false;
    g_autoptr(GPtrArray) by_size = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(by_size, problem_test(inspection->contents->problem, i));
    g_ptr_array_sort_with_data(by_size, smaller_first, inspection);
    return inspection->hooks->probe_checker(inspection, by_size) && inspect_self_tests(inspection);
}
