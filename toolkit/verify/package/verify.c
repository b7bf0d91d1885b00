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
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++)
        g_clear_pointer(&inspection.built[role], g_bytes_unref);
    contents_free(inspection.contents);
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
    g_autofree char *config_path = g_build_filename(top, LUOGU_CONFIG, NULL);
    g_autoptr(GBytes) config =
        is_plain_file(config_path) ? bytes_of_file(config_path, YAML_MAX_BYTES, NULL) : NULL;
    return folder_has(top, MANIFEST_FILE) ||
           (config && manifest_comment_start(config) < g_bytes_get_size(config));
}

bool package_verify_new(Package *package, const char *path, PackageVerifyOptions options,
                        GError **error) {
    g_autoptr(CheckList) checks = package_verify_bytes(path, package->bytes, options);
    const Check *const failure = checks_first_failure(checks);
    if (failure)
        return FAIL(error, (int)checks->status, "the package failed its check '%s': %s",
                    failure->name, failure->message);
    for (guint i = 0; i < checks->items->len; i++)
        if (checks_at(checks, i)->state == CHECK_WARNED)
            g_ptr_array_add(package->notes, g_strdup(checks_at(checks, i)->message));
    return true;
}
