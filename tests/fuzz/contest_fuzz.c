/* The reader of contest.yaml, with those of its times and durations. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/contest/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Contest) contest = contest_parse("folder", (const char *)data, size, &error);
    g_assert_true((contest == NULL) == (error != NULL));
    if (error) assert_placed(error->message, "folder/contest.yaml");
    else g_assert_true(contest->problems->len > 0);
    return 0;
}
