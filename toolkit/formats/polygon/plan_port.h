/* Polygon runs a package's programs on Windows, mostly as 32-bit ones. Compiled here as they stand,
 * some would print other tests and answers without a word. These make them print the same. */
#ifndef TOOLKIT_FORMATS_POLYGON_PLAN_PORT_H
#define TOOLKIT_FORMATS_POLYGON_PLAN_PORT_H

#include "toolkit/formats/common/reader.h"

/* As TestPlan's port. */
void polygon_port(ProgramSource *source, bool goes_further);

/* Gives a generator a testlib.h that draws for a size_t what it draws in a 32-bit program. */
bool polygon_port_testlib(Reader *reader, ProgramSource *source, GError **error);

#endif
