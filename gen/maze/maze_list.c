#include "gen/maze/maze_list.h"

static void clear_maze(gpointer maze) { maze_free(maze); }

MazeList *maze_list_new(void) {
    MazeList *list = g_array_new(FALSE, TRUE, sizeof(Maze));
    g_array_set_clear_func(list, clear_maze);
    return list;
}

void maze_list_add(MazeList *list, const Maze *maze) {
    Maze copy = {0};
    maze_copy(&copy, maze);
    g_array_append_val(list, copy);
}

void maze_file_warn_unclosed(const Observer *observer, const char *name) {
    observer_warn(observer, "%s: the closing \"0 0\" is missing; the file may be cut short", name);
}

bool maze_file_finish(const InputFile *input, const MazeReader *reader, ReadResult result,
                      const Observer *observer, GError **error) {
    if (!input_file_check_read(input, error)) return false;
    if (result == READ_FAULT)
        return fail_at_fault(error, STATUS_UNABLE, input->name, &reader->fault);
    if (result == READ_END && !reader->closed) maze_file_warn_unclosed(observer, input->name);
    return true;
}

MazeList *maze_list_read(const char *path, const Variant **variant, const Observer *observer,
                         GError **error) {
    g_auto(InputFile) input = {0};
    if (!input_file_open(&input, path, error)) return NULL;
    g_autoptr(MazeList) list = maze_list_new();
    g_auto(Maze) maze = {0};
    MazeReader reader = reader_start(&input.scanner, *variant);
    ReadResult result;
    while ((result = reader_next(&reader, &maze)) == READ_MAZE) maze_list_add(list, &maze);
    if (!maze_file_finish(&input, &reader, result, observer, error)) return NULL;
    *variant = reader.variant;
    return g_steal_pointer(&list);
}

void maze_list_write(const MazeList *list, const Variant *variant, Text *input) {
    for (guint i = 0; i < list->len; i++)
        variant_write_case(variant, maze_list_at(list, i), i + 1, list->len, input);
}

bool maze_list_answer(const MazeList *list, const Variant *variant, Solver *solver, Text *answer,
                      GError **error) {
    for (guint i = 0; i < list->len; i++)
        if (variant_write_answer(variant, solver, maze_list_at(list, i), i + 1, answer) ==
            SOLVE_ROUTE_TOO_LONG)
            return FAIL(error, STATUS_UNABLE, "maze %u: its route is over the limit of %d moves",
                        i + 1, ROUTE_MAX_MOVES);
    return true;
}

int64_t maze_list_cells(const MazeList *list) {
    int64_t cells = 0;
    for (guint i = 0; i < list->len; i++)
        cells += (int64_t)maze_list_at(list, i)->rows * maze_list_at(list, i)->columns;
    return cells;
}
