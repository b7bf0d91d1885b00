/* Loads `require` and `maximize`. A part inherits what its group requires, so a drawn maze is drawn
 * again until it meets that too, and a given one that does not is an error. */
#include <inttypes.h>

#include "gen/search/anneal.h"
#include "gen/spec/loader.h"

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
    return check_keys(node, known, error);
}

static const YamlNode *key_of(const YamlNode *map, const YamlNode *value) {
    guint index = 0;
    g_ptr_array_find(map->items, value, &index);
    return yaml_key(map, index);
}

/* An impossible maze has no route to measure, and exactly one reason to be impossible. */
static bool needs_route(const Condition *condition) {
    if (condition->route) return true;
    if (condition->trait == TRAIT_SOLVABLE) return condition->range.low;
    return trait_needs_route(condition->trait);
}

static bool is_reason(const Condition *condition) {
    return !needs_route(condition) && traits[condition->trait].is_flag && condition->range.low;
}

static bool excludes(const Condition *a, const Condition *b) {
    if (!a->route && !b->route && a->trait == b->trait) return a->range.high < b->range.low;
    const bool is_unsolvable = a->trait == TRAIT_SOLVABLE && !needs_route(a);
    return ((is_unsolvable || is_reason(a)) && needs_route(b)) || (is_reason(a) && is_reason(b));
}

static bool check_consistent(const YamlNode *node, const Goal *goal, GError **error) {
    for (int i = 0; i < goal->count; i++)
        for (int j = 0; j < goal->count; j++)
            if (i != j && excludes(&goal->conditions[i], &goal->conditions[j]))
                return FAIL_AT(error, node, "no maze has both '%s' and '%s'; remove one",
                               goal->conditions[i].text, goal->conditions[j].text);
    return true;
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
    if (traits[trait].is_flag)
        return FAIL_AT(error, maximize,
                       "'%s' is true or false, not a number to raise; put it under 'require'",
                       names[trait]);
    goal->searches = true;
    goal->place = maximize->place;
    goal->maximized = (TraitId)trait;
    goal->steps = ANNEAL_DEFAULT_STEPS;
    return yaml_read_integer(steps, 1, ANNEAL_MAX_STEPS, &goal->steps, error);
}

static TraitId trait_of_requirement(RequiredTrait required) {
    G_STATIC_ASSERT((int)REQUIRE_NO_MOST == (int)TRAIT_SATURATED);
    TraitId trait = TRAIT_COUNT;
    trait_parse(required_trait_name(required), &trait, NULL);
    g_assert(trait < TRAIT_COUNT);
    return trait;
}

static bool give_to_group(const YamlNode *node, const Condition *condition, Group *group,
                          GError **error) {
    for (RequiredTrait each = 0; !condition->route && each < REQUIRE_COUNT; each++) {
        if (trait_of_requirement(each) != condition->trait) continue;
        group->require.of[each] = (Requirement){true, condition->range.low, condition->range.high};
        group->require_places[each] = condition->place;
        return true;
    }
    yaml_set_error(error, node->tree, condition->place,
                   "a group can require only what a package's validator can check: walls, "
                   "inner-walls, solvable, pushes, walks and moves; require '%s' in each of its "
                   "items, and state it in the group's 'description'",
                   condition->text);
    return false;
}

bool load_group_requirements(const YamlNode *node, Group *group, GError **error) {
    Goal goal = {0};
    bool loaded = load_requirements(node, &goal, error);
    for (int i = 0; loaded && i < goal.count; i++)
        loaded = give_to_group(node, &goal.conditions[i], group, error);
    goal_clear(&goal);
    return loaded;
}

static char *text_of_requirement(TraitId trait, Requirement wanted) {
    const char *name = traits[trait].name;
    if (traits[trait].is_flag)
        return g_strdup_printf("%s: %s", name, wanted.low ? "true" : "false");
    if (wanted.low == wanted.high) return g_strdup_printf("%s: %" PRId64, name, wanted.low);
    if (wanted.high == REQUIRE_NO_MOST)
        return g_strdup_printf("%s: %" PRId64 "..", name, wanted.low);
    if (wanted.low == 0) return g_strdup_printf("%s: ..%" PRId64, name, wanted.high);
    return g_strdup_printf("%s: %" PRId64 "..%" PRId64, name, wanted.low, wanted.high);
}

bool load_goal(const YamlNode *part, const Group *group, Goal *goal, GError **error) {
    for (RequiredTrait each = 0; each < REQUIRE_COUNT; each++) {
        const Requirement wanted = group->require.of[each];
        if (!wanted.is_given) continue;
        const TraitId trait = trait_of_requirement(each);
        goal->conditions[goal->count++] = (Condition){.place = group->require_places[each],
                                                      .text = text_of_requirement(trait, wanted),
                                                      .trait = trait,
                                                      .range = {wanted.low, wanted.high}};
    }
    return load_requirements(yaml_find(part, "require"), goal, error) &&
           load_search(part, goal, error);
}
