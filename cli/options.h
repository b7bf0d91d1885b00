/* A command's options are a table of these rows, which ends in {0}. A row says what its value is:
 * a flag, a number, text, a path that is read, or a file that is written and of what kind. Parsing,
 * --help and the guard against overwriting (toolkit/report/overwrite.h) all follow from the table.
 */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "toolkit/report/overwrite.h"
#include "toolkit/report/report_file.h"

typedef enum {
    PATH_NONE,    /* the value is not a path */
    PATH_READ,    /* a file or a folder that the command reads, or only adds to */
    PATH_WRITTEN, /* a file that it replaces */
    PATH_FOLDER   /* a folder that it writes in; the command guards each file there itself */
} PathUse;

typedef struct {
    const char *name;
    const char *placeholder; /* its value, as --help shows it; NULL for a flag */
    const char *help;

    /* Where the value goes: one of these is set. Text is passed on as bytes, in any locale. */
    gboolean *flag;
    int *number; /* from 1 */
    char **text;
    GStrv *texts; /* the option may be repeated */

    const FileKind *kind; /* of a written file */
    PathUse path;
    char letter;            /* its short form, or 0 */
    bool may_be_an_operand; /* it is merged into, and the command sees that nothing is lost */
    bool is_tried_late;     /* the command makes its folder, or prints what it cannot save */
} Option;

/* Each of these ends with its help, after which more fields may follow, as in `.letter = 'o'`. */
#define OPTION_FLAG(word, variable, ...)                                                           \
    { .name = (word), .flag = (variable), .help = __VA_ARGS__ }
#define OPTION_NUMBER(word, variable, ...)                                                         \
    { .name = (word), .number = (variable), .placeholder = "N", .help = __VA_ARGS__ }
#define OPTION_TEXT(word, variable, shown, ...)                                                    \
    { .name = (word), .text = (variable), .placeholder = (shown), .help = __VA_ARGS__ }
#define OPTION_TEXTS(word, variable, shown, ...)                                                   \
    { .name = (word), .texts = (variable), .placeholder = (shown), .help = __VA_ARGS__ }
#define OPTION_INPUT(word, variable, shown, ...)                                                   \
    OPTION_TEXT(word, variable, shown, __VA_ARGS__, .path = PATH_READ)
#define OPTION_INPUTS(word, variable, shown, ...)                                                  \
    OPTION_TEXTS(word, variable, shown, __VA_ARGS__, .path = PATH_READ)
#define OPTION_OUTPUT(word, variable, shown, file_kind, ...)                                       \
    OPTION_TEXT(word, variable, shown, __VA_ARGS__, .path = PATH_WRITTEN, .kind = (file_kind))
#define OPTION_OUTPUT_FOLDER(word, variable, ...)                                                  \
    OPTION_TEXT(word, variable, "DIR", __VA_ARGS__, .path = PATH_FOLDER)

/* ---- Rows that several commands have */

#define OPTION_JOBS(jobs)                                                                          \
    OPTION_NUMBER("jobs", jobs, "Work on N cores (default: all)", .letter = 'j')
#define OPTION_LANGUAGES(file)                                                                     \
    OPTION_INPUT("languages", file, "FILE", "Change or add languages with this table")
#define OPTION_NO_CACHE(variable)                                                                  \
    OPTION_FLAG("no-cache", variable, "Neither read nor write the cache")
#define OPTION_NO_SANDBOX(variable)                                                                \
    OPTION_FLAG("no-sandbox", variable, "Run programs with limits only")
/* Of every command that reads a problem. The argument points to an OutsideFiles. */
#define OPTIONS_OUTSIDE(outside)                                                                   \
    OPTION_TEXT("root", &(outside)->root, "DIR", "Follow a problem's links anywhere below DIR"),   \
        OPTION_INPUT("testlib", &(outside)->testlib, "FILE",                                       \
                     "The testlib.h for a package that lacks it")
#define OPTION_PROBLEM(problem, says) OPTION_INPUT("problem", problem, "PROBLEM", says)
#define OPTION_VARIANT(variant) OPTION_TEXT("variant", variant, "V", "pushing-boxes or push")
#define OPTION_TIES(ties)                                                                          \
    OPTION_TEXT("ties", ties, "RULE", "Which optimal routes are right: any (default) or canonical")

#define OPTION_JSON(file)                                                                          \
    OPTION_OUTPUT("json", file, "FILE", &file_kind_json, "Write the results as JSON")
#define OPTION_JUNIT(file)                                                                         \
    OPTION_OUTPUT("junit", file, "FILE", &file_kind_junit, "Write JUnit XML, for a CI server")
#define OPTION_CSV(file)                                                                           \
    OPTION_OUTPUT("csv", file, "FILE", &file_kind_csv, "Write a table, for a spreadsheet")
#define OPTION_HTML(file)                                                                          \
    OPTION_OUTPUT("html", file, "FILE", &file_kind_page, "Write a self-contained web page")
#define OPTION_REVEAL(which, says) OPTION_TEXT("reveal", which, "WHICH", says)
#define OPTION_SINCE(file)                                                                         \
    OPTION_INPUT("since", file, "FILE", "List what has changed since this result file")

/* The rows of `judge` and `report` that follow --json. The arguments point to a ReportPaths, a
 * string and a Since. */
#define OPTIONS_REPORTS(paths, reveal, since)                                                      \
    OPTION_JUNIT(&(paths)->junit), OPTION_CSV(&(paths)->csv), OPTION_HTML(&(paths)->html),         \
        OPTION_REVEAL(reveal, "Which secret failures to show: none, first or all (default)"),      \
        OPTION_SINCE(&(since)->path)

/* Stores each option in `words` where its row says, and leaves the other words. --help prints the
 * table with what `context` holds, and exits. */
bool options_parse(const Option *options, GOptionContext *context, GStrv *words, GError **error);

/* Refuses an output that cannot be written, that meets another, or that would replace a file of
 * another kind, one of the `operands`, or the value of an option that is read. */
bool options_check_outputs(const Option *options, const char *const *operands, GError **error);

#endif
