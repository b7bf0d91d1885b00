/* Submissions that the organizer lists in a table, one a row. */
#ifndef TOOLKIT_CONTEST_LIST_H
#define TOOLKIT_CONTEST_LIST_H

#include "toolkit/contest/entry_builder.h"

bool list_read_submissions(EntryBuilder *builder, const char *path, GError **error);

#endif
