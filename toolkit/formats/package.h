/* Makes one package, as a temporary file. Nothing here has tested it yet: see
 * toolkit/verify/package/packaging.h. */
#ifndef TOOLKIT_FORMATS_PACKAGE_H
#define TOOLKIT_FORMATS_PACKAGE_H

#include "toolkit/formats/common/builder.h"

/* Lays the problem out for the judge. The error is of the domain UNFIT_ERROR if the judge cannot
 * hold it at all. The materials must outlive the result. */
PackageBuilder *package_lay_out(const PackageFormat *format, const Materials *materials,
                                GError **error);

/* Packs the files, with a manifest if the problem is a plugin's. Gives the path of the package,
 * which lasts as long as the builder. */
char *package_pack(PackageBuilder *builder, GError **error);

/* How to import it once it is saved at `path`, as lines of text. */
char *package_instructions(const PackageBuilder *builder, const char *path);

#endif
