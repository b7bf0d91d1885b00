#include "cli/report/report_file.h"

#include <errno.h>
#include <gio/gio.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/unnamed_file.h"

static bool fail_to_write(const char *path, int cause, GError **error) {
    return FAIL(error, STATUS_UNABLE, "%s: cannot write the report: %s", path, g_strerror(cause));
}

bool report_file_is_stdout(const char *path) {
    return g_str_equal(path, "-") || g_str_equal(path, "/dev/stdout");
}

bool report_file_check(const char *path, GError **error) {
    if (report_file_is_stdout(path)) return true;
    if (!*path) return FAIL(error, STATUS_UNABLE, "a report's file name is empty; give one, or -");
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) return fail_to_write(path, EISDIR, error);
    if (access(path, W_OK) == 0) return true;
    g_autofree char *folder = g_path_get_dirname(path);
    return (errno == ENOENT && access(folder, W_OK | X_OK) == 0) ||
           fail_to_write(path, errno, error);
}

FILE *report_file_begin(const char *path, GError **error) {
    return report_file_is_stdout(path) ? stdout : unnamed_file_new(error);
}

static bool copy_to(FILE *stream, const char *path, bool is_file, GError **error) {
    const bool is_new = !g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    g_autoptr(GOutputStream) output =
        G_OUTPUT_STREAM(is_file ? g_file_replace(file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error)
                                : g_file_append_to(file, G_FILE_CREATE_NONE, NULL, error));
    if (!output) return false;
    char block[1 << 16];
    rewind(stream);
    for (size_t length; (length = fread(block, 1, sizeof block, stream)) > 0;) {
        if (g_output_stream_write_all(output, block, length, NULL, NULL, error)) continue;
        /* Closing it as cancelled leaves the earlier file in place. */
        g_autoptr(GCancellable) cancelled = g_cancellable_new();
        g_cancellable_cancel(cancelled);
        g_output_stream_close(output, cancelled, NULL);
        if (is_new) unlink(path);
        return false;
    }
    return g_output_stream_close(output, NULL, error);
}

bool report_file_finish(FILE *stream, const char *path, GError **error) {
    if (stream == stdout) return true;
    bool is_written = fflush(stream) == 0 && !ferror(stream);
    if (!is_written) {
        fail_to_write(g_get_tmp_dir(), errno, error);
    } else {
        /* A pipe may never be read, and must not keep Ctrl-C waiting. */
        const bool is_file =
            g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_test(path, G_FILE_TEST_EXISTS);
        if (is_file) interrupt_hold();
        is_written = copy_to(stream, path, is_file, error);
        if (is_file) interrupt_release();
        if (!is_written) g_prefix_error(error, "%s: ", path);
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
