/* Holds single files to a maze problem's rules, for `validate` and `check`. A path may be "-". */
#ifndef MAZE_FILES_H
#define MAZE_FILES_H

#include "checker/check.h"
#include "checker/validate.h"
#include "toolkit/base/failure.h"
#include "toolkit/base/observer.h"

/* An invalid file is STATUS_WRONG. A NULL variant is guessed from the file. Without `limits`, the
 * variant's classic sizes hold, for any number of mazes. */
bool maze_validate_file(const char *path, const Variant *variant, const MazeLimits *limits,
                        const Requirements *require, GError **error);

/* `answer_file` may be NULL. A fault in the input or the answer is STATUS_JURY_FAULT. Otherwise
 * `finding` accepts the output or rejects it. */
bool maze_check_files(CheckRules rules, const char *input_file, const char *output_file,
                      const char *answer_file, const Observer *observer, Finding *finding,
                      GError **error);

#endif
