/* The spellings of a submission's time, and of a contest's start, end and length. */
#include "tests/support/unit.h"
#include "toolkit/contest/times.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ContestClock, clock_clear)

/* Reads a column of times, which bars part. Gives each from the start, or the first error. */
static char *read_column(const char *start, const char *duration, const char *column) {
    g_auto(ContestClock) clock = {0};
    assert_true(clock_set_start(&clock, start, NULL));
    assert_true(clock_set_duration(&clock, duration));
    g_auto(GStrv) texts = g_strsplit(column, "|", -1);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (GStrv text = texts; *text; text++) g_ptr_array_add(all, *text);
    clock_study(&clock, all, "list", NULL);
    g_autoptr(GString) read = g_string_new(NULL);
    for (GStrv text = texts; *text; text++) {
        g_autoptr(GError) error = NULL;
        Moment moment;
        if (!clock_read(&clock, *text, &moment, &error)) return g_strdup(error->message);
        g_autofree char *elapsed = elapsed_text(moment.time_ms);
        g_string_append_printf(read, "|%s", elapsed);
    }
    return g_strdup(read->str + 1);
}

TEST(every_way_to_write_one_instant_gives_it) {
    static const char *const texts[] = {"03:09:00",
                                        "2026-03-14T12:09:00Z",
                                        "20260314T130900",
                                        "2026-03-14T14:09+02",
                                        "2026-03-14 13:09",
                                        "2026/3/14 13:09",
                                        "14.03.2026 13:09",
                                        "14.3.26 13:09:00",
                                        "3/14/2026 1:09 PM",
                                        "3/14/26 13:09",
                                        "14/03/2026 13:09:00",
                                        "14-03-2026 13:09",
                                        "3/14/2026 1:09:00\u202fp.m.",
                                        "14-Mar-26 13:09",
                                        "Saturday, 14 March 2026, 1:09 PM",
                                        "March 14, 2026 at 1:09pm",
                                        "2026年3月14日 下午1:09",
                                        "2026. 3. 14. 오후 1:09",
                                        "2026-03-14 20:09 UTC+8",
                                        "2026-03-14 08:09 America/New_York",
                                        "46095.547917",
                                        "13:09",
                                        "13:09:00",
                                        "1:09:00 PM"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *read = read_column("2026-03-14T10:00:00+01:00", "5h", texts[i]);
        if (!g_str_equal(read, "3:09:00")) fail_msg("%s gave %s", texts[i], read);
    }
}

