/* What a judge would find in a package: its tests and programs, and how it would call them. */
#ifndef PACKAGE_READ_CONTENTS_H
#define PACKAGE_READ_CONTENTS_H

#include "base/yaml_value.h"
#include "gen/maze/input_file.h"
#include "package/maze/manifest.h"
#include "package/read/checker_call.h"

typedef enum {
    USE_JUDGED,
    /* The self-tests that a package brings for its own programs. */
    USE_INVALID_INPUT,
    USE_VALID_OUTPUT,
    USE_INVALID_OUTPUT,
    USE_COUNT
} TestUse;

typedef struct {
    const NamedFile *input, *answer, *output; /* NULL where its use has none */
    char *validator_flags, *checker_flags;    /* words with spaces between them, or NULL */
} FoundTest;

typedef enum { ROLE_CHECKER, ROLE_VALIDATOR, ROLE_SOLUTION, ROLE_COUNT } Role;

typedef struct {
    FileSet *files;     /* sorted, and named from the package's top, inside any wrapping folder */
    char *wrapper;      /* that folder, or NULL */
    Manifest *manifest; /* NULL if it has none */
    CheckRules rules;
    MazeLimits limits;

    /* The judge's layout fills in the rest. */
    GPtrArray *tests[USE_COUNT];   /* of FoundTest */
    FileSet *programs[ROLE_COUNT]; /* the files of each; empty if the judge would find none */
    const char *checker_place;     /* where the judge looks for a checker */
    const CheckerCall *checker_call;
    int64_t output_limit; /* in bytes; 0 if the judge has none that we know */
} Contents;

/* Takes over `files` and `wrapper`. */
Contents *contents_new(FileSet *files, char *wrapper);
void contents_free(Contents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contents, contents_free)

static inline FoundTest *found_test_at(const GPtrArray *tests, guint index) {
    return g_ptr_array_index(tests, index);
}

/* The arguments spell a name. NULL if there is no such file. */
const NamedFile *contents_find(const Contents *contents, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* As contents_find, but a missing file is an error. */
const NamedFile *contents_need(const Contents *contents, const char *name, GError **error);

/* The first file whose name matches a regular expression, or NULL. */
const NamedFile *contents_match(const Contents *contents, const char *pattern);

/* A file that must be there, and be a YAML map. */
YamlTree *contents_yaml(const Contents *contents, const char *name, GError **error);

/* Both files must be there. `answer` is NULL for an invalid input. */
FoundTest *contents_add_test(Contents *contents, TestUse use, const char *input, const char *answer,
                             GError **error);

/* Adds each .in file in or below `folder`, which is "" or ends in '/', with its answer. An answer
 * without an input is an error too. */
bool contents_add_tests_in(Contents *contents, TestUse use, const char *folder,
                           const char *answer_suffix, GError **error);

/* Gives a program the files in or below a folder that ends in '/', or else that one file if it is
 * there. Says whether there were any. */
bool contents_add_program(Contents *contents, Role role, const char *path);

/* Adds the first file that matches as the solution. */
void contents_add_solution(Contents *contents, const char *pattern);

/* The node at a path of keys such as "limits.output", and its text; NULL if there is none. */
const YamlNode *config_node(const YamlNode *map, const char *path);
const char *config_text(const YamlNode *map, const char *path);

/* A copy as valid UTF-8, for a small file of settings. */
char *file_text(const NamedFile *file);

#endif
