/* Groups are scored from the leaves up. A group's parent and its needs are earlier groups, so one
 * pass from the last group to the first sees every member before the group that holds it. */
#include "toolkit/judge/results/score.h"

#include <inttypes.h>
#include <math.h>

/* A test or a group, as the group that holds it sees it. */
typedef struct {
    guint first_test;
    Verdict verdict;
    double score, points;
    bool is_left_out;
    Award award; /* of a test */
} Member;

/* For each group, whether it or one that it needs has a failure in it. */
static bool *spoiled_groups(const Problem *problem, const SubmissionResult *result) {
    bool *spoiled = g_new0(bool, problem->groups->len);
    for (guint i = 0; i < result->test_count; i++) {
        if (!verdict_is_failure(result->tests[i].verdict)) continue;
        for (int group = (int)problem_test(problem, i)->group; group != ROOT_GROUP;
             group = problem_group(problem, (guint)group)->parent)
            spoiled[group] = true;
    }
    for (guint i = 0; i < problem->groups->len; i++) {
        const GArray *needs = problem_group(problem, i)->needs;
        for (guint k = 0; k < needs->len; k++)
            if (spoiled[g_array_index(needs, guint, k)]) spoiled[i] = true;
    }
    return spoiled;
}

static bool needs_are_met(const TestGroup *group, const bool *spoiled) {
    for (guint i = 0; i < group->needs->len; i++)
        if (spoiled[g_array_index(group->needs, guint, i)]) return false;
    return true;
}

bool score_needs_are_met(const Problem *problem, const SubmissionResult *result, guint group) {
    g_autofree bool *spoiled = spoiled_groups(problem, result);
    return needs_are_met(problem_group(problem, group), spoiled);
}

/* Some judges call an output wrong that earns a part of the points. */
static bool earns_points(Verdict verdict, Award award) {
    return verdict == VERDICT_AC ||
           (verdict_is_failure(verdict) && verdict != VERDICT_JE && award.kind != AWARD_FULL);
}

static double score_of_test(ScoreStyle scoring, const TestCase *test, const TestResult *result) {
    if (result->verdict == VERDICT_SKIPPED) return 0;
    if (!earns_points(result->verdict, result->award)) return test->points_on_failure;
    if (result->award.kind == AWARD_FULL) return test->points;
    if (result->award.kind == AWARD_POINTS) return result->award.value;
    const double part = test->points * result->award.value;
    return scoring.floors_shares ? floor(part) : part;
}

static int compare_members(gconstpointer a, gconstpointer b) {
    const guint first = ((const Member *)a)->first_test, second = ((const Member *)b)->first_test;
    return (first > second) - (first < second);
}

static bool ends_group(const Member *member, const TestGroup *group) {
    if (group->rules.ends_when_full && member->verdict == VERDICT_AC)
        return member->score == group->points;
    return !group->rules.goes_on && verdict_is_failure(member->verdict) &&
           !earns_points(member->verdict, member->award);
}

/* Drops those that do not count. */
static void keep_counted(GArray *members, const TestGroup *group) {
    for (guint i = 0; i < members->len; i++)
        if (ends_group(&g_array_index(members, Member, i), group)) g_array_set_size(members, i + 1);
    /* One that is left out still speaks for a group in which nothing else ran. */
    bool has_others = false;
    for (guint i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        has_others = has_others || (!member->is_left_out && member->verdict != VERDICT_SKIPPED);
    }
    for (guint i = members->len; has_others && i-- > 0;)
        if (g_array_index(members, Member, i).is_left_out) g_array_remove_index(members, i);
}

static Verdict verdict_of(ScoreStyle scoring, const GArray *members, GroupRules rules) {
    Verdict verdict = VERDICT_SKIPPED;
    bool has_accepted = false;
    for (guint i = 0; i < members->len; i++) {
        const Verdict next = g_array_index(members, Member, i).verdict;
        const bool is_settled = rules.verdict == FAIL_AS_FIRST && verdict_is_failure(verdict);
        if (!is_settled && scoring_severity(scoring, next) > scoring_severity(scoring, verdict))
            verdict = next;
        has_accepted = has_accepted || next == VERDICT_AC;
    }
    if (verdict == VERDICT_SKIPPED || verdict == VERDICT_JE) return verdict;
    return rules.verdict == FAIL_NEVER || (rules.accepts_if_any && has_accepted) ? VERDICT_AC
                                                                                 : verdict;
}

/* How much of a subtask a member leaves to be earned. A checker's points are out of the test's own,
 * or else out of the subtask's. */
