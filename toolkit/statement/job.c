#include "toolkit/statement/job.h"

#include <sys/stat.h>

#include "toolkit/base/resource.h"
#include "toolkit/run/executable.h"
#include "toolkit/statement/facts.h"
#include "toolkit/statement/files.h"
#include "toolkit/statement/hooks.h"

/* Opens a path in a message of the filters', before the number of its statement. */
#define FOLDER_MARK "\1"

/* How assets/main.lua ends if it could not render. */
enum { EXIT_BAD_STATEMENT = 102, EXIT_LACKS_TOOL = 103 };

enum { CPU_SECONDS = 20, CPU_SECONDS_EACH = 5, WORKING_MIB = 256 };

struct Job {
    json_t *facts;
    FileSet *files;  /* each statement's are in a folder named by its number, from 1 */
    GPtrArray *tops; /* the folder that each number stands for */
    const Statement *first;
    Run run;
};

Job *job_new(const char *target, StatementStyle style) {
    Job *const job = g_new0(Job, 1);
    job->facts =
        json_pack("{ss s{sb sb sb sb sb ss?} s[]}", "target", target, "style", "title", style.title,
                  "limits", style.limits, "subtasks", style.subtasks, "samples", style.samples,
                  "in_parts", style.part != PART_WHOLE, "package", style.package, "statements");
    job->files = file_set_new();
    job->tops = g_ptr_array_new_with_free_func(g_free);
    return job;
}

void job_free(Job *job) {
    if (!job) return;
    json_decref(job->facts);
    g_ptr_array_unref(job->files);
    g_ptr_array_unref(job->tops);
    run_clear(&job->run);
    g_free(job);
}

/* Where the filters find it. A folder ends in '/'. */
static char *path_in_job(guint number, const char *top, const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *whole_top = g_canonicalize_filename(top, NULL);
    return g_strdup_printf("%u%s%s", number, whole + strlen(whole_top),
                           g_file_test(path, G_FILE_TEST_IS_DIR) ? "/" : "");
}

bool job_add(Job *job, const Statement *statement, const Problem *problem, const char *letter,
             bool as_pdf, GError **error) {
    static const char *const forms[] = {[STATEMENT_MARKDOWN] = "markdown",
                                        [STATEMENT_LATEX] = "latex",
                                        [STATEMENT_HTML] = "html",
                                        [STATEMENT_PDF] = "pdf",
                                        [STATEMENT_TEXT] = "text"};
    const char *const path = as_pdf ? statement->pdf_path : statement->path;
    const StatementForm form = as_pdf ? STATEMENT_PDF : statement->form;
    g_autoptr(FileSet) files =
        statement_files(problem, path, form, as_pdf ? "" : statement->source, error);
    g_autoptr(json_t) facts = files ? statement_facts(statement, problem, error) : NULL;
    if (!facts) return false;
    char *const top = statement_top(problem, path);
    g_ptr_array_add(job->tops, top);
    json_t *const names = json_array();
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name =
            g_strdup_printf("%u/%s", job->tops->len, file_set_at(files, i)->name);
        file_set_add(job->files, name, file_set_at(files, i)->bytes);
        json_array_append_new(names, json_of_text(name));
    }
    g_autofree char *inner = path_in_job(job->tops->len, top, path);
    json_object_update_new(
        facts, json_pack("{so so ss ss so sb}", "path", json_of_text(inner), "files", names, "form",
                         forms[form], "format", problem->format ? problem->format : "", "letter",
                         json_of_text(letter), "is_draft", statement_hooks(problem) != NULL));
    json_array_append(json_object_get(job->facts, "statements"), facts);
    if (!job->first) job->first = statement;
    return true;
}

void job_add_cover(Job *job, const char *title, const char *date) {
    json_object_set_new(
        job->facts, "booklet",
        json_pack("{so so}", "title", json_of_text(title), "date", json_of_text(date)));
}

