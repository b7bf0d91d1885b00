#include "toolkit/report/package/save.h"

#include <errno.h>

#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/list.h"
#include "toolkit/report/overwrite.h"
#include "toolkit/report/package/text.h"
#include "toolkit/report/report_file.h"
#include "toolkit/verify/packaging/problem_set.h"

enum { FOLDER_MODE = 0777 };

typedef struct {
    const PackageOrder *order;
    ProblemSet *set;
    GHashTable *saved;      /* the paths so far */
    GHashTable *incomplete; /* the formats that some problem was not written in */
} Job;

static bool check_output_name(const char *output, const char *why_folder, GError **error) {
    if (!output) return true;
    if (!*output) return FAIL(error, STATUS_UNABLE, "pushkit package: -o takes a name");
    const bool is_file = g_str_equal(output, "-") || (g_file_test(output, G_FILE_TEST_EXISTS) &&
                                                      !g_file_test(output, G_FILE_TEST_IS_DIR));
    return !why_folder || !is_file ||
           FAIL(error, STATUS_UNABLE,
                "pushkit package: with %s, -o takes a folder, and '%s' is none", why_folder,
                output);
}

/* Judges take the problem's name from the file's, so each format has a folder of its own. */
static char *folder_for(const Job *job, const PackageFormat *format, const char *home) {
    if (!job->order->output) return g_build_filename(home, "build", "packages", format->name, NULL);
    return g_build_filename(job->order->output, job->order->format ? NULL : format->name, NULL);
}

static char *path_for(const Job *job, const PackageFormat *format, const Problem *problem) {
    const char *const output = job->order->output;
    if (output && job->order->format && job->set->is_one && !g_str_has_suffix(output, "/") &&
        !g_file_test(output, G_FILE_TEST_IS_DIR))
        return g_strdup(output);
    g_autofree char *id = package_id_of(problem), *name = g_strconcat(id, format->suffix, NULL);
    g_autofree char *folder = folder_for(job, format,
                                         !job->set->is_one   ? job->set->folder
                                         : problem->unpacked ? "."
                                                             : problem->folder);
    return g_build_filename(folder, name, NULL);
}

static bool print_block(const char *block, size_t length, gpointer unused, GError **error) {
    (void)unused;
    return fwrite(block, 1, length, stdout) == length ||
           FAIL(error, STATUS_UNABLE, "cannot write the output: %s", g_strerror(errno));
}

static bool save(const Package *package, const char *path, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, FOLDER_MODE) != 0)
        return FAIL(error, STATUS_UNABLE, "cannot make the folder %s: %s", folder,
                    g_strerror(errno));
    if (!overwrite_check_kind("-o", path, &file_kind_package, error)) return false;
    if (report_file_is_stdout(path))
        return package_file_read(&(PackageFile){.path = package->path}, print_block, NULL, error);
    FILE *const stream = fopen(package->path, "re");
    return stream ? report_file_finish(stream, path, error)
                  : FAIL(error, STATUS_UNABLE, "%s: cannot open: %s", package->path,
                         g_strerror(errno));
}

/* A converted package keeps its name, so naming its folder would be enough to lose it. */
static bool check_is_no_source(const Job *job, const char *path, GError **error) {
    for (guint i = 0; i < job->set->paths->len; i++)
        if (!overwrite_check_input("-o", path, job->set->paths->pdata[i], error)) return false;
    return true;
}

static bool write_package(const Job *job, Packaging *packaging, const PackageFormat *format,
                          const char *path, GError **error) {
    const bool is_free =
        g_hash_table_add(job->saved, g_strdup(path)) ||
        FAIL(error, STATUS_UNABLE, "another problem is packaged as %s; rename one of them", path);
    g_autoptr(Package) package = is_free && check_is_no_source(job, path, error)
                                     ? packaging_make(packaging, format, error)
                                     : NULL;
    if (package && save(package, path, error)) {
        print_package(package, path);
        return true;
    }
    const bool is_unfit = (*error)->domain == UNFIT_ERROR;
    g_autofree char *others =
        is_unfit && job->order->format ? packaging_fitting_formats(packaging, format) : NULL;
    if (is_unfit) explain_refusal(*error, others);
    else g_prefix_error(error, "not written: ");
    g_prefix_error(error, "%s: ", format->name);
    return false;
}

