/* Makes one package in memory. */
#ifndef TOOLKIT_FORMATS_PACKAGE_H
#define TOOLKIT_FORMATS_PACKAGE_H

#include "toolkit/formats/common/format.h"
#include "toolkit/formats/common/materials.h"

typedef struct {
    GBytes *bytes;
    guint test_count;
    guint repeats;      /* how many more the judge counts, where groups repeat them */
    GPtrArray *notes;   /* of lines: what was adapted or left out */
    char *instructions; /* how to import it */
} Package;

/* `path` is where it will be saved, for the messages; it does not change the bytes. The error is of
 * the domain UNFIT_ERROR if the judge cannot hold the problem. */
Package *package_make(const PackageFormat *format, const Materials *materials, const char *path,
                      GError **error);
void package_free(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_free)

#endif
