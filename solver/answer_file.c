#include "solver/answer_file.h"

#include <string.h>

/* The size of a pipe's buffer on Linux. */
enum { WRITE_AT_LENGTH = 1 << 16 };

static bool write_and_empty(Text *text, FILE *output) {
    const size_t length = text->length;
    text->length = 0;
    return length == 0 || fwrite(text->bytes, 1, length, output) == length;
}

ReadResult answer_file(MazeReader *reader, FILE *output) {
    Solver *const solver = solver_new();
    Text answers = {NULL, 0, 0};
    Maze maze;
    memset(&maze, 0, sizeof maze);
    ReadResult read;
    while ((read = reader_next(reader, &maze)) == READ_MAZE) {
        if (variant_write_answer(reader->variant, solver, &maze, reader->mazes, &answers) ==
            SOLVE_ROUTE_TOO_LONG) {
            fault_route_too_long(&reader->fault, reader->header);
            read = READ_FAULT;
            break;
        }
        if (answers.length >= WRITE_AT_LENGTH && !write_and_empty(&answers, output)) break;
    }
    write_and_empty(&answers, output);
    maze_free(&maze);
    text_free(&answers);
    solver_free(solver);
    return read;
}
