/* The mazes of one test file, held in memory: a GArray of Maze that frees its elements. */
#ifndef GEN_MAZE_MAZE_LIST_H
#define GEN_MAZE_MAZE_LIST_H

#include "gen/maze/input_file.h"
#include "toolkit/base/observer.h"

typedef GArray MazeList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazeList, g_array_unref)

MazeList *maze_list_new(void);

/* Appends a copy. */
void maze_list_add(MazeList *list, const Maze *maze);

static inline Maze *maze_list_at(const MazeList *list, guint index) {
    return &((Maze *)(void *)list->data)[index];
}

/* Reads a file as people save it. If `*variant` is NULL, it is set to what the cells say. */
MazeList *maze_list_read(const char *path, const Variant **variant, const Observer *observer,
                         GError **error);

/* Appends a whole test file in the exact format. */
void maze_list_write(const MazeList *list, const Variant *variant, Text *input);

/* Appends the canonical output for that file. */
bool maze_list_answer(const MazeList *list, const Variant *variant, Solver *solver, Text *answer,
                      GError **error);

/* Reports how reading ended: a failed read or a fault is an error, a missing "0 0" a warning. */
bool maze_file_finish(const InputFile *input, const MazeReader *reader, ReadResult result,
                      const Observer *observer, GError **error);

void maze_file_warn_unclosed(const Observer *observer, const char *name);

/* Rows times columns, of them all. */
int64_t maze_list_cells(const MazeList *list);

#endif
