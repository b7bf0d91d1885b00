/* The ICPC problem package in all its versions, and DOMjudge's zip, which is that package with a
 * time limit in a file of its own. Where the legacy specification and problemtools disagree, this
 * follows problemtools, since that is what packages were tested with. */
#include "toolkit/formats/icpc/read.h"
#include "toolkit/judge/checkers/convention.h"

#include <math.h>

#define CONFIG_FILE "problem.yaml"
#define DOMJUDGE_FILE "domjudge-problem.ini"
#define TIME_LIMIT_FILE ".timelimit"

/* The specification's typical defaults. */
enum { DEFAULT_MEMORY_MIB = 2048, DEFAULT_OUTPUT_MIB = 8 };

static bool read_version(const YamlNode *config, IcpcVersion *version, GError **error) {
    static const char *const names[] = {
        "legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09", NULL};
    static const IcpcVersion versions[] = {ICPC_LEGACY, ICPC_LEGACY, ICPC_DRAFT,
                                           ICPC_DRAFT,  ICPC_2025,   ICPC_2025};
    int index = 0;
    if (!yaml_read_word(setting(config, "problem_format_version"), names, &index, error))
        return false;
    *version = versions[index];
    return true;
}

/* A misspelt key would change verdicts in silence. */
static void warn_of_unknown_keys(Reader *reader, const YamlNode *config) {
    static const char *const keys[] = {"problem_format_version",
                                       "type",
                                       "name",
                                       "uuid",
                                       "version",
                                       "author",
                                       "credits",
                                       "source",
                                       "source_url",
                                       "license",
                                       "rights_owner",
                                       "embargo_until",
                                       "limits",
                                       "validation",
                                       "validator_flags",
                                       "grading",
                                       "scoring",
                                       "keywords",
                                       "languages",
                                       "libraries",
                                       "allow_file_writing",
                                       "constants",
                                       NULL};
    static const char *const limit_keys[] = {"time_multiplier",
                                             "time_safety_margin",
                                             "time_multipliers",
                                             "time_limit",
                                             "time_resolution",
                                             "memory",
                                             "output",
                                             "code",
                                             "compilation_time",
                                             "compilation_memory",
                                             "validation_time",
                                             "validation_memory",
                                             "validation_output",
                                             "validation_passes",
                                             NULL};
    g_autoptr(GError) error = NULL;
    if (!yaml_check_map(config, keys, &error) ||
        !yaml_check_map(setting(config, "limits"), limit_keys, &error))
        checks_warn(reader->problem->findings, CONFIG_FILE, "%s", error->message);
}

/* A code may name a language together with a library, as cppgmp does. */
static void read_languages(SourceRules *rules, const YamlNode *languages) {
    g_auto(GStrv) codes = setting_words(languages);
    if (!*codes || g_strv_contains((const char *const *)codes, "all")) return;
    g_autoptr(GRegex) library = g_regex_new("(gmp|numpy|algs4)$", G_REGEX_RAW, 0, NULL);
    g_autoptr(GStrvBuilder) allowed = g_strv_builder_new();
    for (GStrv code = codes; *code; code++) {
        g_autofree char *bare = g_regex_replace_literal(library, *code, -1, 0, "", 0, NULL);
        g_strv_builder_add(allowed, bare);
    }
    rules->languages = g_strv_builder_end(allowed);
}

static bool read_source_rules(Reader *reader, const YamlNode *config, GError **error) {
    SourceRules *rules = &reader->problem->source_rules;
    read_languages(rules, setting(config, "languages"));
    if (setting(config, "limits.compilation_time") || setting(config, "limits.compilation_memory"))
        checks_warn(reader->problem->findings, "compilation limits",
                    CONFIG_FILE
                    " sets limits on compiling, but pushkit applies its languages' own");
    return setting_amount(setting(config, "limits.code"), 1024, &rules->max_bytes, error);
}

static void read_name(Reader *reader, const YamlNode *config) {
    const YamlNode *name = setting(config, "name");
    if (name && name->kind == NODE_MAP && name->items->len > 0)
        name = setting(name, "en") ? setting(name, "en") : yaml_item(name, 0);
    if (name) reader_set_name(reader, name->text);
}

static bool read_factor(const YamlNode *limits, const char *key, double *factor, GError **error) {
    const YamlNode *node = setting(limits, key);
    return setting_number(node, factor, error) &&
           ((*factor >= 1 && *factor <= 1000) || FAIL_TYPE(error, node, "a number from 1 to 1000"));
}

