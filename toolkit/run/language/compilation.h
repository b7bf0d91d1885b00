/* Runs a language's two commands: the one that makes a Program of its sources, and the one that
 * starts it. The cache, and the test of the toolchain itself, are in
 * toolkit/run/language/program.h. */
#ifndef TOOLKIT_RUN_LANGUAGE_COMPILATION_H
#define TOOLKIT_RUN_LANGUAGE_COMPILATION_H

#include "toolkit/run/language/program.h"
#include "toolkit/run/sandbox/sandbox.h"

/* About a screenful. */
enum { COMPILE_ERROR_MAX_LINES = 20, COMPILE_ERROR_MAX_COLUMNS = 200 };

/* One that has no files yet. */
Program *compilation_new_program(const Sources *sources, Isolation isolation);

/* `header` is a precompiled bits/stdc++.h, or NULL. Fails only if the compiler could not be run. */
Program *compilation_run(const Sources *sources, const BuildOptions *options, GBytes *header,
                         GError **error);

/* The same with another judge's compiler line, in which {source} stands for `sources`. The program
 * has no language, so the caller takes what was made from its files. */
Program *compilation_run_line(const char *line, FileSet *files, GStrv sources, Isolation isolation,
                              GError **error);

/* The language's headroom is added to the limit on memory. The program must outlive the sandbox. */
Sandbox *compilation_sandbox(const Program *program, RunLimits limits);

#endif
