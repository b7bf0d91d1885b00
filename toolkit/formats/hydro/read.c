/* A problem as Hydro exports it, or its testdata/ folder alone. */
#include "toolkit/base/file_tree.h"

#include "toolkit/formats/hydro/hydro.h"

#define ABOUT_FILE "problem.yaml"

/* Hydro's defaults. */
enum { DEFAULT_MS = 1000, DEFAULT_MIB = 256, OUTPUT_MIB = 32 };

/* Hydro reads the first that is there. */
static const char *const config_files[] = {"config.yaml", "config.yml", "config.ini", NULL};

static const Known config_keys[] = {
    {HONOURED,
     "type subType filename time memory time_limit_rate memory_limit_rate langs cases subtasks "
     "checker_type checker interactor manager num_processes multi_pass validator user_extra_files "
     "judge_extra_files detail",
     NULL},
    {HARMLESS, "score target key", NULL},
    {REFUSED, "answers", "Hydro's quizzes"},
    {REFUSED, "redirect", "a problem that is judged by another's data"},
    {0}};

/* ---- Files */

static void list_files(Hydro *hydro) {
    g_autoptr(GPtrArray) names = reader_list(hydro->reader, hydro->data);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *name = g_strconcat(hydro->data, names->pdata[i], NULL);
        if (!reader_has_folder(hydro->reader, name)) {
            g_hash_table_insert(hydro->files, g_strdup(names->pdata[i]), g_steal_pointer(&name));
            continue;
        }
        g_autoptr(GPtrArray) inner = reader_list(hydro->reader, name);
        for (guint k = 0; k < inner->len; k++)
            if (!g_hash_table_contains(hydro->files, inner->pdata[k]))
                g_hash_table_insert(hydro->files, g_strdup(inner->pdata[k]),
                                    g_build_filename(name, inner->pdata[k], NULL));
    }
}

char *hydro_file(const Hydro *hydro, const char *name) {
    g_autofree char *as_written = g_strconcat(hydro->data, name, NULL);
    const char *slash = strchr(name, '/');
    const char *found = g_hash_table_lookup(hydro->files, slash ? slash + 1 : name);
    return found && !reader_has(hydro->reader, as_written) ? g_strdup(found)
                                                           : g_steal_pointer(&as_written);
}

static YamlTree *read_config(const Hydro *hydro, GError **error) {
    for (const char *const *file = config_files; *file; file++) {
        g_autofree char *name = g_strconcat(hydro->data, *file, NULL);
        if (!reader_has(hydro->reader, name)) continue;
        if (!g_str_has_suffix(name, ".ini")) return reader_yaml(hydro->reader, name, error);
        g_autofree char *text = reader_text(hydro->reader, name, error);
        return text ? hydro_convert_ini(name, text, error) : NULL;
    }
    return reader_yaml(hydro->reader, config_files[0], error);
}

/* ---- What contestants are told */

/* Hydro writes zh_TW for zh-TW. */
static char *language_code(const char *name) { return g_strdelimit(g_strdup(name), "_", '-'); }

static void read_statement_files(Reader *reader, const char *folder) {
    g_autoptr(Pattern) pattern =
        pattern_new("^problem(?:[_.](?<language>[a-zA-Z_]+))?\\.(?:md|pdf)$", NULL, NULL);
    g_autoptr(GPtrArray) names = reader_list(reader, folder);
    for (guint i = 0; i < names->len; i++) {
        if (!pattern_matches(pattern, names->pdata[i])) continue;
        g_autofree char *name = g_build_filename(folder, names->pdata[i], NULL);
        const bool is_pdf = g_str_has_suffix(name, ".pdf");
        g_autofree char *stated = pattern_group(pattern, names->pdata[i], "language");
        g_autofree char *text = stated || is_pdf ? NULL : reader_text(reader, name, NULL);
        g_autofree char *language =
            language_code(stated ? stated : language_of_prose(text ? text : reader->problem->name));
        reader_add_statement(reader, language, is_pdf ? STATEMENT_PDF : STATEMENT_MARKDOWN, name);
    }
}

