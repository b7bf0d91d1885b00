/* What each judge stores and runs: the lengths of texts, Java's memory, named files, and the
 * layouts of Polygon and Luogu. */
#include "tests/support/builders.h"
#include "tests/support/unit.h"

#define IO "io: {input: box.in, output: box.out}"

/* A line of problem.yaml whose text is `length` characters of three bytes each. */
static char *long_key(const char *key, int length) {
    GString *const line = g_string_new(key);
    g_string_append(line, ": ");
    while (length--) g_string_append(line, "箱");
    return g_string_free(line, FALSE);
}

/* The notes of the whole package, or why it was refused. */
static char *said_by(const PackageFormat *format, Sketch sketch, char **bytes) {
    g_autoptr(BuiltPackage) made = built_new(format, sketch);
    if (bytes) g_assert(made->builder);
    if (!made->builder) return g_strdup(made->error->message);
    g_autofree char *path = package_pack(made->builder, NULL);
    assert_non_null(path);
    if (bytes) assert_true(g_file_get_contents(path, bytes, NULL, NULL));
    GPtrArray *const lines = made->builder->notes;
    g_ptr_array_add(lines, package_instructions(made->builder, "out"));
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("\n", (char **)lines->pdata);
}

TEST(a_text_is_noted_only_when_it_is_longer_than_the_judge_takes) {
    static const struct {
        const PackageFormat *format;
        const char *key;
        int most;
    } limits[] = {{&format_fps, "source", 100},    {&format_fps, "name", 200},
                  {&format_domjudge, "name", 255}, {&format_dmoj, "name", 100},
                  {&format_hydro, "name", 64},     {&format_polygon, "name", 100}};
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autofree char *words = g_strdup_printf("takes %d, so", limits[i].most);
        for (int over = 0; over <= 1; over++) {
            g_autofree char *keys = long_key(limits[i].key, limits[i].most + over);
            g_autofree char *said = said_by(limits[i].format, (Sketch){.keys = keys}, NULL);
            assert_int_equal(strstr(said, words) != NULL, over);
        }
    }
}

TEST(fps_cuts_a_source_between_characters) {
    g_autofree char *keys = long_key("source", 120), *kept = long_key("", 100), *xml = NULL;
    g_autofree char *said = said_by(&format_fps, (Sketch){.keys = keys}, &xml);
    g_autofree char *element = g_strdup_printf("<source><![CDATA[%s]]>", kept + strlen(": "));
    assert_contains(said, "the source has 120 characters");
    assert_contains(xml, element);
}

TEST(fps_with_points_shows_the_sample_in_the_statement) {
    g_autofree char *scored = NULL, *pass_fail = NULL;
    g_free(said_by(&format_fps, (Sketch){.groups = SCORED_GROUPS}, &scored));
    g_free(said_by(&format_fps, (Sketch){0}, &pass_fail));
    assert_contains(pass_fail, "<sample_input><![CDATA[1 4\nSB.T");
    assert_null(strstr(scored, "<sample_input>"));
    assert_true(g_regex_match_simple("<hint>.*SB\\.T.*</hint>", scored, G_REGEX_DOTALL, 0));
}

TEST(limits_that_a_judge_would_change_are_refused_or_noted) {
    const Sketch sketch = {.keys = "limits: {memory: 4GiB}"};
    g_autoptr(BuiltPackage) fps = built_new(&format_fps, sketch),
                            dmoj = built_new(&format_dmoj, sketch);
    assert_unfit(fps, "at most 300 s and 2048 MiB");
    assert_contains(dmoj->notes, "at most 60 s and 1024 MiB");
}

TEST(domjudge_gets_no_java_program_that_would_disable_the_language) {
    static const char *const files[] = {"submissions/accepted/A.java", "class A {}\n",
                                        "submissions/accepted/a.py", "pass\n", NULL};
    g_autoptr(BuiltPackage) tight =
        built_new(&format_domjudge, (Sketch){.keys = "limits: {memory: 128MiB}", .files = files});
    assert_contains(tight->notes, "an internal error that disables its language");
    assert_string_equal(built_names(tight, "*.java"), "");
    const Sketch roomy = {.keys = "limits: {memory: 129MiB}", .files = files};
    g_autofree char *said = said_by(&format_domjudge, roomy, NULL);
    assert_null(strstr(said, "left out"));
    assert_contains(said, "a heap of 1 MiB");
    assert_contains(said, "pypy3 is missing");
}

TEST(domjudge_scoring_has_settings_at_every_level_and_repeats_what_is_needed) {
    g_autoptr(BuiltPackage) made = built_new(
        &format_domjudge, (Sketch){.groups = SCORED_GROUPS, .options.domjudge_scoring = true});
    assert_contains(built_text(made, "problem.yaml"), "type: scoring\n");
    assert_string_equal(
        built_names(made, "*testdata.yaml"),
        "data/sample/testdata.yaml data/secret/01-a/testdata.yaml data/secret/02-b/testdata.yaml "
        "data/secret/03-c/testdata.yaml data/testdata.yaml data/secret/testdata.yaml ");
    assert_contains(built_text(made, "data/secret/02-b/testdata.yaml"), "accept_score: 30\n");
    assert_string_equal(
        built_names(made, "*02-b/*.in"),
        "data/secret/02-b/01-a-t.in data/secret/02-b/02-b-t-01.in data/secret/02-b/03-b-t-02.in ");
}

