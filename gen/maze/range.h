/* Whole numbers from `low` to `high`, both included: what "10..20", "5.." and "7" mean. */
#ifndef GEN_MAZE_RANGE_H
#define GEN_MAZE_RANGE_H

#include <stdbool.h>
#include <stdint.h>

#include "toolkit/base/failure.h"

typedef struct {
    int64_t low, high;
} Range;

static inline bool range_holds(Range range, int64_t value) {
    return range.low <= value && value <= range.high;
}

/* An open end is that of `allowed`. The error says what is wrong, but not where. */
bool range_parse(const char *text, Range allowed, Range *range, GError **error);

#endif
