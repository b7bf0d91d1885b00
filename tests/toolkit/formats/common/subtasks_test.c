/* How groups, points and limits reach the judges that are not of the ICPC family. */
#include "solver/variant.h"
#include "tests/support/builders.h"
#include "tests/support/unit.h"

static const Sketch scored = {.variant = "push", .groups = SCORED_GROUPS};

TEST(dmoj_has_batches_with_dependencies_and_free_samples_last) {
    g_autoptr(BuiltPackage) made = built_new(&format_dmoj, scored);
    assert_string_equal(
        built_text(made, "init.yml"),
        "checker:\n  name: bridged\n  args: {files: checker.c, lang: C11, type: testlib}\n"
        "validator: {source: validator.c, language: C11}\ntime_limit: 2\nmemory_limit: 262144\n"
        "output_limit_length: 8388608\ntest_cases:\n"
        "- points: 20 # a\n  batched:\n  - {in: 2.in, out: 2.out} # a/t\n"
        "- points: 30 # b\n  dependencies: [1]\n  batched:\n"
        "  - {in: 3.in, out: 3.out} # b/t-01\n  - {in: 4.in, out: 4.out} # b/t-02\n"
        "- points: 50 # c\n  dependencies: [1, 2]\n  batched:\n"
        "  - {in: 5.in, out: 5.out} # c/t\n"
        "- points: 0 # sample\n  batched:\n"
        "  - {in: 1.in, out: 1.out} # sample/one\n");
}

TEST(dmoj_makes_one_batch_of_a_pass_fail_problem) {
    g_autoptr(BuiltPackage) made = built_new(&format_dmoj, (Sketch){0});
    assert_contains(built_text(made, "init.yml"), "{files: checker.c, lang: C11, type: testlib}");
    assert_contains(built_text(made, "init.yml"), "- points: 100 # secret\n  dependencies: [1]\n");
}

TEST(dmoj_refuses_a_long_code) {
    g_autoptr(BuiltPackage) made =
        built_new(&format_dmoj, (Sketch){.keys = "id: a23456789012345678901"});
    assert_unfit(made, "at most 20 characters");
}

TEST(dmoj_runs_a_needed_free_group_after_the_groups_that_do_without_it) {
    g_autoptr(BuiltPackage) made =
        built_new(&format_dmoj,
                  (Sketch){.groups = SAMPLE_GROUP ", {name: a, points: 40, needs: [sample], " DRAWN(
                               1) "}, {name: b, points: 60, " DRAWN(1) "}"});
    assert_contains(built_text(made, "init.yml"),
                    "test_cases:\n- points: 60 # b\n  batched:\n  - {in: 3.in, out: 3.out} # b/t\n"
                    "- points: 0 # sample\n  batched:\n  - {in: 1.in, out: 1.out} # sample/one\n"
                    "- points: 40 # a\n  dependencies: [2]\n");
}

TEST(hydro_runs_a_group_without_points_as_a_sum_of_nothing) {
    g_autoptr(BuiltPackage) made = built_new(&format_hydro, scored);
    const char *const yaml = built_text(made, "testdata/config.yaml");
    assert_contains(yaml, "time: 2000ms\nmemory: 256m\nchecker_type");
    assert_contains(yaml, "- id: 1 # sample\n  score: 0\n  type: sum\n  cases:\n  - {input: 1.in, "
                          "output: 1.out}\n- id: 2");
    assert_contains(yaml, "- id: 4 # c\n  score: 50\n  type: min\n  if: [2, 3]\n  cases:\n"
                          "  - {input: 5.in, output: 5.out}\n");
    assert_string_equal(made->differences, "");
}

TEST(hydro_has_no_points_left_over_for_a_group_without_any) {
    Sketch sketch = {.groups = SAMPLE_GROUP ", {name: a, points: 7, " DRAWN(1) "}"};
    g_autoptr(BuiltPackage) scaled = built_new(&format_hydro, sketch);
    assert_contains(built_text(scaled, "testdata/config.yaml"), "# a\n  score: 100\n");
    assert_contains(scaled->differences, "scaled to total 100: a 100");
    sketch.groups = "{name: a, points: 7, " DRAWN(1) "}";
    g_autoptr(BuiltPackage) kept = built_new(&format_hydro, sketch);
    assert_contains(built_text(kept, "testdata/config.yaml"), "# a\n  score: 7\n");
}

/* The mazes of a package, without the lines that close the files. */
static char *all_mazes(const PackageBuilder *builder) {
    GString *const mazes = g_string_new(NULL);
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        size_t size;
        g_autofree char *input = NULL;
        assert_true(g_file_get_contents(builder_test(builder, i)->input_path, &input, &size, NULL));
        g_string_append_len(mazes, input, (gssize)(size - strlen(MAZE_FILE_END)));
    }
    return g_string_free(mazes, FALSE);
}

TEST(hydro_joins_light_tests_and_loses_no_maze) {
    const Sketch sketch = {.keys = "limits: {time: 10s}",
                           .groups = "{name: a, tests: [{name: heavy, shape: empty, mazes: 9},"
                                     "{name: light, shape: empty, rows: 5, files: 11}]}"};
    g_autoptr(BuiltPackage) joined = built_new(&format_hydro, sketch);
    g_autoptr(BuiltPackage) apart = built_new(&format_plain, sketch);
    assert_contains(joined->notes, "12 tests are joined into 6");
    assert_contains(built_text(joined, "testdata/config.yaml"), "time: 10000ms\n");
    assert_contains(built_text(joined, "testdata/2.out"), "Maze #2\n");
    g_autofree char *left = all_mazes(joined->builder), *right = all_mazes(apart->builder);
    assert_string_equal(left, right);
}

