/* Which problems toolkit/generate/up_to_date.h can be asked about. */
#ifndef TOOLKIT_FORMATS_SOURCE_STATE_H
#define TOOLKIT_FORMATS_SOURCE_STATE_H

#include "toolkit/formats/load.h"
#include "toolkit/generate/up_to_date.h"

/* False unless `path` is a package's folder, and all that it may read lies in there. */
bool package_source_state(const char *path, const char *tests, OutsideFiles outside,
                          const JudgeOptions *options, SourceState *state);

#endif
