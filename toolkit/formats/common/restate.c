/* The restating that subtasks.h describes. The tree is cut into pieces, each a run of the source's
 * tests that will be one subtask. Then the pieces are put in order and their needs are linked. */
#include <inttypes.h>

#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/judge/results/score.h"

typedef struct {
    const char *name;
    TestRange tests; /* among the source's */
    double points;
    bool is_sum;   /* its tests share the points */
    GArray *after; /* of guint: the pieces whose failure stops the judging before this one */
} Piece;

typedef struct {
    const Problem *source;
    const SubmissionResult *best; /* of a program that passes every test */
    GArray *pieces;
    bool keeps_sums;
} Cutting;

static Piece *piece_at(const GArray *pieces, guint index) {
    return &g_array_index(pieces, Piece, index);
}

static void piece_clear(gpointer item) { g_array_unref(((Piece *)item)->after); }

static void add_piece(GArray *pieces, const char *name, TestRange tests, double points) {
    const Piece piece = {name, tests, points, false, g_array_new(FALSE, FALSE, sizeof(guint))};
    g_array_append_val(pieces, piece);
}

static const TestGroup *group_at(const Problem *source, int group) {
    return group == ROOT_GROUP ? &source->root : problem_group(source, (guint)group);
}

/* The group directly below `group` that holds the test, or `group` if the test is its own. */
static int member_holding(const Problem *source, int group, guint test) {
    int member = (int)problem_test(source, test)->group;
    while (member != group && group_at(source, member)->parent != group)
        member = group_at(source, member)->parent;
    return member;
}

/* The tests of the member of `group` that begins at `tests.first`. */
static TestRange first_member(const Problem *source, int group, TestRange tests) {
    const int member = member_holding(source, group, tests.first);
    guint end = tests.first + 1;
    while (member != group && end < tests.end && member_holding(source, group, end) == member)
        end++;
    return (TestRange){tests.first, end};
}

static guint count_members(const Problem *source, int group, TestRange tests) {
    guint count = 0;
    for (; tests.first < tests.end; count++) tests.first = first_member(source, group, tests).end;
    return count;
}

static double best_score(const Cutting *cutting, int group) {
    return group == ROOT_GROUP ? cutting->best->score : cutting->best->groups[group].score;
}

/* A scorer's rule cannot be read, so it is taken to add up groups, and to be a subtask of tests. */
static bool is_cut_further(const Cutting *cutting, int group, TestRange tests) {
    const Problem *const source = cutting->source;
    const ScoreRule rule = group_at(source, group)->rules.score;
    const bool holds_groups = member_holding(source, group, tests.first) != group;
    if (rule == SCORE_SUM || rule == SCORE_AVERAGE)
        return holds_groups || best_score(cutting, group) != 0;
    if (rule == SCORE_BY_SCORER) return holds_groups;
    return holds_groups && (rule == SCORE_MIN || rule == SCORE_MAX) &&
           count_members(source, group, tests) == 1;
}

/* Whether a failure in the group costs nothing but the points of that test. */
static bool stands_alone(const Problem *source, int group) {
    for (guint i = 0; i < source->groups->len; i++) {
        const TestGroup *const other = problem_group(source, i);
        for (guint k = 0; k < other->needs->len; k++)
            if (problem_group_is_within(source, group, (int)subtask_need(other, k))) return false;
    }
    for (; group != ROOT_GROUP; group = group_at(source, group)->parent)
        if (!group_at(source, group)->rules.goes_on) return false;
    return source->root.rules.goes_on;
}

/* Whether it holds several tests and no group, and they share its points equally. */
static bool is_even_sum(const Problem *source, int group, TestRange tests) {
    const ScoreRule rule = group_at(source, group)->rules.score;
    for (guint i = tests.first; i < tests.end; i++)
        if ((int)problem_test(source, i)->group != group ||
            problem_test(source, i)->points != problem_test(source, tests.first)->points)
            return false;
    return tests.end - tests.first > 1 && (rule == SCORE_SUM || rule == SCORE_AVERAGE) &&
           source->checker_style.scores != SCORES_REQUIRED && stands_alone(source, group);
}