/* ---- The run */

// NOLINTNEXTLINE(misc-no-recursion): it follows our own folders.
static void add_resources(FileSet *files, const char *prefix, const char *folder) {
    g_auto(GStrv) names = resource_list(folder);
    for (GStrv name = names; name && *name; name++) {
        g_autofree char *own = g_strconcat(prefix, *name, NULL);
        g_autofree char *path = g_strconcat(folder, *name, NULL);
        if (g_str_has_suffix(*name, "/")) add_resources(files, own, path);
        else resource_add_to(files, own, path);
    }
}

/* A judge's statement.lua becomes judges/NAME.lua, and its TeX files lie in judges/NAME/. */
static void add_filters(FileSet *files) {
    add_resources(files, "assets/", "toolkit/statement/assets/");
    g_auto(GStrv) judges = resource_list("toolkit/formats/");
    for (GStrv judge = judges; *judge; judge++) {
        g_autofree char *folder = g_strconcat("toolkit/formats/", *judge, "assets/", NULL);
        g_auto(GStrv) names = resource_list(folder);
        for (GStrv name = names; name && *name; name++) {
            g_autofree char *path = g_strconcat(folder, *name, NULL);
            g_autofree char *own =
                g_str_equal(*name, "statement.lua")
                    ? g_strdup_printf("assets/judges/%.*s.lua", (int)strlen(*judge) - 1, *judge)
                    : g_strconcat("assets/judges/", *judge, *name, NULL);
            if (g_str_has_suffix(own, ".lua") || g_str_has_suffix(own, ".tex"))
                resource_add_to(files, own, path);
        }
    }
}

/* The cache knows pandoc, which is the command. This tells it of what the filters start. */
static char *toolchain_variable(void) {
    static const char *const paths[] = {"/usr/bin/xelatex",
                                        "/usr/bin/pdftocairo",
                                        "/usr/bin/rsvg-convert",
                                        "/var/lib/texmf/ls-R-TEXLIVEDIST",
                                        "/var/lib/texmf/web2c/xetex/xelatex.fmt",
                                        "/usr/share/fonts/truetype/dejavu",
                                        "/usr/share/fonts/truetype/wqy"};
    GChecksum *const sum = digest_start();
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        struct stat status;
        digest_add_number(sum, stat(paths[i], &status) == 0 ? status.st_mtime : -1);
    }
    return g_strconcat("PUSHKIT_TOOLCHAIN=", digest_finish(sum).hex, NULL);
}

static bool execute_job(Job *job, GError **error) {
    static const char *const command[] = {"pandoc", "--data-dir=assets",
                                          "--lua-filter=assets/main.lua", "--from=html", NULL};
    static const char *const mounts[] = {
        "/usr/share/{pandoc,texlive,texmf,fonts,fontconfig,poppler,mime}",
        "/etc/{texmf,fonts,papersize}", "/var/lib/texmf", "/var/cache/fontconfig", NULL};
    g_autofree char *pandoc = g_find_program_in_path(command[0]);
    if (!pandoc)
        return FAIL(error, STATUS_JURY_FAULT,
                    "%s: a statement needs pandoc; install the package pandoc", job->first->path);
    g_autofree char *toolchain = toolchain_variable();
    const StatementOptions options = job->first->options;
    const char *const kept = g_getenv("PUSHKIT_STATEMENT_CACHE");
    RunPlan plan = {.role = "pandoc",
                    .command = command,
                    .mounts = mounts,
                    .environment = (const char *[]){toolchain, NULL},
                    .limits = compile_limits,
                    .scratch_bytes = (int64_t)WORKING_MIB * MEBIBYTE,
                    .isolation = options.isolation,
                    .no_cache = options.no_cache,
                    .cache_folder = kept && g_path_is_absolute(kept) ? kept : NULL,
                    .observer = options.observer};
    plan.limits.cpu_ms = (CPU_SECONDS + CPU_SECONDS_EACH * (int64_t)job->tops->len) * 1000;
    plan.limits.wall_ms = 10 * plan.limits.cpu_ms;
    char *const lua = facts_as_lua(job->facts);
    g_autoptr(GBytes) script = g_bytes_new_take(lua, strlen(lua));
    file_set_add(job->files, "job.lua", script);
    add_filters(job->files);
    if (job->files->len > SANDBOX_MAX_FILES)
        return FAIL(error, STATUS_UNABLE, "%s: the statements have too many files, with %u",
                    job->first->path, job->files->len);
    g_autoptr(Executable) executable = executable_new(&plan);
    return execute_cached(executable, &(RunInputs){.copies = job->files, .wants_files = true},
                          &job->run, error);
}

