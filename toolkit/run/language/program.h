/* From sources to something that runs: a submission's Program, or a jury's Executable.
 *
 * What a compiler made is kept in the cache, under a digest of the sources and the toolchain. Only
 * pushkit writes there: each compiler and each run gets copies. */
#ifndef TOOLKIT_RUN_LANGUAGE_PROGRAM_H
#define TOOLKIT_RUN_LANGUAGE_PROGRAM_H

#include "toolkit/run/language/compilation.h"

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

/* The files of a problem's include/ that are no code, such as a word list. The program may open
 * these by name, so they belong in its working folder. */
FileSet *program_data_files(const Program *program, const char *include_folder);

/* A program of the jury's: a checker, an interactor, a validator, a generator or a model solution.
 * It is a stranger's code, so it runs in the sandbox and under limits. This reads the sources, and
 * fails as sources_load does; they are compiled when it first runs. `role` is what messages call
 * it: "the checker". It keeps the table of languages alive. */
Executable *executable_of_source(const char *role, const ProgramSource *source, RunLimits limits,
                                 const BuildOptions *options, GError **error);

/* The same for sources that are loaded, which it takes over. */
Executable *executable_of_sources(const char *role, Sources *sources, RunLimits limits,
                                  const BuildOptions *options);

#endif
