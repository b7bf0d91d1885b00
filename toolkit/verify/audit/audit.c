#include "toolkit/verify/audit/audit.h"

#include "toolkit/run/language/complaint.h"
#include "toolkit/run/language/program.h"
#include "toolkit/verify/audit/bounds.h"
#include "toolkit/verify/audit/guesses.h"
#include "toolkit/verify/audit/selection.h"
#include "toolkit/verify/audit/subtasks.h"

static void clear_test(gpointer item) {
    const AuditTest *test = item;
    g_free(test->name);
    g_free(test->invalid);
}

static void clear_subtask(gpointer item) { g_free(((AuditSubtask *)item)->name); }

static void clear_submission(gpointer item) {
    const AuditSubmission *submission = item;
    g_free(submission->name);
    g_free(submission->message);
    g_free(submission->shares);
    g_free(submission->verdicts);
    g_free(submission->awards);
    g_free(submission->is_caught);
}

static void clear_guess(gpointer item) { g_free(((AuditGuess *)item)->what); }

static void clear_bound(gpointer item) {
    const AuditMissedBound *bound = item;
    g_free(bound->name);
    g_free(bound->value);
}

static GArray *list_new(guint item_size, GDestroyNotify clear) {
    GArray *list = g_array_new(FALSE, FALSE, item_size);
    g_array_set_clear_func(list, clear);
    return list;
}

static Audit *audit_new(const Problem *problem) {
    Audit *audit = g_new(Audit, 1);
    *audit = (Audit){
        .problem_name = g_strdup(problem->name),
        .is_scored = problem->is_scored,
        .lowest_wins = problem->lowest_wins,
        .max_score = problem_max_score(problem),
        .group_count = problem->groups->len,
        .tests = list_new(sizeof(AuditTest), clear_test),
        .subtasks = list_new(sizeof(AuditSubtask), clear_subtask),
        .submissions = list_new(sizeof(AuditSubmission), clear_submission),
        .not_checked = g_ptr_array_new_with_free_func(g_free),
        .one_answer = list_new(sizeof(int), NULL),
        .guesses = list_new(sizeof(AuditGuess), clear_guess),
        .missed_bounds = list_new(sizeof(AuditMissedBound), clear_bound),
        .measures = {.ranges = list_new(sizeof(AuditRange), NULL),
                     .boundaries = list_new(sizeof(AuditBoundary), NULL),
                     .duplicates = list_new(sizeof(AuditDuplicate), NULL),
                     .notes = g_ptr_array_new_with_free_func(g_free),
                     .totals = json_object()},
    };
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *files = problem_test(problem, i);
        const AuditTest test = {.name = g_strdup(files->name),
                                .group = files->group,
                                .subtask = NO_SUBTASK,
                                .is_sample = files->is_sample};
        g_array_append_val(audit->tests, test);
    }
    subtasks_find(audit, problem);
    return audit;
}

void audit_free(Audit *audit) {
    if (!audit) return;
    GArray *const lists[] = {audit->tests,
                             audit->subtasks,
                             audit->submissions,
                             audit->one_answer,
                             audit->guesses,
                             audit->missed_bounds,
                             audit->measures.ranges,
                             audit->measures.boundaries,
                             audit->measures.duplicates};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) g_array_unref(lists[i]);
    g_ptr_array_unref(audit->not_checked);
    g_ptr_array_unref(audit->measures.notes);
    json_decref(audit->measures.totals);
    g_free(audit->problem_name);
    g_free(audit);
}

guint audit_survivors(const Audit *audit) {
    guint survivors = 0;
    for (guint i = 0; i < audit->submissions->len; i++)
        survivors += audit_submission(audit, i)->caught_by == 0;
    return survivors;
}

bool audit_is_overpaid(const Audit *audit, const AuditSubmission *submission) {
    return audit->is_scored && !audit->lowest_wins && submission->caught_by > 0 &&
           !submission->is_meant_to_score && submission->score > 0;
}

/* ---- Running the jury's programs */

static bool is_wrong(const JuryProgram *program) {
    return program->kind == KIND_OTHER ? !(program->verdicts & ONLY(AC))
                                       : program->kind != KIND_ACCEPTED;
}

/* Those that can be built here. Where there are points, a program that is filed as neither right
 * nor wrong has a score to keep, and so it is run too. The jury keeps them all. */
static JuryList *find_programs(Audit *audit, const Problem *problem, const JudgeOptions *options) {
    JuryList *programs = g_ptr_array_new();
    for (guint i = 0; i < problem->jury->len; i++) {
        const JuryProgram *program = jury_at(problem->jury, i);
        if (!is_wrong(program) && !(program->kind == KIND_OTHER && problem->is_scored)) continue;
        g_autofree char *why = program_why_unsupported(&program->source, options->languages);
        if (!why) g_ptr_array_add(programs, (gpointer)program);
        if (!why || !is_wrong(program)) continue;
        observer_warn(options->observer, "%s is not checked: %s", program->name, why);
        g_ptr_array_add(audit->not_checked, g_strdup(program->name));
    }
    return programs;
}

