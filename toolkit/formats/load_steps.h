/* The steps of problem_read that come after a format's own reader. */
#ifndef TOOLKIT_FORMATS_LOAD_STEPS_H
#define TOOLKIT_FORMATS_LOAD_STEPS_H

#include "toolkit/formats/common/reader.h"
#include "toolkit/formats/load.h"

/* Lays the user's tests and scoring over a package's: overrides.c. */
bool override_tests(Reader *reader, const LoadOptions *options, GError **error);

/* The same for the limits, the files and the checker of any problem. */
bool override_settings(Reader *reader, const LoadOptions *options, GError **error);

/* Assumes the limits that nothing states, and holds the problem to what every package must be. A
 * fault of its tests or programs is a defect, and a setting past our limits is an error: vetting.c.
 */
bool vet_package(Reader *reader, const LoadOptions *options, GError **error);

#endif
