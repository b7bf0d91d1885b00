/* The reading of a student's source, in each language, for what it defines and includes. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/contest/outline.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"a.c",    "a.cpp", "a.java", "a.go",
                                        "d/a.rs", "a.py",  "a.pas",  "a"};
    g_autoptr(GBytes) text = g_bytes_new(data, size);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Outline) outline = outline_new(names[i], text);
        /* The lines are mended in this order, by these places. */
        size_t done = 0;
        for (guint k = 0; k < outline->includes->len; k++) {
            const Include *include = &g_array_index(outline->includes, Include, k);
            g_assert_true(done <= include->start && include->end <= size);
            g_assert_true(memcmp(data + include->start + 1, include->name, strlen(include->name)) ==
                          0);
            done = include->end;
        }
    }
    return 0;
}