static bool add_content(Reader *reader, const char *language, const char *text, GError **error) {
    g_autofree char *name = g_strdup_printf("problem%u.md", reader->problem->statements->len + 1);
    g_autofree char *path = reader_make_file(reader, name, text, error);
    g_autofree char *code = language_code(language);
    if (path) problem_add_statement(reader->problem, code, STATEMENT_MARKDOWN, path);
    return path != NULL;
}

/* Older exports have the statement in problem.yaml: Markdown, or JSON with that by language. */
static bool read_content(Reader *reader, const char *content, GError **error) {
    g_autoptr(json_t) texts = json_loads(content, 0, NULL);
    if (!json_is_object(texts))
        return add_content(reader, language_of_prose(content), content, error);
    const char *language;
    json_t *text;
    json_object_foreach(texts, language, text) {
        if (json_is_string(text) && !add_content(reader, language, json_string_value(text), error))
            return false;
    }
    return true;
}

static bool read_about(Reader *reader, const YamlNode *about, GError **error) {
    static const Known keys[] = {
        {HONOURED, "title name content limits", NULL},
        {HARMLESS, "pid owner tag difficulty hidden nSubmit nAccept", NULL},
        {0}};
    static const Known folders[] = {
        {REFUSED, "data include output_validators", "an ICPC package's folders in one for Hydro"},
        {0}};
    static const char *const places[] = {"", "statement", "problem_statement"};
    Problem *problem = reader->problem;
    reader_set_name(reader, setting_text(about, "name"));
    reader_set_name(reader, setting_text(about, "title"));
    reader_check_files(reader, "", folders);
    for (size_t i = 0; i < G_N_ELEMENTS(places) && problem->statements->len == 0; i++)
        read_statement_files(reader, places[i]);
    reader_add_attachments(reader, "additional_file");
    reader_add_attachments(reader, "attachments");
    const char *content = problem->statements->len ? NULL : setting_text(about, "content");
    return reader_check_keys(reader, about, keys, error) &&
           (!content || read_content(reader, content, error));
}

/* ---- Languages */

/* Its ids are those that it is shipped with. */
const HydroLanguage *hydro_language_called(const char *id) {
    static const HydroLanguage languages[] = {{"c", "c", "c"},
                                              {"cc*", "cpp", "cpp"},
                                              {"java*", "java", "java"},
                                              {"pas", "pascal", "pascal"},
                                              {"py.py2", "python2", "python2"},
                                              {"py.pypy3", "pypy", "python3"},
                                              {"py*", "python", "python3"},
                                              {"kt*", "kotlin", "kotlin"},
                                              {"rs", "rust", "rust"},
                                              {"go", "go", "go"}};
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++)
        if (g_pattern_match_simple(languages[i].pattern, id)) return &languages[i];
    return NULL;
}

static bool read_rates(const Hydro *hydro, bool is_time, GError **error) {
    Problem *problem = hydro->reader->problem;
    const YamlNode *rates =
        setting(hydro->config, is_time ? "time_limit_rate" : "memory_limit_rate");
    if (rates && rates->kind != NODE_MAP) return FAIL_TYPE(error, rates, "a number by language");
    for (guint i = 0; rates && i < rates->keys->len; i++) {
        const HydroLanguage *language = hydro_language_called(yaml_key(rates, i)->text);
        int64_t percent = 0;
        if (!setting_amount(yaml_item(rates, i), 100, &percent, error)) return false;
        if (language && is_time) problem_set_time_factor(problem, language->name, percent);
        else if (language && percent != 100)
            problem_cannot_judge(problem, "a memory limit for each language (memory_limit_rate)");
    }
    return true;
}

/* As Hydro is shipped, they get twice the time unless the problem gives them a rate. */
static void add_usual_rates(Problem *problem) {
    static const char *const slower[] = {"java", "kotlin"};
    for (size_t i = 0; i < G_N_ELEMENTS(slower); i++) {
        const TimeFactor *factor = problem->time_factors;
        while (factor->language && !g_str_equal(factor->language, slower[i])) factor++;
        if (!factor->language) problem_set_time_factor(problem, slower[i], 200);
    }
}

