#include "toolkit/formats/common/materials.h"

#include "maze/tests.h"

static void packed_test_clear(void *element) {
    const PackedTest *const test = element;
    g_bytes_unref(test->input);
    g_bytes_unref(test->answer);
}

PackedTests *packed_tests_new(void) {
    PackedTests *const tests = g_array_new(FALSE, FALSE, sizeof(PackedTest));
    g_array_set_clear_func(tests, packed_test_clear);
    return tests;
}

static bool read_group(Materials *materials, guint index, GError **error) {
    const Group *const group = spec_group(materials->spec, index);
    const guint before = materials->tests->len;
    for (guint i = 0; i < materials->test_files->len; i++) {
        const TestCase *const file = test_list_at(materials->test_files, i);
        if (!test_is_in(file, group->name)) continue;
        PackedTest test = {{{test_base_name(file), file->name}},
                           index,
                           bytes_of_file(file->input_path, G_MAXINT, error),
                           NULL};
        if (test.input) test.answer = bytes_of_file(file->answer_path, G_MAXINT, error);
        g_array_append_val(materials->tests, test);
        if (!test.answer) return false;
    }
    return group->points == 0 || materials->tests->len > before ||
           FAIL(error, STATUS_UNABLE, "%s: the group '%s' has points but no tests",
                materials->spec->spec_path, group->name);
}

static bool read_tests(Materials *materials, GError **error) {
    const Spec *const spec = materials->spec;
    for (guint i = 0; i < spec->groups->len; i++)
        if (spec_group(spec, i)->is_sample && !read_group(materials, i, error)) return false;
    const guint samples = materials->tests->len;
    for (guint i = 0; i < spec->groups->len; i++)
        if (!spec_group(spec, i)->is_sample && !read_group(materials, i, error)) return false;
    return materials->tests->len > samples ||
           FAIL(error, STATUS_UNABLE,
                "%s: a package needs a secret test; add a group that is not named 'sample'",
                spec->spec_path);
}

static bool gather(Materials *materials, GError **error) {
    const Spec *const spec = materials->spec;
    const PackageOptions *const options = &materials->options;
    materials->test_files = generate_tests(
        spec, (GenerateOptions){.jobs = options->jobs, .observer = options->observer}, NULL, error);
    if (!materials->test_files || !read_tests(materials, error)) return false;
    materials->statements = statements_load(spec, materials->test_files, options->observer, error);
    if (!materials->statements ||
        (options->language &&
         !statements_put_first(materials->statements, options->language, error)))
        return false;
    materials->languages = languages_load(NULL, error);
    if (!materials->languages) return false;
    materials->catalogue = catalogue_find(spec, materials->languages, options->observer, error);
    return materials->catalogue != NULL;
}

Materials *materials_gather(const Spec *spec, PackageOptions options, GError **error) {
    g_autoptr(Materials) materials = g_new(Materials, 1);
    *materials = (Materials){.spec = spec, .options = options, .tests = packed_tests_new()};
    return gather(materials, error) ? g_steal_pointer(&materials) : NULL;
}

void materials_free(Materials *materials) {
    if (!materials) return;
    g_clear_pointer(&materials->catalogue, g_ptr_array_unref);
    g_clear_pointer(&materials->languages, g_ptr_array_unref);
    g_clear_pointer(&materials->statements, g_ptr_array_unref);
    g_clear_pointer(&materials->test_files, g_array_unref);
    g_array_unref(materials->tests);
    g_free(materials);
}
