/* The jury's programs, in the submissions/ folder of the ICPC formats. Those judges fail a package
 * whose programs do not get their folder's verdict, so only programs that are sure to are exported.
 */
#ifndef TOOLKIT_FORMATS_ICPC_WRITE_SUBMISSIONS_H
#define TOOLKIT_FORMATS_ICPC_WRITE_SUBMISSIONS_H

#include "toolkit/formats/common/builder.h"

/* The format's default for limits.code. */
enum { ICPC_CODE_BYTES = 128 << 10 };

static inline int64_t icpc_code_bytes(const PackageBuilder *builder) {
    const int64_t stated = builder->source->source_rules.max_bytes;
    return stated ? stated : ICPC_CODE_BYTES;
}

typedef enum {
    LANGUAGES_ALL,
    LANGUAGES_WITHOUT_JVM, /* the memory limit leaves Java and Kotlin no heap */
    LANGUAGES_NATIVE       /* C and C++: the judge gives slower languages no more time */
} LanguageChoice;

/* The judge's verdict on a program that earns some of the points. */
typedef enum {
    PARTIAL_IS_ACCEPTED,
    PARTIAL_IS_FAILED,
    PARTIAL_AS_STATED /* submissions.yaml says what each folder and program is to get */
} PartialVerdict;

/* Adds a plugin's reference solution too, and notes what it leaves out. */
void builder_add_submissions(PackageBuilder *builder, LanguageChoice languages,
                             PartialVerdict partial);

#endif
