/* Tests a package itself, calling its programs as its judge would. See docs/verifying-packages.md.
 */
#ifndef VERIFY_PACKAGE_VERIFY_H
#define VERIFY_PACKAGE_VERIFY_H

#include "base/checks.h"
#include "judge/sandbox/isolation.h"
#include "package/write/package.h"

typedef struct {
    Isolation isolation;
    int jobs; /* 0: one for each core */
    const Observer *observer;
} PackageVerifyOptions;

/* Whether `path` is for package_verify: a file that is not YAML, or a folder that is laid out for a
 * judge. A problem's folder, or a folder of several problems or packages, is not. */
bool is_package_path(const char *path);

/* `path` is a zip, an FPS file or an unpacked folder. Whatever goes wrong is a failed check. */
CheckList *package_verify(const char *path, PackageVerifyOptions options);

/* The same for a zip or an FPS file in memory, which is to be saved as `path`. */
CheckList *package_verify_bytes(const char *path, GBytes *bytes, PackageVerifyOptions options);

/* The same for a package that was just made, before anyone sees it. A failed check is the error,
 * and each warning becomes one of the package's notes. */
bool package_verify_new(Package *package, const char *path, PackageVerifyOptions options,
                        GError **error);

#endif
