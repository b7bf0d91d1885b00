#include "verify/audit/coverage.h"

#include "base/parallel.h"
#include "verify/audit/survey.h"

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
    const TestSet *tests;
    const Observer *observer;
    Survey *surveys; /* one for each test */
    int done;
} Coverage;

static bool survey_test(gpointer context, guint index, GError **error) {
    Coverage *coverage = context;
    if (!survey_file(coverage->spec, test_set_at(coverage->tests, index), coverage->observer,
                     &coverage->surveys[index], error))
        return false;
    observer_progress(coverage->observer, "measuring", g_atomic_int_add(&coverage->done, 1) + 1,
                      coverage->tests->len);
    return true;
}

static void add_tests(const Coverage *coverage, Audit *audit) {
    for (guint i = 0; i < coverage->tests->len; i++) {
        const Survey *survey = &coverage->surveys[i];
        const AuditTest test = {
            .name = g_strdup(test_set_at(coverage->tests, i)->full_name),
            .mazes = survey->digests->len,
            .impossible = survey->digests->len - survey->flagged[TRAIT_SOLVABLE],
            .invalid = g_strdup(survey->invalid),
        };
        g_array_append_val(audit->tests, test);
        audit->mazes += test.mazes;
        audit->impossible += test.impossible;
    }
}

static void join_test(AuditRange *range, AuditRange more, guint test) {
    more.most_test = test;
    audit_range_join(range, more);
}

static void add_ranges(const Coverage *coverage, Audit *audit) {
    const MazeLimits limits = coverage->spec->limits.mazes;
    AuditRange mazes = {.name = "mazes", .limit = limits.mazes};
    AuditRange rows = {.name = "rows", .limit = limits.rows};
    AuditRange columns = {.name = "columns", .limit = limits.columns};
    for (guint i = 0; i < coverage->tests->len; i++) {
        join_test(&mazes, audit_range_of(coverage->surveys[i].digests->len), i);
        join_test(&rows, coverage->surveys[i].rows, i);
        join_test(&columns, coverage->surveys[i].columns, i);
    }
    g_array_append_val(audit->ranges, mazes);
    g_array_append_val(audit->ranges, rows);
    g_array_append_val(audit->ranges, columns);
    for (TraitId trait = 0; trait < TRAIT_COUNT; trait++) {
        if (traits[trait].is_flag) continue;
        AuditRange range = {.name = traits[trait].name};
        for (guint i = 0; i < coverage->tests->len; i++)
            join_test(&range, coverage->surveys[i].traits[trait], i);
        g_array_append_val(audit->ranges, range);
    }
}

/* Each reason why a maze can be impossible counts as a boundary too. */
static void add_boundaries(const Coverage *coverage, Audit *audit) {
    for (Boundary each = 0; each < BOUNDARY_COUNT; each++) {
        AuditBoundary boundary = boundaries[each];
        for (guint i = 0; i < coverage->tests->len; i++)
            boundary.count += coverage->surveys[i].reached[each];
        g_array_append_val(audit->boundaries, boundary);
    }
    for (TraitId trait = TRAIT_BOX_STUCK; trait <= TRAIT_NO_ROOM; trait++) {
        AuditBoundary boundary = {traits[trait].name, traits[trait].meaning, 0};
        for (guint i = 0; i < coverage->tests->len; i++)
            boundary.count += coverage->surveys[i].flagged[trait];
        g_array_append_val(audit->boundaries, boundary);
    }
}

static void add_duplicates(const Coverage *coverage, Audit *audit) {
    g_autoptr(GHashTable) first_places =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint test = 0; test < coverage->tests->len; test++) {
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

static Audit *sum_up(const Coverage *coverage) {
    Audit *audit = g_new(Audit, 1);
    *audit = (Audit){
        .problem_name = g_strdup(spec_name(coverage->spec, "en")),
        .tests = g_array_new(FALSE, FALSE, sizeof(AuditTest)),
        .submissions = g_array_new(FALSE, FALSE, sizeof(AuditSubmission)),
        .ranges = g_array_new(FALSE, FALSE, sizeof(AuditRange)),
        .boundaries = g_array_new(FALSE, FALSE, sizeof(AuditBoundary)),
        .duplicates = g_array_new(FALSE, FALSE, sizeof(AuditDuplicate)),
    };
    add_tests(coverage, audit);
    add_ranges(coverage, audit);
    add_boundaries(coverage, audit);
    add_duplicates(coverage, audit);
    return audit;
}

Audit *audit_coverage(const Spec *spec, const TestSet *tests, int jobs, const Observer *observer,
                      GError **error) {
    g_autofree Survey *surveys = g_new0(Survey, tests->len);
    Coverage coverage = {spec, tests, observer, surveys, 0};
    Audit *audit =
        parallel_run(jobs, tests->len, survey_test, &coverage, error) ? sum_up(&coverage) : NULL;
    for (guint i = 0; i < tests->len; i++) survey_clear(&surveys[i]);
    return audit;
}
