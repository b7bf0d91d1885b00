/* What the readers of plans share. Each format that can say how its tests are made has a plan.c,
 * which fills in the problem's TestPlan and says which files each recipe stands for (planned.h). */
#ifndef TOOLKIT_FORMATS_COMMON_PLAN_H
#define TOOLKIT_FORMATS_COMMON_PLAN_H

#include "toolkit/formats/common/reader.h"
#include "toolkit/judge/options.h"

/* Gives the problem a plan that is written in `file`. */
TestPlan *reader_start_plan(Reader *reader, const char *file);

/* The plan's program of this name, which is added if it is new. `files` ends in NULL, and holds one
 * file or folder, or else the files that are one program, the main one first. A program that is
 * missing gets a fault, since the stored tests may need none. */
PlanProgram *reader_plan_program(Reader *reader, const char *name, const char *const *files);

/* Whether it is in none of the languages, but is for the shell or says how it is to be run. */
bool file_is_script(const Reader *reader, const char *path);

/* The recipe makes these two files, unless they are stored. Either may be NULL. */
void reader_plan_test(Reader *reader, const Recipe *recipe, const char *input, const char *answer);

/* Whether the package really holds the file. */
bool reader_stores(const Reader *reader, const char *name);

/* Makes a stored file the origin. If there is no such file, the origin stays as it was. */
bool reader_take_origin(const Reader *reader, const char *name, FileOrigin *origin, GError **error);

/* Once the package is read: makes the tests that are not stored, and gives their paths to the
 * examples and self-tests that name them too. */
bool reader_make_tests(Reader *reader, const JudgeOptions *options, GError **error);

/* The same for the samples alone. */
bool reader_make_samples(Reader *reader, const JudgeOptions *options, GError **error);

#endif
