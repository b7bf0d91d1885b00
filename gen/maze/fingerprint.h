/* 64 bits that stand for a maze when duplicates are sought. They are the same on every machine, so
 * even a collision (about one run in ten million, at the most mazes allowed) is reproducible. */
#ifndef GEN_MAZE_FINGERPRINT_H
#define GEN_MAZE_FINGERPRINT_H

#include <glib.h>

#include "solver/maze.h"

typedef guint64 Fingerprint;

Fingerprint maze_fingerprint(const Maze *maze);

/* A set of pointers to Fingerprint, which must outlive it. */
GHashTable *fingerprint_table_new(void);

#endif
