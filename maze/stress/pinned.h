/* What stress takes from a problem's pinned/ folder, and what it leaves there. */
#ifndef MAZE_STRESS_PINNED_H
#define MAZE_STRESS_PINNED_H

#include "gen/maze/maze_list.h"
#include "gen/spec/spec.h"

/* The mazes of the .in files below pinned/ that are within the limits, one from each file in turn.
 * Warns of a file that cannot be read. */
MazeList *pinned_mazes(const Spec *spec, const Observer *observer);

/* Writes pinned/found/SUBMISSION-DIGEST.in and returns its path, so that a second find replaces
 * nothing. Like every pinned file, it is in the classic spelling. Warns if problem.yaml does not
 * pick it up. */
char *pinned_save(const Spec *spec, const char *submission_path, const MazeList *mazes,
                  const Observer *observer, GError **error);

#endif
