/* The include/ folder of an ICPC package, whose files join every submission. */
#ifndef TOOLKIT_RUN_LANGUAGE_INCLUDED_H
#define TOOLKIT_RUN_LANGUAGE_INCLUDED_H

#include "toolkit/run/language/program.h"

/* The subfolder that serves the language: its own, or else default/. NULL if there is none, or if
 * `include_folder` is NULL. */
char *included_folder(const char *include_folder, const Language *language);

/* The included files that are no code, such as a word list. The program may open these by name, so
 * they belong in its working folder. */
FileSet *included_data_files(const char *include_folder, const Program *program);

#endif
