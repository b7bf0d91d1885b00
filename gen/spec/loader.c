#include "gen/spec/loader.h"

#include <inttypes.h>

enum { NAME_MAX_LENGTH = 64 };

bool load_range(const YamlNode *node, Range allowed, Range *range, GError **error) {
    if (!node) return true;
    if (!node->text || yaml_is_null(node))
        return FAIL_TYPE(error, node, "a whole number or a range such as 5..9");
    g_autoptr(GError) cause = NULL;
    return range_parse(node->text, allowed, range, &cause) ||
           FAIL_AT(error, node, "%.40s: %s", node->key->text, cause->message);
}

bool load_name(const YamlNode *map, char **name, GError **error) {
    const YamlNode *node = yaml_find(map, "name");
    if (!yaml_check_has(map, "name", "small", error) || !yaml_read_text(node, name, error))
        return false;
    const size_t length = strlen(*name);
    if (length <= NAME_MAX_LENGTH && g_ascii_isalnum(**name) && !strstr(*name, "..") &&
        strspn(*name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-.") == length)
        return true;
    return FAIL_AT(error, node,
                   "'%.70s' cannot name a file on every judge; use up to %d ASCII letters, digits, "
                   "'-', '_' and single dots, and begin with a letter or a digit",
                   *name, NAME_MAX_LENGTH);
}

bool check_names_differ(const YamlNode *list, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < list->items->len; i++) {
        const YamlNode *name = yaml_find(yaml_item(list, i), "name");
        /* Some file systems ignore case. */
        g_autofree char *folded = g_strstrip(g_ascii_strdown(name->text, -1));
        const YamlNode *first = g_hash_table_lookup(seen, folded);
        if (first)
            return FAIL_AT(error, name,
                           "duplicate name '%s', first used on line %" PRId64 "; choose another",
                           name->text, first->place.line);
        g_hash_table_insert(seen, g_steal_pointer(&folded), (gpointer)name);
    }
    return true;
}
