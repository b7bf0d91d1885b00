/* The reader of the lists that `avoid` names. */
#include "gen/maze/fingerprint.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FingerprintList) list =
        fingerprint_list_parse("list", (const char *)data, size, &error);
    g_assert_true((list == NULL) == (error != NULL));
    if (error) g_assert_true(g_regex_match_simple("^list:[1-9]\\d*:1: ", error->message, 0, 0));
    for (guint i = 1; list && i < list->len; i++)
        g_assert_true(g_array_index(list, Fingerprint, i - 1) <=
                      g_array_index(list, Fingerprint, i));
    return 0;
}
