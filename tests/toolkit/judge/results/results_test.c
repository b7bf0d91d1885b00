#include "tests/support/problems.h"
#include "tests/support/unit.h"
#include "toolkit/base/parallel.h"
#include "toolkit/judge/results/results.h"
#include "toolkit/judge/results/score.h"
#include "toolkit/run/language/complaint.h"

static void assert_described(const Problem *problem, const char *verdicts,
                             const char *description) {
    g_autoptr(SubmissionResult) result = example_result(problem, verdicts);
    g_autofree char *text = submission_result_describe(problem, result);
    assert_string_equal(text, description);
}

TEST(a_group_earns_its_points_only_with_all_that_it_needs) {
    g_autoptr(Problem) problem = example_problem(true);
    assert_described(problem, "AA AA AA AA", "AC with 100 of 100 points (at most 0.00 s a test)");
    assert_described(problem, "AA AA AT AA", "TLE with 70 of 100 points (c2: fault in c2)");
    assert_described(problem, "AA W- -- AA", "WA with 50 of 100 points (b1: fault in b1)");
    assert_described(problem, "AR AA AA AA", "RE with 40 of 100 points (a2: fault in a2)");
    assert_described(problem, "AR -- -- AA", "RE with 40 of 100 points (a2: fault in a2)");
    assert_described(problem, "AW AA AA AJ", "JE with 0 of 100 points (d2: fault in d2)");
}

TEST(needs_reach_through_a_group_that_was_skipped) {
    g_autoptr(Problem) problem = example_problem(true);
    g_autoptr(SubmissionResult) result = example_result(problem, "WT -- -- --");
    assert_true(score_needs_are_met(problem, result, 0));
    assert_false(score_needs_are_met(problem, result, 2));
    assert_true(score_needs_are_met(problem, result, 3));
    assert_int_equal(result->groups[0].verdict, VERDICT_WA);
    assert_int_equal(result->groups[1].verdict, VERDICT_SKIPPED);
}

TEST(without_points_it_is_all_or_nothing) {
    g_autoptr(Problem) problem = example_problem(false);
    g_autoptr(SubmissionResult) right = example_result(problem, "AA AA AA AA");
    g_autoptr(SubmissionResult) wrong = example_result(problem, "AA AA AA AM");
    assert_int_equal(right->score, PASS_SCORE);
    assert_null(right->message);
    assert_int_equal(wrong->score, 0);
}

TEST(a_compile_error_stands_and_is_told_by_its_first_error) {
    g_autoptr(Problem) problem = example_problem(false);
    g_autoptr(SubmissionResult) result = submission_result_new(problem, "a.c");
    result->verdict = VERDICT_CE;
    result->message = g_strdup("a.c: In function 'main':\na.c:1:2: error: no\nmore");
    score_submission(problem, NULL, result);
    g_autofree char *text = submission_result_describe(problem, result);
    assert_string_equal(text, "CE (a.c:1:2: error: no)");
    assert_int_equal(result->score, 0);
}

TEST(a_failed_link_is_told_by_what_is_missing) {
    g_autofree char *line = first_complaint("a.c:1:1: warning: odd\n"
                                            "a.c:(.text+0x1b): undefined reference to `main'\n"
                                            "collect2: error: ld returned 1 exit status");
    assert_string_equal(line, "a.c:(.text+0x1b): undefined reference to `main'");
}

TEST(a_group_with_no_picked_test_earns_nothing_and_blocks_nothing) {
    g_autoptr(Problem) problem = example_problem(true);
    g_autoptr(Pattern) none = pattern_new("z", NULL, NULL), some = pattern_new("c", NULL, NULL);
    g_autoptr(GError) error = NULL;
    assert_false(problem_pick_tests(problem, none, &error));
    assert_contains(error->message, "no test matches 'z'");
    assert_true(problem_pick_tests(problem, some, NULL));
    assert_described(problem, "AA", "AC with 30 of 100 points (at most 0.00 s a test)");
}

static bool put_numbered(gpointer results, guint index, GError **error) {
    g_autoptr(SubmissionResult) result =
        example_result(results_problem(results), index % 4 ? "AA AA AA AA" : "AA AW -- AA");
    result->tests[0].cpu_ms = index;
    return results_put(results, 199 - index, result, error);
}

TEST(results_come_back_from_any_thread_in_their_places) {
    g_autoptr(Problem) problem = example_problem(true);
    g_autoptr(Results) results = results_new(problem, &(Digest){"0"}, NULL);
    assert_true(parallel_run(4, 200, put_numbered, results, NULL));
    assert_int_equal(results_count(results), 200);
    assert_int_equal(results_tally(results, VERDICT_WA), 50);
    for (guint i = 0; i < 200; i++) {
        g_autoptr(SubmissionResult) result = results_get(results, 199 - i);
        assert_int_equal(submission_result_cpu_ms(result), i);
        assert_int_equal(result->score, i % 4 ? 100 : 50);
        assert_int_equal(result->tests[4].verdict, i % 4 ? VERDICT_AC : VERDICT_SKIPPED);
    }
}

TEST(names_that_are_not_utf8_stay_apart) {
    g_autoptr(Problem) problem = example_problem(false);
    problem_add_test(problem, "caf\xE9", NULL, NULL);
    problem_add_test(problem, "caf\xE8", NULL, NULL);
    g_autoptr(Results) results = results_new(problem, &(Digest){"0"}, NULL);
    g_autoptr(SubmissionResult) result = example_result(problem, "AA AA AA AA -W");
    assert_true(results_put(results, 0, result, NULL));
    g_autoptr(SubmissionResult) copy = results_get(results, 0);
    assert_int_equal(submission_result_failed_test(copy), 9);
    assert_string_equal(copy->message, "fault in caf\\xE8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_earns_its_points_only_with_all_that_it_needs),
        cmocka_unit_test(needs_reach_through_a_group_that_was_skipped),
        cmocka_unit_test(without_points_it_is_all_or_nothing),
        cmocka_unit_test(a_compile_error_stands_and_is_told_by_its_first_error),
        cmocka_unit_test(a_failed_link_is_told_by_what_is_missing),
        cmocka_unit_test(a_group_with_no_picked_test_earns_nothing_and_blocks_nothing),
        cmocka_unit_test(results_come_back_from_any_thread_in_their_places),
        cmocka_unit_test(names_that_are_not_utf8_stay_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
