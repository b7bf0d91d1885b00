/* The ICPC problem package in all its versions: its problem.yaml, and the jury's programs. Where
 * the legacy specification and problemtools disagree, this follows problemtools, since that is what
 * packages were tested with. The keys that BAPCtools adds are known too. */
#include "toolkit/formats/icpc/read.h"

#include <math.h>

/* The specification's typical defaults. */
enum { DEFAULT_MEMORY_MIB = 2048, DEFAULT_OUTPUT_MIB = 8, DEFAULT_PASSES = 2 };

/* ---- problem.yaml */

static const Known config_keys[] = {
    {HONOURED,
     "problem_format_version type limits validation validator_flags grading scoring languages "
     "constants ans_is_output name uuid version author credits source source_url license "
     "rights_owner embargo_until keywords allow_file_writing",
     NULL},
    {HARMLESS, "verified comment", NULL},
    {REFUSED, "libraries", "libraries that the judge supplies"},
    {0}};

static const Known limit_keys[] = {
    {HONOURED,
     "time_limit time_multiplier time_safety_margin time_multipliers time_resolution memory output "
     "code validation_time validation_memory validation_output validation_passes "
     "compilation_time compilation_memory",
     NULL},
    {HARMLESS, "generator_time visualizer_time", NULL},
    {0}};

static const Known multiplier_keys[] = {{HONOURED, "ac_to_time_limit time_limit_to_tle", NULL},
                                        {0}};

/* Early packages have here what later went to testdata.yaml. */
static const Known grading_keys[] = {
    {HONOURED, "objective accept_score reject_score range on_reject", NULL},
    {HARMLESS, "show_test_data_groups", NULL},
    {0}};

static const Known objectives[] = {{HONOURED, "max min", NULL}, {0}};

static bool check_keys(const IcpcPackage *package, GError **error) {
    Reader *reader = package->reader;
    const YamlNode *config = package->config;
    return reader_check_keys(reader, config, config_keys, error) &&
           reader_check_keys(reader, setting(config, "limits"), limit_keys, error) &&
           reader_check_keys(reader, setting(config, "limits.time_multipliers"), multiplier_keys,
                             error) &&
           reader_check_keys(reader, setting(config, "grading"), grading_keys, error) &&
           reader_check_keys(reader, setting(config, "scoring"), grading_keys, error) &&
           reader_check_value(reader, setting(config, "grading.objective"), objectives, error) &&
           reader_check_value(reader, setting(config, "scoring.objective"), objectives, error);
}

static bool read_version(IcpcPackage *package, GError **error) {
    static const char *const names[] = {
        "legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09", NULL};
    static const IcpcVersion versions[] = {ICPC_LEGACY, ICPC_LEGACY, ICPC_DRAFT,
                                           ICPC_DRAFT,  ICPC_2025,   ICPC_2025};
    int index = 0;
    if (!yaml_read_word(setting(package->config, "problem_format_version"), names, &index, error))
        return false;
    package->version = versions[index];
    return true;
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
    /* The specification forbids it by default, but problemtools and BAPCtools never do. */
    bool may_write = true;
    if (!setting_flag(setting(config, "allow_file_writing"), &may_write, error)) return false;
    reader->problem->forbids_writing = !may_write;
    return setting_amount(setting(config, "limits.code"), 1024, &rules->max_bytes, error) &&
           setting_amount(setting(config, "limits.compilation_time"), 1000, &rules->compile_ms,
                          error) &&
           setting_amount(setting(config, "limits.compilation_memory"), MEBIBYTE,
                          &rules->compile_bytes, error);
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
    problem->leaves_memory_to_judge = !setting(limits, "memory");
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

static void read_constants(Problem *problem, const YamlNode *constants) {
    if (!constants || constants->kind != NODE_MAP) return;
    problem->constants = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < constants->keys->len; i++) {
        const char *name = yaml_key(constants, i)->text;
        const YamlNode *value = yaml_item(constants, i);
        for (guint k = 0; value->kind == NODE_MAP && k < value->keys->len; k++)
            if (yaml_item(value, k)->text)
                g_hash_table_insert(problem->constants,
                                    g_strjoin(".", name, yaml_key(value, k)->text, NULL),
                                    g_strdup(yaml_item(value, k)->text));
        const char *text = value->text ? value->text : setting_text(value, "value");
        if (!text) continue;
        g_hash_table_insert(problem->constants, g_strdup(name), g_strdup(text));
        g_hash_table_insert(problem->constants, g_strconcat(name, ".value", NULL), g_strdup(text));
    }
}

