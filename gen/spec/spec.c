#include "gen/spec/loader.h"

#include "gen/spec/notation.h"
#include "toolkit/base/suggestion.h"

enum { FORMAT = 1 };

const char *const spec_keys[] = {
    "format",  "variant",  "groups", "id",     "name",   "uuid",       "seed",
    "limits",  "ties",     "expect", "author", "source", "source_url", "rights_owner",
    "license", "notation", "io",     "avoid",  NULL,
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

static bool load_variant(const YamlNode *root, Spec *spec, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Variant *const *each = variants; *each; each++)
        g_ptr_array_add(names, (gpointer)(*each)->name);
    g_ptr_array_add(names, NULL);
    int index = 0;
    if (!yaml_read_word(yaml_find(root, "variant"), (const char *const *)names->pdata, &index,
                        error))
        return false;
    spec->variant = notation_load(yaml_find(root, "notation"), variants[index], error);
    return spec->variant &&
           notation_load_io(yaml_find(root, "io"), &spec->input_file, &spec->output_file, error);
}

static bool load_rules(const YamlNode *root, Spec *spec, GError **error) {
    static const char *const tie_words[] = {
        [TIES_ANY] = "any", [TIES_CANONICAL] = "canonical", NULL};
    int ties = TIES_ANY;
    int64_t seed = 0;
    if (!load_variant(root, spec, error) ||
        !yaml_read_word(yaml_find(root, "ties"), tie_words, &ties, error) ||
        !yaml_read_integer(yaml_find(root, "seed"), 0, INT64_MAX, &seed, error))
        return false;
    spec->ties = (TieRule)ties;
    spec->seed = (uint64_t)seed;
    const YamlNode *avoid = yaml_find(root, "avoid");
    if (avoid) spec->avoid_place = avoid->place;
    return load_path(avoid, &spec->avoid, error) &&
           load_limits(yaml_find(root, "limits"), spec, error);
}

static Spec *spec_from_tree(const char *folder, const YamlTree *tree, GError **error) {
    const YamlNode *root = tree->root;
    g_autoptr(Spec) spec = g_new0(Spec, 1);
    spec->folder = g_strdup(folder);
    spec->spec_path = g_strdup(tree->name);
    const bool loaded =
        check_not_foreign(root, error) && check_format(root, error) &&
        check_keys(root, spec_keys, error) && yaml_check_has(root, "format", "1", error) &&
        yaml_check_has(root, "variant", variants[0]->name, error) &&
        load_rules(root, spec, error) && load_identity(root, spec, error) &&
        yaml_check_has(root, "groups", "[{name: secret, tests: [{name: a, shape: empty}]}]",
                       error) &&
        load_groups(yaml_find(root, "groups"), spec, error) &&
        load_expectations(yaml_find(root, "expect"), spec, error);
    return loaded ? g_steal_pointer(&spec) : NULL;
}

Spec *spec_parse(const char *folder, const char *bytes, size_t length, GError **error) {
    g_autofree char *spec_path = g_build_filename(folder, SPEC_FILE, NULL);
    g_autoptr(YamlTree) tree = yaml_tree_parse(spec_path, bytes, length, error);
    return tree ? spec_from_tree(folder, tree, error) : NULL;
}

static bool check_spec_exists(const char *folder, const char *spec_path, GError **error) {
    static const char *const misnamed[] = {"problem.yml", "problem.yaml.txt", "Problem.yaml", NULL};
    if (g_file_test(spec_path, G_FILE_TEST_EXISTS)) return true;
    for (const char *const *name = misnamed; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return FAIL(error, STATUS_UNABLE, "%s: rename this to " SPEC_FILE, path);
    }
    return FAIL(error, STATUS_UNABLE,
                "%s: not found; a problem is a folder with a " SPEC_FILE
                ", such as pushkit new makes",
                spec_path);
}

Spec *spec_load(const char *path, GError **error) {
    g_autofree char *last = g_path_get_basename(path);
    const bool is_spec = g_str_equal(last, SPEC_FILE) && !g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *folder = is_spec ? g_path_get_dirname(path) : g_strdup(*path ? path : ".");
    g_autofree char *spec_path = g_build_filename(folder, SPEC_FILE, NULL);
    if (!check_spec_exists(folder, spec_path, error)) return NULL;
    g_autoptr(YamlTree) tree = yaml_tree_load(spec_path, error);
    return tree ? spec_from_tree(folder, tree, error) : NULL;
}

void spec_free(Spec *spec) {
    if (!spec) return;
    g_free(spec->folder);
    g_free(spec->spec_path);
    g_free(spec->id);
    g_free(spec->uuid);
    g_free(spec->avoid);
    g_free(spec->author);
    g_free(spec->source);
    g_free(spec->source_url);
    g_free(spec->rights_owner);
    g_free(spec->input_file);
    g_free(spec->output_file);
    if (spec->names) g_ptr_array_unref(spec->names);
    if (spec->groups) g_ptr_array_unref(spec->groups);
    if (spec->expectations) g_ptr_array_unref(spec->expectations);
    g_free(spec);
}

void spec_set_error(GError **error, const Spec *spec, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, PLACE_FORMAT "%s",
                PLACE_IN(spec->spec_path, place), message);
}

const char *spec_name(const Spec *spec, const char *language) {
    const LocalName *fallback = g_ptr_array_index(spec->names, 0);
    for (guint i = 0; i < spec->names->len; i++) {
        const LocalName *name = g_ptr_array_index(spec->names, i);
        if (g_strcmp0(name->language, language) == 0) return name->text;
        if (g_str_equal(name->language, "en")) fallback = name;
    }
    return fallback->text;
}

const Group *spec_group_named(const Spec *spec, const char *name) {
    for (guint i = 0; i < spec->groups->len; i++)
        if (g_strcmp0(spec_group(spec, i)->name, name) == 0) return spec_group(spec, i);
    return NULL;
}

const Group *spec_find_group(const Spec *spec, const char *name, GError **error) {
    const Group *group = spec_group_named(spec, name);
    if (group) return group;
    g_autofree const char **names = g_new0(const char *, spec->groups->len + 1);
    for (guint i = 0; i < spec->groups->len; i++) names[i] = spec_group(spec, i)->name;
    g_autofree char *advice = suggestion_for(name, names);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                "--group: the problem has no group '%.40s'; %s", name, advice);
    return NULL;
}

int spec_total_points(const Spec *spec) {
    int total = 0;
    for (guint i = 0; i < spec->groups->len; i++) total += spec_group(spec, i)->points;
    return total;
}
