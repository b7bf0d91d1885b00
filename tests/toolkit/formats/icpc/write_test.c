/* The three formats of the ICPC family. */
#include "tests/support/builders.h"
#include "tests/support/unit.h"

#define CREDITS                                                                                    \
    "name: 'Boxes: \"hard\"'\nauthor: A, B and C\nsource: Cup\nsource_url: https://cup.example\n"  \
    "license: cc by\nuuid: e3bc6807-c481-425c-82e3-334400df19b1\n"

static const char *const chinese[] = {"statement.zh.md", "推箱子。\n", NULL};

TEST(legacy_carries_the_credits_and_the_limits) {
    g_autoptr(BuiltPackage) made =
        built_new(&format_icpc, (Sketch){.keys = CREDITS "limits: {memory: 64MiB}"});
    assert_string_equal(built_text(made, "problem.yaml"),
                        "name: \"Boxes: \\\"hard\\\"\"\nauthor: \"A, B and C\"\nsource: \"Cup\"\n"
                        "source_url: \"https://cup.example\"\n"
                        "uuid: e3bc6807-c481-425c-82e3-334400df19b1\nlicense: cc by\n"
                        "validation: custom\nlimits:\n  memory: 64\n  output: 8\n"
                        "  time_multiplier: 2\n  time_safety_margin: 1.5\n");
    assert_string_equal(built_names(made, "*.in"),
                        "data/sample/01-one.in data/secret/01-a-t.in data/secret/02-b-t-01.in "
                        "data/secret/03-b-t-02.in ");
    assert_string_equal(made->notes, "");
}

TEST(legacy_paces_a_solution_to_land_on_a_whole_time_limit) {
    g_autoptr(BuiltPackage) made =
        built_new(&format_icpc, (Sketch){.keys = "limits: {time: 2.2s}"});
    assert_contains(made->differences, "the time limit is rounded up to 3 s");
    assert_contains(built_text(made, "problem_statement/problem.en.tex"), "Push in 3 seconds");
    assert_contains(built_text(made, "submissions/accepted/pushkit_time_limit.c"),
                    "#define PUSHKIT_PACE_MS 1250\n");
}

TEST(legacy_notes_what_its_tools_will_warn_of) {
    g_autoptr(BuiltPackage) made = built_new(
        &format_icpc,
        (Sketch){.groups = "{name: a, tests: [{name: x, grid: SB.T}, {name: y, grid: SB.T}]}"});
    assert_contains(made->notes, "the licence is unknown");
    assert_contains(made->notes, "there is no sample");
    assert_contains(made->notes, "a/x and a/y are identical");
}

TEST(legacy_scores_groups_and_grades_their_needs) {
    g_autoptr(BuiltPackage) made = built_new(&format_icpc, (Sketch){.groups = SCORED_GROUPS});
    assert_contains(built_text(made, "problem.yaml"), "type: scoring\n");
    assert_string_equal(built_text(made, "data/secret/01-a/testdata.yaml"),
                        "on_reject: break\naccept_score: 20\nrange: 0 20\ngrading: default\n"
                        "grader_flags: min\n"
                        "input_validator_flags: --rows 6 --columns 20 --mazes 25 --group a\n");
    assert_contains(built_text(made, "data/secret/testdata.yaml"),
                    "grading: custom\ngrader_flags: needs needs-1 needs-1-2\n");
    assert_string_equal(built_names(made, "graders/*"), "graders/needs.c ");
}

TEST(legacy_stops_at_the_samples_only_if_every_group_needs_them) {
    Sketch sketch = {.groups =
                         SAMPLE_GROUP ", {name: a, points: 1, needs: [sample], " DRAWN(1) "}"};
    g_autoptr(BuiltPackage) all = built_new(&format_icpc, sketch);
    assert_contains(built_text(all, "data/testdata.yaml"), "on_reject: break\n");
    assert_string_equal(all->differences, "");
    sketch.groups = SAMPLE_GROUP
        ", {name: a, points: 1, needs: [sample], " DRAWN(1) "}, {name: b, points: 1, " DRAWN(1) "}";
    g_autoptr(BuiltPackage) some = built_new(&format_icpc, sketch);
    assert_contains(built_text(some, "data/testdata.yaml"), "ignore_sample");
    assert_string_equal(built_names(some, "*one.in"),
                        "data/sample/01-one.in data/secret/01-a/01-sample-one.in ");
}

