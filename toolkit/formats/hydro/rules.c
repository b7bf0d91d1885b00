/* A problem's folder as Hydro imports it, and its testdata/config.yaml as Hydro's judge reads it.
 */
#include "toolkit/formats/common/importer.h"
#include "toolkit/formats/hydro/hydro.h"

#define DATA "testdata/"

/* The judge's settings as it is shipped. The total is over the limits of all cases. */
enum { MAX_CASES = 100, MAX_TOTAL_MS = 60000, MAX_MIB = 512 };

static bool check_tests(const Contents *contents, GError **error) {
    const JudgeLimits limits = contents->problem->limits;
    const int64_t case_ms = limits.time_ms * MAX(contents->problem->task.manager.processes, 1);
    const guint count = contents->problem->tests->len;
    g_autofree char *config = file_text(contents_find(contents, DATA "config.yaml"));
    if (strstr(config, HYDRO_RAISED_MARK)) return true;
    if (count > MAX_CASES)
        return FAIL(error, STATUS_WRONG, "there are %u cases, but Hydro runs at most %d", count,
                    MAX_CASES);
    if (count * case_ms > MAX_TOTAL_MS)
        return FAIL(error, STATUS_WRONG,
                    "the cases' time limits total %" G_GINT64_FORMAT " ms, but Hydro allows %d",
                    count * case_ms, MAX_TOTAL_MS);
    return limits.memory_bytes / MEBIBYTE <= MAX_MIB ||
           FAIL(error, STATUS_WRONG,
                "the memory limit is %" G_GINT64_FORMAT " MiB, but Hydro allows %d",
                limits.memory_bytes / MEBIBYTE, MAX_MIB);
}

/* Of the subtasks that are worth nothing, Hydro runs only a `sum`. */
static bool check_subtasks(const YamlNode *subtasks, GError **error) {
    for (guint i = 0; i < yaml_count(subtasks); i++) {
        const YamlNode *const subtask = yaml_each(subtasks, i);
        if (g_strcmp0(setting_text(subtask, "score"), "0") == 0 &&
            g_strcmp0(setting_text(subtask, "type"), "sum") != 0)
            return FAIL_AT(error, subtask,
                           "Hydro takes a score of 0 for unset, or skips the cases");
    }
    return true;
}

static bool add_checker_file(Contents *contents, const YamlNode *config, GError **error) {
    const char *const key = setting(config, "checker.file") ? "checker.file" : "checker";
    if (!config_need(config, key, error)) return false;
    g_autofree char *path = g_strconcat(DATA, setting_text(config, key), NULL);
    return contents_add_program(contents, ROLE_CHECKER, path) ||
           FAIL_AT(error, setting(config, "checker"), "the checker is missing: there is no %s",
                   path);
}

static bool add_checker(Contents *contents, const YamlNode *config, GError **error) {
    static const char *const types[] = {"default", "strict", "testlib", "kattis", "hustoj", NULL};
    static const CheckerCall *const checker_calls[] = {
        NULL, NULL, &checker_call_hydro_testlib, &checker_call_hydro_kattis, &checker_call_hustoj};
    int type = 0;
    contents->checker_place = "checker_type and checker in " DATA "config.yaml";
    if (!yaml_read_word(setting(config, "checker_type"), types, &type, error)) return false;
    contents->checker_call = checker_calls[type];
    /* A checker's language is told by its file's name alone. */
    const char *const language =
        setting_text(config, setting(config, "interactor") ? "interactor.lang"
                             : setting(config, "manager")  ? "manager.lang"
                                                           : "checker.file");
    if (language && g_str_has_suffix(language, "cc.cc17o2"))
        contents->cpp_line = "g++ -Wall -std=c++17 -o " PROGRAM_NAME " " SOURCES " -lm -O2";
    if (language && g_str_has_suffix(language, "cc.cc20o2"))
        contents->cpp_line = "g++ -Wall -std=c++20 -o " PROGRAM_NAME " " SOURCES " -lm -O2";
    return !contents->checker_call || add_checker_file(contents, config, error);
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
    return config && check_subtasks(setting(config->root, "subtasks"), error) &&
           add_checker(contents, config->root, error);
}

const Importer importer_hydro = {
    .name = "hydro",
    .judge = "Hydro",
    .wrapper = WRAPPER_REQUIRED,
    .read_layout = read_layout,
    .check_tests = check_tests,
    .c_line = "gcc -Wall --std=c99 -o " PROGRAM_NAME " " SOURCES " -lm",
    .cpp_line = "g++ -Wall -std=c++14 -o " PROGRAM_NAME " " SOURCES " -lm",
    .checker_seconds = 16,
    .checker_mebibytes = 512,
    .comparison = HYDRO_COMPARISON,
};
