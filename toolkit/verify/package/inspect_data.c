/* Holds a package's tests to the plugin's validator and checker, its files to their sums, and its
 * scoring to the manifest's. */
#include "toolkit/formats/fps/unpack.h"
#include "toolkit/verify/package/inspection.h"
#include "toolkit/verify/package/scores.h"

static bool input_is_valid(const Inspection *inspection, const TestCase *test, GError **error) {
    if (inspection->hooks->check_input(inspection->rules, inspected_input(inspection, test), error))
        return true;
    g_prefix_error(error, "an input is invalid: ");
    return false;
}

bool inspect_inputs(Inspection *inspection) {
    const guint count = inspected_test_count(inspection);
    return inspect_each(inspection, "inputs", input_is_valid) &&
           checks_pass(inspection->checks, "inputs", "%u valid", count);
}

static bool answer_is_right(const Inspection *inspection, const TestCase *test, GError **error) {
    const NamedFile *const answer = inspected_answer(inspection, test);
    if (inspection->hooks->check_output(inspection->rules, inspected_input(inspection, test)->bytes,
                                        answer->bytes, error))
        return true;
    g_prefix_error(error, "an answer is wrong: %s: ", answer->name);
    return false;
}

bool inspect_answers(Inspection *inspection) {
    const guint count = inspected_test_count(inspection);
    return inspect_each(inspection, "answers", answer_is_right) &&
           checks_pass(inspection->checks, "answers", "%u optimal", count);
}

static bool sum_matches(const Contents *contents, const FileSum *sum, GError **error) {
    const NamedFile *const file = contents_need(contents, sum->name, error);
    if (!file) return false;
    const size_t size = g_str_equal(sum->name, MANIFEST_COMMENT_FILE)
                            ? manifest_comment_start(file->bytes)
                            : g_bytes_get_size(file->bytes);
    const Digest digest = digest_of_bytes(bytes_start(file->bytes), size);
    return strcmp(digest.hex, sum->digest.hex) == 0 ||
           FAIL(error, STATUS_WRONG, "%s differs from its SHA-256 sum in the manifest", sum->name);
}

static bool is_listed(const Inspection *inspection, const TestCase *test, GError **error) {
    return manifest_find(inspection->manifest, inspected_input(inspection, test)->name) ||
           FAIL(error, STATUS_WRONG, "the test %s is not in the manifest",
                inspected_input(inspection, test)->name);
}

bool inspect_sums(Inspection *inspection) {
    const Contents *const contents = inspection->contents;
    const Manifest *const manifest = inspection->manifest;
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < manifest->sums->len; i++)
        if (!sum_matches(contents, manifest_sum_at(manifest, i), &error))
            return checks_fail_with(inspection->checks, "manifest", error);
    if (!inspect_each(inspection, "manifest", is_listed)) return false;
    for (guint i = 0; i < contents->files->len; i++) {
        const char *const name = file_set_at(contents->files, i)->name;
        if (!g_str_equal(name, MANIFEST_FILE) && !g_str_equal(name, FPS_SETTINGS) &&
            !g_str_equal(name, FPS_STATEMENT) && !manifest_find(manifest, name))
            return checks_warn(inspection->checks, "manifest", "%s was added later", name);
    }
    return checks_pass(inspection->checks, "manifest", "%u SHA-256 sums match",
                       manifest->sums->len);
}

bool inspect_scores(Inspection *inspection) {
    const Contents *const contents = inspection->contents;
    const Manifest *const manifest = inspection->manifest;
    if (!manifest->lists_groups || inspection->importer->is_scored_by_hand) return true;
    const JudgeOptions judging = {.languages = contents->languages,
                                  .isolation = inspection->options.isolation,
                                  .no_cache = true};
    g_autoptr(GError) error = NULL;
    g_autoptr(PreparedProblem) prepared = contents->problem->scorer.path
                                              ? problem_prepare(contents->problem, &judging, &error)
                                              : NULL;
    if (error) return checks_fail_with(inspection->checks, "scores", error);
    /* The sums were checked before this, and every test was found among them. */
    g_autoptr(GArray) sums = g_array_new(FALSE, FALSE, sizeof(Digest));
    g_autoptr(Problem) pass_fail = problem_new("", "", (JudgeLimits){0});
    problem_add_group(pass_fail, "all", 0, NULL);
    for (guint i = 0; i < inspected_test_count(inspection); i++) {
        const char *const name =
            inspected_input(inspection, problem_test(contents->problem, i))->name;
        g_array_append_vals(sums, manifest_find(manifest, name), 1);
        problem_add_test(pass_fail, name, NULL, NULL);
    }
    const Scorable theirs = {contents->problem, prepared ? prepared->scorer : NULL, sums};
    const Scorable ours = manifest->problem->groups->len
                              ? (Scorable){manifest->problem, NULL, manifest->test_sums}
                              : (Scorable){pass_fail, NULL, sums};
    const ScoreDifferences found = scores_compare(&ours, &theirs, inspection->importer->judge, 0);
    g_autofree char *example = found.example;
    if (example)
        return checks_warn(inspection->checks, "scores",
                           "the scores differ for %u of %u sets of failed tests: %s",
                           found.differing, found.tried, example);
    return checks_pass(inspection->checks, "scores",
                       "%s gives the same score as pushkit for %u sets of failed tests",
                       inspection->importer->judge, found.tried);
}
