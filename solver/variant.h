/* The problems that share the engine: how each spells a maze, and what it asks for. */
#ifndef SOLVER_VARIANT_H
#define SOLVER_VARIANT_H

#include "solver/solve.h"

typedef struct {
    const char *name;
    int classic_side;    /* the original contest's limit on rows and columns */
    const char *symbols; /* indexed by Tile */
    bool spaced;         /* a space stands between cells */
    bool columns_first;  /* in the header */
    bool prints_route;   /* so that answers can tie, and a judge needs our checker */
    /* Appends the output for maze `number`, from 1, unless its route is too long. */
    SolveResult (*answer)(Solver *solver, const Maze *maze, int64_t number, Text *output);
} Variant;

extern const Variant variant_pushing_boxes;
extern const Variant variant_push;

/* Every variant, then NULL. */
extern const Variant *const variants[];

/* NULL for an unknown name. */
const Variant *variant_named(const char *name);

/* The variant that has this byte as a cell; if none has, the first. */
const Variant *variant_spelling(int byte);

/* "rows columns" or "columns rows". */
const char *variant_header_form(const Variant *variant);

/* The tile that a byte spells exactly, or TILE_COUNT. */
Tile variant_tile(const Variant *variant, int byte);

/* Appends the header and the rows, in the exact format. */
void variant_write_maze(const Variant *variant, const Maze *maze, Text *output);

/* The line that closes a file. */
#define MAZE_FILE_END "0 0\n"

#endif
