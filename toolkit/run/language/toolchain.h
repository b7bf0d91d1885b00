/* A language's compiler and interpreter, as they are installed on this machine. */
#ifndef TOOLKIT_RUN_LANGUAGE_TOOLCHAIN_H
#define TOOLKIT_RUN_LANGUAGE_TOOLCHAIN_H

#include "toolkit/base/digest.h"
#include "toolkit/run/language/language.h"
#include "toolkit/run/sandbox/isolation.h"

/* Compiles and runs the language's probe, once in the life of the process. Ask it before blaming
 * a submission for a compile error or a crash. Fails with STATUS_JURY_FAULT. */
bool toolchain_check(const Language *language, Isolation isolation, GError **error);

/* Whether the tools that its commands name are there. It starts no process. */
bool toolchain_is_installed(const Language *language, GError **error);

/* Sums the language's keys, and the tools and other files that its commands name: a short file by
 * its bytes, and a long one by its start, its size and its time.
 * Fails with STATUS_JURY_FAULT if a tool is missing. */
bool toolchain_digest(const Language *language, Isolation isolation, Digest *digest,
                      GError **error);

#endif
