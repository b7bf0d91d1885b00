/* Lists and removes what is under a folder. Neither follows a link that it finds there. */
#ifndef TOOLKIT_BASE_FILE_TREE_H
#define TOOLKIT_BASE_FILE_TREE_H

#include <stdbool.h>

#include "toolkit/base/failure.h"

/* Orders the items of an array of names by their bytes. */
int compare_listed_names(gconstpointer a, gconstpointer b);

/* The paths, relative to `folder`, of all but folders, at any depth, sorted by their bytes. */
GPtrArray *file_tree_list(const char *folder, GError **error);

/* Whether `path` itself is an ordinary file: no link, device or pipe. */
bool is_plain_file(const char *path);

/* Whether a part of a relative path begins with a dot, as in ".git/HEAD" or "a/._b.c". */
bool is_hidden_path(const char *relative_path);

/* Whether an absolute path is `folder` or below it, by their text alone. */
bool lies_in(const char *path, const char *folder);

/* The same, once the links in `folder` are resolved. False if there is no such folder. */
bool lies_in_real_folder(const char *real_path, const char *folder);

/* Whether nothing is left at `path`. */
bool file_tree_remove(const char *path);

#endif
