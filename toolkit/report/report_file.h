/* A report on its way to a path. It is gathered in a temporary file, so that it takes no memory
 * and an earlier report there stays whole until this one is. */
#ifndef TOOLKIT_REPORT_REPORT_FILE_H
#define TOOLKIT_REPORT_REPORT_FILE_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

#include "toolkit/base/failure.h"

bool report_file_is_stdout(const char *path);

/* Where a command's reports go. NULL where one is not wanted; "-" is standard output. */
typedef struct {
    char *json, *junit, *csv, *html;
} ReportPaths;

void report_paths_clear(ReportPaths *paths);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReportPaths, report_paths_clear)

/* Whether a report goes to standard output, which then holds nothing else. */
bool report_paths_take_stdout(const ReportPaths *paths);

/* Whether writing to `path` makes or replaces a file, as it does not for a pipe or a device. */
bool report_file_is_replaced(const char *path);

/* The absolute name of the file that `path` leads to through any links. It need not exist. */
char *report_file_target(const char *path);

/* Fails if nothing could be written at `path`. Makes no file. */
bool report_file_check(const char *path, GError **error);

/* Standard output for "-". */
FILE *report_file_begin(const char *path, GError **error);

/* Puts what was written at `path`, and closes the stream. */
bool report_file_finish(FILE *stream, const char *path, GError **error);

bool report_file_write_json(const char *path, const json_t *json, GError **error);

#endif
