/* From a problem's path to packages that have been tested and may be saved.
 *
 * The problem is loaded once, for any number of formats. Each package is laid out, refused if it
 * would judge differently, packed, and then read back and tested by rules that did not write it. */
#ifndef TOOLKIT_VERIFY_PACKAGE_PACKAGING_H
#define TOOLKIT_VERIFY_PACKAGE_PACKAGING_H

#include "toolkit/formats/load.h"
#include "toolkit/formats/package.h"

typedef struct Packaging Packaging;

/* Tests are generated first if need be. `load` must outlive the result. */
Packaging *packaging_new(const char *path, const LoadOptions *load, PackageOptions options,
                         GError **error);
void packaging_free(Packaging *packaging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Packaging, packaging_free)

const Problem *packaging_problem(const Packaging *packaging);

typedef struct {
    PackageBuilder *builder; /* for its notes, differences and instructions */
    char *path;              /* of a temporary file */
} Package;

/* The error is of the domain UNFIT_ERROR if the judge cannot hold the problem. The package must be
 * freed before the next is made. */
Package *packaging_make(Packaging *packaging, const PackageFormat *format, GError **error);
void package_free(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_free)

#endif