static Status report(const GError *error) {
    if (error->domain == UNFIT_ERROR) print_refusal(stderr, STYLE_BAD, "", error);
    else terminal_print_error(error->message);
    return error->domain == PUSHKIT_ERROR ? (Status)error->code : STATUS_UNABLE;
}

/* One format's failure does not keep the others from being written. */
static Status write_problem(const Job *job, guint index) {
    const char *const shown = job->set->paths->pdata[index];
    g_autoptr(GError) fault = NULL;
    g_autoptr(Problem) problem = problem_set_read(job->set, index, &fault);
    g_autoptr(Packaging) packaging =
        problem ? packaging_new(problem, shown, job->set->load.judging, job->order->options, &fault)
                : NULL;
    if (!packaging) return report(fault);
    Status worst = STATUS_OK;
    for (const PackageFormat *const *format = package_formats; *format; format++) {
        if (job->order->format && *format != job->order->format) continue;
        g_autoptr(GError) error = NULL;
        g_autofree char *path = path_for(job, *format, problem);
        if (write_package(job, packaging, *format, path, &error)) continue;
        g_hash_table_add(job->incomplete, (gpointer)*format);
        if (!job->set->is_one) g_prefix_error(&error, "%s: ", shown);
        const bool is_skipped = !job->order->format && error->domain == UNFIT_ERROR;
        if (is_skipped) print_refusal(stdout, STYLE_NOTICE, "skipped ", error);
        const Status status = is_skipped ? STATUS_OK : report(error);
        worst = MAX(worst, status);
        if ((!job->order->format || !job->set->is_one) && g_file_test(path, G_FILE_TEST_EXISTS))
            observer_warn(&terminal_observer, "%s is left from an earlier run", path);
    }
    return worst;
}

static bool write_contest_files(const Job *job, const PackageFormat *format, GError **error) {
    static const FileKind kind = {"a contest file that pushkit wrote", "^" CONTEST_FILE_MARK};
    const ContestOutline outline = problem_set_outline(job->set);
    g_autoptr(FileSet) files = file_set_new();
    const char *const steps = format->add_contest_files(&outline, files);
    g_autofree char *folder = folder_for(job, format, job->set->folder);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) return true;
    for (guint i = 0; i < files->len; i++) {
        GBytes *const bytes = file_set_at(files, i)->bytes;
        g_autofree char *path = g_build_filename(folder, file_set_at(files, i)->name, NULL);
        FILE *const stream =
            overwrite_check_kind("-o", path, &kind, error) ? report_file_begin(path, error) : NULL;
        if (!stream) return false;
        fwrite(bytes_start(bytes), 1, g_bytes_get_size(bytes), stream);
        if (!report_file_finish(stream, path, error)) return false;
        g_autofree char *name = printable_text(path);
        terminal_print(stdout, STYLE_GOOD, "%s: wrote %s\n", format->name, name);
    }
    terminal_print(stdout, STYLE_PLAIN, "  %s\n", steps);
    return true;
}

Status packages_save(const PackageOrder *order, const LoadOptions *load, GError **error) {
    if (!check_output_name(order->output, order->format ? NULL : "--format all", error))
        return STATUS_UNABLE;
    g_autoptr(ProblemSet) set = problem_set_find(order->operand, order->output, load, error);
    if (!set || !check_output_name(order->output, set->is_one ? NULL : "several problems", error))
        return STATUS_UNABLE;
    g_autoptr(GHashTable) saved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) incomplete = g_hash_table_new(NULL, NULL);
    const Job *const job = &(Job){order, set, saved, incomplete};
    Status worst = STATUS_OK;
    for (guint i = 0; i < set->paths->len; i++) {
        const Status status = write_problem(job, i);
        worst = MAX(worst, status);
    }
    for (const PackageFormat *const *format = package_formats; *format && !set->is_one && !worst;
         format++)
        if ((*format)->add_contest_files && (!order->format || *format == order->format) &&
            !g_hash_table_contains(incomplete, *format) &&
            !write_contest_files(job, *format, error))
            return STATUS_UNABLE;
    return worst;
}
