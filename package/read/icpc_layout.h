/* What the three formats with the ICPC layout have in common. */
#ifndef PACKAGE_READ_ICPC_LAYOUT_H
#define PACKAGE_READ_ICPC_LAYOUT_H

#include "package/read/importer.h"

/* The file of settings that a folder of tests may have, and its keys for the two programs. */
typedef struct {
    const char *file, *validator_key, *checker_key;
} GroupKeys;

/* Checks the names and the output limit. Finds the tests with their flags, the input validator and
 * the solution. Self-tests that were added before get their flags too. */
bool icpc_read_common(Contents *contents, const YamlNode *config, GroupKeys keys, GError **error);

/* Finds the checker in output_validators/, which counts only with `validation: custom`. */
bool icpc_read_legacy_checker(Contents *contents, const YamlNode *config, GError **error);

/* What the format asks beyond DOMjudge: the folder's name, a validator and an accepted solution. */
bool icpc_check_complete(const Contents *contents, GError **error);

#endif