/* A right program, whose points on each test show what a wrong one loses there; or NULL. */
static const JuryProgram *find_reference(const Problem *problem, const JudgeOptions *options) {
    for (guint i = 0; problem->is_scored && !problem->plugin && i < problem->jury->len; i++) {
        const JuryProgram *program = jury_at(problem->jury, i);
        if (program->kind != KIND_ACCEPTED) continue;
        g_autofree char *why = program_why_unsupported(&program->source, options->languages);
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

static bool is_meant_to_score(const JuryProgram *program) {
    if (program->has_score) return program->most_score > 0;
    return program->kind != KIND_WRONG_ANSWER && program->kind != KIND_RUN_TIME_ERROR &&
           program->kind != KIND_REJECTED;
}

/* The results have no place for a test that is left out. `reference` may be NULL. */
static void add_submission(Audit *audit, const Problem *problem, const JuryProgram *program,
                           const SubmissionResult *result, const SubmissionResult *reference) {
    AuditSubmission submission = {.name = g_strdup(program->name),
                                  .expected = program->verdicts,
                                  .is_meant_to_score = is_meant_to_score(program),
                                  .verdict = result->verdict,
                                  .score = result->score,
                                  .verdicts = g_new0(Verdict, audit->tests->len),
                                  .awards = g_new0(Award, audit->tests->len),
                                  .is_caught = g_new0(bool, audit->tests->len)};
    AuditTest *last_catch = NULL;
    for (guint i = 0, place = 0; i < audit->tests->len; i++) {
        if (audit_test(audit, i)->is_left_out) continue;
        const TestResult *outcome = &result->tests[place];
        submission.verdicts[i] = outcome->verdict;
        submission.awards[i] = outcome->award;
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
    submission.shares = subtasks_share_out(audit, problem, &submission, result);
    if (submission.caught_by > 0 || is_wrong(program))
        g_array_append_val(audit->submissions, submission);
    else clear_submission(&submission);
}

/* Leaves `*reference` NULL if there is none. */
static bool judge_programs(Audit *audit, const JuryList *programs, const PreparedProblem *prepared,
                           JudgeOptions options, SubmissionResult **reference, GError **error) {
    const Problem *problem = prepared->problem;
    options.run_all = true;
    options.margin_percent = 0;
    g_autoptr(SubmissionList) submissions = submission_list_new();
    for (guint i = 0; i < programs->len; i++) jury_submit(submissions, jury_at(programs, i));
    const JuryProgram *right = find_reference(problem, &options);
    if (right) jury_submit(submissions, right);
    g_autoptr(Results) results = judge_batch(prepared, submissions, &options, error);
    if (!results) return false;
    if (right) *reference = results_get(results, programs->len);
    for (guint i = 0; i < programs->len; i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        if (result->verdict == VERDICT_CE && !is_wrong(jury_at(programs, i))) continue;
        if (!check_judged(problem, result, error)) return false;
        add_submission(audit, problem, jury_at(programs, i), result, *reference);
    }
    return true;
}

static bool add_catches(Audit *audit, const PreparedProblem *prepared, const JudgeOptions *options,
                        GError **error) {
    const Problem *problem = prepared->problem;
    g_autoptr(JuryList) programs = find_programs(audit, problem, options);
    g_autoptr(SubmissionResult) reference = NULL;
    if (programs->len > 0 &&
        !judge_programs(audit, programs, prepared, *options, &reference, error))
        return false;
    if (audit->submissions->len + audit->not_checked->len == 0)
        observer_warn(
            options->observer,
            "%s: there is no wrong submission to catch; put some in " SUBMISSIONS_FOLDER "/%s",
            problem->unpacked ? problem->id : problem->folder, jury_kind_folder(KIND_WRONG_ANSWER));
    selection_find_sufficient(audit, prepared, reference);
    return true;
}

Audit *audit_catches(const PreparedProblem *prepared, const JudgeOptions *options, GError **error) {
    g_autoptr(Audit) audit = audit_new(prepared->problem);
    return add_catches(audit, prepared, options, error) ? g_steal_pointer(&audit) : NULL;
}

Audit *audit_run(const PreparedProblem *prepared, const JudgeOptions *options, GError **error) {
    const Problem *problem = prepared->problem;
    const AuditHooks *hooks = problem->plugin ? problem->plugin->audit : NULL;
    g_autoptr(Audit) audit = audit_new(problem);
    if (hooks && !hooks->measure(audit, problem, options, error)) return NULL;
    for (guint i = audit->tests->len; i-- > 0;)
        if (audit_test(audit, i)->is_left_out) g_array_remove_index(problem->tests, i);
    if (!add_catches(audit, prepared, options, error)) return NULL;
    guesses_try(audit, prepared, options);
    if (!hooks) bounds_find_missed(audit, problem, options);
    return g_steal_pointer(&audit);
}