TEST(two_readings_are_settled_by_the_whole_column_or_refused) {
    static const char *const cases[][4] = {
        {"2026-03-04 10:00", "60d", "03/04/2026 10:05", "has two readings, with the day first"},
        {"2026-03-14 10:00", "1d", "46095.5|46095,625", "2:00:00|5:00:00"},
        {"2026-03-04 10:00", "60d", "03/04/2026 10:05|03/14/2026 10:00", "0:05:00|240:00:00"},
        {"2026-03-04 10:00", "60d", "03/04/2026 10:05|14/03/2026 10:00", "720:05:00|240:00:00"},
        {"2026-03-04 10:00", "2h", "03/04/2026 10:05", "0:05:00"},
        {"2026-04-03 10:00", "2h", "03/04/2026 10:05", "0:05:00"},
        {"2026-03-04 10:00", "2h", "0:05:00|10:30:00|100:00:00,5|0:06:00",
         "0:05:00|10:30:00|100:00:00.500"},
        {"2026-03-04 10:00", "2h", "9:59:00|10:30:00|12:30:00", "-0:01:00|0:30:00|2:30:00"},
        {"2026-03-04 23:00", "3h", "23:30|0:30|22:50|2:10", "0:30:00|1:30:00|-0:10:00|3:10:00"},
        {"2026-03-04 10:00", "7d", "10:30:00", "10:30:00"},
        {"2026-03-04 10:00", "2h", "12:05:00 AM", "has two readings, as a time of day"},
        {"2026-03-04 10:00", "2h", "1:05", "has two readings, as a time of day"},
        {"2026-03-04 10:00", "2h", "-0:00:01.0019", "-0:00:01.001"},
        {"2026-03-04 10:00", "2h", "1:60:00", "is not a time"},
        {"2026-03-04 10:00", "2h", "2026-02-30 10:00", "is not a time"},
        {"2026-03-04 10:00", "2h", "2026-03-04", "is not a time"},
        {"2026-03-04 10:00", "2h", "2026-03-04T10:05:00Z", "the contest's start has none"},
        {"2026-03-04 10:00Z", "2h", "2026-03-04 10:05 EST", "is no time zone"},
        {"2026-10-24 10:00 Europe/Berlin", "2d", "2026-10-25 10:00", "25:00:00"},
        {"2026-10-24 10:00 Europe/Berlin", "2d", "2026-10-25 02:30", "repeat that time"},
        {"2026-03-28 10:00 Europe/Berlin", "2d", "2026-03-29 02:30", "skip that time"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *read = read_column(cases[i][0], cases[i][1], cases[i][2]);
        const bool is_error = g_ascii_isalpha(*cases[i][3]);
        if (is_error ? !strstr(read, cases[i][3]) : !g_str_has_prefix(read, cases[i][3]))
            fail_msg("%s gave %s", cases[i][2], read);
    }
}

static Timing timing_of(const ContestClock *clock, const char *text, int64_t extra_ms) {
    Moment moment;
    assert_true(clock_read(clock, text, &moment, NULL));
    return clock_timing(clock, &moment, extra_ms);
}

TEST(a_week_ends_at_its_own_hour_across_a_change_of_clocks) {
    static const char *const starts[] = {"2026-10-25 00:00 Europe/Berlin", "2026-10-25T00:00+02:00",
                                         "2026-10-25 00:00", NULL};
    for (size_t i = 0; i <= G_N_ELEMENTS(starts); i++) {
        const bool has_end = i < G_N_ELEMENTS(starts);
        const char *start = starts[has_end ? i : 0];
        g_auto(ContestClock) clock = {0};
        assert_true(!start || clock_set_start(&clock, start, NULL));
        assert_true(has_end ? clock_set_end(&clock, "2026-10-31 24:00 Europe/Berlin", NULL)
                            : clock_set_duration(&clock, "7d"));
        assert_int_equal(clock.duration_ms, start ? 169L * HOUR_MS : 0);
        assert_int_equal(timing_of(&clock, "2026-10-31 23:59:59", 0), TIMING_COUNTS);
        assert_int_equal(timing_of(&clock, "2026-10-31T23:00Z", 0), TIMING_LATE);
        assert_int_equal(timing_of(&clock, "2026-11-01 00:29", 30L * MINUTE_MS), TIMING_COUNTS);
        assert_int_equal(timing_of(&clock, "2026-11-01 00:30", 30L * MINUTE_MS), TIMING_LATE);
    }
}

TEST(a_duration_has_units) {
    static const struct {
        const char *text;
        int64_t minutes; /* 0 if it is refused */
    } cases[] = {{"5h", 300},   {"1h30m", 90},    {"90 min", 90}, {"1.5 hours", 90},
                 {"7d", 10080}, {"5:00:00", 300}, {"300", 0},     {"5ms", 0},
                 {"30m1h", 0},  {"0h", 0},        {"h", 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        int64_t ms = 0;
        assert_int_equal(duration_parse(cases[i].text, &ms) ? ms : 0, cases[i].minutes * MINUTE_MS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_to_write_one_instant_gives_it),
        cmocka_unit_test(two_readings_are_settled_by_the_whole_column_or_refused),
        cmocka_unit_test(a_week_ends_at_its_own_hour_across_a_change_of_clocks),
        cmocka_unit_test(a_duration_has_units)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
