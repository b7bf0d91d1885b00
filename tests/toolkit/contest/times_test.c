/* The spellings of a submission's time and of a contest's length. */
#include "tests/support/unit.h"
#include "toolkit/contest/times.h"

TEST(a_time_is_elapsed_or_an_instant) {
    static const char *const cases[][2] = {{"01:05:00", "1:05:00"},
                                           {"100:00:00,5", "100:00:00.500"},
                                           {"-0:00:01.0019", "-0:00:01.001"},
                                           {"2026-03-14T10:05:00Z", "1:05:00"},
                                           {"20260314T100500", "0:05:00"},
                                           {"2026-03-15 9:05", "23:05:00"},
                                           {"2026-03-14T11:05+02", "0:05:00"},
                                           {"1:05", NULL},
                                           {"1:60:00", NULL},
                                           {"12:05:00 AM", NULL},
                                           {"03/04/2026 10:05:00", NULL},
                                           {"2026-03-14", NULL},
                                           {"", NULL}};
    ContestClock clock = {0};
    assert_true(clock_set_start(&clock, "2026-03-14T10:00:00+01:00"));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Moment moment;
        g_autofree char *text =
            clock_read(&clock, cases[i][0], &moment, NULL) ? elapsed_text(moment.time_ms) : NULL;
        if (g_strcmp0(text, cases[i][1]) != 0) fail_msg("%s gave %s", cases[i][0], text);
    }
    g_autoptr(GError) error = NULL;
    assert_true(clock_set_start(&clock, "2026-03-14 10:00"));
    assert_false(clock_read(&clock, "2026-03-14T10:05:00Z", &(Moment){0}, &error));
    assert_contains(error->message, "the contest's start has none");
    g_date_time_unref(clock.start);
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
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_time_is_elapsed_or_an_instant),
                                       cmocka_unit_test(a_duration_has_units)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