/* `weight` is what one of the group's points counts in the whole. The depth is that of the tree. */
// NOLINTNEXTLINE(misc-no-recursion)
static void cut(const Cutting *cutting, int group, TestRange tests, double weight) {
    const Problem *const source = cutting->source;
    const TestGroup *const whole = group_at(source, group);
    GArray *const pieces = cutting->pieces;
    const bool is_sum = cutting->keeps_sums && weight == 1 && best_score(cutting, group) > 0 &&
                        is_even_sum(source, group, tests);
    if (is_sum || !is_cut_further(cutting, group, tests)) {
        add_piece(pieces, group == ROOT_GROUP ? SECRET_SUBTASK : whole->name, tests,
                  weight * best_score(cutting, group));
        piece_at(pieces, pieces->len - 1)->is_sum = is_sum;
        return;
    }
    if (whole->rules.score == SCORE_AVERAGE) weight /= count_members(source, group, tests);
    g_autoptr(GArray) stoppers = g_array_new(FALSE, FALSE, sizeof(guint));
    for (TestRange own; tests.first < tests.end; tests.first = own.end) {
        own = first_member(source, group, tests);
        const int member = member_holding(source, group, own.first);
        const GroupRules rules =
            member == group ? (GroupRules){0} : group_at(source, member)->rules;
        const TestCase *const test = problem_test(source, own.first);
        const guint before = pieces->len, earlier = stoppers->len;
        if (member == group)
            add_piece(pieces, test->name, own,
                      weight * (source->checker_style.scores == SCORES_REQUIRED
                                    ? test_full_points(source, own.first)
                                    : test->points));
        else cut(cutting, member, own, rules.is_left_out ? 0 : weight);
        for (guint i = before; !whole->rules.goes_on && i < pieces->len; i++) {
            g_array_append_vals(piece_at(pieces, i)->after, stoppers->data, earlier);
            if (!rules.accepts_if_any && rules.verdict != FAIL_NEVER)
                g_array_append_val(stoppers, i);
        }
    }
}

/* ---- From pieces to subtasks */

static bool is_shipped(const PackageBuilder *builder, const TestCase *test) {
    GHashTable *const chosen = builder->materials->chosen_tests;
    return !chosen || g_hash_table_contains(chosen, test->name);
}

static void copy_test(Problem *problem, const Problem *source, const TestCase *test) {
    g_autofree char *name = safe_name(test->name);
    TestCase *const copy = problem_add_test(problem, name, test->input_path, test->answer_path);
    copy->is_sample = test->is_sample;
    copy->points = test_full_points(source, (guint)(test - problem_test(source, 0)));
    copy->checker_flags = g_strdupv(test->checker_flags);
    copy->validator_flags = g_strdupv(test->validator_flags);
    copy->arguments = g_strdupv(test->arguments);
    copy->files_folder = g_strdup(test->files_folder);
    if (test->flags_by_validator)
        copy->flags_by_validator = g_hash_table_ref(test->flags_by_validator);
}

static char *unused_name(const Problem *problem, const char *wanted) {
    static const char top[] = SECRET_SUBTASK "/";
    g_autofree char *stem = safe_name(wanted + (g_str_has_prefix(wanted, top) ? strlen(top) : 0));
    g_strdelimit(stem, "/", '-');
    for (guint i = 0; i < problem->groups->len; i++)
        if (g_str_equal(problem_group(problem, i)->name, stem))
            return g_strdup_printf("%s-%u", stem, problem->groups->len + 1);
    return g_steal_pointer(&stem);
}

static bool has_other_flags(const Problem *source, const TestCase *one, const TestCase *other) {
    return !flags_are_equal(one->checker_flags, other->checker_flags) ||
           (source->validators->len &&
            !flags_are_equal(one->validator_flags, other->validator_flags));
}

/* Adds all the samples or all the other tests as a subtask, if there are any. Where the judge can
 * give each its own flags, a change of flags begins another. */
