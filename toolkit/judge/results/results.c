#include "toolkit/judge/results/results.h"

#include <errno.h>
#include <unistd.h>

#include "toolkit/base/descriptor.h"
#include "toolkit/base/json_value.h"
#include "toolkit/judge/results/result_json.h"
#include "toolkit/problem/problem_json.h"

/* Where one submission's record lies in the file. */
typedef struct {
    off_t offset;
    size_t length;
    Verdict verdict;
} Slot;

struct Results {
    Problem *problem;
    Digest fingerprint;
    FILE *file;
    off_t end;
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

/* A record is a result's structs as they lie in memory, each followed by what it points to. Only
 * this process reads it back, and parsing JSON instead would be a third of a cached run. */

/* As in a result file, an empty text is none, and bytes that are not UTF-8 are spelled out. */
static void put_text(GString *record, const char *text) {
    g_autoptr(json_t) valid = text && *text ? json_of_text(text) : NULL;
    if (valid) g_string_append(record, json_string_value(valid));
    g_string_append_c(record, '\0');
}

static void put_tests(GString *record, const SubmissionResult *result) {
    for (guint i = 0; i < result->test_count; i++) {
        const TestResult *test = &result->tests[i];
        g_string_append_c(record, (char)(test->verdict != VERDICT_SKIPPED));
        if (test->verdict == VERDICT_SKIPPED) continue;
        g_string_append_len(record, (const char *)test, sizeof *test);
        put_text(record, test->message);
        g_autofree char *evidence = json_dumps(test->evidence, JSON_COMPACT | JSON_ENCODE_ANY);
        put_text(record, evidence);
    }
}

bool results_put(Results *results, guint index, const SubmissionResult *result, GError **error) {
    g_assert(result->test_count == results->problem->tests->len);
    g_autoptr(GString) record = g_string_new_len((const char *)result, sizeof *result);
    const char *const texts[] = {result->path, result->contestant, result->problem,
                                 result->language, result->message};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) put_text(record, texts[i]);
    for (guint i = 0; i < results->problem->groups->len; i++)
        g_string_append_len(record, (const char *)&result->groups[i], sizeof(GroupResult));
    put_tests(record, result);

    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&results->lock);
    const Slot slot = {results->end, record->len, result->verdict};
    if (!descriptor_write_at(fileno(results->file), record->str, record->len, slot.offset))
        return FAIL(error, STATUS_UNABLE, "%s: cannot keep the results there: %s", g_get_tmp_dir(),
                    g_strerror(errno));
    results->end += (off_t)record->len;
    if (index >= results->slots->len) g_array_set_size(results->slots, index + 1);
    g_array_index(results->slots, Slot, index) = slot;
    return true;
}

static void take_struct(const char **at, void *into, size_t size) {
    memcpy(into, *at, size);
    *at += size;
}

static char *take_text(const char **at) {
    const char *text = *at;
    *at += strlen(text) + 1;
    return *text ? g_strdup(text) : NULL;
}

static TestResult take_test(const char **at) {
    TestResult test = {0};
    if (!*(*at)++) return test;
    take_struct(at, &test, sizeof test);
    test.message = take_text(at);
    g_autofree char *evidence = take_text(at);
    test.evidence = evidence ? json_loads(evidence, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL) : NULL;
    return test;
}

SubmissionResult *results_get(const Results *results, guint index) {
    const Slot slot = g_array_index(results->slots, Slot, index);
    g_autofree char *record = g_malloc(slot.length);
    if (slot.length == 0 ||
        pread(fileno(results->file), record, slot.length, slot.offset) != (ssize_t)slot.length)
        g_error("result %u did not come back as it was stored", index);
    const char *at = record;
    SubmissionResult *result = g_new(SubmissionResult, 1);
    take_struct(&at, result, sizeof *result);
    char **const texts[] = {&result->path, &result->contestant, &result->problem, &result->language,
                            &result->message};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) *texts[i] = take_text(&at);
    if (!result->path) result->path = g_strdup("");
    result->groups = g_new(GroupResult, results->problem->groups->len);
    for (guint i = 0; i < results->problem->groups->len; i++)
        take_struct(&at, &result->groups[i], sizeof(GroupResult));
    result->tests = g_new(TestResult, result->test_count);
    for (guint i = 0; i < result->test_count; i++) result->tests[i] = take_test(&at);
    g_assert(at == record + slot.length);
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
    const char *hex = json_text_at(json, "fingerprint");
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
