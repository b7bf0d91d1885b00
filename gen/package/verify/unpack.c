#include "gen/package/verify/unpack.h"

#include <errno.h>
#include <sys/stat.h>

#include "checker/batch/file_tree.h"
#include "gen/package/verify/intake.h"
#include "solver/scanner.h"

Container container_of(GBytes *bytes) {
    char start[64] = "";
    const gsize size = MIN(g_bytes_get_size(bytes), sizeof start - 1);
    if (size) memcpy(start, g_bytes_get_data(bytes, NULL), size);
    if (g_str_has_prefix(start, "PK")) return CONTAINER_ZIP;
    const char *const text = g_str_has_prefix(start, UTF8_BOM) ? start + strlen(UTF8_BOM) : start;
    return text[strspn(text, " \t\r\n")] == '<' ? CONTAINER_FPS : CONTAINER_UNKNOWN;
}

FileSet *unpack_bytes(GBytes *bytes, int64_t most_bytes, GError **error) {
    g_auto(Intake) intake = intake_start(most_bytes);
    const Container container = container_of(bytes);
    const bool taken =
        container == CONTAINER_ZIP ? intake_zip(&intake, bytes, error)
        : container == CONTAINER_FPS
            ? intake_fps(&intake, bytes, error)
            : FAIL(error, STATUS_WRONG, "%s",
                   g_bytes_get_size(bytes) ? "it is neither a zip nor an FPS file in UTF-8"
                                           : "the file is empty");
    return taken ? intake_finish(&intake, error) : NULL;
}

static bool take_file(Intake *intake, const char *folder, const char *name, GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    struct stat status;
    if (!intake_admit_name(intake, name, error)) return false;
    if (lstat(path, &status) != 0)
        return FAIL(error, STATUS_UNABLE, "%s: %s", path, g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return FAIL(error, STATUS_WRONG, "%s is %s", name,
                    S_ISLNK(status.st_mode) ? "a link" : "not an ordinary file");
    if (!intake_admit_bytes(intake, status.st_size, error)) return false;
    g_autoptr(GBytes) bytes = bytes_of_file(path, (size_t)status.st_size, error);
    if (bytes) intake_add(intake, name, bytes);
    return bytes;
}

FileSet *unpack_folder(const char *path, int64_t most_bytes, GError **error) {
    g_auto(Intake) intake = intake_start(most_bytes);
    g_autoptr(GPtrArray) names = file_tree_list(path, error);
    if (!names) return NULL;
    for (guint i = 0; i < names->len; i++)
        if (!g_str_has_prefix(names->pdata[i], ".git/") &&
            !take_file(&intake, path, names->pdata[i], error))
            return NULL;
    return intake_finish(&intake, error);
}
