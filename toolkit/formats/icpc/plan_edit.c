/* Adds a test to a generators.yaml by putting lines into its text, so that its comments and its
 * layout stay. The file is replaced only if it then has exactly one test more. */
#include <errno.h>

#include "toolkit/formats/icpc/plan.h"

#define FOUND_FOLDER "found"

enum { INDENT = 2, MOST_INLINE_BYTES = 2000 };

/* The folder of the test `beside`, or else that of the last secret test, or else secret/. */
static const PlanEntry *choose_folder(const GPtrArray *entries, const Recipe *beside) {
    const PlanEntry *folder = NULL;
    for (guint i = 0; i < entries->len; i++) {
        const PlanEntry *entry = entries->pdata[i];
        if (!folder && g_str_equal(entry->name, "secret") && entry->is_folder) folder = entry;
        if (entry->is_folder || entry->original || !g_str_has_prefix(entry->name, "secret/"))
            continue;
        folder = entry->parent;
        if (beside && entry->rule->place.line == beside->line) break;
    }
    return folder;
}

static int indent_of(const char *line) { return (int)strspn(line, " "); }

static bool is_blank(const char *line) { return !line[strspn(line, " \t\r")]; }

/* How many lines come before the end of what stands under the key on `lines[first]`. A list may
 * have its dashes in the key's own column. */
static guint end_of_block(char *const *lines, guint first) {
    const int indent = indent_of(lines[first]);
    guint end = first + 1;
    for (guint i = end; lines[i]; i++) {
        const int own = indent_of(lines[i]);
        if (is_blank(lines[i]) || (own <= indent && lines[i][own] == '#')) continue;
        if (own < indent || (own == indent && lines[i][own] != '-')) break;
        end = i + 1;
    }
    return end;
}

/* Whether a block of YAML holds these bytes exactly, and the plan's reader leaves them alone. */
static bool fits_inline(GBytes *input) {
    g_autofree char *text =
        g_strndup(bytes_start(input), MIN(g_bytes_get_size(input), MOST_INLINE_BYTES));
    return strlen(text) == g_bytes_get_size(input) && !strstr(text, "{{") &&
           g_regex_match_simple("\\A([!-~][ -~]*+\\n)++\\z", text, G_REGEX_RAW, 0);
}

/* The lines of the rule, without the indentation of its folder. */
static GStrv rule_lines(const NewTest *test, bool is_listed) {
    g_autoptr(GString) text = g_string_new(NULL);
    const char *inner = is_listed ? "    " : "  ";
    g_string_printf(text, "%s%s:", is_listed ? "- " : "", test->name);
    if (fits_inline(test->input)) {
        g_autofree char *input =
            g_strndup(bytes_start(test->input), g_bytes_get_size(test->input) - 1);
        g_auto(GStrv) lines = g_strsplit(input, "\n", -1);
        g_string_append_printf(text, "\n%sin: |", inner);
        for (GStrv line = lines; *line; line++)
            g_string_append_printf(text, "\n%s  %s", inner, *line);
    } else {
        g_string_append_printf(text, "\n%scopy: " FOUND_FOLDER "/%s", inner, test->name);
    }
    return g_strsplit(text->str, "\n", -1);
}

/* NULL if the folder's `data` is not written line by line. */
static char *text_with_test(const char *text, const YamlNode *folder, const NewTest *test) {
    const YamlNode *data = yaml_find(folder, "data");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    if (!data || !data->key || data->key->place.line > g_strv_length(lines)) return NULL;
    const guint first = (guint)data->key->place.line - 1, end = end_of_block(lines, first);
    int indent = indent_of(lines[first]) + INDENT;
    for (guint i = end; i-- > first + 1;)
        if (!is_blank(lines[i]) && lines[i][indent_of(lines[i])] != '#')
            indent = indent_of(lines[i]);
    g_auto(GStrv) added = rule_lines(test, data->kind != NODE_MAP);
    const char *line_end = strstr(text, "\r\n") ? "\r\n" : "\n";
    GString *result = g_string_new(NULL);
    for (guint i = 0; i < end; i++) g_string_append_printf(result, "%s\n", lines[i]);
    for (GStrv line = added; *line; line++)
        g_string_append_printf(result, "%*s%s%s", indent, "", *line, line_end);
    g_autofree char *rest = g_strjoinv("\n", lines + end);
    return g_string_free(g_string_append(result, rest), FALSE);
}

static guint count_rules(const GPtrArray *entries) {
    guint count = 0;
    for (guint i = 0; i < entries->len; i++)
        count += !((const PlanEntry *)entries->pdata[i])->original;
    return count;
}

static bool has_one_more(const char *text, const GPtrArray *before) {
    g_autoptr(YamlTree) tree = yaml_tree_parse_foreign("", text, strlen(text), NULL);
    g_autoptr(GPtrArray) after =
        tree && tree->root ? plan_outline(tree->root, plan_likely_numbering(tree->root), NULL)
                           : NULL;
    return after && count_rules(after) == count_rules(before) + 1;
}

static bool write_input(const char *problem_folder, const NewTest *test, GError **error) {
    g_autofree char *folder = g_build_filename(problem_folder, "generators", FOUND_FOLDER, NULL);
    g_autofree char *path = g_strdup_printf("%s/%s.in", folder, test->name);
    return (g_mkdir_with_parents(folder, 0777) == 0 ||
            FAIL(error, STATUS_UNABLE, "%s: %s", folder, g_strerror(errno))) &&
           g_file_set_contents(path, bytes_start(test->input),
                               (gssize)g_bytes_get_size(test->input), error);
}

char *icpc_plan_add_test(const char *problem_folder, const NewTest *test, GError **error) {
    g_autofree char *path = g_build_filename(problem_folder, ICPC_PLAN_FILE, NULL);
    g_autoptr(GString) text = text_file_read(path, YAML_MAX_BYTES, error);
    g_autoptr(YamlTree) tree =
        text ? yaml_tree_parse_foreign(path, text->str, text->len, error) : NULL;
    if (!tree) return NULL;
    g_autofree char *key = g_strconcat(test->name, ":", NULL);
    if (strstr(text->str, key)) return g_steal_pointer(&path);
    g_autoptr(GPtrArray) entries =
        tree->root ? plan_outline(tree->root, plan_likely_numbering(tree->root), NULL) : NULL;
    const PlanEntry *folder = entries ? choose_folder(entries, test->beside) : NULL;
    g_autofree char *edited = folder ? text_with_test(text->str, folder->rule, test) : NULL;
    if (!edited || !has_one_more(edited, entries)) {
        g_set_error(
            error, PUSHKIT_ERROR, STATUS_UNABLE,
            "%s: a test can be added only where 'secret' has a 'data' with a line for each test",
            path);
        return NULL;
    }
    return (fits_inline(test->input) || write_input(problem_folder, test, error)) &&
                   g_file_set_contents(path, edited, -1, error)
               ? g_steal_pointer(&path)
               : NULL;
}