static void add_all(PackageBuilder *builder, bool samples, double points) {
    Problem *const problem = builder->problem;
    const Problem *const source = builder->source;
    const guint first = 0, earlier = problem->groups->len;
    const bool may_split =
        !samples && builder->format->has_folder_flags && !package_hooks_of(source);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const TestCase *last = NULL;
    for (guint i = 0; i < source->tests->len; i++) {
        const TestCase *const test = problem_test(source, i);
        if (test->is_sample != samples || !is_shipped(builder, test) ||
            (samples && !g_hash_table_add(seen, test->input_path)))
            continue;
        if (!last || (may_split && has_other_flags(source, last, test))) {
            g_autofree char *name =
                unused_name(problem, last      ? problem_group(source, test->group)->name
                                     : samples ? SAMPLE_SUBTASK
                                               : SECRET_SUBTASK);
            g_array_append_vals(problem_add_group(problem, name, points, NULL)->needs, &first,
                                earlier);
        }
        copy_test(problem, source, last = test);
    }
}

static bool is_piece_of_samples(const Problem *source, const Piece *piece) {
    for (guint i = piece->tests.first; i < piece->tests.end; i++)
        if (!problem_test(source, i)->is_sample) return false;
    return piece->points == 0;
}

/* For each group of the source, whether a failure in it costs the piece its points. Needs and
 * parents point backwards, so one pass finds them all. */
static bool *needed_groups(const Problem *source, const Piece *piece) {
    const int own = (int)problem_test(source, piece->tests.first)->group;
    bool *const needed = g_new0(bool, source->groups->len);
    for (guint i = source->groups->len; i--;) {
        if (!needed[i] && !problem_group_is_within(source, own, (int)i)) continue;
        const TestGroup *const group = problem_group(source, i);
        for (guint k = 0; k < group->needs->len; k++) needed[subtask_need(group, k)] = true;
    }
    for (guint i = 0; i < source->groups->len; i++) {
        const int parent = problem_group(source, i)->parent;
        if (parent != ROOT_GROUP && needed[parent]) needed[i] = true;
    }
    return needed;
}

/* `places` has the subtask that each piece became, or -1. */
static void link_last_subtask(const PackageBuilder *builder, const GArray *pieces, guint index,
                              const int *places) {
    const Problem *const problem = builder->problem, *const source = builder->source;
    const guint last = problem->groups->len - 1;
    const Piece *const piece = piece_at(pieces, index);
    g_autofree bool *groups = needed_groups(source, piece), *needed = g_new0(bool, last + 1);
    for (guint i = 0; i < pieces->len; i++)
        if (places[i] >= 0 && groups[problem_test(source, piece_at(pieces, i)->tests.first)->group])
            needed[places[i]] = true;
    for (guint i = 0; i < piece->after->len; i++) {
        const int place = places[g_array_index(piece->after, guint, i)];
        if (place >= 0) needed[place] = true;
    }
    for (guint i = last; i--;) {
        const TestGroup *const earlier = problem_group(problem, i);
        for (guint k = 0; needed[i] && k < earlier->needs->len; k++)
            needed[subtask_need(earlier, k)] = true;
    }
    for (guint i = 0; i < last; i++)
        if (needed[i]) g_array_append_val(problem_group(problem, last)->needs, i);
}

static void add_subtask(PackageBuilder *builder, const GArray *pieces, guint index, int *places) {
    Problem *const problem = builder->problem;
    const Piece *const piece = piece_at(pieces, index);
    for (guint i = piece->tests.first; i < piece->tests.end; i++) {
        const TestCase *const test = problem_test(builder->source, i);
        if (!is_shipped(builder, test)) continue;
        if (places[index] < 0) {
            g_autofree char *name = unused_name(problem, piece->name);
            TestGroup *const subtask = problem_add_group(problem, name, piece->points, NULL);
            if (piece->is_sum)
                subtask->rules = (GroupRules){
                    problem_group(builder->source, test->group)->rules.score, .goes_on = true};
            link_last_subtask(builder, pieces, index, places);
            places[index] = (int)problem->groups->len - 1;
        }
        copy_test(problem, builder->source, test);
    }
}

