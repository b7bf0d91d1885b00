/* A CLICS contest package, which is also what DOMjudge exports. Its verdicts are not read: every
 * submission is judged again. DOMjudge's export has no contest.json and may lack sources, and both
 * are told, not refused. */
#ifndef TOOLKIT_CONTEST_CLICS_H
#define TOOLKIT_CONTEST_CLICS_H

#include "toolkit/contest/entry_builder.h"

/* The folder that holds submissions.json: this one, or its only subfolder. NULL if neither does. */
char *clics_find_root(const char *folder);

/* Fills in a new contest whose folder is a package: its rules, and its problems. */
bool clics_read_contest(Contest *contest, const Observer *observer, GError **error);

/* Reads the submissions of the package at `path`, a folder or an archive. Its teams, start,
 * duration and penalty serve where the contest has none of its own. */
bool clics_read_submissions(EntryBuilder *builder, const char *path, GError **error);

#endif
