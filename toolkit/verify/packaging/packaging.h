/* From a problem's path to packages that have been tested and may be saved.
 *
 * The problem is loaded once, for any number of formats. Each package is laid out, refused if it
 * would judge differently, packed, and then read back and tested by rules that did not write it. */
#ifndef TOOLKIT_VERIFY_PACKAGING_PACKAGING_H
#define TOOLKIT_VERIFY_PACKAGING_PACKAGING_H

#include "toolkit/formats/load.h"
#include "toolkit/formats/package.h"
#include "toolkit/verify/packaging/proof.h"

typedef struct Packaging Packaging;

/* `path` is what messages call the problem. `judging` must outlive the result. */
Packaging *packaging_new(Problem *problem, const char *path, const JudgeOptions *judging,
                         PackageOptions options, GError **error);
void packaging_free(Packaging *packaging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Packaging, packaging_free)

const Problem *packaging_problem(const Packaging *packaging);

typedef struct {
    PackageBuilder *builder; /* for its notes, differences and instructions */
    char *path;              /* of a temporary file */
    Proof *proof;            /* NULL for a plugin's problem, whose package is inspected instead */
} Package;

/* The error is of the domain UNFIT_ERROR if the judge cannot hold the problem, or would judge it
 * differently and that is not allowed. The package must be freed before the next is made. */
Package *packaging_make(Packaging *packaging, const PackageFormat *format, GError **error);

/* The names of the formats that would hold the problem with no difference, as far as that can be
 * told without running anything, with ", " between them. */
char *packaging_fitting_formats(Packaging *packaging, const PackageFormat *but);

void package_free(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_free)

#endif
