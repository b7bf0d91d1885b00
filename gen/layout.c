/* Lays an entry's mazes out in tests. A drawn maze stays in the file that it was drawn for; given
 * ones are dealt round the files like cards, so that a maze's symmetries land in different files.
 * Duplicates are settled in the order of the picks, which no thread can disturb. */
#include <inttypes.h>

#include "gen/plan.h"

/* An index of random_for_test that no file has. */
enum { SHUFFLE_STREAM = SPEC_MAX_FILES };

typedef struct {
    Plan *plan;
    GHashTable *seen; /* from a Fingerprint to its MazeJob */
    guint dealt;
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
        if (!plan->entry->keep_duplicates)
            g_hash_table_insert(layout->seen, &job->images[i].fingerprint, job);
        const guint file =
            job->file == ANY_FILE ? layout->dealt++ % plan->tests->len : (guint)job->file;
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
                  job->entry->name, layout->dropped, layout->dropped == 1 ? "" : "s");
}

static void name_tests(Plan *plan) {
    const Entry *entry = plan->entry;
    if (entry->one_test_per_match)
        for (guint i = 0; i < plan->pinned->len; i++)
            plan_add_test(plan,
                          g_strconcat(entry->name, "-",
                                      g_array_index(plan->pinned, PinnedFile, i).label, NULL));
    else if (entry->files == 1) plan_add_test(plan, g_strdup(entry->name));
    else
        for (int i = 1; i <= entry->files; i++)
            plan_add_test(plan, g_strdup_printf("%s-%02d", entry->name, i));
}

static int compare_parts(gconstpointer a, gconstpointer b) {
    return (int)((const Placement *)a)->job->part->index -
           (int)((const Placement *)b)->job->part->index;
}

/* Given mazes were placed first, but each stands where its part does. The sort is stable. */
static void put_in_order(const Entry *entry, PlannedTest *test) {
    GArray *placements = test->placements;
    if (entry->parts->len > 1) g_array_sort(placements, compare_parts);
    if (!entry->shuffle) return;
    Random random = random_for_test(entry->seed, entry->group->name, test->name, SHUFFLE_STREAM);
    random_shuffle(&random, placements->data, placements->len, sizeof(Placement));
}

static bool has_glob(const Entry *entry) {
    for (guint i = 0; i < entry->parts->len; i++)
        if (entry_part(entry, i)->source == SOURCE_GLOB) return true;
    return false;
}

static bool check_count(const Plan *plan, const PlannedTest *test, GError **error) {
    const Entry *entry = plan->entry;
    const guint count = test->placements->len;
    if (count == 0 && !has_glob(entry))
        return FAIL_IN_SPEC(error, plan->spec, entry->place,
                            "test '%s' has too few different mazes for %d files; lower 'files'",
                            entry->name, entry->files);
    return count <= entry->group->limits.mazes ||
           FAIL_IN_SPEC(error, plan->spec, entry->place,
                        "test '%s' would have %u mazes, but the limit is %" PRId64 "; spread them "
                        "with a higher 'files', or raise 'mazes' under 'limits'",
                        test->name, count, entry->group->limits.mazes);
}

bool plan_lay_out(Plan *plan, Workspace *workspace, const Observer *observer, GError **error) {
    g_autoptr(GHashTable) seen = fingerprint_table_new();
    Layout layout = {.plan = plan, .seen = seen};
    name_tests(plan);
    for (guint i = 0; i < plan->maze_jobs->len; i++) {
        MazeJob *job = plan_job(plan, i);
        while (!job->path && has_seen_any(&layout, job))
            if (!maze_job_redraw(job, workspace, error)) return false;
        place_images(&layout, job);
    }
    warn_of_dropped(&layout, observer);
    for (guint i = 0; i < plan->tests->len; i++) {
        if (!check_count(plan, plan_test(plan, i), error)) return false;
        put_in_order(plan->entry, plan_test(plan, i));
    }
    /* A glob may match too little to fill every file. */
    for (guint i = plan->tests->len; i-- > 0;)
        if (plan_test(plan, i)->placements->len == 0) g_array_remove_index(plan->tests, i);
    return true;
}
