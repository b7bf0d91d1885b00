/* The one guard against losing a file to an output. The usual accident is a forgotten name: in
 * `--csv *.py` the shell makes the first submission the report. So a file that exists is replaced
 * only if it is no input of the command, and it is empty or is the kind of file that the option
 * writes. Names and extensions decide nothing.
 *
 * `option` is always the flag that a message names, such as "--csv". */
#ifndef TOOLKIT_REPORT_OVERWRITE_H
#define TOOLKIT_REPORT_OVERWRITE_H

#include "toolkit/base/failure.h"

typedef struct {
    const char *name;      /* as a message says it: "a CSV report" */
    const char *signature; /* a pattern that the start of every such file matches */
} FileKind;

extern const FileKind file_kind_json, file_kind_junit, file_kind_csv, file_kind_page,
    file_kind_package, file_kind_statement;

/* Whether the file at `path` can be read, and starts as one of this kind does. */
bool file_is_of_kind(const char *path, const FileKind *kind);

/* Fails if writing to `path` would replace a file of another kind. */
bool overwrite_check_kind(const char *option, const char *path, const FileKind *kind,
                          GError **error);

/* Fails if writing to `path` would replace `input`, under any of its names. */
bool overwrite_check_input(const char *option, const char *path, const char *input, GError **error);

/* Whether two outputs would end up in one place. Links are followed, so two names of a file that is
 * yet to be made count as one too. */
bool outputs_collide(const char *path, const char *other_path);

#endif
