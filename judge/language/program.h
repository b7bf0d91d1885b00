/* A submission, compiled once and ready to run. It may be shared between threads. */
#ifndef JUDGE_LANGUAGE_PROGRAM_H
#define JUDGE_LANGUAGE_PROGRAM_H

#include "base/file_set.h"
#include "judge/language/source.h"
#include "judge/sandbox/isolation.h"

typedef struct {
    const LanguageTable *languages;
    Isolation isolation;
    bool no_cache;
    const Observer *observer;
} BuildOptions;

typedef struct {
    const Language *language;
    Isolation isolation;
    char *compile_error; /* the compiler's first lines; NULL if it compiled */
    bool is_unsure;      /* the machine may have caused that error, so it may not recur */
    FileSet *files;
    char *source_name, *main_class;
} Program;

/* Fails only for a fault of ours, such as a missing compiler (STATUS_JURY_FAULT). A source that
 * does not compile gives a Program with a compile_error. The languages must outlive the program. */
Program *program_compile(const Sources *sources, const BuildOptions *options, GError **error);

/* As program_compile; a file that is unreadable, or in no language, is STATUS_UNABLE. */
Program *program_compile_file(const LanguageTable *languages, const char *path, Isolation isolation,
                              GError **error);

void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

#endif
