/* Finds the program that a contestant meant, among all that they handed in for a problem.
 *
 * Every source may be its start at first. Each rule in turn drops those that it speaks against,
 * unless it would drop them all. If several are left at the end, none is guessed at. */
#ifndef TOOLKIT_CONTEST_CHOICE_H
#define TOOLKIT_CONTEST_CHOICE_H

#include "toolkit/contest/projects.h"

/* Of the SubmittedFile in `files`, those that may start the program. Two that would make the same
 * program count as one. Empty only if the problem has no source. */
GPtrArray *choose_starts(const Contest *contest, const GArray *files, int problem);

#endif
