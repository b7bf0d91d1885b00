/* What the libFuzzer targets share. Each NAME_fuzz.c starts from the files in seeds/NAME/. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The portable core promises one line of printable ASCII. */
static inline void assert_plain_message(const char *message) {
    g_assert_cmpstr(message, !=, "");
    for (; *message; message++) g_assert_true(g_ascii_isprint(*message));
}

/* "FILE:LINE:COLUMN: what is wrong" */
static inline void assert_placed(const char *message, const char *file) {
    g_assert_true(g_str_has_prefix(message, file));
    char *rest = strchr(message, ':');
    for (int i = 0; i < 2; i++) {
        g_assert_cmpint(g_ascii_strtoll(rest + 1, &rest, 10), >=, 1);
        g_assert_cmpint(*rest, ==, ':');
    }
}

#endif