GBytes *job_result(const Job *job, const char *name) {
    g_autofree char *file = g_strconcat("out.", name, NULL);
    return job->run.made ? file_set_find(job->run.made, file) : NULL;
}

char *job_message(const Job *job, const char *name) {
    GBytes *const bytes = job_result(job, name);
    if (!bytes) return NULL;
    g_autofree char *valid = g_utf8_make_valid(bytes_start(bytes), (gssize)g_bytes_get_size(bytes));
    GString *const text = g_string_new(valid);
    for (guint i = 0; i < job->tops->len; i++) {
        g_autofree char *mark = g_strdup_printf(FOLDER_MARK "%u/", i + 1);
        g_autofree char *top = g_build_filename(job->tops->pdata[i], "/", NULL);
        g_string_replace(text, mark, top, 0);
    }
    return g_string_free(text, FALSE);
}

static void pass_warnings_on(const Job *job) {
    g_autofree char *text = job_message(job, "warnings");
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (GStrv line = lines; *line; line++)
        if (g_hash_table_add(job->first->warnings, g_strdup(*line)))
            observer_warn(job->first->options.observer, "%s", *line);
}

bool job_run(Job *job, GError **error) {
    g_assert(job->first);
    if (!execute_job(job, error)) return false;
    pass_warnings_on(job);
    const Run *const run = &job->run;
    if (run_succeeded(run) && job_result(job, "0")) return true;
    g_autofree char *message = job_message(job, "error");
    if (message && (run->code == EXIT_BAD_STATEMENT || run->code == EXIT_LACKS_TOOL))
        return FAIL(error, run->code == EXIT_LACKS_TOOL ? STATUS_JURY_FAULT : STATUS_UNABLE, "%s",
                    message);
    g_autofree char *end = run_describe_end(run);
    if (run->end != RUN_EXITED)
        return FAIL(error, STATUS_UNABLE, "%s: rendering was stopped, %s; a macro may never end",
                    job->first->path, end);
    return FAIL(error, STATUS_JURY_FAULT, "%s: pandoc failed with %s: %s", job->first->path, end,
                g_strchomp(run->errors));
}

bool job_take_pictures(const Job *job, FileSet *pictures, GError **error) {
    g_autofree char *list = job_message(job, "pictures");
    g_auto(GStrv) names = g_strsplit(list ? list : "", "\n", -1);
    for (guint i = 0; names[i]; i++) {
        g_autofree char *key = g_strdup_printf("picture%u", i + 1);
        GBytes *const bytes = job_result(job, key), *const other =
                                                        file_set_find(pictures, names[i]);
        if (!bytes || *names[i] == '/' || strstr(names[i], "../"))
            return FAIL(error, STATUS_UNABLE, "%s: '%s' is no name for a picture", job->first->path,
                        names[i]);
        if (other && !g_bytes_equal(other, bytes))
            return FAIL(error, STATUS_UNABLE,
                        "%s: the statement in another language shows another picture named %s; "
                        "rename one",
                        job->first->path, names[i]);
        if (!other) file_set_add(pictures, names[i], bytes);
    }
    return true;
}
