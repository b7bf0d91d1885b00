/* Reads a result file, a problem's or a contest's, one submission at a time. A contest's may hold
 * thousands, and as one tree of JSON it would take more memory than judging them does. */
#ifndef TOOLKIT_JUDGE_RESULTS_RESULT_STREAM_H
#define TOOLKIT_JUDGE_RESULTS_RESULT_STREAM_H

#include <stdio.h>

#include "toolkit/base/json_value.h"

typedef struct SubmissionVisitor SubmissionVisitor;
struct SubmissionVisitor {
    /* Its error is given the file's name and the submission's line. */
    bool (*visit)(SubmissionVisitor *visitor, const json_t *submission, GError **error);
};

/* Shows each item of "submissions" to the visitor, and gives an object of all the other keys. It
 * refuses a file that has no such list, or a newer format. "-" is standard input. */
json_t *result_stream_load(const char *path, SubmissionVisitor *visitor, GError **error);
json_t *result_stream_read(FILE *file, const char *name, SubmissionVisitor *visitor,
                           GError **error);

#endif
