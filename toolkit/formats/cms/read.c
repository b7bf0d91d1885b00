/* A task's folder as CMS's italy_yaml loader reads it. Most are made with task-maker, which takes
 * sources where CMS wants programs that are built, so its forms are read too. */
#include "toolkit/formats/cms/cms.h"
#include "toolkit/formats/cms/plan.h"

#define CONFIG_FILE "task.yaml"
#define ORIGINAL_FILE "task.yaml.orig"

/* CMS lets a program write a file of up to 1 GiB; no answer is near that. */
enum { OUTPUT_MIB = 256 };

/* A public test's result is shown during the contest, but not its data. */
static const Known keys[] = {
    {HONOURED,
     "name nome_breve title nome primary_language time_limit timeout memory_limit memlimit infile "
     "outfile n_input total_value score_type score_type_parameters score_precision score_mode "
     "output_only num_processes user_io",
     NULL},
    {HARMLESS,
     "version public_testcases risultati feedback_level token_* max_submission_number "
     "max_user_test_number min_submission_interval min_user_test_interval difficulty syllabuslevel "
     "controller_* interactive_concurrent",
     NULL},
    {REFUSED, "output_only_testcases output_optional_testcases",
     "tasks that take both a program and outputs"},
    {0}};

/* The names of the statements' files, each with its language. */
static const char languages[] =
    " afrikaans:af arabic:ar armenian:hy azerbaijani:az belarusian:be bengali:bn bosnian:bs "
    "bulgarian:bg catalan:ca chinese:zh croatian:hr czech:cs danish:da dutch:nl english:en "
    "estonian:et filipino:fil finnish:fi french:fr georgian:ka german:de greek:el hebrew:he "
    "hindi:hi hungarian:hu icelandic:is indonesian:id irish:ga italian:it japanese:ja kazakh:kk "
    "korean:ko kyrgyz:ky latvian:lv lithuanian:lt luxembourgish:lb macedonian:mk malay:ms "
    "mongolian:mn norwegian:no persian:fa polish:pl portuguese:pt romanian:ro russian:ru "
    "serbian:sr sinhala:si slovak:sk slovene:sl spanish:es swedish:sv tajik:tg tamil:ta thai:th "
    "turkish:tr turkmen:tk ukrainian:uk urdu:ur uzbek:uz vietnamese:vi ";

static const YamlNode *either(const YamlNode *config, const char *key, const char *old_key) {
    return setting(config, key) ? setting(config, key) : setting(config, old_key);
}

/* ---- What contestants are told */

/* NULL if the file is no statement. */
static char *language_of(const char *file, const char *folder, const char *primary) {
    g_autofree char *stem = g_strndup(file, strcspn(file, "."));
    g_autofree char *key = g_strconcat(" ", stem, ":", NULL);
    const char *found = strstr(languages, key);
    if (found) return g_strndup(found + strlen(key), strcspn(found + strlen(key), " "));
    return g_str_equal(stem, folder) ? g_strdup(primary) : NULL;
}

static bool has_statement(const Problem *problem, const char *language, StatementForm form) {
    for (guint i = 0; i < problem->statements->len; i++) {
        const StatementFile *file = &g_array_index(problem->statements, StatementFile, i);
        if (file->form == form && g_str_equal(file->language, language)) return true;
    }
    return false;
}

/* The file that has the folder's name comes last, since it is often a link to one of the others. */
static void read_statements(Reader *reader, const char *folder, const char *primary) {
    static const char *const extensions[] = {
        [STATEMENT_MARKDOWN] = ".md", [STATEMENT_LATEX] = ".tex", [STATEMENT_PDF] = ".pdf"};
    g_autoptr(GPtrArray) names = reader_list(reader, folder);
    for (guint i = 0; i < 2 * names->len; i++) {
        const bool is_second_round = i >= names->len;
        const char *file = names->pdata[is_second_round ? i - names->len : i],
                   *extension = strchr(file, '.');
        g_autofree char *language = language_of(file, folder, primary);
        g_autofree char *name = g_build_filename(folder, file, NULL);
        if (!language || !extension || g_str_has_prefix(file, folder) != is_second_round) continue;
        for (StatementForm form = 0; form < G_N_ELEMENTS(extensions); form++)
            if (g_strcmp0(extension, extensions[form]) == 0 &&
                !has_statement(reader->problem, language, form))
                reader_add_statement(reader, language, form, name);
    }
}

