#include "tests/support/problems.h"

#include "maze/checker.h"
#include "toolkit/judge/results/score.h"

Problem *example_problem(bool is_scored) {
    Problem *problem =
        maze_problem_new("example", "Example", (CheckRules){&variant_pushing_boxes, TIES_ANY},
                         (JudgeLimits){1000, 1 << 28, 1 << 23});
    for (guint i = 0; i < 4; i++) {
        const char letter = "abcd"[i];
        const guint earlier = i - 1;
        g_autoptr(GArray) needs = g_array_new(FALSE, FALSE, sizeof(guint));
        if (letter == 'b' || letter == 'c') g_array_append_val(needs, earlier);
        problem_add_group(problem, (char[]){letter, '\0'}, is_scored ? 10 * ((int)i + 1) : 0,
                          needs);
        problem_add_test(problem, (char[]){letter, '1', '\0'}, NULL, NULL);
        problem_add_test(problem, (char[]){letter, '2', '\0'}, NULL, NULL);
    }
    return problem;
}

SubmissionResult *example_result(const Problem *problem, const char *verdicts) {
    static const char letters[] = "-AWTMORCJ";
    SubmissionResult *result = submission_result_new(problem, "example.c");
    for (guint i = 0; i < result->test_count; i++, verdicts++) {
        TestResult *test = &result->tests[i];
        verdicts += strspn(verdicts, " ");
        test->verdict = (Verdict)(strchr(letters, *verdicts) - letters);
        if (verdict_is_failure(test->verdict))
            test->message = g_strconcat("fault in ", problem_test(problem, i)->name, NULL);
    }
    score_submission(problem, NULL, result);
    return result;
}
