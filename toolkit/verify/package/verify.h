/* Tests a package that pushkit wrote, as its judge would import and use it.
 *
 * The manifest says which puzzle and which judge the package is for. The files are held to that
 * judge's rules (judges/), the tests to our own validator and solver, and the judge's scores to
 * ours. Only then are the package's programs built and called, in that judge's way, on outputs
 * whose verdicts are known (probes.h). None of it uses the code that wrote the package, so a
 * mistake there is not repeated here. */
#ifndef TOOLKIT_VERIFY_PACKAGE_VERIFY_H
#define TOOLKIT_VERIFY_PACKAGE_VERIFY_H

#include "toolkit/base/checks.h"
#include "toolkit/formats/package.h"
#include "toolkit/run/sandbox/isolation.h"

typedef struct {
    Isolation isolation;
    int jobs; /* 0: one for each core */
    const Observer *observer;
} PackageVerifyOptions;

/* Whether the unpacked package in this folder is one for package_verify. */
bool package_has_manifest(const char *top);

/* `path` is a zip, an FPS file or an unpacked folder. Whatever goes wrong is a failed check. */
CheckList *package_verify(const char *path, PackageVerifyOptions options);

/* The same for a package that was just made, before anyone sees it. A failed check is the error,
 * and each warning becomes one of the package's notes. */
bool package_verify_new(Package *package, const char *path, PackageVerifyOptions options,
                        GError **error);

#endif
