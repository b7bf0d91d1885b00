#include "toolkit/report/report_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "toolkit/base/descriptor.h"
#include "toolkit/base/interrupt.h"

static bool fail_to_write(const char *path, int cause, GError **error) {
    return FAIL(error, STATUS_UNABLE, "%s: cannot write the report: %s", path, g_strerror(cause));
}

bool report_file_is_stdout(const char *path) {
    return g_str_equal(path, "-") || g_str_equal(path, "/dev/stdout");
}

void report_paths_clear(ReportPaths *paths) {
    g_free(paths->json);
    g_free(paths->junit);
    g_free(paths->csv);
    g_free(paths->html);
    *paths = (ReportPaths){0};
}

bool report_paths_take_stdout(const ReportPaths *paths) {
    const char *const all[] = {paths->json, paths->junit, paths->csv, paths->html};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        if (all[i] && report_file_is_stdout(all[i])) return true;
    return false;
}

/* Such a name stands for a file that the shell opened, perhaps to append to it. */
static bool names_a_descriptor(const char *path) {
    return g_str_has_prefix(path, "/dev/fd/") || g_str_has_prefix(path, "/dev/std") ||
           g_str_has_prefix(path, "/proc/");
}

char *report_file_target(const char *path) {
    enum { MOST_LINKS = 40 }; /* as Linux follows */
    char *target = g_strdup(path);
    for (int links = 0; links < MOST_LINKS && !names_a_descriptor(target); links++) {
        g_autofree char *given = target, *name = g_path_get_basename(given);
        g_autofree char *folder = g_path_get_dirname(given), *real_folder = realpath(folder, NULL);
        g_autofree char *link = g_file_read_link(given, NULL);
        if (link && g_path_is_absolute(link)) target = g_strdup(link);
        else
            target = g_build_filename(real_folder ? real_folder : folder, link ? link : name, NULL);
        if (!link) break;
    }
    return target;
}

bool report_file_is_replaced(const char *path) {
    if (report_file_is_stdout(path)) return false;
    g_autofree char *target = report_file_target(path);
    struct stat status;
    return !names_a_descriptor(target) &&
           (stat(path, &status) == 0 ? S_ISREG(status.st_mode) : errno == ENOENT);
}

bool report_file_check(const char *path, GError **error) {
    if (report_file_is_stdout(path)) return true;
    if (!*path) return FAIL(error, STATUS_UNABLE, "a report's file name is empty; give one, or -");
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) return fail_to_write(path, EISDIR, error);
    if (access(path, W_OK) == 0) return true;
    if (errno != ENOENT) return fail_to_write(path, errno, error);
    g_autofree char *target = report_file_target(path), *folder = g_path_get_dirname(target);
    return access(folder, W_OK | X_OK) == 0 || fail_to_write(path, errno, error);
}

FILE *report_file_begin(const char *path, GError **error) {
    return report_file_is_stdout(path) ? stdout : unnamed_file_new(error);
}

/* Each of the next four sets errno when it fails. */

static bool copy_to(FILE *stream, Descriptor file) {
    char block[1 << 16];
    rewind(stream);
    for (size_t length; (length = fread(block, 1, sizeof block, stream)) > 0;)
        for (size_t done = 0; done < length;) {
            const ssize_t count = write(file, block + done, length - done);
            if (count < 0) return false;
            done += (size_t)count;
        }
    return !ferror(stream);
}

static bool append_to(FILE *stream, const char *path) {
    g_auto(Descriptor) file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    return file >= 0 && copy_to(stream, file);
}

/* Writes a new file beside the target, with its owner and mode, and renames it once it is whole. */
static bool replace_by_renaming(FILE *stream, const char *target) {
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".pushkit-XXXXXX", NULL);
    g_auto(Descriptor) file = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, DEFFILEMODE);
    if (file < 0) return false;
    struct stat earlier;
    const bool is_like_earlier =
        stat(target, &earlier) != 0 || (fchown(file, earlier.st_uid, earlier.st_gid) == 0 &&
                                        fchmod(file, earlier.st_mode & ACCESSPERMS) == 0);
    if (is_like_earlier && copy_to(stream, file) && fdatasync(file) == 0 &&
        rename(temporary, target) == 0)
        return true;
    const int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

/* For a file that may be written but not renamed over: someone else's, one in a closed folder, or
 * one that is mounted into a container. The room is reserved before a byte changes. */
static bool replace_in_place(FILE *stream, const char *target) {
    g_auto(Descriptor) file = open(target, O_WRONLY | O_CLOEXEC);
    if (file < 0 || fseeko(stream, 0, SEEK_END) != 0) return false;
    const off_t size = ftello(stream);
    if (size > 0 && fallocate(file, FALLOC_FL_KEEP_SIZE, 0, size) != 0 && errno != EOPNOTSUPP)
        return false;
    return copy_to(stream, file) && ftruncate(file, size) == 0;
}

static bool replace(FILE *stream, const char *path, GError **error) {
    g_autofree char *target = report_file_target(path);
    const bool exists = g_file_test(target, G_FILE_TEST_EXISTS);
    if (exists && access(target, W_OK) != 0) return fail_to_write(path, errno, error);
    return replace_by_renaming(stream, target) ||
           (exists && (errno == EACCES || errno == EPERM || errno == EBUSY || errno == EROFS) &&
            replace_in_place(stream, target)) ||
           fail_to_write(path, errno, error);
}

bool report_file_finish(FILE *stream, const char *path, GError **error) {
    if (stream == stdout) return true;
    bool is_written = fflush(stream) == 0 && !ferror(stream);
    if (!is_written) {
        fail_to_write(g_get_tmp_dir(), errno, error);
    } else if (report_file_is_replaced(path)) {
        interrupt_hold();
        is_written = replace(stream, path, error);
        interrupt_release();
    } else {
        /* A pipe may never be read, and must not keep Ctrl-C waiting. */
        is_written = append_to(stream, path) || fail_to_write(path, errno, error);
    }
    fclose(stream);
    return is_written;
}

bool report_file_write_json(const char *path, const json_t *json, GError **error) {
    FILE *stream = report_file_begin(path, error);
    if (!stream) return false;
    json_dumpf(json, stream, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    fputc('\n', stream);
    return report_file_finish(stream, path, error);
}
