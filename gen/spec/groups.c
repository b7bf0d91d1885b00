/* `groups`: their names, points, needs, limits and requirements. */
#include <inttypes.h>

#include "gen/spec/loader.h"
#include "toolkit/base/suggestion.h"

/* Far beyond any contest, and small enough that the total of the points fits an int. */
enum { MAX_GROUPS = 100, MAX_POINTS = 1000000 };

const char *const group_keys[] = {"name",   "tests",   "points",      "needs",
                                  "limits", "require", "description", NULL};

static void group_free(gpointer data) {
    Group *group = data;
    g_free(group->name);
    g_array_unref(group->needs);
    g_ptr_array_unref(group->descriptions);
    g_ptr_array_unref(group->items);
    g_free(group);
}

const char *group_description(const Group *group, const char *language) {
    for (guint i = 0; i < group->descriptions->len; i++) {
        const LocalName *each = g_ptr_array_index(group->descriptions, i);
        if (!each->language || g_strcmp0(each->language, language) == 0) return each->text;
    }
    return NULL;
}

static bool load_need(const YamlNode *node, const Spec *spec, Group *group, GError **error) {
    g_autofree char *name = NULL;
    if (!yaml_read_text(node, &name, error)) return false;
    const char *earlier[MAX_GROUPS] = {0};
    for (guint i = 0; spec_group(spec, i) != group; i++) {
        earlier[i] = spec_group(spec, i)->name;
        if (!g_str_equal(earlier[i], name)) continue;
        for (guint j = 0; j < group->needs->len; j++)
            if (g_array_index(group->needs, guint, j) == i)
                return FAIL_AT(error, node, "'%s' is listed twice; keep one", name);
        g_array_append_val(group->needs, i);
        return true;
    }
    g_autofree char *advice =
        *earlier ? suggestion_for(name, earlier) : g_strdup("this is the first");
    return FAIL_AT(error, node, "a group can need only groups above it, and '%.70s' is none; %s",
                   name, advice);
}

static bool load_scoring(const YamlNode *node, Spec *spec, Group *group, GError **error) {
    const YamlNode *points = yaml_find(node, "points"), *needs = yaml_find(node, "needs");
    if (!yaml_read_int(points, 0, MAX_POINTS, &group->points, error)) return false;
    if (group->is_sample && group->points > 0)
        return FAIL_AT(error, points,
                       "the samples are public, so they earn no points; remove this");
    spec->is_scored = spec->is_scored || group->points > 0;
    for (guint i = 0; i < yaml_count(needs); i++)
        if (!load_need(yaml_each(needs, i), spec, group, error)) return false;
    return true;
}

static bool load_group(const YamlNode *node, Spec *spec, GError **error) {
    Group *group = g_new0(Group, 1);
    group->needs = g_array_new(FALSE, FALSE, sizeof(guint));
    group->items = g_ptr_array_new_with_free_func((GDestroyNotify)item_free);
    group->descriptions = local_texts_new();
    group->limits = spec->maze_limits;
    g_ptr_array_add(spec->groups, group);
    if (!check_keys(node, group_keys, error) || !load_name(node, &group->name, error)) return false;
    group->is_sample = g_str_equal(group->name, "sample");
    const YamlNode *limits = yaml_find(node, "limits"), *tests = yaml_find(node, "tests");
    const YamlNode *description = yaml_find(node, "description");
    if (description) group->description_place = description->place;
    if (!load_scoring(node, spec, group, error) || !check_keys(limits, group_limit_keys, error) ||
        !load_maze_limits(limits, spec->maze_limits, &group->limits, error) ||
        !load_group_requirements(yaml_find(node, "require"), group, error) ||
        !load_local_texts(description, NULL, group->descriptions, error) ||
        !yaml_check_has(node, "tests", "[{name: a, shape: empty}]", error) ||
        !yaml_check_list(tests, error))
        return false;
    for (guint i = 0; i < tests->items->len; i++)
        if (!load_item(yaml_item(tests, i), spec, group, error)) return false;
    return check_names_differ(tests, error);
}

typedef struct {
    int64_t files, mazes, cells;
} Volume;

static bool volume_fits(Volume volume) {
    return volume.files <= SPEC_MAX_FILES && volume.mazes <= SPEC_MAX_MAZES &&
           volume.cells <= SPEC_MAX_CELLS;
}

static bool add_volume(Volume *volume, const Item *item, Framing cases) {
    volume->files += item->files;
    for (guint i = 0; i < item->parts->len && volume_fits(*volume); i++) {
        const Part *part = item_part(item, i);
        if (part->source != SOURCE_SHAPE) continue;
        const int64_t mazes = item->files * part->mazes.high * images_per_maze(&part->images);
        volume->mazes += mazes;
        if (cases == CASES_SINGLE) volume->files += mazes - item->files;
        volume->cells += mazes * part->shape.rows.high * part->shape.columns.high;
    }
    return volume_fits(*volume);
}

/* Refuses at once what would otherwise fill the memory or the disk. */
static bool check_volume(const YamlNode *node, const Spec *spec, GError **error) {
    Volume volume = {0};
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *group = spec_group(spec, i);
        for (guint j = 0; j < group->items->len; j++)
            if (!add_volume(&volume, group_item(group, j), spec->variant->cases))
                return FAIL_AT(error, yaml_item(yaml_find(yaml_item(node, i), "tests"), j),
                               "this takes the problem over the limit of %d files, %d drawn mazes "
                               "or %" PRId64 " cells; ask for fewer",
                               SPEC_MAX_FILES, SPEC_MAX_MAZES, SPEC_MAX_CELLS);
    }
    return true;
}

/* The items were loaded under the written limit, so that they ask for the same mazes as in any
 * other notation. Each of those then gets a file of its own. */
static void limit_to_one_maze(Spec *spec) {
    spec->maze_limits.mazes = 1;
    for (guint i = 0; i < spec->groups->len; i++)
        ((Group *)g_ptr_array_index(spec->groups, i))->limits.mazes = 1;
}

bool load_groups(const YamlNode *node, Spec *spec, GError **error) {
    spec->groups = g_ptr_array_new_with_free_func(group_free);
    if (!yaml_check_list(node, error)) return false;
    if (node->items->len > MAX_GROUPS)
        return FAIL_AT(error, node, "these are over the limit of %d groups", MAX_GROUPS);
    for (guint i = 0; i < node->items->len; i++)
        if (!load_group(yaml_item(node, i), spec, error)) return false;
    if (spec->variant->cases == CASES_SINGLE) limit_to_one_maze(spec);
    return check_names_differ(node, error) && check_volume(node, spec, error);
}
