#include "gen/making/pick.h"

#include <inttypes.h>

#include "gen/anneal.h"

/* The default number of tries keeps a hopeless requirement to a few seconds. */
enum { TRIED_CELLS = 40000000, FEWEST_TRIES = 30, MOST_TRIES = 200000, SEARCH_TRIES = 5 };
enum { DRAWS_FOR_A_START = 1000 };

/* How near the tries came: the furthest condition that one failed at, and the values seen there. */
typedef struct {
    const Goal *goal;
    Workbench *bench;
    const Observer *observer;
    const char *task;
    int furthest;
    Range seen;
    bool pattern_gave_up;
} Trial;

static bool route_matches(Trial *trial, const Pattern *pattern, const Maze *maze) {
    Text *route = &trial->bench->route;
    Cost cost;
    route->length = 0;
    if (solver_route(trial->bench->solver, maze, &cost, route) != SOLVE_FOUND) return false;
    const PatternResult result = pattern_search(pattern, route->bytes, route->length);
    trial->pattern_gave_up = trial->pattern_gave_up || result == PATTERN_TOO_COSTLY;
    return result == PATTERN_FOUND;
}

static void note_miss(Trial *trial, int index, int64_t value) {
    if (index < trial->furthest) return;
    if (index > trial->furthest) trial->seen = (Range){INT64_MAX, TRAIT_UNDEFINED};
    trial->furthest = index;
    if (value != TRAIT_UNDEFINED)
        trial->seen = (Range){MIN(trial->seen.low, value), MAX(trial->seen.high, value)};
}

static bool meets_goal(gpointer context, const Maze *maze, Gauge *gauge) {
    Trial *trial = context;
    for (int i = 0; i < trial->goal->count; i++) {
        const Condition *condition = &trial->goal->conditions[i];
        const int64_t value =
            condition->route ? TRAIT_UNDEFINED : gauge_measure(gauge, condition->trait);
        if (condition->route
                ? !trial->pattern_gave_up && route_matches(trial, condition->route, maze)
                : range_holds(condition->range, value))
            continue;
        note_miss(trial, i, value);
        return false;
    }
    return true;
}

static bool reach_goal(Trial *trial, Random *random, Maze *maze) {
    const Goal *goal = trial->goal;
    Gauge *gauge = trial->bench->gauge;
    gauge_load(gauge, maze);
    if (!goal->searches) return meets_goal(trial, maze, gauge);
    const Annealing annealing = {.trait = goal->maximized,
                                 .steps = goal->steps,
                                 .admit = goal->count ? meets_goal : NULL,
                                 .context = trial,
                                 .observer = trial->observer,
                                 .task = trial->task};
    return anneal(&annealing, gauge, random, maze) && !trial->pattern_gave_up;
}

static int tries_allowed(const Part *part) {
    if (part->source != SOURCE_SHAPE) return 1;
    if (part->tries) return part->tries;
    if (part->goal.searches) return SEARCH_TRIES;
    const int64_t tries = TRIED_CELLS / (part->shape.rows.high * part->shape.columns.high);
    return (int)CLAMP(tries, FEWEST_TRIES, MOST_TRIES);
}

static bool draw_start(Pick *pick, Random *random) {
    if (pick->path) return true;
    for (int left = pick->part->goal.searches ? DRAWS_FOR_A_START : 1; left > 0; left--)
        if (shape_draw(&pick->part->shape, random, &pick->maze)) return true;
    return false;
}

static void add_image(Pick *pick, Symmetry symmetry, Maze *spare) {
    if (symmetry != SYMMETRY_IDENTITY) symmetry_apply(symmetry, &pick->maze, spare);
    const Image image = {symmetry,
                         maze_fingerprint(symmetry == SYMMETRY_IDENTITY ? &pick->maze : spare)};
    for (int i = 0; i < pick->image_count; i++)
        if (pick->images[i].fingerprint == image.fingerprint) return;
    pick->images[pick->image_count++] = image;
}

