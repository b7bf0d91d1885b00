/* Bytes that may be too large to hold in memory.
 *
 * A blob is an ordinary GBytes. A large one is a mapping of a file, which takes no memory until it
 * is read, and the functions here hash it and copy it through that file without reading it. They
 * all take any other GBytes too. */
#ifndef TOOLKIT_BASE_BLOB_H
#define TOOLKIT_BASE_BLOB_H

#include "toolkit/base/descriptor.h"
#include "toolkit/base/digest.h"

/* The file must not be changed in place while the blob lives. */
GBytes *blob_of_file(const char *path, GError **error);

/* Replaces the file at `path`, whose folder must exist. */
bool blob_save(GBytes *blob, const char *path, GError **error);

/* Its digest_fast. */
Digest blob_digest(GBytes *blob);

/* Each function below sets errno when it fails. */

/* Of the first `most` bytes of an open file, which stays the caller's. */
GBytes *blob_of_descriptor(Descriptor file, size_t most);

/* The same, but it no longer depends on that file. */
GBytes *blob_copy_of_descriptor(Descriptor file, size_t most);

/* Writes it at the start of an empty file. */
bool blob_write(GBytes *blob, Descriptor file);

/* A program can open its standard input again for writing, and can ask for its name, so it never
 * gets a test's own file. It borrows a copy. `blob` may be NULL, for no bytes. -1 on failure. */
Descriptor blob_borrow(GBytes *blob);
void blob_return(GBytes *blob, Descriptor copy);

/* The same bytes, of which there must be some, in a blob for many runs. Its copies are sealed
 * files in memory that go from one borrower to the next, so there are no more of them than runs at
 * one time, however many submissions there are. */
GBytes *blob_for_lending(GBytes *blob);

#endif
