#include "toolkit/judge/results/changes.h"

#include "toolkit/base/json_value.h"
#include "toolkit/base/text_file.h"
#include "toolkit/judge/results/result_json.h"
#include "toolkit/judge/results/result_stream.h"

typedef struct {
    const char *name;
    Verdict verdict;
    Award award;
} OldTest;

/* Its strings are in the baseline's chunk. */
typedef struct {
    const char *path, *contestant, *problem;
    Verdict verdict;
    double score;
    GArray *tests; /* of OldTest: those that were run */
    bool is_matched;
} OldSubmission;

struct Baseline {
    SubmissionVisitor visitor;
    BaselineKind kind;
    json_t *rest;
    GStringChunk *texts;
    GArray *submissions; /* of OldSubmission */
    GHashTable *by_key;  /* to a GQueue of the indices that are not yet matched */
    json_t *changed, *added;
};

static void old_submission_clear(gpointer old) { g_array_unref(((OldSubmission *)old)->tests); }

void baseline_free(Baseline *baseline) {
    if (!baseline) return;
    json_decref(baseline->rest);
    g_string_chunk_free(baseline->texts);
    g_array_unref(baseline->submissions);
    g_hash_table_unref(baseline->by_key);
    json_decref(baseline->changed);
    json_decref(baseline->added);
    g_free(baseline);
}

/* A name as a result file spells it. Equal names give the same pointer. */
static const char *spelled(const Baseline *baseline, const char *name) {
    if (!name) return NULL;
    g_autoptr(json_t) json = json_of_text(name);
    return g_string_chunk_insert_const(baseline->texts, json_string_value(json));
}

static char *key_of(const Baseline *baseline, const OldSubmission *submission) {
    if (baseline->kind == BASELINE_OF_PROBLEM) return g_strdup(submission->path);
    return g_strdup_printf("%p %p %p", (const void *)submission->path,
                           (const void *)submission->contestant, (const void *)submission->problem);
}

static bool read_old_tests(const Baseline *baseline, const json_t *json, GArray *tests,
                           GError **error) {
    const json_t *list = json_object_get(json, "tests");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = NULL;
        TestResult result = {0};
        if (!json_read_text(json_array_get(list, i), "name", &name, error) ||
            !test_result_from_json(json_array_get(list, i), &result, error))
            return false;
        const OldTest test = {spelled(baseline, name), result.verdict, result.award};
        test_result_clear(&result);
        g_array_append_val(tests, test);
    }
    return true;
}

static bool read_old_submission(SubmissionVisitor *visitor, const json_t *json, GError **error) {
    Baseline *baseline = (Baseline *)visitor;
    OldSubmission old = {0};
    const char *verdict = NULL;
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(OldTest));
    if (!json_read_text(json, "path", &old.path, error) ||
        !json_read_text(json, "verdict", &verdict, error) ||
        !json_read_number(json, "score", &old.score, error) ||
        !read_old_tests(baseline, json, tests, error))
        return false;
    if ((old.verdict = verdict_named(verdict)) == VERDICT_COUNT)
        return FAIL(error, STATUS_UNABLE, "unknown verdict '%.40s'", verdict);
    old.path = spelled(baseline, old.path);
    old.contestant = spelled(baseline, json_text_at(json, "contestant"));
    old.problem = spelled(baseline, json_text_at(json, "problem"));
    old.tests = g_steal_pointer(&tests);
    g_autofree char *key = key_of(baseline, &old);
    GQueue *same = g_hash_table_lookup(baseline->by_key, key);
    if (!same) g_hash_table_insert(baseline->by_key, g_steal_pointer(&key), same = g_queue_new());
    g_queue_push_tail(same, GUINT_TO_POINTER(baseline->submissions->len));
    g_array_append_val(baseline->submissions, old);
    return true;
}

