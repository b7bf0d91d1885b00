#include "toolkit/formats/common/unpack.h"

#include <errno.h>
#include <sys/stat.h>

#include "solver/scanner.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/formats/common/unpacker.h"

Container container_of(GBytes *bytes) {
    char start[64] = "";
    const gsize size = MIN(g_bytes_get_size(bytes), sizeof start - 1);
    if (size) memcpy(start, g_bytes_get_data(bytes, NULL), size);
    if (g_str_has_prefix(start, "PK")) return CONTAINER_ZIP;
    const char *const text = g_str_has_prefix(start, UTF8_BOM) ? start + strlen(UTF8_BOM) : start;
    return text[strspn(text, " \t\r\n")] == '<' ? CONTAINER_FPS : CONTAINER_UNKNOWN;
}

FileSet *unpack_bytes(GBytes *bytes, int64_t most_bytes, GError **error) {
    g_auto(Unpacker) unpacker = unpacker_start(most_bytes);
    const Container container = container_of(bytes);
    const bool taken =
        container == CONTAINER_ZIP ? unpack_archive(&unpacker, bytes, error)
        : container == CONTAINER_FPS
            ? unpack_fps(&unpacker, bytes, error)
            : FAIL(error, STATUS_WRONG, "%s",
                   g_bytes_get_size(bytes) ? "it is neither a zip nor an FPS file in UTF-8"
                                           : "the file is empty");
    return taken ? unpacker_finish(&unpacker, error) : NULL;
}

static bool take_file(Unpacker *unpacker, const char *folder, const char *name, GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    struct stat status;
    if (!unpacker_admit_name(unpacker, name, error)) return false;
    if (lstat(path, &status) != 0)
        return FAIL(error, STATUS_UNABLE, "%s: %s", path, g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return FAIL(error, STATUS_WRONG, "%s is %s", name,
                    S_ISLNK(status.st_mode) ? "a link" : "not an ordinary file");
    if (!unpacker_admit_bytes(unpacker, status.st_size, error)) return false;
    g_autoptr(GBytes) bytes = bytes_of_file(path, (size_t)status.st_size, error);
    return bytes && unpacker_add(unpacker, name, bytes, error);
}

FileSet *unpack_folder(const char *path, int64_t most_bytes, GError **error) {
    g_auto(Unpacker) unpacker = unpacker_start(most_bytes);
    g_autoptr(GPtrArray) names = file_tree_list(path, error);
    if (!names) return NULL;
    for (guint i = 0; i < names->len; i++)
        if (!g_str_has_prefix(names->pdata[i], ".git/") &&
            !take_file(&unpacker, path, names->pdata[i], error))
            return NULL;
    return unpacker_finish(&unpacker, error);
}

bool unpack_to_folder(const char *path, const char *folder, Unpacked *unpacked, GError **error) {
    g_autoptr(GError) fault = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &fault);
    if (!file) return FAIL(error, STATUS_UNABLE, "cannot read: %s", fault->message);
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    if (g_bytes_get_size(bytes) == 0) return FAIL(error, STATUS_WRONG, "the file is empty");
    if (g_bytes_get_size(bytes) > UNPACKED_MAX_BYTES)
        return FAIL(error, STATUS_WRONG, "it is larger than the limit of %d GiB; unpack it first",
                    UNPACKED_MAX_BYTES >> 30);
    g_auto(Unpacker) unpacker = unpacker_start(UNPACKED_MAX_BYTES);
    unpacker.folder = folder;
    const bool is_taken = container_of(bytes) == CONTAINER_FPS
                              ? unpack_fps(&unpacker, bytes, error)
                              : unpack_archive(&unpacker, bytes, error);
    g_autoptr(FileSet) files = is_taken ? unpacker_finish(&unpacker, error) : NULL;
    if (files) *unpacked = (Unpacked){files->len, unpacker.has_backslashes};
    return files != NULL;
}

bool is_settings_file(const char *path) {
    return g_regex_match_simple("\\.(ya?ml|ini)$|(^|/)problem\\.xml$", path, G_REGEX_RAW, 0);
}