TEST(legacy_uses_the_judges_grader_for_independent_groups) {
    g_autoptr(BuiltPackage) made =
        built_new(&format_icpc, (Sketch){.groups = "{name: a, points: 1, " DRAWN(
                                             1) "}, {name: b, points: 2, " DRAWN(1) "}"});
    assert_string_equal(built_text(made, "data/secret/testdata.yaml"),
                        "on_reject: continue\nrange: 0 3\n"
                        "grader_flags: first_error accept_if_any_accepted\n");
    assert_string_equal(built_names(made, "graders/*"), "");
}

TEST(canonical_ties_need_no_checker_but_the_case_rule) {
    const Sketch sketch = {.keys = "ties: canonical"};
    g_autoptr(BuiltPackage) legacy = built_new(&format_icpc, sketch);
    g_autoptr(BuiltPackage) newer = built_new(&format_icpc_2025, sketch);
    assert_string_equal(built_names(legacy, "output_validator*"), "");
    assert_contains(built_text(legacy, "problem.yaml"), "validator_flags: case_sensitive\n");
    assert_string_equal(built_names(newer, "output_validator*"), "");
    assert_contains(built_text(newer, "data/secret/test_group.yaml"), "[case_sensitive]");
    assert_string_equal(built_names(newer, "*/tied-route.out"),
                        "data/invalid_output/tied-route.out ");
}

static const char *const catalogue[] = {"submissions/accepted/fast.cpp",
                                        "",
                                        "submissions/accepted/slow.py",
                                        "",
                                        "submissions/wrong_answer/two words.c",
                                        "",
                                        "submissions/wrong_answer/overflow.c",
                                        "",
                                        NULL};

TEST(only_submissions_with_a_sure_verdict_are_exported) {
    const Sketch sketch = {.keys = "expect: [{submission: overflow, verdicts: [WA, RE]}]",
                           .files = catalogue};
    g_autoptr(BuiltPackage) legacy = built_new(&format_icpc, sketch);
    assert_string_equal(built_names(legacy, "submissions/wrong*"),
                        "submissions/wrong_answer/two_words.c ");
    assert_string_equal(built_names(legacy, "*.cpp"), "submissions/accepted/fast.cpp ");
    assert_string_equal(built_names(legacy, "*.py"), "");
    assert_contains(legacy->notes, "C and C++: accepted/slow.py\n");
    assert_contains(legacy->notes, "it may get: wrong_answer/overflow.c\n");
    g_autoptr(BuiltPackage) domjudge = built_new(&format_domjudge, sketch);
    assert_string_equal(built_names(domjudge, "*.py"), "submissions/accepted/slow.py ");
}

TEST(a_wrong_submission_that_scores_is_partially_accepted) {
    g_autoptr(BuiltPackage) made =
        built_new(&format_icpc, (Sketch){.keys = "expect: [{submission: overflow, score: 20}]",
                                         .groups = SCORED_GROUPS,
                                         .files = catalogue});
    assert_string_equal(built_names(made, "*overflow.c"),
                        "submissions/partially_accepted/overflow.c ");
    assert_contains(made->notes, "does not give: wrong_answer/two words.c\n");
}

TEST(version_2025_lists_authors_and_takes_a_fractional_time) {
    g_autoptr(BuiltPackage) made =
        built_new(&format_icpc_2025, (Sketch){.keys = CREDITS "limits: {time: 1250ms}"});
    const char *const yaml = built_text(made, "problem.yaml");
    assert_contains(yaml, "problem_format_version: 2025-09\n");
    assert_contains(yaml, "  authors:\n    - \"A\"\n    - \"B\"\n    - \"C\"\n");
    assert_contains(yaml, "  time_limit: 1.25\n  time_resolution: 0.01\n");
    assert_string_equal(built_names(made, "*/tied-route.out"), "data/valid_output/tied-route.out ");
}

TEST(version_2025_notes_signs_that_bapctools_takes_for_tex) {
    g_autoptr(BuiltPackage) plain = built_new(&format_icpc_2025, (Sketch){.keys = CREDITS});
    assert_string_equal(plain->notes, "");
    g_autoptr(BuiltPackage) made =
        built_new(&format_icpc_2025, (Sketch){.keys = "name: 100% Boxes\nauthor: 'Team #1'"});
    assert_contains(made->notes, "'bt pdf' may fail on the '%' in \"100% Boxes\"");
    assert_contains(made->notes, "'bt pdf' may fail on the '#' in \"Team #1\"");
    assert_contains(built_text(made, "problem.yaml"), "\"en\": \"100% Boxes\"\n");
}