static bool read_languages(const Hydro *hydro, GError **error) {
    SourceRules *rules = &hydro->reader->problem->source_rules;
    g_auto(GStrv) ids = setting_words(setting(hydro->config, "langs"));
    g_autoptr(GStrvBuilder) codes = g_strv_builder_new();
    for (GStrv id = ids; *id; id++)
        g_strv_builder_add(codes, hydro_language_called(*id) ? hydro_language_called(*id)->icpc_code
                                                             : *id);
    if (*ids) rules->languages = g_strv_builder_end(codes);
    /* Its compilers are given no macro, not even ONLINE_JUDGE. */
    rules->macros = g_new0(char *, 1);
    if (!read_rates(hydro, true, error)) return false;
    add_usual_rates(hydro->reader->problem);
    return read_rates(hydro, false, error);
}

/* ---- The problem */

static bool read_tests(const Hydro *hydro, const YamlNode *about, GError **error) {
    static const Verdict worst_first[] = {VERDICT_RE,  VERDICT_OLE, VERDICT_MLE,
                                          VERDICT_TLE, VERDICT_WA,  VERDICT_SKIPPED};
    Problem *problem = hydro->reader->problem;
    JudgeLimits limits = {DEFAULT_MS, (int64_t)DEFAULT_MIB * MEBIBYTE, 0};
    problem->limits.output_bytes = (int64_t)OUTPUT_MIB * MEBIBYTE;
    problem->root.rules.verdict = FAIL_AS_WORST;
    problem->scoring = (ScoreStyle){.floors_shares = true, .worst_first = worst_first};
    const bool is_read =
        hydro_read_limits(hydro->config, &limits, error) &&
        setting_amount(setting(about, "limits.time_limit"), 1000, &limits.time_ms, error) &&
        setting_amount(setting(about, "limits.memory"), MEBIBYTE, &limits.memory_bytes, error) &&
        hydro_read_subtasks(hydro, limits, error);
    reader_gather_limits(hydro->reader);
    return is_read;
}

static void add_solutions(Reader *reader) {
    g_autoptr(GPtrArray) names = reader_list(reader, "std");
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *name = g_build_filename("std", names->pdata[i], NULL);
        reader_add_submission(reader, name, KIND_ACCEPTED);
    }
    reader_add_submissions(reader, NULL);
}

static bool read_hydro(Reader *reader, GError **error) {
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Hydro hydro = {reader, NULL, reader_has_folder(reader, "testdata") ? "testdata/" : "", files};
    g_autoptr(YamlTree) about = reader_yaml(reader, ABOUT_FILE, error);
    g_autoptr(YamlTree) config = about ? read_config(&hydro, error) : NULL;
    if (!config) return false;
    hydro.config = config->root;
    list_files(&hydro);
    add_solutions(reader);
    return reader_check_keys(reader, hydro.config, config_keys, error) &&
           (!*hydro.data || read_about(reader, about->root, error)) &&
           read_languages(&hydro, error) && hydro_read_task(&hydro, error) &&
           read_tests(&hydro, about->root, error);
}

/* Many tools have such a file, so one at the top must look like Hydro's. */
static bool looks_like_config(const char *folder, const char *name) {
    if (g_str_has_suffix(name, ".ini")) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GBytes) start = is_plain_file(path) ? bytes_of_file(path, KIBIBYTE, NULL) : NULL;
        g_autofree char *text =
            start ? g_strndup(bytes_start(start), g_bytes_get_size(start)) : NULL;
        return text &&
               g_regex_match_simple("^\\d+\\s+[^|\\n]+\\|[^|\\n]+\\|", text, G_REGEX_RAW, 0);
    }
    g_autoptr(YamlTree) tree = folder_yaml(folder, name);
    const YamlNode *config = tree ? tree->root : NULL;
    guint known = 0;
    for (guint i = 0; config && config->kind == NODE_MAP && i < config->keys->len; i++)
        known += known_find(config_keys, yaml_key(config, i)->text) != NULL;
    return setting(config, "subtasks") || setting(config, "checker_type") ||
           (known > 0 && known == config->keys->len) || known > 1;
}

static bool recognises(const char *folder) {
    for (const char *const *file = config_files; *file; file++) {
        g_autofree char *name = g_build_filename("testdata", *file, NULL);
        if (folder_has(folder, name) || looks_like_config(folder, *file)) return true;
    }
    return folder_has(folder, "testdata") && folder_has(folder, ABOUT_FILE) &&
           !folder_has(folder, "data");
}

const PackageReader reader_hydro = {"hydro", recognises, read_hydro};
