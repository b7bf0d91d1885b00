#include "gen/spec/loader.h"

enum { FORMAT = 1 };

const char *const problem_keys[] = {
    "format", "variant", "groups", "id",     "name",       "uuid",         "seed",    "limits",
    "ties",   "expect",  "author", "source", "source_url", "rights_owner", "license", NULL,
};

/* The ICPC format has a file of the same name. */
static bool check_not_foreign(const YamlNode *root, GError **error) {
    return root->kind != NODE_MAP || yaml_find(root, "format") || yaml_find(root, "variant") ||
           yaml_find(root, "groups") ||
           FAIL_AT(error, root,
                   "'format', 'variant' and 'groups' are all missing; if this is a judge's "
                   "package, adopt its tests with pushkit new DIR --from FOLDER");
}

/* Comes before the check of the keys: a later format may have others. */
static bool check_format(const YamlNode *root, GError **error) {
    const YamlNode *node = root->kind == NODE_MAP ? yaml_find(root, "format") : NULL;
    int format = FORMAT;
    if (!node) return true;
    if (!yaml_read_int(node, FORMAT, G_MAXINT, &format, NULL))
        return FAIL_TYPE(error, node, "the number 1");
    return format == FORMAT ||
           FAIL_AT(error, node, "format %d needs a newer pushkit; this one reads format %d", format,
                   FORMAT);
}

static bool load_variant(const YamlNode *node, Problem *problem, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Variant *const *each = variants; *each; each++)
        g_ptr_array_add(names, (gpointer)(*each)->name);
    g_ptr_array_add(names, NULL);
    int index = 0;
    if (!yaml_read_word(node, (const char *const *)names->pdata, &index, error)) return false;
    problem->variant = variants[index];
    return true;
}

static bool load_rules(const YamlNode *root, Problem *problem, GError **error) {
    static const char *const tie_words[] = {
        [TIES_ANY] = "any", [TIES_CANONICAL] = "canonical", NULL};
    int ties = TIES_ANY;
    int64_t seed = 0;
    if (!load_variant(yaml_find(root, "variant"), problem, error) ||
        !yaml_read_word(yaml_find(root, "ties"), tie_words, &ties, error) ||
        !yaml_read_integer(yaml_find(root, "seed"), 0, INT64_MAX, &seed, error))
        return false;
    problem->ties = (TieRule)ties;
    problem->seed = (uint64_t)seed;
    return load_limits(yaml_find(root, "limits"), problem, error);
}

static Problem *problem_from_tree(const char *folder, const YamlTree *tree, GError **error) {
    const YamlNode *root = tree->root;
    g_autoptr(Problem) problem = g_new0(Problem, 1);
    problem->folder = g_strdup(folder);
    problem->spec_path = g_strdup(tree->name);
    const bool loaded =
        check_not_foreign(root, error) && check_format(root, error) &&
        check_keys(root, problem_keys, error) && yaml_check_has(root, "format", "1", error) &&
        yaml_check_has(root, "variant", variants[0]->name, error) &&
        load_rules(root, problem, error) && load_identity(root, problem, error) &&
        yaml_check_has(root, "groups", "[{name: secret, tests: [{name: a, shape: empty}]}]",
                       error) &&
        load_groups(yaml_find(root, "groups"), problem, error) &&
        load_expectations(yaml_find(root, "expect"), problem, error);
    return loaded ? g_steal_pointer(&problem) : NULL;
}

Problem *problem_parse(const char *folder, const char *bytes, size_t length, GError **error) {
    g_autofree char *spec_path = g_build_filename(folder, PROBLEM_FILE, NULL);
    g_autoptr(YamlTree) tree = yaml_tree_parse(spec_path, bytes, length, error);
    return tree ? problem_from_tree(folder, tree, error) : NULL;
}

static bool check_spec_exists(const char *folder, const char *spec_path, GError **error) {
    static const char *const misnamed[] = {"problem.yml", "problem.yaml.txt", "Problem.yaml", NULL};
    if (g_file_test(spec_path, G_FILE_TEST_EXISTS)) return true;
    for (const char *const *name = misnamed; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return FAIL(error, STATUS_UNABLE, "%s: rename this to " PROBLEM_FILE, path);
    }
    return FAIL(error, STATUS_UNABLE,
                "%s: not found; a problem is a folder with a " PROBLEM_FILE
                ", such as pushkit new makes",
                spec_path);
}

Problem *problem_load(const char *path, GError **error) {
    g_autofree char *last = g_path_get_basename(path);
    const bool is_spec = g_str_equal(last, PROBLEM_FILE) && !g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *folder = is_spec ? g_path_get_dirname(path) : g_strdup(*path ? path : ".");
    g_autofree char *spec_path = g_build_filename(folder, PROBLEM_FILE, NULL);
    if (!check_spec_exists(folder, spec_path, error)) return NULL;
    g_autoptr(YamlTree) tree = yaml_tree_load(spec_path, error);
    return tree ? problem_from_tree(folder, tree, error) : NULL;
}

void problem_free(Problem *problem) {
    if (!problem) return;
    g_free(problem->folder);
    g_free(problem->spec_path);
    g_free(problem->id);
    g_free(problem->uuid);
    g_free(problem->author);
    g_free(problem->source);
    g_free(problem->source_url);
    g_free(problem->rights_owner);
    if (problem->names) g_ptr_array_unref(problem->names);
    if (problem->groups) g_ptr_array_unref(problem->groups);
    if (problem->expectations) g_ptr_array_unref(problem->expectations);
    g_free(problem);
}

void problem_set_error(GError **error, const Problem *problem, Place place, const char *format,
                       ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, PLACE_FORMAT "%s",
                PLACE_IN(problem->spec_path, place), message);
}

const char *problem_name(const Problem *problem, const char *language) {
    const LocalName *fallback = g_ptr_array_index(problem->names, 0);
    for (guint i = 0; i < problem->names->len; i++) {
        const LocalName *name = g_ptr_array_index(problem->names, i);
        if (g_strcmp0(name->language, language) == 0) return name->text;
        if (g_str_equal(name->language, "en")) fallback = name;
    }
    return fallback->text;
}

const Group *problem_group_named(const Problem *problem, const char *name) {
    for (guint i = 0; i < problem->groups->len; i++)
        if (g_strcmp0(problem_group(problem, i)->name, name) == 0) return problem_group(problem, i);
    return NULL;
}

int problem_total_points(const Problem *problem) {
    int total = 0;
    for (guint i = 0; i < problem->groups->len; i++) total += problem_group(problem, i)->points;
    return total;
}
