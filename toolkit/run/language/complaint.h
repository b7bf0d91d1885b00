/* What a compiler said: its output cut down for a message, and whose fault its failure was. */
#ifndef TOOLKIT_RUN_LANGUAGE_COMPLAINT_H
#define TOOLKIT_RUN_LANGUAGE_COMPLAINT_H

#include "toolkit/run/sandbox/run.h"

/* The line of its first error, else of its first warning, else its first line that says anything.
 * Takes NULL as "". */
char *first_complaint(const char *output);

/* About a screenful of UTF-8 text. */
char *first_lines(const char *text);

typedef struct {
    char *message;
    bool is_unsure; /* the machine may have caused it */
} CompilerFailure;

/* `is_alone` is that of BuildOptions. */
CompilerFailure compiler_failure(const Run *run, const RunPlan *plan, bool is_alone);

#endif
