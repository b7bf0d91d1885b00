/* The catalogue, in the submissions/ folder of the ICPC formats. Those judges fail a package whose
 * programs do not get their folder's verdict, so only programs that are sure to are exported. */
#ifndef GEN_PACKAGE_SUBMISSIONS_H
#define GEN_PACKAGE_SUBMISSIONS_H

#include "gen/package/draft.h"

typedef enum {
    LANGUAGES_ALL,
    LANGUAGES_NATIVE /* C and C++: the judge gives slower languages no more time */
} LanguageChoice;

/* Adds our reference solution too, and notes what it leaves out. */
bool draft_add_submissions(Draft *draft, LanguageChoice languages, GError **error);

#endif
