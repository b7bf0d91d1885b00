/* Dates and times of day, as ISO 8601, spreadsheets and people write them. A text is only taken
 * apart here. Where it has two readings, times.h chooses, since it knows when the contest ran. */
#ifndef TOOLKIT_CONTEST_DATES_H
#define TOOLKIT_CONTEST_DATES_H

#include <stdint.h>

#include "toolkit/base/failure.h"

enum { SECOND_MS = 1000, MINUTE_MS = 60 * SECOND_MS, HOUR_MS = 60 * MINUTE_MS };
enum { DAY_MS = 24 * HOUR_MS };

/* The order of the numbers in a date that ends in its year. */
typedef enum { DATES_UNKNOWN, DATES_DAY_FIRST, DATES_MONTH_FIRST } DateOrder;

typedef struct {
    bool has_date;
    int year, month, day;
    DateOrder order;   /* the one in which it was read; unknown if its form leaves no choice */
    bool may_swap;     /* 03/04/2026 is another date in the other order */
    int64_t day_ms;    /* from midnight */
    bool has_half_day; /* AM or PM */
    GTimeZone *zone;   /* NULL if it has none */
    bool is_zone_named;
} WrittenTime;

static inline void written_time_clear(WrittenTime *time) {
    g_clear_pointer(&time->zone, g_time_zone_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WrittenTime, written_time_clear)

/* A time of day, perhaps with a date before it and a zone after it; or a spreadsheet's number of
 * days. A date that could be in either order is read with its day first. */
bool written_time_parse(const char *text, WrittenTime *time, GError **error);

/* Reads a date that `may_swap` in this order. */
void written_time_set_order(WrittenTime *time, DateOrder order);

/* In its own zone, or else in `zone`. Fails for an hour that a change of clocks skips or repeats.
 */
GDateTime *written_time_instant(const WrittenTime *time, GTimeZone *zone, GError **error);

#endif
