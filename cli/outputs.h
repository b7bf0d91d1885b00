/* The options that name report files, which several commands share. */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include "toolkit/base/failure.h"

/* NULL where the option was not given; "-" is standard output. */
typedef struct {
    char *json, *junit, *csv, *html;
} ReportPaths;

void report_paths_clear(ReportPaths *paths);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReportPaths, report_paths_clear)

#define OPTION_JSON(path)                                                                          \
    { "json", 0, 0, G_OPTION_ARG_FILENAME, path, "Write the results as JSON", "FILE" }
#define OPTION_JUNIT(path)                                                                         \
    { "junit", 0, 0, G_OPTION_ARG_FILENAME, path, "Write JUnit XML, for a CI server", "FILE" }
#define OPTION_CSV(path)                                                                           \
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, path, "Write a table, for a spreadsheet", "FILE" }

#define OPTION_HTML(path)                                                                          \
    { "html", 0, 0, G_OPTION_ARG_FILENAME, path, "Write a self-contained web page", "FILE" }

/* Whether a report goes to standard output, which then holds nothing else. */
bool report_paths_take_stdout(const ReportPaths *paths);

#endif
