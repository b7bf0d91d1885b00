#include "toolkit/contest/verdicts.h"

#include <inttypes.h>

#include "toolkit/base/text_file.h"
#include "toolkit/contest/output_sets.h"
#include "toolkit/judge/results/result_json.h"
#include "toolkit/judge/results/result_stream.h"

void contest_keep_part(Contest *contest, guint number, guint count) {
    guint kept = 0;
    for (guint i = number - 1; i < contest->entries->len; i += count, kept++) {
        const Entry passed_over = *contest_entry(contest, kept);
        *contest_entry(contest, kept) = *contest_entry(contest, i);
        *contest_entry(contest, i) = passed_over;
    }
    g_array_set_size(contest->entries, kept);
    g_array_set_size(contest->unjudged, 0);
}

static bool check_rankable(const Contest *contest, GError **error) {
    for (guint i = 0; contest->rules != RULES_ICPC && i < contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(contest, i);
        if (problem->problem->lowest_wins)
            return FAIL(error, STATUS_UNABLE,
                        "%s: in problem %s the lowest score wins, so its scores cannot be added "
                        "to a total in which the highest does",
                        problem->origin, problem->label);
    }
    return true;
}

/* Judges the first `count` entries, and gives every problem its results. */
static bool judge_entries(Contest *contest, guint count, const JudgeOptions *options,
                          GError **error) {
    if (!check_rankable(contest, error)) return false;
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autofree Batch *batches = g_new0(Batch, contest->problems->len);
    for (guint i = 0; i < contest->problems->len; i++) {
        g_ptr_array_add(lists, submission_list_new());
        batches[i].prepared = contest_problem(contest, i)->prepared;
        batches[i].submissions = lists->pdata[i];
        /* An output that a failure would leave unchecked may be the best on its test. */
        batches[i].runs_all = takes_outputs(contest_problem(contest, i));
    }
    for (guint i = 0; i < count; i++) {
        Entry *entry = contest_entry(contest, i);
        SubmissionList *list = lists->pdata[entry->problem];
        entry->result = list->len;
        Submission *submission = submission_list_add(
            list,
            takes_outputs(contest_problem(contest, entry->problem)) ? SUBMISSION_OUTPUTS
                                                                    : SUBMISSION_SOURCE,
            entry->path);
        program_source_clear(&submission->source);
        submission->source = program_source_copy(&entry->source);
        submission->contestant = g_strdup(contest_contestant(contest, entry->contestant)->id);
        submission->problem = g_strdup(contest_problem(contest, entry->problem)->label);
    }
    if (!judge_batches(batches, contest->problems->len, options, error)) return false;
    for (guint i = 0; i < contest->problems->len; i++)
        contest_problem(contest, i)->results = batches[i].results;
    return true;
}

bool contest_judge(Contest *contest, const JudgeOptions *options, GError **error) {
    return judge_entries(contest, contest->entries->len, options, error);
}

typedef struct {
    SubmissionVisitor visitor;
    Contest *contest;
    const LanguageTable *languages;
    GHashTable *by_key; /* to a GPtrArray of the entries that one result stands for */
    guint strays;       /* results that stand for none */
    GError *misfit;     /* of a result with its problem; the fingerprints may explain it better */
} Merge;

static char *key_of(const char *path, const char *contestant, const char *label,
                    const char *digest) {
    g_autoptr(json_t) key = json_pack("[oooo]", json_of_text(path), json_of_text(contestant),
                                      json_of_text(label), json_of_text(digest));
    return json_dumps(key, JSON_COMPACT);
}

/* A machine's own table of languages may give one another time factor. */
static bool check_time_limit(const Merge *merge, const Problem *problem,
                             const SubmissionResult *result, GError **error) {
    const Language *language =
        result->language ? language_named(merge->languages, result->language, NULL) : NULL;
    if (!language || result->verdict == VERDICT_JE) return true;
    const int64_t limit = problem_time_limit(problem, language, problem->limits.time_ms);
    return limit == result->time_limit_ms ||
           FAIL(error, STATUS_UNABLE,
                "%s had a time limit of %" PRId64 " ms, but has %" PRId64
                " ms here; judge with one table of languages",
                result->path, result->time_limit_ms, limit);
}

