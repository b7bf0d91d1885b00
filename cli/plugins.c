/* The kinds of problem that this program adds to the toolkit. */
#include "maze/plugin.h"

const Plugin *const plugins[] = {&maze_plugin, NULL};
