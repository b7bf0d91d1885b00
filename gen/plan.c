#include "gen/plan.h"

#include <inttypes.h>

#include "gen/maze/maze_list.h"
#include "gen/spec/notation.h"

/* A key of random_fork that no maze has. */
#define FORK_OF_COUNT UINT64_MAX

/* An index of random_for_test that no file has. */
enum { SHUFFLE_STREAM = SPEC_MAX_FILES };

static void pinned_file_clear(gpointer data) {
    PinnedFile *file = data;
    g_free(file->path);
    g_free(file->label);
}

static void job_clear(gpointer job) { maze_job_clear(job); }

static void planned_test_clear(gpointer data) {
    PlannedTest *test = data;
    g_free(test->name);
    g_array_unref(test->placements);
}

static GArray *array_of(guint item_size, GDestroyNotify clear) {
    GArray *array = g_array_new(FALSE, TRUE, item_size);
    g_array_set_clear_func(array, clear);
    return array;
}

static bool add_pinned_files(const Plan *plan, GChecksum *sum, GError **error) {
    for (guint i = 0; i < plan->pinned->len; i++) {
        const PinnedFile *file = &g_array_index(plan->pinned, PinnedFile, i);
        Digest digest;
        if (!digest_of_file(file->path, &digest, error)) return false;
        digest_add_number(sum, file->part->index);
        digest_add_text(sum, file->label);
        digest_add_text(sum, digest.hex);
    }
    return true;
}

static bool compute_key(Plan *plan, GError **error) {
    const Item *item = plan->item;
    const MazeLimits limits = item->group->limits;
    const char *const texts[] = {PUSHKIT_VERSION, plan->spec->variant->name, item->group->name,
                                 item->digest.hex};
    const int64_t numbers[] = {(int64_t)item->seed, limits.rows,  limits.columns,
                               limits.mazes,        limits.cells, plan->spec->limits.output_bytes};
    GChecksum *sum = digest_start();
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) digest_add_text(sum, texts[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) digest_add_number(sum, numbers[i]);
    for (RequiredTrait each = 0; each < REQUIRE_COUNT; each++) {
        const Requirement wanted = item->group->require.of[each];
        digest_add_number(sum, wanted.is_given ? wanted.low : -1);
        digest_add_number(sum, wanted.high);
    }
    if (plan->avoided && plan->avoided->len > 0)
        g_checksum_update(sum, (const guchar *)plan->avoided->data,
                          (gssize)(plan->avoided->len * sizeof(Fingerprint)));
    g_autofree char *notation = notation_text(plan->spec->variant);
    if (notation) digest_add_text(sum, notation);
    const bool added = add_pinned_files(plan, sum, error);
    plan->key = digest_finish(sum);
    return added;
}

Plan *plan_new(const Spec *spec, const Item *item, const FingerprintList *avoided,
               const Observer *observer, GError **error) {
    g_autoptr(Plan) plan = g_new(Plan, 1);
    *plan = (Plan){.spec = spec,
                   .item = item,
                   .avoided = item->group->is_sample ? NULL : avoided,
                   .pinned = array_of(sizeof(PinnedFile), pinned_file_clear),
                   .maze_jobs = array_of(sizeof(MazeJob), job_clear),
                   .tests = array_of(sizeof(PlannedTest), planned_test_clear)};
    for (guint i = 0; i < item->parts->len; i++)
        if (!pinned_find(spec, item_part(item, i), plan->pinned, observer, error)) return NULL;
    return compute_key(plan, error) ? g_steal_pointer(&plan) : NULL;
}

void plan_free(Plan *plan) {
    g_array_unref(plan->pinned);
    g_array_unref(plan->maze_jobs);
    g_array_unref(plan->tests);
    g_free(plan);
}

void plan_add_test(Plan *plan, char *name) {
    PlannedTest test = {.item = plan->item,
                        .placements = g_array_new(FALSE, FALSE, sizeof(Placement))};
    test.name = name;
    g_array_append_val(plan->tests, test);
}

