/* A zip whose bytes depend on the files alone: no time, owner or umask goes into it. */
#ifndef TOOLKIT_FORMATS_COMMON_ZIP_H
#define TOOLKIT_FORMATS_COMMON_ZIP_H

#include "toolkit/formats/common/builder.h"

/* `folder` is put before every name, and may be "". */
GBytes *zip_of_files(const FileSet *files, const char *folder, GError **error);

/* The builder's files, inside a folder if its format has one. Built programs are executable. */
GBytes *zip_of_builder(PackageBuilder *builder, GError **error);

#endif
