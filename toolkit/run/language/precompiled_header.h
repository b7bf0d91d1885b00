/* About half of contest C++ begins with #include <bits/stdc++.h>, and parsing that header is then
 * most of the compiler's work. So it is precompiled, once for each compiler and flags. So is a
 * large header that the jury's programs share, such as testlib.h.
 *
 * That is safe: the header is built from no submission's text, no compiler can write to it, and
 * g++ passes over a precompiled header that an earlier macro or token could have changed. */
#ifndef TOOLKIT_RUN_LANGUAGE_PRECOMPILED_HEADER_H
#define TOOLKIT_RUN_LANGUAGE_PRECOMPILED_HEADER_H

#include "toolkit/run/language/source.h"
#include "toolkit/run/language/toolchain.h"

/* A shorter header is more likely a few declarations of one problem's than a library. */
enum { LARGE_HEADER_BYTES = 4 << 10 };

/* Whether g++ compiles these sources, and they begin with such a header or with bits/stdc++.h. */
bool precompiled_header_suits(const Sources *sources);

/* Whether it can suit any source in this language. */
bool precompiled_header_suits_language(const Language *language);

/* Counts sources that suit it and are still to be compiled. */
void precompiled_header_foresee(const Sources *sources, const BuildOptions *options);

/* Builds it if that pays by now. NULL if the sources are better compiled without. */
GBytes *precompiled_header_for(const Sources *sources, const BuildOptions *options);

/* Adds to a compiler's files and command what makes it find the header, which is then to be lent.
 */
LentFile precompiled_header_offer(const Sources *sources, GBytes *header, FileSet *files,
                                  GStrvBuilder *command);

#endif