static bool read_limits(Problem *problem, IcpcVersion version, const YamlNode *limits,
                        GError **error) {
    TimeRule *rule = &problem->time_rule;
    *rule = version == ICPC_LEGACY ? (TimeRule){true, 5, 1000, 2} : (TimeRule){true, 2, 1000, 1.5};
    problem->limits = (JudgeLimits){0, (int64_t)DEFAULT_MEMORY_MIB * MEBIBYTE,
                                    (int64_t)DEFAULT_OUTPUT_MIB * MEBIBYTE};
    return read_factor(limits, "time_multiplier", &rule->above_accepted, error) &&
           read_factor(limits, "time_safety_margin", &rule->below_too_slow, error) &&
           read_factor(limits, "time_multipliers.ac_to_time_limit", &rule->above_accepted, error) &&
           read_factor(limits, "time_multipliers.time_limit_to_tle", &rule->below_too_slow,
                       error) &&
           setting_amount(setting(limits, "time_resolution"), 1000, &rule->step_ms, error) &&
           setting_amount(setting(limits, "time_limit"), 1000, &problem->limits.time_ms, error) &&
           setting_amount(setting(limits, "memory"), MEBIBYTE, &problem->limits.memory_bytes,
                          error) &&
           setting_amount(setting(limits, "output"), MEBIBYTE, &problem->limits.output_bytes,
                          error);
}

static bool read_tool_limits(RunLimits *tool, const YamlNode *limits, GError **error) {
    if (!setting_amount(setting(limits, "validation_time"), 1000, &tool->cpu_ms, error) ||
        !setting_amount(setting(limits, "validation_memory"), MEBIBYTE, &tool->memory_bytes,
                        error) ||
        !setting_amount(setting(limits, "validation_output"), MEBIBYTE, &tool->output_bytes, error))
        return false;
    tool->wall_ms = MAX(tool->wall_ms, tool->cpu_ms);
    return true;
}

static void read_constants(Reader *reader, const YamlNode *constants) {
    if (!constants || constants->kind != NODE_MAP) return;
    reader->constants = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < constants->keys->len; i++) {
        const char *name = yaml_key(constants, i)->text;
        const YamlNode *value = yaml_item(constants, i);
        for (guint k = 0; value->kind == NODE_MAP && k < value->keys->len; k++)
            if (yaml_item(value, k)->text)
                g_hash_table_insert(reader->constants,
                                    g_strjoin(".", name, yaml_key(value, k)->text, NULL),
                                    g_strdup(yaml_item(value, k)->text));
        const char *text = value->text ? value->text : setting_text(value, "value");
        if (!text) continue;
        g_hash_table_insert(reader->constants, g_strdup(name), g_strdup(text));
        g_hash_table_insert(reader->constants, g_strconcat(name, ".value", NULL), g_strdup(text));
    }
}

/* Whether `type` or `validation` has the word. Drafts also wrote `validation` as a map of flags. */
static bool says(const YamlNode *config, const char *word) {
    g_auto(GStrv) type = setting_words(setting(config, "type"));
    g_auto(GStrv) validation = setting_words(setting(config, "validation"));
    return g_strv_contains((const char *const *)type, word) ||
           g_strv_contains((const char *const *)validation, word) ||
           g_strcmp0(setting_text(setting(config, "validation"), word), "true") == 0;
}

static bool check_words(const YamlNode *node, const char *const *known, const char *wanted,
                        GError **error) {
    g_auto(GStrv) words = setting_words(node);
    for (GStrv word = words; *word; word++)
        if (!g_strv_contains(known, *word)) return FAIL_TYPE(error, node, wanted);
    return true;
}

static bool read_type(Reader *reader, IcpcVersion version, const YamlNode *config, GError **error) {
    static const char *const types[] = {"pass-fail",  "scoring",       "interactive",
                                        "multi-pass", "submit-answer", NULL};
    static const char *const validations[] = {"default", "custom",     "interactive",
                                              "score",   "multi-pass", NULL};
    Problem *problem = reader->problem;
    problem->is_scored = says(config, "scoring");
    problem->lowest_wins = g_strcmp0(setting_text(config, "scoring.objective"), "min") == 0 ||
                           g_strcmp0(setting_text(config, "grading.objective"), "min") == 0;
    reader->problem->checker_style =
        (CheckerStyle){&icpc_convention, .scores = SCORES_IN_SCORED_GROUPS};
    if (version == ICPC_LEGACY)
        reader->problem->checker_style.scores =
            says(config, "score") ? SCORES_REQUIRED : SCORES_REFUSED;
    if (says(config, "multi-pass")) problem_cannot_judge(reader->problem, "multi-pass problems");
    if (says(config, "submit-answer"))
        problem_cannot_judge(reader->problem, "submit-answer problems");
    return check_words(setting(config, "type"), types, "pass-fail, scoring or interactive",
                       error) &&
           check_words(setting(config, "validation"), validations,
                       "default, or custom and then perhaps interactive or score", error);
}

