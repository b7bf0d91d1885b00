/* A Go program that is a folder is often a module. The compiler is given the files of one package,
 * and finds the others through go.mod. */
#ifndef TOOLKIT_RUN_LANGUAGE_GO_MODULE_H
#define TOOLKIT_RUN_LANGUAGE_GO_MODULE_H

#include "toolkit/run/language/source.h"

/* Leaves in `compiled` the package of its first file, and makes go.mod fit any release of Go. */
void go_module_arrange(Sources *sources);

#endif
