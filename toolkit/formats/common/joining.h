/* Makes one file of a program in C or C++, for the judges that take no more. Its macros come first,
 * and its own headers stand in place of their #include lines. */
#ifndef TOOLKIT_FORMATS_COMMON_JOINING_H
#define TOOLKIT_FORMATS_COMMON_JOINING_H

#include "toolkit/run/language/source.h"

GBytes *sources_joined(const Sources *sources);
void sources_append_joined(GString *text, const Sources *sources);

/* An interactor and the checker that follows it, both in C++, to go after an adapter. */
void sources_append_chain(GString *text, const Sources *interactor, const Sources *checker);

#endif
