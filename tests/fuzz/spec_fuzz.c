/* The loader of problem.yaml, with the YAML reader and the pattern compiler under it. */
#include "gen/spec/spec.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Spec) spec = spec_parse("folder", (const char *)data, size, &error);
    g_assert_true((spec == NULL) == (error != NULL));
    if (error) assert_placed(error->message, "folder/problem.yaml");
    return 0;
}
