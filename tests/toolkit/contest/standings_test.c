/* The four rules, on results that are spelled in a few characters. */
#include "tests/support/problems.h"
#include "tests/support/unit.h"
#include "toolkit/contest/people.h"
#include "toolkit/contest/standings.h"

#define RIGHT "AA AA AA AA"
#define WRONG "W- -- -- W-"

static Contest *contest_on(ContestRules rules, Problem *problem) {
    Contest *contest = contest_new(".");
    contest->rules = rules;
    contest->clock.duration_ms = 5L * HOUR_MS;
    for (int i = 0; i < 2; i++) {
        ContestProblem *each = contest_add_problem(contest);
        each->problem = i ? problem_ref(problem) : problem;
        each->results = results_new(problem, &(Digest){""}, NULL);
    }
    return contest;
}

/* `verdicts` is as for example_result, or "CE". */
static void submit(Contest *contest, const char *who, guint index, const char *time,
                   const char *verdicts) {
    const ContestProblem *problem = contest_problem(contest, index);
    const bool compiles = !g_str_equal(verdicts, "CE");
    g_autoptr(SubmissionResult) result = compiles ? example_result(problem->problem, verdicts)
                                                  : submission_result_new(problem->problem, "a");
    if (!compiles) result->verdict = VERDICT_CE;
    Entry entry = {.contestant = contest_identify(contest, who),
                   .problem = index,
                   .result = results_count(problem->results)};
    assert_true(elapsed_parse(time, &entry.moment.time_ms));
    assert_true(results_put(problem->results, entry.result, result, NULL));
    g_array_append_val(contest->entries, entry);
}

/* Each row is "rank name solved/penalty/score". */
static void assert_standings(const Contest *contest, const char *expected) {
    g_autoptr(Standings) standings = standings_new(contest);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < standings->rows->len; i++) {
        const StandingsRow *row = standings_row(standings, i);
        g_string_append_printf(text, "%s%u %s %u/%d/%g", i ? ", " : "", row->rank,
                               contest_contestant(contest, row->contestant)->id, row->solved,
                               (int)row->penalty, row->score);
    }
    assert_string_equal(text->str, expected);
}

TEST(icpc_charges_only_rejections_that_compiled_before_a_solve) {
    g_autoptr(Contest) contest = contest_on(RULES_ICPC, example_problem(false));
    submit(contest, "ann", 0, "0:30:59.999", RIGHT);
    submit(contest, "ann", 0, "0:01:00", WRONG);
    submit(contest, "ann", 0, "0:02:00", "CE");
    submit(contest, "ann", 0, "0:03:00", "J- -- -- --");
    submit(contest, "ann", 0, "0:31:00", WRONG);
    submit(contest, "ann", 0, "0:32:00", RIGHT);
    submit(contest, "ann", 1, "0:04:00", WRONG);
    submit(contest, "ann", 1, "-0:00:01", RIGHT);
    submit(contest, "ann", 1, "5:00:00", RIGHT);
    submit(contest, "bo", 1, "4:59:59.999", RIGHT);
    assert_standings(contest, "1 ann 1/50/100, 2 bo 1/299/100");
}

TEST(icpc_counts_part_of_the_points_as_a_rejection) {
    Problem *problem = problem_new("id", "Name", (JudgeLimits){1, 1, 1});
    problem_add_group(problem, "all", PASS_SCORE, NULL);
    problem_add_test(problem, "1", NULL, NULL);
    g_autoptr(Contest) contest = contest_on(RULES_ICPC, problem);
    submit(contest, "ann", 0, "0:01:00", "A");
    g_autoptr(SubmissionResult) result = contest_result(contest, contest_entry(contest, 0));
    result->score = result->groups[0].score = 30;
    assert_true(results_put(contest_problem(contest, 0)->results, 0, result, NULL));
    assert_standings(contest, "1 ann 0/0/30");
    submit(contest, "ann", 0, "0:05:00", "A");
    assert_standings(contest, "1 ann 1/25/100");
}

