#include "solver/blocks.h"

#include "solver/walk.h"
#include "tests/support/mazes.h"
#include "tests/support/unit.h"

static SideSet sides_walked_to(Walker *walker, const Maze *maze, Cell box, Direction side) {
    SideSet sides = 0;
    FOR_EACH_DIRECTION (other) {
        const Walk walk = {box, box + maze_step(maze, side), box + maze_step(maze, other)};
        if (walker_measure(walker, maze, walk) != WALK_NONE) sides |= 1U << other;
    }
    return sides;
}

TEST(the_look_up_agrees_with_walking_from_every_side_of_every_cell) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_auto(Maze) maze = {0};
    Blocks blocks = {0};
    Walker walker = {0};
    for (int i = 0; i < 150; i++) {
        maze_randomize(&maze, random, 1 + i % 30, 3 + i % 23, g_rand_int_range(random, 15, 50));
        blocks_label(&blocks, &maze);
        for (Cell box = 0; box < (Cell)maze_cell_count(&maze); box++) {
            FOR_EACH_DIRECTION (side) {
                if (maze.is_floor[box] && maze.is_floor[box + maze_step(&maze, side)])
                    assert_int_equal(blocks_sides_reached(&blocks, &maze, box, side),
                                     sides_walked_to(&walker, &maze, box, side));
            }
        }
    }
    blocks_free(&blocks);
    walker_free(&walker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_look_up_agrees_with_walking_from_every_side_of_every_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
