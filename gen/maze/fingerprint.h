/* 64 bits that stand for a maze when duplicates are sought. They are the same on every machine, so
 * even a collision (about one run in ten million, at the most mazes allowed) is reproducible. */
#ifndef GEN_MAZE_FINGERPRINT_H
#define GEN_MAZE_FINGERPRINT_H

#include <glib.h>

#include "solver/maze.h"

typedef guint64 Fingerprint;

Fingerprint maze_fingerprint(const Maze *maze);

/* The least of the fingerprints of its eight symmetries, which is the same for each of them. Lists
 * of these are stored, so it may never change. */
Fingerprint maze_fingerprint_of_all_symmetries(const Maze *maze);

/* A set of pointers to Fingerprint, which must outlive it. */
GHashTable *fingerprint_table_new(void);

#endif
