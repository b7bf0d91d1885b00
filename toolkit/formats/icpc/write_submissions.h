/* The jury's programs, in the submissions/ folder of the ICPC formats. Those judges fail a package
 * whose programs do not get their folder's verdict, so only programs that are sure to are exported.
 */
#ifndef TOOLKIT_FORMATS_ICPC_WRITE_SUBMISSIONS_H
#define TOOLKIT_FORMATS_ICPC_WRITE_SUBMISSIONS_H

#include "toolkit/formats/common/builder.h"

typedef enum {
    LANGUAGES_ALL,
    LANGUAGES_WITHOUT_JVM, /* the memory limit leaves Java and Kotlin no heap */
    LANGUAGES_NATIVE       /* C and C++: the judge gives slower languages no more time */
} LanguageChoice;

/* The judge's verdict on a program that earns some of the points. */
typedef enum { PARTIAL_IS_ACCEPTED, PARTIAL_IS_FAILED } PartialVerdict;

/* Adds a plugin's reference solution too, and notes what it leaves out. */
void builder_add_submissions(PackageBuilder *builder, LanguageChoice languages,
                             PartialVerdict partial);

#endif
