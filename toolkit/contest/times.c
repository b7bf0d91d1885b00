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

/* NULL if it is no instant. One without a zone is taken to be in `zone`, or in UTC for NULL. */
static GDateTime *instant_parse(const char *text, GTimeZone *zone, bool *has_zone) {
    /* GLib wants the seconds and two digits of hours, which people and spreadsheets leave out. */
    static const char minute_form[] = "2026-03-14T10:00", hour_form[] = "2026-03-14T1";
    const size_t minute_end = strlen(minute_form), hour_end = strlen(hour_form);
    g_autoptr(GString) whole = g_string_new(text);
    if (whole->len > hour_end && text[hour_end] == ':' && !g_ascii_isdigit(text[hour_end - 2]))
        g_string_insert_c(whole, (gssize)hour_end - 1, '0');
    if (whole->len >= minute_end && whole->str[hour_end + 1] == ':' &&
        whole->str[minute_end] != ':')
        g_string_insert(whole, (gssize)minute_end, ":00");
    GDateTime *instant = g_date_time_new_from_iso8601(whole->str, NULL);
    *has_zone = instant != NULL;
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    return instant ? instant : g_date_time_new_from_iso8601(whole->str, zone ? zone : utc);
}

bool clock_set_start(ContestClock *clock, const char *text) {
    g_clear_pointer(&clock->start, g_date_time_unref);
    clock->start = instant_parse(text, NULL, &clock->has_zone);
    return clock->start != NULL;
}

static int64_t unix_ms(GDateTime *instant) {
    return g_date_time_to_unix(instant) * SECOND_MS +
           g_date_time_get_microsecond(instant) / G_TIME_SPAN_MILLISECOND;
}

bool clock_read(const ContestClock *clock, const char *text, Moment *moment, GError **error) {
    *moment = (Moment){0};
    if (elapsed_parse(text, &moment->time_ms)) return true;
    bool has_zone = false;
    g_autoptr(GDateTime) instant = instant_parse(
        text, clock->start ? g_date_time_get_timezone(clock->start) : NULL, &has_zone);
    if (!instant)
        return FAIL(error, STATUS_UNABLE,
                    "'%.60s' is not a time; write H:MM:SS from the start, as in 1:05:00, or an ISO "
                    "8601 instant, as in 2026-03-14T11:05:00+01:00",
                    text);
    if (clock->start && has_zone && !clock->has_zone)
        return FAIL(error, STATUS_UNABLE,
                    "'%.60s' has a time zone, but the contest's start has none; add one to it, "
                    "such as +01:00 or Z",
                    text);
    moment->time_ms = clock->start ? unix_ms(instant) - unix_ms(clock->start) : NO_TIME;
    if (!clock->start) moment->order = unix_ms(instant);
    return true;
}
