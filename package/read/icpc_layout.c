#include "package/read/icpc_layout.h"

enum { DEFAULT_OUTPUT_MIB = 8 };

/* The words of a text or of a list. NULL if there is no such key. */
static char *flags_at(const YamlNode *map, const char *key) {
    const YamlNode *const node = config_node(map, key);
    if (!node) return NULL;
    GString *const flags = g_string_new(NULL);
    for (guint i = 0; i < yaml_count(node); i++)
        if (yaml_each(node, i)->text)
            g_string_append_printf(flags, " %s", yaml_each(node, i)->text);
    return g_string_free(flags, FALSE);
}

static void take_flags(char **flags, const YamlNode *map, const char *key) {
    char *const given = flags_at(map, key);
    if (!given) return;
    g_free(*flags);
    *flags = given;
}

static void apply_group_file(Contents *contents, const YamlTree *group, GroupKeys keys) {
    g_autofree char *folder = g_strndup(group->name, strlen(group->name) - strlen(keys.file));
    for (TestUse use = USE_JUDGED; use < USE_COUNT; use++) {
        for (guint i = 0; i < contents->tests[use]->len; i++) {
            FoundTest *const test = found_test_at(contents->tests[use], i);
            if (!g_str_has_prefix(test->input->name, folder)) continue;
            take_flags(&test->validator_flags, group->root, keys.validator_key);
            take_flags(&test->checker_flags, group->root, keys.checker_key);
        }
    }
}

static int shorter_first(gconstpointer a, gconstpointer b) {
    return (int)strlen(*(const char *const *)a) - (int)strlen(*(const char *const *)b);
}

/* A folder's settings replace those of the folders around it, so the outer ones go first. */
static bool read_group_files(Contents *contents, GroupKeys keys, GError **error) {
    g_autofree char *ending = g_strconcat("/", keys.file, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < contents->files->len; i++) {
        char *const name = file_set_at(contents->files, i)->name;
        if (g_str_has_prefix(name, "data/") && g_str_has_suffix(name, ending))
            g_ptr_array_add(names, name);
    }
    g_ptr_array_sort(names, shorter_first);
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(YamlTree) group = contents_yaml(contents, names->pdata[i], error);
        if (!group) return false;
        apply_group_file(contents, group, keys);
    }
    return true;
}

/* A program there is a file, or a folder of files. */
static void add_first_program(Contents *contents, Role role, const char *folder) {
    g_autofree char *pattern = g_strconcat("^", folder, NULL);
    const NamedFile *const file = contents_match(contents, pattern);
    if (!file) return;
    const char *const inner = file->name + strlen(folder);
    g_autofree char *path = g_strndup(file->name, strlen(folder) + strcspn(inner, "/") + 1);
    contents_add_program(contents, role, path);
}

bool icpc_read_common(Contents *contents, const YamlNode *config, GroupKeys keys, GError **error) {
    const NamedFile *const misnamed =
        contents_match(contents, "^(?!\\.timelimit$)(.*/)?([.-]|[^/]{256})|[^A-Za-z0-9_./-]");
    if (misnamed)
        return FAIL(error, STATUS_WRONG,
                    "%s: a name takes letters, digits and _.-, and does not begin with . or -",
                    misnamed->name);
    double output_mib = DEFAULT_OUTPUT_MIB;
    if (!config_read_number(config, "limits.output", &output_mib, error) ||
        !contents_add_tests_in(contents, USE_JUDGED, "data/sample/", ".ans", error) ||
        !contents_add_tests_in(contents, USE_JUDGED, "data/secret/", ".ans", error))
        return false;
    if (!contents_match(contents, "^data/secret/.*\\.in$"))
        return FAIL(error, STATUS_WRONG, "data/secret/ has no test");
    contents->output_limit = (int64_t)(output_mib * (1 << 20));
    contents->checker_call = &checker_call_icpc;
    add_first_program(contents, ROLE_VALIDATOR, "input_validators/");
    contents_add_solution(contents, "^submissions/accepted/pushkit_reference\\.c$");
    if (!contents->programs[ROLE_SOLUTION]->len)
        contents_add_solution(contents, "^submissions/accepted/[^/]*" C_OR_CPP);
    return read_group_files(contents, keys, error);
}

bool icpc_read_legacy_checker(Contents *contents, const YamlNode *config, GError **error) {
    const char *const validation = config_text(config, "validation");
    const bool is_custom = validation && g_str_has_prefix(validation, "custom");
    const char *const flags = config_text(config, "validator_flags");
    for (guint i = 0; flags && i < contents->tests[USE_JUDGED]->len; i++) {
        FoundTest *const test = found_test_at(contents->tests[USE_JUDGED], i);
        g_autofree char *own = test->checker_flags;
        test->checker_flags = g_strjoin(" ", flags, own, NULL);
    }
    contents->checker_place = "output_validators/";
    add_first_program(contents, ROLE_CHECKER, contents->checker_place);
    if (is_custom == (contents->programs[ROLE_CHECKER]->len > 0)) return true;
    return FAIL(error, STATUS_WRONG,
                is_custom
                    ? "the checker is missing: problem.yaml says 'validation: custom', but "
                      "output_validators/ holds nothing"
                    : "the checker would be ignored: problem.yaml lacks 'validation: custom'");
}

bool icpc_check_complete(const Contents *contents, GError **error) {
    if (contents->wrapper && !g_regex_match_simple("^[a-z0-9]+$", contents->wrapper, 0, 0))
        return FAIL(error, STATUS_WRONG,
                    "the folder '%s' may have only lower-case letters and digits in its name",
                    contents->wrapper);
    if (!contents->programs[ROLE_VALIDATOR]->len)
        return FAIL(error, STATUS_WRONG,
                    "the validator is missing: input_validators/ holds nothing");
    return contents_match(contents, "^submissions/accepted/") ||
           FAIL(error, STATUS_WRONG, "submissions/accepted/ holds no solution");
}
