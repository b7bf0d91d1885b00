/* Lets `gen` see that there is nothing to do without reading the problem, as make does: by the
 * sizes, inodes and times of the problem's files and of the tests, and by the compilers.
 *
 * The time of a file's last change of status is among these, and no program can set that back. If
 * anything differs or is in doubt, the whole work of make.h decides. */
#ifndef TOOLKIT_GENERATE_UP_TO_DATE_H
#define TOOLKIT_GENERATE_UP_TO_DATE_H

#include "toolkit/judge/options.h"
#include "toolkit/problem/problem.h"

/* All that a problem's tests are made from, as it was before the problem was read. */
typedef struct {
    Digest key;
    bool is_settled;   /* no file was changed so lately that another change could go unseen */
    unsigned messages; /* how many the observers had been given by then */
} SourceState;

/* `tests` is the folder that the user named, and `testlib` that header; either may be NULL. The
 * problem must use no other file outside its own folder. */
SourceState source_state_of(const char *problem_folder, const char *tests, const char *testlib,
                            const JudgeOptions *options);

/* The folder that is up to date with these sources, and how many tests it has; or NULL. */
char *up_to_date_folder(const SourceState *sources, guint *count);

/* Does nothing if the user was told anything since, as they are to be told it again. */
void up_to_date_remember(const SourceState *sources, const Problem *problem, const char *tests,
                         const Observer *observer);

#endif