char *planned_test_path(const PlannedTest *test, const char *suffix) {
    return g_strconcat(test->item->group->name, "/", test->name, suffix, NULL);
}

static Random stream_of_file(const Item *item, int file) {
    return random_for_test(item->seed, item->group->name, item->name, (uint64_t)file);
}

static MazeJob *add_maze_job(Plan *plan, const Part *part, int file, Random random) {
    const MazeJob job = {.spec = plan->spec,
                         .item = plan->item,
                         .part = part,
                         .avoided = plan->avoided,
                         .file = file,
                         .random = random};
    g_array_append_val(plan->maze_jobs, job);
    return plan_job(plan, plan->maze_jobs->len - 1);
}

/* Its stream comes from the maze itself, so that pinning one more changes no other. */
static void add_given(Plan *plan, const Part *part, int file, const Maze *maze, const char *path,
                      Place place) {
    const Random stream = stream_of_file(plan->item, ANY_FILE);
    MazeJob *job = add_maze_job(plan, part, file, random_fork(stream, maze_fingerprint(maze)));
    job->path = path;
    job->place = place;
    maze_copy(&job->maze, maze);
}

static bool check_pinned_size(const Plan *plan, const PinnedFile *file, const Maze *maze,
                              Place header, GError **error) {
    const MazeLimits limits = plan->item->group->limits;
    if (maze->rows > limits.rows || maze->columns > limits.columns)
        return FAIL(error, STATUS_UNABLE,
                    PLACE_FORMAT "this maze has %d rows and %d columns, but the limits of group "
                                 "'%s' are %d and %d",
                    PLACE_IN(file->path, header), maze->rows, maze->columns,
                    plan->item->group->name, limits.rows, limits.columns);
    g_autoptr(GError) cause = NULL;
    Place place;
    return part_takes_size(file->part, limits, maze->rows, maze->columns, &place, &cause) ||
           FAIL_IN_SPEC(error, plan->spec, place, PLACE_FORMAT "%s", PLACE_IN(file->path, header),
                        cause->message);
}

/* The cells tell the file's variant, so both problems can pin the same mazes. */
static bool add_pinned(Plan *plan, guint index, const Observer *observer, GError **error) {
    const PinnedFile *file = &g_array_index(plan->pinned, PinnedFile, index);
    const int test = plan->item->one_test_per_match ? (int)index : ANY_FILE;
    g_auto(InputFile) input = {0};
    if (!input_file_open(&input, file->path, error)) return false;
    g_auto(Maze) maze = {0};
    MazeReader reader = reader_start(&input.scanner, NULL);
    ReadResult result;
    while ((result = reader_next(&reader, &maze)) == READ_MAZE) {
        if (plan->maze_jobs->len == SPEC_MAX_MAZES)
            return FAIL(error, STATUS_UNABLE,
                        PLACE_FORMAT "this takes test '%s' over the limit of %d pinned mazes",
                        PLACE_IN(file->path, place_of(reader.header)), plan->item->name,
                        SPEC_MAX_MAZES);
        if (!check_pinned_size(plan, file, &maze, place_of(reader.header), error)) return false;
        add_given(plan, file->part, test, &maze, file->path, place_of(reader.header));
    }
    return maze_file_finish(&input, &reader, result, observer, error) &&
           (reader.mazes > 0 ||
            FAIL(error, STATUS_UNABLE, PLACE_FORMAT "no maze stands before the closing \"0 0\"",
                 PLACE_IN(file->path, place_of(reader.header))));
}

static void add_drawn(Plan *plan, int file) {
    const Item *item = plan->item;
    const Random of_file = stream_of_file(item, file);
    for (guint i = 0; i < item->parts->len; i++) {
        const Part *part = item_part(item, i);
        if (part->source != SOURCE_SHAPE) continue;
        const Random of_part = random_fork(of_file, i);
        Random of_count = random_fork(of_part, FORK_OF_COUNT);
        const int count = random_in(&of_count, part->mazes);
        for (int j = 0; j < count; j++)
            add_maze_job(plan, part, file, random_fork(of_part, (uint64_t)j));
    }
}

