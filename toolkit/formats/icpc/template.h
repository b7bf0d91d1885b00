/* The small problems that `pushkit new --type` starts from. Each is an ICPC 2025-09 package with a
 * generators.yaml, and is made of one or more folders of assets/new/, each laid over the last. */
#ifndef TOOLKIT_FORMATS_ICPC_TEMPLATE_H
#define TOOLKIT_FORMATS_ICPC_TEMPLATE_H

#include "toolkit/base/failure.h"

/* `type` is as problem.yaml has it. The folder must be new, or hold nothing but hidden files. */
bool icpc_template_write(const char *folder, const char *type, bool has_checker, GError **error);

#endif
