#include "toolkit/judge/expectation.h"

/* Scores are sums of fractions, which a setter writes to a few digits. */
static const double score_slack = 1e-6;

void jury_submit(SubmissionList *list, const JuryProgram *program) {
    Submission *submission = submission_list_add(list, SUBMISSION_SOURCE, program->source.path);
    program_source_clear(&submission->source);
    submission->source = program_source_copy(&program->source);
    submission->translation = program->translation;
}

/* ---- Judging. Programs that ask for the same settings are one batch. */

enum { WITH_MARGIN = 1, WITH_ALL_TESTS = 2, SETTINGS_COUNT = 4 };

typedef struct {
    const JuryList *jury;
    const JuryListener *listener;
    JuryResults *results; /* NULL where one has not yet come */
    GMutex lock;
    guint reported;
} OrderedResults;

typedef struct {
    BatchListener listener;
    OrderedResults *ordered;
    GArray *places; /* of guint: where each submission of the batch stands in the jury */
    SubmissionList *submissions;
} JuryBatch;

static void gather(const BatchListener *listener, guint index, const Results *results) {
    const JuryBatch *batch = (const JuryBatch *)listener;
    OrderedResults *ordered = batch->ordered;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&ordered->lock);
    gpointer *slots = ordered->results->pdata;
    slots[g_array_index(batch->places, guint, index)] = results_get(results, index);
    for (; ordered->reported < ordered->jury->len && slots[ordered->reported]; ordered->reported++)
        if (ordered->listener)
            ordered->listener->on_result(ordered->listener,
                                         jury_at(ordered->jury, ordered->reported),
                                         slots[ordered->reported]);
}

static void free_result(gpointer result) {
    if (result) submission_result_free(result);
}

static bool expects_messages(const JuryProgram *program) {
    for (guint i = 0; i < program->on_tests->len; i++)
        if (g_array_index(program->on_tests, TestExpectation, i).message) return true;
    return false;
}

JuryResults *jury_judge(const PreparedProblem *prepared, const JuryList *jury,
                        const JudgeOptions *options, const JuryListener *listener, GError **error) {
    g_autoptr(JuryResults) results = g_ptr_array_new_with_free_func(free_result);
    g_ptr_array_set_size(results, (int)jury->len);
    OrderedResults ordered = {jury, listener, .results = results};
    JuryBatch parts[SETTINGS_COUNT] = {0};
    Batch batches[SETTINGS_COUNT];
    guint count = 0;
    for (guint i = 0; i < jury->len; i++) {
        const JuryProgram *program = jury_at(jury, i);
        const bool has_margin = program->shows_margin && options->margin_percent;
        JuryBatch *part =
            &parts[(has_margin ? WITH_MARGIN : 0) | (program->runs_all_tests ? WITH_ALL_TESTS : 0)];
        if (!part->places) {
            *part = (JuryBatch){{gather},
                                &ordered,
                                g_array_new(FALSE, FALSE, sizeof(guint)),
                                submission_list_new()};
            batches[count++] = (Batch){.prepared = prepared,
                                       .submissions = part->submissions,
                                       .margin_percent = has_margin ? options->margin_percent : 0,
                                       .runs_all = program->runs_all_tests,
                                       .listener = &part->listener};
        }
        g_array_append_val(part->places, i);
        jury_submit(part->submissions, program);
    }
    JudgeOptions plain = *options;
    plain.margin_percent = 0;
    for (guint i = 0; i < jury->len; i++)
        if (expects_messages(jury_at(jury, i))) plain.keeps_all_messages = true;
    g_mutex_init(&ordered.lock);
    const bool is_done = count == 0 || judge_batches(batches, count, &plain, error);
    g_mutex_clear(&ordered.lock);
    for (guint i = 0; is_done && i < count; i++) results_free(batches[i].results);
    for (guint i = 0; i < SETTINGS_COUNT; i++) {
        g_clear_pointer(&parts[i].places, g_array_unref);
        g_clear_pointer(&parts[i].submissions, g_ptr_array_unref);
    }
    return is_done ? g_steal_pointer(&results) : NULL;
}

/* ---- What is expected. Each of the unmet_ functions gives what was expected and did not come, or
 * NULL. */

static char *unmet_score(double score, double least, double most) {
    if (score >= least - score_slack && score <= most + score_slack) return NULL;
    if (least == most) return g_strdup_printf("a score of %s", score_text(least).text);
    return g_strdup_printf("a score from %s to %s", score_text(least).text, score_text(most).text);
}

