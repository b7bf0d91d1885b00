/* The tree tells where each value stands, and the edits are made in the text. The text that is
 * edited must give its id, uuid, seed and limits, list its groups in block style, and end them with
 * the main one. */
#include "maze/new/spec_text.h"

#include <inttypes.h>

#include "gen/plan.h"
#include "gen/spec/notation.h"
#include "gen/spec/spec.h"
#include "toolkit/base/resource.h"
#include "toolkit/base/yaml_source.h"

#define SCHEMA_COMMENT "# yaml-language-server: $schema=" SCHEMA_FILE "\n"

/* The other subtasks give out the rest of the hundred. */
#define MAIN_GROUP_POINTS "50"

typedef struct {
    Place place;
    size_t length; /* of what it replaces */
    char *text;
} Edit;

static void edit_clear(gpointer edit) { g_free(((Edit *)edit)->text); }

/* These take `text`. */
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

/* `pair` is such as "points: 50". It goes in front of the map's key `next`, in the map's style. */
static void insert_key(GArray *edits, const YamlNode *map, const char *next, const char *pair) {
    const Place place = yaml_find(map, next)->key->place;
    const bool is_flow = *g_utf8_offset_to_pointer(yaml_source_line(map->tree, map->place.line),
                                                   map->place.column - 1) == '{';
    const Edit edit = {place, 0,
                       is_flow ? g_strconcat(pair, ", ", NULL)
                               : g_strdup_printf("%s\n%*s", pair, (int)place.column - 1, "")};
    g_array_append_val(edits, edit);
}

static int compare_edits(gconstpointer a, gconstpointer b) {
    const Place first = ((const Edit *)a)->place, second = ((const Edit *)b)->place;
    return (int)(first.line != second.line ? first.line - second.line
                                           : first.column - second.column);
}

static char *apply_edits(const char *before, GArray *edits) {
    GString *text = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(before, "\n", -1);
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
        g_string_append_printf(text, "%s%s", rest, lines[i + 1] ? "\n" : "");
    }
    return g_string_free(text, FALSE);
}

