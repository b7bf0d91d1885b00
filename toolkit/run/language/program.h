/* A program, compiled once and ready to run. It may be shared between threads.
 *
 * What a compiler made is kept in the cache, under a digest of the sources and the toolchain. Only
 * pushkit writes there: each compiler and each run gets copies. */
#ifndef TOOLKIT_RUN_LANGUAGE_PROGRAM_H
#define TOOLKIT_RUN_LANGUAGE_PROGRAM_H

#include "toolkit/base/file_set.h"
#include "toolkit/run/language/source.h"
#include "toolkit/run/sandbox/isolation.h"

typedef struct {
    const LanguageTable *languages;
    Isolation isolation;
    bool no_cache;
    const Observer *observer;
    /* Nothing else of ours is running, so a limit that the compiler passes is the source's fault.
     */
    bool is_alone;
} BuildOptions;

typedef struct {
    const Language *language;
    Isolation isolation;
    char *compile_error; /* the compiler's first lines; NULL if it compiled */
    /* The machine may have caused that error. Compile again with `is_alone`; if it is unsure then
     * too, the compiler was killed from outside. */
    bool is_unsure;
    char *warnings; /* what a compiler that succeeded said; NULL for nothing, or from the cache */
    FileSet *files;
    char *source_name, *main_class; /* either may be NULL */
} Program;

/* Why this machine cannot build the program: the table lacks its language, or the compiler is not
 * installed. NULL if it can, or if the trouble is another that sources_load will report. */
char *program_why_unsupported(const ProgramSource *source, const LanguageTable *languages);

/* Says that a program may soon be compiled. Telling of a whole batch first lets the header that its
 * C++ programs share be precompiled before the first of them, and not after several. */
void program_foresee(const ProgramSource *source, const SourceRules *rules,
                     const BuildOptions *options);

/* Fails only for a fault of ours, such as a missing compiler (STATUS_JURY_FAULT). A source that
 * does not compile gives a Program with a compile_error. The languages must outlive the program. */
Program *program_compile(const Sources *sources, const BuildOptions *options, GError **error);

void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

#endif
