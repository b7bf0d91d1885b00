#include "toolkit/problem/scoring.h"

#include <glib.h>

/* Printing rounds the double's exact value, as Python's round() does; scaling by ten would not. */
double scoring_round(ScoreStyle scoring, double score) {
    if (scoring.rounding == ROUND_NOTHING) return score;
    g_assert(scoring.digits >= 0 && scoring.digits <= SCORE_MAX_DIGITS);
    char format[sizeof "%.15f"], text[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(format, sizeof format, "%%.%df", scoring.digits);
    return ABS(score) < 1e15
               ? g_ascii_strtod(g_ascii_formatd(text, sizeof text, format, score), NULL)
               : score;
}

int scoring_severity(ScoreStyle scoring, Verdict verdict) {
    static const Verdict usual[] = {VERDICT_RE,  VERDICT_MLE, VERDICT_TLE,
                                    VERDICT_OLE, VERDICT_WA,  VERDICT_SKIPPED};
    if (verdict == VERDICT_AC) return 1;
    if (verdict == VERDICT_JE) return VERDICT_COUNT + 1;
    const Verdict *const order = scoring.worst_first ? scoring.worst_first : usual;
    for (int i = 0; order[i] != VERDICT_SKIPPED; i++)
        if (order[i] == verdict) return VERDICT_COUNT - i;
    return 0;
}
