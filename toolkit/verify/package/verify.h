/* Tests a package that pushkit wrote of a plugin's problem, as its judge would import and use it.
 *
 * The manifest says which problem and which judge the package is for. The files are held to that
 * judge's rules, the tests to the plugin's own validator and checker, and the judge's scores to
 * ours. Only then are the package's programs built and called, in that judge's way, on outputs
 * whose verdicts are known. None of it uses the code that wrote the package, so a mistake there is
 * not repeated here. */
#ifndef TOOLKIT_VERIFY_PACKAGE_VERIFY_H
#define TOOLKIT_VERIFY_PACKAGE_VERIFY_H

#include "toolkit/base/checks.h"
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

#endif
