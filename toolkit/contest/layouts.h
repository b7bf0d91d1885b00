/* Submissions whose paths say whose they are and what they are for: by the organizer's pattern, or
 * as CMS, Hydro, LemonLime, Moodle and Canvas name their exports. */
#ifndef TOOLKIT_CONTEST_LAYOUTS_H
#define TOOLKIT_CONTEST_LAYOUTS_H

#include "toolkit/contest/entry_builder.h"

/* `path` is a folder or an archive. */
bool layout_read_submissions(EntryBuilder *builder, const char *path, GError **error);

/* The same for an array of HandedFile. */
bool layout_read_files(EntryBuilder *builder, const GArray *files, GError **error);

#endif
