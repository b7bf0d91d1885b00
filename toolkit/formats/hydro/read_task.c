/* The type of a Hydro problem, and the programs and files that config.yaml names. */
#include "toolkit/formats/hydro/convention.h"
#include "toolkit/formats/hydro/hydro.h"

enum { MAX_PASSES = 20 };

/* ---- The jury's programs */

/* A program is named by a text, or by a map with `file`. NULL if there is none. */
static const char *program_name(const Hydro *hydro, const char *key) {
    const YamlNode *node = setting(hydro->config, key);
    const char *name = node && node->text ? node->text : setting_text(node, "file");
    return name && *name ? name : NULL;
}

/* Hydro compiles it beside the judge_extra_files, and its own testlib.h. */
static bool finish_program(const Hydro *hydro, const char *key, ProgramSource *source,
                           GError **error) {
    const char *id = setting_text(setting(hydro->config, key), "lang");
    const HydroLanguage *language = id ? hydro_language_called(id) : NULL;
    g_auto(GStrv) extras = setting_words(setting(hydro->config, "judge_extra_files"));
    if (!source->path) return true;
    if (language) source->language = g_strdup(language->name);
    source->macros = g_new0(char *, 1);
    for (GStrv extra = extras; *extra; extra++) {
        g_autofree char *name = hydro_file(hydro, *extra);
        if (g_str_equal(*extra, "compile.sh") || g_str_equal(*extra, "execute.sh"))
            problem_cannot_judge(hydro->reader->problem, "%s among the judge_extra_files", *extra);
        if (!reader_put_beside(hydro->reader, name, source, error)) return false;
    }
    return true;
}

/* Hydro also tells a program about the case, the run and the contestant, in its environment. */
static void check_variables(Problem *problem, const char *key, const ProgramSource *source) {
    g_autoptr(GString) text =
        source->path ? text_file_read(source->path, SOURCE_MAX_BYTES, NULL) : NULL;
    g_autoptr(GRegex) regex = g_regex_new(
        "\\bHYDRO_(TESTCASE|TIME_USAGE|MEMORY_USAGE|LANG|USER|CONTEST|DOMAIN|RECORD)\\b",
        G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!text || !g_regex_match(regex, text->str, 0, &match)) return;
    g_autofree char *name = g_match_info_fetch(match, 0);
    problem_cannot_judge(problem, "the variable %s, which the %s reads", name, key);
}

static bool read_program(const Hydro *hydro, const char *key, ProgramSource *source,
                         GError **error) {
    if (!program_name(hydro, key)) return FAIL_AT(error, hydro->config, "'%s' is missing", key);
    g_autofree char *name = hydro_file(hydro, program_name(hydro, key));
    Problem *problem = hydro->reader->problem;
    if (source == &problem->checker ? !reader_checker(hydro->reader, name, error)
                                    : !reader_program(hydro->reader, name, source, error))
        return false;
    check_variables(problem, key, source);
    return finish_program(hydro, key, source, error);
}

static const CheckerConvention *testlib_convention_of(const ProgramSource *source) {
    g_autoptr(GString) text =
        source->path ? text_file_read(source->path, SOURCE_MAX_BYTES, NULL) : NULL;
    return text && g_regex_match_simple(
                       "[\"'](?:[^\"'\\n]*(?:\\\\n| ))?(?:score|status)\\([%{\\d\"']", text->str,
                       G_REGEX_RAW, 0)
               ? &hydro_overriding_convention
               : &hydro_testlib_convention;
}

/* A name without a dot is one of testlib's own checkers. They lie in a folder beside testlib.h, but
 * wcmp does just what we do. */
