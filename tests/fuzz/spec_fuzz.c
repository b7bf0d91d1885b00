/* The loader of problem.yaml, with the YAML reader and the pattern compiler under it. */
#include "gen/spec/spec.h"
#include "tests/fuzz/fuzz.h"

/* "folder/problem.yaml:LINE:COLUMN: what is wrong" */
static void assert_placed(const char *message) {
    g_assert_true(g_str_has_prefix(message, "folder/problem.yaml:"));
    char *rest = strchr(message, ':');
    for (int i = 0; i < 2; i++) {
        g_assert_cmpint(g_ascii_strtoll(rest + 1, &rest, 10), >=, 1);
        g_assert_cmpint(*rest, ==, ':');
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Spec) spec = spec_parse("folder", (const char *)data, size, &error);
    g_assert_true((spec == NULL) == (error != NULL));
    if (error) assert_placed(error->message);
    return 0;
}
