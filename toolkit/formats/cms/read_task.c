/* The kind of a CMS task, which its files tell. A manager makes it a communication task. Graders in
 * sol/, or for a manager stubs, are compiled with each submission. */
#include "toolkit/formats/cms/cms.h"
#include "toolkit/formats/cms/convention.h"

/* The name of the first source in a folder that has this stem, or NULL. */
static char *find_source(const Reader *reader, const char *folder, const char *stem) {
    g_autoptr(GPtrArray) files = reader_list(reader, folder);
    g_autofree char *start = g_strconcat(stem, ".", NULL);
    for (guint i = 0; i < files->len; i++)
        if (g_str_has_prefix(files->pdata[i], start) &&
            !g_regex_match_simple("\\.(h|hpp|o|txt|md|class|pyc|orig|bak)$|~$", files->pdata[i],
                                  G_REGEX_RAW, 0))
            return g_build_filename(folder, files->pdata[i], NULL);
    return NULL;
}

/* A built program becomes a folder whose `run` it is. */
static bool take_built(Reader *reader, const char *name, ProgramSource *source, GError **error) {
    g_autofree char *path = reader_file(reader, name, error);
    g_autoptr(GBytes) bytes = path ? bytes_of_file(path, SOURCES_MAX_BYTES + 1, error) : NULL;
    g_autofree char *folder = bytes ? reader_scratch_path(reader, name, error) : NULL;
    if (!folder) return false;
    g_autoptr(FileSet) files = file_set_new();
    file_set_add(files, "run", bytes);
    *source = (ProgramSource){.path = g_strdup(folder), .may_script = true};
    return file_set_write(files, folder, error);
}

/* It is check/ENGLISH or cor/ITALIAN. CMS runs only the built one, but a source is taken first,
 * since it runs on any machine. A source in no known language is taken last, and is then refused.
 */
static bool read_program(Reader *reader, const char *english, const char *italian,
                         ProgramSource *source, GError **error) {
    const char *const places[][2] = {{"check", english}, {"cor", italian}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *name = find_source(reader, places[i][0], places[i][1]);
        g_autofree char *built = g_build_filename(places[i][0], places[i][1], NULL);
        if (reader_has(reader, built) && !(name && language_of_file(reader->languages, name)))
            return take_built(reader, built, source, error);
        if (!name) continue;
        if (!reader_program(reader, name, source, error)) return false;
        /* CMS's own testlib.h follows its convention only with the second. */
        source->macros = g_strsplit("EVAL CMS", " ", -1);
        return true;
    }
    return true;
}

/* ---- Graders */

static bool is_header(const char *file) {
    return g_regex_match_simple("(\\.h|lib\\.pas)$", file, G_REGEX_RAW, 0);
}

bool cms_is_grader_part(const char *name) {
    return g_str_has_prefix(name, "grader.") || g_str_has_prefix(name, "stub.") || is_header(name);
}

/* A grader knows the submission by the task's name. */
static bool add_grader(const Cms *cms, const GPtrArray *files, const char *file, GError **error) {
    Reader *reader = cms->reader;
    const Language *language = language_of_file(reader->languages, file);
    if (!language || source_rules_grader(&reader->problem->source_rules, language)) return true;
    const bool is_pascal = g_str_has_suffix(file, ".pas");
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (guint i = 0; i < files->len; i++) {
        const char *other = files->pdata[i];
        if (other != file && (!is_header(other) || g_str_has_suffix(other, ".pas") != is_pascal))
            continue;
        g_autofree char *name = g_build_filename("sol", other, NULL);
        g_autofree char *path = reader_file(reader, name, error);
        if (!path) return false;
        g_strv_builder_add(paths, path);
    }
    const char *task = setting_text(cms->config, "name");
    if (!task) task = setting_text(cms->config, "nome_breve");
    if (!task || cms->is_original) task = reader->problem->id;
    if (!g_regex_match_simple("^[\\w-]{1,64}\\z", task, G_REGEX_RAW, 0))
        return FAIL(error, STATUS_UNABLE, "the task's name may have only letters, digits, _ and -");
    Grader *grader = source_rules_add_grader(&reader->problem->source_rules, language->icpc_code);
    grader->files = g_strv_builder_end(paths);
    grader->entry_point = g_strdup(file);
    grader->submission_name = g_strconcat(task, strrchr(file, '.'), NULL);
    return true;
}

static bool read_graders(const Cms *cms, const char *start, GError **error) {
    g_autoptr(GPtrArray) files = reader_list(cms->reader, "sol");
    for (guint i = 0; i < files->len; i++)
        if (g_str_has_prefix(files->pdata[i], start) &&
            !add_grader(cms, files, files->pdata[i], error))
            return false;
    return true;
}

/* ---- The task */

/* task-maker also takes a grader for a stub. */
static bool read_communication(const Cms *cms, GError **error) {
    static const char *const ways[] = {"std_io", "fifo_io", NULL};
    Problem *problem = cms->reader->problem;
    Manager *manager = &problem->task.manager;
    if (!read_graders(cms, "stub.", error) || !read_graders(cms, "grader.", error)) return false;
    int uses_names = problem->source_rules.graders && !cms->is_original;
    manager->processes = 1;
    if (!yaml_read_word(setting(cms->config, "user_io"), ways, &uses_names, error) ||
        !yaml_read_int(setting(cms->config, "num_processes"), 1, TASK_MAX_PROCESSES,
                       &manager->processes, error))
        return false;
    manager->passes_names = uses_names;
    manager->passes_index = manager->processes > 1;
    manager->sums_time = true;
    g_clear_pointer(&problem->input_file, g_free);
    g_clear_pointer(&problem->output_file, g_free);
    return true;
}

bool cms_read_task(const Cms *cms, GError **error) {
    static const Known files[] = {{REFUSED, "controller controller.*", "task-maker's controllers"},
                                  {0}};
    Reader *reader = cms->reader;
    Problem *problem = reader->problem;
    Task *task = &problem->task;
    problem->checker_style.convention = &cms_convention;
    problem->comparison = g_strdup(CMS_COMPARISON);
    if (setting(cms->config, "max_score") && reader_has_folder(reader, "managers"))
        problem_cannot_judge(problem,
                             "tasks for Terry, which makes a new input for each contestant");
    reader_check_files(reader, "check", files);
    reader_check_files(reader, "cor", files);
    if (!setting_flag(setting(cms->config, "output_only"), &task->is_output_only, error) ||
        (!task->is_output_only &&
         !read_program(reader, "manager", "manager", &task->manager.source, error)))
        return false;
    if (task->manager.source.path) return read_communication(cms, error);
    return (reader->replaces_checker ||
            read_program(reader, "checker", "correttore", &problem->checker, error)) &&
           read_graders(cms, "grader.", error);
}
