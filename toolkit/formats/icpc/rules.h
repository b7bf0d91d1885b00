/* The rules of the ICPC format that DOMjudge has too. */
#ifndef TOOLKIT_FORMATS_ICPC_RULES_H
#define TOOLKIT_FORMATS_ICPC_RULES_H

#include "toolkit/formats/common/importer.h"

/* The end of a line that compiles a program. */
#define ICPC_FILES " -o " PROGRAM_NAME " " SOURCES

/* Those of every version. */
bool icpc_rules_read_common(Contents *contents, GError **error);

/* Finds the checker where the legacy format has it. `config` is problem.yaml. */
bool icpc_rules_read_legacy_checker(Contents *contents, const YamlNode *config, GError **error);

#endif
