/* The ICPC problem package: its legacy version, its version 2025-09, and DOMjudge's zip. */
#include "package/read/icpc_layout.h"

static const GroupKeys legacy_keys = {"testdata.yaml", "input_validator_flags",
                                      "output_validator_flags"};

static bool read_legacy(Contents *contents, GError **error) {
    static const char *const keys[] = {"problem_format_version",
                                       "type",
                                       "name",
                                       "uuid",
                                       "author",
                                       "source",
                                       "source_url",
                                       "license",
                                       "rights_owner",
                                       "limits",
                                       "validation",
                                       "validator_flags",
                                       "grading",
                                       "scoring",
                                       "keywords",
                                       NULL};
    g_autoptr(YamlTree) config = contents_yaml(contents, "problem.yaml", error);
    if (!config || !yaml_check_map(config->root, keys, error)) return false;
    const YamlNode *const time_limit = config_node(config->root, "limits.time_limit");
    if (time_limit)
        return FAIL_AT(error, time_limit, "the legacy format has no time_limit; it is derived");
    if (!contents_match(contents, "^problem_statement/problem(\\.[A-Za-z-]+)?\\.tex$"))
        return FAIL(error, STATUS_WRONG, "problem_statement/problem.en.tex is missing");
    return icpc_read_common(contents, config->root, legacy_keys, error) &&
           icpc_read_legacy_checker(contents, config->root, error) &&
           icpc_check_complete(contents, error);
}

static bool check_languages(const Contents *contents, const YamlNode *config, GError **error) {
    const YamlNode *const name = config_node(config, "name");
    if (!name) return config_need(config, "name", error);
    const bool is_map = name->kind == NODE_MAP;
    for (guint i = 0; i < (is_map ? name->keys->len : 1); i++) {
        const char *const language = is_map ? yaml_key(name, i)->text : "en";
        if (!contents_find(contents, "statement/problem.%s.tex", language) &&
            !contents_find(contents, "statement/problem.%s.md", language) &&
            !contents_find(contents, "statement/problem.%s.pdf", language))
            return FAIL_AT(error, name, "statement/ has no statement in the language '%s'",
                           language);
    }
    return true;
}

static bool read_2025(Contents *contents, GError **error) {
    static const char *const keys[] = {"problem_format_version",
                                       "type",
                                       "name",
                                       "uuid",
                                       "version",
                                       "credits",
                                       "source",
                                       "license",
                                       "rights_owner",
                                       "embargo_until",
                                       "limits",
                                       "keywords",
                                       "languages",
                                       "allow_file_writing",
                                       "constants",
                                       NULL};
    const GroupKeys group_keys = {"test_group.yaml", "input_validator_args",
                                  "output_validator_args"};
    g_autoptr(YamlTree) config = contents_yaml(contents, "problem.yaml", error);
    if (!config || !yaml_check_map(config->root, keys, error) ||
        !config_need(config->root, "uuid", error) ||
        !check_languages(contents, config->root, error))
        return false;
    if (g_strcmp0(config_text(config->root, "problem_format_version"), "2025-09") != 0)
        return FAIL_AT(error, config->root, "problem_format_version must be 2025-09");
    contents->checker_place = "output_validator/";
    contents_add_program(contents, ROLE_CHECKER, contents->checker_place);
    return contents_add_tests_in(contents, USE_INVALID_INPUT, "data/invalid_input/", NULL, error) &&
           contents_add_tests_in(contents, USE_VALID_OUTPUT, "data/valid_output/", ".ans", error) &&
           contents_add_tests_in(contents, USE_INVALID_OUTPUT, "data/invalid_output/", ".ans",
                                 error) &&
           icpc_read_common(contents, config->root, group_keys, error) &&
           icpc_check_complete(contents, error);
}

