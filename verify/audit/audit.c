#include "judge/language/complaint.h"
#include "verify/audit/coverage.h"

void audit_free(Audit *audit) {
    if (!audit) return;
    for (guint i = 0; i < audit->tests->len; i++) {
        g_free(audit_test(audit, i)->name);
        g_free(audit_test(audit, i)->invalid);
    }
    for (guint i = 0; i < audit->submissions->len; i++) {
        g_free(audit_submission(audit, i)->name);
        g_free(audit_submission(audit, i)->verdicts);
        g_free(audit_submission(audit, i)->message);
    }
    g_array_unref(audit->tests);
    g_array_unref(audit->submissions);
    g_array_unref(audit->ranges);
    g_array_unref(audit->boundaries);
    g_array_unref(audit->duplicates);
    g_free(audit->problem_name);
    g_free(audit);
}

guint audit_survivors(const Audit *audit) {
    guint survivors = 0;
    for (guint i = 0; i < audit->submissions->len; i++)
        survivors += audit_submission(audit, i)->caught_by == 0;
    return survivors;
}

static JuryList *find_wrong(const Spec *spec, const JudgeOptions *options, GError **error) {
    JuryList *catalogue = catalogue_find(spec, options->languages, options->observer, error);
    for (guint i = catalogue ? catalogue->len : 0; i-- > 0;)
        if (jury_at(catalogue, i)->kind == KIND_ACCEPTED) g_ptr_array_remove_index(catalogue, i);
    return catalogue;
}

/* A compile error would count as caught by any data at all. */
static bool check_compiled(const SubmissionResult *result, GError **error) {
    if (result->verdict != VERDICT_CE) return true;
    g_autofree char *complaint = first_complaint(result->message);
    return FAIL(error, STATUS_UNABLE, "%s: it does not compile: %s", result->path, complaint);
}

static bool check_jury(const Problem *problem, const SubmissionResult *result, GError **error) {
    if (result->verdict != VERDICT_JE) return true;
    const int test = submission_result_failed_test(result);
    return FAIL(error, STATUS_JURY_FAULT, "%s: %s",
                test < 0 ? result->path : problem_test(problem, (guint)test)->input_path,
                result->message);
}

/* `place_of` gives each test's index in the batch, which may have put them in its groups' order. */
static void add_submission(Audit *audit, const char *name, const SubmissionResult *result,
                           const guint *place_of) {
    AuditSubmission submission = {g_strdup(name), 0, g_new(Verdict, audit->tests->len), NULL};
    AuditTest *last_catch = NULL;
    for (guint i = 0; i < audit->tests->len; i++) {
        const TestResult *outcome = &result->tests[place_of[i]];
        submission.verdicts[i] = outcome->verdict;
        if (!verdict_is_failure(outcome->verdict)) continue;
        if (submission.caught_by++ == 0) submission.message = g_strdup(outcome->message);
        last_catch = audit_test(audit, i);
        last_catch->catches++;
    }
    if (last_catch && submission.caught_by == 1) last_catch->sole_catches++;
    g_array_append_val(audit->submissions, submission);
}

static guint *places_in_batch(const Audit *audit, const Problem *problem) {
    guint *place_of = g_new0(guint, audit->tests->len);
    for (guint i = 0; i < audit->tests->len; i++)
        while (!g_str_equal(problem_test(problem, place_of[i])->name, audit_test(audit, i)->name))
            place_of[i]++;
    return place_of;
}

static bool add_catches(Audit *audit, const JuryList *wrong, Problem *problem, JudgeOptions options,
                        GError **error) {
    options.run_all = true;
    options.margin_percent = 0;
    g_autoptr(SubmissionList) submissions = jury_submissions(wrong);
    g_autoptr(Results) results = judge_batch(problem, submissions, &options, error);
    if (!results) return false;
    g_autofree guint *place_of = places_in_batch(audit, problem);
    for (guint i = 0; i < wrong->len; i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        if (!check_compiled(result, error) || !check_jury(problem, result, error)) return false;
        add_submission(audit, jury_at(wrong, i)->name, result, place_of);
    }
    return true;
}

Audit *audit_run(const Spec *spec, const TestSet *tests, const JudgeOptions *options,
                 GError **error) {
    g_autoptr(JuryList) wrong = find_wrong(spec, options, error);
    if (!wrong) return NULL;
    g_autoptr(Audit) audit = audit_coverage(spec, tests, options->jobs, options->observer, error);
    if (!audit) return NULL;
    if (wrong->len == 0) {
        observer_warn(options->observer,
                      "%s: there is no wrong submission to catch; put some in " SUBMISSIONS_FOLDER
                      "/%s",
                      spec->folder, jury_kind_folder(KIND_WRONG_ANSWER));
        return g_steal_pointer(&audit);
    }
    g_autoptr(Problem) problem = problem_of_spec(spec, tests);
    return add_catches(audit, wrong, problem, *options, error) ? g_steal_pointer(&audit) : NULL;
}
