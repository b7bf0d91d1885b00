/* A family of mazes. To add one, define its Shape in this folder, and list it in shape.c and in
 * docs/problem.schema.json. What a released shape builds from the same draws may never change. */
#ifndef GEN_SHAPES_SHAPE_H
#define GEN_SHAPES_SHAPE_H

#include "gen/maze/random.h"
#include "solver/maze.h"

/* Twice what any shape has. Raising it changes no maze. */
enum { SHAPE_MAX_OPTIONS = 6 };

/* A whole number that problem.yaml may give as a range; one value is drawn for each maze. */
typedef struct {
    const char *name; /* NULL after a shape's last option */
    const char *meaning;
    Range allowed, fallback;
} ShapeOption;

typedef struct {
    const char *name;
    const char *summary;
    int least_side; /* `build` is never given fewer rows or columns; 0 for any size */
    ShapeOption options[SHAPE_MAX_OPTIONS + 1];
    /* `maze` has its size and is all floor. `options` holds a value for each option, in order.
     * Pieces that it leaves unplaced are put on random floor cells afterwards. */
    void (*build)(Maze *maze, const int *options, Random *random);
} Shape;

/* Every shape, then NULL. */
extern const Shape *const shapes[];

/* NULL for an unknown name. */
const Shape *shape_named(const char *name);

/* The option's place in `options`, or -1. */
int shape_option_index(const Shape *shape, const char *name);

typedef struct {
    const Shape *shape;
    Range rows, columns;
    Range options[SHAPE_MAX_OPTIONS];
} ShapeSettings;

/* With every option at its fallback. */
ShapeSettings shape_settings(const Shape *shape, Range rows, Range columns);

/* Draws a size and options, and builds a maze with its three pieces. False if this draw was below
 * the shape's least side or left no room for the pieces; the next may do. */
bool shape_draw(const ShapeSettings *settings, Random *random, Maze *maze);

/* For `build`: fills the rectangle between two corners, as far as it lies within the grid. */
void shape_fill(Maze *maze, int top, int left, int bottom, int right, Tile tile);

#endif