/* The programs in a folder, each a file or a folder. Headers are no programs, and the format
 * ignores names that begin with a dash. */
static GPtrArray *programs_in(const Reader *reader, const char *folder) {
    g_autoptr(GPtrArray) names = reader_list(reader, folder);
    GPtrArray *programs = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < names->len; i++)
        if (!g_regex_match_simple("\\.(h|hpp|md|txt)$|^(README|__pycache__)$|^-", names->pdata[i],
                                  G_REGEX_RAW, 0))
            g_ptr_array_add(programs, g_build_filename(folder, names->pdata[i], NULL));
    return programs;
}

/* The output validators, the one to be run first. DOMjudge also takes scripts that lie in
 * output_validators/ itself, and drafts kept the program in a folder within output_validator/. */
static GPtrArray *find_checkers(const Reader *reader) {
    GPtrArray *programs = programs_in(reader, "output_validators");
    for (guint i = 0; i < programs->len; i++) {
        const char *name = programs->pdata[i];
        if (reader_has_folder(reader, name) ||
            !(g_str_has_suffix(name, "/build") || g_str_has_suffix(name, "/run")))
            continue;
        g_ptr_array_set_size(programs, 0);
        g_ptr_array_add(programs, g_strdup("output_validators"));
    }
    /* A Makefile or a binary may sort before the source. */
    for (guint i = 0; i < programs->len; i++) {
        const char *name = programs->pdata[i];
        if (!reader_has_folder(reader, name) && !language_of_file(reader->languages, name))
            continue;
        g_ptr_array_insert(programs, 0, g_ptr_array_steal_index(programs, i));
        break;
    }
    g_autoptr(GPtrArray) files = reader_list(reader, "output_validator");
    if (files->len == 0) return programs;
    g_autofree char *inner = g_build_filename("output_validator", files->pdata[0], NULL);
    const bool is_wrapped = files->len == 1 && reader_has_folder(reader, inner);
    g_ptr_array_insert(programs, 0, g_strdup(is_wrapped ? inner : "output_validator"));
    return programs;
}

static bool read_checker(Reader *reader, IcpcVersion version, const YamlNode *config,
                         GError **error) {
    CheckList *findings = reader->problem->findings;
    if (!reader_check_links(reader, "output_validators", error) ||
        !reader_check_links(reader, "output_validator", error))
        return false;
    g_autoptr(GPtrArray) programs = find_checkers(reader);
    const bool is_asked_for = says(config, "custom") || says(config, "interactive");
    if (programs->len == 0)
        return !is_asked_for || FAIL(error, STATUS_WRONG,
                                     "the checker is missing: " CONFIG_FILE
                                     " asks for one, but there is no output validator");
    if (version == ICPC_LEGACY && !is_asked_for)
        return checks_warn(findings, "output validator",
                           "%s is not used, since " CONFIG_FILE " lacks 'validation: custom'",
                           (const char *)programs->pdata[0]);
    for (guint i = 1; i < programs->len; i++)
        checks_skip(findings, programs->pdata[i], "only the first output validator is run");

    return reader_program(reader, programs->pdata[0],
                          says(config, "interactive") ? &reader->problem->interactor
                                                      : &reader->problem->checker,
                          error);
}

static void read_validators(Reader *reader, const char *folder) {
    g_autoptr(GPtrArray) programs = programs_in(reader, folder);
    for (guint i = 0; i < programs->len; i++) {
        const char *name = programs->pdata[i];
        reader_add_validator(reader, name,
                             g_str_has_suffix(name, ".ctd")    ? VALIDATOR_CHECKTESTDATA
                             : g_str_has_suffix(name, ".viva") ? VALIDATOR_VIVA
                                                               : VALIDATOR_ICPC);
    }
}

static bool read_other_programs(Reader *reader, GError **error) {
    static const char *const unused[] = {"answer_validators", "static_validator"};
    Problem *problem = reader->problem;
    read_validators(reader, "input_validators");
    read_validators(reader, "input_format_validators");
    for (size_t i = 0; i < G_N_ELEMENTS(unused); i++)
        if (reader_has_folder(reader, unused[i]))
            checks_skip(problem->findings, unused[i], "pushkit does not run these");
    g_autoptr(GPtrArray) included = reader_list(reader, "include");
    if (included->len > 0 &&
        !(problem->source_rules.include_folder = reader_code_path(reader, "include", error)))
        return false;
    g_autoptr(GPtrArray) graders = programs_in(reader, "graders");
    return reader_check_links(reader, "include", error) &&
           (graders->len == 0 ||
            reader_program(reader, graders->pdata[0], &reader->problem->scorer, error));
}

