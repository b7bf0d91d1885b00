/* Is a problem folder sound? Its tests, its stand-alone programs and its submissions are tried. */
#ifndef VERIFY_VERIFY_H
#define VERIFY_VERIFY_H

#include "base/checks.h"
#include "judge/language/language.h"
#include "judge/sandbox/isolation.h"

typedef struct {
    const LanguageTable *languages;
    Isolation isolation;
    int jobs;
    bool no_cache;
    bool timing; /* time the submissions one at a time and afresh, and hold them to their margins */
    /* A surprise only warns if a machine up to this many times faster or slower would not give it.
     */
    int tolerance;
    const Observer *observer;
} VerifyOptions;

/* `path` is as for spec_load. Whatever goes wrong is a failed check. */
CheckList *verify_problem(const char *path, const VerifyOptions *options);

#endif
