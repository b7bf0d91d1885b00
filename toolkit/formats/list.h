/* The formats that `pushkit package` writes. Each is one file of this folder.
 *
 * To add one, write a file here that fills in a PackageFormat, and name it below and in list.c.
 * No package is saved until it has been read back as its judge would read it, so the format also
 * needs a reader (toolkit/formats/common/reader.h) and that judge's rules: see
 * toolkit/formats/common/importer.h. */
#ifndef TOOLKIT_FORMATS_LIST_H
#define TOOLKIT_FORMATS_LIST_H

#include "toolkit/formats/common/format.h"

extern const PackageFormat format_icpc, format_icpc_2025, format_domjudge, format_dmoj,
    format_hydro, format_cms, format_fps, format_polygon, format_luogu, format_plain;

/* Every format, then NULL. */
extern const PackageFormat *const package_formats[];

/* NULL for an unknown name. */
const PackageFormat *package_format_named(const char *name);

#endif
