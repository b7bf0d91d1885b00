/* A file that is written in a stage, from which it is moved to its folder once all are whole. */
#ifndef TOOLKIT_BASE_STAGED_FILE_H
#define TOOLKIT_BASE_STAGED_FILE_H

#include <stdbool.h>

#include "toolkit/base/failure.h"

/* Writes stage/name, whose parent must exist. An error names folder/name, which the user knows. */
bool staged_file_write(const char *stage, const char *folder, const char *name, const char *bytes,
                       size_t length, GError **error);

#endif