/* Drafts also wrote `validation` as a map of flags. */
bool icpc_says(const IcpcPackage *package, const char *word) {
    const YamlNode *validation = setting(package->config, "validation");
    g_auto(GStrv) types = setting_words(setting(package->config, "type"));
    g_auto(GStrv) modes = setting_words(validation);
    bool flag = false;
    return g_strv_contains((const char *const *)types, word) ||
           g_strv_contains((const char *const *)modes, word) ||
           (setting_flag(setting(validation, word), &flag, NULL) && flag);
}

static bool check_words(const YamlNode *node, const char *const *known, const char *wanted,
                        GError **error) {
    g_auto(GStrv) words = setting_words(node);
    for (GStrv word = words; *word; word++)
        if (!g_strv_contains(known, *word)) return FAIL_TYPE(error, node, wanted);
    return true;
}

static bool read_type(const IcpcPackage *package, GError **error) {
    static const char *const types[] = {"pass-fail",  "scoring",       "interactive",
                                        "multi-pass", "submit-answer", NULL};
    static const char *const validations[] = {"default", "custom",     "interactive",
                                              "score",   "multi-pass", NULL};
    Problem *problem = package->reader->problem;
    const YamlNode *config = package->config;
    problem->is_scored = icpc_says(package, "scoring");
    problem->lowest_wins = g_strcmp0(setting_text(config, "scoring.objective"), "min") == 0 ||
                           g_strcmp0(setting_text(config, "grading.objective"), "min") == 0;
    problem->checker_style = (CheckerStyle){&icpc_convention, .scores = SCORES_IN_SCORED_GROUPS};
    if (package->version == ICPC_LEGACY)
        problem->checker_style.scores =
            icpc_says(package, "score") ? SCORES_REQUIRED : SCORES_REFUSED;
    problem->task.is_output_only = icpc_says(package, "submit-answer");
    if (icpc_says(package, "multi-pass")) {
        problem->task.passes = DEFAULT_PASSES;
        problem->task.pass_style = PASS_BY_FEEDBACK;
        if (!yaml_read_int(setting(config, "limits.validation_passes"), DEFAULT_PASSES,
                           TASK_MAX_PASSES, &problem->task.passes, error))
            return false;
    }
    bool answers_are_outputs = false;
    if (!setting_flag(setting(config, "ans_is_output"), &answers_are_outputs, error)) return false;
    problem->answers_may_be_hints = !answers_are_outputs;
    if (problem->task.is_output_only && (problem->task.passes || icpc_says(package, "interactive")))
        return FAIL_AT(error, setting(config, "type"),
                       "a submit-answer problem runs no program, so it can be neither interactive "
                       "nor multi-pass");
    return check_words(setting(config, "type"), types,
                       "pass-fail, scoring, interactive, multi-pass or submit-answer", error) &&
           check_words(setting(config, "validation"), validations,
                       "default, or custom and then perhaps interactive or score", error);
}

bool icpc_open(IcpcPackage *package, Reader *reader, GError **error) {
    Problem *problem = reader->problem;
    *package = (IcpcPackage){reader, .tree = reader_yaml(reader, ICPC_CONFIG_FILE, error)};
    if (!package->tree) return false;
    const YamlNode *config = package->config = package->tree->root;
    problem->uses_icpc_dialects = reader->states_root_rules = reader->wants_icpc_checkers = true;
    /* Neither problemtools nor DOMjudge defines ONLINE_JUDGE. */
    problem->source_rules.macros = g_new0(char *, 1);
    read_constants(problem, setting(config, "constants"));
    return read_version(package, error) && check_keys(package, error) &&
           read_limits(problem, package->version, setting(config, "limits"), error) &&
           read_tool_limits(&problem->tool_limits, setting(config, "limits"), error) &&
           read_source_rules(reader, config, error) && read_type(package, error);
}

void icpc_package_clear(IcpcPackage *package) { g_clear_pointer(&package->tree, yaml_tree_free); }

/* ---- Programs */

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

