/* A new problem: a copy of the ready problem of its variant, which is built into the program. */
#ifndef CLI_NEW_TEMPLATE_H
#define CLI_NEW_TEMPLATE_H

#include "base/observer.h"
#include "cli/new/adoption.h"

/* `folder` must be new, or hold nothing but hidden files. `adoption` may be NULL. On failure
 * nothing is left of the problem. */
bool template_write(const char *folder, const Variant *variant, const Adoption *adoption,
                    const Observer *observer, GError **error);

#endif
