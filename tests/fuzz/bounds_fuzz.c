/* A validator's report of the bounds that an input reaches. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/verify/audit/bounds.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) report = g_bytes_new(data, size);
    g_autoptr(GPtrArray) values = value_bounds_new();
    value_bounds_add_report(values, report);
    const guint count = values->len;
    value_bounds_add_report(values, report);
    g_assert_cmpuint(values->len, ==, count);
    for (guint i = 0; i < count; i++) g_assert_true(*((ValueBounds *)values->pdata[i])->name);
    return 0;
}
