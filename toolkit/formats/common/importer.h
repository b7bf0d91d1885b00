/* What each judge demands of a package, beyond what the format's reader needs to judge on it: the
 * rules of its importer, where it looks for the checker, and how it builds and calls that.
 * Each is the rules.c of a judge's folder. */
#ifndef TOOLKIT_FORMATS_COMMON_IMPORTER_H
#define TOOLKIT_FORMATS_COMMON_IMPORTER_H

#include "toolkit/base/unpacker.h"
#include "toolkit/formats/common/contents.h"

/* Whether an archive's files lie in one folder. */
typedef enum { WRAPPER_OPTIONAL, WRAPPER_REQUIRED, WRAPPER_FORBIDDEN } WrapperRule;

/* What the package does not say, since the organizer sets it on the judge, or the judge derives it.
 */
enum { HAND_SETS_TIME = 1, HAND_SETS_MEMORY = 2, HAND_SETS_FILES = 4 };

typedef struct {
    const char *name;  /* that of the PackageFormat */
    const char *judge; /* for messages */
    WrapperRule wrapper;
    /* Holds the files to the judge's rules, and finds the checker and the solution among them. */
    bool (*read_layout)(Contents *contents, GError **error);
    /* The rules about the tests, once the reader has found them; may be NULL. */
    bool (*check_tests)(const Contents *contents, GError **error);
    /* Each is a `compile` of the table of languages, and makes PROGRAM_NAME from SOURCES. */
    const char *c_line, *cpp_line;
    int checker_seconds, checker_mebibytes;
    int valid_status; /* of an input validator */
    bool
        is_scored_by_hand; /* the package only lists its groups, so there are no rules to compare */
    unsigned by_hand;
    bool has_output_limit;  /* in the package */
    const char *comparison; /* its flags without a checker, before a test's own; may be NULL */
} Importer;

#define PROGRAM_NAME "program"
#define SOURCES "{source}"

/* A pattern for the end of a name that we can compile. */
#define C_OR_CPP "\\.(c|cc|cpp)$"

/* Fails unless a key holds a number above 0, which may have a fraction. It may be absent if
 * `number` is already above 0. */
bool config_read_number(const YamlNode *map, const char *path, double *number, GError **error);

/* Fails unless a key holds some text. */
bool config_need(const YamlNode *map, const char *path, GError **error);

#endif
