/* What makes a reader closed. It has a table of every key, value and special file that its judge's
 * own loader knows, and each is honoured, harmless, or refused by name. So a package means here
 * what it means on its judge, or is not judged at all.
 *
 *     static const Known keys[] = {{HONOURED, "time memory", NULL},
 *                                  {HARMLESS, "tags x-*", NULL},
 *                                  {REFUSED, "plugin", "plugins of the judge's"},
 *                                  {0}};
 */
#ifndef TOOLKIT_FORMATS_COMMON_KNOWN_H
#define TOOLKIT_FORMATS_COMMON_KNOWN_H

#include "toolkit/formats/common/reader.h"

typedef enum {
    UNKNOWN,  /* ends a table */
    HONOURED, /* the reader acts on it as the judge does */
    HARMLESS, /* it changes no verdict and no score */
    REFUSED
} KnownUse;

/* The first row that has a name counts. */
typedef struct {
    KnownUse use;
    const char *names;   /* with a space between them; '*' stands for any text */
    const char *feature; /* of a refusal: it follows "pushkit does not support" */
} Known;

/* NULL if no row has the name. */
const Known *known_find(const Known *table, const char *name);

/* Holds the keys of a map to the table. A refused key stops the judging, unless its value is null,
 * false, 0 or empty. The judge does not act on an unknown one either, but it may be misspelt, so it
 * warns. Fails only if `map` is neither a map nor NULL. */
bool reader_check_keys(Reader *reader, const YamlNode *map, const Known *table, GError **error);

/* Holds a value, or each item of a list, to the table. An unknown one is an error. */
bool reader_check_value(Reader *reader, const YamlNode *node, const Known *table, GError **error);

/* As for a key, for a name from a file that is no YAML. `place` is such as "problem.xml:12", and
 * `what` is such as "element". */
KnownUse reader_check_name(Reader *reader, const char *place, const char *what, const char *name,
                           const Known *table);

/* Holds the names in a folder to the table. Files that it does not have are the setter's own. */
void reader_check_files(Reader *reader, const char *folder, const Known *table);

#endif
