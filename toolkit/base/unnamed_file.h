/* A temporary file in TMPDIR that has no name, so that nothing can leave it behind. */
#ifndef TOOLKIT_BASE_UNNAMED_FILE_H
#define TOOLKIT_BASE_UNNAMED_FILE_H

#include <stdio.h>

#include "toolkit/base/failure.h"

/* Open for reading and writing. No child process inherits it. */
FILE *unnamed_file_new(GError **error);

#endif
