/* The format demands an accepted submission, and Kattis derives the time limit from it. Many
 * problems of other judges come with none, so they get a program that prints the stored answers. */
#ifndef TOOLKIT_FORMATS_ICPC_WRITE_LOOKUP_H
#define TOOLKIT_FORMATS_ICPC_WRITE_LOOKUP_H

#include "toolkit/formats/common/builder.h"

/* Makes that the builder's solution, with a note. Gives why it cannot, or NULL. */
const char *builder_make_lookup(PackageBuilder *builder);

#endif
