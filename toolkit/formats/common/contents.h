/* What a judge would find in a package: its tests and programs, and how it would call them.
 *
 * The tests, groups and validator are those that the format's reader finds
 * (reader.h), so no list of tests is parsed twice. The judge's Importer adds only
 * what a reader forgives. */
#ifndef TOOLKIT_FORMATS_COMMON_CONTENTS_H
#define TOOLKIT_FORMATS_COMMON_CONTENTS_H

#include "toolkit/formats/common/checker_call.h"
#include "toolkit/formats/common/manifest.h"
#include "toolkit/formats/common/reader.h"

typedef enum { ROLE_CHECKER, ROLE_VALIDATOR, ROLE_SOLUTION, ROLE_COUNT } Role;

typedef struct {
    FileSet *files;       /* sorted, and named from the package's top, inside any wrapping folder */
    char *wrapper;        /* that folder, or NULL */
    const Problem *meant; /* for its named files; it is not owned */

    /* The same files on disk, and the problem that is read from them. */
    Scratch *folder;
    LanguageTable *languages;
    Problem *problem;

    /* The judge's layout fills in the rest. */
    FileSet *programs[ROLE_COUNT]; /* the files of each; empty if the judge would find none */
    const char *checker_place;     /* where the judge looks for a checker */
    const CheckerCall *checker_call;
    const char
        *cpp_line; /* unless NULL, the package chooses it in place of the judge's usual one */
    char *warning; /* what the judge would import wrongly, or NULL */
    int64_t output_limit; /* in bytes; 0 if the judge has none that we know */
} Contents;

/* Takes over `files` and `wrapper`. */
Contents *contents_new(FileSet *files, char *wrapper);
void contents_free(Contents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contents, contents_free)

/* The arguments spell a name. NULL if there is no such file. */
const NamedFile *contents_find(const Contents *contents, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* As contents_find, but a missing file is an error. */
const NamedFile *contents_need(const Contents *contents, const char *name, GError **error);

/* The first file whose name matches a regular expression, or NULL. */
const NamedFile *contents_match(const Contents *contents, const char *pattern);

/* A file that must be there, and be a YAML map. */
YamlTree *contents_yaml(const Contents *contents, const char *name, GError **error);

/* Gives a program the files in or below a folder that ends in '/', or else that one file if it is
 * there. Says whether there were any. */
bool contents_add_program(Contents *contents, Role role, const char *path);

/* Adds the first file that matches as the solution. */
void contents_add_solution(Contents *contents, const char *pattern);

/* A copy as valid UTF-8, for a small file of settings. */
char *file_text(const NamedFile *file);

#endif
