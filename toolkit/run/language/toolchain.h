/* A language's compiler and interpreter, as they are installed on this machine. */
#ifndef TOOLKIT_RUN_LANGUAGE_TOOLCHAIN_H
#define TOOLKIT_RUN_LANGUAGE_TOOLCHAIN_H

#include "toolkit/base/digest.h"
#include "toolkit/run/language/language.h"
#include "toolkit/run/sandbox/isolation.h"

/* How programs are built, and then run. */
typedef struct {
    const LanguageTable *languages;
    Isolation isolation;
    bool no_cache;
    const Observer *observer;
    /* Nothing else of ours is running, so a limit that the compiler passes is the source's fault.
     */
    bool is_alone;
} BuildOptions;

/* Of the language's keys alone. */
Digest toolchain_settings(const Language *language, Isolation isolation);

/* Whether the tools that its commands name are there. It starts no process. */
bool toolchain_is_installed(const Language *language, GError **error);

/* Sums the language's keys, and the tools and other files that its commands name.
 * Fails with STATUS_JURY_FAULT if a tool is missing. */
bool toolchain_digest(const Language *language, Isolation isolation, Digest *digest,
                      GError **error);

#endif
