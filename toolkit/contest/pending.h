/* Which of the files that are not judged the jury must decide on.
 *
 * A README beside a program is of no account, but a PDF that stands alone may hold the program, and
 * a source without a problem may be for one that has none. Calling those a zero would wrong the
 * contestant, so they are pending. */
#ifndef TOOLKIT_CONTEST_PENDING_H
#define TOOLKIT_CONTEST_PENDING_H

#include "toolkit/contest/contest.h"

/* Sets `is_pending` of each, once the decisions are applied. */
void contest_mark_pending(Contest *contest);

#endif
