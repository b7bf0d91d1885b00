/* The formats that pushkit knows of and does not read. Their tests often pair up as a plain
 * folder's do, but their limits, checker and scores would be lost, so each is refused by its
 * settings file. */
#ifndef TOOLKIT_FORMATS_PLAIN_FOREIGN_H
#define TOOLKIT_FORMATS_PLAIN_FOREIGN_H

#include "toolkit/formats/common/reader.h"

/* It recognises a folder by a file whose name can mean nothing else, and then refuses it. */
extern const PackageReader reader_foreign;

/* Fails, and names the file, if a folder of tests has such settings under any name that we know. */
bool foreign_check_absent(const char *folder, GError **error);

#endif
