#include "tests/support/batches.h"

#include "checker/batch/score.h"

Batch *example_batch(bool is_scored) {
    Batch *batch = batch_new("example", "Example", (CheckRules){&variant_pushing_boxes, TIES_ANY},
                             (JudgeLimits){1000, 1 << 28, 1 << 23});
    for (guint i = 0; i < 4; i++) {
        const char letter = "abcd"[i];
        const guint earlier = i - 1;
        g_autoptr(GArray) needs = g_array_new(FALSE, FALSE, sizeof(guint));
        if (letter == 'b' || letter == 'c') g_array_append_val(needs, earlier);
        batch_add_group(batch, (char[]){letter, '\0'}, is_scored ? 10 * ((int)i + 1) : 0, needs);
        batch_add_test(batch, (char[]){letter, '1', '\0'}, NULL, NULL);
        batch_add_test(batch, (char[]){letter, '2', '\0'}, NULL, NULL);
    }
    return batch;
}

SubmissionResult *example_result(const Batch *batch, const char *verdicts) {
    static const char letters[] = "-AWTMORCJ";
    SubmissionResult *result = submission_result_new(batch, "example.c");
    for (guint i = 0; i < result->test_count; i++, verdicts++) {
        TestResult *test = &result->tests[i];
        verdicts += strspn(verdicts, " ");
        test->verdict = (Verdict)(strchr(letters, *verdicts) - letters);
        if (verdict_is_failure(test->verdict))
            test->message = g_strconcat("fault in ", batch_test(batch, i)->name, NULL);
    }
    score_submission(batch, result);
    return result;
}
