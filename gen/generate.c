#include "gen/generate.h"

#include <inttypes.h>
#include <stdatomic.h>

#include "gen/maze/input_file.h"
#include "toolkit/base/parallel.h"
#include "toolkit/base/scratch.h"

/* A search of this many steps takes about a second, and shows its own progress. */
enum { LONG_SEARCH_STEPS = 50000 };

/* A thread takes about this many cells at a time, which is some hundred microseconds of drawing.
 * A maze with requirements is guessed to take this many draws. Neither changes a test. */
enum { CELLS_PER_CHUNK = 50000, TYPICAL_TRIES = 64 };

/* Neighbouring jobs of one part, which one thread runs. */
typedef struct {
    MazeJob *first;
    guint count;
} Chunk;

struct Generation {
    const Spec *spec;
    const char *folder, *stage;
    int jobs;
    const Observer *observer;
    FingerprintList *avoided;
    GPtrArray *plans;
    GArray *chunks;   /* of Chunk */
    GPtrArray *tests; /* those that are to be written */
    WorkspacePool *workspaces;
    atomic_int_fast64_t done;
    int64_t total;
    atomic_bool search_has_bar; /* one long search shows its progress, or it would seem to hang */
};

/* A search takes about as long as drawing one maze for each of its steps. */
static int64_t effort_of(const MazeJob *job) { return MAX(job->part->goal.steps, 1); }

static void advance(Generation *generation, const char *task, int64_t effort) {
    const int64_t done = atomic_fetch_add(&generation->done, effort) + effort;
    if (!atomic_load(&generation->search_has_bar))
        observer_progress(generation->observer, task, done, generation->total);
}

/* Small mazes are drawn so quickly that threads would queue for the next, so each takes several. */
static guint mazes_per_chunk(const Part *part) {
    if (part->goal.searches || part->source != SOURCE_SHAPE) return 1;
    const int64_t cells = part->shape.rows.high * part->shape.columns.high;
    return (guint)MAX(CELLS_PER_CHUNK / cells / (part->goal.count ? TYPICAL_TRIES : 1), 1);
}

static bool run_chunk(gpointer context, guint index, GError **error) {
    Generation *generation = context;
    const Chunk chunk = g_array_index(generation->chunks, Chunk, index);
    Workspace *workspace = workspace_borrow(generation->workspaces);
    const int64_t effort = effort_of(chunk.first);
    const bool has_bar =
        effort >= LONG_SEARCH_STEPS && !atomic_exchange(&generation->search_has_bar, true);
    bool made = true;
    for (guint i = 0; made && i < chunk.count; i++)
        made =
            maze_job_run(chunk.first + i, workspace, has_bar ? generation->observer : NULL, error);
    if (has_bar) atomic_store(&generation->search_has_bar, false);
    workspace_return(generation->workspaces, workspace);
    advance(generation, chunk.first->item->name, effort * chunk.count);
    return made;
}

static bool render(const PlannedTest *test, const Spec *spec, Workspace *workspace, Text *input,
                   Text *answer, GError **error) {
    const Variant *variant = spec->variant;
    for (guint i = 0; i < test->placements->len; i++) {
        const Placement placement = g_array_index(test->placements, Placement, i);
        const Maze *maze = &placement.job->maze;
        if (placement.image->symmetry != SYMMETRY_IDENTITY) {
            symmetry_apply(placement.image->symmetry, maze, &workspace->image);
            maze = &workspace->image;
        }
        variant_write_case(variant, maze, i + 1, test->placements->len, input);
        if (variant_write_answer(variant, workspace->solver, maze, i + 1, answer) ==
            SOLVE_ROUTE_TOO_LONG)
            return FAIL_IN_SPEC(error, spec, placement.job->part->place,
                                "test '%s', maze %u: its route is over the limit of %d moves; make "
                                "it smaller",
                                test->name, i + 1, ROUTE_MAX_MOVES);
        if ((int64_t)answer->length > spec->limits.output_bytes)
            return FAIL_IN_SPEC(error, spec, test->item->place,
                                "test '%s': by maze %u its answer is over the output limit of "
                                "%" PRId64 " bytes, so no program could pass; use fewer or smaller "
                                "mazes, or raise 'output' under 'limits'",
                                test->name, i + 1, spec->limits.output_bytes);
    }
    return true;
}

