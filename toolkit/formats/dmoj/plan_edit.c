/* Adds a case with files of its own to init.yml. It joins a batch, whose points then stay as they
 * are, or else stands last and is worth as much as the case that it was drawn from. */
#include "toolkit/formats/dmoj/plan.h"

#define CONFIG_FILE "init.yml"
#define FOUND_FOLDER "found"

static const YamlNode *list_of(const YamlTree *tree, const char *key, const char *other_key) {
    const YamlNode *root = tree && tree->root && tree->root->kind == NODE_MAP ? tree->root : NULL;
    const YamlNode *list = setting(root, key) ? setting(root, key) : setting(root, other_key);
    return list && list->kind == NODE_LIST ? list : NULL;
}

static const YamlNode *cases_of(const YamlTree *tree) {
    return list_of(tree, "test_cases", "test-cases");
}

static guint count_in_item(const YamlNode *item) {
    return setting(item, "batched") ? yaml_count(setting(item, "batched")) : 1;
}

static guint count_cases(const YamlNode *list) {
    guint count = 0;
    for (guint i = 0; i < yaml_count(list); i++) count += count_in_item(yaml_each(list, i));
    return count;
}

/* The case or batch of the test `beside`. A test's name is its number, with the pretests first. */
static const YamlNode *choose_item(const YamlTree *tree, const TestCase *beside) {
    const YamlNode *list = cases_of(tree), *item = NULL;
    const guint64 number = beside ? g_ascii_strtoull(beside->name, NULL, 10) : 0;
    guint64 count = count_cases(list_of(tree, "pretest_test_cases", "pretest-test-cases"));
    const bool is_listed = number > count;
    for (guint i = 0; i < yaml_count(list) && !(is_listed && count >= number); i++)
        count += count_in_item(item = yaml_each(list, i));
    return item;
}

/* DMOJ refuses a case that has an input and also inherits what is meant for the generator. */
static char *line_of(const YamlNode *root, const YamlNode *item, const char *name) {
    static const char *const keys[] = {"generator_args", "generator_in"};
    const YamlNode *batched = setting(item, "batched");
    const YamlNode *last = yaml_count(batched) ? yaml_each(batched, yaml_count(batched) - 1) : item;
    GString *line = g_string_new(NULL);
    g_string_printf(line, "- {in: " FOUND_FOLDER "/%s.in, out: " FOUND_FOLDER "/%s.out", name,
                    name);
    if (setting_text(last, "points"))
        g_string_append_printf(line, ", points: %s", setting_text(last, "points"));
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (setting(root, keys[i]) || (batched && setting(item, keys[i])))
            g_string_append_printf(line, ", %s: null", keys[i]);
    return g_string_free(g_string_append_c(line, '}'), FALSE);
}

/* NULL unless the result has one case more. */
static char *text_with_case(const char *text, const YamlTree *tree, const NewTest *test) {
    const YamlNode *item = choose_item(tree, test->beside);
    if (!item) return NULL;
    g_autofree char *line = line_of(tree->root, item, test->name);
    const YamlNode *batched = setting(item, "batched");
    g_autofree char *edited =
        yaml_text_with_lines(text, batched ? batched : cases_of(tree), (char *[]){line, NULL});
    g_autoptr(YamlTree) after = yaml_tree_parse_foreign("", edited, strlen(edited), NULL);
    return count_cases(cases_of(after)) == count_cases(cases_of(tree)) + 1
               ? g_steal_pointer(&edited)
               : NULL;
}

char *dmoj_add_test(const Problem *problem, const NewTest *test, GError **error) {
    g_autoptr(GString) text = plan_file_read(problem, CONFIG_FILE, error);
    g_autoptr(YamlTree) tree =
        text ? yaml_tree_parse_foreign(CONFIG_FILE, text->str, text->len, error) : NULL;
    if (!tree) return NULL;
    if (strstr(text->str, test->name)) return g_build_filename(problem->folder, CONFIG_FILE, NULL);
    g_autofree char *edited = text_with_case(text->str, tree, test);
    if (!edited) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    CONFIG_FILE
                    ": a test can be added only where 'test_cases' has a line for each case");
        return NULL;
    }
    g_autofree char *stored = new_test_store(problem, FOUND_FOLDER, test, ".out", error);
    return stored ? plan_file_replace(problem, CONFIG_FILE, edited, error) : NULL;
}
