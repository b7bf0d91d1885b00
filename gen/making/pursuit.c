#include "gen/making/pursuit.h"

#include <inttypes.h>

#include "gen/anneal.h"

enum { DRAWS_FOR_A_START = 1000 };

static const Range nothing_seen = {INT64_MAX, TRAIT_UNDEFINED};

Pursuit pursuit_start(Pick *pick, Workbench *bench, const Observer *observer) {
    return (Pursuit){.pick = pick, .bench = bench, .observer = observer, .seen = nothing_seen};
}

/* The route's pattern is the goal's last condition. */
static bool route_matches(gpointer context, const Maze *maze, G_GNUC_UNUSED Gauge *gauge) {
    Pursuit *pursuit = context;
    const Goal *goal = &pursuit->pick->part->goal;
    Text *route = &pursuit->bench->route;
    Cost cost;
    route->length = 0;
    if (pursuit->pattern_gave_up ||
        solver_route(pursuit->bench->solver, maze, &cost, route) != SOLVE_FOUND)
        return false;
    const PatternResult result =
        pattern_search(goal->conditions[goal->count - 1].route, route->bytes, route->length);
    pursuit->pattern_gave_up = result == PATTERN_TOO_COSTLY;
    return result == PATTERN_FOUND;
}

static void note_miss(Pursuit *pursuit, int index, int64_t value) {
    if (index < pursuit->furthest) return;
    if (index > pursuit->furthest) pursuit->seen = nothing_seen;
    pursuit->furthest = index;
    if (value != TRAIT_UNDEFINED)
        pursuit->seen = (Range){MIN(pursuit->seen.low, value), MAX(pursuit->seen.high, value)};
}

static bool meets_conditions(Pursuit *pursuit, const Goal *goal) {
    Gauge *gauge = pursuit->bench->gauge;
    gauge_load(gauge, &pursuit->pick->maze);
    for (int i = 0; i < goal->count; i++) {
        const Condition *condition = &goal->conditions[i];
        const int64_t value =
            condition->route ? TRAIT_UNDEFINED : gauge_measure(gauge, condition->trait);
        if (condition->route ? route_matches(pursuit, &pursuit->pick->maze, gauge)
                             : range_holds(condition->range, value))
            continue;
        note_miss(pursuit, i, value);
        return false;
    }
    return true;
}

static bool search(Pursuit *pursuit, const Goal *goal, Random *random) {
    TraitBound bounds[TRAIT_COUNT];
    StepCount step_count = {pursuit->observer, pursuit->pick->entry->name, goal->steps, 0};
    Annealing annealing = {.trait = goal->maximized,
                           .steps = goal->steps,
                           .bounds = bounds,
                           .context = pursuit,
                           .step_count = &step_count};
    for (int i = 0; i < goal->count; i++) {
        const Condition *condition = &goal->conditions[i];
        if (condition->route) annealing.admit = route_matches;
        else bounds[annealing.bound_count++] = (TraitBound){condition->trait, condition->range};
    }
    return anneal(&annealing, pursuit->bench->gauge, random, &pursuit->pick->maze) &&
           !pursuit->pattern_gave_up;
}

/* A search is surest to meet its conditions if it starts from a maze that does. */
static bool draw_start(Pursuit *pursuit, const Part *part, Random *random) {
    Maze *maze = &pursuit->pick->maze;
    for (int i = 0; i < 2 * DRAWS_FOR_A_START; i++)
        if (shape_draw(&part->shape, random, maze) &&
            (i >= DRAWS_FOR_A_START || meets_conditions(pursuit, &part->goal)))
            return true;
    return false;
}

bool pursuit_try(Pursuit *pursuit, Random *random) {
    const Part *part = pursuit->pick->part;
    const bool searches = part->goal.searches;
    if (part->source == SOURCE_SHAPE &&
        !(searches ? draw_start(pursuit, part, random)
                   : shape_draw(&part->shape, random, &pursuit->pick->maze)))
        return false;
    pursuit->has_tried = true;
    return searches ? search(pursuit, &part->goal, random) : meets_conditions(pursuit, &part->goal);
}

static char *describe_seen(Range seen, const Condition *condition) {
    if (condition->route || traits[condition->trait].is_flag) return g_strdup("");
    if (seen.high == TRAIT_UNDEFINED) return g_strdup(" (found no route)");
    if (seen.low == seen.high) return g_strdup_printf(" (found %" PRId64 ")", seen.low);
    return g_strdup_printf(" (found %" PRId64 "..%" PRId64 ")", seen.low, seen.high);
}

static bool fail_at_condition(const Pursuit *pursuit, GError **error) {
    const Pick *pick = pursuit->pick;
    const Condition *condition = &pick->part->goal.conditions[pursuit->furthest];
    g_autofree char *seen = describe_seen(pursuit->seen, condition);
    if (pick->path)
        return FAIL(error, STATUS_UNABLE,
                    PLACE_FORMAT "this maze does not have '%s'%s, which line %" PRId64
                                 " of " PROBLEM_FILE " requires",
                    PLACE_IN(pick->path, pick->place), condition->text, seen,
                    condition->place.line);
    return FAIL_IN_SPEC(error, pick->problem, condition->place,
                        "test '%s': in %d tries, no maze%s had '%s'%s; relax it, change the shape, "
                        "or raise 'tries'",
                        pick->entry->name, pick->tries,
                        pursuit->furthest > 0 ? " that met the other requirements so far" : "",
                        condition->text, seen);
}

static bool fail_in_search(const Pick *pick, GError **error) {
    const Goal *goal = &pick->part->goal;
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (int i = 0; i < goal->count; i++)
        g_string_append_printf(wanted, "'%s' and ", goal->conditions[i].text);
    g_autofree char *start =
        pick->path ? g_strdup_printf(" from %s:%" PRId64, pick->path, pick->place.line)
                   : g_strdup("");
    return FAIL_IN_SPEC(error, pick->problem, goal->count ? goal->conditions[0].place : goal->place,
                        "test '%s': the search%s met no maze with %sa value for '%s'; %sraise "
                        "'steps', or allow larger mazes",
                        pick->entry->name, start, wanted->str, traits[goal->maximized].name,
                        goal->count ? "require less, " : "");
}

bool pursuit_fail(const Pursuit *pursuit, GError **error) {
    const Pick *pick = pursuit->pick;
    const Goal *goal = &pick->part->goal;
    if (pursuit->pattern_gave_up)
        return FAIL_IN_SPEC(error, pick->problem, goal->conditions[goal->count - 1].place,
                            "'%s' backtracks too much on a route; simplify the pattern",
                            goal->conditions[goal->count - 1].text);
    if (pick->repeats > 0)
        return FAIL_IN_SPEC(error, pick->problem, pick->entry->place,
                            "test '%s': there are too few different mazes of this kind; %d tries "
                            "gave only duplicates%s; ask for fewer 'mazes' or 'files', allow "
                            "larger mazes, or add \"duplicates: keep\"",
                            pick->entry->name, pick->tries,
                            goal->count ? " and mazes that fail 'require'" : "");
    if (pursuit->has_tried)
        return goal->searches ? fail_in_search(pick, error) : fail_at_condition(pursuit, error);
    return FAIL_IN_SPEC(error, pick->problem, pick->part->place,
                        "test '%s': in %d tries, the shape %s left no room for the three pieces; "
                        "ask for fewer walls or larger mazes",
                        pick->entry->name, pick->tries, pick->part->shape.shape->name);
}
