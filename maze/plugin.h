/* The puzzle as a plugin of the toolkit. Each table of hooks is defined in the file that does its
 * job. */
#ifndef MAZE_PLUGIN_H
#define MAZE_PLUGIN_H

#include "gen/spec/spec.h"
#include "toolkit/problem/problem.h"

extern const Plugin maze_plugin;

/* Takes over `spec`. */
void maze_keep_spec(Problem *problem, Spec *spec);

/* NULL unless the problem was read from a maze problem's problem.yaml. */
const Spec *maze_spec(const Problem *problem);

#endif
