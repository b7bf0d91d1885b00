#include "checker/batch/results.h"

#include <errno.h>
#include <unistd.h>

#include "checker/batch/complaint.h"
#include "checker/batch/results_json.h"
#include "checker/batch/unnamed_file.h"

void test_result_clear(TestResult *result) {
    g_free(result->message);
    evidence_free(result->evidence);
    *result = (TestResult){0};
}

SubmissionResult *submission_result_new(const Batch *batch, const char *path) {
    SubmissionResult *result = g_new0(SubmissionResult, 1);
    result->path = g_strdup(path);
    result->time_limit_ms = batch->limits.time_ms;
    result->test_count = batch->tests->len;
    result->tests = g_new0(TestResult, batch->tests->len);
    result->groups = g_new0(GroupResult, batch->groups->len);
    return result;
}

void submission_result_free(SubmissionResult *result) {
    if (!result) return;
    for (guint i = 0; i < result->test_count; i++) test_result_clear(&result->tests[i]);
    g_free(result->path);
    g_free(result->contestant);
    g_free(result->problem);
    g_free(result->language);
    g_free(result->message);
    g_free(result->tests);
    g_free(result->groups);
    g_free(result);
}

int submission_result_failed_test(const SubmissionResult *result) {
    int first = -1;
    for (guint i = 0; i < result->test_count; i++) {
        if (result->tests[i].verdict == VERDICT_JE) return (int)i;
        if (first < 0 && verdict_is_failure(result->tests[i].verdict)) first = (int)i;
    }
    return first;
}

char *submission_result_cause(const Batch *batch, const SubmissionResult *result) {
    if (result->verdict == VERDICT_CE) return first_complaint(result->message);
    const char *message = result->message ? result->message : "";
    const int failed = submission_result_failed_test(result);
    if (failed < 0) return g_strdup(message);
    return g_strdup_printf("%s: %s", batch_test(batch, (guint)failed)->name, message);
}

char *submission_result_describe(const Batch *batch, const SubmissionResult *result) {
    GString *text = g_string_new(verdict_name(result->verdict));
    if (batch_is_scored(batch))
        g_string_append_printf(text, " with %d of %d points", result->score,
                               batch_max_score(batch));
    g_autofree char *cause = submission_result_cause(batch, result);
    if (*cause) g_string_append_printf(text, " (%s)", cause);
    else
        g_string_append_printf(text, " (at most %.2f s a test)",
                               (double)submission_result_cpu_ms(result) / 1000);
    return g_string_free(text, FALSE);
}

int64_t submission_result_cpu_ms(const SubmissionResult *result) {
    int64_t most = 0;
    for (guint i = 0; i < result->test_count; i++) most = MAX(most, result->tests[i].cpu_ms);
    return most;
}

int64_t submission_result_memory_kib(const SubmissionResult *result) {
    int64_t most = 0;
    for (guint i = 0; i < result->test_count; i++) most = MAX(most, result->tests[i].memory_kib);
    return most;
}

/* Where one submission's JSON lies in the file. */
typedef struct {
    off_t offset;
    size_t length;
    Verdict verdict;
} Slot;

struct Results {
    Batch *batch;
    Digest fingerprint;
    FILE *file;
    GMutex lock; /* of the file's end, and of the slots */
    GArray *slots;
};

Results *results_new(Batch *batch, const Digest *fingerprint, GError **error) {
    FILE *file = unnamed_file_new(error);
    if (!file) return NULL;
    Results *results = g_new0(Results, 1);
    results->batch = batch_ref(batch);
    results->fingerprint = *fingerprint;
    results->file = file;
    g_mutex_init(&results->lock);
    results->slots = g_array_new(FALSE, TRUE, sizeof(Slot));
    return results;
}

void results_free(Results *results) {
    if (!results) return;
    batch_unref(results->batch);
    fclose(results->file);
    g_mutex_clear(&results->lock);
    g_array_unref(results->slots);
    g_free(results);
}

const Batch *results_batch(const Results *results) { return results->batch; }
const char *results_fingerprint(const Results *results) { return results->fingerprint.hex; }
guint results_count(const Results *results) { return results->slots->len; }

bool results_put(Results *results, guint index, const SubmissionResult *result, GError **error) {
    g_autoptr(json_t) json = submission_result_to_json(results->batch, result);
    g_autofree char *text = json_dumps(json, JSON_COMPACT);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&results->lock);
    const Slot slot = {ftello(results->file), strlen(text), result->verdict};
    if (fputs(text, results->file) == EOF || fflush(results->file) != 0)
        return FAIL(error, STATUS_UNABLE, "%s: cannot keep the results there: %s", g_get_tmp_dir(),
                    g_strerror(errno));
    if (index >= results->slots->len) g_array_set_size(results->slots, index + 1);
    g_array_index(results->slots, Slot, index) = slot;
    return true;
}

SubmissionResult *results_get(const Results *results, guint index) {
    const Slot slot = g_array_index(results->slots, Slot, index);
    g_autofree char *text = g_malloc(slot.length);
    const ssize_t length = pread(fileno(results->file), text, slot.length, slot.offset);
    g_autoptr(json_t) json = json_loadb(text, (size_t)MAX(length, 0), 0, NULL);
    g_autoptr(GError) error = NULL;
    SubmissionResult *result = submission_result_from_json(results->batch, json, &error);
    if (!result) g_error("result %u did not come back as it was stored: %s", index, error->message);
    return result;
}

guint results_tally(const Results *results, Verdict verdict) {
    guint count = 0;
    for (guint i = 0; i < results->slots->len; i++)
        count += g_array_index(results->slots, Slot, i).verdict == verdict;
    return count;
}
