/* How submissions are judged, whatever the problem. */
#ifndef TOOLKIT_JUDGE_OPTIONS_H
#define TOOLKIT_JUDGE_OPTIONS_H

#include "toolkit/base/pattern.h"
#include "toolkit/run/language/program.h"

enum { JUDGE_MAX_JOBS = 512 };

typedef struct {
    const LanguageTable *languages;
    Isolation isolation;
    int jobs;
    bool run_all;  /* go on after a failure, so that no test is skipped */
    bool no_cache; /* neither read nor write it */
    /* A report will show the failures, so a program may be run again to narrow one down or record
     * it. */
    bool wants_evidence;
    /* If not 0, a slow program runs on up to this share of its time limit, to show how slow it is.
     * A TLE that ends sooner than that does not stop its group. */
    int margin_percent;
    int64_t time_limit_ms;     /* if not 0, it stands in for the problem's */
    const Pattern *only_tests; /* unless NULL, tests whose names do not match are not run */
    bool keeps_all_messages;   /* the checker's message is kept for an accepted output too */
    const Observer *observer;
} JudgeOptions;

static inline BuildOptions build_options_of(const JudgeOptions *options) {
    return (BuildOptions){.languages = options->languages,
                          .isolation = options->isolation,
                          .no_cache = options->no_cache,
                          .observer = options->observer};
}

#endif
