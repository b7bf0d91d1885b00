/* When a contest ran, and when each submission came.
 *
 * Two things that people write have two readings. 03/04/2026 is in March or in April, and 10:09:00
 * is a time of day or ten hours from the start. One list keeps to one way, so the choice is made
 * once, from all its times, and only where they leave no doubt. */
#ifndef TOOLKIT_CONTEST_TIMES_H
#define TOOLKIT_CONTEST_TIMES_H

#include "toolkit/base/observer.h"
#include "toolkit/contest/dates.h"

#define NO_TIME INT64_MIN

/* What a time without a date counts from. */
typedef enum { TIMES_UNKNOWN, TIMES_ELAPSED, TIMES_OF_DAY } TimeOrigin;

typedef struct {
    GDateTime *start;    /* may be NULL */
    int64_t duration_ms; /* 0 if the contest has no end, or no start */
    GDateTime *deadline; /* the end of a contest without a start; or NULL */
    GTimeZone *zone;     /* of times that name none; NULL if neither its start nor its end does */
    DateOrder dates;
    TimeOrigin times;
} ContestClock;

void clock_clear(ContestClock *clock);

static inline bool clock_has_end(const ContestClock *clock) {
    return clock->duration_ms || clock->deadline;
}

/* "H:MM:SS", perhaps with a sign and a fraction. */
bool elapsed_parse(const char *text, int64_t *ms);

/* "H:MM:SS", with milliseconds if there are any. */
char *elapsed_text(int64_t ms);

/* "5h", "1h30m", "90 min", "7d" or "H:MM:SS", and more than nothing. */
bool duration_parse(const char *text, int64_t *ms);

/* Below, an error is the cause alone, for the caller to say where. */

/* Each takes a date with a time of day. Set the end last. If only it names a zone, that is the
 * start's too. */
bool clock_set_start(ContestClock *clock, const char *text, GError **error);
bool clock_set_end(ContestClock *clock, const char *text, GError **error);

/* Its days are those of the calendar, so that they end at the hour of the start. */
bool clock_set_duration(ContestClock *clock, const char *text);

/* When a submission came. */
typedef struct {
    int64_t time_ms;     /* from the start, or NO_TIME */
    int64_t unix_ms;     /* an instant in a contest without a start; otherwise 0 */
    int64_t order;       /* of two that nothing else tells apart, the greater came later */
    bool is_marked_late; /* by the system that took it in */
} Moment;

/* Settles how the times in `texts` are to be read, as far as they show it. `where` is for the
 * observer, who is told of a choice that rests on the contest's hours. */
void clock_study(ContestClock *clock, const GPtrArray *texts, const char *where,
                 const Observer *observer);

bool clock_read(const ContestClock *clock, const char *text, Moment *moment, GError **error);

typedef enum { TIMING_COUNTS, TIMING_EARLY, TIMING_LATE } Timing;

/* The very instant of the end is late. A mark of lateness holds only in a contest with an end, and
 * any extra time lifts it. */
Timing clock_timing(const ContestClock *clock, const Moment *moment, int64_t extra_ms);

#endif
