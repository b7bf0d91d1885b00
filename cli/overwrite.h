/* The one guard against losing a file to an output option. The usual accident is a forgotten name:
 * in `--csv *.py` the shell makes the first submission the report. So a file that exists is
 * replaced only if it is no input of the command, and it is empty or is the kind of file that the
 * option writes. Names and extensions decide nothing.
 *
 * arguments_parse applies the guard, so no command can leave it out. A new option that writes a
 * file needs a row in the table in overwrite.c. */
#ifndef CLI_OVERWRITE_H
#define CLI_OVERWRITE_H

#include "toolkit/base/failure.h"

/* Checks each output among the parsed `options` of `command`. The inputs are the `operands` and the
 * values of the other options. */
bool overwrite_check_options(const char *command, const GOptionEntry *options,
                             const char *const *operands, GError **error);

/* For a page that a command names itself, in the folder that `option` gave. */
bool overwrite_check_page(const char *option, const char *path, GError **error);

/* For an input that the command line does not name, such as a problem's statement. */
bool overwrite_check_input(const char *option, const char *path, const char *input, GError **error);

#endif
