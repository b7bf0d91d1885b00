/* An item of `tests`. It is one part itself, or joins several under `parts`. */
#include <inttypes.h>

#include "gen/spec/loader.h"

const char *const entry_keys[] = {"name", "files", "parts", "shuffle", "duplicates", "seed", NULL};

void entry_free(Entry *entry) {
    g_free(entry->name);
    g_ptr_array_unref(entry->parts);
    g_free(entry);
}

static bool load_parts(const YamlNode *node, Entry *entry, GError **error) {
    const YamlNode *parts = node->kind == NODE_MAP ? yaml_find(node, "parts") : NULL;
    if (!parts) return load_part(node, entry, true, error);
    for (guint i = 0; i < node->keys->len; i++) {
        const char *key = yaml_key(node, i)->text;
        if (is_key_of_part(key))
            return FAIL_AT(error, yaml_key(node, i), "'%s' goes in a part, not beside 'parts'",
                           key);
    }
    if (!check_keys(node, entry_keys, error) || !yaml_check_list(parts, error)) return false;
    for (guint i = 0; i < parts->items->len; i++)
        if (!load_part(yaml_item(parts, i), entry, false, error)) return false;
    return true;
}

static bool check_drawn_mazes_fit(const YamlNode *node, const Entry *entry, GError **error) {
    int64_t mazes = 0;
    for (guint i = 0; i < entry->parts->len; i++)
        mazes += entry_part(entry, i)->mazes.high * images_per_maze(&entry_part(entry, i)->images);
    return mazes <= entry->group->limits.mazes ||
           FAIL_AT(error, node,
                   "this draws up to %" PRId64 " mazes for each file, symmetries included, but the "
                   "limit is %" PRId64 "; lower 'mazes' and raise 'files'",
                   mazes, entry->group->limits.mazes);
}

bool load_entry(const YamlNode *node, const Spec *spec, Group *group, GError **error) {
    static const char *const duplicate_words[] = {"drop", "keep", NULL};
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){.place = node->place, .group = group, .files = 1};
    entry->parts = g_ptr_array_new_with_free_func((GDestroyNotify)part_free);
    g_ptr_array_add(group->entries, entry);
    int64_t seed = (int64_t)spec->seed;
    int keeps = 0;
    if (!load_parts(node, entry, error) || !load_name(node, &entry->name, error) ||
        !yaml_read_int(yaml_find(node, "files"), 1, SPEC_MAX_FILES, &entry->files, error) ||
        !yaml_read_flag(yaml_find(node, "shuffle"), &entry->shuffle, error) ||
        !yaml_read_word(yaml_find(node, "duplicates"), duplicate_words, &keeps, error) ||
        !yaml_read_integer(yaml_find(node, "seed"), 0, INT64_MAX, &seed, error) ||
        !check_drawn_mazes_fit(node, entry, error))
        return false;
    entry->one_test_per_match = yaml_find(node, "glob") && !yaml_find(node, "files");
    entry->seed = (uint64_t)seed;
    entry->keep_duplicates = keeps;
    GChecksum *sum = digest_start();
    yaml_add_to_digest(node, sum);
    entry->digest = digest_finish(sum);
    return true;
}
