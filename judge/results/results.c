#include "judge/results/results.h"

#include <errno.h>
#include <unistd.h>

#include "base/unnamed_file.h"
#include "judge/problem/problem_json.h"
#include "judge/results/result_json.h"

/* Where one submission's JSON lies in the file. */
typedef struct {
    off_t offset;
    size_t length;
    Verdict verdict;
} Slot;

struct Results {
    Problem *problem;
    Digest fingerprint;
    FILE *file;
    GMutex lock; /* of the file's end, and of the slots */
    GArray *slots;
};

Results *results_new(const Problem *problem, const Digest *fingerprint, GError **error) {
    FILE *file = unnamed_file_new(error);
    if (!file) return NULL;
    Results *results = g_new0(Results, 1);
    results->problem = problem_ref(problem);
    results->fingerprint = *fingerprint;
    results->file = file;
    g_mutex_init(&results->lock);
    results->slots = g_array_new(FALSE, TRUE, sizeof(Slot));
    return results;
}

void results_free(Results *results) {
    if (!results) return;
    problem_unref(results->problem);
    fclose(results->file);
    g_mutex_clear(&results->lock);
    g_array_unref(results->slots);
    g_free(results);
}

const Problem *results_problem(const Results *results) { return results->problem; }
const char *results_fingerprint(const Results *results) { return results->fingerprint.hex; }
guint results_count(const Results *results) { return results->slots->len; }

bool results_put(Results *results, guint index, const SubmissionResult *result, GError **error) {
    g_autoptr(json_t) json = submission_result_to_json(results->problem, result);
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
    SubmissionResult *result = submission_result_from_json(results->problem, json, &error);
    if (!result) g_error("result %u did not come back as it was stored: %s", index, error->message);
    return result;
}

guint results_tally(const Results *results, Verdict verdict) {
    guint count = 0;
    for (guint i = 0; i < results->slots->len; i++)
        count += g_array_index(results->slots, Slot, i).verdict == verdict;
    return count;
}

json_t *results_header_to_json(const Results *results) {
    json_t *json =
        json_pack("{si ss}", "format", RESULTS_FORMAT, "fingerprint", results_fingerprint(results));
    json_object_update_new(json, problem_to_json(results_problem(results)));
    return json;
}

static bool read_header(const json_t *json, Digest *fingerprint, GError **error) {
    const json_int_t format = json_integer_value(json_object_get(json, "format"));
    if (format > RESULTS_FORMAT)
        return FAIL(error, STATUS_UNABLE,
                    "it has format %lld, but this pushkit reads format %d; use a newer pushkit",
                    format, RESULTS_FORMAT);
    const char *hex = json_string_value(json_object_get(json, "fingerprint"));
    if (!hex)
        return FAIL(error, STATUS_UNABLE,
                    "it is not a result file; give one that 'pushkit judge --json' wrote");
    if (format < 1) return FAIL(error, STATUS_UNABLE, "\"format\" must be a whole number from 1");
    const size_t digits = sizeof fingerprint->hex - 1;
    if (strspn(hex, "0123456789abcdef") != digits || hex[digits] != '\0')
        return FAIL(error, STATUS_UNABLE, "\"fingerprint\" must be %zu hexadecimal digits", digits);
    g_strlcpy(fingerprint->hex, hex, sizeof fingerprint->hex);
    return true;
}

Results *results_from_json(const json_t *json, GError **error) {
    Digest fingerprint = {0};
    const json_t *submissions = NULL;
    if (!read_header(json, &fingerprint, error) ||
        !json_read_list(json, "submissions", &submissions, error))
        return NULL;
    g_autoptr(Problem) problem = problem_from_json(json, error);
    g_autoptr(Results) results = problem ? results_new(problem, &fingerprint, error) : NULL;
    for (guint i = 0; results && i < json_array_size(submissions); i++) {
        g_autoptr(SubmissionResult) result =
            submission_result_from_json(problem, json_array_get(submissions, i), error);
        if (!result) g_prefix_error(error, "submissions[%u]: ", i);
        if (!result || !results_put(results, i, result, error)) return NULL;
    }
    return g_steal_pointer(&results);
}
