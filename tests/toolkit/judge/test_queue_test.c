/* On random trees of groups, skipping tests and ending them in any order changes no score. */
#include "tests/support/unit.h"
#include "toolkit/judge/results/score.h"
#include "toolkit/judge/test_queue.h"

enum { MAX_TESTS = 40 };

static GroupRules random_rules(GRand *random) {
    GroupRules rules = {.score = (ScoreRule)g_rand_int_range(random, 0, SCORE_BY_SCORER)};
    rules.verdict = (VerdictRule)g_rand_int_range(random, 0, FAIL_NEVER + 1);
    rules.accepts_if_any = g_rand_int_range(random, 0, 6) == 0;
    rules.goes_on = g_rand_boolean(random);
    return rules;
}

/* Each step adds a test to the open group, opens a group within it, or closes it. */
static Problem *random_problem(GRand *random) {
    Problem *problem = problem_new("id", "Name", (JudgeLimits){0});
    problem->root.rules = random_rules(random);
    for (int open = ROOT_GROUP; problem->tests->len < MAX_TESTS;) {
        const int step = open == ROOT_GROUP ? 0 : g_rand_int_range(random, 0, 6);
        if (step == 0) {
            TestGroup *group = problem_add_group(problem, "group", 10, NULL);
            group->parent = open;
            group->rules = random_rules(random);
            open = (int)problem->groups->len - 1;
        } else if (step <= 2) {
            open = problem_group(problem, (guint)open)->parent;
        } else {
            TestCase *test = problem_add_test(problem, "test", NULL, NULL);
            test->group = (guint)open;
            test->points = step;
        }
    }
    return problem;
}

/* Keeps up to three tests running, and ends any of them. Gives how many were run. */
static guint run_queue(const Session *session, const TestResult *truth, TestResult *tests,
                       GRand *random) {
    TestQueue *queue = test_queue_new(session, tests, true);
    guint running[3], count = 0, runs = 0;
    for (;;) {
        while (count < G_N_ELEMENTS(running) && test_queue_take(queue, &running[count])) count++;
        if (count == 0) break;
        guint *ended = &running[g_rand_int_range(random, 0, (gint32)count)];
        test_queue_record(queue, *ended, truth[*ended]);
        *ended = running[--count];
        runs++;
    }
    test_queue_finish(queue);
    return runs;
}

TEST(the_result_is_that_of_running_every_test) {
    static const Verdict verdicts[] = {VERDICT_WA, VERDICT_TLE, VERDICT_RE};
    enum { ROUNDS = 2000, TWIN_DISTANCE = 30 };
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    guint first_twins[MAX_TESTS], next_twins[MAX_TESTS], runs = 0;
    for (guint i = 0; i < MAX_TESTS; i++) {
        first_twins[i] = i % TWIN_DISTANCE;
        next_twins[i] = i + TWIN_DISTANCE < MAX_TESTS ? i + TWIN_DISTANCE : 0;
    }
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(Problem) problem = random_problem(random);
        g_autoptr(SubmissionResult) all = submission_result_new(problem, "a"),
                                    some = submission_result_new(problem, "a"),
                                    again = submission_result_new(problem, "a");
        for (guint i = 0; i < MAX_TESTS; i++) {
            const guint draw = (guint)g_rand_int_range(random, 0, 20);
            all->tests[i].verdict = i >= TWIN_DISTANCE ? all->tests[first_twins[i]].verdict
                                    : draw < G_N_ELEMENTS(verdicts) ? verdicts[draw]
                                                                    : VERDICT_AC;
        }
        const Session session = {
            .problem = problem, .first_twins = first_twins, .next_twins = next_twins};
        runs += run_queue(&session, all->tests, some->tests, random);
        run_queue(&session, all->tests, again->tests, random);
        score_submission(problem, NULL, all);
        score_submission(problem, NULL, some);
        assert_int_equal(some->verdict, all->verdict);
        assert_string_equal(score_text(some->score).text, score_text(all->score).text);
        for (guint i = 0; i < MAX_TESTS; i++)
            assert_int_equal(some->tests[i].verdict, again->tests[i].verdict);
    }
    assert_in_range(runs, 1, ROUNDS * TWIN_DISTANCE * 9 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_result_is_that_of_running_every_test)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
