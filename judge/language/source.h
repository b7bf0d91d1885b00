/* A program before it is built: where its sources are, and those sources in memory. */
#ifndef JUDGE_LANGUAGE_SOURCE_H
#define JUDGE_LANGUAGE_SOURCE_H

#include "base/digest.h"
#include "base/file_set.h"
#include "judge/language/language.h"

enum { SOURCE_MAX_BYTES = 1 << 20 };

/* All but `path` may be NULL. */
typedef struct {
    char *path;        /* a file, or a folder that is one program */
    char *language;    /* a name in the table; otherwise the extensions tell */
    char *entry_point; /* the file or class that starts it */
    GStrv beside;      /* more files to put beside its own, such as testlib.h */
    bool may_script;   /* the jury's: it may bring `build` and `run` scripts */
} ProgramSource;

ProgramSource program_source_copy(const ProgramSource *source);
void program_source_clear(ProgramSource *source);

typedef struct {
    const Language *language;
    FileSet *files;
    Digest digest; /* of all in them that can change what the program does */
} Sources;

/* `include_folder` is a package's include/, or NULL. A program that cannot be read, or that is in
 * no language, is STATUS_UNABLE. `languages` must outlive the result. */
Sources *sources_load(const ProgramSource *source, const char *include_folder,
                      const LanguageTable *languages, GError **error);
void sources_free(Sources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sources, sources_free)

#endif
