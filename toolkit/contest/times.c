#include "toolkit/contest/times.h"

#include <inttypes.h>

/* Six digits of hours are over a century, and no sum of such times overflows. */
enum { MOST_DIGITS = 6, SIXTY = 60 };

static bool take_number(const char **text, int fewest, int most, int64_t *number) {
    int digits = 0;
    for (*number = 0; digits < most && g_ascii_isdigit(**text); digits++)
        *number = 10 * *number + (*(*text)++ - '0');
    return digits >= fewest;
}

static bool take_sixtieths(const char **text, int64_t *number) {
    return *(*text)++ == ':' && take_number(text, 2, 2, number) && *number < SIXTY;
}

bool elapsed_parse(const char *text, int64_t *ms) {
    const bool is_negative = *text == '-';
    int64_t hours = 0, minutes = 0, seconds = 0;
    text += is_negative;
    if (!take_number(&text, 1, MOST_DIGITS, &hours) || !take_sixtieths(&text, &minutes) ||
        !take_sixtieths(&text, &seconds))
        return false;
    *ms = hours * HOUR_MS + minutes * MINUTE_MS + seconds * SECOND_MS;
    if ((*text == '.' || *text == ',') && g_ascii_isdigit(text[1]))
        for (int64_t worth = SECOND_MS / 10; g_ascii_isdigit(*++text); worth /= 10)
            *ms += worth * (*text - '0');
    if (is_negative) *ms = -*ms;
    return *text == '\0';
}

char *elapsed_text(int64_t ms) {
    const int64_t size = ABS(ms);
    GString *text = g_string_new(ms < 0 ? "-" : "");
    g_string_append_printf(text, "%" PRId64 ":%02d:%02d", size / HOUR_MS,
                           (int)(size / MINUTE_MS % SIXTY), (int)(size / SECOND_MS % SIXTY));
    if (size % SECOND_MS) g_string_append_printf(text, ".%03d", (int)(size % SECOND_MS));
    return g_string_free(text, FALSE);
}

bool duration_parse(const char *text, int64_t *ms) {
    static const struct {
        const char *name;
        int ms;
    } units[] = {
        {"days", 24 * HOUR_MS}, {"hours", HOUR_MS}, {"minutes", MINUTE_MS}, {"seconds", SECOND_MS}};
    if (elapsed_parse(text, ms)) return *ms > 0;
    *ms = 0;
    /* Each unit may be cut short, and is smaller than the one before it. */
    for (size_t unit = 0; *text; unit++) {
        int64_t whole = 0, fraction = 0, scale = 1;
        if (!take_number(&text, 1, MOST_DIGITS, &whole)) return false;
        if (*text == '.') {
            const char *digits = ++text;
            if (!take_number(&text, 1, MOST_DIGITS, &fraction)) return false;
            for (; digits < text; digits++) scale *= 10;
        }
        text += strspn(text, " ");
        const size_t length = strcspn(text, " 0123456789");
        while (unit < G_N_ELEMENTS(units) && g_ascii_strncasecmp(text, units[unit].name, length))
            unit++;
        if (length == 0 || unit == G_N_ELEMENTS(units)) return false;
        *ms += whole * units[unit].ms + fraction * units[unit].ms / scale;
        text += length + strspn(text + length, " ");
    }
    return *ms > 0;
}

/* ---- The start and the end */

void clock_clear(ContestClock *clock) {
    g_clear_pointer(&clock->start, g_date_time_unref);
    g_clear_pointer(&clock->deadline, g_date_time_unref);
    g_clear_pointer(&clock->zone, g_time_zone_unref);
}

static int64_t unix_ms(GDateTime *instant) {
    return g_date_time_to_unix(instant) * SECOND_MS +
           g_date_time_get_microsecond(instant) / G_TIME_SPAN_MILLISECOND;
}

/* Where no time names a zone, any one will do for all. */
static GDateTime *instant_of(const ContestClock *clock, const char *text, WrittenTime *time,
                             GError **error) {
    if (clock->dates != DATES_UNKNOWN) {
        written_time_set_order(time, clock->dates);
    } else if (time->may_swap) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "'%.60s' has two readings, with the day first or the month; write 'dates: "
                    "day_first' or 'dates: month_first' in contest.yaml",
                    text);
        return NULL;
    }
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    GDateTime *instant = written_time_instant(time, clock->zone ? clock->zone : utc, error);
    if (!instant) g_prefix_error(error, "'%.60s': ", text);
    return instant;
}

static bool parse_with_date(const char *text, WrittenTime *time, GError **error) {
    return written_time_parse(text, time, error) &&
           (time->has_date ||
            FAIL(error, STATUS_UNABLE, "'%.60s' needs a date, as in 2026-03-14 11:05", text));
}

