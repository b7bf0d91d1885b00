/* A problem's folder for tests of statements. It has one sample. */
#ifndef TESTS_SUPPORT_STATEMENTS_H
#define TESTS_SUPPORT_STATEMENTS_H

#include "gen/spec/spec.h"
#include "toolkit/base/scratch.h"
#include "toolkit/statement/statement.h"

#define SAMPLE_INPUT "1 3\nSBT\n0 0\n"
#define SAMPLE_ANSWER "Maze #1\nE\n\n"

/* A statement's two headings, to end a source with. */
#define SECTIONS "\n\n## Input\n\nIn.\n\n## Output\n\nOut.\n"

typedef struct {
    Scratch *folder;
    Spec *spec;                /* the problem keeps it */
    Problem *problem;          /* its statements are those of the last desk_load */
    StatementList *statements; /* from the last desk_load; NULL if that failed */
} Desk;

/* `keys` are more lines of problem.yaml, and `groups` more groups; each may be "". */
Desk desk_open(const char *keys, const char *groups);
void desk_close(Desk *desk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_close)

void desk_put(const Desk *desk, const char *name, const char *text);

/* Gives the warnings and then the error, a line each and without the folder's path. */
char *desk_load(Desk *desk);

/* Saves statement.md and loads it, which must give no warning. */
const Statement *desk_write(Desk *desk, const char *source);

#endif
