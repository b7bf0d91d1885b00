#include "gen/spec/loader.h"

#include "solver/limits.h"
#include "toolkit/base/quantity.h"

#include <inttypes.h>

#include "toolkit/base/suggestion.h"

/* A group's name, an item's and a pinned file's, joined, stay within a file name's 255 bytes. */
enum { NAME_MAX_LENGTH = 64 };

bool load_range(const YamlNode *node, Range allowed, Range *range, GError **error) {
    if (!node) return true;
    if (!node->text || yaml_is_null(node))
        return FAIL_TYPE(error, node, "a whole number or a range such as 5..9");
    g_autoptr(GError) cause = NULL;
    return range_parse(node->text, allowed, range, &cause) ||
           FAIL_AT(error, node, "%.40s: %s", node->key->text, cause->message);
}

bool load_path(const YamlNode *node, char **path, GError **error) {
    if (!node) return true;
    if (!yaml_read_text(node, path, error)) return false;
    g_auto(GStrv) steps = g_strsplit(*path, "/", -1);
    if (strchr(*path, '\\')) return FAIL_AT(error, node, "write a path with '/', not '\\'");
    return (!g_path_is_absolute(*path) && !g_strv_contains((const char *const *)steps, "..")) ||
           FAIL_AT(error, node,
                   "this path leaves the problem's folder; copy the file there, and give the "
                   "path from that folder, without '..'");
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

static bool is_trait(const char *key) {
    for (int i = 0; i < TRAIT_COUNT; i++)
        if (g_str_equal(traits[i].name, key)) return true;
    return g_str_equal(key, ROUTE_KEY);
}

/* Other tools spell them "time_limit" and "memoryLimit". */
static bool is_limit(const char *key) {
    return g_strv_contains(limit_keys, key) ||
           g_regex_match_simple("^(time|memory|output)[ _-]?limit$", key, G_REGEX_CASELESS, 0);
}

static const char *home_of(const char *key) {
    if (g_strv_contains(group_limit_keys, key)) return "under 'limits', or beside a 'shape'";
    if (is_limit(key)) return "under the problem's 'limits', as in \"limits: {time: 2s}\"";
    if (g_str_equal(key, "walls")) return "beside a 'shape', or under 'require'";
    if (is_trait(key)) return "under 'require'";
    if (is_key_of_part(key) || g_strv_contains(item_keys, key)) return "in an item of 'tests'";
    if (g_strv_contains(group_keys, key)) return "in an item of 'groups'";
    return g_strv_contains(spec_keys, key) ? "at the top level, not indented" : NULL;
}

/* A key that is right in another place is told where it goes. */
bool check_keys(const YamlNode *node, const char *const *known, GError **error) {
    for (guint i = 0; node && node->kind == NODE_MAP && i < node->keys->len; i++) {
        const YamlNode *key = yaml_key(node, i);
        if (g_strv_contains(known, key->text)) continue;
        /* One letter from a known key, such as "walks" for "walls", it may be either mistake. */
        g_autofree char *advice = suggestion_for(key->text, known);
        const char *home = home_of(key->text);
        if (!home) break;
        const bool has_twin = g_str_has_suffix(advice, "?");
        return FAIL_AT(error, key, "unknown key '%s' here; it goes %s%s%s", key->text, home,
                       has_twin ? "; or " : "", has_twin ? advice : "");
    }
    return yaml_check_map(node, known, error);
}

/* ---- The `limits` of a problem and of a group */

enum { SECOND = 1000, MIB = 1 << 20 };

/* Few enough that a plain search solves a file of the largest classic mazes well within 2 s. */
enum { DEFAULT_MAZES = 25 };

const char *const limit_keys[] = {"time",    "memory", "output", "rows",
                                  "columns", "mazes",  "cells",  NULL};
const char *const group_limit_keys[] = {"rows", "columns", "mazes", NULL};

bool load_maze_limits(const YamlNode *node, MazeLimits most, MazeLimits *limits, GError **error) {
    if (!node) return true;
    if (!yaml_read_int(yaml_find(node, "rows"), 1, most.rows, &limits->rows, error) ||
        !yaml_read_int(yaml_find(node, "columns"), 1, most.columns, &limits->columns, error) ||
        !yaml_read_integer(yaml_find(node, "mazes"), 1, most.mazes, &limits->mazes, error))
        return false;
    return limits->rows * limits->columns >= 3 ||
           FAIL_AT(error, node, "no maze fits these limits; the three pieces need three cells");
}

/* "60 mazes" is as many cells as 60 of the largest have, and so follows a change of their size. */
static bool load_cells(const YamlNode *node, MazeLimits *limits, GError **error) {
    if (!node) return true;
    const int64_t largest = (int64_t)limits->rows * limits->columns;
    if (!node->text || !g_regex_match_simple("^\\d{1,12}( +mazes?)?\\z", node->text, 0, 0))
        return FAIL_AT(error, node,
                       "'cells' takes a number such as 24000, or one such as '60 mazes'");
    char *unit = NULL;
    limits->cells = g_ascii_strtoll(node->text, &unit, 10);
    if (*unit) limits->cells *= largest;
    return limits->cells >= largest ||
           FAIL_AT(error, node, "'cells' must leave room for one maze of %d x %d", limits->rows,
                   limits->columns);
}

bool load_limits(const YamlNode *node, Spec *spec, GError **error) {
    const int side = spec->variant->classic_side;
    const MazeLimits most = {MAZE_MAX_SIDE, MAZE_MAX_SIDE, SPEC_MAX_MAZES, 0};
    JudgeLimits *limits = &spec->limits;
    *limits = (JudgeLimits){2L * SECOND, 256L * MIB, 8L * MIB};
    spec->maze_limits = (MazeLimits){side, side, DEFAULT_MAZES, 0};
    if (!node) return true;
    return check_keys(node, limit_keys, error) &&
           yaml_read_quantity(yaml_find(node, "time"), QUANTITY_TIME, &limits->time_ms, error) &&
           yaml_read_quantity(yaml_find(node, "memory"), QUANTITY_MEMORY, &limits->memory_bytes,
                              error) &&
           yaml_read_quantity(yaml_find(node, "output"), QUANTITY_OUTPUT, &limits->output_bytes,
                              error) &&
           load_maze_limits(node, most, &spec->maze_limits, error) &&
           load_cells(yaml_find(node, "cells"), &spec->maze_limits, error);
}