bool plan_list_jobs(Plan *plan, const Observer *observer, GError **error) {
    guint next = 0;
    for (guint i = 0; i < plan->item->parts->len; i++) {
        const Part *part = item_part(plan->item, i);
        if (part->source == SOURCE_GRID)
            add_given(plan, part, ANY_FILE, &part->grid, plan->spec->spec_path, part->place);
        for (;
             next < plan->pinned->len && g_array_index(plan->pinned, PinnedFile, next).part == part;
             next++)
            if (!add_pinned(plan, next, observer, error)) return false;
    }
    for (int file = 0; file < plan->item->files; file++) add_drawn(plan, file);
    return true;
}

/* A drawn maze stays in the file that it was drawn for. Given ones go to the files in turn, so that
 * the symmetries of one maze land in different files. Duplicates are settled in the order of the
 * jobs, which no thread can disturb. */
typedef struct {
    Plan *plan;
    GHashTable *seen; /* from a Fingerprint to its MazeJob */
    guint given;      /* how many given mazes have been placed */
    int dropped;
    const MazeJob *first_dropped, *its_original;
} Layout;

static bool has_seen_any(const Layout *layout, const MazeJob *job) {
    for (int i = 0; i < job->image_count; i++)
        if (g_hash_table_contains(layout->seen, &job->images[i].fingerprint)) return true;
    return false;
}

static void place_images(Layout *layout, MazeJob *job) {
    const Plan *plan = layout->plan;
    for (int i = 0; i < job->image_count; i++) {
        const Placement placement = {job, &job->images[i]};
        const MazeJob *original = g_hash_table_lookup(layout->seen, &job->images[i].fingerprint);
        if (original && layout->dropped++ == 0) {
            layout->first_dropped = job;
            layout->its_original = original;
        }
        if (original) continue;
        if (!plan->item->keep_duplicates)
            g_hash_table_insert(layout->seen, &job->images[i].fingerprint, job);
        const guint file =
            job->file == ANY_FILE ? layout->given++ % plan->tests->len : (guint)job->file;
        g_array_append_val(plan_test(plan, file)->placements, placement);
    }
}

static void warn_of_dropped(const Layout *layout, const Observer *observer) {
    const MazeJob *job = layout->first_dropped, *original = layout->its_original;
    if (!job) return;
    observer_warn(observer,
                  PLACE_FORMAT "this maze repeats that of %s:%" PRId64 "; test '%s' leaves out %d "
                               "such duplicate%s, unless it says \"duplicates: keep\"",
                  PLACE_IN(job->path, job->place), original->path, original->place.line,
                  job->item->name, layout->dropped, layout->dropped == 1 ? "" : "s");
}

static void warn_of_avoided(const Plan *plan, const Observer *observer) {
    const MazeJob *first = NULL;
    int count = 0;
    for (guint i = 0; i < plan->maze_jobs->len; i++) {
        const MazeJob *job = plan_job(plan, i);
        if (!maze_job_can_redraw(job) && maze_job_is_avoided(job) && count++ == 0) first = job;
    }
    if (!first) return;
    observer_warn(observer,
                  PLACE_FORMAT "this maze is listed in %s; test '%s' keeps %d such maze%s, unless "
                               "its part says \"disguise: true\"",
                  PLACE_IN(first->path, first->place), plan->spec->avoid, plan->item->name, count,
                  count == 1 ? "" : "s");
}

static void name_tests(Plan *plan) {
    const Item *item = plan->item;
    if (item->one_test_per_match)
        for (guint i = 0; i < plan->pinned->len; i++)
            plan_add_test(plan,
                          g_strconcat(item->name, "-",
                                      g_array_index(plan->pinned, PinnedFile, i).label, NULL));
    else if (item->files == 1) plan_add_test(plan, g_strdup(item->name));
    else
        for (int i = 1; i <= item->files; i++)
            plan_add_test(plan, g_strdup_printf("%s-%02d", item->name, i));
}

