/* JUnit XML, as GitLab, Jenkins and GitHub's actions read it. Any bytes may be passed as text. */
#ifndef TOOLKIT_REPORT_JUNIT_H
#define TOOLKIT_REPORT_JUNIT_H

#include <glib.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { JUNIT_PASSED, JUNIT_FAILURE, JUNIT_ERROR, JUNIT_SKIPPED, JUNIT_STATES } JunitState;

typedef struct {
    const char *name;
    JunitState state;
    const char *type;    /* of a failure, an error or a remark on a pass; may be NULL */
    const char *message; /* one line; may be NULL */
    const char *log;     /* a compiler's lines, or NULL */
    int64_t time_ms;
} JunitCase;

void junit_begin(FILE *stream, const char *name);

/* `cases` is an array of JunitCase. */
void junit_write_suite(FILE *stream, const char *name, const GArray *cases);

void junit_end(FILE *stream);

#endif
