/* Where results go: the table on the terminal, and the files that options ask for. */
#ifndef CLI_REPORT_OUTPUTS_H
#define CLI_REPORT_OUTPUTS_H

#include "cli/report/html.h"
#include "judge/results/results.h"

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

/* Four entries of an option table; `paths` points to a ReportPaths. */
#define OPTIONS_REPORTS(paths)                                                                     \
    OPTION_JSON(&(paths)->json), OPTION_JUNIT(&(paths)->junit), OPTION_CSV(&(paths)->csv),         \
        OPTION_HTML(&(paths)->html)

/* Call it before the work, so that none is lost: it fails if two reports go to one place, or if one
 * could not be written. */
bool report_paths_check(const ReportPaths *paths, GError **error);

/* Whether a report goes to standard output, which then holds nothing else. */
bool report_paths_take_stdout(const ReportPaths *paths);

/* Prints the table and writes the files. Gives the command's exit status: STATUS_JURY_FAULT if some
 * verdict is JE, and STATUS_UNABLE, with `error` set, if a file could not be written. */
Status report_results(const Results *results, const ReportPaths *paths, GError **error);

#endif
