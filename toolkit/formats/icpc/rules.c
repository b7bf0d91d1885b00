/* What the ICPC problem package demands, in its legacy version and in 2025-09. */
#include "toolkit/formats/icpc/rules.h"

/* A program there is a file, or a folder of files. */
static void add_first_program(Contents *contents, Role role, const char *folder) {
    g_autofree char *pattern = g_strconcat("^", folder, NULL);
    const NamedFile *const file = contents_match(contents, pattern);
    if (!file) return;
    const char *const inner = file->name + strlen(folder);
    g_autofree char *path = g_strndup(file->name, strlen(folder) + strcspn(inner, "/") + 1);
    contents_add_program(contents, role, path);
}

bool icpc_rules_read_common(Contents *contents, GError **error) {
    const NamedFile *const misnamed =
        contents_match(contents, "^(?!\\.timelimit$)(.*/)?([.-]|[^/]{256})|[^A-Za-z0-9_./-]");
    if (misnamed)
        return FAIL(error, STATUS_WRONG,
                    "%s: a name takes letters, digits and _.-, and does not begin with . or -",
                    misnamed->name);
    contents->checker_call = &checker_call_icpc;
    contents_add_solution(contents, "^submissions/accepted/pushkit_reference\\.c$");
    if (!contents->programs[ROLE_SOLUTION]->len)
        contents_add_solution(contents, "^submissions/accepted/[^/]*" C_OR_CPP);
    return contents_match(contents, "^data/secret/") ||
           FAIL(error, STATUS_WRONG, "data/secret/ has no test");
}

bool icpc_rules_read_legacy_checker(Contents *contents, const YamlNode *config, GError **error) {
    const char *const validation = setting_text(config, "validation");
    const bool is_custom = validation && g_str_has_prefix(validation, "custom");
    contents->checker_place = "output_validators/";
    add_first_program(contents, ROLE_CHECKER, contents->checker_place);
    if (is_custom == (contents->programs[ROLE_CHECKER]->len > 0)) return true;
    return FAIL(error, STATUS_WRONG,
                is_custom
                    ? "the checker is missing: problem.yaml says 'validation: custom', but "
                      "output_validators/ holds nothing"
                    : "the checker would be ignored: problem.yaml lacks 'validation: custom'");
}

static bool check_complete(const Contents *contents, GError **error) {
    if (contents->wrapper && !g_regex_match_simple("^[a-z0-9]+$", contents->wrapper, 0, 0))
        return FAIL(error, STATUS_WRONG,
                    "the folder '%s' may have only lower-case letters and digits in its name",
                    contents->wrapper);
    if (!contents_match(contents, "^input_validators/"))
        return FAIL(error, STATUS_WRONG,
                    "the validator is missing: input_validators/ holds nothing");
    /* An ordinary problem may have none, which its organizer is told. */
    return !contents_find(contents, MANIFEST_FILE) ||
           contents_match(contents, "^submissions/accepted/") ||
           FAIL(error, STATUS_WRONG, "submissions/accepted/ holds no solution");
}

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
    const YamlNode *const time_limit = setting(config->root, "limits.time_limit");
    if (time_limit)
        return FAIL_AT(error, time_limit, "the legacy format has no time_limit; it is derived");
    if (!contents_match(contents, "^problem_statement/problem(\\.[A-Za-z-]+)?\\.tex$"))
        return FAIL(error, STATUS_WRONG, "problem_statement/problem.en.tex is missing");
    return icpc_rules_read_common(contents, error) &&
           icpc_rules_read_legacy_checker(contents, config->root, error) &&
           check_complete(contents, error);
}

static bool check_languages(const Contents *contents, const YamlNode *config, GError **error) {
    const YamlNode *const name = setting(config, "name");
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
    g_autoptr(YamlTree) config = contents_yaml(contents, "problem.yaml", error);
    if (!config || !yaml_check_map(config->root, keys, error) ||
        !config_need(config->root, "uuid", error) ||
        !check_languages(contents, config->root, error))
        return false;
    if (g_strcmp0(setting_text(config->root, "problem_format_version"), "2025-09") != 0)
        return FAIL_AT(error, config->root, "problem_format_version must be 2025-09");
    contents->checker_place = "output_validator/";
    contents_add_program(contents, ROLE_CHECKER, contents->checker_place);
    return icpc_rules_read_common(contents, error) && check_complete(contents, error);
}

const Importer importer_icpc = {
    .name = "icpc",
    .judge = "problemtools",
    .wrapper = WRAPPER_REQUIRED,
    .read_layout = read_legacy,
    .by_hand = HAND_SETS_TIME,
    .c_line = "gcc -g -O2 -std=gnu17 -static" ICPC_FILES " -lm",
    .cpp_line = "g++ -g -O2 -std=gnu++20 -static" ICPC_FILES,
    .checker_seconds = 60,
    .checker_mebibytes = 1024,
    .valid_status = 42,
    .has_output_limit = true,
};

const Importer importer_icpc_2025 = {
    .name = "icpc-2025",
    .judge = "a 2025-09 judge",
    .wrapper = WRAPPER_REQUIRED,
    .read_layout = read_2025,
    .c_line = "gcc -g -O2 -std=gnu11" ICPC_FILES " -lm -Wall -Wfatal-errors",
    .cpp_line = "g++ -g -O2 -std=gnu++20" ICPC_FILES " -Wall -Wfatal-errors",
    .checker_seconds = 60,
    .checker_mebibytes = 2048,
    .valid_status = 42,
    .has_output_limit = true,
};
