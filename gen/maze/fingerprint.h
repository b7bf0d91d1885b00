/* 64 bits that stand for a maze when duplicates are sought. They are the same on every machine, so
 * even a collision (about one run in ten million, at the most mazes allowed) is reproducible. */
#ifndef GEN_MAZE_FINGERPRINT_H
#define GEN_MAZE_FINGERPRINT_H

#include "solver/maze.h"
#include "toolkit/base/failure.h"

typedef guint64 Fingerprint;

Fingerprint maze_fingerprint(const Maze *maze);

/* The least of the fingerprints of its eight symmetries, which is the same for each of them. Lists
 * of these are stored, so it may never change. */
Fingerprint maze_fingerprint_of_all_symmetries(const Maze *maze);

/* A set of pointers to Fingerprint, which must outlive it. */
GHashTable *fingerprint_table_new(void);

/* ---- A list of mazes that are known to the world, by their fingerprints: those of the shipped
 * problems, or of last year's contest. Its file has one fingerprint to a line, in 16 hex digits,
 * and '#' starts a comment. A maze is listed if any of its symmetries is. */

/* There are so few good mazes of up to 5 x 5 that any two sets of tests share some. */
enum { FINGERPRINT_LIST_SMALL_CELLS = 25 };

/* A sorted GArray of Fingerprint. */
typedef GArray FingerprintList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FingerprintList, g_array_unref)

/* The mazes of every release of the shipped problems, as a resource (toolkit/base/resource.h).
 * After a change to their tests, add to it with pushkit gen PROBLEM --fingerprints. */
#define PUBLISHED_RESOURCE "gen/assets/published.txt"

FingerprintList *fingerprint_list_parse(const char *name, const char *bytes, size_t length,
                                        GError **error);
FingerprintList *fingerprint_list_load(const char *path, GError **error);

bool fingerprint_list_holds(const FingerprintList *list, const Maze *maze);

static inline bool maze_is_small(const Maze *maze) {
    return maze->rows * maze->columns <= FINGERPRINT_LIST_SMALL_CELLS;
}

/* Adds those of `more`, in any order, that the file lacks. Makes the file if there is none. */
bool fingerprint_list_extend_file(const char *path, GArray *more, guint *added, GError **error);

#endif