TEST(icpc_breaks_ties_by_the_last_solve_and_then_shares_the_rank) {
    g_autoptr(Contest) contest = contest_on(RULES_ICPC, example_problem(false));
    contest_enrol(contest, "absent", NULL);
    static const char *const solves[][3] = {{"dee", "0:10:00", "0:50:00"},
                                            {"Cy", "0:40:59", "0:20:00"},
                                            {"bo", "0:20:00", "0:40:00"},
                                            {"eve", "0:30:00", "0:30:00"}};
    for (size_t i = 0; i < G_N_ELEMENTS(solves); i++)
        for (guint k = 0; k < 2; k++) submit(contest, solves[i][0], k, solves[i][k + 1], RIGHT);
    submit(contest, "ann", 0, "0:00:00", RIGHT);
    assert_standings(contest, "1 eve 2/60/200, 2 bo 2/60/200, 2 Cy 2/60/200, 4 dee 2/60/200, "
                              "5 ann 1/0/100, 6 absent 0/0/0");
}

TEST(the_scored_rules_take_the_subtasks_the_best_or_the_last) {
    static const char *const expected[] = {[RULES_IOI] = "1 ann 1/0/100, 1 bo 1/0/100, 3 cy 0/0/40",
                                           [RULES_BEST] = "1 bo 1/0/100, 2 ann 0/0/60, 3 cy 0/0/40",
                                           [RULES_LAST] = "1 ann 0/0/40, 1 cy 0/0/40, 3 bo 0/0/0"};
    for (ContestRules rules = RULES_IOI; rules <= RULES_LAST; rules++) {
        g_autoptr(Contest) contest = contest_on(rules, example_problem(true));
        submit(contest, "ann", 0, "0:02:00", "W- -- -- AA");
        submit(contest, "ann", 0, "0:01:00", "AA AA AA W-");
        submit(contest, "bo", 0, "0:01:00", RIGHT);
        submit(contest, "bo", 0, "0:02:00", "CE");
        submit(contest, "cy", 1, "0:01:00", "W- -- -- AA");
        submit(contest, "cy", 1, "0:02:00", "AA J- -- --");
        submit(contest, "cy", 1, "6:00:00", RIGHT);
        assert_standings(contest, expected[rules]);
    }
}

TEST(ioi_finds_the_subtasks_below_a_group_that_adds_them_up) {
    static const struct {
        ScoreRule rule;
        const char *expected;
    } cases[] = {{SCORE_SUM, "1 ann 0/0/0.3"}, {SCORE_MAX, "1 ann 0/0/0.2"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Problem *problem = problem_new("id", "Name", (JudgeLimits){1, 1, 1});
        problem_add_group(problem, "secret", 1, NULL)->rules =
            (GroupRules){cases[i].rule, .goes_on = true};
        for (int k = 1; k <= 3; k++) {
            const char name[] = {(char)('0' + k), '\0'};
            problem_add_group(problem, name, 0.1 * k, NULL)->parent = 0;
            problem_add_test(problem, name, NULL, NULL);
        }
        g_autoptr(Contest) contest = contest_on(RULES_IOI, problem);
        submit(contest, "ann", 0, "0:01:00", "A W W");
        submit(contest, "ann", 0, "0:02:00", "W A W");
        assert_standings(contest, cases[i].expected);
        if (cases[i].rule != SCORE_SUM) continue;
        submit(contest, "bo", 0, "0:01:00", "W W A");
        assert_standings(contest, "1 ann 0/0/0.3, 1 bo 0/0/0.3");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(icpc_charges_only_rejections_that_compiled_before_a_solve),
        cmocka_unit_test(icpc_counts_part_of_the_points_as_a_rejection),
        cmocka_unit_test(icpc_breaks_ties_by_the_last_solve_and_then_shares_the_rank),
        cmocka_unit_test(the_scored_rules_take_the_subtasks_the_best_or_the_last),
        cmocka_unit_test(ioi_finds_the_subtasks_below_a_group_that_adds_them_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
