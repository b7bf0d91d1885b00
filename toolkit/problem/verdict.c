#include "toolkit/problem/verdict.h"

#include <string.h>

static const char *const names[VERDICT_COUNT] = {"skipped", "AC", "WA", "TLE", "MLE",
                                                 "OLE",     "RE", "CE", "JE"};

const char *verdict_name(Verdict verdict) { return names[verdict]; }

Verdict verdict_named(const char *name) {
    Verdict verdict = VERDICT_SKIPPED;
    while (verdict < VERDICT_COUNT && strcmp(names[verdict], name) != 0) verdict++;
    return verdict;
}