static void give_identity(GArray *edits, const YamlNode *root, const char *folder) {
    g_autofree char *whole_path = g_canonicalize_filename(folder, NULL);
    g_autofree char *name = g_path_get_basename(whole_path);
    g_autofree char *id = spec_id_from(name);
    char *uuid = g_uuid_string_random();
    const YamlNode *old_id = yaml_find(root, "id");
    /* Unquoted, a folder named "007" or "null" would give no text. */
    const bool needs_quotes =
        id && g_regex_match_simple("^(\\d|(null|true|false|yes|no|on|off)$)", id, 0, 0);
    replace_value(edits, old_id,
                  !id ? g_strdup_printf("%s%.6s", old_id->text, uuid)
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
    g_autofree char *pair =
        g_strdup_printf("limits: {rows: %d, columns: %d}", limits.rows, limits.columns);
    for (guint i = 0; i < groups->items->len; i++)
        if (!yaml_find(yaml_item(groups, i), "limits"))
            insert_key(edits, yaml_item(groups, i), "tests", pair);
}

static bool is_comment(const char *line) { return line[strspn(line, " ")] == '#'; }

static const YamlNode *main_group(const YamlNode *root) {
    const YamlNode *groups = yaml_find(root, "groups");
    return yaml_item(groups, groups->items->len - 1);
}

static char *indented(const char *lines, int indent) {
    g_autoptr(GRegex) start = g_regex_new("^(?=.)", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *spaces = g_strnfill((gsize)indent, ' ');
    return g_regex_replace_literal(start, lines, -1, 0, spaces, 0, NULL);
}

/* They go above the main group, and above the comment on that. */
static void insert_groups(GArray *edits, const YamlNode *root, const char *lines) {
    const Place last = main_group(root)->place;
    int64_t line = last.line;
    while (is_comment(yaml_source_line(root->tree, line - 1))) line--;
    insert_lines(edits, line, indented(lines, (int)last.column - 1 - (int)strlen("- ")));
}

/* Each step edits the result of the one before. */
typedef struct {
    const NewProblem *problem;
    const Observer *observer;
    const Spec *spec;
    const YamlNode *root;
    GArray *edits;
} Step;

static void add_subtasks(const Step *step) {
    if (!step->problem->has_subtasks) return;
    g_autofree char *path =
        g_strconcat(SUBTASKS_RESOURCES, step->problem->variant->name, ".yaml", NULL);
    insert_groups(step->edits, step->root, resource_bytes(path, NULL));
    insert_key(step->edits, main_group(step->root), "tests", "points: " MAIN_GROUP_POINTS);
    insert_key(step->edits, main_group(step->root), "tests", "needs: [open, short]");
}

/* The shipped plans write each such part in flow style. */
static void disguise_part(GArray *edits, const YamlNode *part) {
    const YamlNode *path =
        yaml_find(part, "file") ? yaml_find(part, "file") : yaml_find(part, "glob");
    if (!path || g_str_has_prefix(path->text, PINNED_FOUND_FOLDER)) return;
    const Edit edit = {path->end, 0, g_strdup(", disguise: true")};
    g_array_append_val(edits, edit);
}

static void make_fresh(const Step *step) {
    if (!step->problem->is_fresh) return;
    /* 53 bits are too many to guess, and the most that editors read exactly. */
    const guint64 high = g_random_int() >> 11;
    const YamlNode *seed = yaml_find(step->root, "seed"), *groups = yaml_find(step->root, "groups");
    replace_value(step->edits, seed,
                  g_strdup_printf("%" PRIu64, (uint64_t)(high << 32 | g_random_int())));
    insert_lines(step->edits, seed->place.line + 1,
                 g_strdup("avoid: " PUBLISHED_FILE " # the mazes of pushkit's own problems\n"));
    for (guint i = 0; i < groups->items->len; i++) {
        const YamlNode *items = yaml_find(yaml_item(groups, i), "tests");
        for (guint j = 0; !spec_group(step->spec, i)->is_sample && j < items->items->len; j++) {
            const YamlNode *parts = yaml_find(yaml_item(items, j), "parts");
            disguise_part(step->edits, yaml_item(items, j));
            for (guint k = 0; parts && k < parts->items->len; k++)
                disguise_part(step->edits, yaml_item(parts, k));
        }
    }
}

static void add_adopted(const Step *step) {
    if (!step->problem->adoption) return;
    const MazeLimits limits = step->spec->maze_limits, needed = step->problem->adoption->needed;
    raise_limit(step->edits, step->root, "rows", limits.rows, needed.rows, step->observer);
    raise_limit(step->edits, step->root, "columns", limits.columns, needed.columns, step->observer);
    raise_limit(step->edits, step->root, "mazes", limits.mazes, needed.mazes, step->observer);
    /* The shipped limit is so many of the largest mazes, and so grows with them. */
    const int64_t cells = limits.cells / ((int64_t)limits.rows * limits.columns) *
                          MAX(limits.rows, needed.rows) * MAX(limits.columns, needed.columns);
    if (cells) raise_limit(step->edits, step->root, "cells", cells, needed.cells, step->observer);
    if (needed.rows > limits.rows || needed.columns > limits.columns)
        keep_sizes(step->edits, yaml_find(step->root, "groups"), limits);
    insert_groups(step->edits, step->root,
                  "- name: adopted # one test for each file, with its mazes as they were\n"
                  "  tests:\n"
                  "    - {name: old, glob: " ADOPTED_FOLDER "/*.in, duplicates: keep}\n");
}

static void add_identity_and_notation(const Step *step) {
    give_identity(step->edits, step->root, step->problem->folder);
    if (!step->problem->notation) return;
    g_autofree char *keys = indented(notation_preset_text(step->problem->notation), 2);
    insert_lines(step->edits, yaml_find(step->root, "variant")->place.line + 1,
                 g_strconcat("notation:\n", keys, NULL));
}

static char *starting_text(const NewProblem *problem, GError **error) {
    g_autofree char *path = g_strconcat("problems/", problem->variant->name, "/" SPEC_FILE, NULL);
    const char *shipped = resource_bytes(path, NULL);
    if (!problem->is_minimal) return g_strconcat(SCHEMA_COMMENT, shipped, NULL);
    g_autoptr(Spec) spec = spec_parse(problem->folder, shipped, strlen(shipped), error);
    if (!spec) return NULL;
    return g_strdup_printf(
        "format: 1\nid: %s\nuuid: %s\nname: %s\nvariant: %s\nseed: 1\n"
        "limits: {time: 2s, memory: 256MiB, rows: %d, columns: %d, mazes: %" PRId64 "}\n"
        "groups:\n"
        "  - {name: sample, tests: [{name: statement, file: pinned/sample.in}]}\n"
        "  - {name: secret, tests: [{name: random, files: 10, mazes: 25, shape: scatter, rows: "
        "4.., "
        "columns: 4..}]}\n",
        spec->id, spec->uuid, spec_name(spec, "en"), spec->variant->name, spec->maze_limits.rows,
        spec->maze_limits.columns, problem->has_subtasks ? spec->maze_limits.mazes : 25);
}

char *spec_text_of(const NewProblem *problem, const Observer *observer, GError **error) {
    static void (*const steps[])(const Step *step) = {add_subtasks, make_fresh, add_adopted,
                                                      add_identity_and_notation, NULL};
    g_autofree char *text = starting_text(problem, error);
    for (size_t i = 0; text; i++) {
        g_autoptr(Spec) spec = spec_parse(problem->folder, text, strlen(text), error);
        if (!spec) return NULL;
        if (!steps[i]) break;
        g_autoptr(YamlTree) tree = yaml_tree_parse(SPEC_FILE, text, strlen(text), NULL);
        g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(Edit));
        g_array_set_clear_func(edits, edit_clear);
        steps[i](&(Step){problem, observer, spec, tree->root, edits});
        char *edited = apply_edits(text, edits);
        g_free(text);
        text = edited;
    }
    return g_steal_pointer(&text);
}
