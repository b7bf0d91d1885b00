#include "toolkit/verify/audit/audit.h"

#include "maze/audit/coverage.h"
#include "toolkit/run/language/complaint.h"
#include "toolkit/run/language/icpc_dialect.h"
#include "toolkit/run/language/program.h"
#include "toolkit/verify/audit/selection.h"

void audit_free(Audit *audit) {
    if (!audit) return;
    for (guint i = 0; i < audit->tests->len; i++) {
        g_free(audit_test(audit, i)->name);
        g_free(audit_test(audit, i)->invalid);
    }
    for (guint i = 0; i < audit->submissions->len; i++) {
        g_free(audit_submission(audit, i)->name);
        g_free(audit_submission(audit, i)->verdicts);
        g_free(audit_submission(audit, i)->is_caught);
        g_free(audit_submission(audit, i)->message);
    }
    g_array_unref(audit->tests);
    g_array_unref(audit->submissions);
    g_ptr_array_unref(audit->not_checked);
    g_array_unref(audit->ranges);
    g_array_unref(audit->boundaries);
    g_array_unref(audit->duplicates);
    g_free(audit->problem_name);
    g_free(audit);
}

static Audit *audit_new(const Problem *problem) {
    Audit *audit = g_new(Audit, 1);
    *audit = (Audit){
        .problem_name = g_strdup(problem->name),
        .is_scored = problem->is_scored,
        .group_count = problem->groups->len,
        .tests = g_array_new(FALSE, FALSE, sizeof(AuditTest)),
        .submissions = g_array_new(FALSE, FALSE, sizeof(AuditSubmission)),
        .not_checked = g_ptr_array_new_with_free_func(g_free),
        .ranges = g_array_new(FALSE, FALSE, sizeof(AuditRange)),
        .boundaries = g_array_new(FALSE, FALSE, sizeof(AuditBoundary)),
        .duplicates = g_array_new(FALSE, FALSE, sizeof(AuditDuplicate)),
    };
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *files = problem_test(problem, i);
        const AuditTest test = {
            .name = g_strdup(files->name), .group = files->group, .is_sample = files->is_sample};
        g_array_append_val(audit->tests, test);
    }
    return audit;
}

guint audit_survivors(const Audit *audit) {
    guint survivors = 0;
    for (guint i = 0; i < audit->submissions->len; i++)
        survivors += audit_submission(audit, i)->caught_by == 0;
    return survivors;
}

static bool is_wrong(const JuryProgram *program) {
    return program->kind == KIND_OTHER ? !(program->verdicts & ONLY(AC))
                                       : program->kind != KIND_ACCEPTED;
}

static char *why_unsupported(const Problem *problem, const JuryProgram *program,
                             const JudgeOptions *options) {
    ProgramSource source = program_source_copy(&program->source);
    if (problem->uses_icpc_dialects)
        icpc_dialect_choose(&source, options->languages, options->observer);
    char *why = program_why_unsupported(&source, options->languages);
    program_source_clear(&source);
    return why;
}

/* The wrong programs that can be built here. The jury keeps them. */
static GPtrArray *find_wrong(Audit *audit, const Problem *problem, const JudgeOptions *options) {
    GPtrArray *wrong = g_ptr_array_new();
    for (guint i = 0; i < problem->jury->len; i++) {
        const JuryProgram *program = jury_at(problem->jury, i);
        if (!is_wrong(program)) continue;
        g_autofree char *why = why_unsupported(problem, program, options);
        if (why) observer_warn(options->observer, "%s is not checked: %s", program->name, why);
        if (why) g_ptr_array_add(audit->not_checked, g_strdup(program->name));
        else g_ptr_array_add(wrong, (gpointer)program);
    }
    return wrong;
}

/* A right program, whose points on each test show what a wrong one loses there; or NULL. */
static const JuryProgram *find_reference(const Problem *problem, const JudgeOptions *options) {
    for (guint i = 0; i < problem->jury->len; i++) {
        const JuryProgram *program = jury_at(problem->jury, i);
        if (program->kind != KIND_ACCEPTED) continue;
        g_autofree char *why = why_unsupported(problem, program, options);
        if (!why) return program;
    }
    return NULL;
}