static bool merge_submission(SubmissionVisitor *visitor, const json_t *json, GError **error) {
    Merge *merge = (Merge *)visitor;
    g_autofree char *key = key_of(json_text_at(json, "path"), json_text_at(json, "contestant"),
                                  json_text_at(json, "problem"), json_text_at(json, "source"));
    const GPtrArray *entries = g_hash_table_lookup(merge->by_key, key);
    merge->strays += !entries;
    if (!entries || merge->misfit) return true;
    const ContestProblem *problem =
        contest_problem(merge->contest, ((const Entry *)entries->pdata[0])->problem);
    /* The jury's decisions are those of today's contest.yaml, so what was judged is taken. */
    g_autoptr(json_t) judged = json_copy((json_t *)json);
    if (json_is_object(json_object_get(json, "judged")))
        json_object_update(judged, json_object_get(json, "judged"));
    g_autoptr(SubmissionResult) result =
        submission_result_from_json(problem->problem, judged, &merge->misfit);
    if (!result || !check_time_limit(merge, problem->problem, result, &merge->misfit)) return true;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        g_autoptr(SubmissionResult) earlier = contest_result(merge->contest, entry);
        if ((result->verdict != VERDICT_JE || earlier->verdict == VERDICT_JE) &&
            !results_put(problem->results, entry->result, result, error))
            return false;
    }
    return true;
}

static bool merge_file(Merge *merge, const char *path, GError **error) {
    const char *name = text_file_name(path);
    g_autoptr(json_t) rest = result_stream_load(path, &merge->visitor, error);
    if (!rest) return false;
    const json_t *problems = json_object_get(rest, "problems");
    if (json_array_size(problems) != merge->contest->problems->len)
        return FAIL(
            error, STATUS_UNABLE,
            "%s: it is not from this contest; give files that 'pushkit contest --part' wrote",
            name);
    for (guint i = 0; i < merge->contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(merge->contest, i);
        if (g_strcmp0(json_text_at(json_array_get(problems, i), "fingerprint"),
                      results_fingerprint(problem->results)) != 0)
            return FAIL(error, STATUS_UNABLE,
                        "%s: problem %s was judged with other tests, limits or points than it has "
                        "here; judge that part again",
                        name, problem->label);
    }
    return !merge->misfit || FAIL(error, STATUS_UNABLE, "%s: %s", name, merge->misfit->message);
}

/* Gives an entry the result that stands until a part has a better one. */
static bool await_result(Merge *merge, Entry *entry, GError **error) {
    const ContestProblem *problem = contest_problem(merge->contest, entry->problem);
    g_autoptr(SubmissionResult) result = submission_result_new(problem->problem, entry->path);
    result->contestant = g_strdup(contest_contestant(merge->contest, entry->contestant)->id);
    result->problem = g_strdup(problem->label);
    result->verdict = VERDICT_JE;
    result->message = g_strdup("no part has a result for this source");
    g_autofree char *key =
        key_of(entry->path, result->contestant, problem->label, entry->digest.hex);
    GPtrArray *same = g_hash_table_lookup(merge->by_key, key);
    if (!same) g_hash_table_insert(merge->by_key, g_steal_pointer(&key), same = g_ptr_array_new());
    g_ptr_array_add(same, entry);
    entry->result = results_count(problem->results);
    return results_put(problem->results, entry->result, result, error);
}

bool contest_merge(Contest *contest, const char *const *paths, const JudgeOptions *options,
                   GError **error) {
    g_autoptr(GHashTable) by_key =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    Merge merge = {{merge_submission}, contest, options->languages, by_key, 0, NULL};
    bool is_merged = judge_entries(contest, 0, options, error);
    for (guint i = 0; is_merged && i < contest->entries->len; i++)
        is_merged = await_result(&merge, contest_entry(contest, i), error);
    for (; is_merged && *paths; paths++) is_merged = merge_file(&merge, *paths, error);
    g_clear_error(&merge.misfit);
    if (is_merged && merge.strays)
        observer_warn(options->observer,
                      "results in the parts for submissions that have since changed or gone: %u",
                      merge.strays);
    return is_merged;
}
