/* Loads an item of `tests`. An item is one part itself, or joins several under `parts`. A part is
 * one source of mazes, with what is required of them and the symmetries in which they are used. */
#include <inttypes.h>

#include "gen/spec/loader.h"

/* The tries are counted in an int. */
enum { MAX_TRIES = 1000000000 };

const char *const item_keys[] = {"name", "files", "parts", "shuffle", "duplicates", "seed", NULL};
const char *const source_keys[] = {[SOURCE_GRID] = "grid",
                                   [SOURCE_FILE] = "file",
                                   [SOURCE_GLOB] = "glob",
                                   [SOURCE_SHAPE] = "shape",
                                   [SOURCE_COUNT] = NULL};
const char *const part_keys[] = {"symmetries", "require", "maximize", "steps", "disguise", NULL};
const char *const drawing_keys[] = {"mazes", "rows", "columns", "tries", NULL};

static void part_free(Part *part) {
    maze_free(&part->grid);
    g_free(part->path);
    goal_clear(&part->goal);
    g_free(part);
}

bool part_takes_size(const Part *part, MazeLimits limits, int rows, int columns, Place *place,
                     GError **error) {
    if (!goal_fits(&part->goal, rows, columns, place, error)) return false;
    *place = part->disguise_place;
    if (part->is_disguised && rows * columns > TRAIT_QUADRATIC_MAX_CELLS)
        return FAIL(error, STATUS_UNABLE,
                    "a maze of at most %d cells can be disguised, and %d x %d is more",
                    TRAIT_QUADRATIC_MAX_CELLS, rows, columns);
    *place = part->images.place;
    for (int i = 0; part->images.rule == IMAGES_LISTED && i < part->images.count; i++)
        if (!image_fits(part->images.list[i], limits, rows, columns))
            return FAIL(error, STATUS_UNABLE,
                        "%s gives %d rows and %d columns, but the limits are %d and %d; 'all' and "
                        "'random' leave out what does not fit",
                        symmetry_names[part->images.list[i]], columns, rows, limits.rows,
                        limits.columns);
    return true;
}

static void add_words(GPtrArray *words, const char *const *more) {
    for (; *more; more++) g_ptr_array_add(words, (gpointer)*more);
}

static bool load_shape_name(const YamlNode *node, const Shape **shape, GError **error) {
    if (!node) return true;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Shape *const *each = shapes; *each; each++)
        g_ptr_array_add(names, (gpointer)(*each)->name);
    g_ptr_array_add(names, NULL);
    int index = 0;
    if (!yaml_read_word(node, (const char *const *)names->pdata, &index, error)) return false;
    *shape = shapes[index];
    return true;
}

static bool is_option_of_some_shape(const char *name) {
    for (const Shape *const *each = shapes; *each; each++)
        if (shape_option_index(*each, name) >= 0) return true;
    return false;
}

bool is_key_of_part(const char *key) {
    return g_strv_contains(source_keys, key) || g_strv_contains(part_keys, key) ||
           g_strv_contains(drawing_keys, key) || is_option_of_some_shape(key);
}

/* A key that is right elsewhere deserves better than "unknown key". */
static bool check_key_belongs(const YamlNode *key, const Shape *shape, GError **error) {
    const bool is_option = is_option_of_some_shape(key->text);
    if (!shape && (is_option || g_strv_contains(drawing_keys, key->text)))
        return FAIL_AT(error, key,
                       "'%s' goes only with a shape; add, for example, \"shape: scatter\"",
                       key->text);
    if (!is_option || shape_option_index(shape, key->text) >= 0) return true;
    g_autoptr(GString) options = g_string_new(NULL);
    for (const ShapeOption *option = shape->options; option->name; option++)
        g_string_append_printf(options, "%s%s", options->len ? ", " : "", option->name);
    return FAIL_AT(error, key, "the shape %s has no option '%s'; it has %s", shape->name, key->text,
                   options->len ? options->str : "none");
}

static bool check_part_keys(const YamlNode *node, const Shape *shape, bool is_item,
                            GError **error) {
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    if (is_item) add_words(known, item_keys);
    add_words(known, source_keys);
    add_words(known, part_keys);
    add_words(known, drawing_keys);
    for (int i = 0; shape && shape->options[i].name; i++)
        g_ptr_array_add(known, (gpointer)shape->options[i].name);
    for (guint i = 0; node->kind == NODE_MAP && i < node->keys->len; i++) {
        const YamlNode *key = yaml_key(node, i);
        if (!is_item && g_strv_contains(item_keys, key->text))
            return FAIL_AT(error, key, "'%s' goes beside 'parts', not in one part", key->text);
        if (is_option_of_some_shape(key->text)) g_ptr_array_add(known, key->text);
    }
    g_ptr_array_add(known, NULL);
    if (!check_keys(node, (const char *const *)known->pdata, error)) return false;
    for (guint i = 0; i < node->keys->len; i++)
        if (!check_key_belongs(yaml_key(node, i), shape, error)) return false;
    return true;
}

