#include "toolkit/contest/dates.h"

#include <math.h>
#include <stdlib.h>

enum { MONTHS = 12, HALF_DAY_HOURS = 12, SIXTY = 60, CENTURY = 2000, MOST_BYTES = 100 };

/* The date is whatever stands before the time of day. */
static const char time_form[] =
    "^(?<date>.*?)(?:^|[T ,]+|(?<=日))(?:at )?(?:(?<before>上午|下午|午前|午後|오전|오후) ?)?"
    "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d+))?)?"
    " ?(?:(?<after>[ap])\\.? ?m\\b\\.?)? *(?<zone>[^ :\\d][^ ]*)?$";

static const char *const date_forms[] = {
    "^(?<year>\\d{4})[-/.年] ?(?<month>\\d\\d?)[-/.月] ?(?<day>\\d\\d?)[.日]?$",
    /* Wherever dots part a date, its day is first. */
    "^(?<day>\\d\\d?)\\. ?(?<month>\\d\\d?)\\. ?(?<year>\\d{4}|\\d\\d)\\.?$",
    "^(?<day>\\d\\d?)(?<either>[-/])(?<month>\\d\\d?)[-/](?<year>\\d{4}|\\d\\d)$",
    "^(?:[a-z]+,? )?(?<day>\\d\\d?)[-. ]+(?<month>[a-z]{3,})[-., ]+(?<year>\\d{4}|\\d\\d)$",
    "^(?:[a-z]+,? )?(?<month>[a-z]{3,})\\.? (?<day>\\d\\d?),? (?<year>\\d{4})$"};

/* A list has thousands of times, so each form is compiled once. NULL if it does not match. */
static GMatchInfo *match_form(const char *form, GRegex **compiled, const char *text) {
    if (g_once_init_enter(compiled))
        g_once_init_leave(compiled, g_regex_new(form, G_REGEX_CASELESS, 0, NULL));
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(*compiled, text, 0, &match) ? g_steal_pointer(&match) : NULL;
}

/* "" if the group took nothing. */
static char *text_in(const GMatchInfo *match, const char *group) {
    char *text = g_match_info_fetch_named(match, group);
    return text ? text : g_strdup("");
}

static int number_in(const GMatchInfo *match, const char *group) {
    g_autofree char *text = text_in(match, group);
    return (int)g_ascii_strtoll(text, NULL, 10);
}

static int month_in(const GMatchInfo *match) {
    static const char *const names[MONTHS] = {"january",   "february", "march",    "april",
                                              "may",       "june",     "july",     "august",
                                              "september", "october",  "november", "december"};
    g_autofree char *text = text_in(match, "month");
    for (int i = 0; i < MONTHS; i++)
        if (g_ascii_strncasecmp(text, names[i], strlen(text)) == 0) return i + 1;
    return number_in(match, "month");
}

static void swap_day_and_month(WrittenTime *time) {
    const int day = time->day;
    time->day = time->month;
    time->month = day;
    time->order = time->order == DATES_DAY_FIRST ? DATES_MONTH_FIRST : DATES_DAY_FIRST;
}

void written_time_set_order(WrittenTime *time, DateOrder order) {
    g_assert(order != DATES_UNKNOWN);
    if (time->may_swap && order != time->order) swap_day_and_month(time);
}

static bool read_date(const char *text, WrittenTime *time) {
    static GRegex *compiled[G_N_ELEMENTS(date_forms)];
    g_autoptr(GMatchInfo) match = NULL;
    for (size_t i = 0; !match && i < G_N_ELEMENTS(date_forms); i++)
        match = match_form(date_forms[i], &compiled[i], text);
    if (!match) return false;
    time->has_date = true;
    time->year = number_in(match, "year");
    if (time->year < 100) time->year += CENTURY;
    time->month = month_in(match);
    time->day = number_in(match, "day");
    g_autofree char *either = text_in(match, "either");
    if (*either && time->day != time->month) {
        time->order = DATES_DAY_FIRST;
        time->may_swap = time->day <= MONTHS && time->month <= MONTHS;
        if (time->month > MONTHS) swap_day_and_month(time);
    }
    return g_date_valid_dmy((GDateDay)time->day, (GDateMonth)time->month, (GDateYear)time->year);
}

static bool read_time_of_day(const GMatchInfo *match, WrittenTime *time) {
    g_autofree char *before = text_in(match, "before"), *after = text_in(match, "after");
    g_autofree char *fraction = text_in(match, "fraction");
    int hour = number_in(match, "hour");
    const int minute = number_in(match, "minute"), second = number_in(match, "second");
    time->has_half_day = *before || *after;
    if (time->has_half_day && hour > HALF_DAY_HOURS) return false;
    if (time->has_half_day) hour %= HALF_DAY_HOURS;
    if (g_ascii_tolower(*after) == 'p' || (*before && strstr("下午 午後 오후", before)))
        hour += HALF_DAY_HOURS;
    time->day_ms = ((int64_t)hour * SIXTY + minute) * MINUTE_MS + (int64_t)second * SECOND_MS;
    const char *digit = fraction;
    for (int64_t worth = SECOND_MS / 10; worth && *digit; worth /= 10)
        time->day_ms += worth * (*digit++ - '0');
    return minute < SIXTY && second < SIXTY && time->day_ms <= DAY_MS;
}

/* A short name such as EST or CET is not taken: some leave out the summer, and some are those of
 * two places. To the C library, "UTC+2" is two hours west. */
