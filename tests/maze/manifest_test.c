#include "maze/manifest.h"
#include "tests/support/unit.h"

/* Packages in the wild hold this text: it must be read for ever. */
static const char format_1[] =
    "{\n"
    "  \"format\": 1,\n"
    "  \"package\": \"cms\",\n"
    "  \"id\": \"boxes\",\n"
    "  \"variant\": \"pushing-boxes\",\n"
    "  \"ties\": \"canonical\",\n"
    "  \"limits\": {\n"
    "    \"time_ms\": 2000,\n"
    "    \"memory_bytes\": 268435456,\n"
    "    \"output_bytes\": 8388608,\n"
    "    \"rows\": 20,\n"
    "    \"columns\": 9,\n"
    "    \"mazes\": 25\n"
    "  },\n"
    "  \"sha256\": {\n"
    "    \"abc\": \"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad\"\n"
    "  }\n"
    "}\n";

TEST(format_1_is_written) {
    static const char yaml[] =
        "{format: 1, id: boxes, variant: pushing-boxes, ties: canonical, "
        "limits: {columns: 9}, groups: [{name: a, tests: [{name: t, grid: SBT}]}]}";
    g_autoptr(Spec) spec = spec_parse(".", yaml, strlen(yaml), NULL);
    assert_non_null(spec);
    g_autoptr(FileSet) files = file_set_new();
    g_autoptr(GBytes) bytes = g_bytes_new_static("abc", 3);
    file_set_add(files, "abc", bytes);
    g_autoptr(Manifest) manifest = manifest_new("cms", spec, files);
    g_autofree char *json = manifest_to_json(manifest);
    assert_string_equal(json, format_1);
}

TEST(format_1_is_read) {
    g_autoptr(Manifest) manifest = manifest_parse(format_1, strlen(format_1), NULL);
    assert_non_null(manifest);
    assert_int_equal(manifest->rules.ties, TIES_CANONICAL);
    assert_int_equal(manifest->limits.mazes.columns, 9);
    assert_contains(manifest_find(manifest, "abc")->hex, "ba7816bf");
    assert_null(manifest_find(manifest, "ab"));
}

TEST(damage_is_named) {
    static const struct {
        const char *right, *wrong, *words;
        Status status;
    } cases[] = {
        {"\"format\": 1", "\"format\": 2", "a newer pushkit", STATUS_UNABLE},
        {"pushing-boxes", "pulling", "unknown variant 'pulling'", STATUS_WRONG},
        {"canonical", "first", "no tie rule 'first'", STATUS_WRONG},
        {"\"rows\": 20", "\"rows\": 2001", "out of range", STATUS_WRONG},
        {"\"id\"", "\"io\": {\"input\": \"../a\"}, \"id\"", "io.input is no file", STATUS_WRONG},
        {"\"id\"",
         "\"groups\": [{\"name\": \"a\", \"points\": 1, \"needs\": [0], \"sha256\": {}}], \"id\"",
         "the group a needs one that is not before it", STATUS_WRONG},
        {"ba78", "", "the sum of abc", STATUS_WRONG},
        {"\"id\"", "\"name\"", "id", STATUS_WRONG},
        {"  }\n}", "", "line 18", STATUS_WRONG},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(format_1);
        assert_int_equal(g_string_replace(text, cases[i].right, cases[i].wrong, 1), 1);
        g_autoptr(GError) error = NULL;
        assert_null(manifest_parse(text->str, text->len, &error));
        assert_contains(error->message, cases[i].words);
        assert_int_equal(error->code, cases[i].status);
    }
}

TEST(groups_and_files_are_read_back) {
    static const char yaml[] = "{format: 1, variant: push, io: {output: b.out}, groups: [{name: a, "
                               "tests: [{name: t, grid: SBT}]},"
                               "{name: b, points: 7, needs: [a], tests: [{name: t, grid: SBT}]}]}";
    g_autoptr(Spec) spec = spec_parse(".", yaml, strlen(yaml), NULL);
    g_autoptr(FileSet) files = file_set_new();
    g_autoptr(GBytes) bytes = g_bytes_new_static("abc", 3);
    g_autoptr(Manifest) written = manifest_new("cms", spec, files);
    manifest_set_groups(written, spec);
    manifest_add_test(written, 1, "b/t", bytes);
    g_autofree char *json = manifest_to_json(written);
    g_autoptr(Manifest) manifest = manifest_parse(json, strlen(json), NULL);
    assert_null(manifest->input_file);
    assert_string_equal(manifest->output_file, "b.out");
    const ManifestGroup *const group = manifest_group_at(manifest, 1);
    assert_int_equal(group->points, 7);
    assert_int_equal(group->needs->len, 1);
    assert_contains(g_array_index(group->tests, FileSum, 0).digest.hex, "ba7816bf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_is_written),
        cmocka_unit_test(format_1_is_read),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(groups_and_files_are_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
