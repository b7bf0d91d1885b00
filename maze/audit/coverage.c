/* What a maze problem's tests cover: how far the sizes and traits go, the boundary cases that are
 * reached, and the mazes that are repeated or published. */
#include <inttypes.h>

#include "maze/audit/survey.h"
#include "maze/plugin.h"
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

enum { COLUMN_MAZES, COLUMN_IMPOSSIBLE, COLUMN_COUNT };

static void add_tests(const Coverage *coverage, Audit *audit) {
    /* Published mazes are the secret ones that ship with pushkit in some symmetry. */
    int64_t mazes = 0, impossible = 0, secret = 0, published = 0, published_large = 0;
    for (guint i = 0; i < coverage->count; i++) {
        const Survey *survey = &coverage->surveys[i];
        AuditTest *test = audit_test(audit, i);
        const int64_t count = survey->digests->len;
        mazes += test->counts[COLUMN_MAZES] = count;
        impossible += test->counts[COLUMN_IMPOSSIBLE] = count - survey->flagged[TRAIT_SOLVABLE];
        test->invalid = g_strdup(survey->invalid);
        test->is_left_out = survey->is_unreadable;
        if (test->is_sample) continue;
        secret += count;
        published += survey->published;
        published_large += survey->published - survey->published_small;
    }
    AuditMeasures *measures = &audit->measures;
    measures->columns[COLUMN_MAZES] = (AuditColumn){"mazes", "Mazes"};
    measures->columns[COLUMN_IMPOSSIBLE] = (AuditColumn){"impossible", "Impossible"};
    measures->column_count = COLUMN_COUNT;
    g_ptr_array_add(
        measures->notes,
        g_strdup_printf("Mazes: %" PRId64 ", of which %" PRId64 " (%.1f%%) are impossible.", mazes,
                        impossible, 100.0 * (double)impossible / (double)MAX(mazes, 1)));
    g_ptr_array_add(measures->notes, g_strdup_printf("Published: %" PRId64 " of the %" PRId64
                                                     " secret mazes ship with pushkit; %" PRId64
                                                     " of those have more than %d cells.",
                                                     published, secret, published_large,
                                                     FINGERPRINT_LIST_SMALL_CELLS));
    json_object_update_new(measures->totals,
                           json_pack("{sI sI sI sI}", "mazes", (json_int_t)mazes, "impossible",
                                     (json_int_t)impossible, "published", (json_int_t)published,
                                     "published_large", (json_int_t)published_large));
}

static void add_bound(Audit *audit, int subtask, const char *name, AuditRange range,
                      int64_t limit) {
    if (range.count == 0 || range.most >= limit) return;
    const AuditMissedBound bound = {subtask, g_strdup(name), true,
                                    g_strdup_printf("%" PRId64, limit)};
    g_array_append_val(audit->missed_bounds, bound);
}

/* Each subtask of a maze problem is one of its groups. */
static void add_bounds(const Coverage *coverage, Audit *audit) {
    const int count = (int)audit->subtasks->len;
    audit->has_bounds = true;
    for (int subtask = count ? 0 : NO_SUBTASK; subtask < count; subtask++) {
        const Group *group =
            count ? spec_group_named(coverage->spec, audit_subtask_name(audit, subtask)) : NULL;
        const MazeLimits limits = group ? group->limits : coverage->spec->maze_limits;
        AuditRange mazes = {0}, rows = {0}, columns = {0}, cells = {0};
        for (guint i = 0; i < coverage->count; i++) {
            const Survey *survey = &coverage->surveys[i];
            if (audit_test(audit, i)->subtask != subtask || survey->is_unreadable) continue;
            audit_range_join(&mazes, audit_range_of(survey->digests->len));
            audit_range_join(&cells, audit_range_of(survey->cells));
            audit_range_join(&rows, survey->rows);
            audit_range_join(&columns, survey->columns);
        }
        add_bound(audit, subtask, "number of mazes", mazes, limits.mazes);
        add_bound(audit, subtask, "number of rows", rows, limits.rows);
        add_bound(audit, subtask, "number of columns", columns, limits.columns);
        const int64_t room = limits.mazes * limits.rows * limits.columns;
        add_bound(audit, subtask, "number of cells in a file", cells,
                  limits.cells ? MIN(limits.cells, room) : room);
    }
}

static void join_test(AuditRange *range, AuditRange more, guint test) {
    more.most_test = test;
    audit_range_join(range, more);
}

static void add_ranges(const Coverage *coverage, Audit *audit) {
    const MazeLimits limits = coverage->spec->maze_limits;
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
    g_array_append_val(audit->measures.ranges, mazes);
    g_array_append_val(audit->measures.ranges, rows);
    g_array_append_val(audit->measures.ranges, columns);
    for (TraitId trait = 0; trait < TRAIT_COUNT; trait++) {
        if (traits[trait].is_flag) continue;
        AuditRange range = {.name = traits[trait].name,
                            .meaning = traits[trait].meaning,
                            .cap = TRAIT_SATURATED,
                            .cap_words = trait == TRAIT_REVISIT_LOSS ? "no route" : NULL};
        for (guint i = 0; i < coverage->count; i++)
            join_test(&range, coverage->surveys[i].traits[trait], i);
        g_array_append_val(audit->measures.ranges, range);
    }
}

/* Each reason why a maze can be impossible counts as a boundary too. */
static void add_boundaries(const Coverage *coverage, Audit *audit) {
    for (Boundary each = 0; each < BOUNDARY_COUNT; each++) {
        AuditBoundary boundary = boundaries[each];
        for (guint i = 0; i < coverage->count; i++)
            boundary.count += coverage->surveys[i].reached[each];
        g_array_append_val(audit->measures.boundaries, boundary);
    }
    for (TraitId trait = TRAIT_BOX_STUCK; trait <= TRAIT_NO_ROOM; trait++) {
        AuditBoundary boundary = {traits[trait].name, traits[trait].meaning, 0};
        for (guint i = 0; i < coverage->count; i++)
            boundary.count += coverage->surveys[i].flagged[trait];
        g_array_append_val(audit->measures.boundaries, boundary);
    }
}

static void add_duplicates(const Coverage *coverage, Audit *audit) {
    g_autoptr(GHashTable) first_places =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint test = 0; test < coverage->count; test++) {
        const GArray *digests = coverage->surveys[test].digests;
        for (guint i = 0; i < digests->len; i++) {
            char *const key = g_array_index(digests, Digest, i).hex;
            const CasePlace place = {test, i + 1};
            const CasePlace *first = g_hash_table_lookup(first_places, key);
            if (!first) {
                g_hash_table_insert(first_places, key, g_memdup2(&place, sizeof place));
            } else if (audit->measures.duplicate_count++ < AUDIT_MAX_DUPLICATES) {
                const AuditDuplicate duplicate = {*first, place};
                g_array_append_val(audit->measures.duplicates, duplicate);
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
    audit->measures.case_name = "maze";
    add_tests(coverage, audit);
    add_bounds(coverage, audit);
    add_ranges(coverage, audit);
    add_boundaries(coverage, audit);
    add_duplicates(coverage, audit);
    return true;
}

static bool measure(Audit *audit, const Problem *problem, const JudgeOptions *options,
                    GError **error) {
    /* What loading found in the catalogue matters here, though not to `judge`. */
    for (guint i = 0; i < problem->findings->items->len; i++)
        observer_warn(options->observer, "%s", checks_at(problem->findings, i)->message);
    const Spec *spec = maze_spec(problem);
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

const AuditHooks maze_audit_hooks = {.measure = measure};
