#include "toolkit/verify/package/verify.h"

#include <sys/stat.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/verify/package/inspection.h"

/* The sums come after the data, so that the first failure says what is wrong with a changed file
 * and not merely that it changed. No program is run from a package that has failed by then. */
static void inspect(Inspection *inspection, const FileSet *files, Container container) {
    if (!inspect_format(inspection, files, container) || !inspect_layout(inspection, container))
        return;
    const bool data_is_right = inspect_inputs(inspection) && inspect_answers(inspection);
    if (!inspect_sums(inspection) || !data_is_right || !inspect_scores(inspection) ||
        !inspect_builds(inspection))
        return;
    inspect_validator(inspection);
    inspect_checker(inspection);
    inspect_solution(inspection);
}

/* Takes over `files`, or `error` if that is NULL. */
static CheckList *verify_files(const char *path, FileSet *files, Container container, GError *error,
                               PackageVerifyOptions options) {
    Inspection inspection = {.options = options, .checks = checks_new(path)};
    if (options.jobs <= 0) inspection.options.jobs = (int)g_get_num_processors();
    if (!files) {
        checks_fail_with(inspection.checks, "archive", error);
        g_error_free(error);
        return inspection.checks;
    }
    checks_pass(inspection.checks, "archive", "%u file%s, whole and safely named",
                COUNTED(files->len));
    inspect(&inspection, files, container);
    inspection_clear(&inspection);
    g_ptr_array_unref(files);
    return inspection.checks;
}

static CheckList *package_verify_bytes(const char *path, GBytes *bytes,
                                       PackageVerifyOptions options) {
    GError *error = NULL;
    FileSet *const files = unpack_bytes(bytes, UNPACKED_MAX_BYTES, &error);
    return verify_files(path, files, container_of(bytes), error, options);
}

static GBytes *read_archive(const char *path, GError **error) {
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size <= UNPACKED_MAX_BYTES)
        return bytes_of_file(path, UNPACKED_MAX_BYTES, error);
    g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "it is larger than the limit of %d GiB",
                UNPACKED_MAX_BYTES >> 30);
    return NULL;
}

CheckList *package_verify(const char *path, PackageVerifyOptions options) {
    GError *error = NULL;
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        FileSet *const files = unpack_folder(path, UNPACKED_MAX_BYTES, &error);
        return verify_files(path, files, CONTAINER_FOLDER, error, options);
    }
    g_autoptr(GBytes) bytes = read_archive(path, &error);
    return bytes ? package_verify_bytes(path, bytes, options)
                 : verify_files(path, NULL, CONTAINER_UNKNOWN, error, options);
}

bool package_has_manifest(const char *top) {
    g_autofree char *config_path = g_build_filename(top, MANIFEST_COMMENT_FILE, NULL);
    g_autoptr(GBytes) config =
        is_plain_file(config_path) ? bytes_of_file(config_path, YAML_MAX_BYTES, NULL) : NULL;
    return folder_has(top, MANIFEST_FILE) ||
           (config && manifest_comment_start(config) < g_bytes_get_size(config));
}
