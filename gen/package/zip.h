/* A zip whose bytes depend on the files alone: no time, owner or umask goes into it. */
#ifndef GEN_PACKAGE_ZIP_H
#define GEN_PACKAGE_ZIP_H

#include "gen/package/draft.h"

/* The draft's files, inside a folder if its format has one. Built programs are executable. */
GBytes *zip_of_draft(const Draft *draft, GError **error);

#endif