bool clock_set_start(ContestClock *clock, const char *text, GError **error) {
    g_auto(WrittenTime) time = {0};
    g_assert(!clock->start);
    if (!parse_with_date(text, &time, error) ||
        !(clock->start = instant_of(clock, text, &time, error)))
        return false;
    if (!clock->zone) clock->zone = g_steal_pointer(&time.zone);
    /* An export may give the start of a contest whose end is known already. */
    if (clock->deadline)
        clock->duration_ms = MAX(unix_ms(clock->deadline) - unix_ms(clock->start), 1);
    g_clear_pointer(&clock->deadline, g_date_time_unref);
    return true;
}

/* The same numbers on the clocks of another zone. */
static GDateTime *moved_to(GDateTime *instant, GTimeZone *zone) {
    return g_date_time_new(zone, g_date_time_get_year(instant), g_date_time_get_month(instant),
                           g_date_time_get_day_of_month(instant), g_date_time_get_hour(instant),
                           g_date_time_get_minute(instant), g_date_time_get_seconds(instant));
}

bool clock_set_end(ContestClock *clock, const char *text, GError **error) {
    g_auto(WrittenTime) time = {0};
    g_autoptr(GDateTime) end =
        parse_with_date(text, &time, error) ? instant_of(clock, text, &time, error) : NULL;
    if (!end) return false;
    GDateTime *moved =
        clock->start && !clock->zone && time.zone ? moved_to(clock->start, time.zone) : NULL;
    if (moved) {
        g_date_time_unref(clock->start);
        clock->start = moved;
    }
    if (time.zone && (!clock->zone || time.is_zone_named)) {
        g_clear_pointer(&clock->zone, g_time_zone_unref);
        clock->zone = g_steal_pointer(&time.zone);
    }
    if (clock->start) clock->duration_ms = unix_ms(end) - unix_ms(clock->start);
    else clock->deadline = g_steal_pointer(&end);
    return !clock->start || clock->duration_ms > 0 ||
           FAIL(error, STATUS_UNABLE, "the end must come after the start");
}

bool clock_set_duration(ContestClock *clock, const char *text) {
    if (!duration_parse(text, &clock->duration_ms)) return false;
    int64_t days = 0;
    take_number(&text, 1, MOST_DIGITS, &days);
    const bool has_days = clock->start && g_ascii_tolower(text[strspn(text, " ")]) == 'd';
    g_autoptr(GDateTime) later = has_days ? g_date_time_add_days(clock->start, (int)days) : NULL;
    if (later) clock->duration_ms += unix_ms(later) - unix_ms(clock->start) - days * DAY_MS;
    return true;
}

/* ---- A submission's time */

static bool place_instant(const ContestClock *clock, const char *text, WrittenTime *time,
                          Moment *moment, GError **error) {
    if (time->zone && !clock->zone && (clock->start || clock->deadline))
        return FAIL(error, STATUS_UNABLE,
                    "'%.60s' has a time zone, but the contest's %s has none; add one to it, "
                    "such as Europe/Berlin, +01:00 or Z",
                    text, clock->start ? "start" : "end");
    g_autoptr(GDateTime) instant = instant_of(clock, text, time, error);
    if (!instant) return false;
    moment->time_ms = clock->start ? unix_ms(instant) - unix_ms(clock->start) : NO_TIME;
    if (!clock->start) moment->unix_ms = unix_ms(instant);
    return true;
}

/* It is on the day of the start, or on the next if the contest then still runs. */
static bool place_time_of_day(const ContestClock *clock, const char *text, WrittenTime *time,
                              Moment *moment, GError **error) {
    if (!clock->start || clock->duration_ms > DAY_MS)
        return FAIL(error, STATUS_UNABLE, "'%.60s' is a time of day, so %s", text,
                    clock->start ? "it needs its date" : "contest.yaml needs a 'start'");
    for (int days = 0; days < 2; days++) {
        g_autoptr(GDateTime) day = g_date_time_add_days(clock->start, days);
        if (!day) break;
        time->has_date = true;
        g_date_time_get_ymd(day, &time->year, &time->month, &time->day);
        Moment next = {0};
        if (!place_instant(clock, text, time, &next, error)) return false;
        /* One that is outside the contest is on the day that brings it nearer. */
        if (days == 0 || next.time_ms - clock->duration_ms < -moment->time_ms) *moment = next;
        if (moment->time_ms >= 0) break;
    }
    return true;
}

