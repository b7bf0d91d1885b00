/* Each entry becomes a plan. Those that are out of date have their mazes picked in parallel, laid
 * out in order, and written in parallel to a stage, which is then committed as a whole. */
#include "gen/generate.h"

#include <stdatomic.h>

#include "base/parallel.h"
#include "gen/overlap.h"
#include "gen/planned_test.h"
#include "gen/test_folder.h"

enum { LONG_SEARCH_STEPS = 50000, CELLS_PER_JOB = 50000, TYPICAL_TRIES = 64 };

/* Neighbouring picks of one part. */
typedef struct {
    MazeJob *first;
    guint count;
} JobRun;

typedef struct {
    const Spec *spec;
    GenerateOptions options;
    TestFolder *folder;
    GPtrArray *plans;
    GArray *runs;     /* of JobRun */
    GPtrArray *tests; /* those that are to be written */
    WorkspacePool *benches;
    atomic_int_fast64_t done;
    int64_t total;
    atomic_bool bar_is_lent; /* to one long search, which would otherwise seem to hang */
} Generation;

/* A search takes about as long as drawing one maze for each of its steps. */
static int64_t effort_of(const MazeJob *job) { return MAX(job->part->goal.steps, 1); }

static void advance(Generation *generation, const char *task, int64_t effort) {
    const int64_t done = atomic_fetch_add(&generation->done, effort) + effort;
    if (!atomic_load(&generation->bar_is_lent))
        observer_progress(generation->options.observer, task, done, generation->total);
}

/* Small mazes are drawn so quickly that threads would queue for the next, so a job takes several.
 */
static guint mazes_per_chunk(const Part *part) {
    if (part->goal.searches || part->source != SOURCE_SHAPE) return 1;
    const int64_t cells = part->shape.rows.high * part->shape.columns.high;
    return (guint)MAX(CELLS_PER_JOB / cells / (part->goal.count ? TYPICAL_TRIES : 1), 1);
}

static bool run_chunk(gpointer context, guint index, GError **error) {
    Generation *generation = context;
    const JobRun run = g_array_index(generation->runs, JobRun, index);
    Workspace *workspace = workspace_borrow(generation->benches);
    const int64_t effort = effort_of(run.first);
    const bool has_bar =
        effort >= LONG_SEARCH_STEPS && !atomic_exchange(&generation->bar_is_lent, true);
    bool made = true;
    for (guint i = 0; made && i < run.count; i++)
        made = maze_job_run(run.first + i, workspace, has_bar ? generation->options.observer : NULL,
                            error);
    if (has_bar) atomic_store(&generation->bar_is_lent, false);
    workspace_return(generation->benches, workspace);
    advance(generation, run.first->entry->name, effort * run.count);
    return made;
}

static bool write_job(gpointer context, guint index, GError **error) {
    Generation *generation = context;
    PlannedTest *test = g_ptr_array_index(generation->tests, index);
    Workspace *workspace = workspace_borrow(generation->benches);
    const bool written =
        planned_test_write(test, generation->spec, workspace, generation->folder, error);
    workspace_return(generation->benches, workspace);
    advance(generation, "solving and checking", 1);
    return written;
}

static bool run_jobs(Generation *generation, guint count, ParallelJob job, GError **error) {
    const int threads =
        generation->options.jobs > 0 ? generation->options.jobs : (int)g_get_num_processors();
    const bool done = parallel_run(threads, count, job, generation, error);
    generation->done = generation->total = 0;
    return done;
}

static bool make_plans(Generation *generation, GError **error) {
    const Spec *spec = generation->spec;
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *group = spec_group(spec, i);
        for (guint j = 0; j < group->entries->len; j++) {
            Plan *plan = plan_new(spec, group_entry(group, j), generation->options.observer, error);
            if (!plan) return false;
            g_ptr_array_add(generation->plans, plan);
            test_folder_recall(generation->folder, plan);
        }
    }
    return true;
}

static void add_runs(Generation *generation, const Plan *plan) {
    for (guint next = 0; next < plan->maze_jobs->len;) {
        JobRun run = {plan_job(plan, next), 0};
        const Part *part = run.first->part;
        const guint end = MIN(next + mazes_per_chunk(part), plan->maze_jobs->len);
        for (; next < end && plan_job(plan, next)->part == part; next++) run.count++;
        g_array_append_val(generation->runs, run);
        generation->total += effort_of(run.first) * run.count;
    }
}

static bool run_maze_jobs(Generation *generation, GError **error) {
    for (guint i = 0; i < generation->plans->len; i++) {
        Plan *plan = g_ptr_array_index(generation->plans, i);
        if (!plan->is_current && !plan_list_jobs(plan, generation->options.observer, error))
            return false;
        add_runs(generation, plan);
    }
    return run_jobs(generation, generation->runs->len, run_chunk, error);
}

static bool lay_out(Generation *generation, GError **error) {
    Workspace *workspace = workspace_borrow(generation->benches);
    bool done = true;
    for (guint i = 0; done && i < generation->plans->len; i++) {
        Plan *plan = g_ptr_array_index(generation->plans, i);
        done =
            plan->is_current || plan_lay_out(plan, workspace, generation->options.observer, error);
    }
    workspace_return(generation->benches, workspace);
    return done && check_test_names(generation->plans, error);
}

static bool write_tests(Generation *generation, GError **error) {
    for (guint i = 0; i < generation->plans->len; i++) {
        const Plan *plan = g_ptr_array_index(generation->plans, i);
        if (plan->is_current || plan->tests->len == 0) continue;
        if (!test_folder_stage(generation->folder, plan->entry->group, error)) return false;
        for (guint j = 0; j < plan->tests->len; j++)
            g_ptr_array_add(generation->tests, plan_test(plan, j));
    }
    generation->total = generation->tests->len;
    if (generation->total > 0 && generation->options.observer)
        warn_of_shared_mazes(generation->plans, generation->folder->path,
                             generation->options.observer);
    return run_jobs(generation, generation->tests->len, write_job, error);
}

static TestSet *list_tests(const GPtrArray *plans, const char *folder) {
    TestSet *tests = test_set_new();
    for (guint i = 0; i < plans->len; i++) {
        const Plan *plan = g_ptr_array_index(plans, i);
        for (guint j = 0; j < plan->tests->len; j++)
            test_set_add(tests, folder, plan->entry->group->name, plan_test(plan, j)->name, ".ans");
    }
    return tests;
}

char *default_tests_folder(const Spec *spec) {
    return g_build_filename(spec->folder, "build", "tests", NULL);
}

TestSet *generate_tests(const Spec *spec, GenerateOptions options, GenerateCounts *counts,
                        GError **error) {
    g_autofree char *path = options.folder ? g_strdup(options.folder) : default_tests_folder(spec);
    g_autoptr(TestFolder) folder = test_folder_open(path, error);
    if (!folder) return NULL;
    g_autoptr(GPtrArray) plans = g_ptr_array_new_with_free_func((GDestroyNotify)plan_free);
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(JobRun));
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    g_autoptr(WorkspacePool) benches = workspace_pool_new();
    Generation generation = {spec, options, folder, plans, runs, tests, benches, 0, 0, false};
    GenerateCounts tally = {0};
    if (!make_plans(&generation, error) || !run_maze_jobs(&generation, error) ||
        !lay_out(&generation, error) || !write_tests(&generation, error) ||
        !test_folder_commit(folder, plans, &tally, options.observer, error))
        return NULL;
    if (counts) *counts = tally;
    return list_tests(plans, path);
}
