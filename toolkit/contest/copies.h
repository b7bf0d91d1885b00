/* Finds submissions of different contestants that are the same but for white space. Such a match
 * is exact, so it needs no threshold; anything looser is the work of a similarity checker. */
#ifndef TOOLKIT_CONTEST_COPIES_H
#define TOOLKIT_CONTEST_COPIES_H

#include "toolkit/contest/contest.h"

/* A digest of the files without their white space, whatever their names and order. It is empty
 * if they hold nothing else. */
Digest likeness_of(const FileSet *files);

/* Each element is a GArray of the indices of entries, from at least two contestants. */
GPtrArray *contest_copies(const Contest *contest);

#endif