/* PHP reads this file, and one bad line makes it drop all the others. */
static bool check_ini(const Contents *contents, GError **error) {
    static const char line_form[] =
        "^\\s*(;.*|[\\w-]+\\s*=\\s*(\"([^\"\\\\]|\\\\.)*+\"|'[^']*'|[^\"'?{}|&~!()^=]*))?\\s*$";
    const NamedFile *const ini = contents_find(contents, "domjudge-problem.ini");
    g_autofree char *text = ini ? file_text(ini) : g_strdup("");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (guint i = 0; lines[i]; i++)
        if (!g_regex_match_simple(line_form, lines[i], 0, 0))
            return FAIL(error, STATUS_WRONG,
                        "domjudge-problem.ini:%u: DOMjudge cannot read this line and would ignore "
                        "the file; put the value in double quotes",
                        i + 1);
    return contents_find(contents, ".timelimit") ||
           g_regex_match_simple("^\\s*timelimit\\s*=\\s*[\"']?\\d", text, G_REGEX_MULTILINE, 0) ||
           FAIL(error, STATUS_WRONG,
                "domjudge-problem.ini gives no timelimit, so DOMjudge would allow 10 s");
}

static bool read_domjudge(Contents *contents, GError **error) {
    g_autoptr(YamlTree) config = contents_yaml(contents, "problem.yaml", error);
    if (!config || !check_ini(contents, error)) return false;
    const YamlNode *const validation = config_node(config->root, "validation");
    if (validation && g_strcmp0(validation->text, "custom") != 0 &&
        g_strcmp0(validation->text, "default") != 0)
        return FAIL_TYPE(error, validation, "'custom' or 'default' in DOMjudge");
    if (!contents_match(contents, "^(problem_statement/)?problem\\.(pdf|html|txt)$"))
        return FAIL(error, STATUS_WRONG, "there is no problem.pdf, problem.html or problem.txt");
    return icpc_read_common(contents, config->root, legacy_keys, error) &&
           icpc_read_legacy_checker(contents, config->root, error);
}

#define ICPC_FILES " -o " PROGRAM_NAME " " SOURCES

const Importer importer_icpc = {
    .name = "icpc",
    .judge = "problemtools",
    .telltale = "^problem\\.yaml$",
    .wrapper = WRAPPER_REQUIRED,
    .read_layout = read_legacy,
    .c_line = "gcc -g -O2 -std=gnu17 -static" ICPC_FILES " -lm",
    .cpp_line = "g++ -g -O2 -std=gnu++20 -static" ICPC_FILES,
    .checker_seconds = 60,
    .checker_mebibytes = 1024,
    .valid_status = 42,
    .ignores_case = true,
};

const Importer importer_icpc_2025 = {
    .name = "icpc-2025",
    .judge = "BAPCtools",
    .telltale = "^problem\\.yaml$",
    .telltale_text = "^problem_format_version:\\s*[\"']?20",
    .wrapper = WRAPPER_REQUIRED,
    .read_layout = read_2025,
    .c_line = "gcc -g -O2 -std=gnu11" ICPC_FILES " -lm -Wall -Wfatal-errors",
    .cpp_line = "g++ -g -O2 -std=gnu++20" ICPC_FILES " -Wall -Wfatal-errors",
    .checker_seconds = 60,
    .checker_mebibytes = 2048,
    .valid_status = 42,
    .ignores_case = true,
};

const Importer importer_domjudge = {
    .name = "domjudge",
    .judge = "DOMjudge",
    .telltale = "^domjudge-problem\\.ini$",
    .wrapper = WRAPPER_FORBIDDEN,
    .read_layout = read_domjudge,
    .c_line = "gcc -Wall -O2 -std=gnu11" ICPC_FILES " -lm",
    .cpp_line = "g++ -Wall -O2 -std=gnu++20" ICPC_FILES,
    .checker_seconds = 30,
    .checker_mebibytes = 2048,
    .valid_status = 42,
    .ignores_case = true,
};
