/* The readers of all package formats. An input is a bundle of files, each after a line "== NAME",
 * or else an archive. Whatever loads must be a well-formed Problem whose files lie in the package.
 */
#include "tests/fuzz/fuzz.h"
#include "toolkit/base/archive.h"
#include "toolkit/formats/load.h"

enum { MOST_BYTES = 1 << 16 };

static bool write_bundle(Unpacker *unpacker, const char *bundle) {
    g_auto(GStrv) files = g_strsplit(bundle, "== ", -1);
    for (GStrv file = files; *file; file++) {
        g_auto(GStrv) name_and_text = g_strsplit(*file, "\n", 2);
        if (g_strv_length(name_and_text) < 2) continue;
        g_autoptr(GBytes) bytes = g_bytes_new(name_and_text[1], strlen(name_and_text[1]));
        if (!unpacker_add(unpacker, name_and_text[0], bytes, NULL)) return false;
    }
    return true;
}

static void assert_well_formed(const Problem *problem, const char *top) {
    g_autofree char *real_top = realpath(top, NULL);
    for (guint i = 0; i < problem->groups->len; i++) {
        const TestGroup *group = problem_group(problem, i);
        g_assert_cmpint(group->parent, <, (int)i);
        for (guint k = 0; k < group->needs->len; k++)
            g_assert_cmpuint(g_array_index(group->needs, guint, k), <, i);
    }
    for (guint i = 0; i < problem->tests->len; i++) {
        g_autofree char *path = realpath(problem_test(problem, i)->input_path, NULL);
        g_assert_cmpuint(problem_test(problem, i)->group, <, problem->groups->len);
        g_assert_true(problem->made || g_str_has_prefix(path, real_top));
    }
    g_assert_true(problem->tests->len > 0 || !problem_check_whole(problem, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static JudgeOptions judging = {.jobs = 1, .no_cache = true};
    if (!judging.languages) judging.languages = languages_load(NULL, NULL);
    if (size == 0) return 0;
    g_autoptr(Scratch) scratch = scratch_new(NULL, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autofree char *text = g_strndup(bytes_start(bytes), size);
    g_auto(Unpacker) unpacker = unpacker_start(MOST_BYTES);
    unpacker.folder = scratch->path;
    const bool is_written = g_str_has_prefix(text, "== ") ? write_bundle(&unpacker, text)
                                                          : archive_unpack(&unpacker, bytes, NULL);
    g_autoptr(FileSet) files = is_written ? unpacker_finish(&unpacker, NULL) : NULL;
    g_autofree char *top = problem_top_of(scratch->path);
    /* Our own problem.yaml has a target of its own, and loading it generates tests. */
    if (!files || g_strcmp0(problem_format_of(top), FORMAT_OWN) == 0) return 0;

    g_autoptr(GError) error = NULL;
    g_autoptr(Problem) problem = problem_read(top, &(LoadOptions){.judging = &judging}, &error);
    g_assert_true((problem == NULL) == (error != NULL));
    if (!problem) return 0;
    assert_well_formed(problem, top);
    g_autoptr(PreparedProblem) prepared = problem_prepare(problem, &judging, &error);
    g_assert_true(error || prepared->checker || problem->unsupported);
    return 0;
}
