#include "gen/anneal.h"
#include "gen/spec/loader.h"

#define ROUTE_KEY "route"

void goal_clear(Goal *goal) {
    for (int i = 0; i < goal->count; i++) {
        g_free(goal->conditions[i].text);
        if (goal->conditions[i].route) pattern_free(goal->conditions[i].route);
    }
}

bool goal_fits(const Goal *goal, int rows, int columns, Place *place, GError **error) {
    for (int i = 0; i < goal->count; i++) {
        const Condition *condition = &goal->conditions[i];
        *place = condition->place;
        if (!condition->route && !trait_fits(condition->trait, rows, columns, error)) return false;
    }
    *place = goal->place;
    return !goal->searches || anneal_fits(goal->maximized, rows, columns, error);
}

static Condition *add_condition(const YamlNode *key, const YamlNode *value, Goal *goal) {
    Condition *condition = &goal->conditions[goal->count++];
    condition->place = key->place;
    condition->text = g_strdup_printf("%s: %.60s", key->text, value->text ? value->text : "");
    return condition;
}

static bool load_trait_range(const YamlNode *value, Condition *condition, GError **error) {
    if (traits[condition->trait].is_flag) {
        bool flag = false;
        if (!yaml_read_flag(value, &flag, error)) return false;
        condition->range = (Range){flag, flag};
        return true;
    }
    if (!value->text || yaml_is_null(value))
        return FAIL_TYPE(error, value, "a whole number or a range such as 5..9");
    g_autoptr(GError) cause = NULL;
    return trait_parse_range(condition->trait, value->text, &condition->range, &cause) ||
           FAIL_AT(error, value, "%s: %s", traits[condition->trait].name, cause->message);
}

static bool check_requirement_keys(const YamlNode *node, GError **error) {
    const char *known[TRAIT_COUNT + 2] = {[TRAIT_COUNT] = ROUTE_KEY};
    for (int i = 0; i < TRAIT_COUNT; i++) known[i] = traits[i].name;
    return yaml_check_map(node, known, error);
}

static const YamlNode *key_of(const YamlNode *map, const YamlNode *value) {
    guint index = 0;
    g_ptr_array_find(map->items, value, &index);
    return yaml_key(map, index);
}

/* An impossible maze has no route to measure, and a solvable one no reason to be impossible. */
static bool check_consistent(const YamlNode *node, const Goal *goal, GError **error) {
    const Condition *needs_route = NULL, *forbids_route = NULL;
    for (int i = 0; i < goal->count; i++) {
        const Condition *each = &goal->conditions[i];
        if (each->route || (each->trait != TRAIT_STATES && !traits[each->trait].is_flag))
            needs_route = each;
        else if (each->trait == TRAIT_SOLVABLE)
            *(each->range.low ? &needs_route : &forbids_route) = each;
        else if (traits[each->trait].is_flag && each->range.low) forbids_route = each;
    }
    return !needs_route || !forbids_route ||
           FAIL_AT(error, node, "no maze has both '%s' and '%s'; remove one", needs_route->text,
                   forbids_route->text);
}

static bool load_requirements(const YamlNode *node, Goal *goal, GError **error) {
    if (!node) return true;
    if (!check_requirement_keys(node, error)) return false;
    for (TraitId trait = TRAIT_SOLVABLE; trait < TRAIT_COUNT; trait++) {
        const YamlNode *value = yaml_find(node, traits[trait].name);
        if (!value) continue;
        Condition *condition = add_condition(key_of(node, value), value, goal);
        condition->trait = trait;
        if (!load_trait_range(value, condition, error)) return false;
    }
    const YamlNode *route = yaml_find(node, ROUTE_KEY);
    return (!route || yaml_read_pattern(
                          route, &add_condition(key_of(node, route), route, goal)->route, error)) &&
           check_consistent(node, goal, error);
}

static bool load_search(const YamlNode *part, Goal *goal, GError **error) {
    const YamlNode *maximize = yaml_find(part, "maximize"), *steps = yaml_find(part, "steps");
    if (!maximize)
        return !steps || FAIL_AT(error, steps,
                                 "'steps' goes only with a search; add, for example, "
                                 "\"maximize: pushes\"");
    const char *names[TRAIT_COUNT + 1] = {0};
    for (int i = 0; i < TRAIT_COUNT; i++) names[i] = traits[i].name;
    int trait = 0;
    if (!yaml_read_word(maximize, names, &trait, error)) return false;
    goal->searches = true;
    goal->place = maximize->place;
    goal->maximized = (TraitId)trait;
    goal->steps = ANNEAL_DEFAULT_STEPS;
    return yaml_read_integer(steps, 1, ANNEAL_MAX_STEPS, &goal->steps, error);
}

bool load_goal(const YamlNode *part, Goal *goal, GError **error) {
    return load_requirements(yaml_find(part, "require"), goal, error) &&
           load_search(part, goal, error);
}
