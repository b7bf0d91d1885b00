/* The tree tells where each value stands, and the edits are made in the text. A ready problem must
 * give its id, uuid and limits, and write its groups in block style. */
#include "cli/new/spec_text.h"

#include <inttypes.h>

#include "base/yaml_source.h"
#include "gen/spec/spec.h"

#define SCHEMA_COMMENT "# yaml-language-server:"

typedef struct {
    Place place;
    size_t length; /* of what it replaces */
    char *text;
} Edit;

static void edit_clear(gpointer edit) { g_free(((Edit *)edit)->text); }

/* These two take `text`. */
static void replace_value(GArray *edits, const YamlNode *node, char *text) {
    Edit edit = {node->place, strlen(node->text), NULL};
    edit.text = text;
    g_array_append_val(edits, edit);
}

static void insert_lines(GArray *edits, int64_t before_line, char *text) {
    Edit edit = {{before_line, 1}, 0, NULL};
    edit.text = text;
    g_array_append_val(edits, edit);
}

static int compare_edits(gconstpointer a, gconstpointer b) {
    const Place first = ((const Edit *)a)->place, second = ((const Edit *)b)->place;
    return (int)(first.line != second.line ? first.line - second.line
                                           : first.column - second.column);
}

static char *apply_edits(const char *ready, GArray *edits) {
    GString *text = g_string_new(SCHEMA_COMMENT " $schema=" SCHEMA_FILE "\n");
    g_auto(GStrv) lines = g_strsplit(ready, "\n", -1);
    g_array_sort(edits, compare_edits);
    guint next = 0;
    for (int i = 0; lines[i]; i++) {
        const char *rest = lines[i];
        for (; next < edits->len && g_array_index(edits, Edit, next).place.line == i + 1; next++) {
            const Edit *edit = &g_array_index(edits, Edit, next);
            const char *start = g_utf8_offset_to_pointer(lines[i], edit->place.column - 1);
            g_string_append_printf(text, "%.*s%s", (int)(start - rest), rest, edit->text);
            rest = start + edit->length;
        }
        if (!g_str_has_prefix(lines[i], SCHEMA_COMMENT))
            g_string_append_printf(text, "%s%s", rest, lines[i + 1] ? "\n" : "");
    }
    return g_string_free(text, FALSE);
}

static void give_identity(GArray *edits, const YamlNode *root, const char *folder) {
    g_autofree char *whole_path = g_canonicalize_filename(folder, NULL);
    g_autofree char *name = g_path_get_basename(whole_path);
    g_autofree char *id = spec_id_from(name);
    char *uuid = g_uuid_string_random();
    const YamlNode *ready_id = yaml_find(root, "id");
    /* Unquoted, a folder named "007" or "null" would give no text. */
    const bool needs_quotes =
        id && g_regex_match_simple("^(\\d|(null|true|false|yes|no|on|off)$)", id, 0, 0);
    replace_value(edits, ready_id,
                  !id ? g_strdup_printf("%s%.6s", ready_id->text, uuid)
                      : g_strdup_printf(needs_quotes ? "'%s'" : "%s", id));
    replace_value(edits, yaml_find(root, "uuid"), uuid);
}

static void raise_limit(GArray *edits, const YamlNode *root, const char *key, int64_t limit,
                        int64_t needed, const Observer *observer) {
    if (needed <= limit) return;
    replace_value(edits, yaml_find(yaml_find(root, "limits"), key),
                  g_strdup_printf("%" PRId64, needed));
    observer_warn(observer,
                  "the adopted tests raise the limit on %s from %" PRId64 " to %" PRId64 "; the "
                  "other tests and the submissions were made for %" PRId64,
                  key, limit, needed, limit);
}

/* A shape's size defaults to the limits, and a search that suits a small maze may not suit a large.
 */
static void keep_sizes(GArray *edits, const YamlNode *groups, MazeLimits limits) {
    for (guint i = 0; i < groups->items->len; i++) {
        const YamlNode *group = yaml_item(groups, i), *tests = yaml_find(group, "tests");
        if (yaml_find(group, "limits")) continue;
        insert_lines(edits, tests->key->place.line,
                     g_strdup_printf("%*slimits: {rows: %d, columns: %d}\n",
                                     (int)tests->key->place.column - 1, "", limits.rows,
                                     limits.columns));
    }
}

static bool is_comment(const char *line) { return line[strspn(line, " ")] == '#'; }

/* It goes above the last group, and above the comment on that. */
static void add_group(GArray *edits, const YamlNode *groups) {
    const Place last = yaml_item(groups, groups->items->len - 1)->place;
    const int indent = (int)last.column - 1 - (int)strlen("- ");
    int64_t line = last.line;
    while (is_comment(yaml_source_line(groups->tree, line - 1))) line--;
    insert_lines(
        edits, line,
        g_strdup_printf("%*s- name: adopted # one test for each file, with its mazes as they were\n"
                        "%*s  tests:\n"
                        "%*s    - {name: old, glob: " ADOPTED_FOLDER "/*.in, duplicates: keep}\n",
                        indent, "", indent, "", indent, ""));
}

static void make_room(GArray *edits, const YamlNode *root, MazeLimits limits, MazeLimits needed,
                      const Observer *observer) {
    raise_limit(edits, root, "rows", limits.rows, needed.rows, observer);
    raise_limit(edits, root, "columns", limits.columns, needed.columns, observer);
    raise_limit(edits, root, "mazes", limits.mazes, needed.mazes, observer);
    if (needed.rows > limits.rows || needed.columns > limits.columns)
        keep_sizes(edits, yaml_find(root, "groups"), limits);
    add_group(edits, yaml_find(root, "groups"));
}

char *spec_text_adapt(const char *ready, const char *folder, const Adoption *adoption,
                      const Observer *observer, GError **error) {
    g_autoptr(Spec) before = spec_parse(folder, ready, strlen(ready), error);
    if (!before) return NULL;
    g_autoptr(YamlTree) tree = yaml_tree_parse(SPEC_FILE, ready, strlen(ready), NULL);
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(Edit));
    g_array_set_clear_func(edits, edit_clear);
    give_identity(edits, tree->root, folder);
    if (adoption) make_room(edits, tree->root, before->limits.mazes, adoption->needed, observer);
    g_autofree char *text = apply_edits(ready, edits);
    g_autoptr(Spec) after = spec_parse(folder, text, strlen(text), error);
    return after ? g_steal_pointer(&text) : NULL;
}
