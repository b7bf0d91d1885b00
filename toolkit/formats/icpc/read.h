/* The parts of the ICPC format's reader. `config` is the package's problem.yaml. */
#ifndef TOOLKIT_FORMATS_ICPC_READ_H
#define TOOLKIT_FORMATS_ICPC_READ_H

#include "toolkit/formats/common/reader.h"

/* The draft is what became 2025-09. Packages that name it mix the folders and keys of both. */
typedef enum { ICPC_LEGACY, ICPC_DRAFT, ICPC_2025 } IcpcVersion;

/* Reads data/. The problem already says whether it is scored. */
bool icpc_read_tests(Reader *reader, IcpcVersion version, const YamlNode *config, GError **error);

/* Reads submissions/. */
bool icpc_read_submissions(Reader *reader, IcpcVersion version, GError **error);

#endif
