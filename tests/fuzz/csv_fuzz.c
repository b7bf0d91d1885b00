/* The reader of a contest's list and roster, and that of the times in the list. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/base/csv.h"
#include "toolkit/contest/times.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"file", "time", NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(CsvTable) table =
        csv_parse("list.csv", (const char *)data, size, (CsvColumns){names, 1}, &error);
    g_assert_true((table == NULL) == (error != NULL));
    if (error) assert_placed(error->message, "list.csv");
    g_autoptr(GDateTime) start = g_date_time_new_from_unix_utc(0);
    g_autoptr(GTimeZone) zone = g_time_zone_new_offset(3600);
    g_autoptr(GPtrArray) times = g_ptr_array_new();
    for (guint i = 0; table && i < csv_row_count(table); i++)
        g_ptr_array_add(times, csv_row(table, i)[1].text);
    ContestClock clock = {.start = start, .duration_ms = 5L * HOUR_MS, .zone = zone};
    clock_study(&clock, times, "list.csv", NULL);
    for (guint i = 0; i < times->len; i++) {
        const CsvCell *row = csv_row(table, i);
        g_assert_true(g_utf8_validate(row[0].text, -1, NULL));
        Moment moment;
        if (!clock_read(&clock, row[1].text, &moment, NULL)) continue;
        g_autofree char *text = elapsed_text(moment.time_ms);
        int64_t again = 0;
        if (elapsed_parse(text, &again)) g_assert_cmpint(again, ==, moment.time_ms);
    }
    return 0;
}