/* A compile error would count as caught by any data at all. */
static bool check_judged(const Problem *problem, const SubmissionResult *result, GError **error) {
    g_autofree char *complaint = first_complaint(result->message);
    if (result->verdict == VERDICT_CE)
        return FAIL(error, STATUS_UNABLE, "%s: it does not compile: %s", result->path, complaint);
    if (result->verdict != VERDICT_JE) return true;
    const int test = submission_result_failed_test(result);
    return FAIL(error, STATUS_JURY_FAULT, "%s: %s",
                test < 0 ? result->path : problem_test(problem, (guint)test)->input_path,
                result->message);
}

static bool loses_points(const Problem *problem, Award award, const TestResult *reference) {
    if (award.kind == AWARD_FRACTION) return award.value < 1;
    if (award.kind != AWARD_POINTS || !reference || reference->award.kind != AWARD_POINTS)
        return false;
    return problem->lowest_wins ? award.value > reference->award.value
                                : award.value < reference->award.value;
}

/* The results have no place for a test that is left out. `reference` may be NULL. */
static void add_submission(Audit *audit, const Problem *problem, const JuryProgram *program,
                           const SubmissionResult *result, const SubmissionResult *reference) {
    AuditSubmission submission = {.name = g_strdup(program->name),
                                  .expected = program->verdicts,
                                  .verdicts = g_new0(Verdict, audit->tests->len),
                                  .is_caught = g_new0(bool, audit->tests->len)};
    AuditTest *last_catch = NULL;
    for (guint i = 0, place = 0; i < audit->tests->len; i++) {
        if (audit_test(audit, i)->is_left_out) continue;
        const TestResult *outcome = &result->tests[place];
        submission.verdicts[i] = outcome->verdict;
        submission.is_caught[i] =
            (verdict_is_failure(outcome->verdict) &&
             (!program->is_caught_only_as_filed || program->verdicts & 1U << outcome->verdict)) ||
            loses_points(problem, outcome->award, reference ? &reference->tests[place] : NULL);
        place++;
        if (!submission.is_caught[i]) continue;
        if (submission.caught_by++ == 0)
            submission.message = g_strdup(outcome->message ? outcome->message : "it loses points");
        last_catch = audit_test(audit, i);
        last_catch->catches++;
    }
    if (last_catch && submission.caught_by == 1) last_catch->sole_catches++;
    g_array_append_val(audit->submissions, submission);
}

static bool add_catches(Audit *audit, const GPtrArray *wrong, const PreparedProblem *prepared,
                        JudgeOptions options, GError **error) {
    const Problem *problem = prepared->problem;
    options.run_all = true;
    options.margin_percent = 0;
    g_autoptr(SubmissionList) submissions = submission_list_new();
    for (guint i = 0; i < wrong->len; i++) jury_submit(submissions, wrong->pdata[i]);
    const JuryProgram *right =
        problem->is_scored && !audit->has_mazes ? find_reference(problem, &options) : NULL;
    if (right) jury_submit(submissions, right);
    g_autoptr(Results) results = judge_batch(prepared, submissions, &options, error);
    if (!results) return false;
    g_autoptr(SubmissionResult) reference = right ? results_get(results, wrong->len) : NULL;
    for (guint i = 0; i < wrong->len; i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        if (!check_judged(problem, result, error)) return false;
        add_submission(audit, problem, wrong->pdata[i], result, reference);
    }
    return true;
}

Audit *audit_run(PreparedProblem *prepared, const Spec *spec, const JudgeOptions *options,
                 GError **error) {
    Problem *problem = prepared->problem;
    g_autoptr(Audit) audit = audit_new(problem);
    if (spec && !coverage_measure(audit, problem, spec, options, error)) return NULL;
    for (guint i = audit->tests->len; i-- > 0;)
        if (audit_test(audit, i)->is_left_out) g_array_remove_index(problem->tests, i);
    g_autoptr(GPtrArray) wrong = find_wrong(audit, problem, options);
    if (wrong->len + audit->not_checked->len == 0)
        observer_warn(
            options->observer,
            "%s: there is no wrong submission to catch; put some in " SUBMISSIONS_FOLDER "/%s",
            problem->unpacked ? problem->id : problem->folder, jury_kind_folder(KIND_WRONG_ANSWER));
    if (wrong->len > 0 && !add_catches(audit, wrong, prepared, *options, error)) return NULL;
    selection_find_sufficient(audit);
    return g_steal_pointer(&audit);
}
