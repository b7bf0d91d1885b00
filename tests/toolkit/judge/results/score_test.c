/* Each rule by which a group turns its members' results into its own. */
#include "tests/support/problems.h"
#include "tests/support/unit.h"
#include "toolkit/judge/results/score.h"
#include "toolkit/problem/problem_json.h"

/* "sample" with one test, then "secret" with a test, a group "inner" of two, and another test. */
static Problem *nested_problem(GroupRules secret_rules) {
    static const guint groups[] = {0, 1, 2, 2, 1};
    Problem *problem = problem_new("id", "Name", (JudgeLimits){1, 1, 1});
    problem_add_group(problem, "sample", 0, NULL)->rules =
        (GroupRules){SCORE_SUM, .is_left_out = true};
    problem_add_group(problem, "secret", 60, NULL)->rules = secret_rules;
    problem_add_group(problem, "inner", 30, NULL)->parent = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        TestCase *test = problem_add_test(problem, (char[]){"abcde"[i], '\0'}, NULL, NULL);
        test->group = groups[i];
        test->points = i == 4 ? 20 : 10;
    }
    return problem;
}

TEST(each_rule_gives_its_verdict_and_score) {
    static const struct {
        GroupRules rules;
        const char *verdicts, *expected;
    } cases[] = {
        {{SCORE_SUM, .goes_on = true}, "W A AA A", "AC 60"},
        {{SCORE_SUM, .goes_on = true}, "A W AR A", "WA 20"},
        {{SCORE_SUM, .goes_on = false}, "A A AW A", "WA 10"},
        {{SCORE_SUM, FAIL_AS_WORST, .goes_on = true}, "A W AR T", "RE 0"},
        {{SCORE_SUM, FAIL_NEVER, .goes_on = true}, "A W AR T", "AC 0"},
        {{SCORE_SUM, .accepts_if_any = true, .goes_on = true}, "A W AA T", "AC 30"},
        {{SCORE_SUM, .accepts_if_any = true, .goes_on = true}, "A W AJ A", "JE 20"},
        {{SCORE_AVERAGE, .goes_on = true}, "A W AA A", "WA 16.66666667"},
        {{SCORE_MIN, .goes_on = true}, "A A AA A", "AC 10"},
        {{SCORE_MAX, .goes_on = true}, "A A WA A", "WA 20"},
        {{SCORE_ALL_OR_NOTHING, .goes_on = true}, "A A AA M", "MLE 0"},
        {{SCORE_BY_SCORER, .goes_on = true}, "A A AA A", "JE 0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Problem) problem = nested_problem(cases[i].rules);
        g_autoptr(SubmissionResult) result = example_result(problem, cases[i].verdicts);
        g_autofree char *got =
            g_strconcat(verdict_name(result->verdict), " ", score_text(result->score).text, NULL);
        assert_string_equal(got, cases[i].expected);
    }
}

TEST(a_checker_may_award_points_or_a_share) {
    g_autoptr(Problem) problem = nested_problem((GroupRules){.score = SCORE_SUM});
    g_autoptr(SubmissionResult) result = example_result(problem, "A A AA A");
    result->tests[1].award = (Award){AWARD_POINTS, 2.5};
    result->tests[4].award = (Award){AWARD_FRACTION, 0.5};
    score_submission(problem, NULL, result);
    assert_string_equal(score_text(result->score).text, "42.5");
    problem_group(problem, 1)->rules.score = SCORE_PRODUCT;
    score_submission(problem, NULL, result);
    assert_string_equal(score_text(result->score).text, "7.5");
}

/* Two groups of two tests, each worth 12.5 by the least of them. The first test earns `share`. */
static void assert_scored(ScoreStyle scoring, const char *verdicts, double share,
                          const char *expected) {
    g_autoptr(Problem) problem = problem_new("id", "Name", (JudgeLimits){1, 1, 1});
    problem->scoring = scoring;
    problem->root.rules.verdict = FAIL_AS_WORST;
    for (const char *letter = "abcd"; *letter; letter++) {
        const char name = *letter;
        if (name % 2)
            problem_add_group(problem, (char[]){name, '\0'}, 12.5, NULL)->rules.score = SCORE_MIN;
        problem_add_test(problem, (char[]){name, '\0'}, NULL, NULL)->points = 12.5;
    }
    g_autoptr(SubmissionResult) result = example_result(problem, verdicts);
    if (share < 1) result->tests[0].award = (Award){AWARD_FRACTION, share};
    score_submission(problem, NULL, result);
    g_autofree char *got =
        g_strdup_printf("%s %g/%g, %g", verdict_name(result->verdict), result->score,
                        problem_max_score(problem), result->groups[0].score);
    assert_string_equal(got, expected);
}

TEST(a_wrong_output_may_earn_a_share_and_then_ends_no_group) {
    assert_scored((ScoreStyle){0}, "WA AA", 0.5, "WA 18.75/25, 6.25");
    assert_scored((ScoreStyle){0}, "WR AA", 0.5, "WA 12.5/25, 0");
    assert_scored((ScoreStyle){.floors_shares = true}, "WA AA", 0.5, "WA 18.5/25, 6");
}

TEST(each_judge_rounds_and_ranks_failures_in_its_own_way) {
    static const Verdict time_first[] = {VERDICT_TLE, VERDICT_MLE, VERDICT_SKIPPED};
    assert_scored((ScoreStyle){ROUND_TOTAL, .digits = 1}, "AA AA", 0.5, "AC 18.8/25, 6.25");
    assert_scored((ScoreStyle){.rounding = ROUND_EACH}, "AA AA", 1, "AC 25/25, 12");
    assert_scored((ScoreStyle){.rounding = ROUND_GROUPS_FIRST}, "AA AA", 1, "AC 24/24, 12");
    assert_scored((ScoreStyle){0}, "AT AM", 1, "MLE 0/25, 0");
    assert_scored((ScoreStyle){.worst_first = time_first}, "AT AM", 1, "TLE 0/25, 0");
}

TEST(a_result_file_keeps_the_tree_and_the_order_of_the_tests) {
    g_autoptr(Problem) problem = nested_problem((GroupRules){.score = SCORE_SUM});
    problem_test(problem, 2)->is_sample = true;
    g_autoptr(json_t) json = problem_to_json(problem);
    g_autoptr(Problem) read = problem_from_json(json, NULL);
    assert_int_equal(problem_group(read, 2)->parent, 1);
    assert_string_equal(score_text(problem_max_score(read)).text, "60");
    for (guint i = 0; i < problem->tests->len; i++) {
        assert_string_equal(problem_test(read, i)->name, problem_test(problem, i)->name);
        assert_int_equal(problem_test(read, i)->is_sample, i == 2);
    }
    json_array_set_new(json_object_get(json, "order"), 0, json_integer(2));
    assert_null(problem_from_json(json, NULL));
}

TEST(a_total_time_limit_fails_the_test_that_passes_it_and_all_after) {
    static const char *const cases[][2] = {{"A W AA A", "AC WA AC TLE TLE "},
                                           {"A A AR A", "AC AC AC RE TLE "},
                                           {"T A R- J", "TLE TLE TLE skipped JE "}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Problem) problem = nested_problem((GroupRules){SCORE_SUM, .goes_on = true});
        g_autoptr(SubmissionResult) result = example_result(problem, cases[i][0]);
        g_autoptr(GString) got = g_string_new(NULL);
        result->time_limit_ms = 900;
        for (guint k = 0; k < result->test_count; k++) result->tests[k].cpu_ms = 300;
        apply_total_time_limit(result);
        for (guint k = 0; k < result->test_count; k++)
            g_string_append_printf(got, "%s ", verdict_name(result->tests[k].verdict));
        assert_string_equal(got->str, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_gives_its_verdict_and_score),
        cmocka_unit_test(a_checker_may_award_points_or_a_share),
        cmocka_unit_test(a_wrong_output_may_earn_a_share_and_then_ends_no_group),
        cmocka_unit_test(each_judge_rounds_and_ranks_failures_in_its_own_way),
        cmocka_unit_test(a_total_time_limit_fails_the_test_that_passes_it_and_all_after),
        cmocka_unit_test(a_result_file_keeps_the_tree_and_the_order_of_the_tests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
