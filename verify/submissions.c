#include "verify/speed.h"
#include "verify/steps.h"

static void check_submission(const Verification *verification, const JuryProgram *entry,
                             const Problem *problem, const SubmissionResult *result,
                             const JudgeOptions *judging) {
    CheckList *checks = verification->checks;
    const int tolerance = verification->options->tolerance;
    g_autofree char *surprise = jury_surprise(entry, problem, result);
    if (!surprise) {
        g_autofree char *description = submission_result_describe(problem, result);
        checks_pass(checks, entry->name, "%s", description);
    } else if (result->verdict == VERDICT_JE) {
        g_autoptr(GError) error = g_error_new_literal(PUSHKIT_ERROR, STATUS_JURY_FAULT, surprise);
        checks_fail_with(checks, entry->name, error);
    } else if (tolerance > 1 && speed_explains(entry, problem, result, judging, tolerance)) {
        checks_warn(checks, entry->name,
                    "%s; that rests on this machine's speed, within the tolerance of %dx", surprise,
                    tolerance);
    } else {
        checks_fail(checks, entry->name, "%s", surprise);
    }
}

static bool judge_catalogue(const Verification *verification, const JuryList *catalogue,
                            GError **error) {
    const VerifyOptions *options = verification->options;
    const JudgeOptions judging = {.languages = options->languages,
                                  .isolation = options->isolation,
                                  .jobs = options->timing ? 1 : options->jobs,
                                  .no_cache = options->timing || options->no_cache,
                                  .margin_percent = 100 * WANTED_MARGIN,
                                  .observer = options->observer};
    g_autoptr(Problem) problem = problem_of_spec(verification->spec, verification->tests);
    g_autoptr(SubmissionList) list = jury_submissions(catalogue);
    g_autoptr(Results) results = judge_batch(problem, list, &judging, error);
    if (!results) return false;
    for (guint i = 0; i < catalogue->len; i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        check_submission(verification, jury_at(catalogue, i), problem, result, &judging);
    }
    verify_margins(verification, catalogue, results);
    return true;
}

void verify_submissions(const Verification *verification) {
    const VerifyOptions *options = verification->options;
    g_autoptr(GError) error = NULL;
    g_autoptr(JuryList) catalogue =
        catalogue_survey(verification->spec, options->languages, verification->checks, &error);
    if (catalogue && (catalogue->len == 0 || jury_at(catalogue, 0)->kind != KIND_ACCEPTED))
        checks_warn(verification->checks, SUBMISSIONS_FOLDER,
                    "there is none in " SUBMISSIONS_FOLDER "/accepted, so nothing shows that the "
                    "limits can be met");
    if (!catalogue || (catalogue->len > 0 && !judge_catalogue(verification, catalogue, &error)))
        checks_fail_with(verification->checks, SUBMISSIONS_FOLDER, error);
}
