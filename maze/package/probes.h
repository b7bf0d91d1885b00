/* Outputs that are not a test's answer, to see how a checker takes them. */
#ifndef MAZE_PACKAGE_PROBES_H
#define MAZE_PACKAGE_PROBES_H

#include "toolkit/formats/common/contents.h"

typedef enum { PROBE_TIE, PROBE_WORSE, PROBE_JUNK, PROBE_KIND_COUNT } ProbeKind;

typedef struct {
    ProbeKind kind;
    const char *what; /* "a different optimal route" */
    /* NULL if this test offers no such output. The test's answer is right. */
    GBytes *(*make)(const Variant *variant, const FoundTest *test);
} Probe;

/* Ends with one whose `what` is NULL. */
extern const Probe probes[];

#endif