static void read_about(const Cms *cms) {
    Reader *reader = cms->reader;
    const YamlNode *title = either(cms->config, "title", "nome");
    const char *language = setting_text(cms->config, "primary_language");
    if (!language) language = cms->is_original ? "en" : "it";
    if (title && title->text) {
        reader_set_name(reader, title->text);
        problem_add_title(reader->problem, language, title->text);
    }
    read_statements(reader, "statement", language);
    read_statements(reader, "testo", language);
    reader_add_attachments(reader, "att");
}

/* ---- Limits and scores */

/* Without the key, CMS has programs use a file. */
static char *file_name(const Cms *cms, const char *key, const char *usual) {
    const char *name = yaml_find(cms->config, key) ? setting_text(cms->config, key)
                       : cms->is_original          ? NULL
                                                   : usual;
    return name && *name ? g_strdup(name) : NULL;
}

static bool read_settings(const Cms *cms, GError **error) {
    Problem *problem = cms->reader->problem;
    const YamlNode *config = cms->config;
    const bool by_subtask =
        cms->is_original || g_strcmp0(setting_text(config, "score_mode"), "max_subtask") == 0;
    problem->input_file = file_name(cms, "infile", "input.txt");
    problem->output_file = file_name(cms, "outfile", "output.txt");
    problem->limits.output_bytes = (int64_t)OUTPUT_MIB * MEBIBYTE;
    problem->source_rules.macros = g_strsplit("EVAL", " ", -1);
    problem->scoring.rounding = by_subtask ? ROUND_GROUPS_FIRST : ROUND_EACH;
    return reader_check_keys(cms->reader, config, keys, error) &&
           yaml_read_int(setting(config, "score_precision"), 0, SCORE_MAX_DIGITS,
                         &problem->scoring.digits, error) &&
           setting_amount(either(config, "time_limit", "timeout"), 1000, &problem->limits.time_ms,
                          error) &&
           setting_amount(either(config, "memory_limit", "memlimit"), MEBIBYTE,
                          &problem->limits.memory_bytes, error);
}

/* ---- The task */

/* Old contests keep NAME.yaml beside the task's folder. */
static char *outer_config_of(const char *folder) {
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *name = g_path_get_basename(whole);
    return g_strconcat("../", name, ".yaml", NULL);
}

static bool read_cms(Reader *reader, GError **error) {
    /* task-maker rewrites a task.yaml that has this mark, which may thus be out of date. */
    g_autofree char *written = reader_text(reader, CONFIG_FILE, NULL);
    const bool is_original =
        reader_has(reader, ORIGINAL_FILE) && (!written || strstr(written, "tm-allow-delete"));
    g_autofree char *outer = outer_config_of(reader->problem->folder);
    g_autoptr(YamlTree) tree = reader_yaml(reader,
                                           is_original                       ? ORIGINAL_FILE
                                           : reader_has(reader, CONFIG_FILE) ? CONFIG_FILE
                                                                             : outer,
                                           error);
    if (!tree) return false;
    if (tree->root->keys->len == 0) return FAIL(error, STATUS_UNABLE, "%s is empty", tree->name);
    const Cms cms = {reader, tree->root, is_original};
    read_about(&cms);
    if (!read_settings(&cms, error) || !cms_read_task(&cms, error) ||
        !cms_read_plan(reader, error) || !cms_read_tests(&cms, error))
        return false;
    cms_read_solutions(reader);
    return true;
}

static bool recognises(const char *folder) {
    if (folder_has(folder, CONFIG_FILE) || folder_has(folder, ORIGINAL_FILE)) return true;
    g_autofree char *outer = outer_config_of(folder);
    return folder_has(folder, outer) &&
           (folder_has(folder, "input/input0.txt") || folder_has(folder, "gen/GEN"));
}

const PackageReader reader_cms = {"cms", recognises, read_cms};
