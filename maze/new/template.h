/* Writes a new problem's folder, from the shipped problem of its variant, which is built into the
 * program. */
#ifndef MAZE_NEW_TEMPLATE_H
#define MAZE_NEW_TEMPLATE_H

#include "maze/new/spec_text.h"

/* The variant as a preset such as "hdu" spells it, in which adopted files are then read. */
const Variant *variant_in_preset(const Variant *variant, const char *name, GError **error);

/* The folder must be new, or hold nothing but hidden files. */
bool template_write(const NewProblem *problem, const Observer *observer, GError **error);

#endif