static bool read_stock_checker(const Hydro *hydro, const char *name) {
    Problem *problem = hydro->reader->problem;
    if (g_str_equal(name, "wcmp")) {
        g_free(problem->comparison);
        problem->comparison = g_strdup("case_sensitive");
        return true;
    }
    g_autofree char *folder = g_path_get_dirname(problem->testlib ? problem->testlib : "");
    g_autofree char *path = g_strdup_printf("%s/checkers/%s.cpp", folder, name);
    if (!problem->testlib || strchr(name, '/') || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return reader_cannot_check(hydro->reader,
                                   "Hydro's checker '%.40s' without its source; put testlib's "
                                   "folder checkers/ beside the testlib.h that --testlib names",
                                   name);
    problem->checker = (ProgramSource){.path = g_steal_pointer(&path)};
    source_put_beside(&problem->checker, problem->testlib);
    return true;
}

static bool read_checker(const Hydro *hydro, GError **error) {
    static const char *const types[] = {"default", "strict", "testlib", "kattis", "hustoj",
                                        "qduoj",   "lemon",  "syzoj",   NULL};
    static const CheckerConvention *const conventions[] = {NULL,
                                                           NULL,
                                                           &hydro_testlib_convention,
                                                           &hydro_kattis_convention,
                                                           &hydro_hustoj_convention,
                                                           &hydro_qduoj_convention,
                                                           &hydro_lemon_convention,
                                                           &hydro_syzoj_convention};
    Problem *problem = hydro->reader->problem;
    const YamlNode *node = setting(hydro->config, "checker_type");
    const char *name = program_name(hydro, "checker");
    int type = 0;
    if (!yaml_read_word(node && node->text && !*node->text ? NULL : node, types, &type, error))
        return false;
    problem->comparison =
        g_strdup(type == 1 ? "case_sensitive by_lines trim_cr" : HYDRO_COMPARISON);
    if (!conventions[type])
        return !name || checks_warn(problem->findings, "checker",
                                    "%.60s is not used, as on Hydro, since checker_type is '%s'",
                                    name, types[type]);
    problem->checker_style.convention = conventions[type];
    if (name && !strchr(name, '.')) return read_stock_checker(hydro, name);
    if (!read_program(hydro, "checker", &problem->checker, error)) return false;
    if (conventions[type] == &hydro_testlib_convention)
        problem->checker_style.convention = testlib_convention_of(&problem->checker);
    return true;
}

static bool read_validator(const Hydro *hydro, GError **error) {
    if (!program_name(hydro, "validator")) return true;
    g_autofree char *name = hydro_file(hydro, program_name(hydro, "validator"));
    InputValidator *validator = reader_add_validator(hydro->reader, name, VALIDATOR_TESTLIB);
    return !validator || finish_program(hydro, "validator", &validator->source, error);
}

/* ---- What goes with a submission */

/* The script knows the submission as foo.c or the like, and makes foo; in Java, it makes Main.jar
 * of Main.java. Only a script that names another language than C and C++ is tried in it. */
static void add_script_graders(SourceRules *rules, GStrv paths, GBytes *script) {
    static const struct {
        const char *code, *id, *submission_name, *entry_point, *line;
    } languages[] = {{"c", "c", "foo.c", NULL, "bash compile.sh && mv foo main"},
                     {"cpp", "cc", "foo.cc", NULL, "bash compile.sh && mv foo main"},
                     {"pascal", "pas", "foo.pas", NULL, "bash compile.sh && mv foo main"},
                     {"python3", "py.py3", "foo.py", "foo.py", "bash compile.sh && mv foo foo.py"},
                     {"java", "java", NULL, "Main",
                      "for file in *.java; do [[ $file = Main.java || \" $0 \" = *\" $file \"* ]] "
                      "|| mv -- \"$file\" Main.java; done; "
                      "bash compile.sh && jar xf Main.jar"}};
    g_autoptr(GString) names = g_string_new("files");
    for (GStrv path = paths; *path; path++)
        g_string_append_printf(names, " %s", strrchr(*path, '/') + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
        if (*languages[i].id != 'c' &&
            !g_strstr_len(bytes_start(script), script ? (gssize)g_bytes_get_size(script) : 0,
                          languages[i].id))
            continue;
        g_autofree char *variable = g_strconcat("HYDRO_LANG=", languages[i].id, NULL);
        const char *const command[] = {"env",      variable, "bash", "-c", languages[i].line,
                                       names->str, NULL};
        Grader *grader = source_rules_add_grader(rules, languages[i].code);
        grader->files = g_strdupv(paths);
        grader->submission_name = g_strdup(languages[i].submission_name);
        grader->entry_point = g_strdup(languages[i].entry_point);
        grader->command = g_strdupv((GStrv)command);
    }
}

/* Without a compile.sh these files only lie beside a submission, as it is compiled and as it runs.
 */
static bool read_user_files(const Hydro *hydro, GError **error) {
    Reader *reader = hydro->reader;
    g_auto(GStrv) extras = setting_words(setting(hydro->config, "user_extra_files"));
    const bool has_script = g_strv_contains((const char *const *)extras, "compile.sh");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(FileSet) files = file_set_new();
    for (GStrv extra = extras; *extra; extra++) {
        g_autofree char *name = hydro_file(hydro, *extra), *path = reader_file(reader, name, error);
        g_autoptr(GBytes) bytes = path ? bytes_of_file(path, SOURCES_MAX_BYTES + 1, error) : NULL;
        if (!bytes) return false;
        g_autofree char *included = g_strconcat("default", strrchr(path, '/'), NULL);
        if (g_str_equal(*extra, "execute.sh"))
            problem_cannot_judge(reader->problem, "an execute.sh among the user_extra_files");
        if (!has_script && g_regex_match_simple("\\.(c|cc|cpp|java)$", path, G_REGEX_RAW, 0))
            problem_cannot_judge(reader->problem,
                                 "a source among the user_extra_files without a compile.sh (%s)",
                                 name);
        g_strv_builder_add(builder, path);
        file_set_add(files, included, bytes);
    }
    SourceRules *rules = &reader->problem->source_rules;
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    if (has_script) add_script_graders(rules, paths, file_set_find(files, "default/compile.sh"));
    if (has_script || files->len == 0) return true;
    rules->include_folder = reader_scratch_path(reader, "include", error);
    return rules->include_folder && file_set_write(files, rules->include_folder, error);
}

/* ---- Types of problems */

static bool read_manager(const Hydro *hydro, GError **error) {
    Problem *problem = hydro->reader->problem;
    Manager *manager = &problem->task.manager;
    problem->checker_style.convention = &hydro_manager_convention;
    manager->passes_index = true;
    return yaml_check_has(hydro->config, "num_processes", "2", error) &&
           yaml_read_int(yaml_find(hydro->config, "num_processes"), 1, TASK_MAX_PROCESSES,
                         &manager->processes, error) &&
           read_program(hydro, "manager", &manager->source, error);
}

static bool read_passes(const Hydro *hydro, GError **error) {
    Problem *problem = hydro->reader->problem;
    const YamlNode *node = setting(hydro->config, "multi_pass");
    int passes = 0;
    if (!yaml_read_int(node, 0, MAX_PASSES, &passes, error)) return false;
    if (passes < 2) return true;
    problem->task.passes = passes;
    problem->task.pass_style = PASS_BY_STATE;
    return ((problem->checker.path || problem->interactor.path) && !problem->task.is_output_only) ||
           FAIL_AT(error, node, "several passes need a checker or an interactor");
}

/* Hydro looks at an interactive program's exit code only where it shows every detail. */
static bool shows_every_detail(const YamlNode *config) {
    const char *detail = setting_text(config, "detail");
    return !detail || !*detail || g_str_equal(detail, "full") ||
           g_ascii_strcasecmp(detail, "true") == 0;
}

static bool read_type(const Hydro *hydro, GError **error) {
    static const Known types[] = {
        {HONOURED, "default interactive communication submit_answer", NULL},
        {REFUSED, "objective", "Hydro's quizzes"},
        {REFUSED, "remote_judge", "a problem that Hydro sends to another judge"},
        {0}};
    Problem *problem = hydro->reader->problem;
    const char *type = setting_text(hydro->config, "type");
    const char *file = setting_text(hydro->config, "filename");
    if (!reader_check_value(hydro->reader, setting(hydro->config, "type"), types, error))
        return false;
    if (g_strcmp0(type, "communication") == 0) return read_manager(hydro, error);
    if (g_strcmp0(type, "interactive") == 0) {
        if (!read_program(hydro, "interactor", &problem->interactor, error)) return false;
        problem->checker_style.convention = testlib_convention_of(&problem->interactor);
        problem->task.ignores_crash = !shows_every_detail(hydro->config);
        return true;
    }
    problem->task.is_output_only = g_strcmp0(type, "submit_answer") == 0;
    if (file && *file && !problem->task.is_output_only) {
        problem->input_file = g_strconcat(file, ".in", NULL);
        problem->output_file = g_strconcat(file, ".out", NULL);
    }
    return read_checker(hydro, error);
}

bool hydro_read_task(const Hydro *hydro, GError **error) {
    return read_type(hydro, error) && read_passes(hydro, error) && read_validator(hydro, error) &&
           read_user_files(hydro, error);
}

/* With `subType: multi` an entry is a zip. A test's file in it is named by `filename`, with the
 * case's id for its '#', or else by the test's input. Otherwise one text answers every test. */
char *hydro_output_name(const Hydro *hydro, int id, const char *input_path) {
    enum { NAME_MAX_BYTES = 255 };
    const char *given = setting_text(hydro->config, "filename");
    if (g_strcmp0(setting_text(hydro->config, "subType"), "multi") != 0)
        return g_strdup(HYDRO_LONE_OUTPUT);
    if (given && g_regex_match_simple("^[\\w#.-]+$", given, G_REGEX_RAW, 0)) {
        g_autofree char *number = g_strdup_printf("%d", id);
        GString *name = g_string_new(given);
        g_string_replace(name, "#", number, 1);
        return g_string_free(name, FALSE);
    }
    g_autoptr(GBytes) input = bytes_of_file(input_path, NAME_MAX_BYTES, NULL);
    GString *name = g_string_new(NULL);
    for (size_t i = 0; input && i < g_bytes_get_size(input); i++) {
        const char letter = bytes_start(input)[i];
        if (g_ascii_isalnum(letter) || (letter && strchr("_.-", letter)))
            g_string_append_c(name, letter);
    }
    return g_string_free(name, FALSE);
}
