/* Judges the jury's submissions, each once, and holds each to what it is filed under. Where the
 * time limit is to be derived, those that set it go first, and their runs serve both ends. */
#include "toolkit/judge/time_limit.h"
#include "toolkit/verify/speed.h"
#include "toolkit/verify/steps.h"

typedef struct {
    JuryListener listener;
    const Verification *verification;
    JudgeOptions judging;
} SubmissionChecks;

/* The ICPC format has a score checked against its group's range, and never clamped. */
static char *find_stray_score(const Problem *problem, const SubmissionResult *result) {
    static const double slack = 1e-6;
    for (guint i = 0; problem->is_scored && i <= problem->groups->len; i++) {
        const bool is_root = i == problem->groups->len;
        const TestGroup *group = is_root ? &problem->root : problem_group(problem, i);
        const GroupResult got =
            is_root ? (GroupResult){result->verdict, result->score} : result->groups[i];
        if (group->range.is_given && got.verdict == VERDICT_AC &&
            (got.score < group->range.least - slack || got.score > group->range.most + slack))
            return g_strdup_printf("its score of %s in %s is outside the range from %g to %g",
                                   score_text(got.score).text, is_root ? "all" : group->name,
                                   group->range.least, group->range.most);
    }
    return NULL;
}

/* A scored problem may call a program accepted that fails the samples, or a whole group. */
static void report_as_expected(const Verification *verification, const JuryProgram *program,
                               const SubmissionResult *result) {
    const Problem *problem = verification->problem;
    g_autofree char *description = submission_result_describe(problem, result);
    g_autofree char *stray = find_stray_score(problem, result);
    const bool is_accepted =
        program->kind == KIND_ACCEPTED && result->verdict == VERDICT_AC && !program->has_score;
    const bool lacks_points =
        problem->is_scored && !problem->lowest_wins && result->score < problem_max_score(problem);
    guint failed = 0;
    while (failed < result->test_count && !verdict_is_failure(result->tests[failed].verdict))
        failed++;
    if (stray) checks_fail(verification->checks, program->name, "%s", stray);
    else if (is_accepted && failed < result->test_count)
        checks_warn(verification->checks, program->name, "%s, though it gets %s on %s", description,
                    verdict_name(result->tests[failed].verdict),
                    problem_test(problem, failed)->name);
    else if (is_accepted && lacks_points)
        checks_warn(verification->checks, program->name, "%s, which is not the full score",
                    description);
    else checks_pass(verification->checks, program->name, "%s", description);
}

static void check_submission(const SubmissionChecks *checking, const JuryProgram *program,
                             const SubmissionResult *result, int tolerance) {
    const Verification *verification = checking->verification;
    const Problem *problem = verification->problem;
    CheckList *checks = verification->checks;
    g_autofree char *surprise = jury_surprise(program, problem, result);
    if (!surprise) {
        report_as_expected(verification, program, result);
    } else if (result->verdict == VERDICT_JE) {
        g_autoptr(GError) error = g_error_new_literal(PUSHKIT_ERROR, STATUS_JURY_FAULT, surprise);
        checks_fail_with(checks, program->name, error);
    } else if (tolerance > 1 && speed_explains(program, checking->verification->prepared, result,
                                               &checking->judging, tolerance)) {
        checks_warn(checks, program->name,
                    "%s; that rests on this machine's speed, within the tolerance of %dx", surprise,
                    tolerance);
    } else {
        checks_fail(checks, program->name, "%s", surprise);
    }
    verification_publish(verification);
}

static void check_result(const JuryListener *listener, const JuryProgram *program,
                         const SubmissionResult *result) {
    const SubmissionChecks *checking = (const SubmissionChecks *)listener;
    check_submission(checking, program, result, checking->verification->options->tolerance);
}

/* A compiler that a plugin's problem needs is the machine's to have, so there its lack stays a
 * JE. A stranger's package may hold programs in any language. */
static JuryList *runnable_programs(const Verification *verification) {
    const JuryList *jury = verification->problem->jury;
    JuryList *runnable = g_ptr_array_new();
    bool has_accepted = false;
    for (guint i = 0; i < jury->len; i++) {
        const JuryProgram *program = jury_at(jury, i);
        g_autofree char *lack =
            verification->problem->plugin
                ? NULL
                : program_why_unsupported(&program->source,
                                          verification->options->judging.languages);
        if (lack) checks_skip(verification->checks, program->name, "%s", lack);
        else g_ptr_array_add(runnable, jury->pdata[i]);
        has_accepted = has_accepted || program->kind == KIND_ACCEPTED;
    }
    if (!has_accepted)
        checks_warn(verification->checks, SUBMISSIONS_FOLDER,
                    "there is none in " SUBMISSIONS_FOLDER "/accepted, so nothing shows that the "
                    "limits can be met");
    return runnable;
}

static bool judge_programs(const SubmissionChecks *checking, const JuryList *programs,
                           GError **error) {
    const Verification *verification = checking->verification;
    Problem *problem = verification->problem;
    g_autoptr(JuryList) timed = g_ptr_array_new(), rest = g_ptr_array_new();
    for (guint i = 0; i < programs->len; i++)
        g_ptr_array_add(
            problem->time_rule.is_derived && jury_at(programs, i)->sets_time_limit ? timed : rest,
            programs->pdata[i]);
    g_autoptr(JuryResults) results =
        problem->time_rule.is_derived
            ? time_limit_derive(verification->prepared, timed, &checking->judging,
                                verification->checks, error)
            : g_ptr_array_new_with_free_func((GDestroyNotify)submission_result_free);
    if (!results) return false;
    for (guint i = 0; i < timed->len; i++)
        check_submission(checking, jury_at(timed, i), results->pdata[i], 1);
    verification_publish(verification);
    JuryResults *more =
        jury_judge(verification->prepared, rest, &checking->judging, &checking->listener, error);
    if (!more) return false;
    g_ptr_array_extend_and_steal(results, more);
    g_ptr_array_extend(timed, rest, NULL, NULL);
    verify_margins(verification, timed, results);
    return true;
}

void verify_submissions(const Verification *verification) {
    const VerifyOptions *options = verification->options;
    const Problem *problem = verification->problem;
    if (problem->unsupported) {
        checks_skip(verification->checks, SUBMISSIONS_FOLDER, "pushkit does not support %s",
                    problem->unsupported);
        verification->checks->status = STATUS_UNABLE;
        return;
    }
    SubmissionChecks checking = {{check_result}, verification, options->judging};
    if (options->timing) checking.judging.jobs = 1;
    if (options->timing) checking.judging.no_cache = true;
    checking.judging.margin_percent = (int)(100 * problem->time_rule.below_too_slow);
    g_autoptr(JuryList) programs = runnable_programs(verification);
    g_autoptr(GError) error = NULL;
    if (programs->len > 0 && !judge_programs(&checking, programs, &error))
        checks_fail_with(verification->checks, SUBMISSIONS_FOLDER, error);
}
