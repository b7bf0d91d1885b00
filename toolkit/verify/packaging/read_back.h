/* Reads a package that was just written, as its judge would import it. */
#ifndef TOOLKIT_VERIFY_PACKAGING_READ_BACK_H
#define TOOLKIT_VERIFY_PACKAGING_READ_BACK_H

#include "toolkit/formats/common/builder.h"
#include "toolkit/formats/list.h"

/* The result has the `problem`, and `languages` in which C and C++ compile as on the judge. What
 * the organizer is told to set on the judge by hand is set as the builder has it. */
Contents *package_read_back(const PackageBuilder *builder, const char *path, GError **error);

#endif
