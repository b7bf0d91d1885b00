#include "maze/audit/coverage.h"

#include "maze/audit/survey.h"
#include "toolkit/base/parallel.h"
#include "toolkit/base/resource.h"

static const AuditBoundary boundaries[BOUNDARY_COUNT] = {
    [BOUNDARY_ONE_ROW] = {"1xN", "a maze of one row", 0},
    [BOUNDARY_ONE_COLUMN] = {"Nx1", "a maze of one column", 0},
    [BOUNDARY_SMALLEST] = {"smallest", "a maze of three cells", 0},
    [BOUNDARY_FULL_SIZE] = {"full-size", "a maze with the most rows and columns", 0},
    [BOUNDARY_NO_WALLS] = {"full-size-open", "a full-size maze with no wall", 0},
    [BOUNDARY_ONE_MAZE] = {"one-maze", "a file of one maze", 0},
    [BOUNDARY_MOST_MAZES] = {"most-mazes", "a file with the most mazes allowed", 0},
    [BOUNDARY_SHRINKS] = {"small-after-large", "a maze after taller and wider ones", 0},
};

typedef struct {
    const Spec *spec;
    const Problem *problem;
    guint count; /* of the tests */
    const Observer *observer;
    const FingerprintList *published;
    Survey *surveys; /* one for each test */
    int done;
} Coverage;

static bool survey_test(gpointer context, guint index, GError **error) {
    Coverage *coverage = context;
    const TestCase *test = problem_test(coverage->problem, index);
    g_autofree char *folder = g_path_get_dirname(test->name);
    const Group *group = spec_group_named(coverage->spec, folder);
    if (!survey_file(coverage->spec, test->input_path, group, coverage->published,
                     coverage->observer, &coverage->surveys[index], error))
        return false;
    observer_progress(coverage->observer, "measuring", g_atomic_int_add(&coverage->done, 1) + 1,
                      coverage->count);
    return true;
}

static void add_tests(const Coverage *coverage, Audit *audit) {
    for (guint i = 0; i < coverage->count; i++) {
        const Survey *survey = &coverage->surveys[i];
        AuditTest *test = audit_test(audit, i);
        test->mazes = survey->digests->len;
        test->impossible = test->mazes - survey->flagged[TRAIT_SOLVABLE];
        test->invalid = g_strdup(survey->invalid);
        test->is_left_out = survey->is_unreadable;
        audit->mazes += test->mazes;
        audit->impossible += test->impossible;
        if (test->is_sample) continue;
        audit->secret_mazes += test->mazes;
        audit->published += survey->published;
        audit->published_large += survey->published - survey->published_small;
    }
}

static void join_test(AuditRange *range, AuditRange more, guint test) {
    more.most_test = test;
    audit_range_join(range, more);
}

static void add_ranges(const Coverage *coverage, Audit *audit) {
    const MazeLimits limits = coverage->spec->limits.mazes;
    AuditRange mazes = {.name = "mazes", .meaning = "the mazes in a file", .limit = limits.mazes};
    AuditRange rows = {.name = "rows", .meaning = "the height of a maze", .limit = limits.rows};
    AuditRange columns = {
        .name = "columns", .meaning = "the width of a maze", .limit = limits.columns};
    for (guint i = 0; i < coverage->count; i++) {
        if (coverage->surveys[i].is_unreadable) continue;
        join_test(&mazes, audit_range_of(coverage->surveys[i].digests->len), i);
        join_test(&rows, coverage->surveys[i].rows, i);
        join_test(&columns, coverage->surveys[i].columns, i);
    }
    g_array_append_val(audit->ranges, mazes);
    g_array_append_val(audit->ranges, rows);
    g_array_append_val(audit->ranges, columns);
    for (TraitId trait = 0; trait < TRAIT_COUNT; trait++) {
        if (traits[trait].is_flag) continue;
        AuditRange range = {.name = traits[trait].name, .meaning = traits[trait].meaning};
        for (guint i = 0; i < coverage->count; i++)
            join_test(&range, coverage->surveys[i].traits[trait], i);
        g_array_append_val(audit->ranges, range);
    }
}

/* Each reason why a maze can be impossible counts as a boundary too. */
static void add_boundaries(const Coverage *coverage, Audit *audit) {
    for (Boundary each = 0; each < BOUNDARY_COUNT; each++) {
        AuditBoundary boundary = boundaries[each];
        for (guint i = 0; i < coverage->count; i++)
            boundary.count += coverage->surveys[i].reached[each];
        g_array_append_val(audit->boundaries, boundary);
    }
    for (TraitId trait = TRAIT_BOX_STUCK; trait <= TRAIT_NO_ROOM; trait++) {
        AuditBoundary boundary = {traits[trait].name, traits[trait].meaning, 0};
        for (guint i = 0; i < coverage->count; i++)
            boundary.count += coverage->surveys[i].flagged[trait];
        g_array_append_val(audit->boundaries, boundary);
    }
}

static void add_duplicates(const Coverage *coverage, Audit *audit) {
    g_autoptr(GHashTable) first_places =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint test = 0; test < coverage->count; test++) {
        const GArray *digests = coverage->surveys[test].digests;
        for (guint i = 0; i < digests->len; i++) {
            char *const key = g_array_index(digests, Digest, i).hex;
            const MazePlace place = {test, i + 1};
            const MazePlace *first = g_hash_table_lookup(first_places, key);
            if (!first) {
                g_hash_table_insert(first_places, key, g_memdup2(&place, sizeof place));
            } else if (audit->duplicate_count++ < AUDIT_MAX_DUPLICATES) {
                const AuditDuplicate duplicate = {*first, place};
                g_array_append_val(audit->duplicates, duplicate);
            }
        }
    }
}

static bool sum_up(const Coverage *coverage, Audit *audit, GError **error) {
    guint unreadable = 0;
    for (guint i = 0; i < coverage->count; i++) unreadable += coverage->surveys[i].is_unreadable;
    if (unreadable > 0 && unreadable == coverage->count)
        return FAIL(error, STATUS_UNABLE, "%s", coverage->surveys[0].invalid);
    for (guint i = 0; i < coverage->count; i++)
        if (coverage->surveys[i].is_unreadable)
            observer_warn(coverage->observer, "%s; the test is left out",
                          coverage->surveys[i].invalid);
    audit->has_mazes = true;
    add_tests(coverage, audit);
    add_ranges(coverage, audit);
    add_boundaries(coverage, audit);
    add_duplicates(coverage, audit);
    return true;
}

bool coverage_measure(Audit *audit, const Problem *problem, const Spec *spec,
                      const JudgeOptions *options, GError **error) {
    const guint count = problem->tests->len;
    g_autofree Survey *surveys = g_new0(Survey, count);
    size_t length = 0;
    const char *list = resource_bytes(PUBLISHED_RESOURCE, &length);
    g_autoptr(FingerprintList) published =
        fingerprint_list_parse(PUBLISHED_RESOURCE, list, length, NULL);
    g_assert(published);
    Coverage coverage = {spec, problem, count, options->observer, published, surveys, 0};
    const bool is_done = parallel_run(options->jobs, count, survey_test, &coverage, error) &&
                         sum_up(&coverage, audit, error);
    for (guint i = 0; i < count; i++) survey_clear(&surveys[i]);
    return is_done;
}
