/* Holds a package's tests to our own validator and checker, and its files to their sums. */
#include <inttypes.h>

#include "gen/maze/input_file.h"
#include "toolkit/verify/package/inspection.h"

static bool input_is_valid(const Inspection *inspection, const FoundTest *test, GError **error) {
    const Contents *const contents = inspection->contents;
    Scanner input = scanner_of_gbytes(test->input->bytes);
    InputFault fault;
    if (validate_input(contents->rules.variant, contents->limits, &input, &fault)) return true;
    fail_at_fault(error, STATUS_WRONG, test->input->name, &fault);
    g_prefix_error(error, "an input is invalid: ");
    return false;
}

bool inspect_inputs(Inspection *inspection) {
    const guint count = inspection->contents->tests[USE_JUDGED]->len;
    return inspect_each(inspection, "inputs", USE_JUDGED, input_is_valid) &&
           checks_pass(inspection->checks, "inputs", "%u valid", count);
}

static bool answer_is_right(const Inspection *inspection, const FoundTest *test, GError **error) {
    const Contents *const contents = inspection->contents;
    Scanner input = scanner_of_gbytes(test->input->bytes);
    Scanner answer = scanner_of_gbytes(test->answer->bytes);
    const Finding finding = check_output(contents->rules, &input, &answer, NULL);
    const int64_t size = (int64_t)g_bytes_get_size(test->answer->bytes);
    if (finding.outcome != OUTCOME_ACCEPTED)
        return FAIL(error, STATUS_WRONG, "an answer is wrong: %s: %s", test->answer->name,
                    finding.message);
    return !contents->output_limit || size <= contents->output_limit ||
           FAIL(error, STATUS_WRONG, "%s has %" PRId64 " bytes, but a program may print %" PRId64,
                test->answer->name, size, contents->output_limit);
}

bool inspect_answers(Inspection *inspection) {
    const guint count = inspection->contents->tests[USE_JUDGED]->len;
    return inspect_each(inspection, "answers", USE_JUDGED, answer_is_right) &&
           checks_pass(inspection->checks, "answers", "%u optimal", count);
}

static bool sum_matches(const Contents *contents, const FileSum *sum, GError **error) {
    const NamedFile *const file = contents_need(contents, sum->name, error);
    if (!file) return false;
    const size_t size = g_str_equal(sum->name, LUOGU_CONFIG) ? manifest_comment_start(file->bytes)
                                                             : g_bytes_get_size(file->bytes);
    const Digest digest = digest_of_bytes(bytes_start(file->bytes), size);
    return strcmp(digest.hex, sum->digest.hex) == 0 ||
           FAIL(error, STATUS_WRONG, "%s differs from its SHA-256 sum in the manifest", sum->name);
}

static bool is_listed(const Inspection *inspection, const FoundTest *test, GError **error) {
    return manifest_find(inspection->contents->manifest, test->input->name) ||
           FAIL(error, STATUS_WRONG, "the test %s is not in the manifest", test->input->name);
}

bool inspect_sums(Inspection *inspection) {
    const Contents *const contents = inspection->contents;
    const Manifest *const manifest = contents->manifest;
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < manifest->sums->len; i++)
        if (!sum_matches(contents, manifest_sum_at(manifest, i), &error))
            return checks_fail_with(inspection->checks, "manifest", error);
    if (!inspect_each(inspection, "manifest", USE_JUDGED, is_listed)) return false;
    for (guint i = 0; i < contents->files->len; i++) {
        const char *const name = file_set_at(contents->files, i)->name;
        if (!g_str_equal(name, MANIFEST_FILE) && !g_str_equal(name, FPS_SETTINGS) &&
            !manifest_find(manifest, name))
            return checks_warn(inspection->checks, "manifest", "%s was added later", name);
    }
    return checks_pass(inspection->checks, "manifest", "%u SHA-256 sums match",
                       manifest->sums->len);
}
