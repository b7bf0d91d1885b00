#include "toolkit/verify/audit/set_cover.h"

#include "tests/support/unit.h"

enum { MOST_TESTS = 11, ROUNDS = 500 };

static bool meets_all(const GPtrArray *needs, guint taken) {
    for (guint i = 0; i < needs->len; i++) {
        const GArray *need = needs->pdata[i];
        guint tests = 0;
        for (guint j = 0; j < need->len; j++) tests |= 1U << g_array_index(need, guint, j);
        if (!(tests & taken)) return false;
    }
    return true;
}

static GPtrArray *random_needs(GRand *random, guint test_count) {
    GPtrArray *needs = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int left = g_rand_int_range(random, 0, 30); left > 0; left--) {
        GArray *need = g_array_new(FALSE, FALSE, sizeof(guint));
        while (need->len == 0)
            for (guint test = 0; test < test_count; test++)
                if (g_rand_int_range(random, 0, 3) == 0) g_array_append_val(need, test);
        g_ptr_array_add(needs, need);
    }
    return needs;
}

TEST(the_cover_is_as_small_as_trying_every_subset_finds) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < ROUNDS; round++) {
        const guint test_count = (guint)g_rand_int_range(random, 1, MOST_TESTS + 1);
        g_autoptr(GPtrArray) needs = random_needs(random, test_count);
        bool is_taken[MOST_TESTS];
        const guint count = set_cover(needs, test_count, is_taken);
        guint taken = 0;
        for (guint test = 0; test < test_count; test++) taken |= (guint)is_taken[test] << test;
        assert_true(meets_all(needs, taken));
        assert_int_equal(__builtin_popcount(taken), count);
        for (guint other = 0; other < 1U << test_count; other++)
            if ((guint)__builtin_popcount(other) < count) assert_false(meets_all(needs, other));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cover_is_as_small_as_trying_every_subset_finds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