TEST(version_2025_attaches_what_bapctools_cannot_typeset) {
    g_autoptr(BuiltPackage) made = built_new(&format_icpc_2025, (Sketch){.files = chinese});
    assert_string_equal(built_names(made, "statement/*"), "statement/problem.en.tex ");
    assert_true(g_str_has_prefix(built_text(made, "attachments/problem.zh.pdf"), "%PDF"));
    assert_null(strstr(built_text(made, "problem.yaml"), "\"zh\""));
    assert_contains(made->notes, "the statement in 'zh' is an attachment");
}

TEST(domjudge_shows_the_chosen_language_and_has_its_own_time_limit) {
    g_autoptr(BuiltPackage) made = built_new(
        &format_domjudge,
        (Sketch){.keys = "limits: {time: 1.5s}", .files = chinese, .options = {.language = "zh"}});
    assert_contains(built_text(made, "problem.html"), "推箱子");
    assert_contains(built_text(made, "attachments/problem.en.html"), "Push in 1.5 seconds");
    assert_string_equal(built_text(made, "domjudge-problem.ini"),
                        "timelimit = 1.5\nexternalid = \"boxes\"\n");
}

TEST(domjudge_refuses_points_unless_they_are_dropped) {
    g_autoptr(BuiltPackage) scored = built_new(&format_domjudge, (Sketch){.groups = SCORED_GROUPS});
    assert_contains(scored->differences, "--pass-fail drops the points");
    g_autoptr(BuiltPackage) dropped = built_new(
        &format_domjudge, (Sketch){.groups = SCORED_GROUPS, .options = {.pass_fail = true}});
    assert_null(dropped->error);
    assert_string_equal(built_names(dropped, "*/04-*.in"), "data/secret/04-c-t.in ");
}

TEST(version_2025_lists_all_that_a_group_needs) {
    g_autoptr(BuiltPackage) made = built_new(&format_icpc_2025, (Sketch){.groups = SCORED_GROUPS});
    assert_string_equal(made->differences, "");
    assert_contains(built_text(made, "data/secret/03-c/test_group.yaml"),
                    "max_score: 50\nscore_aggregation: pass-fail\nrequire_pass:\n- secret/01-a\n- "
                    "secret/02-b\n");
}

TEST(sizes_are_whole_mebibytes_with_room_for_the_answers) {
    g_autoptr(BuiltPackage) made = built_new(
        &format_icpc, (Sketch){.keys = "limits: {memory: 65537KiB, output: 1KiB}",
                               .groups = "{name: a, tests: [{name: t, shape: empty, mazes: 25}]}"});
    assert_contains(built_text(made, "problem.yaml"), "  memory: 65\n  output: 1\n");
    assert_contains(made->notes, "the memory limit is rounded up to 65 MiB");
    assert_contains(made->notes, "the output limit is raised to 1 MiB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legacy_carries_the_credits_and_the_limits),
        cmocka_unit_test(legacy_paces_a_solution_to_land_on_a_whole_time_limit),
        cmocka_unit_test(legacy_notes_what_its_tools_will_warn_of),
        cmocka_unit_test(legacy_scores_groups_and_grades_their_needs),
        cmocka_unit_test(legacy_stops_at_the_samples_only_if_every_group_needs_them),
        cmocka_unit_test(legacy_uses_the_judges_grader_for_independent_groups),
        cmocka_unit_test(canonical_ties_need_no_checker_but_the_case_rule),
        cmocka_unit_test(only_submissions_with_a_sure_verdict_are_exported),
        cmocka_unit_test(a_wrong_submission_that_scores_is_partially_accepted),
        cmocka_unit_test(version_2025_lists_authors_and_takes_a_fractional_time),
        cmocka_unit_test(version_2025_notes_signs_that_bapctools_takes_for_tex),
        cmocka_unit_test(version_2025_attaches_what_bapctools_cannot_typeset),
        cmocka_unit_test(domjudge_shows_the_chosen_language_and_has_its_own_time_limit),
        cmocka_unit_test(domjudge_refuses_points_unless_they_are_dropped),
        cmocka_unit_test(version_2025_lists_all_that_a_group_needs),
        cmocka_unit_test(sizes_are_whole_mebibytes_with_room_for_the_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
