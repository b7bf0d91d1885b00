/* Tries a package's checker on the answers, and on outputs whose verdicts are known. */
#include "maze/package/probes.h"
#include "toolkit/verify/package/programs.h"

static bool expect(const Inspection *inspection, const FoundTest *test, GBytes *output,
                   const char *what, Outcome expected, GError **error) {
    static const char *const verbs[] = {[OUTCOME_ACCEPTED] = "would accept",
                                        [OUTCOME_REJECTED] = "would reject",
                                        [OUTCOME_JURY_FAULT] = "would get no verdict on"};
    Reply reply;
    return ask_checker(inspection, test, output, &reply, error) &&
           (reply.outcome == expected ||
            FAIL(error, STATUS_WRONG, "%s: %s %s %s (%s)", test->input->name,
                 inspection->importer->judge, verbs[reply.outcome], what, reply.said));
}

static bool accepts_answer(const Inspection *inspection, const FoundTest *test, GError **error) {
    return expect(inspection, test, test->answer->bytes, "its own answer", OUTCOME_ACCEPTED, error);
}

static bool accepts_output(const Inspection *inspection, const FoundTest *test, GError **error) {
    return expect(inspection, test, test->output->bytes, "its valid output", OUTCOME_ACCEPTED,
                  error);
}

static bool rejects_output(const Inspection *inspection, const FoundTest *test, GError **error) {
    return expect(inspection, test, test->output->bytes, "its invalid output", OUTCOME_REJECTED,
                  error);
}

static int smaller_first(gconstpointer a, gconstpointer b) {
    const gsize size_a = g_bytes_get_size((*(const FoundTest *const *)a)->input->bytes);
    const gsize size_b = g_bytes_get_size((*(const FoundTest *const *)b)->input->bytes);
    return (size_a > size_b) - (size_a < size_b);
}

/* Tries a probe on the first test that offers it, and then adds it to `tried`. */
static bool try_probe(const Inspection *inspection, const GPtrArray *tests, const Probe *probe,
                      Outcome expected, GString *tried, GError **error) {
    for (guint i = 0; i < tests->len; i++) {
        const FoundTest *const test = found_test_at(tests, i);
        g_autoptr(GBytes) output = probe->make(inspection->contents->rules.variant, test);
        if (!output) continue;
        g_string_append_printf(tried, "%s%s", tried->len ? ", " : "", probe->what);
        return expect(inspection, test, output, probe->what, expected, error);
    }
    return true;
}

static bool inspect_probes(Inspection *inspection, const GPtrArray *tests, ProbeKind kind) {
    static const char *const names[PROBE_KIND_COUNT] = {"ties", "wrong outputs", "junk"};
    const CheckRules rules = inspection->contents->rules;
    if (kind == PROBE_TIE && rules.variant->asks != ANSWER_ROUTE) return true;
    const bool is_right = kind == PROBE_TIE && rules.ties == TIES_ANY;
    g_autoptr(GString) tried = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    for (const Probe *probe = probes; probe->what; probe++)
        if (probe->kind == kind &&
            !try_probe(inspection, tests, probe, is_right ? OUTCOME_ACCEPTED : OUTCOME_REJECTED,
                       tried, &error))
            return checks_fail_with(inspection->checks, names[kind], error);
    if (!tried->len)
        return checks_warn(inspection->checks, names[kind], "no maze has %s, so none was tried",
                           kind == PROBE_TIE ? "a second optimal route" : "a solution");
    return checks_pass(inspection->checks, names[kind], "%s: %s",
                       is_right ? "accepted" : "rejected", tried->str);
}

static bool inspect_self_tests(Inspection *inspection) {
    static const char check[] = "output self-tests";
    const guint valid = inspection->contents->tests[USE_VALID_OUTPUT]->len;
    const guint invalid = inspection->contents->tests[USE_INVALID_OUTPUT]->len;
    return valid + invalid == 0 ||
           (inspect_each(inspection, check, USE_VALID_OUTPUT, accepts_output) &&
            inspect_each(inspection, check, USE_INVALID_OUTPUT, rejects_output) &&
            checks_pass(inspection->checks, check, "%u accepted, %u rejected", valid, invalid));
}

bool inspect_checker(Inspection *inspection) {
    const GPtrArray *const tests = inspection->contents->tests[USE_JUDGED];
    if (inspection->built[ROLE_CHECKER] &&
        !(inspect_each(inspection, "checker", USE_JUDGED, accepts_answer) &&
          checks_pass(inspection->checks, "checker", "accepts %u answer%s", COUNTED(tests->len))))
        return false;
    g_autoptr(GPtrArray) by_size = g_ptr_array_new();
    for (guint i = 0; i < tests->len; i++) g_ptr_array_add(by_size, tests->pdata[i]);
    g_ptr_array_sort(by_size, smaller_first);
    bool passed = true;
    for (ProbeKind kind = PROBE_TIE; kind < PROBE_KIND_COUNT; kind++)
        passed = inspect_probes(inspection, by_size, kind) && passed;
    return passed && inspect_self_tests(inspection);
}
