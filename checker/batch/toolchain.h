/* A language's compiler and interpreter, as they are installed on this machine. */
#ifndef CHECKER_BATCH_TOOLCHAIN_H
#define CHECKER_BATCH_TOOLCHAIN_H

#include "checker/batch/digest.h"
#include "checker/batch/isolation.h"
#include "checker/batch/language.h"

/* Compiles and runs the language's probe, once in the life of the process. Ask it before blaming
 * a submission for a compile error or a crash. Fails with STATUS_JURY_FAULT. */
bool toolchain_check(const Language *language, Isolation isolation, GError **error);

/* Sums the language's keys, and the bytes of the tools and other files that its commands name.
 * Fails with STATUS_JURY_FAULT if a tool is missing. */
bool toolchain_digest(const Language *language, Isolation isolation, Digest *digest,
                      GError **error);

#endif
