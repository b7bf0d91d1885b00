/* Runs a language's two commands: the one that makes a Program of its sources, and the one that
 * starts it. The cache is in toolkit/run/language/program.h. */
#ifndef TOOLKIT_RUN_LANGUAGE_COMPILATION_H
#define TOOLKIT_RUN_LANGUAGE_COMPILATION_H

#include "toolkit/run/executable.h"
#include "toolkit/run/language/source.h"
#include "toolkit/run/language/toolchain.h"

/* The working folder is in memory, and no contest program needs more than a log file there. */
enum { PROGRAM_SCRATCH_BYTES = 16 << 20 };

/* Compiled once, and shared between threads. */
typedef struct {
    const Language *language;
    Isolation isolation;
    char *compile_error; /* the compiler's first lines; NULL if it compiled */
    /* The machine may have caused that error. Compile again with `is_alone`; if it is unsure then
     * too, the compiler was killed from outside. */
    bool is_unsure;
    bool lacks_something; /* that error is about a header or library that could be installed */
    char *warnings; /* what a compiler that succeeded said; NULL for nothing, or from the cache */
    FileSet *files;
    GStrv run; /* the language's command, but for what depends on the limit on memory */
} Program;

/* One that has no files yet. */
Program *program_new(const Sources *sources, Isolation isolation);
void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

/* Makes the command fit the files, once they are there, or gives a compile error if none of them
 * can be started. */
void program_find_start(Program *program, const Sources *sources);

/* `header` is a precompiled header, or NULL. Fails only if the compiler could not be run. */
Program *compilation_run(const Sources *sources, const BuildOptions *options, GBytes *header,
                         GError **error);

/* The same with another judge's compiler line, in which {source} stands for `sources`. The program
 * has no language, so the caller takes what was made from its files. */
Program *compilation_run_line(const char *line, FileSet *files, GStrv sources, Isolation isolation,
                              GError **error);

/* The limits of a run in this language, which adds its headroom to the limit on memory. */
RunLimits language_limits(const Language *language, RunLimits limits);

/* The command for a run with this much memory, before the headroom. */
GStrv program_command(const Program *program, int64_t memory_bytes);

/* Runs it as a submission. `more_room` is added to its working folder. */
Executable *submission_executable(const Program *program, RunLimits limits, int64_t more_room);

/* Compiles and runs the language's probe, once in the life of the process. Ask it before blaming
 * a submission for a compile error or a crash. Fails with STATUS_JURY_FAULT. */
bool language_check(const Language *language, Isolation isolation, GError **error);

#endif
