#include "gen/maze_job.h"

#include <inttypes.h>

#include "gen/disguise.h"
#include "gen/search/anneal.h"

/* The default number of tries covers this many cells, which keeps a hopeless requirement to a few
 * seconds. A search is a thousand times dearer than a draw, and seldom fails. */
enum { TRIED_CELLS = 40000000, FEWEST_TRIES = 30, MOST_TRIES = 200000, SEARCH_TRIES = 5 };

/* A disguise fails only where nearly every cell matters, and then another try seldom helps. */
enum { DISGUISE_TRIES = 20 };

/* How long a search looks for a start that meets its conditions, before it takes any. */
enum { DRAWS_FOR_A_START = 1000 };

static void workspace_free(gpointer data) {
    Workspace *workspace = data;
    meter_free(workspace->meter);
    solver_free(workspace->solver);
    text_free(&workspace->route);
    maze_free(&workspace->image);
    g_free(workspace);
}

WorkspacePool *workspace_pool_new(void) { return g_async_queue_new_full(workspace_free); }

Workspace *workspace_borrow(WorkspacePool *pool) {
    Workspace *workspace = g_async_queue_try_pop(pool);
    if (workspace) return workspace;
    workspace = g_new(Workspace, 1);
    *workspace = (Workspace){.meter = meter_new(), .solver = solver_new()};
    return workspace;
}

void workspace_return(WorkspacePool *pool, Workspace *workspace) {
    g_async_queue_push(pool, workspace);
}

/* The tries at one maze. It remembers how near they came, for the message if all fail. */
typedef struct {
    MazeJob *job;
    Workspace *workspace;
    const Observer *observer; /* hears of a search's progress; may be NULL */
    bool has_tried;           /* some draw gave a maze */
    int furthest;             /* the last condition that any maze got as far as */
    Range seen;               /* the values that failed it */
    bool pattern_gave_up;
    int avoided; /* how many met the goal, but were on the list of `avoid` */
} Tries;

static const Range nothing_seen = {INT64_MAX, TRAIT_UNDEFINED};

/* The route's pattern is the goal's last condition. */
static bool route_matches(gpointer context, const Maze *maze, G_GNUC_UNUSED TraitMeter *meter) {
    Tries *tries = context;
    const Goal *goal = &tries->job->part->goal;
    Text *route = &tries->workspace->route;
    Cost cost;
    route->length = 0;
    if (tries->pattern_gave_up ||
        solver_route(tries->workspace->solver, maze, &cost, route) != SOLVE_FOUND)
        return false;
    const PatternResult result =
        pattern_search(goal->conditions[goal->count - 1].route, route->bytes, route->length);
    tries->pattern_gave_up = result == PATTERN_TOO_COSTLY;
    return result == PATTERN_FOUND;
}

static void note_miss(Tries *tries, int index, int64_t value) {
    if (index < tries->furthest) return;
    if (index > tries->furthest) tries->seen = nothing_seen;
    tries->furthest = index;
    if (value != TRAIT_UNDEFINED)
        tries->seen = (Range){MIN(tries->seen.low, value), MAX(tries->seen.high, value)};
}

static bool meets_conditions(Tries *tries, const Goal *goal) {
    TraitMeter *meter = tries->workspace->meter;
    meter_load(meter, &tries->job->maze);
    for (int i = 0; i < goal->count; i++) {
        const Condition *condition = &goal->conditions[i];
        const int64_t value =
            condition->route ? TRAIT_UNDEFINED : meter_measure(meter, condition->trait);
        if (condition->route ? route_matches(tries, &tries->job->maze, meter)
                             : range_holds(condition->range, value))
            continue;
        note_miss(tries, i, value);
        return false;
    }
    return true;
}

static bool anneal_maze(Tries *tries, const Goal *goal, Random *random) {
    TraitBound bounds[GOAL_MAX_CONDITIONS];
    StepCount step_count = {tries->observer, tries->job->item->name, goal->steps, 0};
    Annealing annealing = {.trait = goal->maximized,
                           .steps = goal->steps,
                           .bounds = bounds,
                           .context = tries,
                           .step_count = &step_count};
    for (int i = 0; i < goal->count; i++) {
        const Condition *condition = &goal->conditions[i];
        if (condition->route) annealing.admit = route_matches;
        else bounds[annealing.bound_count++] = (TraitBound){condition->trait, condition->range};
    }
    return anneal(&annealing, tries->workspace->meter, random, &tries->job->maze) &&
           !tries->pattern_gave_up;
}