static double share_passed(const Member *member, const TestGroup *group) {
    const double most = member->points > 0 ? member->points : group->points;
    if (!earns_points(member->verdict, member->award)) return 0;
    if (member->award.kind == AWARD_FRACTION) return member->award.value;
    return member->award.kind == AWARD_POINTS && most > 0 ? MAX(member->award.value / most, 0) : 1;
}

static double share_earned(const Member *member) {
    if (member->award.kind == AWARD_FRACTION) return member->award.value;
    return member->points > 0 ? member->score / member->points : member->verdict == VERDICT_AC;
}

static double score_of(const GArray *members, const TestGroup *group) {
    double sum = 0, least = INFINITY, most = -INFINITY, share = 1, passed = 1;
    for (guint i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        sum += member->score;
        least = MIN(least, member->score);
        most = MAX(most, member->score);
        share *= share_earned(member);
        passed = MIN(passed, share_passed(member, group));
    }
    const double scores[] = {[SCORE_ALL_OR_NOTHING] = group->points * passed,
                             [SCORE_SUM] = sum,
                             [SCORE_AVERAGE] = sum / members->len,
                             [SCORE_MIN] = least,
                             [SCORE_MAX] = most,
                             [SCORE_PRODUCT] = group->points * share,
                             [SCORE_BY_SCORER] = 0};
    return scores[group->rules.score];
}

/* The ICPC format's graders need know only AC, WA, TLE and RTE. */
static const char *scorer_word(Verdict verdict) {
    if (verdict == VERDICT_RE || verdict == VERDICT_MLE) return "RTE";
    return verdict_name(verdict == VERDICT_OLE ? VERDICT_WA : verdict);
}

/* It reads a line "VERDICT SCORE" for each member, and prints one for the group. */
static bool ask_scorer(Executable *scorer, const GArray *members, const TestGroup *group,
                       GroupResult *result, GError **error) {
    if (!scorer) return FAIL(error, STATUS_JURY_FAULT, "the problem has no grader");
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        if (member->verdict != VERDICT_SKIPPED)
            g_string_append_printf(lines, "%s %s\n", scorer_word(member->verdict),
                                   score_text(member->score).text);
    }
    g_autoptr(GBytes) input = g_string_free_to_bytes(lines);
    g_auto(Run) run = {0};
    const RunInputs inputs = {.input = input,
                              .arguments = (const char *const *)group->scorer_flags};
    if (!execute_cached(scorer, &inputs, &run, error)) return false;
    g_autofree char *end = run_describe_end(&run);
    if (!run_succeeded(&run)) return FAIL(error, STATUS_JURY_FAULT, "the grader failed: %s", end);
    g_autofree char *line =
        g_strstrip(g_strndup(bytes_start(run.output), g_bytes_get_size(run.output)));
    const size_t length = strcspn(line, " \t\r\n");
    g_autofree char *word = g_strndup(line, length);
    char *rest = NULL;
    *result = (GroupResult){verdict_named(g_str_equal(word, "RTE") ? "RE" : word),
                            g_ascii_strtod(line + length, &rest)};
    const bool is_line = result->verdict >= VERDICT_AC && result->verdict <= VERDICT_RE &&
                         rest != line + length && !*rest &&
                         fabs(result->score) <= (double)JSON_MAX_INTEGER;
    return is_line ||
           FAIL(error, STATUS_JURY_FAULT,
                "the grader printed '%.40s', where a verdict and a score were expected", line);
}

/* Sums of shares such as 100 / 3 come out whole again at this precision. */
static double without_noise(double score) {
    static const double precision = 1e9;
    return fabs(score) < 1e6 ? round(score * precision) / precision : score;
}

/* Keeps the first error. A judge that rounds does so with the noise, which may tip a half. */
static GroupResult score_group(ScoreStyle scoring, Executable *scorer, const TestGroup *group,
                               GArray *members, GError **error) {
    keep_counted(members, group);
    GroupResult result = {verdict_of(scoring, members, group->rules), 0};
    if (result.verdict == VERDICT_SKIPPED) return result;
    if (group->rules.score != SCORE_BY_SCORER) {
        result.score =
            CLAMP(score_of(members, group), (double)-JSON_MAX_INTEGER, (double)JSON_MAX_INTEGER);
        if (scoring.rounding == ROUND_NOTHING) result.score = without_noise(result.score);
        if (scoring.rounding == ROUND_GROUPS_FIRST)
            result.score = scoring_round(scoring, result.score);
    } else if (result.verdict != VERDICT_JE &&
               !ask_scorer(scorer, members, group, &result, *error ? NULL : error)) {
        result = (GroupResult){VERDICT_JE, 0};
    }
    return result;
}