static int compare_parts(gconstpointer a, gconstpointer b) {
    return (int)((const Placement *)a)->job->part->index -
           (int)((const Placement *)b)->job->part->index;
}

/* Given mazes were placed first, but each stands where its part does. The sort is stable. */
static void put_in_order(const Item *item, PlannedTest *test) {
    GArray *placements = test->placements;
    if (item->parts->len > 1) g_array_sort(placements, compare_parts);
    if (!item->shuffle) return;
    Random random = random_for_test(item->seed, item->group->name, test->name, SHUFFLE_STREAM);
    random_shuffle(&random, placements->data, placements->len, sizeof(Placement));
}

static bool has_glob(const Item *item) {
    for (guint i = 0; i < item->parts->len; i++)
        if (item_part(item, i)->source == SOURCE_GLOB) return true;
    return false;
}

static bool check_count(const Plan *plan, const PlannedTest *test, GError **error) {
    const Item *item = plan->item;
    const guint count = test->placements->len;
    if (count == 0 && !has_glob(item))
        return FAIL_IN_SPEC(error, plan->spec, item->place,
                            "test '%s' has too few different mazes for %d files; lower 'files'",
                            item->name, item->files);
    return count <= item->group->limits.mazes || plan->spec->variant->cases == CASES_SINGLE ||
           FAIL_IN_SPEC(error, plan->spec, item->place,
                        "test '%s' would have %u mazes, but the limit is %" PRId64 "; spread them "
                        "with a higher 'files', or raise 'mazes' under 'limits'",
                        test->name, count, item->group->limits.mazes);
}

/* For a notation with one maze in a file. The mazes were laid out as in any other, so they are the
 * same ones. */
static void give_each_maze_a_test(Plan *plan) {
    g_autoptr(GArray) whole = g_steal_pointer(&plan->tests);
    plan->tests = array_of(sizeof(PlannedTest), planned_test_clear);
    for (guint i = 0; i < whole->len; i++) {
        const PlannedTest *test = &g_array_index(whole, PlannedTest, i);
        const guint count = test->placements->len;
        const int width = snprintf(NULL, 0, "%u", count);
        for (guint k = 0; k < count; k++) {
            plan_add_test(plan, count == 1 ? g_strdup(test->name)
                                           : g_strdup_printf("%s-%0*u", test->name, width, k + 1));
            g_array_append_val(plan_test(plan, plan->tests->len - 1)->placements,
                               g_array_index(test->placements, Placement, k));
        }
    }
}

bool plan_lay_out(Plan *plan, Workspace *workspace, const Observer *observer, GError **error) {
    g_autoptr(GHashTable) seen = fingerprint_table_new();
    Layout layout = {.plan = plan, .seen = seen};
    name_tests(plan);
    for (guint i = 0; i < plan->maze_jobs->len; i++) {
        MazeJob *job = plan_job(plan, i);
        while (maze_job_can_redraw(job) && has_seen_any(&layout, job))
            if (!maze_job_redraw(job, workspace, error)) return false;
        place_images(&layout, job);
    }
    warn_of_dropped(&layout, observer);
    warn_of_avoided(plan, observer);
    for (guint i = 0; i < plan->tests->len; i++) {
        if (!check_count(plan, plan_test(plan, i), error)) return false;
        put_in_order(plan->item, plan_test(plan, i));
    }
    /* A glob may match too little to fill every file. */
    for (guint i = plan->tests->len; i-- > 0;)
        if (plan_test(plan, i)->placements->len == 0) g_array_remove_index(plan->tests, i);
    if (plan->spec->variant->cases == CASES_SINGLE) give_each_maze_a_test(plan);
    return true;
}
