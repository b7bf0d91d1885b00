/* The tests of the shipped problems hold mazes far beyond random ones. The meter only finds them:
 * the oracle says what they need. Run from the repository's root. */
#include "gen/maze/maze_list.h"
#include "gen/traits/traits.h"
#include "maze/tests.h"
#include "tests/support/oracle.h"
#include "tests/support/unit.h"
#include "toolkit/base/scratch.h"

static MazeList *mazes_of_problem(const char *folder) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Scratch) scratch = scratch_new(NULL, &error);
    g_autoptr(Spec) spec = spec_load(folder, &error);
    g_assert_no_error(error);
    g_autofree char *target = scratch_path(scratch, "tests");
    g_autoptr(TestList) tests =
        generate_tests(spec, (GenerateOptions){.folder = target}, NULL, &error);
    g_assert_no_error(error);
    MazeList *all = maze_list_new();
    for (guint i = 0; i < tests->len; i++) {
        const Variant *variant = NULL;
        g_autoptr(MazeList) mazes =
            maze_list_read(test_list_at(tests, i)->input_path, &variant, NULL, &error);
        g_assert_no_error(error);
        for (guint k = 0; k < mazes->len; k++) maze_list_add(all, maze_list_at(mazes, k));
    }
    return all;
}

typedef struct {
    const Maze *maze;
    int64_t value; /* by the meter */
    Cost cost;     /* by the oracle */
} Record;

static Record record_among(const MazeList *mazes, TraitId trait, int side) {
    g_autoptr(TraitMeter) meter = meter_new();
    Record record = {.maze = maze_list_at(mazes, 0), .value = TRAIT_UNDEFINED};
    for (guint i = 0; i < mazes->len; i++) {
        meter_load(meter, maze_list_at(mazes, i));
        if (meter_measure(meter, trait) <= record.value) continue;
        record.maze = maze_list_at(mazes, i);
        record.value = meter_measure(meter, trait);
    }
    assert_true(record.maze->rows == side && record.maze->columns == side);
    g_autoptr(Oracle) oracle = oracle_new(record.maze);
    assert_true(oracle_cost(oracle, &record.cost));
    return record;
}

/* Whether the cost `weight * pushes + moves` prefers a route with too many pushes. */
static bool defeats_weight(Record record, int64_t weight) {
    return oracle_cheapest(record.maze, weight + 1) <
           (weight + 1) * record.cost.pushes + record.cost.walks;
}

TEST(pushing_boxes_holds_its_three_records) {
    g_autoptr(MazeList) mazes = mazes_of_problem("problems/pushing-boxes");
    assert_true(record_among(mazes, TRAIT_PUSHES, 20).cost.pushes > UINT8_MAX);
    const Cost longest = record_among(mazes, TRAIT_MOVES, 20).cost;
    assert_true(longest.pushes + longest.walks > 3000);
    const Record trade_off = record_among(mazes, TRAIT_TRADE_OFF, 20);
    assert_true(trade_off.value > 200);
    assert_true(defeats_weight(trade_off, trade_off.value - 1));
    assert_false(defeats_weight(trade_off, trade_off.value + 1));
}

TEST(push_holds_its_record) {
    g_autoptr(MazeList) mazes = mazes_of_problem("problems/push");
    assert_true(record_among(mazes, TRAIT_PUSHES, 7).cost.pushes >= 28);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pushing_boxes_holds_its_three_records),
        cmocka_unit_test(push_holds_its_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
