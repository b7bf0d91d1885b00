#include "toolkit/report/reveal.h"

#define HIDDEN_MESSAGE "the test is secret"

bool reveal_parse(const char *name, Reveal *reveal, GError **error) {
    static const char *const names[] = {
        [REVEAL_ALL] = "all", [REVEAL_FIRST] = "first", [REVEAL_NONE] = "none"};
    if (!name) return true;
    for (Reveal each = REVEAL_ALL; each <= REVEAL_NONE; each++) {
        if (!g_str_equal(name, names[each])) continue;
        *reveal = each;
        return true;
    }
    return FAIL(error, STATUS_UNABLE, "--reveal takes none, first or all, not '%.40s'", name);
}

static int first_failure(const SubmissionResult *result) {
    for (guint i = 0; i < result->test_count; i++)
        if (verdict_is_failure(result->tests[i].verdict)) return (int)i;
    return -1;
}

void submission_result_conceal(const Problem *problem, SubmissionResult *result, Reveal reveal) {
    if (reveal == REVEAL_ALL) return;
    const int shown = reveal == REVEAL_FIRST ? first_failure(result) : -1;
    bool hides_any = false;
    for (guint i = 0; i < result->test_count; i++) {
        TestResult *test = &result->tests[i];
        const Verdict verdict = test->verdict;
        if (verdict == VERDICT_SKIPPED || (int)i == shown || problem_test(problem, i)->is_sample)
            continue;
        /* The whole result goes, so that a field that is added later is concealed too. */
        test_result_clear(test);
        *test =
            (TestResult){.verdict = verdict,
                         .is_hidden = true,
                         .message = verdict_is_failure(verdict) ? g_strdup(HIDDEN_MESSAGE) : NULL};
        hides_any = true;
    }
    if (!hides_any) return;

    /* A submission's message quotes one of its tests, or a grader that saw them all. */
    const int decisive = submission_result_failed_test(result);
    g_free(result->message);
    if (decisive >= 0) result->message = g_strdup(result->tests[decisive].message);
    else result->message = verdict_is_failure(result->verdict) ? g_strdup(HIDDEN_MESSAGE) : NULL;
}

bool submission_result_is_concealed(const SubmissionResult *result) {
    for (guint i = 0; i < result->test_count; i++)
        if (result->tests[i].is_hidden) return true;
    return false;
}

static const char *last_part(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

/* A subtask is named in the statement. But some formats make a group of each test, under its name.
 */
static bool is_public(const Problem *problem, guint index) {
    const TestGroup *group = problem_group(problem, index);
    const TestCase *secret = NULL;
    guint count = 0;
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        if (!problem_group_is_within(problem, (int)test->group, (int)index)) continue;
        count++;
        if (!test->is_sample) secret = test;
    }
    if (!secret || g_str_equal(group->name, "secret")) return true;
    const bool is_near_top = group->parent == ROOT_GROUP ||
                             problem_group(problem, (guint)group->parent)->parent == ROOT_GROUP;
    return problem->is_scored && (group->points > 0 || is_near_top) &&
           !(count == 1 && strstr(last_part(group->name), last_part(secret->name)));
}

Problem *problem_conceal(const Problem *problem, Reveal reveal) {
    if (reveal == REVEAL_ALL) return problem_ref(problem);
    Problem *copy = problem_new(problem->id, problem->name, problem->limits);
    for (guint i = 0; i < problem->groups->len; i++) {
        const TestGroup *group = problem_group(problem, i);
        g_autofree char *number =
            is_public(problem, i) ? NULL : g_strdup_printf("group #%u", i + 1);
        TestGroup *shown =
            problem_add_group(copy, number ? number : group->name, group->points, group->needs);
        shown->parent = group->parent;
        shown->rules = group->rules;
    }
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        g_autofree char *number = test->is_sample ? NULL : g_strdup_printf("test #%u", i + 1);
        /* A failure that is shown may be drawn from its whole input. */
        TestCase *shown =
            problem_add_test(copy, number ? number : test->name, test->input_path, NULL);
        shown->group = test->group;
        shown->is_sample = test->is_sample;
        shown->points = test->points;
        shown->limits = test->limits;
    }
    json_object_update(copy->details, problem->details);
    copy->root.points = problem_max_score(problem);
    copy->is_scored = problem->is_scored;
    copy->lowest_wins = problem->lowest_wins;
    return copy;
}

void changes_conceal(json_t *changes, const Problem *problem, const Problem *concealed) {
    const json_t *changed = json_object_get(changes, "changed");
    for (size_t k = 0; k < json_array_size(changed); k++) {
        json_t *change = json_array_get(changed, k);
        const char *name = json_text_at(change, "test");
        /* A test that the problem no longer has may have been secret too. */
        json_t *shown = json_null();
        for (guint i = 0; name && i < problem->tests->len && json_is_null(shown); i++)
            if (g_str_equal(problem_test(problem, i)->name, name))
                shown = json_of_text(problem_test(concealed, i)->name);
        if (name) json_object_set_new(change, "test", shown);
    }
}

Results *results_conceal(const Results *results, Reveal reveal, GError **error) {
    Digest fingerprint;
    g_strlcpy(fingerprint.hex, results_fingerprint(results), sizeof fingerprint.hex);
    g_autoptr(Problem) problem = problem_conceal(results_problem(results), reveal);
    g_autoptr(Results) copy = results_new(problem, &fingerprint, error);
    for (guint i = 0; copy && i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        submission_result_conceal(results_problem(results), result, reveal);
        if (!results_put(copy, i, result, error)) return NULL;
    }
    return g_steal_pointer(&copy);
}
