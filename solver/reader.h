/* Reads mazes as people save and type them: any line ending, a BOM, tabs, spare spaces, empty
 * lines, lower-case pieces, no closing "0 0". What could mean another maze is a fault. */
#ifndef SOLVER_READER_H
#define SOLVER_READER_H

#include "solver/fault.h"
#include "solver/scanner.h"
#include "solver/variant.h"

typedef enum { READ_MAZE, READ_END, READ_FAULT } ReadResult;

typedef struct {
    Scanner *scanner;
    const Variant *variant; /* if NULL at the start, the first maze's cells tell */
    int64_t mazes;          /* how many have been read */
    InputPlace header;      /* of the last one */
    bool closed;            /* after READ_END: false if the file lacks a "0 0" that is due */
    InputFault fault;       /* after READ_FAULT */
    int64_t announced;      /* how many mazes CASES_COUNT or CASES_SINGLE promises */
    int64_t line, line_offset;
    uint8_t tile_of_byte[256]; /* TILE_COUNT for what is no cell */
} MazeReader;

MazeReader reader_start(Scanner *scanner, const Variant *variant);
ReadResult reader_next(MazeReader *reader, Maze *maze);

#endif
