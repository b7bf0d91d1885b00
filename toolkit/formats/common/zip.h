/* A zip whose bytes depend on the files alone: no time, owner or umask goes into it. The files pass
 * through memory a block at a time. */
#ifndef TOOLKIT_FORMATS_COMMON_ZIP_H
#define TOOLKIT_FORMATS_COMMON_ZIP_H

#include "toolkit/formats/common/builder.h"

/* The builder's files, inside a folder if its format has one. Programs are executable. */
bool zip_builder(PackageBuilder *builder, const char *path, GError **error);

#endif