static bool find_source(const YamlNode *node, Part *part, GError **error) {
    part->source = SOURCE_COUNT;
    for (Source source = SOURCE_GRID; source < SOURCE_COUNT; source++) {
        const YamlNode *value = yaml_find(node, source_keys[source]);
        if (!value) continue;
        if (part->source != SOURCE_COUNT)
            return FAIL_AT(error, value,
                           "both '%s' and '%s' are given; to join them, list each under 'parts'",
                           source_keys[part->source], source_keys[source]);
        part->source = source;
        part->place = value->place;
    }
    return part->source != SOURCE_COUNT ||
           FAIL_AT(error, node, "this has no mazes; give one of shape, grid, file, glob or parts");
}

static bool load_pinned_path(const YamlNode *node, Part *part, GError **error) {
    return load_path(node, &part->path, error) &&
           (part->source == SOURCE_FILE || !strstr(part->path, "**") ||
            FAIL_AT(error, node, "'**' does not search subfolders; write a '*' for each level"));
}

static bool load_disguise(const YamlNode *node, Part *part, GError **error) {
    if (!node) return true;
    part->disguise_place = node->key->place;
    return yaml_read_flag(node, &part->is_disguised, error) &&
           (part->source != SOURCE_SHAPE ||
            FAIL_AT(error, node->key,
                    "'disguise' goes only with a grid, file or glob; a shape follows the seed"));
}

static bool load_limited(const YamlNode *node, int64_t limit, Range *range, GError **error) {
    const Range allowed = {1, limit};
    if (load_range(node, allowed, range, NULL)) return true;
    return load_range(node, (Range){1, INT64_MAX}, range, error) &&
           FAIL_AT(error, node,
                   "%s: %.40s is over the limit of %" PRId64
                   "; lower it, or raise '%s' under 'limits'",
                   node->key->text, node->text, limit, node->key->text);
}

static bool load_drawing(const YamlNode *node, const Shape *shape, MazeLimits limits, Part *part,
                         GError **error) {
    ShapeSettings *settings = &part->shape;
    *settings = shape_settings(shape, (Range){limits.rows, limits.rows},
                               (Range){limits.columns, limits.columns});
    part->mazes = (Range){1, 1};
    if (!load_limited(yaml_find(node, "rows"), limits.rows, &settings->rows, error) ||
        !load_limited(yaml_find(node, "columns"), limits.columns, &settings->columns, error) ||
        !load_limited(yaml_find(node, "mazes"), limits.mazes, &part->mazes, error) ||
        !yaml_read_int(yaml_find(node, "tries"), 1, MAX_TRIES, &part->tries, error))
        return false;
    for (int i = 0; shape->options[i].name; i++)
        if (!load_range(yaml_find(node, shape->options[i].name), shape->options[i].allowed,
                        &settings->options[i], error))
            return false;
    if (settings->rows.high * settings->columns.high < 3)
        return FAIL_AT(error, node,
                       "'rows' and 'columns' leave no room; the pieces need three cells");
    return MIN(settings->rows.high, settings->columns.high) >= shape->least_side ||
           FAIL_AT(error, node, "the shape %s needs at least %d rows and %d columns", shape->name,
                   shape->least_side, shape->least_side);
}

static bool check_largest_maze(const YamlNode *node, const Part *part, MazeLimits limits,
                               GError **error) {
    const bool is_drawn = part->source == SOURCE_SHAPE;
    const int rows = is_drawn ? (int)part->shape.rows.high : part->grid.rows;
    const int columns = is_drawn ? (int)part->shape.columns.high : part->grid.columns;
    g_autoptr(GError) cause = NULL;
    Place place;
    if (part->path || part_takes_size(part, limits, rows, columns, &place, &cause)) return true;
    yaml_set_error(error, node->tree, place, "%s", cause->message);
    return false;
}

enum { WORD_ALL = SYMMETRY_COUNT, WORD_RANDOM, WORD_NONE, WORD_COUNT };

static bool load_symmetry_list(const YamlNode *node, Images *images, GError **error) {
    if (!yaml_check_list(node, error)) return false;
    images->count = 0;
    for (guint i = 0; i < node->items->len; i++) {
        int index = 0;
        if (!yaml_read_word(yaml_item(node, i), symmetry_names, &index, error)) return false;
        for (int j = 0; j < images->count; j++)
            if (images->list[j] == (Symmetry)index)
                return FAIL_AT(error, yaml_item(node, i), "'%s' is listed twice; keep one",
                               symmetry_names[index]);
        images->list[images->count++] = (Symmetry)index;
    }
    return true;
}

