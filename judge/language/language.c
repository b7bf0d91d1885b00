#include "judge/language/language.h"

#include "base/resource.h"
#include "base/yaml_value.h"
#include "judge/language/language_keys.h"
#include "judge/sandbox/call.h"

enum { LANGUAGES_FORMAT = 1 };

static void language_free(gpointer data) {
    Language *language = data;
    g_free(language->name);
    g_strfreev(language->extensions);
    g_free(language->source);
    g_strfreev(language->compile);
    g_strfreev(language->run);
    g_strfreev(language->mounts);
    g_free(language->probe);
    g_clear_pointer(&language->out_of_memory, pattern_free);
    g_free(language);
}

static Language *find_or_add(LanguageTable *table, const char *name) {
    for (guint i = 0; i < table->len; i++) {
        Language *language = table->pdata[i];
        if (g_ascii_strcasecmp(language->name, name) == 0) return language;
    }
    Language *language = g_new(Language, 1);
    *language = (Language){
        .name = g_strdup(name), .time_percent = 100, .compile_ms = compile_limits.cpu_ms};
    g_ptr_array_add(table, language);
    return language;
}

/* An extension belongs to the language that claimed it last. */
static void take_extensions(LanguageTable *table, const Language *claimant) {
    for (guint i = 0; i < table->len; i++) {
        const Language *other = table->pdata[i];
        if (other == claimant) continue;
        char **kept = other->extensions;
        for (char **each = other->extensions; *each; each++) {
            if (g_strv_contains((const char *const *)claimant->extensions, *each)) g_free(*each);
            else *kept++ = *each;
        }
        *kept = NULL;
    }
}

static bool check_format(const YamlNode *node, GError **error) {
    int format = LANGUAGES_FORMAT;
    if (!yaml_read_int(node, 1, G_MAXINT, &format, error)) return false;
    return format == LANGUAGES_FORMAT ||
           FAIL_AT(error, node, "format %d needs a newer pushkit; this one reads format %d", format,
                   LANGUAGES_FORMAT);
}

static bool lay_over(LanguageTable *table, const YamlNode *root, GError **error) {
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
        if (!yaml_read_text(yaml_key(languages, i), &name, error)) return false;
        Language *language = find_or_add(table, name);
        if (!language_read_keys(language, yaml_item(languages, i), error)) return false;
        take_extensions(table, language);
    }
    return true;
}

LanguageTable *languages_load(const char *path, GError **error) {
    static const char built_in_path[] = "judge/language/assets/languages.yaml";
    g_autoptr(LanguageTable) table = g_ptr_array_new_with_free_func(language_free);
    size_t length = 0;
    const char *bytes = resource_bytes(built_in_path, &length);
    g_autoptr(YamlTree) built_in = yaml_tree_parse(built_in_path, bytes, length, error);
    if (!built_in || !lay_over(table, built_in->root, error)) return NULL;

    g_autofree char *usual =
        g_build_filename(g_get_user_config_dir(), "pushkit", "languages.yaml", NULL);
    if (!path && !g_file_test(usual, G_FILE_TEST_EXISTS)) return g_steal_pointer(&table);
    g_autoptr(YamlTree) own = yaml_tree_load(path ? path : usual, error);
    return own && lay_over(table, own->root, error) ? g_steal_pointer(&table) : NULL;
}

static const Language *language_of_extension(const LanguageTable *table, const char *extension) {
    for (guint i = 0; i < table->len; i++) {
        const Language *language = table->pdata[i];
        if (g_strv_contains((const char *const *)language->extensions, extension)) return language;
    }
    return NULL;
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
        for (char **each = ((const Language *)table->pdata[i])->extensions; *each; each++)
            g_string_append_printf(known, " %s", *each);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                "%s: no language has this extension; use one of%s, or add a language", path,
                known->str);
    return NULL;
}
