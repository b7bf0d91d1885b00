/* What a program gets for one test. */
#ifndef TOOLKIT_PROBLEM_VERDICT_H
#define TOOLKIT_PROBLEM_VERDICT_H

#include <stdbool.h>

typedef enum {
    VERDICT_SKIPPED, /* the test was not run */
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_RE,
    VERDICT_CE,
    VERDICT_JE, /* our fault, not the contestant's */
    VERDICT_COUNT
} Verdict;

/* "AC", "WA" and so on; "skipped". */
const char *verdict_name(Verdict verdict);

/* VERDICT_COUNT for an unknown name. */
Verdict verdict_named(const char *name);

static inline bool verdict_is_failure(Verdict verdict) { return verdict > VERDICT_AC; }

#endif