TEST(hydro_differs_where_it_lowers_the_time_limit) {
    Sketch sketch = {.keys = "limits: {time: 10s, mazes: 1}", .groups = "{name: a, " DRAWN(7) "}"};
    g_autoptr(BuiltPackage) lowered = built_new(&format_hydro, sketch);
    assert_contains(lowered->differences, "lowered from 10 s to 8.57 s");
    assert_contains(built_text(lowered, "testdata/config.yaml"), "time: 8570ms\n");
    assert_contains(built_text(lowered, "problem.md"), "Push in 8.57 seconds");
    sketch.groups = "{name: a, " DRAWN(101) "}";
    g_autoptr(BuiltPackage) refused = built_new(&format_hydro, sketch);
    assert_unfit(refused, "these are 101");
}

TEST(hydro_keeps_java_within_the_total) {
    g_autoptr(BuiltPackage) made = built_new(&format_hydro, (Sketch){.keys = "limits: {time: 9s}"});
    assert_contains(built_text(made, "testdata/config.yaml"), "time_limit_rate: {java: 1.66, ");
    assert_contains(made->notes, "Java and Kotlin get 1.66 times");
}

TEST(hydro_differs_where_it_gives_less_memory) {
    g_autoptr(BuiltPackage) made =
        built_new(&format_hydro, (Sketch){.keys = "limits: {memory: 1GiB}"});
    assert_contains(made->differences, "at most 512 MiB");
}

TEST(cms_repeats_the_tests_that_a_subtask_needs) {
    g_autoptr(BuiltPackage) made = built_new(&format_cms, scored);
    assert_string_equal(built_text(made, "gen/GEN"),
                        "#ST: 0\n#COPY: sample/one\n#ST: 20\n#COPY: a/t\n"
                        "#ST: 30\n#COPY: a/t\n#COPY: b/t-01\n#COPY: b/t-02\n"
                        "#ST: 50\n#COPY: a/t\n#COPY: b/t-01\n#COPY: b/t-02\n#COPY: c/t\n");
    assert_contains(built_text(made, "task.yaml"), "n_input: 9\ninfile: \"\"\noutfile: \"\"\n");
    assert_string_equal(built_text(made, "input/input5.txt"), built_text(made, "input/input1.txt"));
    assert_contains(made->notes, "5 tests become 9");
}

TEST(cms_keeps_points_of_any_total_and_takes_the_problems_own_pdf) {
    static const char *const files[] = {"statement.pdf", "%PDF-1.4 ours\n%%EOF\n", NULL};
    g_autoptr(BuiltPackage) made = built_new(
        &format_cms,
        (Sketch){.variant = "push",
                 .groups = "{name: a, points: 1, " DRAWN(1) "}, {name: b, points: 2, " DRAWN(1) "}",
                 .files = files});
    assert_string_equal(built_text(made, "gen/GEN"), "#ST: 1\n#COPY: a/t\n#ST: 2\n#COPY: b/t\n");
    assert_contains(built_text(made, "task.yaml"), "score_type_parameters:\n- [1, 1]\n- [2, 1]\n");
    assert_string_equal(built_text(made, "statement/statement.pdf"), files[1]);
}

TEST(fps_spells_subtasks_and_points_in_the_names) {
    g_autoptr(BuiltPackage) made = built_new(&format_fps, scored);
    assert_string_equal(built_names(made, "task003*.in"),
                        "task003.01[0].in task003.02[0].in task003.03[30].in ");
}

TEST(plain_lists_the_groups) {
    g_autoptr(BuiltPackage) made = built_new(&format_plain, scored);
    assert_contains(built_text(made, "README.txt"),
                    "Group c: 50 points if all its tests pass, and those of a, b\n  5.in  c/t\n");
}

TEST(a_judge_that_minds_line_breaks_gets_the_checker_even_without_ties) {
    const PackageFormat *const formats[] = {&format_dmoj, &format_hydro, &format_fps};
    const Sketch sketch = {.keys = "ties: canonical"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(BuiltPackage) made = built_new(formats[i], sketch);
        assert_null(made->error);
        assert_true(*built_names(made, "*checker*") || *built_names(made, "spj*"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dmoj_has_batches_with_dependencies_and_free_samples_last),
        cmocka_unit_test(dmoj_makes_one_batch_of_a_pass_fail_problem),
        cmocka_unit_test(dmoj_refuses_a_long_code),
        cmocka_unit_test(dmoj_runs_a_needed_free_group_after_the_groups_that_do_without_it),
        cmocka_unit_test(hydro_runs_a_group_without_points_as_a_sum_of_nothing),
        cmocka_unit_test(hydro_has_no_points_left_over_for_a_group_without_any),
        cmocka_unit_test(hydro_joins_light_tests_and_loses_no_maze),
        cmocka_unit_test(hydro_differs_where_it_lowers_the_time_limit),
        cmocka_unit_test(hydro_keeps_java_within_the_total),
        cmocka_unit_test(hydro_differs_where_it_gives_less_memory),
        cmocka_unit_test(cms_repeats_the_tests_that_a_subtask_needs),
        cmocka_unit_test(cms_keeps_points_of_any_total_and_takes_the_problems_own_pdf),
        cmocka_unit_test(fps_spells_subtasks_and_points_in_the_names),
        cmocka_unit_test(plain_lists_the_groups),
        cmocka_unit_test(a_judge_that_minds_line_breaks_gets_the_checker_even_without_ties),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
