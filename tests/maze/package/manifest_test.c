#include "maze/package/inspect.h"
#include "maze/spec_problem.h"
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

/* Its second group has the test "abc", and otherwise the package has that file. */
static char *manifest_of(const char *yaml) {
    Spec *const spec = spec_parse(".", yaml, strlen(yaml), NULL);
    assert_non_null(spec);
    g_autoptr(Problem) problem = problem_without_tests(spec);
    maze_keep_spec(problem, spec);
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *const group = spec_group(spec, i);
        problem_add_group(problem, group->name, group->points, group->needs);
    }
    g_autoptr(Manifest) manifest = manifest_new("cms", problem);
    if (problem->is_scored) manifest_add_test(manifest, "b", "b/t", digest_of_bytes("abc", 3));
    else manifest_add_file(manifest, "abc", digest_of_bytes("abc", 3));
    return manifest_to_json(manifest, maze_manifest_keys, problem);
}

static PluginData *rules_in(const char *text, GError **error) {
    g_autoptr(Manifest) manifest = manifest_parse(text, strlen(text), error);
    return manifest ? maze_inspect_hooks.read_manifest(manifest->json, error) : NULL;
}

TEST(format_1_is_written) {
    static const char yaml[] =
        "{format: 1, id: boxes, variant: pushing-boxes, ties: canonical, "
        "limits: {columns: 9}, groups: [{name: a, tests: [{name: t, grid: SBT}]}]}";
    g_autoptr(GString) wanted = g_string_new(format_1);
    g_string_replace(wanted, "  }\n}", "  },\n  \"groups\": []\n}", 1);
    g_autofree char *json = manifest_of(yaml);
    assert_string_equal(json, wanted->str);
}

TEST(format_1_is_read) {
    g_autoptr(Manifest) manifest = manifest_parse(format_1, strlen(format_1), NULL);
    assert_non_null(manifest);
    g_autofree PackagedRules *rules = (PackagedRules *)rules_in(format_1, NULL);
    assert_int_equal(rules->rules.ties, TIES_CANONICAL);
    assert_int_equal(rules->limits.columns, 9);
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
        assert_null(rules_in(text->str, &error));
        assert_contains(error->message, cases[i].words);
        assert_int_equal(error->code, cases[i].status);
    }
}

TEST(groups_and_files_are_read_back) {
    static const char yaml[] = "{format: 1, variant: push, io: {output: b.out}, groups: [{name: a, "
                               "tests: [{name: t, grid: SBT}]},"
                               "{name: b, points: 7, needs: [a], tests: [{name: t, grid: SBT}]}]}";
    g_autofree char *json = manifest_of(yaml);
    g_autoptr(Manifest) manifest = manifest_parse(json, strlen(json), NULL);
    assert_null(manifest->problem->input_file);
    assert_string_equal(manifest->problem->output_file, "b.out");
    const TestGroup *const group = problem_group(manifest->problem, 1);
    assert_true(group->points == 7);
    assert_int_equal(group->needs->len, 1);
    assert_contains(g_array_index(manifest->test_sums, Digest, 0).hex, "ba7816bf");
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
