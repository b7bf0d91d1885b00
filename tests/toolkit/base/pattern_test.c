/* The bound on a match holds for the whole of it, and leaves room for honest work. */
#include "tests/support/unit.h"
#include "toolkit/base/pattern.h"

static PatternResult search(const char *source, size_t length) {
    g_autoptr(Pattern) pattern = pattern_new(source, NULL, NULL);
    g_autofree char *subject = g_strnfill(length, 'n');
    subject[length - 2] = 's';
    subject[length - 1] = 'E';
    return pattern_search(pattern, subject, length);
}

TEST(work_that_is_spread_over_many_starts_is_bounded) {
    assert_int_equal(search("[ne]*[WE]", 200000), PATTERN_TOO_COSTLY);
}

TEST(one_pass_over_a_long_subject_is_not) {
    assert_int_equal(search("^n+sE$", 10000000), PATTERN_FOUND);
    assert_int_equal(search("n[WE]", 3000000), PATTERN_MISSED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(work_that_is_spread_over_many_starts_is_bounded),
        cmocka_unit_test(one_pass_over_a_long_subject_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