static void add_subtasks(PackageBuilder *builder, const GArray *pieces) {
    g_autofree int *places = g_new(int, pieces->len);
    for (guint i = 0; i < pieces->len; i++) places[i] = -1;
    guint samples = 0;
    while (samples < pieces->len &&
           !is_piece_of_samples(builder->source, piece_at(pieces, samples)))
        samples++;
    if (samples < pieces->len) add_subtask(builder, pieces, samples, places);
    else if (builder->format->has_sample_folder) add_all(builder, true, 0);
    for (guint i = 0; i < pieces->len; i++)
        if (i != samples) add_subtask(builder, pieces, i, places);
}

static bool restate_scores(PackageBuilder *builder, GError **error) {
    const Problem *const source = builder->source;
    g_autoptr(SubmissionResult) best = passing_result_new(source);
    Problem unrounded = *source;
    unrounded.scoring.rounding = ROUND_NOTHING;
    score_submission(&unrounded, builder->materials->prepared->scorer, best);
    if (best->verdict == VERDICT_JE) return FAIL(error, STATUS_JURY_FAULT, "%s", best->message);
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_array_set_clear_func(pieces, piece_clear);
    cut(&(Cutting){source, best, pieces, builder->format->has_sums}, ROOT_GROUP,
        (TestRange){0, source->tests->len}, 1);
    add_subtasks(builder, pieces);
    return builder->problem->is_scored ||
           FAIL_UNFIT(error, "no subtask has points to earn; %s--pass-fail drops the points",
                      problem_has_own_checker(source)
                          ? "--test-points gives the most that the checker gives on a test, and "
                          : "");
}

/* Every judge counts memory in whole MiB, and none may refuse the jury's own answer. */
static void fit_sizes(PackageBuilder *builder) {
    JudgeLimits *const limits = &builder->problem->limits;
    if (limits->memory_bytes % MEBIBYTE != 0) {
        limits->memory_bytes = mebibytes_of(limits->memory_bytes) * MEBIBYTE;
        builder_note(builder, "the memory limit is rounded up to %" PRId64 " MiB",
                     limits->memory_bytes / MEBIBYTE);
    }
    const int64_t roomy = 2 * builder_longest_answer(builder);
    if (limits->output_bytes >= roomy) return;
    limits->output_bytes = mebibytes_of(roomy) * MEBIBYTE;
    builder_note(builder, "the output limit is raised to %" PRId64 " MiB, twice the longest answer",
                 limits->output_bytes / MEBIBYTE);
}

char *package_id_of(const Problem *problem) {
    GString *const id = g_string_new(NULL);
    for (const char *at = problem->id; *at; at++)
        if (g_ascii_isalnum(*at)) g_string_append_c(id, g_ascii_tolower(*at));
    if (!id->len) g_string_append(id, "problem");
    return g_string_free(id, FALSE);
}

bool builder_restate(PackageBuilder *builder, GError **error) {
    const Problem *const source = builder->source;
    const PackageOptions *const options = &builder->materials->options;
    const bool has_points = source->is_scored && !options->pass_fail;
    const char *const obstacle = has_points && builder->format->why_no_points
                                     ? builder->format->why_no_points(options)
                                     : NULL;
    if (obstacle) builder_differ(builder, "%s", obstacle);
    const bool is_scored = has_points && !obstacle;
    g_autofree char *id = package_id_of(source);
    Problem *const problem = builder->problem = problem_new(id, source->name, source->limits);
    problem->input_file = g_strdup(source->input_file);
    problem->output_file = g_strdup(source->output_file);
    if (is_scored && !restate_scores(builder, error)) return false;
    if (!is_scored) {
        add_all(builder, true, 0);
        add_all(builder, false, PASS_SCORE);
    }
    if (!problem->is_scored) return FAIL(error, STATUS_UNABLE, "a package needs a secret test");
    problem->is_scored = is_scored;
    fit_sizes(builder);
    return true;
}
