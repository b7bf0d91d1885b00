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

#endif
