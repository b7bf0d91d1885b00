/* A submission, compiled once and ready to run. It may be shared between threads. */
#ifndef CHECKER_BATCH_PROGRAM_H
#define CHECKER_BATCH_PROGRAM_H

#include "checker/batch/file_set.h"
#include "checker/batch/isolation.h"
#include "checker/batch/language.h"

enum { SOURCE_MAX_BYTES = 1 << 20 };

typedef struct {
    const Language *language;
    Isolation isolation;
    char *compile_error; /* the compiler's first lines; NULL if it compiled */
    bool timed_out;      /* the compile error is a time limit, so it may not recur */
    FileSet *files;
    char *source_name, *main_class;
} Program;

/* Fails only for a fault of ours, such as a missing compiler (STATUS_JURY_FAULT). A source that
 * does not compile gives a Program with a compile_error. `language` must outlive the program. */
Program *program_compile(const Language *language, GBytes *source, Isolation isolation,
                         GError **error);

/* Reads no more of a file than shows that it is too long. */
GBytes *program_read_source(const char *path, GError **error);

/* As program_compile; a file that is unreadable, or in no language, is STATUS_UNABLE. */
Program *program_compile_file(const LanguageTable *languages, const char *path, Isolation isolation,
                              GError **error);

void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

#endif