/* `symmetries`: all, random, none, or some by name. */
static bool load_images(const YamlNode *node, Images *images, GError **error) {
    *images = (Images){.rule = IMAGES_LISTED, .count = 1, .list = {SYMMETRY_IDENTITY}};
    if (!node) return true;
    images->place = node->place;
    if (node->kind == NODE_LIST) return load_symmetry_list(node, images, error);
    const char *words[WORD_COUNT + 1] = {
        [WORD_ALL] = "all", [WORD_RANDOM] = "random", [WORD_NONE] = "none"};
    for (int i = 0; i < SYMMETRY_COUNT; i++) words[i] = symmetry_names[i];
    int word = WORD_NONE;
    if (!yaml_read_word(node, words, &word, error)) return false;
    if (word < SYMMETRY_COUNT) images->list[0] = (Symmetry)word;
    if (word != WORD_ALL && word != WORD_RANDOM) return true;
    images->rule = word == WORD_ALL ? IMAGES_ALL : IMAGES_RANDOM;
    images->count = SYMMETRY_COUNT;
    for (int i = 0; i < SYMMETRY_COUNT; i++) images->list[i] = (Symmetry)i;
    return true;
}

/* Appends to the item's parts. `is_item` if the node is the item's own. */
static bool load_part(const YamlNode *node, Item *item, bool is_item, GError **error) {
    Part *part = g_new0(Part, 1);
    part->index = item->parts->len;
    g_ptr_array_add(item->parts, part);
    const Shape *shape = NULL;
    if ((node->kind == NODE_MAP && !load_shape_name(yaml_find(node, "shape"), &shape, error)) ||
        !check_part_keys(node, shape, is_item, error) || !find_source(node, part, error))
        return false;
    const YamlNode *source = yaml_find(node, source_keys[part->source]);
    const MazeLimits limits = item->group->limits;
    const bool loaded = shape ? load_drawing(node, shape, limits, part, error)
                        : part->source == SOURCE_GRID
                            ? load_grid(source, limits, &part->grid, error)
                            : load_pinned_path(source, part, error);
    return loaded && load_disguise(yaml_find(node, "disguise"), part, error) &&
           load_images(yaml_find(node, "symmetries"), &part->images, error) &&
           load_goal(node, item->group, &part->goal, error) &&
           check_largest_maze(node, part, limits, error);
}

void item_free(Item *item) {
    g_free(item->name);
    g_ptr_array_unref(item->parts);
    g_free(item);
}

static bool load_parts(const YamlNode *node, Item *item, GError **error) {
    const YamlNode *parts = node->kind == NODE_MAP ? yaml_find(node, "parts") : NULL;
    if (!parts) return load_part(node, item, true, error);
    for (guint i = 0; i < node->keys->len; i++) {
        const char *key = yaml_key(node, i)->text;
        if (is_key_of_part(key))
            return FAIL_AT(error, yaml_key(node, i), "'%s' goes in a part, not beside 'parts'",
                           key);
    }
    if (!check_keys(node, item_keys, error) || !yaml_check_list(parts, error)) return false;
    for (guint i = 0; i < parts->items->len; i++)
        if (!load_part(yaml_item(parts, i), item, false, error)) return false;
    return true;
}

static bool check_drawn_mazes_fit(const YamlNode *node, const Item *item, GError **error) {
    int64_t mazes = 0;
    for (guint i = 0; i < item->parts->len; i++)
        mazes += item_part(item, i)->mazes.high * images_per_maze(&item_part(item, i)->images);
    return mazes <= item->group->limits.mazes ||
           FAIL_AT(error, node,
                   "this draws up to %" PRId64 " mazes for each file, symmetries included, but the "
                   "limit is %" PRId64 "; lower 'mazes' and raise 'files'",
                   mazes, item->group->limits.mazes);
}

bool load_item(const YamlNode *node, const Spec *spec, Group *group, GError **error) {
    static const char *const duplicate_words[] = {"drop", "keep", NULL};
    Item *item = g_new(Item, 1);
    *item = (Item){.place = node->place, .group = group, .files = 1};
    item->parts = g_ptr_array_new_with_free_func((GDestroyNotify)part_free);
    g_ptr_array_add(group->items, item);
    int64_t seed = (int64_t)spec->seed;
    int keeps = 0;
    if (!load_parts(node, item, error) || !load_name(node, &item->name, error) ||
        !yaml_read_int(yaml_find(node, "files"), 1, SPEC_MAX_FILES, &item->files, error) ||
        !yaml_read_flag(yaml_find(node, "shuffle"), &item->shuffle, error) ||
        !yaml_read_word(yaml_find(node, "duplicates"), duplicate_words, &keeps, error) ||
        !yaml_read_integer(yaml_find(node, "seed"), 0, INT64_MAX, &seed, error) ||
        !check_drawn_mazes_fit(node, item, error))
        return false;
    item->one_test_per_match = yaml_find(node, "glob") && !yaml_find(node, "files");
    item->seed = (uint64_t)seed;
    item->keep_duplicates = keeps;
    GChecksum *sum = digest_start();
    yaml_add_to_digest(node, sum);
    item->digest = digest_finish(sum);
    return true;
}
