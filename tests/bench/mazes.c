/* Writes the benchmarks' inputs. usage: mazes VARIANT KIND SIDE COUNT WALL_PERCENT */
#include <stdlib.h>

#include "tests/support/mazes.h"
#include "tests/support/worst_cases.h"

enum { ARGUMENT_COUNT = 6 };

static void draw_solvable(Maze *maze, GRand *random, int side, int walls, bool across) {
    g_autoptr(Solver) solver = solver_new();
    do {
        maze_randomize(maze, random, side, side, walls);
        if (!across) continue;
        maze_put(maze, maze_cell(maze, side, 1), TILE_PLAYER);
        maze_put(maze, maze_cell(maze, 3, 3), TILE_BOX);
        maze_put(maze, maze_cell(maze, side - 2, side - 2), TILE_TARGET);
    } while (solver_pushes(solver, maze) == PUSHES_IMPOSSIBLE);
}

static void draw(Maze *maze, GRand *random, const char *kind, int side, int walls) {
    if (g_str_equal(kind, "random")) maze_randomize(maze, random, side, side, walls);
    else if (g_str_equal(kind, "solvable")) draw_solvable(maze, random, side, walls, false);
    else if (g_str_equal(kind, "across")) draw_solvable(maze, random, side, walls, true);
    else if (g_str_equal(kind, "forced")) draw_staircase(maze, side, STAIRCASE_IN_WALLS);
    else if (g_str_equal(kind, "forced-open")) draw_staircase(maze, side, STAIRCASE_IN_THE_OPEN);
    else if (g_str_equal(kind, "decoy")) draw_staircase(maze, side, STAIRCASE_AS_DECOY);
    else g_error("unknown kind of maze: %s", kind);
}

int main(int argc, char **argv) {
    const Variant *variant = argc == ARGUMENT_COUNT ? variant_named(argv[1]) : NULL;
    if (!variant) g_error("usage: mazes VARIANT KIND SIDE COUNT WALL_PERCENT");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_auto(Maze) maze = {0};
    g_auto(Text) text = {0};
    for (int left = atoi(argv[4]); left > 0; left--) {
        draw(&maze, random, argv[2], atoi(argv[3]), atoi(argv[5]));
        text.length = 0;
        variant_write_maze(variant, &maze, &text);
        fwrite(text.bytes, 1, text.length, stdout);
    }
    fputs(MAZE_FILE_END, stdout);
    return 0;
}
