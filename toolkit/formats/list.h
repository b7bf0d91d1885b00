/* The one list of the judges' formats.
 *
 * To add a judge, make a folder here that defines three things, and give it a line below:
 *
 *   read.c   reader_NAME, a PackageReader (common/reader.h)
 *   write.c  format_NAME, a PackageFormat (common/format.h)
 *   rules.c  importer_NAME, an Importer (common/importer.h)
 *
 * No package is saved until it has been read back and held to those rules. */
#ifndef TOOLKIT_FORMATS_LIST_H
#define TOOLKIT_FORMATS_LIST_H

#include "toolkit/formats/common/format.h"
#include "toolkit/formats/common/importer.h"
#include "toolkit/formats/common/reader.h"

/* In the order in which users see them. The number says when a folder is tried for that format: the
 * more particular come first. A plain folder is what is left, and so is never tried. */
// clang-format off
#define EACH_FORMAT(FORMAT) \
    FORMAT(icpc, 7)         \
    FORMAT(icpc_2025, 3)    \
    FORMAT(domjudge, 2)     \
    FORMAT(dmoj, 5)         \
    FORMAT(hydro, 4)        \
    FORMAT(cms, 6)          \
    FORMAT(fps, 8)          \
    FORMAT(polygon, 1)      \
    FORMAT(luogu, 9)        \
    FORMAT(plain, 0)
// clang-format on

#define DECLARE_FORMAT(name, turn)                                                                 \
    extern const PackageReader reader_##name;                                                      \
    extern const PackageFormat format_##name;                                                      \
    extern const Importer importer_##name;
EACH_FORMAT(DECLARE_FORMAT)

/* Every format, then NULL. */
extern const PackageFormat *const package_formats[];

/* Each gives NULL for an unknown name. */
const PackageFormat *package_format_named(const char *name);
const Importer *importer_named(const char *name);

/* The reader of the package whose top is this folder, or one that refuses a format that we only
 * know of. NULL for any other folder. */
const PackageReader *reader_for(const char *folder);

#endif
