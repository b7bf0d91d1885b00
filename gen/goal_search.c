#include "gen/goal_search.h"

#include <inttypes.h>

#include "gen/search/anneal.h"

enum { DRAWS_FOR_A_START = 1000 };

static const Range nothing_seen = {INT64_MAX, TRAIT_UNDEFINED};

GoalSearch goal_search_start(MazeJob *job, Workspace *workspace, const Observer *observer) {
    return (GoalSearch){
        .job = job, .workspace = workspace, .observer = observer, .seen = nothing_seen};
}

/* The route's pattern is the goal's last condition. */
static bool route_matches(gpointer context, const Maze *maze, G_GNUC_UNUSED TraitMeter *meter) {
    GoalSearch *search = context;
    const Goal *goal = &search->job->part->goal;
    Text *route = &search->workspace->route;
    Cost cost;
    route->length = 0;
    if (search->pattern_gave_up ||
        solver_route(search->workspace->solver, maze, &cost, route) != SOLVE_FOUND)
        return false;
    const PatternResult result =
        pattern_search(goal->conditions[goal->count - 1].route, route->bytes, route->length);
    search->pattern_gave_up = result == PATTERN_TOO_COSTLY;
    return result == PATTERN_FOUND;
}

static void note_miss(GoalSearch *search, int index, int64_t value) {
    if (index < search->furthest) return;
    if (index > search->furthest) search->seen = nothing_seen;
    search->furthest = index;
    if (value != TRAIT_UNDEFINED)
        search->seen = (Range){MIN(search->seen.low, value), MAX(search->seen.high, value)};
}

static bool meets_conditions(GoalSearch *search, const Goal *goal) {
    TraitMeter *meter = search->workspace->meter;
    meter_load(meter, &search->job->maze);
    for (int i = 0; i < goal->count; i++) {
        const Condition *condition = &goal->conditions[i];
        const int64_t value =
            condition->route ? TRAIT_UNDEFINED : meter_measure(meter, condition->trait);
        if (condition->route ? route_matches(search, &search->job->maze, meter)
                             : range_holds(condition->range, value))
            continue;
        note_miss(search, i, value);
        return false;
    }
    return true;
}

static bool anneal_maze(GoalSearch *search, const Goal *goal, Random *random) {
    TraitBound bounds[TRAIT_COUNT];
    StepCount step_count = {search->observer, search->job->entry->name, goal->steps, 0};
    Annealing annealing = {.trait = goal->maximized,
                           .steps = goal->steps,
                           .bounds = bounds,
                           .context = search,
                           .step_count = &step_count};
    for (int i = 0; i < goal->count; i++) {
        const Condition *condition = &goal->conditions[i];
        if (condition->route) annealing.admit = route_matches;
        else bounds[annealing.bound_count++] = (TraitBound){condition->trait, condition->range};
    }
    return anneal(&annealing, search->workspace->meter, random, &search->job->maze) &&
           !search->pattern_gave_up;
}

/* A search is surest to meet its conditions if it starts from a maze that does. */
static bool draw_start(GoalSearch *search, const Part *part, Random *random) {
    Maze *maze = &search->job->maze;
    for (int i = 0; i < 2 * DRAWS_FOR_A_START; i++)
        if (shape_draw(&part->shape, random, maze) &&
            (i >= DRAWS_FOR_A_START || meets_conditions(search, &part->goal)))
            return true;
    return false;
}

bool goal_search_try(GoalSearch *search, Random *random) {
    const Part *part = search->job->part;
    const bool searches = part->goal.searches;
    if (part->source == SOURCE_SHAPE &&
        !(searches ? draw_start(search, part, random)
                   : shape_draw(&part->shape, random, &search->job->maze)))
        return false;
    search->has_tried = true;
    return searches ? anneal_maze(search, &part->goal, random)
                    : meets_conditions(search, &part->goal);
}

static char *describe_seen(Range seen, const Condition *condition) {
    if (condition->route || traits[condition->trait].is_flag) return g_strdup("");
    if (seen.high == TRAIT_UNDEFINED) return g_strdup(" (found no route)");
    if (seen.low == seen.high) return g_strdup_printf(" (found %" PRId64 ")", seen.low);
    return g_strdup_printf(" (found %" PRId64 "..%" PRId64 ")", seen.low, seen.high);
}

static bool fail_at_condition(const GoalSearch *search, GError **error) {
    const MazeJob *job = search->job;
    const Condition *condition = &job->part->goal.conditions[search->furthest];
    g_autofree char *seen = describe_seen(search->seen, condition);
    if (job->path)
        return FAIL(error, STATUS_UNABLE,
                    PLACE_FORMAT "this maze does not have '%s'%s, which line %" PRId64
                                 " of " SPEC_FILE " requires",
                    PLACE_IN(job->path, job->place), condition->text, seen, condition->place.line);
    return FAIL_IN_SPEC(error, job->spec, condition->place,
                        "test '%s': in %d tries, no maze%s had '%s'%s; relax it, change the shape, "
                        "or raise 'tries'",
                        job->entry->name, job->tries,
                        search->furthest > 0 ? " that met the other requirements so far" : "",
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
                        job->entry->name, start, wanted->str, traits[goal->maximized].name,
                        goal->count ? "require less, " : "");
}

bool goal_search_fail(const GoalSearch *search, GError **error) {
    const MazeJob *job = search->job;
    const Goal *goal = &job->part->goal;
    if (search->pattern_gave_up)
        return FAIL_IN_SPEC(error, job->spec, goal->conditions[goal->count - 1].place,
                            "'%s' backtracks too much on a route; simplify the pattern",
                            goal->conditions[goal->count - 1].text);
    if (job->repeats > 0)
        return FAIL_IN_SPEC(error, job->spec, job->entry->place,
                            "test '%s': there are too few different mazes of this kind; %d tries "
                            "gave only duplicates%s; ask for fewer 'mazes' or 'files', allow "
                            "larger mazes, or add \"duplicates: keep\"",
                            job->entry->name, job->tries,
                            goal->count ? " and mazes that fail 'require'" : "");
    if (search->has_tried)
        return goal->searches ? fail_in_search(job, error) : fail_at_condition(search, error);
    return FAIL_IN_SPEC(error, job->spec, job->part->place,
                        "test '%s': in %d tries, the shape %s left no room for the three pieces; "
                        "ask for fewer walls or larger mazes",
                        job->entry->name, job->tries, job->part->shape.shape->name);
}
