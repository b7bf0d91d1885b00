/* All that verify does with a package short of running its programs. A zip's checksums would stop
 * most changes to what it holds, so an input may also be a bundle: files that each follow a line
 * "== NAME". */
#include "gen/maze/input_file.h"
#include "maze/package/inspect.h"
#include "tests/fuzz/fuzz.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/verify/package/inspection.h"

enum { MOST_BYTES = 1 << 16 };

static FileSet *unpack_bundle(const char *bundle, GError **error) {
    g_auto(Unpacker) unpacker = unpacker_start(MOST_BYTES);
    g_auto(GStrv) files = g_strsplit(bundle, "== ", -1);
    for (GStrv file = files; *file; file++) {
        g_auto(GStrv) name_and_text = g_strsplit(*file, "\n", 2);
        if (g_strv_length(name_and_text) < 2) continue;
        g_autoptr(GBytes) bytes = g_bytes_new(name_and_text[1], strlen(name_and_text[1]));
        if (!unpacker_add(&unpacker, name_and_text[0], bytes, error)) return NULL;
    }
    return unpacker_finish(&unpacker, error);
}

static void assert_harmless(const FileSet *files) {
    size_t total = 0;
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *bracketed = g_strconcat("/", file_set_at(files, i)->name, "/", NULL);
        g_assert_null(strstr(bracketed, "/../"));
        g_assert_null(strstr(bracketed, "//"));
        total += g_bytes_get_size(file_set_at(files, i)->bytes);
    }
    g_assert_cmpuint(total, <=, MOST_BYTES);
}

/* Or verify would fail a sound checker. */
static void assert_probes_are_as_labelled(const Inspection *inspection) {
    const CheckRules rules = ((const PackagedRules *)inspection->rules)->rules;
    const TestCase *const test = problem_test(inspection->contents->problem, 0);
    GBytes *const mazes = inspected_input(inspection, test)->bytes;
    for (const Probe *probe = probes; probe->what; probe++) {
        g_autoptr(GBytes) bytes =
            probe_output(probe, rules.variant, mazes, inspected_answer(inspection, test)->bytes);
        if (!bytes) continue;
        Scanner input = scanner_of_gbytes(mazes), output = scanner_of_gbytes(bytes);
        const bool is_right = probe->is_tie && rules.ties == TIES_ANY;
        g_assert_cmpint(check_output(rules, &input, &output, NULL).outcome, ==,
                        is_right ? OUTCOME_ACCEPTED : OUTCOME_REJECTED);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autofree char *text = g_strndup(bytes_start(bytes), size);
    g_autoptr(GError) error = NULL;
    g_autoptr(FileSet) files = g_str_has_prefix(text, "== ")
                                   ? unpack_bundle(text, &error)
                                   : unpack_bytes(bytes, MOST_BYTES, &error);
    g_assert_true((files == NULL) == (error != NULL));
    if (!files) return 0;
    assert_harmless(files);

    g_autoptr(CheckList) checks = checks_new("package");
    g_auto(Inspection) inspection = {.options.jobs = 1, .checks = checks};
    const bool is_sound = inspect_format(&inspection, files, container_of(bytes)) &&
                          inspect_layout(&inspection, container_of(bytes)) &&
                          inspect_inputs(&inspection) && inspect_answers(&inspection);
    g_assert_true(is_sound == (checks->status == STATUS_OK));
    if (is_sound) assert_probes_are_as_labelled(&inspection);
    if (is_sound) g_assert_true(inspect_sums(&inspection) == (checks->status == STATUS_OK));
    return 0;
}
