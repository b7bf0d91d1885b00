/* The formats that `pushkit package` writes. Each is one file of this folder.
 *
 * To add one, write a file here that fills in a PackageFormat, and name it below and in list.c.
 * No package is saved until it has been read back as its judge would read it, so the format also
 * needs a reader (package/read/reader.h) and that judge's rules: see
 * verify/package/judges/importer.h. */
#ifndef PACKAGE_WRITE_FORMATS_LIST_H
#define PACKAGE_WRITE_FORMATS_LIST_H

#include "package/write/format.h"

extern const PackageFormat format_icpc, format_icpc_2025, format_domjudge, format_dmoj,
    format_hydro, format_cms, format_fps, format_polygon, format_luogu, format_plain;

/* Every format, then NULL. */
extern const PackageFormat *const package_formats[];

/* NULL for an unknown name. */
const PackageFormat *package_format_named(const char *name);

#endif
