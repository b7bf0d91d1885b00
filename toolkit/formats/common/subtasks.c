#include "toolkit/formats/common/subtasks.h"

#include <math.h>

/* Where a checker must give points, a test's own are only a default that nothing uses. */
double test_full_points(const Problem *problem, guint test) {
    const double own = problem_test(problem, test)->points;
    const double groups = problem_group(problem, problem_test(problem, test)->group)->points;
    return own > 0 && problem->checker_style.scores != SCORES_REQUIRED ? own : MAX(own, groups);
}

bool award_is_part(const Problem *problem, guint test, Award award) {
    return award.kind == AWARD_FRACTION ||
           (award.kind == AWARD_POINTS && award.value < test_full_points(problem, test));
}

bool problem_bound_tests(Problem *problem, double points, GError **error) {
    const bool must_score = problem->checker_style.scores == SCORES_REQUIRED;
    guint count = 0;
    for (guint i = 0; problem->is_scored && i < problem->tests->len; i++) {
        TestCase *const test = problem_test(problem, i);
        const ScoreRule rule = problem_group(problem, test->group)->rules.score;
        const bool is_open = !test->is_sample && (rule == SCORE_SUM || rule == SCORE_AVERAGE) &&
                             (must_score || test->points == 0);
        if (is_open) test->points = points;
        else if (must_score) test->points = test->is_sample ? 0 : test_full_points(problem, i);
        count += is_open;
    }
    if (must_score) problem->checker_style.scores = SCORES_ALLOWED;
    return (count > 0 && problem_has_own_checker(problem)) ||
           FAIL(error, STATUS_UNABLE,
                "--test-points has no use, since the problem says what each test is worth");
}

SubmissionResult *passing_result_new(const Problem *problem) {
    SubmissionResult *const result = submission_result_new(problem, "");
    for (guint i = 0; i < result->test_count; i++) {
        result->tests[i].verdict = VERDICT_AC;
        if (problem->checker_style.scores == SCORES_REQUIRED)
            result->tests[i].award = (Award){AWARD_POINTS, test_full_points(problem, i)};
    }
    return result;
}

TestRange subtask_tests(const Problem *problem, guint index) {
    TestRange range = {0, problem->tests->len};
    while (range.first < range.end) {
        const guint middle = (range.first + range.end) / 2;
        if (problem_test(problem, middle)->group < index) range.first = middle + 1;
        else range.end = middle;
    }
    while (range.end < problem->tests->len && problem_test(problem, range.end)->group == index)
        range.end++;
    return range;
}

bool subtask_is_samples(const Problem *problem, guint index) {
    if (index > 0 || problem_group(problem, 0)->points > 0) return false;
    const TestRange range = subtask_tests(problem, 0);
    for (guint i = range.first; i < range.end; i++)
        if (!problem_test(problem, i)->is_sample) return false;
    return true;
}

bool subtask_needs(const TestGroup *subtask, guint other) {
    for (guint i = 0; i < subtask->needs->len; i++)
        if (subtask_need(subtask, i) == other) return true;
    return false;
}

bool subtask_is_needed(const Problem *problem, guint index) {
    for (guint i = index + 1; i < problem->groups->len; i++)
        if (subtask_needs(problem_group(problem, i), index)) return true;
    return false;
}

bool subtasks_have_needs(const Problem *problem) {
    for (guint i = 0; i < problem->groups->len; i++)
        if (problem_group(problem, i)->needs->len) return true;
    return false;
}

static void append_own_tests(GArray *tests, const Problem *problem, guint index) {
    const TestRange range = subtask_tests(problem, index);
    for (guint i = range.first; i < range.end; i++) g_array_append_val(tests, i);
}

GArray *subtask_all_tests(const Problem *problem, guint index) {
    const TestGroup *const subtask = problem_group(problem, index);
    GArray *const tests = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < subtask->needs->len; i++)
        append_own_tests(tests, problem, subtask_need(subtask, i));
    append_own_tests(tests, problem, index);
    return tests;
}

void builder_note_repeats(PackageBuilder *builder, guint runs) {
    const guint count = builder->problem->tests->len;
    if (runs <= count) return;
    builder->repeats = runs - count;
    builder_note(builder,
                 "this judge has no 'needs', so a group repeats the tests of those that it "
                 "needs: %u tests become %u",
                 count, runs);
}

Problem *builder_without_needs(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    Problem *const copy = problem_new(problem->id, problem->name, problem->limits);
    for (guint i = 0; i < problem->groups->len; i++) {
        const TestGroup *const subtask = problem_group(problem, i);
        if (subtask->points == 0 && subtask_is_needed(problem, i)) continue;
        problem_add_group(copy, subtask->name, subtask->points, NULL);
        g_autoptr(GArray) tests = subtask_all_tests(problem, i);
        for (guint k = 0; k < tests->len; k++) {
            const TestCase *const test = problem_test(problem, g_array_index(tests, guint, k));
            problem_add_test(copy, test->name, test->input_path, test->answer_path);
        }
    }
    builder_note_repeats(builder, copy->tests->len);
    return copy;
}

/* Rounds the running total, so the shares add up and each is less than a point from its due. */
void builder_scale_points(PackageBuilder *builder, int total, const char *reason) {
    enum { SHOWN_MOST = 12 };
    static const double slack = 1e-9;
    const Problem *const problem = builder->problem;
    const double whole = problem_max_score(problem);
    g_autoptr(GString) shares = g_string_new(NULL);
    double running = 0, given = 0;
    bool is_changed = false;
    for (guint i = 0, shown = 0; problem->is_scored && i < problem->groups->len; i++) {
        TestGroup *const subtask = problem_group(problem, i);
        if (subtask->points == 0) continue;
        running += subtask->points;
        const double points = floor(running * total / whole + 0.5 + slack) - given;
        is_changed = is_changed || fabs(points - subtask->points) > slack;
        subtask->points = points;
        given += points;
        if (shown++ < SHOWN_MOST)
            g_string_append_printf(shares, "%s%s %g", shares->len ? ", " : "", subtask->name,
                                   points);
        else if (shown == SHOWN_MOST + 1) g_string_append(shares, " and so on");
    }
    builder->has_other_points |= is_changed;
    if (is_changed)
        builder_differ(builder, "the points are %s to total %d: %s; %s",
                       fabs(whole - total) > slack ? "scaled" : "rounded", total, shares->str,
                       reason);
}

StatedProblem builder_stated_problem(const PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    StatedProblem stated = *builder->source;
    stated.limits = problem->limits;
    stated.is_scored = problem->is_scored;
    stated.groups = g_array_new(FALSE, FALSE, sizeof(TestGroup));
    for (guint i = 0; i < builder->source->groups->len; i++) {
        TestGroup group = *problem_group(builder->source, i);
        if (!stated.is_scored) group.points = 0;
        for (guint k = 0; stated.is_scored && k < problem->groups->len; k++)
            if (g_str_equal(problem_group(problem, k)->name, group.name))
                group.points = problem_group(problem, k)->points;
        g_array_append_val(stated.groups, group);
    }
    return stated;
}

void stated_problem_clear(StatedProblem *stated) { g_array_unref(stated->groups); }
