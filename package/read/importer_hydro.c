/* A problem's folder as Hydro imports it, and its testdata/config.yaml as Hydro's judge reads it.
 */
#include "package/read/importer.h"

#define DATA "testdata/"

enum { MAX_CASES = 100, MAX_TOTAL_MS = 60000, MAX_MIB = 512, DEFAULT_MS = 1000 };

/* A bare number is in the small unit, and so is one that ends in `small_unit`. */
static bool read_amount(const YamlNode *node, const char *small_unit, const char *large_unit,
                        int factor, double *amount, GError **error) {
    if (!node) return true;
    g_autofree char *pattern =
        g_strdup_printf("^\\d{1,9}(?:\\.\\d+)?(?:%s|(%s))?$", small_unit, large_unit);
    g_autoptr(GRegex) form = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!node->text || !g_regex_match(form, node->text, 0, &match))
        return FAIL_TYPE(error, node, "an amount such as 1500ms or 256m");
    *amount =
        g_ascii_strtod(node->text, NULL) * (g_match_info_get_match_count(match) > 1 ? factor : 1);
    return true;
}

static bool read_time(const YamlNode *map, double *ms, GError **error) {
    return read_amount(config_node(map, "time"), "ms", "s", 1000, ms, error);
}

/* `ms` is the limit of a case that has none of its own. */
static bool add_cases(Contents *contents, const YamlNode *holder, double ms, double *total_ms,
                      GError **error) {
    const YamlNode *const cases = config_node(holder, "cases");
    if (!read_time(holder, &ms, error)) return false;
    for (guint i = 0; i < yaml_count(cases); i++) {
        const YamlNode *const item = yaml_each(cases, i);
        double case_ms = ms;
        if (!config_need(item, "input", error) || !config_need(item, "output", error) ||
            !read_time(item, &case_ms, error))
            return false;
        g_autofree char *input = g_strconcat(DATA, config_text(item, "input"), NULL);
        g_autofree char *answer = g_strconcat(DATA, config_text(item, "output"), NULL);
        if (!contents_add_test(contents, USE_JUDGED, input, answer, error)) return false;
        *total_ms += case_ms;
    }
    return true;
}

static bool add_subtasks(Contents *contents, const YamlNode *config, GError **error) {
    const YamlNode *const subtasks = config_node(config, "subtasks");
    double ms = DEFAULT_MS, total_ms = 0, mib = 0;
    if (!read_time(config, &ms, error) || !add_cases(contents, config, ms, &total_ms, error) ||
        !read_amount(config_node(config, "memory"), "mb?", "gb?", 1024, &mib, error))
        return false;
    for (guint i = 0; i < yaml_count(subtasks); i++) {
        const YamlNode *const subtask = yaml_each(subtasks, i);
        if (g_strcmp0(config_text(subtask, "score"), "0") == 0 &&
            g_strcmp0(config_text(subtask, "type"), "sum") != 0)
            return FAIL_AT(error, subtask,
                           "Hydro takes a score of 0 for unset, or skips the cases");
        if (!add_cases(contents, subtask, ms, &total_ms, error)) return false;
    }
    if (contents->tests[USE_JUDGED]->len > MAX_CASES)
        return FAIL(error, STATUS_WRONG, "there are %u cases, but Hydro runs at most %d",
                    contents->tests[USE_JUDGED]->len, MAX_CASES);
    if (total_ms > MAX_TOTAL_MS)
        return FAIL(error, STATUS_WRONG,
                    "the cases' time limits total %.0f ms, but Hydro allows %d", total_ms,
                    MAX_TOTAL_MS);
    return mib <= MAX_MIB ||
           FAIL(error, STATUS_WRONG, "the memory limit is %.0f MiB, but Hydro allows %d", mib,
                MAX_MIB);
}

static bool add_program(Contents *contents, Role role, const YamlNode *config, const char *key,
                        GError **error) {
    if (!config_need(config, key, error)) return false;
    g_autofree char *path = g_strconcat(DATA, config_text(config, key), NULL);
    return contents_add_program(contents, role, path) ||
           FAIL_AT(error, config_node(config, key), "the %s is missing: there is no %s", key, path);
}

static bool add_checker(Contents *contents, const YamlNode *config, GError **error) {
    static const char *const types[] = {"default", "strict", "testlib", "kattis", "hustoj", NULL};
    static const CheckerCall *const checker_calls[] = {
        NULL, NULL, &checker_call_hydro_testlib, &checker_call_hydro_kattis, &checker_call_hustoj};
    int type = 0;
    contents->checker_place = "checker_type and checker in " DATA "config.yaml";
    if (!yaml_read_word(config_node(config, "checker_type"), types, &type, error)) return false;
    contents->checker_call = checker_calls[type];
    return !contents->checker_call || add_program(contents, ROLE_CHECKER, config, "checker", error);
}

static bool read_layout(Contents *contents, GError **error) {
    g_autoptr(YamlTree) about = contents_yaml(contents, "problem.yaml", error);
    if (!about || !config_need(about->root, "title", error)) return false;
    if (!contents_match(contents, "^problem(_\\w+)?\\.(md|pdf)$"))
        return FAIL(error, STATUS_WRONG, "problem.md is missing");
    const NamedFile *const nested = contents_match(contents, "^" DATA ".*/");
    if (nested)
        return FAIL(error, STATUS_WRONG, "%s: Hydro reads no folder within " DATA, nested->name);
    g_autoptr(YamlTree) config = contents_yaml(contents, DATA "config.yaml", error);
    contents_add_solution(contents, "(^|/)(solution|reference|std)\\.c$");
    return config && add_subtasks(contents, config->root, error) &&
           add_checker(contents, config->root, error) &&
           (!config_node(config->root, "validator") ||
            add_program(contents, ROLE_VALIDATOR, config->root, "validator", error));
}

const Importer importer_hydro = {
    .name = "hydro",
    .judge = "Hydro",
    .telltale = "^testdata/config\\.yaml$",
    .wrapper = WRAPPER_REQUIRED,
    .read_layout = read_layout,
    .c_line = "gcc -Wall --std=c99 -o " PROGRAM_NAME " " SOURCES " -lm",
    .cpp_line = "g++ -Wall -std=c++14 -o " PROGRAM_NAME " " SOURCES " -lm",
    .checker_seconds = 16,
    .checker_mebibytes = 512,
};
