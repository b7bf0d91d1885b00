/* Writes the folder of a new problem. It appears whole or not at all, and of two runs on one folder
 * only one succeeds. */
#ifndef TOOLKIT_BASE_NEW_FOLDER_H
#define TOOLKIT_BASE_NEW_FOLDER_H

#include "toolkit/base/file_set.h"

/* The folder must be new, or hold nothing but hidden files. */
bool new_folder_write(const char *folder, const FileSet *files, GError **error);

/* The resources (resource.h) at any depth below a folder, whose name ends in '/'. */
FileSet *resource_files(const char *folder);

#endif
