/* Adds a test to gen/GEN or gen/cases.gen. It comes last, and so joins the last subtask: anywhere
 * else it would change the numbers by which the other tests are stored and made public. */
#include "toolkit/formats/cms/plan.h"

#define FOUND_FOLDER "gen/found"

/* CMS refuses a task whose n_input is not the number of tests in GEN. */
static bool raise_count(const Problem *problem, const char *file, GError **error) {
    if (!folder_has(problem->folder, file)) return true;
    g_autoptr(GString) text = plan_file_read(problem, file, error);
    if (!text) return false;
    g_autoptr(GRegex) pattern = g_regex_new(
        "(?m)^(?:\\xEF\\xBB\\xBF)?n_input\\h*:\\h*\\K\\d{1,9}\\b", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, text->str, 0, &match)) return true;
    g_autofree char *count = g_match_info_fetch(match, 0);
    g_autofree char *raised =
        g_strdup_printf("%" G_GINT64_FORMAT, g_ascii_strtoll(count, NULL, 10) + 1);
    g_autofree char *edited = g_regex_replace_literal(pattern, text->str, -1, 0, raised, 0, NULL);
    g_autofree char *path = plan_file_replace(problem, file, edited, error);
    return path != NULL;
}

static bool check_counts_in_plan(const Problem *problem, GError **error) {
    g_autoptr(YamlTree) config = folder_yaml(problem->folder, "task.yaml");
    const YamlNode *root =
        config && config->root && config->root->kind == NODE_MAP ? config->root : NULL;
    return !setting(root, "n_input") || !setting(root, "score_type_parameters") ||
           FAIL(error, STATUS_UNABLE,
                "task.yaml: its score_type_parameters would leave a new test out");
}

char *cms_add_test(const Problem *problem, const NewTest *test, GError **error) {
    const char *file = problem->plan->file;
    g_autoptr(GString) text =
        check_counts_in_plan(problem, error) ? plan_file_read(problem, file, error) : NULL;
    g_autofree char *path = text ? new_test_store(problem, FOUND_FOLDER, test, NULL, error) : NULL;
    if (!path || strstr(text->str, test->name)) return g_steal_pointer(&path);
    const char *line_end = line_end_of(text->str);
    if (text->len > 0 && !g_str_has_suffix(text->str, "\n")) g_string_append(text, line_end);
    g_string_append_printf(text, "%s " FOUND_FOLDER "/%s.in%s",
                           g_str_equal(file, CMS_CASES_FILE) ? ": COPY" : "#COPY:", test->name,
                           line_end);
    g_autofree char *plan = plan_file_replace(problem, file, text->str, error);
    return plan && raise_count(problem, "task.yaml", error) &&
                   raise_count(problem, "task.yaml.orig", error)
               ? g_steal_pointer(&path)
               : NULL;
}
