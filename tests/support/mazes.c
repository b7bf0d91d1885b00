#include "tests/support/mazes.h"

Maze maze_drawn(const char *rows) {
    g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
    Maze maze = {0};
    maze_reset(&maze, (int)g_strv_length(lines), (int)strlen(lines[0]), TILE_WALL);
    for (int row = 1; row <= maze.rows; row++)
        for (int column = 1; column <= maze.columns; column++)
            maze_put(&maze, maze_cell(&maze, row, column),
                     variant_tile(&variant_pushing_boxes, lines[row - 1][column - 1]));
    return maze;
}

void maze_randomize(Maze *maze, GRand *random, int rows, int columns, int wall_percent) {
    maze_reset(maze, rows, columns, TILE_WALL);
    for (int row = 1; row <= rows; row++)
        for (int column = 1; column <= columns; column++)
            maze->is_floor[maze_cell(maze, row, column)] =
                g_rand_int_range(random, 0, 100) >= wall_percent;
    for (Tile piece = TILE_PLAYER; piece <= TILE_TARGET;) {
        const int row = g_rand_int_range(random, 1, rows + 1);
        const Cell cell = maze_cell(maze, row, g_rand_int_range(random, 1, columns + 1));
        if (maze_tile(maze, cell) <= TILE_FLOOR) maze_put(maze, cell, piece++);
    }
}

char *maze_as_file(const Variant *variant, const Maze *maze) {
    g_auto(Text) text = {0};
    variant_write_maze(variant, maze, &text);
    text_append(&text, MAZE_FILE_END);
    return g_strndup(text.bytes, text.length);
}
