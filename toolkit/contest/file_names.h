/* What a name alone says of a file that was handed in. Students hand in whole folders, with all
 * that their tools and their own drafts have left there. */
#ifndef TOOLKIT_CONTEST_FILE_NAMES_H
#define TOOLKIT_CONTEST_FILE_NAMES_H

#include <glib.h>
#include <stdbool.h>

#define HIDDEN_REASON "it is a hidden file"
#define TOOL_REASON "an IDE or a build tool made it"

/* If the path is that of a hidden file, or lies in a hidden folder or in one that only tools write
 * to, how long the path of that file or folder is. Otherwise 0. */
size_t litter_length(const char *path, const char **reason);

/* A virtual environment of Python's may have any name, and is known by this file. */
#define ENVIRONMENT_MARKER "pyvenv.cfg"

/* As litter_length, for the folders of the environment whose marker has the path `marker`. */
size_t environment_length(const char *path, const char *marker);

/* A file that a tool made beside the student's own, such as a.exe or tempCodeRunnerFile.c. */
bool is_tools_file(const char *path);

/* CMakeLists.txt and the like, which name the sources of a program. */
bool is_project_file(const char *path);

bool is_header_file(const char *path);

/* A source in a language that a table of languages may well lack. */
bool is_foreign_source(const char *path);

/* How many parts of the path are named as backups are: "old", "main - Copy.c", "a_bak.py". */
guint backup_marks(const char *path);

/* A generator, a brute force or a test, by its name. */
bool is_named_as_aid(const char *path);

/* Whether two paths differ only in a number that counts attempts, as try9.py and try10.py do. */
bool are_numbered_attempts(const char *path, const char *other);

static inline const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The file's name up to its first dot, less the " (1)" that a second download gets. */
char *file_stem(const char *path);

/* How much of the two paths is the same folders, with the last slash. */
size_t common_folder(const char *path, const char *other);

#endif