static bool read_seconds(const char *text, const char *file, int64_t *time_ms, GError **error) {
    double seconds = 0;
    if (!parse_number(text, &seconds) || seconds <= 0 || seconds > G_MAXINT)
        return FAIL(error, STATUS_UNABLE, "%s: the time limit must be a number of seconds above 0",
                    file);
    *time_ms = MAX(llround(seconds * 1000), 1);
    return true;
}

/* Without its quotes; NULL if the key is absent or empty. */
static char *ini_value(const char *text, const char *key) {
    g_autofree char *pattern =
        g_strdup_printf("^\\h*%s\\h*=\\h*(?|\"([^\\r\\n]*)\"|'([^\\r\\n]*)'|([^;\\r\\n]*))", key);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *value =
        g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
    return value && *g_strstrip(value) ? g_steal_pointer(&value) : NULL;
}

static bool read_domjudge_files(Reader *reader, GError **error) {
    int64_t *time_ms = &reader->problem->limits.time_ms;
    if (!*time_ms && reader_has(reader, TIME_LIMIT_FILE)) {
        g_autofree char *text = reader_text(reader, TIME_LIMIT_FILE, error);
        if (!text || !read_seconds(text, TIME_LIMIT_FILE, time_ms, error)) return false;
    }
    if (!reader_has(reader, DOMJUDGE_FILE)) return true;
    g_autofree char *text = reader_text(reader, DOMJUDGE_FILE, error);
    if (!text) return false;
    g_autofree char *name = ini_value(text, "name");
    g_autofree char *seconds = ini_value(text, "timelimit");
    g_autofree char *compare = ini_value(text, "special_compare");
    g_autofree char *run = ini_value(text, "special_run");
    reader_set_name(reader, name);
    if ((compare || run) && !reader->problem->checker.path && !reader->problem->interactor.path)
        problem_cannot_judge(reader->problem, "scripts that lie on a DOMjudge server, such as '%s'",
                             compare ? compare : run);
    return !seconds || read_seconds(seconds, DOMJUDGE_FILE, time_ms, error);
}

static bool read_package(Reader *reader, GError **error) {
    Problem *problem = reader->problem;
    g_autoptr(YamlTree) tree = reader_yaml(reader, CONFIG_FILE, error);
    IcpcVersion version;
    if (!tree || !read_version(tree->root, &version, error)) return false;
    const YamlNode *config = tree->root;
    problem->uses_icpc_dialects = problem->answers_may_be_hints = true;
    reader->states_root_rules = reader->wants_icpc_checkers = true;
    warn_of_unknown_keys(reader, config);

    read_name(reader, config);
    read_constants(reader, setting(config, "constants"));
    if (!read_limits(problem, version, setting(config, "limits"), error) ||
        !read_tool_limits(&reader->problem->tool_limits, setting(config, "limits"), error) ||
        !read_source_rules(reader, config, error) || !read_type(reader, version, config, error) ||
        !read_checker(reader, version, config, error) || !read_other_programs(reader, error) ||
        !read_domjudge_files(reader, error))
        return false;
    problem->time_rule.is_derived = problem->limits.time_ms == 0;
    return icpc_read_tests(reader, version, config, error) &&
           icpc_read_submissions(reader, version, error);
}

static bool is_domjudge(const char *folder) { return folder_has(folder, DOMJUDGE_FILE); }

static bool is_icpc(const char *folder) {
    static const char *const signs[] = {"data", "problem_statement", "input_validators",
                                        "input_format_validators"};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (folder_has(folder, signs[i]) && folder_has(folder, CONFIG_FILE)) return true;
    return folder_has(folder, "data/secret");
}

static bool is_icpc_2025(const char *folder) {
    g_autoptr(YamlTree) tree = folder_yaml(folder, CONFIG_FILE);
    const char *version = tree ? setting_text(tree->root, "problem_format_version") : NULL;
    return version && !g_str_has_prefix(version, "legacy");
}

const PackageReader reader_domjudge = {"domjudge", is_domjudge, read_package};
const PackageReader reader_icpc_2025 = {"icpc-2025", is_icpc_2025, read_package};
const PackageReader reader_icpc = {"icpc", is_icpc, read_package};
