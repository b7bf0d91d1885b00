#include "toolkit/formats/unpack.h"

#include <errno.h>
#include <sys/stat.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/text_file.h"
#include "toolkit/formats/fps/unpack.h"

Container container_of(GBytes *bytes) {
    char start[64] = "";
    const gsize size = MIN(g_bytes_get_size(bytes), sizeof start - 1);
    if (size) memcpy(start, g_bytes_get_data(bytes, NULL), size);
    if (archive_is_zip(bytes)) return CONTAINER_ZIP;
    const char *const text = start + text_mark_length(start, size);
    return text[strspn(text, " \t\r\n")] == '<' ? CONTAINER_FPS : CONTAINER_UNKNOWN;
}

FileSet *unpack_bytes(GBytes *bytes, int64_t most_bytes, GError **error) {
    g_auto(Unpacker) unpacker = unpacker_start(most_bytes);
    const Container container = container_of(bytes);
    const bool taken =
        container == CONTAINER_ZIP ? archive_unpack(&unpacker, bytes, error)
        : container == CONTAINER_FPS
            ? fps_unpack(&unpacker, bytes, 0, error)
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
    if (!unpacker_count(unpacker, 0, status.st_size, error)) return false;
    g_autoptr(GBytes) bytes = bytes_of_file(path, (size_t)status.st_size, error);
    if (bytes) unpacker_list(unpacker, name, bytes);
    return bytes != NULL;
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

char *package_file_of(const char *path, guint *number) {
    const bool is_part =
        g_regex_match_simple("\\.xml#[1-9]\\d{0,5}\\z", path, G_REGEX_RAW | G_REGEX_CASELESS, 0) &&
        !g_file_test(path, G_FILE_TEST_EXISTS);
    const char *mark = is_part ? strrchr(path, '#') : NULL;
    if (number) *number = mark ? (guint)g_ascii_strtoull(mark + 1, NULL, 10) : 0;
    return mark ? g_strndup(path, (gsize)(mark - path)) : g_strdup(path);
}

guint package_count_problems(const char *path) {
    g_autoptr(GBytes) bytes =
        g_regex_match_simple("\\.xml\\z", path, G_REGEX_RAW | G_REGEX_CASELESS, 0) &&
                g_file_test(path, G_FILE_TEST_IS_REGULAR)
            ? archive_map(path, UNPACKED_MAX_BYTES, NULL)
            : NULL;
    return bytes && container_of(bytes) == CONTAINER_FPS &&
                   g_bytes_get_size(bytes) <= UNPACKED_MAX_BYTES
               ? MAX(fps_count_problems(bytes), 1)
               : 1;
}

static bool unpack_within(const char *path, const char *folder, int64_t most_bytes,
                          Unpacked *unpacked, GError **error) {
    guint number = 0;
    g_autofree char *file = package_file_of(path, &number);
    g_autoptr(GBytes) bytes = archive_map(file, most_bytes, error);
    if (!bytes) return false;
    g_auto(Unpacker) unpacker = unpacker_start(most_bytes);
    unpacker.folder = folder;
    unpacker.archive = file;
    const bool is_taken = container_of(bytes) == CONTAINER_FPS
                              ? fps_unpack(&unpacker, bytes, number, error)
                              : archive_unpack(&unpacker, bytes, error);
    if (error && *error && g_str_equal((*error)->message, NOT_AN_ARCHIVE_MESSAGE)) {
        g_clear_error(error);
        return FAIL(error, STATUS_WRONG, "it is neither a zip, a tar, a 7z nor an FPS file");
    }
    g_autoptr(FileSet) files = is_taken ? unpacker_finish(&unpacker, error) : NULL;
    if (files) *unpacked = (Unpacked){files->len, unpacker.has_backslashes};
    return files != NULL;
}

bool unpack_to_folder(const char *path, const char *folder, Unpacked *unpacked, GError **error) {
    return unpack_within(path, folder, UNPACKED_MAX_BYTES, unpacked, error);
}

bool unpack_own_package(const char *path, const char *folder, GError **error) {
    return unpack_within(path, folder, INT64_MAX / 2, &(Unpacked){0}, error);
}

bool is_settings_file(const char *path) {
    return g_regex_match_simple("\\.(ya?ml|ini)$|(^|/)problem\\.xml$", path, G_REGEX_RAW, 0);
}