/* A search is surest to meet its conditions if it starts from a maze that does. */
static bool draw_start(Tries *tries, const Part *part, Random *random) {
    Maze *maze = &tries->job->maze;
    for (int i = 0; i < 2 * DRAWS_FOR_A_START; i++)
        if (shape_draw(&part->shape, random, maze) &&
            (i >= DRAWS_FOR_A_START || meets_conditions(tries, &part->goal)))
            return true;
    return false;
}

static bool disguise(MazeJob *job, Workspace *workspace, Random *random) {
    if (!job->undisguised.rows) maze_copy(&job->undisguised, &job->maze);
    return disguise_maze(&job->undisguised, job->item->group->limits, workspace->meter,
                         workspace->solver, random, &job->maze);
}

static bool try_once(Tries *tries, Random *random) {
    const Part *part = tries->job->part;
    const bool searches = part->goal.searches;
    if (part->source == SOURCE_SHAPE &&
        !(searches ? draw_start(tries, part, random)
                   : shape_draw(&part->shape, random, &tries->job->maze)))
        return false;
    if (part->is_disguised && !disguise(tries->job, tries->workspace, random)) return false;
    tries->has_tried = true;
    return searches ? anneal_maze(tries, &part->goal, random)
                    : meets_conditions(tries, &part->goal);
}

static char *describe_seen(Range seen, const Condition *condition) {
    if (condition->route || traits[condition->trait].is_flag) return g_strdup("");
    if (seen.high == TRAIT_UNDEFINED) return g_strdup(" (found no route)");
    if (seen.low == seen.high) return g_strdup_printf(" (found %" PRId64 ")", seen.low);
    return g_strdup_printf(" (found %" PRId64 "..%" PRId64 ")", seen.low, seen.high);
}

static bool fail_at_condition(const Tries *tries, GError **error) {
    const MazeJob *job = tries->job;
    const Condition *condition = &job->part->goal.conditions[tries->furthest];
    g_autofree char *seen = describe_seen(tries->seen, condition);
    if (job->path)
        return FAIL(error, STATUS_UNABLE,
                    PLACE_FORMAT "this maze does not have '%s'%s, which line %" PRId64
                                 " of " SPEC_FILE " requires",
                    PLACE_IN(job->path, job->place), condition->text, seen, condition->place.line);
    return FAIL_IN_SPEC(error, job->spec, condition->place,
                        "test '%s': in %d tries, no maze%s had '%s'%s; relax it, change the shape, "
                        "or raise 'tries'",
                        job->item->name, job->tries,
                        tries->furthest > 0 ? " that met the other requirements so far" : "",
                        condition->text, seen);
}

static bool fail_in_search(const MazeJob *job, GError **error) {
    const Goal *goal = &job->part->goal;
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (int i = 0; i < goal->count; i++)
        g_string_append_printf(wanted, "'%s' and ", goal->conditions[i].text);
    g_autofree char *start =
        job->path ? g_strdup_printf(" from %s:%" PRId64, job->path, job->place.line) : g_strdup("");
    return FAIL_IN_SPEC(error, job->spec, goal->count ? goal->conditions[0].place : goal->place,
                        "test '%s': the search%s met no maze with %sa value for '%s'; %sraise "
                        "'steps', or allow larger mazes",
                        job->item->name, start, wanted->str, traits[goal->maximized].name,
                        goal->count ? "require less, " : "");
}

