/* Outputs that are made from a test's answer without knowing the problem. */
#ifndef TOOLKIT_VERIFY_PACKAGE_JUNK_H
#define TOOLKIT_VERIFY_PACKAGE_JUNK_H

#include "toolkit/base/file_set.h"

typedef struct {
    const char *what; /* "empty output" */
    GBytes *(*make)(GBytes *answer);
} MadeOutput;

/* Each list ends with one whose `what` is NULL. */

/* Hardly any problem accepts these. */
extern const MadeOutput junk_outputs[];

/* The answer itself, and changes to it on which comparisons disagree. */
extern const MadeOutput near_answers[];

#endif
