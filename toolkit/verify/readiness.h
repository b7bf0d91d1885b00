/* What a problem has so far, as a chief judge counts it. */
#ifndef TOOLKIT_VERIFY_READINESS_H
#define TOOLKIT_VERIFY_READINESS_H

#include "toolkit/problem/problem.h"

/* How many of the jury's programs are filed under one kind and written in one language. */
typedef struct {
    JuryKind kind;
    char *language; /* its name in the table, or "other" */
    guint count;
} ProgramTally;

typedef struct {
    char *uuid;       /* may be NULL */
    GStrv statements; /* their languages */
    guint samples, secret_tests, validators;
    guint examples;   /* that the statement shows, which need not be tests */
    GArray *programs; /* of ProgramTally */
} Readiness;

Readiness *readiness_of(const Problem *problem, const LanguageTable *languages);
void readiness_free(Readiness *readiness);

/* Warns of a missing statement, and of a problem without a sample. */
void readiness_check(const Readiness *readiness, CheckList *checks);

#endif
