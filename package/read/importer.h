/* What each judge's importer does with a package. Each is one entry in importer.c. */
#ifndef PACKAGE_READ_IMPORTER_H
#define PACKAGE_READ_IMPORTER_H

#include "package/read/contents.h"
#include "package/read/unpack.h"

/* Whether an archive's files lie in one folder. */
typedef enum { WRAPPER_OPTIONAL, WRAPPER_REQUIRED, WRAPPER_FORBIDDEN } WrapperRule;

typedef struct {
    const char *name;  /* that of the PackageFormat */
    const char *judge; /* for messages */
    /* A pattern for the name of a file at the package's top that tells the format, and one that its
     * text must match, or NULL. */
    const char *telltale, *telltale_text;
    WrapperRule wrapper;
    /* Holds the files to the judge's rules, and finds the tests and programs among them. */
    bool (*read_layout)(Contents *contents, GError **error);
    /* Each makes PROGRAM_NAME from SOURCES. */
    const char *c_line, *cpp_line;
    int checker_seconds, checker_mebibytes;
    int valid_status;  /* of an input validator */
    bool ignores_case; /* without a checker, unless the flag case_sensitive is given */
} Importer;

#define PROGRAM_NAME "program"
#define SOURCES "{}"

/* A pattern for the end of a name that we can compile. */
#define C_OR_CPP "\\.(c|cc|cpp)$"

extern const Importer importer_icpc, importer_icpc_2025, importer_domjudge, importer_dmoj,
    importer_hydro, importer_cms, importer_fps, importer_plain;

/* The manifest tells, if there is one. NULL if nothing does. */
const Importer *importer_for(const Contents *contents, Container container);

/* Fails unless a key holds a number above 0, which may have a fraction. It may be absent if
 * `number` is already above 0. */
bool config_read_number(const YamlNode *map, const char *path, double *number, GError **error);

/* Fails unless a key holds some text. */
bool config_need(const YamlNode *map, const char *path, GError **error);

#endif