static bool check_cells(const PlannedTest *test, const Spec *spec, GError **error) {
    const int64_t most = spec->maze_limits.cells;
    int64_t cells = 0;
    for (guint i = 0; i < test->placements->len; i++) {
        const Maze *maze = &g_array_index(test->placements, Placement, i).job->maze;
        cells += (int64_t)maze->rows * maze->columns;
    }
    return !most || cells <= most ||
           FAIL_IN_SPEC(error, spec, test->item->place,
                        "test '%s' would have %" PRId64 " cells, but the limit is %" PRId64
                        "; use fewer or smaller mazes, or raise 'cells' under 'limits'",
                        test->name, cells, most);
}

static bool check_own_work(const PlannedTest *test, const Spec *spec, const Text *input,
                           const Text *answer, GError **error) {
    Scanner to_validate = scanner_of_bytes(input->bytes, input->length), to_check = to_validate;
    Scanner output = scanner_of_bytes(answer->bytes, answer->length);
    InputFault fault;
    if (!validate_subtask_input(spec->variant, test->item->group->limits,
                                &test->item->group->require, &to_validate, &fault))
        return FAIL(error, STATUS_JURY_FAULT, PLACE_FORMAT "pushkit made an invalid test: %s",
                    PLACE_IN(test->name, fault.place), fault.message);
    const Finding finding = check_output(spec_check_rules(spec), &to_check, &output, NULL);
    return finding.outcome == OUTCOME_ACCEPTED ||
           FAIL(error, STATUS_JURY_FAULT, "%s: the checker rejects pushkit's own answer: %s",
                test->name, finding.message);
}

static bool write_text(const PlannedTest *test, const Generation *generation, const char *suffix,
                       const Text *text, Digest *digest, GError **error) {
    g_autofree char *name = planned_test_path(test, suffix);
    *digest = digest_of_bytes(text->bytes, text->length);
    return staged_file_write(generation->stage, generation->folder, name, text->bytes, text->length,
                             error);
}

/* Writes the input and its answer to the stage, and fills in their digests. */
static bool write_test(PlannedTest *test, const Generation *generation, Workspace *workspace,
                       GError **error) {
    const Spec *spec = generation->spec;
    g_auto(Text) input = {0};
    g_auto(Text) answer = {0};
    return check_cells(test, spec, error) &&
           render(test, spec, workspace, &input, &answer, error) &&
           check_own_work(test, spec, &input, &answer, error) &&
           write_text(test, generation, ".in", &input, &test->input, error) &&
           write_text(test, generation, ".ans", &answer, &test->answer, error);
}

static bool write_job(gpointer context, guint index, GError **error) {
    Generation *generation = context;
    PlannedTest *test = g_ptr_array_index(generation->tests, index);
    Workspace *workspace = workspace_borrow(generation->workspaces);
    const bool written = write_test(test, generation, workspace, error);
    workspace_return(generation->workspaces, workspace);
    advance(generation, "solving and checking", 1);
    return written;
}

static bool run_jobs(Generation *generation, guint count, ParallelJob job, GError **error) {
    const int threads = generation->jobs > 0 ? generation->jobs : (int)g_get_num_processors();
    const bool done = parallel_run(threads, count, job, generation, error);
    generation->done = generation->total = 0;
    return done;
}

static bool make_plans(Generation *generation, GError **error) {
    const Spec *spec = generation->spec;
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *group = spec_group(spec, i);
        for (guint j = 0; j < group->items->len; j++) {
            Plan *plan = plan_new(spec, group_item(group, j), generation->avoided,
                                  generation->observer, error);
            if (!plan) return false;
            g_ptr_array_add(generation->plans, plan);
        }
    }
    return true;
}

