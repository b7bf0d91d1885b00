/* The names that BAPCtools gives the tests of a generators.yaml. The keys of a map are names as
 * they stand, those of a list get numbers, `count` repeats a rule, and `include` names earlier
 * tests. */
#include <inttypes.h>

#include "toolkit/formats/icpc/plan.h"

enum { MOST_COUNT = 100, MOST_NAME_BYTES = 250 };

typedef struct {
    Numbering numbering;
    GPtrArray *entries;
    GHashTable *by_name, *by_key; /* a key that is used twice has a NULL entry */
    guint numbered, total;        /* of the tests in lists */
} Outline;

const YamlNode *plan_rule_key(const YamlNode *rule, const char *key) {
    const YamlNode *node = rule && rule->kind == NODE_MAP ? yaml_find(rule, key) : NULL;
    return node && !yaml_is_null(node) ? node : NULL;
}

bool plan_rule_is_test(const YamlNode *rule) {
    static const char *const keys[] = {
        "generate",    "copy",         "in",          "ans",          "out",
        "count",       "match",        "input",       "in.statement", "ans.statement",
        "in.download", "ans.download", "interaction", "yaml"};
    for (size_t i = 0; rule->kind == NODE_MAP && i < G_N_ELEMENTS(keys); i++)
        if (yaml_find(rule, keys[i])) return true;
    return rule->kind != NODE_MAP;
}

Numbering plan_likely_numbering(const YamlNode *root) {
    const YamlNode *data = plan_rule_key(root, "data");
    for (guint i = 0; data && data->kind == NODE_MAP && i < data->items->len; i++)
        if (plan_rule_key(yaml_item(data, i), "type")) return NUMBERED_BY_LIST;
    return NUMBERED_THROUGH;
}

/* ---- `count` */

static bool read_count_range(const YamlNode *node, GArray *values, GError **error) {
    g_auto(GStrv) ends = g_strsplit(node->text, "..=", 2);
    const bool is_range = g_strv_length(ends) == 2;
    gint64 low = 1, high = 0;
    if ((is_range &&
         !g_ascii_string_to_signed(ends[0], 10, -JSON_MAX_INTEGER, JSON_MAX_INTEGER, &low, NULL)) ||
        !g_ascii_string_to_signed(is_range ? ends[1] : node->text, 10, low, low + MOST_COUNT - 1,
                                  &high, NULL))
        return FAIL_TYPE(error, node,
                         "a number from 1 to 100, or up to 100 numbers such as [2, 3] or 2..=9");
    for (int64_t value = low; value <= high; value++) g_array_append_val(values, value);
    return true;
}

/* Of int64_t. */
static GArray *count_values(const YamlNode *rule, GError **error) {
    const YamlNode *node = plan_rule_key(rule, "count");
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(int64_t));
    int64_t value = 1;
    if (!node) return g_array_append_val(g_steal_pointer(&values), value);
    if (node->text) return read_count_range(node, values, error) ? g_steal_pointer(&values) : NULL;
    if (!yaml_check_list(node, error) ||
        (node->items->len > MOST_COUNT && !FAIL_TYPE(error, node, "at most 100 numbers")))
        return NULL;
    for (guint i = 0; i < node->items->len; i++) {
        if (!yaml_read_integer(yaml_item(node, i), -JSON_MAX_INTEGER, JSON_MAX_INTEGER, &value,
                               error))
            return NULL;
        g_array_append_val(values, value);
    }
    return g_steal_pointer(&values);
}

static int width_of(int64_t number) { return snprintf(NULL, 0, "%" PRId64, number); }

/* Values are padded only if they leave no gap. */
static int count_width(const GArray *values) {
    int64_t least = INT64_MAX, most = INT64_MIN;
    for (guint i = 0; i < values->len; i++) {
        least = MIN(least, g_array_index(values, int64_t, i));
        most = MAX(most, g_array_index(values, int64_t, i));
    }
    return most - least + 1 == values->len ? MAX(width_of(least), width_of(most)) : 0;
}

// NOLINTNEXTLINE(misc-no-recursion): YAML_MAX_DEPTH bounds it.
static guint count_numbered_tests(const YamlNode *folder) {
    const YamlNode *data = plan_rule_key(folder, "data");
    guint total = 0;
    for (guint i = 0; i < yaml_count(data); i++) {
        const YamlNode *map = yaml_each(data, i);
        for (guint k = 0; map->kind == NODE_MAP && k < map->items->len; k++) {
            const YamlNode *rule = yaml_item(map, k);
            g_autoptr(GArray) values = count_values(rule, NULL);
            if (!plan_rule_is_test(rule)) total += count_numbered_tests(rule);
            else if (values && data->kind == NODE_LIST) total += values->len;
        }
    }
    return total;
}

