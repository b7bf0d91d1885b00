/* Writes a new problem's folder, from the shipped problem of its variant, which is built into the
 * program. The folder appears whole or not at all, and of two runs on one folder only one succeeds.
 */
#ifndef MAZE_NEW_TEMPLATE_H
#define MAZE_NEW_TEMPLATE_H

#include "maze/new/spec_text.h"

/* The folder must be new, or hold nothing but hidden files. */
bool template_write(const NewProblem *problem, const Observer *observer, GError **error);

#endif
