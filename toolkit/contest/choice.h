/* Finds the program that a contestant meant, among all that they handed in for a problem.
 *
 * Every source may be its start at first. Each rule in turn drops those that it speaks against,
 * unless it would drop them all. If several are left at the end, none is guessed at. The one that
 * is left may still be the wrong one, which is why a doubt goes with it. */
#ifndef TOOLKIT_CONTEST_CHOICE_H
#define TOOLKIT_CONTEST_CHOICE_H

#include "toolkit/contest/projects.h"

/* Of the SubmittedFile in `files`, those that may start the program. Two that would make the same
 * program count as one. Empty only if the problem has no source. */
GPtrArray *choose_starts(const Contest *contest, const GArray *files, int problem);

/* Why the project, which begins at one of `starts`, may not be the program that was meant; or NULL.
 * A full score settles that. Anything less is for the jury to look at. */
char *choice_doubt(const Contest *contest, const GArray *files, const GPtrArray *starts,
                   const Project *project);

#endif