TEST(named_files_are_held_or_refused) {
    const Sketch sketch = {.variant = "push", .keys = IO};
    g_autoptr(BuiltPackage) cms = built_new(&format_cms, sketch),
                            hydro = built_new(&format_hydro, sketch),
                            dmoj = built_new(&format_dmoj, sketch),
                            polygon = built_new(&format_polygon, sketch);
    assert_contains(built_text(cms, "task.yaml"), "infile: \"box.in\"\noutfile: \"box.out\"\n");
    assert_contains(built_text(hydro, "testdata/config.yaml"), "filename: \"box\"\n");
    assert_contains(built_text(dmoj, "init.yml"), "\"box.out\": /dev/stdout\n");
    assert_contains(dmoj->differences,
                    "the standard streams in place of the named files passes there");
    assert_contains(built_text(polygon, "problem.xml"),
                    "input-file=\"box.in\" output-file=\"box.out\"");
    g_autofree char *fps = said_by(&format_fps, sketch, NULL);
    assert_contains(fps, "echo box.in >input.name");
    g_autoptr(BuiltPackage) odd = built_new(&format_hydro, (Sketch){.keys = "io: {input: a.txt}"});
    assert_unfit(odd, "NAME.in and NAME.out");
    const PackageFormat *const without[] = {&format_icpc, &format_icpc_2025, &format_domjudge,
                                            &format_luogu};
    for (size_t i = 0; i < G_N_ELEMENTS(without); i++) {
        g_autofree char *said = said_by(without[i], sketch, NULL);
        assert_contains(said, "use standard input and output");
    }
}

TEST(a_word_in_an_answer_makes_its_case_matter) {
    g_autoptr(BuiltPackage) words = built_new(
        &format_icpc, (Sketch){.variant = "push", .keys = "notation: {impossible: 'NO'}"});
    g_autoptr(BuiltPackage) numbers = built_new(&format_icpc, (Sketch){.variant = "push"});
    assert_contains(built_text(words, "problem.yaml"), "validator_flags: case_sensitive\n");
    assert_null(strstr(built_text(numbers, "problem.yaml"), "case_sensitive"));
}

TEST(polygon_keeps_the_groups_for_vnoj_and_for_cms) {
    static const char *const files[] = {"statement.zh.md", "推箱子。\n", NULL};
    g_autoptr(BuiltPackage) made = built_new(
        &format_polygon, (Sketch){.keys = "name: A & B", .groups = SCORED_GROUPS, .files = files});
    const char *const xml = built_text(made, "problem.xml");
    assert_contains(xml, "<name language=\"chinese\" value=\"A &amp; B\"/>");
    assert_contains(xml, "group=\"b\" points=\"30.0\"/>");
    assert_contains(xml, "name=\"b\" points=\"30.0\" points-policy=\"complete-group\">\n"
                         "          <dependencies>\n            <dependency group=\"a\"/>\n");
    assert_true(strstr(xml, "name=\"sample\"") > strstr(xml, "name=\"c\""));
    assert_contains(built_text(made, "files/cms_conf.py"), "[30, \"(001|002|003)$\"],\n");
    assert_string_equal(built_text(made, "statement-sections/chinese/legend.tex"), "推箱子。\n");
    assert_contains(built_text(made, "statements/english/problem-properties.json"),
                    "\"input\": \"1 4\\nSB.T\\n0 0\\n\"");
}

TEST(luogu_gives_each_test_its_subtasks_points) {
    g_autoptr(BuiltPackage) made = built_new(&format_luogu, (Sketch){.groups = SCORED_GROUPS});
    assert_contains(built_text(made, "config.yml"),
                    "test03.in: # a/t\n  timeLimit: 2000\n  memoryLimit: 262144\n  score: 30\n  "
                    "subtaskId: 3\n");
    assert_string_equal(built_names(made, "*.c*"), "checker.cpp ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_is_noted_only_when_it_is_longer_than_the_judge_takes),
        cmocka_unit_test(fps_cuts_a_source_between_characters),
        cmocka_unit_test(fps_with_points_shows_the_sample_in_the_statement),
        cmocka_unit_test(limits_that_a_judge_would_change_are_refused_or_noted),
        cmocka_unit_test(domjudge_gets_no_java_program_that_would_disable_the_language),
        cmocka_unit_test(domjudge_scoring_has_settings_at_every_level_and_repeats_what_is_needed),
        cmocka_unit_test(named_files_are_held_or_refused),
        cmocka_unit_test(a_word_in_an_answer_makes_its_case_matter),
        cmocka_unit_test(polygon_keeps_the_groups_for_vnoj_and_for_cms),
        cmocka_unit_test(luogu_gives_each_test_its_subtasks_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
