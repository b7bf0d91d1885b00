/* Greedy delta debugging. Each cut is tried in halves, then quarters and so on, so that a large
 * input with a small cause takes few runs. Each change lowers (mazes, cells, walls, the distance
 * between the pieces), so it ends. */
#include "maze/stress/shrink.h"

#include "maze/stress/shrink_grid.h"

typedef struct {
    MazeList *mazes;
    ShrinkTest test_input;
    gpointer context;
    bool has_changed, gave_up;
} Shrinker;

static bool still_fails(Shrinker *shrinker, const MazeList *mazes) {
    if (shrinker->gave_up) return false;
    const ShrinkResult result = shrinker->test_input(shrinker->context, mazes);
    shrinker->gave_up = result == SHRINK_GIVE_UP;
    shrinker->has_changed |= result == INPUT_FAILS;
    return result == INPUT_FAILS;
}

static bool try_without(Shrinker *shrinker, guint first, guint count) {
    MazeList *mazes = shrinker->mazes;
    if (count == 0 || count == mazes->len) return false;
    g_autoptr(GArray) borrowed = g_array_new(FALSE, FALSE, sizeof(Maze));
    g_array_append_vals(borrowed, mazes->data, mazes->len);
    g_array_remove_range(borrowed, first, count);
    if (!still_fails(shrinker, borrowed)) return false;
    g_array_remove_range(mazes, first, count);
    return true;
}

static void drop_mazes(Shrinker *shrinker) {
    const MazeList *mazes = shrinker->mazes;
    for (guint count = mazes->len / 2; count > 0; count /= 2)
        for (guint first = 0; first < mazes->len && !shrinker->gave_up;)
            if (!try_without(shrinker, first, MIN(count, mazes->len - first))) first += count;
}

static void swap_mazes(Maze *a, Maze *b) {
    const Maze kept = *a;
    *a = *b;
    *b = kept;
}

/* Spoils `other`. */
static bool try_instead(Shrinker *shrinker, Maze *maze, Maze *other) {
    swap_mazes(maze, other);
    if (still_fails(shrinker, shrinker->mazes)) return true;
    swap_mazes(maze, other);
    return false;
}

static void cut_lines(Shrinker *shrinker, Maze *maze, Axis axis) {
    g_auto(Maze) cut = {0};
    for (int count = grid_lines(maze, axis) / 2; count > 0; count /= 2)
        for (int first = 1; first + count - 1 <= grid_lines(maze, axis) && !shrinker->gave_up;) {
            const Band band = {axis, first, count};
            if (grid_cut(maze, band, SHOVE_BACK, &cut) && try_instead(shrinker, maze, &cut))
                continue;
            if (!band_has_piece(maze, band) || !grid_cut(maze, band, SHOVE_ON, &cut) ||
                !try_instead(shrinker, maze, &cut))
                first += count;
        }
}

static void clear_walls(Shrinker *shrinker, Maze *maze) {
    g_auto(Maze) cleared = {0};
    const int cells = maze->rows * maze->columns;
    for (int count = cells; count > 0; count /= 2)
        for (int first = 0; first < cells && !shrinker->gave_up; first += count)
            if (grid_clear(maze, first, MIN(count, cells - first), &cleared))
                try_instead(shrinker, maze, &cleared);
}

static void gather_pieces(Shrinker *shrinker, Maze *maze) {
    g_auto(Maze) moved = {0};
    for (Tile piece = TILE_PLAYER; piece <= TILE_TARGET; piece++)
        FOR_EACH_DIRECTION (direction)
            while (grid_gather(maze, piece, direction, &moved) &&
                   try_instead(shrinker, maze, &moved)) {
            }
}

static void shrink_grid(Shrinker *shrinker, Maze *maze) {
    g_auto(Maze) least = {0};
    if (shrinker->mazes->len > 1 && grid_least(maze, &least)) try_instead(shrinker, maze, &least);
    cut_lines(shrinker, maze, AXIS_ROWS);
    cut_lines(shrinker, maze, AXIS_COLUMNS);
    clear_walls(shrinker, maze);
    gather_pieces(shrinker, maze);
}

bool shrink(MazeList *mazes, guint suspect, ShrinkTest test_input, gpointer context) {
    Shrinker shrinker = {mazes, test_input, context, true, false};
    if (suspect > 0 && suspect <= mazes->len) {
        try_without(&shrinker, suspect, mazes->len - suspect);
        try_without(&shrinker, 0, suspect - 1);
    }
    for (shrinker.has_changed = true; shrinker.has_changed && !shrinker.gave_up;) {
        shrinker.has_changed = false;
        drop_mazes(&shrinker);
        for (guint i = mazes->len; i-- > 0;) shrink_grid(&shrinker, maze_list_at(mazes, i));
    }
    return !shrinker.gave_up;
}