static bool fail_with_cause(const Tries *tries, GError **error) {
    const MazeJob *job = tries->job;
    const Goal *goal = &job->part->goal;
    if (tries->pattern_gave_up)
        return FAIL_IN_SPEC(error, job->spec, goal->conditions[goal->count - 1].place,
                            "'%s' backtracks too much on a route; simplify the pattern",
                            goal->conditions[goal->count - 1].text);
    if (tries->avoided > 0)
        return FAIL_IN_SPEC(error, job->spec, job->part->place,
                            "test '%s': in %d tries, each maze that would do was listed in %s; "
                            "allow more kinds of maze",
                            job->item->name, job->tries, job->spec->avoid);
    if (job->part->is_disguised && (job->repeats > 0 || !tries->has_tried))
        return FAIL(error, STATUS_UNABLE,
                    PLACE_FORMAT
                    "this maze has too few idle cells to be disguised; raise the limits "
                    "on its size, or remove 'disguise' from line %" PRId64 " of " SPEC_FILE,
                    PLACE_IN(job->path, job->place), job->part->disguise_place.line);
    if (job->repeats > 0)
        return FAIL_IN_SPEC(error, job->spec, job->item->place,
                            "test '%s': there are too few different mazes of this kind; %d tries "
                            "gave only duplicates%s; ask for fewer 'mazes' or 'files', allow "
                            "larger mazes, or add \"duplicates: keep\"",
                            job->item->name, job->tries,
                            goal->count ? " and mazes that fail 'require'" : "");
    if (tries->has_tried)
        return goal->searches ? fail_in_search(job, error) : fail_at_condition(tries, error);
    return FAIL_IN_SPEC(error, job->spec, job->part->place,
                        "test '%s': in %d tries, the shape %s left no room for the three pieces; "
                        "ask for fewer walls or larger mazes",
                        job->item->name, job->tries, job->part->shape.shape->name);
}

static int tries_allowed(const Part *part) {
    if (part->source != SOURCE_SHAPE) return part->is_disguised ? DISGUISE_TRIES : 1;
    if (part->tries) return part->tries;
    if (part->goal.searches) return SEARCH_TRIES;
    const int64_t tries = TRIED_CELLS / (part->shape.rows.high * part->shape.columns.high);
    return (int)CLAMP(tries, FEWEST_TRIES, MOST_TRIES);
}

static void add_image(MazeJob *job, Symmetry symmetry, Maze *spare) {
    if (symmetry != SYMMETRY_IDENTITY) symmetry_apply(symmetry, &job->maze, spare);
    const Image image = {symmetry,
                         maze_fingerprint(symmetry == SYMMETRY_IDENTITY ? &job->maze : spare)};
    for (int i = 0; i < job->image_count; i++)
        if (job->images[i].fingerprint == image.fingerprint) return;
    job->images[job->image_count++] = image;
}

static void choose_images(MazeJob *job, Random *random, Maze *spare) {
    const Images *images = &job->part->images;
    Symmetry fitting[SYMMETRY_COUNT] = {SYMMETRY_IDENTITY};
    int count = 0;
    for (int i = 0; i < images->count; i++)
        if (image_fits(images->list[i], job->item->group->limits, job->maze.rows,
                       job->maze.columns))
            fitting[count++] = images->list[i];
    job->image_count = 0;
    if (images->rule == IMAGES_RANDOM) add_image(job, fitting[random_below(random, count)], spare);
    else
        for (int i = 0; i < count; i++) add_image(job, fitting[i], spare);
}

bool maze_job_is_avoided(const MazeJob *job) {
    return job->avoided && !maze_is_small(&job->maze) &&
           fingerprint_list_holds(job->avoided, &job->maze);
}

void maze_job_clear(MazeJob *job) {
    maze_free(&job->maze);
    maze_free(&job->undisguised);
}

bool maze_job_run(MazeJob *job, Workspace *workspace, const Observer *observer, GError **error) {
    Tries tries = {.job = job, .workspace = workspace, .observer = observer, .seen = nothing_seen};
    const int allowed = tries_allowed(job->part);
    while (job->tries < allowed && !tries.pattern_gave_up) {
        Random random = random_fork(job->random, (uint64_t)job->tries++);
        if (!try_once(&tries, &random)) continue;
        if (maze_job_can_redraw(job) && maze_job_is_avoided(job)) {
            tries.avoided++;
            continue;
        }
        choose_images(job, &random, &workspace->image);
        return true;
    }
    return fail_with_cause(&tries, error);
}

bool maze_job_redraw(MazeJob *job, Workspace *workspace, GError **error) {
    job->repeats++;
    return maze_job_run(job, workspace, NULL, error);
}
