#include "gen/maze/range.h"

#include <inttypes.h>

static bool parse_end(char *text, int64_t open_end, int64_t *end) {
    gint64 value = open_end;
    g_strstrip(text);
    if (*text && !g_ascii_string_to_signed(text, 10, INT64_MIN, INT64_MAX, &value, NULL))
        return false;
    *end = value;
    return true;
}

bool range_parse(const char *text, Range allowed, Range *range, GError **error) {
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    if (!ends[0] || !parse_end(ends[0], allowed.low, &range->low) ||
        !parse_end(ends[1] ? ends[1] : ends[0], allowed.high, &range->high) ||
        (!*ends[0] && (!ends[1] || !*ends[1])))
        return FAIL(error, STATUS_UNABLE,
                    "'%.40s' is not a whole number or a range; write 7, 5..9, 5.. or ..9", text);
    if (range->low < allowed.low || range->high < allowed.low)
        return FAIL(error, STATUS_UNABLE, "%.40s is too small; the least is %" PRId64, text,
                    allowed.low);
    if (range->low > allowed.high || range->high > allowed.high)
        return FAIL(error, STATUS_UNABLE, "%.40s is too large; the most is %" PRId64, text,
                    allowed.high);
    if (range->low > range->high)
        return FAIL(error, STATUS_UNABLE, "the range %.40s is empty; write %" PRId64 "..%" PRId64,
                    text, range->high, range->low);
    return true;
}
