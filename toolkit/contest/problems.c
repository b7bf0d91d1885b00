#include "toolkit/contest/problems.h"

static bool fail_in(const ContestProblem *problem, GError **error) {
    g_prefix_error(error, "%s: problem %s: ", problem->origin, problem->label);
    return false;
}

bool contest_read_problems(Contest *contest, const LoadOptions *common, GError **error) {
    for (guint i = 0; i < contest->problems->len; i++) {
        ContestProblem *problem = contest_problem(contest, i);
        const LoadOptions loading = {
            .judging = common->judging,
            .needs_no_tests = common->needs_no_tests,
            .outside = {common->outside.root ? common->outside.root : contest->folder,
                        common->outside.testlib},
            .limits = problem->limits,
            .checker = problem->checker,
            .checker_style = problem->checker_style,
            .float_tolerance = problem->float_tolerance,
            .scoring = problem->scoring,
            .subtasks = problem->subtasks,
            .input_file = problem->input_file,
            .output_file = problem->output_file};
        g_assert(!problem->problem);
        if (!(problem->problem = problem_read(problem->path, &loading, error)))
            return fail_in(problem, error);
        if (contest->time_factors != FACTORS_BY_PROBLEM) {
            problem->problem->has_language_factors = contest->time_factors == FACTORS_ALWAYS;
            problem->problem->time_factors[0] = (TimeFactor){0};
        }
        if (problem->points > 0 && problem_max_score(problem->problem) <= 0) {
            g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                        "it states no full score, so 'points' cannot scale it");
            return fail_in(problem, error);
        }
    }
    return true;
}

bool contest_prepare_problems(Contest *contest, const JudgeOptions *options, GError **error) {
    for (guint i = 0; i < contest->problems->len; i++) {
        ContestProblem *problem = contest_problem(contest, i);
        problem->prepared = problem_make_ready(problem->problem, problem->path, options, error);
        if (!problem->prepared) return fail_in(problem, error);
    }
    return true;
}

/* How one language was run on one problem. */
typedef struct {
    const ContestProblem *problem;
    const Language *language;
    double factor;
} Treatment;

/* Its language is NULL if the entry's result does not say. */
static Treatment treatment_of(const Contest *contest, const Entry *entry,
                              const LanguageTable *languages) {
    const ContestProblem *problem = contest_problem(contest, entry->problem);
    g_autoptr(SubmissionResult) result = contest_result(contest, entry);
    const Language *language =
        result->language ? language_named(languages, result->language, NULL) : NULL;
    const int64_t limit = problem->problem->limits.time_ms;
    return (Treatment){problem, language,
                       language && limit
                           ? (double)problem_time_limit(problem->problem, language, limit) /
                                 (double)limit
                           : 1};
}

static void warn_of(const Treatment *one, const Treatment *other, bool is_other_dialect,
                    const Observer *observer) {
    observer_warn(observer,
                  "one language is judged in two ways: on problem %s as %s with %.2g x the time "
                  "limit, and on %s as %s with %.2g x; to make them alike, write %s'time_factors: "
                  "true' or 'false' in contest.yaml",
                  one->problem->label, one->language->name, one->factor, other->problem->label,
                  other->language->name, other->factor,
                  is_other_dialect ? "'languages: [pypy]' or '[python]', and " : "");
}

void contest_warn_of_unlike_problems(const Contest *contest, const JudgeOptions *options) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < contest->entries->len; i++) {
        const Entry *entry = contest_entry(contest, i);
        const char *name = entry->language;
        if (!name || !g_hash_table_add(seen, g_strdup_printf("%u %s", entry->problem, name)))
            continue;
        const Treatment now = treatment_of(contest, entry, options->languages);
        Treatment *first = g_hash_table_lookup(firsts, name);
        if (now.language && !first)
            g_hash_table_insert(firsts, (gpointer)name, g_memdup2(&now, sizeof now));
        if (!now.language || !first || !first->language) continue;
        const bool is_other_dialect =
            now.language != first->language && g_str_equal(now.language->icpc_code, "python3");
        if (!is_other_dialect && ABS(now.factor - first->factor) < 0.01) continue;
        warn_of(first, &now, is_other_dialect, options->observer);
        first->language = NULL;
    }
}
