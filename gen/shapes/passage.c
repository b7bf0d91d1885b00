#include "gen/shapes/passage.h"

void passage_roughen(Maze *maze, const int *options, Random *random) {
    for (int row = 1; row <= maze->rows; row++)
        for (int column = 1; column <= maze->columns; column++) {
            uint8_t *is_floor = &maze->is_floor[maze_cell(maze, row, column)];
            if (random_percent(random, options[*is_floor ? PASSAGE_WALLS : PASSAGE_GAPS]))
                *is_floor = !*is_floor;
        }
}
