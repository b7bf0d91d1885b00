/* Reads the problems of a contest for its booklet. No submission need exist. */
#ifndef TOOLKIT_CONTEST_BOOKLET_H
#define TOOLKIT_CONTEST_BOOKLET_H

#include "toolkit/formats/load.h"
#include "toolkit/statement/booklet.h"

/* Whether `path` is a contest.yaml, or a folder that is no problem but has one, has the
 * problems.yaml of BAPCtools and DOMjudge, is a CLICS package, or has problems in it. */
bool is_contest_path(const char *path);

/* The limits in `options` are for the problems that state none. */
Booklet *booklet_read(const char *path, const LoadOptions *options, GError **error);

/* As problem_read, but tests are generated only if a sample is among them. */
Problem *problem_read_to_print(const char *path, const LoadOptions *options, GError **error);

#endif
