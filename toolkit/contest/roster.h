/* Reads the roster: a table of ids and names under any of the usual headings, or Moodle's grading
 * worksheet, or Canvas's gradebook. */
#ifndef TOOLKIT_CONTEST_ROSTER_H
#define TOOLKIT_CONTEST_ROSTER_H

#include "toolkit/contest/contest.h"

/* Enrols everyone on it, and keeps the table in the contest. `path` is for messages. */
bool roster_parse(Contest *contest, const char *path, const char *bytes, size_t length,
                  GError **error);

/* The same for the file that the contest names. */
bool roster_read(Contest *contest, GError **error);

/* What Moodle's worksheet says of a student under this heading. "" if it says nothing. */
const char *roster_worksheet_text(const Contest *contest, guint contestant, const char *heading);

/* Whether the worksheet says that the student was given an extension, and kept to it. */
bool roster_has_extension(const Contest *contest, guint contestant);

#endif
