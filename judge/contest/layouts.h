/* Submissions whose paths say whose they are and what they are for: by the organizer's pattern, or
 * as CMS, Hydro, LemonLime, Moodle and Canvas name their exports. */
#ifndef JUDGE_CONTEST_LAYOUTS_H
#define JUDGE_CONTEST_LAYOUTS_H

#include "judge/contest/intake.h"

/* `path` is a folder or an archive. */
bool layout_read_submissions(Intake *intake, const char *path, GError **error);

/* The same for an array of HandedFile. */
bool layout_read_files(Intake *intake, const GArray *files, GError **error);

#endif