static void choose_images(Pick *pick, Random *random, Maze *spare) {
    const Images *images = &pick->part->images;
    Symmetry fitting[SYMMETRY_COUNT] = {SYMMETRY_IDENTITY};
    int count = 0;
    for (int i = 0; i < images->count; i++)
        if (image_fits(images->list[i], pick->entry->group->limits, pick->maze.rows,
                       pick->maze.columns))
            fitting[count++] = images->list[i];
    pick->image_count = 0;
    if (images->rule == IMAGES_RANDOM) add_image(pick, fitting[random_below(random, count)], spare);
    else
        for (int i = 0; i < count; i++) add_image(pick, fitting[i], spare);
}

static char *describe_seen(const Trial *trial, const Condition *condition) {
    if (condition->route || traits[condition->trait].is_flag) return g_strdup("");
    if (trial->seen.high == TRAIT_UNDEFINED) return g_strdup(" (found no route)");
    if (trial->seen.low == trial->seen.high)
        return g_strdup_printf(" (found %" PRId64 ")", trial->seen.low);
    return g_strdup_printf(" (found %" PRId64 "..%" PRId64 ")", trial->seen.low, trial->seen.high);
}

static bool fail_at_condition(const Pick *pick, const Trial *trial, GError **error) {
    const Condition *condition = &trial->goal->conditions[trial->furthest];
    g_autofree char *seen = describe_seen(trial, condition);
    if (trial->pattern_gave_up)
        return FAIL_IN_SPEC(error, pick->problem, condition->place,
                            "'%s' backtracks too much on a route; simplify the pattern",
                            condition->text);
    if (pick->path)
        return FAIL(error, STATUS_UNABLE,
                    PLACE_FORMAT "%s '%s'%s, which line %" PRId64 " of " PROBLEM_FILE " requires",
                    PLACE_IN(pick->path, pick->place),
                    trial->goal->searches ? "the search from this maze did not reach"
                                          : "this maze does not have",
                    condition->text, seen, condition->place.line);
    return FAIL_IN_SPEC(error, pick->problem, condition->place,
                        "test '%s': in %d tries, no maze%s had '%s'%s; relax it, change the shape, "
                        "or raise '%s'",
                        pick->entry->name, pick->tries,
                        trial->furthest > 0 ? " that met the other requirements so far" : "",
                        condition->text, seen, trial->goal->searches ? "steps" : "tries");
}

static bool fail_after_tries(const Pick *pick, const Trial *trial, GError **error) {
    const Part *part = pick->part;
    if (pick->repeats > 0 && !trial->pattern_gave_up)
        return FAIL_IN_SPEC(
            error, pick->problem, pick->entry->place,
            "test '%s': there are too few different mazes of this kind; %d tries "
            "gave only duplicates%s; ask for fewer 'mazes' or 'files', allow larger "
            "mazes, or add \"duplicates: keep\"",
            pick->entry->name, pick->tries,
            part->goal.count ? " and mazes that fail 'require'" : "");
    if (trial->furthest >= 0) return fail_at_condition(pick, trial, error);
    if (part->goal.searches && pick->maze.player)
        return FAIL_IN_SPEC(
            error, pick->problem, part->goal.place,
            "test '%s': the search met no maze with a value for '%s'; raise 'steps' "
            "or allow larger mazes",
            pick->entry->name, traits[part->goal.maximized].name);
    return FAIL_IN_SPEC(error, pick->problem, part->place,
                        "test '%s': in %d tries, the shape %s left no room for the three pieces; "
                        "ask for fewer walls or larger mazes",
                        pick->entry->name, pick->tries, part->shape.shape->name);
}

bool pick_make(Pick *pick, Workbench *bench, const Observer *observer, GError **error) {
    Trial trial = {.goal = &pick->part->goal,
                   .bench = bench,
                   .observer = observer,
                   .task = pick->entry->name,
                   .furthest = -1};
    for (const int allowed = tries_allowed(pick->part);
         pick->tries < allowed && !trial.pattern_gave_up;) {
        Random random = random_fork(pick->random, (uint64_t)pick->tries++);
        if (!draw_start(pick, &random) || !reach_goal(&trial, &random, &pick->maze)) continue;
        choose_images(pick, &random, &bench->image);
        return true;
    }
    return fail_after_tries(pick, &trial, error);
}

bool pick_again(Pick *pick, Workbench *bench, GError **error) {
    pick->repeats++;
    return pick_make(pick, bench, NULL, error);
}