static bool read_zone(const char *text, WrittenTime *time, GError **error) {
    const bool is_utc = g_str_has_prefix(text, "UTC") || g_str_has_prefix(text, "GMT");
    const char *offset = is_utc ? text + strlen("UTC") : text;
    if (!*offset || g_ascii_strcasecmp(offset, "Z") == 0) {
        time->zone = g_time_zone_new_utc();
    } else if (*offset == '+' || *offset == '-') {
        const bool has_one_digit = offset[1] && !g_ascii_isdigit(offset[2]);
        g_autofree char *padded =
            g_strdup_printf("%c%s%s", *offset, has_one_digit ? "0" : "", offset + 1);
        time->zone = g_time_zone_new_identifier(padded);
    } else if (g_regex_match_simple("^[A-Z][a-z]+(/[A-Z][A-Za-z_-]+)+$", text, 0, 0)) {
        time->zone = g_time_zone_new_identifier(text);
        time->is_zone_named = true;
    }
    return time->zone || FAIL(error, STATUS_UNABLE,
                              "'%.60s' is no time zone that this machine knows; write a place, "
                              "such as Europe/Berlin, or an offset, such as +01:00",
                              text);
}

static void take_instant(GDateTime *instant, WrittenTime *time) {
    time->has_date = true;
    g_date_time_get_ymd(instant, &time->year, &time->month, &time->day);
    time->day_ms = (int64_t)g_date_time_get_hour(instant) * HOUR_MS +
                   (int64_t)g_date_time_get_minute(instant) * MINUTE_MS +
                   (int64_t)g_date_time_get_second(instant) * SECOND_MS +
                   g_date_time_get_microsecond(instant) / G_TIME_SPAN_MILLISECOND;
}

/* The forms that have no colons, such as 20260314T100500, or count weeks. */
static bool read_iso(const char *text, WrittenTime *time) {
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) zoned = g_date_time_new_from_iso8601(text, NULL);
    g_autoptr(GDateTime) instant = g_date_time_new_from_iso8601(text, utc);
    if (zoned) time->zone = g_time_zone_ref(g_date_time_get_timezone(zoned));
    if (instant) take_instant(instant, time);
    return instant != NULL;
}

/* A cell that lost its format shows the days since 1899, and the time as their fraction. */
static bool read_serial(const char *text, WrittenTime *time) {
    enum { UNIX_EPOCH_DAY = 25569 };
    /* Fewer digits may have been rounded to minutes or worse, unless they are eighths of a day. */
    if (!g_regex_match_simple("^[3-6][0-9]{4}[.,]([0-9]{4,}|5|[27]5|[16]25|[38]75)$", text, 0, 0))
        return false;
    g_autofree char *number = g_strdelimit(g_strdup(text), ",", '.');
    const double days = g_ascii_strtod(number, NULL) - UNIX_EPOCH_DAY;
    g_autoptr(GDateTime) instant =
        g_date_time_new_from_unix_utc(llround(days * DAY_MS / SECOND_MS));
    take_instant(instant, time);
    return true;
}

bool written_time_parse(const char *text, WrittenTime *time, GError **error) {
    static GRegex *compiled;
    *time = (WrittenTime){0};
    /* This makes plain ones of the wide colon, and of the narrow space before "AM". */
    g_autofree char *normal =
        strlen(text) < MOST_BYTES ? g_utf8_normalize(text, -1, G_NORMALIZE_NFKC) : NULL;
    if (normal && read_iso(normal, time)) return true;
    g_autoptr(GMatchInfo) match = normal ? match_form(time_form, &compiled, normal) : NULL;
    if (match) {
        g_autofree char *date = text_in(match, "date"), *zone = text_in(match, "zone");
        if (read_time_of_day(match, time) && (*date ? read_date(date, time) : !*zone))
            return !*zone || read_zone(zone, time, error);
    } else if (normal && read_serial(normal, time)) {
        return true;
    }
    return FAIL(error, STATUS_UNABLE,
                "'%.60s' is not a time; write a date and a time of day, as in 2026-03-14 11:05",
                text);
}

GDateTime *written_time_instant(const WrittenTime *time, GTimeZone *zone, GError **error) {
    g_assert(time->has_date);
    if (time->zone) zone = time->zone;
    g_autoptr(GDateTime) midnight =
        g_date_time_new_utc(time->year, time->month, time->day, 0, 0, 0);
    const gint64 local = g_date_time_to_unix(midnight) + time->day_ms / SECOND_MS;
    /* The zone's offsets a day before and a day after are all that it can have had. */
    gint64 found = 0;
    int readings = 0;
    for (gint64 side = -DAY_MS / SECOND_MS; side <= DAY_MS / SECOND_MS;
         side += 2 * DAY_MS / SECOND_MS) {
        const gint32 offset = g_time_zone_get_offset(
            zone, g_time_zone_find_interval(zone, G_TIME_TYPE_UNIVERSAL, local + side));
        const int interval = g_time_zone_find_interval(zone, G_TIME_TYPE_UNIVERSAL, local - offset);
        if (g_time_zone_get_offset(zone, interval) != offset) continue;
        readings += readings == 0 || found != local - offset;
        found = local - offset;
    }
    g_autoptr(GDateTime) whole = readings == 1 ? g_date_time_new_from_unix_utc(found) : NULL;
    g_autoptr(GDateTime) exact =
        whole ? g_date_time_add(whole, time->day_ms % SECOND_MS * G_TIME_SPAN_MILLISECOND) : NULL;
    GDateTime *instant = exact ? g_date_time_to_timezone(exact, zone) : NULL;
    if (instant) return instant;
    if (readings == 1) g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "its year is out of range");
    else
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "the clocks of %s %s that time, since they are changed then; write its "
                    "offset after it, such as +01:00",
                    g_time_zone_get_identifier(zone), readings ? "repeat" : "skip");
    return NULL;
}
