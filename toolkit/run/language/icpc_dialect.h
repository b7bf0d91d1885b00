/* What a file's extension means in a problem of the ICPC format. Its judges run Python with PyPy
 * and compile C++ as C++23, and its time limits and programs are written for those. */
#ifndef TOOLKIT_RUN_LANGUAGE_ICPC_DIALECT_H
#define TOOLKIT_RUN_LANGUAGE_ICPC_DIALECT_H

#include "toolkit/base/observer.h"
#include "toolkit/run/language/source.h"

/* Sets `source->language`: python2 for a "#!" line that names it or for ".py2"; pypy for other
 * Python, or a warning, once, if that is not installed; cpp23 for C++. A language that the user
 * chose, with --language or by giving its commands, is left as it is. */
void icpc_dialect_choose(ProgramSource *source, const LanguageTable *languages,
                         const Observer *observer);

#endif
