/* When a contest ran, and the ways in which its times are written. */
#ifndef TOOLKIT_CONTEST_TIMES_H
#define TOOLKIT_CONTEST_TIMES_H

#include <stdint.h>

#include "toolkit/base/failure.h"

#define NO_TIME INT64_MIN
enum { SECOND_MS = 1000, MINUTE_MS = 60 * SECOND_MS, HOUR_MS = 60 * MINUTE_MS };

typedef struct {
    GDateTime *start;    /* may be NULL */
    bool has_zone;       /* whether the start was written with one */
    int64_t duration_ms; /* 0 if the contest has no end */
} ContestClock;

/* "H:MM:SS", perhaps with a sign and a fraction. */
bool elapsed_parse(const char *text, int64_t *ms);

/* "H:MM:SS", with milliseconds if there are any. */
char *elapsed_text(int64_t ms);

/* "5h", "1h30m", "90 min", "7d" or "H:MM:SS", and more than nothing. */
bool duration_parse(const char *text, int64_t *ms);

/* An ISO 8601 instant. */
bool clock_set_start(ContestClock *clock, const char *text);

/* When a submission came. An instant in a contest without a start gives an order, but no time. */
typedef struct {
    int64_t time_ms; /* from the start, or NO_TIME */
    int64_t order;
} Moment;

/* "H:MM:SS" from the start, or an ISO 8601 instant; one without a zone is in the start's. The
 * error is the cause alone, for the caller to say where. */
bool clock_read(const ContestClock *clock, const char *text, Moment *moment, GError **error);

#endif