static void add_chunks(Generation *generation, const Plan *plan) {
    for (guint next = 0; next < plan->maze_jobs->len;) {
        Chunk chunk = {plan_job(plan, next), 0};
        const Part *part = chunk.first->part;
        const guint end = MIN(next + mazes_per_chunk(part), plan->maze_jobs->len);
        for (; next < end && plan_job(plan, next)->part == part; next++) chunk.count++;
        g_array_append_val(generation->chunks, chunk);
        generation->total += effort_of(chunk.first) * chunk.count;
    }
}

static bool run_maze_jobs(Generation *generation, GError **error) {
    for (guint i = 0; i < generation->plans->len; i++) {
        Plan *plan = g_ptr_array_index(generation->plans, i);
        if (!plan->is_current && !plan_list_jobs(plan, generation->observer, error)) return false;
        add_chunks(generation, plan);
    }
    return run_jobs(generation, generation->chunks->len, run_chunk, error);
}

static bool lay_out(Generation *generation, GError **error) {
    Workspace *workspace = workspace_borrow(generation->workspaces);
    bool done = true;
    for (guint i = 0; done && i < generation->plans->len; i++) {
        Plan *plan = g_ptr_array_index(generation->plans, i);
        done = plan->is_current || plan_lay_out(plan, workspace, generation->observer, error);
    }
    workspace_return(generation->workspaces, workspace);
    return done && check_test_names(generation->plans, error);
}

bool generation_draw(Generation *generation, GError **error) {
    return run_maze_jobs(generation, error) && lay_out(generation, error);
}

bool generation_write(Generation *generation, const char *stage, GError **error) {
    generation->stage = stage;
    for (guint i = 0; i < generation->plans->len; i++) {
        const Plan *plan = g_ptr_array_index(generation->plans, i);
        for (guint j = 0; !plan->is_current && j < plan->tests->len; j++)
            g_ptr_array_add(generation->tests, plan_test(plan, j));
    }
    generation->total = generation->tests->len;
    if (generation->total > 0 && generation->observer)
        warn_of_shared_mazes(generation->plans, generation->folder, generation->observer);
    return run_jobs(generation, generation->tests->len, write_job, error);
}

static FingerprintList *load_avoided(const Spec *spec, GError **error) {
    g_autofree char *path = g_build_filename(spec->folder, spec->avoid, NULL);
    const bool is_file = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(FingerprintList) list = is_file ? fingerprint_list_load(path, error) : NULL;
    if (is_file && (!list || list->len > 0)) return g_steal_pointer(&list);
    spec_set_error(error, spec, spec->avoid_place,
                   "%s %s; pushkit gen --fingerprints writes such a list", path,
                   is_file ? "lists no maze" : "is not a file");
    return NULL;
}

Generation *generation_new(const Spec *spec, const char *folder, int jobs, const Observer *observer,
                           GError **error) {
    g_autoptr(Generation) generation = g_new(Generation, 1);
    *generation = (Generation){.spec = spec,
                               .folder = folder,
                               .jobs = jobs,
                               .observer = observer,
                               .plans = g_ptr_array_new_with_free_func((GDestroyNotify)plan_free),
                               .chunks = g_array_new(FALSE, FALSE, sizeof(Chunk)),
                               .tests = g_ptr_array_new(),
                               .workspaces = workspace_pool_new()};
    if (spec->avoid && !(generation->avoided = load_avoided(spec, error))) return NULL;
    return make_plans(generation, error) ? g_steal_pointer(&generation) : NULL;
}

void generation_free(Generation *generation) {
    g_async_queue_unref(generation->workspaces);
    g_ptr_array_unref(generation->tests);
    g_array_unref(generation->chunks);
    g_ptr_array_unref(generation->plans);
    g_clear_pointer(&generation->avoided, g_array_unref);
    g_free(generation);
}

const GPtrArray *generation_plans(const Generation *generation) { return generation->plans; }
