#include "tests/support/worst_cases.h"

#include "gen/shapes/shape.h"

void draw_staircase(Maze *maze, int side, Staircase kind) {
    const Shape *shape = shape_named("staircase");
    ShapeSettings settings = shape_settings(shape, (Range){side, side}, (Range){side, side});
    if (kind != STAIRCASE_IN_WALLS)
        settings
            .options[shape_option_index(shape, kind == STAIRCASE_AS_DECOY ? "bypass" : "open")] =
            (Range){1, 1};
    Random random = random_seeded(0);
    if (!shape_draw(&settings, &random, maze)) g_error("no staircase fits a side of %d", side);
}
