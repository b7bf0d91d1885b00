#include "toolkit/run/language/language_keys.h"

#include <math.h>

#include "toolkit/base/suggestion.h"
#include "toolkit/base/yaml_value.h"
#include "toolkit/run/language/placeholders.h"

/* Far above any real use: they only keep the arithmetic in range. */
enum { MAX_HEADROOM_MIB = 1 << 16, MAX_COMPILE_SECONDS = 3600 };

static void replace_words(GStrv *words, GStrv replacement) {
    g_strfreev(*words);
    *words = replacement;
}

/* A list, or one item alone. `is_valid` may be NULL. */
static bool read_words(const YamlNode *node, bool (*is_valid)(const char *word), const char *wanted,
                       GStrv *words, GError **error) {
    if (!node) return true;
    replace_words(words, g_new0(char *, yaml_count(node) + 1));
    for (guint i = 0; i < yaml_count(node); i++) {
        if (!yaml_read_text(yaml_each(node, i), &(*words)[i], error)) return false;
        if (is_valid && !is_valid((*words)[i])) return FAIL_TYPE(error, yaml_each(node, i), wanted);
    }
    return true;
}

static bool is_extension(const char *word) {
    return word[0] == '.' && word[1] && !strpbrk(word + 1, "./, ");
}

static bool is_absolute(const char *word) { return word[0] == '/'; }

static bool check_placeholders(const YamlNode *node, const char *word, const char *const *known,
                               GError **error) {
    g_autofree char *unknown = placeholder_unknown(word, known);
    if (!unknown) return true;
    g_autofree char *advice = suggestion_for(unknown, known);
    return FAIL_AT(error, node, "'%s' has no placeholder %.40s; %s", node->key->text, unknown,
                   advice);
}

static bool is_shell_operator(const char *word) {
    static const char *const operators[] = {"&&", "||", "|", ";", "<", ">", "2>&1", NULL};
    return g_strv_contains(operators, word);
}

/* A line that is split as a shell would split it, or a list of words. Null is no command. */
static bool read_command(const YamlNode *node, const char *const *placeholders, GStrv *command,
                         GError **error) {
    if (!node) return true;
    replace_words(command, NULL);
    if (yaml_count(node) == 0) return true;
    if (node->kind == NODE_MAP)
        return FAIL_TYPE(error, node, "a command, in quotes if it begins with '{'");
    if (node->kind == NODE_LIST && !read_words(node, NULL, NULL, command, error)) return false;
    if (node->kind != NODE_LIST && !g_shell_parse_argv(node->text, NULL, command, NULL))
        return FAIL_TYPE(error, node, "a command whose quotes are closed");
    for (char **word = *command; *word; word++) {
        if (!check_placeholders(node, *word, placeholders, error)) return false;
        if (node->text && is_shell_operator(*word))
            return FAIL_AT(error, node,
                           "no shell reads this command, so '%s' would be a plain "
                           "word; write sh -c '...'",
                           *word);
    }
    return true;
}

static bool read_source_name(const YamlNode *node, char **name, GError **error) {
    if (!node) return true;
    if (!yaml_read_text(node, name, error)) return false;
    if (strchr(*name, '/') || **name == '.') return FAIL_TYPE(error, node, "a name such as main.c");
    return check_placeholders(node, *name, placeholders_of_source, error);
}

static bool read_factor(const YamlNode *node, int64_t *percent, GError **error) {
    if (!node) return true;
    char *end = NULL;
    const double factor = node->kind == NODE_PLAIN ? g_ascii_strtod(node->text, &end) : 0;
    if (!end || *end || !(factor >= 0.1 && factor <= 100))
        return FAIL_TYPE(error, node, "a number from 0.1 to 100, such as 1.5");
    *percent = llround(factor * 100);
    return true;
}

static bool read_in_units(const YamlNode *node, int64_t least, int64_t most, int64_t unit,
                          int64_t *amount, GError **error) {
    int64_t units = *amount / unit;
    const bool is_read = yaml_read_integer(node, least, most, &units, error);
    *amount = units * unit;
    return is_read;
}

static bool read_probe(const YamlNode *node, char **probe, GError **error) {
    if (!node) return true;
    if (!node->text) return FAIL_TYPE(error, node, "the text of a program");
    g_free(*probe);
    *probe = yaml_is_null(node) ? NULL : g_strdup(node->text);
    return true;
}

static bool read_pattern(const YamlNode *node, Pattern **pattern, GError **error) {
    if (!node) return true;
    g_clear_pointer(pattern, pattern_free);
    return yaml_is_null(node) || yaml_read_pattern(node, pattern, error);
}

static bool check_whole(Language *language, const YamlNode *keys, GError **error) {
    if (!language->extensions) return yaml_check_has(keys, "extensions", "[.rs]", error);
    if (!language->run)
        return FAIL_AT(error, keys, "'run' is missing here; add, for example, run: \"%s\"",
                       "{program}/main");
    if (!language->source) language->source = g_strconcat("main", language->extensions[0], NULL);
    return true;
}

bool language_read_keys(Language *language, const YamlNode *keys, GError **error) {
    static const char *const known[] = {"extensions",
                                        "source",
                                        "compile",
                                        "run",
                                        "time_factor",
                                        "memory_headroom_mib",
                                        "compile_seconds",
                                        "mounts",
                                        "may_fork",
                                        "out_of_memory",
                                        "probe",
                                        "icpc_code",
                                        "named_only",
                                        "needs_home",
                                        NULL};
    return yaml_check_map(keys, known, error) &&
           read_words(yaml_find(keys, "extensions"), is_extension, "endings such as [.cc, .cpp]",
                      &language->extensions, error) &&
           read_source_name(yaml_find(keys, "source"), &language->source, error) &&
           read_command(yaml_find(keys, "compile"), placeholders_of_compile, &language->compile,
                        error) &&
           read_command(yaml_find(keys, "run"), placeholders_of_run, &language->run, error) &&
           read_factor(yaml_find(keys, "time_factor"), &language->time_percent, error) &&
           read_in_units(yaml_find(keys, "memory_headroom_mib"), 0, MAX_HEADROOM_MIB, 1 << 20,
                         &language->headroom_bytes, error) &&
           read_in_units(yaml_find(keys, "compile_seconds"), 1, MAX_COMPILE_SECONDS, 1000,
                         &language->compile_ms, error) &&
           read_words(yaml_find(keys, "mounts"), is_absolute, "absolute paths", &language->mounts,
                      error) &&
           yaml_read_flag(yaml_find(keys, "may_fork"), &language->may_fork, error) &&
           yaml_read_flag(yaml_find(keys, "needs_home"), &language->needs_home, error) &&
           yaml_read_text(yaml_find(keys, "icpc_code"), &language->icpc_code, error) &&
           read_pattern(yaml_find(keys, "out_of_memory"), &language->out_of_memory, error) &&
           read_probe(yaml_find(keys, "probe"), &language->probe, error) &&
           check_whole(language, keys, error);
}
