/* Adds a test to a generators.yaml, which is replaced only if it then has exactly one test more. A
 * package without that file gets the test in data/. */
#include "toolkit/formats/icpc/plan.h"

#define FOUND_FOLDER "found"

enum { MOST_INLINE_BYTES = 2000 };

/* The folder of the test `beside`, or else that of the last secret test, or else secret/. */
static const PlanEntry *choose_folder(const GPtrArray *entries, const TestCase *beside) {
    const PlanEntry *folder = NULL;
    for (guint i = 0; i < entries->len; i++) {
        const PlanEntry *entry = entries->pdata[i];
        if (!folder && g_str_equal(entry->name, "secret") && entry->is_folder) folder = entry;
        if (entry->is_folder || entry->original || !g_str_has_prefix(entry->name, "secret/"))
            continue;
        folder = entry->parent;
        if (beside && g_str_equal(entry->name, beside->name)) break;
    }
    return folder;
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

/* NULL if the folder has no `data`. */
static char *text_with_test(const char *text, const YamlNode *folder, const NewTest *test) {
    const YamlNode *data = yaml_find(folder, "data");
    g_auto(GStrv) lines = data ? rule_lines(test, data->kind != NODE_MAP) : NULL;
    return data ? yaml_text_with_lines(text, data, lines) : NULL;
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

static char *add_to_data(const Problem *problem, const NewTest *test, GError **error) {
    const bool is_secret = test->beside && g_str_has_prefix(test->beside->name, "secret/");
    g_autofree char *group =
        is_secret ? g_path_get_dirname(test->beside->name) : g_strdup("secret");
    g_autofree char *folder = g_build_filename("data", group, NULL);
    return new_test_store(problem, folder, test, ".ans", error);
}

char *icpc_add_test(const Problem *problem, const NewTest *test, GError **error) {
    if (!problem->plan) return add_to_data(problem, test, error);
    g_autofree char *path = g_build_filename(problem->folder, ICPC_PLAN_FILE, NULL);
    g_autoptr(GString) text = plan_file_read(problem, ICPC_PLAN_FILE, error);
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
    const bool is_inline = fits_inline(test->input);
    g_autofree char *stored =
        is_inline ? NULL : new_test_store(problem, "generators/" FOUND_FOLDER, test, NULL, error);
    return is_inline || stored ? plan_file_replace(problem, ICPC_PLAN_FILE, edited, error) : NULL;
}