bool clock_read(const ContestClock *clock, const char *text, Moment *moment, GError **error) {
    *moment = (Moment){0};
    int64_t elapsed = 0;
    const bool may_be_elapsed = elapsed_parse(text, &elapsed);
    g_auto(WrittenTime) time = {0};
    if (may_be_elapsed && clock->times == TIMES_ELAPSED) {
        moment->time_ms = elapsed;
        return true;
    }
    if (!written_time_parse(text, &time, may_be_elapsed ? NULL : error)) {
        moment->time_ms = elapsed;
        return may_be_elapsed;
    }
    if (time.has_date) return place_instant(clock, text, &time, moment, error);
    if (clock->times == TIMES_OF_DAY) return place_time_of_day(clock, text, &time, moment, error);
    moment->time_ms = time.day_ms;
    return clock->times == TIMES_ELAPSED || (may_be_elapsed && clock->times == TIMES_UNKNOWN) ||
           FAIL(error, STATUS_UNABLE,
                "'%.60s' has two readings, as a time of day or in hours from the start; write "
                "'times: of_day' or 'times: elapsed' in contest.yaml",
                text);
}

Timing clock_timing(const ContestClock *clock, const Moment *moment, int64_t extra_ms) {
    const bool has_time = moment->time_ms != NO_TIME;
    if (has_time && moment->time_ms < 0) return TIMING_EARLY;
    const bool is_late =
        (moment->is_marked_late && clock_has_end(clock) && !extra_ms) ||
        (has_time && clock->duration_ms && moment->time_ms >= clock->duration_ms + extra_ms) ||
        (moment->unix_ms && clock->deadline &&
         moment->unix_ms >= unix_ms(clock->deadline) + extra_ms);
    return is_late ? TIMING_LATE : TIMING_COUNTS;
}

/* ---- Choosing between two readings */

/* How many of the times fall within the contest, if they are read as `clock` says. */
static guint count_within(ContestClock clock, const GPtrArray *texts) {
    guint count = 0;
    for (guint i = 0; i < texts->len; i++) {
        Moment moment;
        count += clock_read(&clock, texts->pdata[i], &moment, NULL) &&
                 clock_timing(&clock, &moment, 0) == TIMING_COUNTS;
    }
    return count;
}

static void choose_dates(ContestClock *clock, const GPtrArray *doubtful, const char *where,
                         const Observer *observer) {
    ContestClock trial = *clock;
    trial.dates = DATES_DAY_FIRST;
    const guint by_day = count_within(trial, doubtful);
    trial.dates = DATES_MONTH_FIRST;
    if (!clock->duration_ms || !by_day == !count_within(trial, doubtful)) return;
    clock->dates = by_day ? DATES_DAY_FIRST : DATES_MONTH_FIRST;
    observer_warn(observer,
                  "%s: a date such as '%s' has two readings; the %s is taken to be first, since "
                  "otherwise none falls within the contest",
                  where, (const char *)doubtful->pdata[0], by_day ? "day" : "month");
}

static void choose_origin(ContestClock *clock, const GPtrArray *doubtful, const char *where,
                          const Observer *observer) {
    ContestClock trial = *clock;
    const guint as_elapsed = count_within(trial, doubtful);
    trial.times = TIMES_OF_DAY;
    const guint as_of_day = count_within(trial, doubtful);
    const char *example = doubtful->pdata[0];
    Moment of_day = {0};
    int64_t elapsed = 0;
    const bool is_same = elapsed_parse(example, &elapsed) &&
                         clock_read(&trial, example, &of_day, NULL) && of_day.time_ms == elapsed;
    if (as_of_day == 0 || as_of_day < as_elapsed || is_same) return;
    /* Where both fit as well, H:MM:SS keeps the meaning that it has in the manual. */
    if (as_of_day > as_elapsed) clock->times = TIMES_OF_DAY;
    observer_warn(observer,
                  "%s: a time such as '%s' has two readings, and is taken to be %s; if it is "
                  "not, write 'times: %s' in contest.yaml",
                  where, example,
                  clock->times == TIMES_OF_DAY ? "a time of day" : "hours from the start",
                  clock->times == TIMES_OF_DAY ? "elapsed" : "of_day");
}

void clock_study(ContestClock *clock, const GPtrArray *texts, const char *where,
                 const Observer *observer) {
    g_autoptr(GPtrArray) dates = g_ptr_array_new(), times = g_ptr_array_new();
    bool is_shown[DATES_MONTH_FIRST + 1] = {false};
    for (guint i = 0; i < texts->len; i++) {
        g_auto(WrittenTime) time = {0};
        if (!written_time_parse(texts->pdata[i], &time, NULL)) continue;
        if (!time.has_date) g_ptr_array_add(times, texts->pdata[i]);
        else if (time.may_swap) g_ptr_array_add(dates, texts->pdata[i]);
        else is_shown[time.order] = true;
    }
    if (clock->dates == DATES_UNKNOWN && is_shown[DATES_DAY_FIRST] != is_shown[DATES_MONTH_FIRST])
        clock->dates = is_shown[DATES_DAY_FIRST] ? DATES_DAY_FIRST : DATES_MONTH_FIRST;
    if (clock->dates == DATES_UNKNOWN && dates->len > 0)
        choose_dates(clock, dates, where, observer);
    if (clock->times == TIMES_UNKNOWN && times->len > 0)
        choose_origin(clock, times, where, observer);
}