/* ---- Entries */

static void entry_free(gpointer entry) {
    g_free(((PlanEntry *)entry)->name);
    g_free(entry);
}

/* `place` is where an error points. */
static PlanEntry *add_entry(Outline *outline, const PlanEntry *parent, const char *name,
                            const YamlNode *place, GError **error) {
    g_autofree char *path = g_build_filename(parent->name, name, NULL);
    if (!*name || strchr(".-", *name) || strlen(name) > MOST_NAME_BYTES ||
        name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-")])
        yaml_set_error(
            error, place->tree, place->place,
            "'%.60s' cannot name a test or a group; use letters, digits, '_', '.' and '-'", name);
    else if (g_hash_table_contains(outline->by_name, path))
        yaml_set_error(error, place->tree, place->place,
                       "this gives a second test or group named %s", path);
    else if (outline->entries->len > PLAN_MAX_TESTS)
        yaml_set_error(error, place->tree, place->place, "the plan has over %d tests",
                       PLAN_MAX_TESTS);
    else {
        PlanEntry *entry = g_new(PlanEntry, 1);
        *entry = (PlanEntry){g_steal_pointer(&path), parent, .count = 1};
        g_ptr_array_add(outline->entries, entry);
        g_hash_table_insert(outline->by_name, entry->name, entry);
        return entry;
    }
    return NULL;
}

static const char *text_of_key(const YamlNode *key) { return yaml_is_null(key) ? "" : key->text; }

static void note_key(Outline *outline, const YamlNode *key, PlanEntry *entry) {
    const bool is_taken = g_hash_table_contains(outline->by_key, text_of_key(key));
    g_hash_table_insert(outline->by_key, (char *)text_of_key(key), is_taken ? NULL : entry);
}

/* A number that is 0 is none. */
typedef struct {
    guint number, total;
} Position;

static GString *numbered_name(const YamlNode *key, Position position) {
    GString *name = g_string_new(NULL);
    if (position.number)
        g_string_printf(name, "%0*u%s", width_of(position.total), position.number,
                        *text_of_key(key) ? "-" : "");
    return g_string_append(name, text_of_key(key));
}

static bool add_tests(Outline *outline, const PlanEntry *parent, const YamlNode *key,
                      const YamlNode *rule, Position position, GError **error) {
    if (rule->kind == NODE_LIST)
        return FAIL_AT(error, rule,
                       "this is neither a test nor a group; a group's list goes under 'data'");
    g_autoptr(GArray) values = count_values(rule, error);
    for (guint i = 0; values && i < values->len; i++) {
        const int64_t value = g_array_index(values, int64_t, i);
        if (position.number && outline->numbering == NUMBERED_THROUGH)
            position = (Position){++outline->numbered, outline->total};
        g_autoptr(GString) name = numbered_name(key, position);
        if (plan_rule_key(rule, "count"))
            g_string_append_printf(name, "-%0*" PRId64, count_width(values), value);
        if (g_str_has_suffix(name->str, ".in")) g_string_truncate(name, name->len - strlen(".in"));
        PlanEntry *entry = add_entry(outline, parent, name->str, key, error);
        if (!entry) return false;
        entry->rule = rule;
        entry->count = value;
        note_key(outline, key, entry);
    }
    return values != NULL;
}

/* ---- `include` */

static bool is_within(const PlanEntry *entry, const PlanEntry *ancestor) {
    while (entry && entry != ancestor) entry = entry->parent;
    return entry != NULL;
}

static bool include_test(Outline *outline, const PlanEntry *folder, const PlanEntry *test,
                         const YamlNode *place, GError **error) {
    const PlanEntry *original = test->original ? test->original : test;
    g_autofree char *base = g_path_get_basename(original->name);
    g_autofree char *name = g_build_filename(folder->name, base, NULL);
    const PlanEntry *earlier = g_hash_table_lookup(outline->by_name, name);
    if (earlier && earlier->original == original) return true;
    PlanEntry *entry = add_entry(outline, folder, base, place, error);
    if (!entry) return false;
    entry->rule = original->rule;
    entry->original = original;
    return true;
}

/* Today's files name a key, and older ones a path. */
static bool add_includes(Outline *outline, const PlanEntry *folder, GError **error) {
    const YamlNode *list = plan_rule_key(folder->rule, "include");
    const guint earlier = outline->entries->len;
    for (guint i = 0; i < yaml_count(list); i++) {
        const YamlNode *node = yaml_each(list, i);
        if (!node->text) return FAIL_TYPE(error, node, "the key of an earlier test or group");
        const bool is_key = g_hash_table_contains(outline->by_key, node->text);
        const PlanEntry *named =
            g_hash_table_lookup(is_key ? outline->by_key : outline->by_name, node->text);
        if (!named)
            return FAIL_AT(error, node, "'%.60s' is the key of %s", node->text,
                           is_key ? "several tests or groups, so it cannot be included"
                                  : "no earlier test or group");
        for (guint k = 0; k < earlier; k++) {
            const PlanEntry *test = outline->entries->pdata[k];
            if (!test->is_folder && is_within(test, named) &&
                !include_test(outline, folder, test, node, error))
                return false;
        }
    }
    return true;
}

/* ---- Folders */

/* The folders of data/ come in an order of their own, which the numbers follow. */
static int compare_keys(gconstpointer a, gconstpointer b, gpointer is_top) {
    static const char *const order[] = {
        "sample",        "secret",       "invalid_output",    "invalid_answer",
        "invalid_input", "valid_output", "testing_tool_test", "fuzz"};
    const char *first = text_of_key(*(const YamlNode *const *)a),
               *second = text_of_key(*(const YamlNode *const *)b);
    for (size_t i = 0; is_top && i < G_N_ELEMENTS(order); i++)
        if (g_str_has_prefix(first, order[i]) != g_str_has_prefix(second, order[i]))
            return g_str_has_prefix(first, order[i]) ? -1 : 1;
    return strcmp(first, second);
}

static guint count_folders(const YamlNode *data) {
    guint count = 0;
    for (guint i = 0; i < yaml_count(data); i++) {
        const YamlNode *map = yaml_each(data, i);
        for (guint k = 0; map->kind == NODE_MAP && k < map->items->len; k++)
            count += !plan_rule_is_test(yaml_item(map, k));
    }
    return count;
}

static bool add_members(Outline *outline, const PlanEntry *folder, GError **error);

// NOLINTNEXTLINE(misc-no-recursion): YAML_MAX_DEPTH bounds it.
static bool add_folder(Outline *outline, const PlanEntry *parent, const YamlNode *key,
                       const YamlNode *rule, Position position, GError **error) {
    g_autoptr(GString) name = numbered_name(key, position);
    PlanEntry *folder = add_entry(outline, parent, name->str, key, error);
    if (!folder) return false;
    folder->rule = rule;
    folder->is_folder = true;
    note_key(outline, key, folder);
    return add_includes(outline, folder, error) && add_members(outline, folder, error);
}

static bool check_item(const Outline *outline, const YamlNode *data, const YamlNode *item,
                       GError **error) {
    if (item->kind != NODE_MAP)
        return FAIL_AT(error, item,
                       "a test needs a name before its rule, as in \"small: gen.py 5\"");
    return data->kind != NODE_LIST || item->keys->len == 1 ||
           outline->numbering == NUMBERED_BY_LIST ||
           FAIL_AT(error, item,
                   "an item of a list is one name with its rule; indent the rule's keys further");
}

// NOLINTNEXTLINE(misc-no-recursion): YAML_MAX_DEPTH bounds it.
static bool add_members(Outline *outline, const PlanEntry *folder, GError **error) {
    const YamlNode *data = plan_rule_key(folder->rule, "data");
    if (!data || (data->text && !*data->text)) return true;
    const bool is_list = data->kind == NODE_LIST;
    Position among_folders = {0, count_folders(data)};
    for (guint i = 0; i < yaml_count(data); i++) {
        const YamlNode *map = yaml_each(data, i);
        if (!check_item(outline, data, map, error)) return false;
        g_autoptr(GPtrArray) keys = g_ptr_array_new();
        g_ptr_array_extend(keys, map->keys, NULL, NULL);
        g_ptr_array_sort_with_data(keys, compare_keys, folder->parent ? NULL : outline);
        for (guint k = 0; k < keys->len; k++) {
            const YamlNode *key = keys->pdata[k], *rule = yaml_find(map, key->text);
            Position position = {is_list ? i + 1 : 0, yaml_count(data)};
            if (plan_rule_is_test(rule)) {
                /* An empty `sample:` says nothing. */
                if ((folder->parent || !yaml_is_null(rule)) &&
                    !add_tests(outline, folder, key, rule, position, error))
                    return false;
                continue;
            }
            among_folders.number++;
            if (is_list && outline->numbering == NUMBERED_THROUGH) position = among_folders;
            if (!add_folder(outline, folder, key, rule, position, error)) return false;
        }
    }
    return true;
}

GPtrArray *plan_outline(const YamlNode *root, Numbering numbering, GError **error) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(entry_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    Outline outline = {numbering, entries, by_name, by_key, 0, count_numbered_tests(root)};
    PlanEntry *top = g_new(PlanEntry, 1);
    *top = (PlanEntry){g_strdup(""), .rule = root, .is_folder = true};
    g_ptr_array_add(entries, top);
    return add_members(&outline, top, error) ? g_steal_pointer(&entries) : NULL;
}