Baseline *baseline_load(const char *path, BaselineKind kind, GError **error) {
    g_autoptr(Baseline) baseline = g_new(Baseline, 1);
    *baseline = (Baseline){.visitor = {read_old_submission},
                           .kind = kind,
                           .texts = g_string_chunk_new(BUFSIZ),
                           .submissions = g_array_new(FALSE, FALSE, sizeof(OldSubmission)),
                           .by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                           (GDestroyNotify)g_queue_free),
                           .changed = json_array(),
                           .added = json_array()};
    g_array_set_clear_func(baseline->submissions, old_submission_clear);
    if (!(baseline->rest = result_stream_load(path, &baseline->visitor, error))) return NULL;
    const bool wants_contest = kind == BASELINE_OF_CONTEST;
    if (baseline_key(baseline, wants_contest ? "standings" : "problem"))
        return g_steal_pointer(&baseline);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: --since takes a file that %s wrote",
                text_file_name(path),
                wants_contest ? "'pushkit contest --json', without --part,"
                              : "'pushkit judge --json' or 'pushkit report --json'");
    return NULL;
}

const json_t *baseline_key(const Baseline *baseline, const char *key) {
    return json_object_get(baseline->rest, key);
}

/* The test that moved a submission: one that it failed and that is gone, or else the first whose
 * result differs. A test that only one of the two runs reached says nothing, unless it fails now.
 * NULL if the tests agree, as when points were changed. */
static const char *find_moving_test(const Baseline *baseline, const Problem *problem,
                                    const OldSubmission *old, const SubmissionResult *result) {
    g_autoptr(GHashTable) unseen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < old->tests->len; i++) {
        OldTest *test = &g_array_index(old->tests, OldTest, i);
        g_hash_table_insert(unseen, (gpointer)test->name, test);
    }
    const char *differing = NULL;
    for (guint i = 0; i < result->test_count; i++) {
        const char *name = spelled(baseline, problem_test(problem, i)->name);
        const OldTest *was = g_hash_table_lookup(unseen, name);
        const TestResult *now = &result->tests[i];
        g_hash_table_remove(unseen, name);
        if (differing || now->verdict == VERDICT_SKIPPED) continue;
        if (was ? was->verdict != now->verdict || was->award.value != now->award.value ||
                      was->award.kind != now->award.kind
                : verdict_is_failure(now->verdict))
            differing = name;
    }
    for (guint i = 0; i < old->tests->len; i++) {
        const OldTest *test = &g_array_index(old->tests, OldTest, i);
        if (verdict_is_failure(test->verdict) && g_hash_table_contains(unseen, test->name))
            return test->name;
    }
    return differing;
}

static json_t *about(const OldSubmission *submission) {
    return json_pack("{ss ss? ss?}", "path", submission->path, "contestant", submission->contestant,
                     "problem", submission->problem);
}

static json_t *with_outcome(json_t *json, const char *when, const OldSubmission *submission) {
    g_autofree char *score_key = g_strconcat(when, "_score", NULL);
    json_object_set_new(json, when, json_string(verdict_name(submission->verdict)));
    json_object_set_new(json, score_key, json_of_number(submission->score));
    return json;
}

void baseline_compare(Baseline *baseline, const Problem *problem, const SubmissionResult *result) {
    const OldSubmission now = {.path = spelled(baseline, result->path),
                               .contestant = spelled(baseline, result->contestant),
                               .problem = spelled(baseline, result->problem),
                               .verdict = result->verdict,
                               .score = result->score};
    g_autofree char *key = key_of(baseline, &now);
    GQueue *same = g_hash_table_lookup(baseline->by_key, key);
    if (!same || g_queue_is_empty(same)) {
        json_array_append_new(baseline->added, with_outcome(about(&now), "now", &now));
        return;
    }
    OldSubmission *old = &g_array_index(baseline->submissions, OldSubmission,
                                        GPOINTER_TO_UINT(g_queue_pop_head(same)));
    old->is_matched = true;
    if (old->verdict == now.verdict &&
        g_str_equal(score_text(old->score).text, score_text(now.score).text))
        return;
    json_t *change = with_outcome(with_outcome(about(&now), "was", old), "now", &now);
    json_object_set_new(change, "test",
                        json_of_text(find_moving_test(baseline, problem, old, result)));
    json_array_append_new(baseline->changed, change);
}

json_t *baseline_changes(const Baseline *baseline) {
    json_t *removed = json_array();
    for (guint i = 0; i < baseline->submissions->len; i++) {
        const OldSubmission *old = &g_array_index(baseline->submissions, OldSubmission, i);
        if (!old->is_matched) json_array_append_new(removed, with_outcome(about(old), "was", old));
    }
    return json_pack("{sO sO so}", "changed", baseline->changed, "added", baseline->added,
                     "removed", removed);
}
