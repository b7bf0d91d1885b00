/* One corridor that winds clockwise from the north-west corner to the middle. */
#include "gen/shapes/passage.h"

static void build(Maze *maze, const int *options, Random *random) {
    const int pitch = options[PASSAGE_WIDTH] + 1;
    /* One unbroken wall, each stretch of which becomes a side of what is left to enclose. */
    int top = 0, left = 0, bottom = maze->rows + 1, right = maze->columns + 1;
    while (bottom - top > pitch + 1 && right - left > pitch) {
        top += pitch;
        right -= pitch;
        shape_fill(maze, top, left, top, right, TILE_WALL);
        if (bottom - top <= pitch || right - left <= 1) break;
        bottom -= pitch;
        shape_fill(maze, top, right, bottom, right, TILE_WALL);
        if (right - left <= pitch || bottom - top <= 1) break;
        left += pitch;
        shape_fill(maze, bottom, left, bottom, right, TILE_WALL);
        if (bottom - top <= pitch || right - left <= 1) break;
        shape_fill(maze, top + pitch, left, bottom, left, TILE_WALL);
    }
    passage_roughen(maze, options, random);
}

const Shape shape_spiral = {
    .name = "spiral",
    .summary = "A corridor that winds to the middle",
    .options = {PASSAGE_OPTIONS},
    .build = build,
};