static bool is_source(const Reader *reader, const char *name) {
    return reader_has_folder(reader, name) || language_of_file(reader->languages, name);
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
        if (!is_source(reader, programs->pdata[i])) continue;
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

static bool read_checker(const IcpcPackage *package, bool needs_no_asking, GError **error) {
    Reader *reader = package->reader;
    Problem *problem = reader->problem;
    const bool is_interactive = icpc_says(package, "interactive");
    const bool is_asked_for =
        icpc_says(package, "custom") || is_interactive || icpc_says(package, "multi-pass");
    if (reader->replaces_checker && !is_interactive) return true;
    if (!reader_check_links(reader, "output_validators", error) ||
        !reader_check_links(reader, "output_validator", error))
        return false;
    g_autoptr(GPtrArray) programs = find_checkers(reader);
    if (programs->len == 0)
        return !is_asked_for ||
               FAIL(error, STATUS_WRONG,
                    "the checker is missing: " ICPC_CONFIG_FILE
                    " asks for one, but there is no output validator%s",
                    is_interactive ? "" : "; --checker or --float-tolerance can stand in");
    if (!needs_no_asking && !is_asked_for)
        return checks_warn(problem->findings, "output validator",
                           "%s is not used, since " ICPC_CONFIG_FILE " lacks 'validation: custom'",
                           (const char *)programs->pdata[0]);
    for (guint i = 1; i < programs->len; i++) {
        const char *name = programs->pdata[i];
        if (!is_source(reader, name)) continue;
        checks_warn(problem->findings, "output validator", "%s is not used, since %s comes first",
                    name, (const char *)programs->pdata[0]);
        checks_skip(problem->findings, name, "only the first output validator is run");
    }
    return reader_program(reader, programs->pdata[0],
                          is_interactive ? &problem->interactor : &problem->checker, error);
}

static void read_validators(Reader *reader, const char *folder,
                            InputValidator *(*add)(Reader *, const char *, ValidatorStyle)) {
    g_autoptr(GPtrArray) programs = programs_in(reader, folder);
    for (guint i = 0; i < programs->len; i++) {
        const char *name = programs->pdata[i];
        add(reader, name,
            g_str_has_suffix(name, ".ctd")    ? VALIDATOR_CHECKTESTDATA
            : g_str_has_suffix(name, ".viva") ? VALIDATOR_VIVA
                                              : VALIDATOR_ICPC);
    }
}

bool icpc_read_programs(const IcpcPackage *package, bool needs_no_asking, GError **error) {
    Reader *reader = package->reader;
    Problem *problem = reader->problem;
    if (!read_checker(package, needs_no_asking, error)) return false;
    read_validators(reader, "input_validators", reader_add_validator);
    read_validators(reader, "input_format_validators", reader_add_validator);
    read_validators(reader, "answer_validators", reader_add_answer_validator);
    g_autoptr(GPtrArray) included = reader_list(reader, "include");
    if (included->len > 0 &&
        !(problem->source_rules.include_folder = reader_code_path(reader, "include", error)))
        return false;
    g_autoptr(GPtrArray) graders = programs_in(reader, "graders");
    return reader_check_links(reader, "include", error) &&
           (graders->len == 0 ||
            reader_program(reader, graders->pdata[0], &problem->scorer, error));
}

/* ---- The package */

static bool read_package(Reader *reader, GError **error) {
    Problem *problem = reader->problem;
    g_auto(IcpcPackage) package = {0};
    int64_t *time_ms = &problem->limits.time_ms, in_file = 0;
    if (!icpc_open(&package, reader, error) ||
        !(reader_time_limit_file(reader, &in_file, *time_ms ? NULL : error) || *time_ms))
        return false;
    if (!*time_ms) *time_ms = in_file;
    if (in_file && in_file != *time_ms)
        checks_warn(problem->findings, "time limit",
                    "the time limit of %g s in " ICPC_CONFIG_FILE
                    " counts, and not the %g s in " TIME_LIMIT_FILE,
                    (double)*time_ms / 1000, (double)in_file / 1000);
    problem->time_rule.is_derived = problem->limits.time_ms == 0;
    icpc_read_about(&package);
    return icpc_read_programs(&package, package.version != ICPC_LEGACY, error) &&
           icpc_read_tests(&package, error) && icpc_read_submissions(&package, error);
}

static bool is_icpc(const char *folder) {
    static const char *const signs[] = {"data",
                                        "problem_statement",
                                        "input_validators",
                                        "input_format_validators",
                                        "output_validators",
                                        "generators"};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (folder_has(folder, signs[i]) && folder_has(folder, ICPC_CONFIG_FILE)) return true;
    return folder_has(folder, "data/secret");
}

static bool is_icpc_2025(const char *folder) {
    g_autoptr(YamlTree) tree = folder_yaml(folder, ICPC_CONFIG_FILE);
    const char *version = tree ? setting_text(tree->root, "problem_format_version") : NULL;
    return version && !g_str_has_prefix(version, "legacy");
}

const PackageReader reader_icpc_2025 = {"icpc-2025", is_icpc_2025, read_package};
const PackageReader reader_icpc = {"icpc", is_icpc, read_package};
