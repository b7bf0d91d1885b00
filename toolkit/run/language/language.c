#include "toolkit/run/language/language.h"

#include "toolkit/base/resource.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/base/yaml_value.h"
#include "toolkit/run/language/language_keys.h"
#include "toolkit/run/sandbox/run.h"

enum { LANGUAGES_FORMAT = 1 };

static void language_free(gpointer data) {
    Language *language = data;
    g_free(language->name);
    g_free(language->icpc_code);
    g_strfreev(language->extensions);
    g_free(language->source);
    g_strfreev(language->compile);
    g_strfreev(language->run);
    g_strfreev(language->mounts);
    g_free(language->probe);
    g_clear_pointer(&language->out_of_memory, pattern_free);
    g_free(language);
}

static Language *find_by_name(const LanguageTable *table, const char *name) {
    for (guint i = 0; i < table->len; i++)
        if (g_ascii_strcasecmp(language_at(table, i)->name, name) == 0) return table->pdata[i];
    return NULL;
}

/* Tables were written when only these four were built in. Such a table's own "rust" must not take
 * on keys of ours, so an entry for any other name that gives all that a new language needs is one.
 */
static bool starts_afresh(const char *name, const YamlNode *keys) {
    static const char *const first_built_in[] = {"c", "cpp", "java", "python", NULL};
    return !g_strv_contains(first_built_in, name) && keys->kind == NODE_MAP &&
           yaml_find(keys, "extensions") && yaml_find(keys, "run");
}

static Language *find_or_add(LanguageTable *table, const char *name, const YamlNode *keys) {
    Language *language = find_by_name(table, name);
    if (language && !starts_afresh(language->name, keys)) return language;
    if (language) g_ptr_array_remove(table, language);
    language = g_new(Language, 1);
    *language = (Language){.name = g_strdup(name),
                           .icpc_code = g_strdup(name),
                           .time_percent = 100,
                           .compile_ms = compile_limits.cpu_ms};
    g_ptr_array_add(table, language);
    return language;
}

static void rank_first(const LanguageTable *table, Language *language) {
    guint highest = 0;
    for (guint i = 0; i < table->len; i++) highest = MAX(highest, language_at(table, i)->rank);
    language->rank = highest + 1;
}

static bool read_language(LanguageTable *table, const char *name, const YamlNode *keys,
                          bool is_users, GError **error) {
    Language *language = find_or_add(table, name, keys);
    bool is_named_only = false;
    if (!language_read_keys(language, keys, error) ||
        !yaml_read_flag(yaml_find(keys, "named_only"), &is_named_only, error))
        return false;
    const bool claims = yaml_find(keys, "extensions") || yaml_find(keys, "named_only");
    if (is_named_only) language->rank = 0;
    else if (claims) rank_first(table, language);
    language->is_users_choice =
        is_users && (claims || yaml_find(keys, "compile") || yaml_find(keys, "run"));
    return true;
}

static bool check_format(const YamlNode *node, GError **error) {
    int format = LANGUAGES_FORMAT;
    if (!yaml_read_int(node, 1, G_MAXINT, &format, error)) return false;
    return format == LANGUAGES_FORMAT ||
           FAIL_AT(error, node, "format %d needs a newer pushkit; this one reads format %d", format,
                   LANGUAGES_FORMAT);
}

static bool lay_over(LanguageTable *table, const YamlNode *root, bool is_users, GError **error) {
    static const char *const known[] = {"format", "languages", NULL};
    if ((root->kind == NODE_MAP && !check_format(yaml_find(root, "format"), error)) ||
        !yaml_check_map(root, known, error) ||
        !yaml_check_has(root, "languages", "{python: {time_factor: 5}}", error))
        return false;
    const YamlNode *languages = yaml_find(root, "languages");
    if (languages->kind != NODE_MAP)
        return FAIL_TYPE(error, languages, "names with their keys, as in \"python: {...}\"");
    for (guint i = 0; i < languages->keys->len; i++) {
        g_autofree char *name = NULL;
        if (!yaml_read_text(yaml_key(languages, i), &name, error) ||
            !read_language(table, name, yaml_item(languages, i), is_users, error))
            return false;
    }
    return true;
}

LanguageTable *languages_load(const char *path, GError **error) {
    static const char built_in_path[] = "toolkit/run/language/assets/languages.yaml";
    g_autoptr(LanguageTable) table = g_ptr_array_new_with_free_func(language_free);
    size_t length = 0;
    const char *bytes = resource_bytes(built_in_path, &length);
    g_autoptr(YamlTree) built_in = yaml_tree_parse(built_in_path, bytes, length, error);
    if (!built_in || !lay_over(table, built_in->root, false, error)) return NULL;

    g_autofree char *usual =
        g_build_filename(g_get_user_config_dir(), "pushkit", "languages.yaml", NULL);
    if (!path && !g_file_test(usual, G_FILE_TEST_EXISTS)) return g_steal_pointer(&table);
    g_autoptr(YamlTree) own = yaml_tree_load(path ? path : usual, error);
    return own && lay_over(table, own->root, true, error) ? g_steal_pointer(&table) : NULL;
}

const Language *language_named(const LanguageTable *table, const char *name, GError **error) {
    const Language *found = find_by_name(table, name);
    if (found) return found;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < table->len; i++) {
        const Language *language = language_at(table, i);
        if (*language->extensions) g_ptr_array_add(names, language->name);
        if (g_ascii_strcasecmp(language->icpc_code, name) == 0 &&
            (!found || language->rank > found->rank))
            found = language;
    }
    if (found) return found;
    g_ptr_array_add(names, NULL);
    g_autofree char *advice = suggestion_for(name, (const char *const *)names->pdata);
    g_set_error(error, NO_LANGUAGE_ERROR, 0, "no language is called '%s'; %s", name, advice);
    return NULL;
}

static bool lists_extension(const Language *language, const char *extension) {
    return g_strv_contains((const char *const *)language->extensions, extension);
}

bool language_lists_file(const Language *language, const char *path) {
    const char *extension = strrchr(path, '.');
    if (!extension) return false;
    /* Capitals make no difference, except that .C is C++ and not C. */
    g_autofree char *lower = g_ascii_strdown(extension, -1);
    return lists_extension(language, extension) ||
           (!g_str_equal(extension, ".C") && lists_extension(language, lower));
}

static const Language *language_of_extension(const LanguageTable *table, const char *extension) {
    const Language *found = NULL;
    for (guint i = 0; i < table->len; i++) {
        const Language *language = language_at(table, i);
        if (language->rank > (found ? found->rank : 0) && lists_extension(language, extension))
            found = language;
    }
    return found;
}

const Language *language_of_file(const LanguageTable *table, const char *path) {
    const char *extension = strrchr(path, '.');
    if (!extension) return NULL;
    /* As written first, since .C is not .c. */
    const Language *language = language_of_extension(table, extension);
    g_autofree char *lower = g_ascii_strdown(extension, -1);
    return language ? language : language_of_extension(table, lower);
}

const Language *language_needed_for(const LanguageTable *table, const char *path, GError **error) {
    const Language *language = language_of_file(table, path);
    if (language) return language;
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < table->len; i++)
        for (char **each = language_at(table, i)->extensions; *each; each++)
            if (language_of_extension(table, *each) == language_at(table, i))
                g_string_append_printf(known, " %s", *each);
    g_set_error(error, NO_LANGUAGE_ERROR, 0,
                "%s: no language has this extension; use one of%s, or add a language", path,
                known->str);
    return NULL;
}
