#include "gen/maze/random.h"
#include "tests/support/unit.h"

TEST(it_is_splitmix64) {
    Random random = random_seeded(1234567);
    assert_int_equal(random_next(&random), UINT64_C(6457827717110365317));
    assert_int_equal(random_next(&random), UINT64_C(3203168211198807973));
    assert_int_equal(random_next(&random), UINT64_C(9817491932198370423));
}

TEST(seed_group_test_and_index_each_decide_the_stream) {
    const Random streams[] = {random_for_test(1, "ab", "c", 0), random_for_test(2, "ab", "c", 0),
                              random_for_test(1, "a", "bc", 0), random_for_test(1, "c", "ab", 0),
                              random_for_test(1, "ab", "d", 0), random_for_test(1, "ab", "c", 1)};
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++)
        for (size_t j = 0; j < i; j++) assert_int_not_equal(streams[i].state, streams[j].state);
}

TEST(every_value_of_a_range_and_every_order_is_about_as_likely) {
    enum { DRAWS = 6000 };
    Random random = random_seeded(1);
    int values[6] = {0}, orders[3][3] = {{0}};
    for (int i = 0; i < DRAWS; i++) {
        const int value = random_in(&random, (Range){10, 15});
        assert_in_range(value, 10, 15);
        values[value - 10]++;
        int items[] = {0, 1, 2};
        random_shuffle(&random, items, 3, sizeof *items);
        orders[items[0]][items[1]]++;
    }
    for (int i = 0; i < 6; i++) {
        assert_in_range(values[i], 900, 1100);
        assert_in_range(orders[i % 3][(i + 1 + i / 3) % 3], 900, 1100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_splitmix64),
        cmocka_unit_test(seed_group_test_and_index_each_decide_the_stream),
        cmocka_unit_test(every_value_of_a_range_and_every_order_is_about_as_likely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
