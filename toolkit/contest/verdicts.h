/* Gives each entry of a contest its result: by judging here, or from parts that were judged
 * elsewhere. Every problem must be loaded. */
#ifndef TOOLKIT_CONTEST_VERDICTS_H
#define TOOLKIT_CONTEST_VERDICTS_H

#include "toolkit/contest/contest.h"
#include "toolkit/judge/judge.h"

/* Keeps every `count`th entry, beginning with the `number`th, and lists nothing as unjudged. */
void contest_keep_part(Contest *contest, guint number, guint count);

/* All problems share one pool of workers. */
bool contest_judge(Contest *contest, const JudgeOptions *options, GError **error);

/* Runs no submission. `paths` ends in NULL, and names result files of this contest, whole or in
 * parts. A result stands only for the same source, tests and limits; an entry that has none is a
 * JE, so that the standings are not final. */
bool contest_merge(Contest *contest, const char *const *paths, const JudgeOptions *options,
                   GError **error);

#endif