/* Fills in `result->groups`, and gives the root's. */
static GroupResult score_groups(const Problem *problem, Executable *scorer,
                                SubmissionResult *result, GError **error) {
    const ScoreStyle scoring = problem->scoring;
    g_autofree bool *spoiled = spoiled_groups(problem, result);
    /* The members of group g are at g + 1, and so the root's at 0. */
    g_autoptr(GPtrArray) members = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i <= problem->groups->len; i++)
        g_ptr_array_add(members, g_array_new(FALSE, FALSE, sizeof(Member)));
    for (guint i = 0; i < result->test_count; i++) {
        const TestCase *test = problem_test(problem, i);
        const Member member = {i,
                               result->tests[i].verdict,
                               score_of_test(scoring, test, &result->tests[i]),
                               test->points,
                               false,
                               result->tests[i].award};
        g_array_append_val(members->pdata[test->group + 1], member);
    }
    for (guint i = problem->groups->len; i-- > 0;) {
        const TestGroup *group = problem_group(problem, i);
        GArray *own = members->pdata[i + 1];
        GroupResult *got = &result->groups[i];
        g_assert(group->parent < (int)i);
        g_array_sort(own, compare_members);
        const guint first_test = own->len ? g_array_index(own, Member, 0).first_test : 0;
        *got = score_group(scoring, scorer, group, own, error);
        const bool counts = needs_are_met(group, spoiled);
        if (!problem->is_scored || !counts) got->score = 0;
        const Member member = {first_test, counts ? got->verdict : VERDICT_SKIPPED, got->score,
                               group->points, .is_left_out = group->rules.is_left_out};
        if (scoring.rounding == ROUND_TOTAL) got->score = without_noise(got->score);
        if (scoring.rounding == ROUND_EACH) got->score = scoring_round(scoring, got->score);
        if (own->len > 0) g_array_append_val(members->pdata[group->parent + 1], member);
    }
    g_array_sort(members->pdata[0], compare_members);
    return score_group(scoring, scorer, &problem->root, members->pdata[0], error);
}

/* A test that crashes keeps its verdict, and leaves the TLE to the next. */
void apply_total_time_limit(SubmissionResult *result) {
    bool is_over = false;
    int64_t total_ms = 0;
    for (guint i = 0; i < result->test_count; i++) {
        TestResult *test = &result->tests[i];
        total_ms += test->cpu_ms;
        const bool has_ended_well = test->verdict == VERDICT_AC || test->verdict == VERDICT_WA;
        is_over = is_over || test->verdict == VERDICT_TLE ||
                  (has_ended_well && total_ms > result->time_limit_ms);
        if (!is_over || test->verdict == VERDICT_SKIPPED || test->verdict == VERDICT_TLE ||
            test->verdict == VERDICT_JE)
            continue;
        const TestResult late = {VERDICT_TLE, test->cpu_ms, test->memory_kib,
                                 .message = g_strdup_printf(
                                     "the tests so far are together over the time limit of %" PRId64
                                     " ms",
                                     result->time_limit_ms)};
        test_result_clear(test);
        *test = late;
    }
}

/* See ScoreStyle.unscaled_total. */
static double scaled_for_reached(const Problem *problem, const SubmissionResult *result,
                                 double score) {
    const double scale = problem->scoring.unscaled_total / PASS_SCORE;
    double points = 0;
    for (guint i = 0; i < result->test_count; i++) {
        points += problem_test(problem, i)->points * scale;
        if (result->tests[i].verdict == VERDICT_TLE)
            return without_noise(score * scale * PASS_SCORE / MAX(points, PASS_SCORE));
    }
    return score;
}

void score_submission(const Problem *problem, Executable *scorer, SubmissionResult *result) {
    g_autoptr(GError) scorer_fault = NULL;
    GroupResult whole = score_groups(problem, scorer, result, &scorer_fault);
    if (problem->has_total_time_limit && problem->scoring.unscaled_total > 0)
        whole.score = scaled_for_reached(problem, result, whole.score);
    result->score = problem->is_scored ? scoring_round(problem->scoring, whole.score) : 0;
    if (whole.verdict == VERDICT_SKIPPED) return;
    result->verdict = scorer_fault ? VERDICT_JE : whole.verdict;
    for (guint i = 0; i < result->test_count; i++)
        if (result->tests[i].verdict == VERDICT_JE) result->verdict = VERDICT_JE;
    if (!problem->is_scored && result->verdict == VERDICT_AC) result->score = PASS_SCORE;
    const int failed = submission_result_failed_test(result);
    g_free(result->message);
    if (failed >= 0) result->message = g_strdup(result->tests[failed].message);
    else result->message = scorer_fault ? g_strdup(scorer_fault->message) : NULL;
}
