/* Writes the marks into the roster, where that is Moodle's grading worksheet or Canvas's gradebook.
 * Every other byte of the file stays, so that the system takes it back.
 *
 * Full marks here are full marks there. A cell is left as it is while the student's mark is in
 * doubt, since both systems pass over a cell that is empty or unchanged. */
#ifndef TOOLKIT_CONTEST_GRADEBOOK_H
#define TOOLKIT_CONTEST_GRADEBOOK_H

#include "toolkit/base/observer.h"
#include "toolkit/contest/standings.h"

/* Call it before the work: whether the roster is such a file, with one place for the marks. */
bool gradebook_check(const Contest *contest, GError **error);

/* That check must have passed. The observer is told whose marks are left out. */
GString *gradebook_filled(const Contest *contest, const Standings *standings,
                          const Observer *observer);

#endif
