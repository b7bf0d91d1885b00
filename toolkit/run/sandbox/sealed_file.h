/* Hands bytes to a program as a file that it cannot change.
 *
 * A program can open its standard input again for writing, and can ask for its name, so it never
 * gets a test's own file. It gets a sealed copy in memory. The copies of a large test are kept and
 * lent to one run after another, so there are no more of them than runs at one time, however many
 * submissions there are. */
#ifndef TOOLKIT_RUN_SANDBOX_SEALED_FILE_H
#define TOOLKIT_RUN_SANDBOX_SEALED_FILE_H

#include "toolkit/base/descriptor.h"
#include "toolkit/base/digest.h"

/* Makes the first copy of a file's first `length` bytes, which are not 0, and gives them mapped,
 * with their digest_fast. The copies last as long as the bytes. NULL, with errno set, on failure.
 */
GBytes *sealed_file_map(Descriptor file, size_t length, Digest *digest);

/* Takes any bytes, or NULL for none; those that were not mapped above get a copy for this loan
 * alone. -1, with errno set, on failure. */
Descriptor sealed_file_borrow(GBytes *bytes);
void sealed_file_return(GBytes *bytes, Descriptor copy);

#endif