/* The ICPC format calls a partial score AC. There, no points at all may be partial too. */
static char *unmet_partial_score(const Problem *problem, const SubmissionResult *result) {
    const double best = problem->lowest_wins ? problem->least_score : problem_max_score(problem);
    const bool has_none = result->verdict != VERDICT_AC && result->score == 0;
    const bool has_all = (best > 0 || problem->lowest_wins) && result->score == best;
    return has_none || has_all ? g_strdup("some of the points but not all") : NULL;
}

static char *unmet_message(const Pattern *pattern, const SubmissionResult *result) {
    bool is_found = result->message && pattern_matches(pattern, result->message);
    for (guint i = 0; i < result->test_count && !is_found; i++)
        is_found = result->tests[i].message && pattern_matches(pattern, result->tests[i].message);
    return is_found ? NULL
                    : g_strdup_printf("a message that matches '%s'", pattern_source(pattern));
}

static bool is_in_scope(const TestExpectation *expected, const char *name) {
    return !expected->scope || pattern_matches(expected->scope, name);
}

static char *unmet_group_scores(const TestExpectation *expected, const Problem *problem,
                                const SubmissionResult *result) {
    for (guint i = 0; expected->has_score && i < problem->groups->len; i++) {
        const TestGroup *group = problem_group(problem, i);
        /* A scope also matches all that is below what it names. */
        if (!is_in_scope(expected, group->name) ||
            (group->parent != ROOT_GROUP &&
             is_in_scope(expected, problem_group(problem, (guint)group->parent)->name)))
            continue;
        const double score = result->groups[i].score;
        g_autofree char *unmet = unmet_score(score, expected->least_score, expected->most_score);
        if (unmet)
            return g_strdup_printf("%s in %s, not %s", unmet, group->name, score_text(score).text);
    }
    return NULL;
}

static char *unmet_message_on_tests(const TestExpectation *expected, const Problem *problem,
                                    const SubmissionResult *result) {
    if (!expected->message) return NULL;
    /* Spelt as the messages are, which hold only printable ASCII. */
    const Ruling wanted = ruling_of(VERDICT_AC, "%s", expected->message);
    for (guint i = 0; i < result->test_count; i++)
        if (result->tests[i].message && strstr(result->tests[i].message, wanted.message) &&
            is_in_scope(expected, problem_test(problem, i)->name))
            return NULL;
    return g_strdup_printf("the message '%s'%s%s", expected->message, expected->scope ? " in " : "",
                           expected->scope ? expected->scope_text : "");
}

static char *unmet_on_tests(const TestExpectation *expected, const Problem *problem,
                            const SubmissionResult *result) {
    VerdictSet seen = 0;
    for (guint i = 0; i < result->test_count; i++) {
        const Verdict verdict = result->tests[i].verdict;
        const char *name = problem_test(problem, i)->name;
        if (verdict == VERDICT_SKIPPED || !is_in_scope(expected, name)) continue;
        seen |= 1U << verdict;
        if (expected->permitted & 1U << verdict) continue;
        g_autofree char *permitted = verdict_set_text(expected->permitted);
        return g_strdup_printf("%s on %s, not %s", permitted, name, verdict_name(verdict));
    }
    if (expected->required == ANY_VERDICT || seen & expected->required) {
        char *unmet = unmet_group_scores(expected, problem, result);
        return unmet ? unmet : unmet_message_on_tests(expected, problem, result);
    }
    g_autofree char *required = verdict_set_text(expected->required);
    return g_strdup_printf("%s on some test%s%s", required, expected->scope ? " of " : "",
                           expected->scope ? expected->scope_text : "");
}

static char *unmet_expectation(const JuryProgram *program, const Problem *problem,
                               const SubmissionResult *result) {
    if (!(program->verdicts & 1U << result->verdict)) return verdict_set_text(program->verdicts);
    char *unmet = NULL;
    if (program->has_score)
        unmet = unmet_score(result->score, program->least_score, program->most_score);
    else if (program->kind == KIND_PARTIALLY_ACCEPTED) unmet = unmet_partial_score(problem, result);
    for (guint i = 0; !unmet && i < program->messages->len; i++)
        unmet = unmet_message(g_ptr_array_index(program->messages, i), result);
    for (guint i = 0; !unmet && i < program->on_tests->len; i++)
        unmet =
            unmet_on_tests(&g_array_index(program->on_tests, TestExpectation, i), problem, result);
    return unmet;
}

char *jury_surprise(const JuryProgram *program, const Problem *problem,
                    const SubmissionResult *result) {
    g_autofree char *expected = unmet_expectation(program, problem, result);
    if (!expected) return NULL;
    g_autofree char *got = submission_result_describe(problem, result);
    return g_strdup_printf("expected %s, but got %s", expected, got);
}
