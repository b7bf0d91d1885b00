#include "gen/maze/fingerprint.h"

#include "gen/maze/random.h"
#include "gen/maze/symmetry.h"

Fingerprint maze_fingerprint(const Maze *maze) {
    const int facts[] = {maze->rows, maze->columns, maze->player, maze->box, maze->target};
    const size_t size = maze_cell_count(maze);
    Random sum = random_seeded(0);
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) sum = random_fork(sum, (uint64_t)facts[i]);
    /* What is left over lies in the ring of wall, or in the spare cells after it. */
    for (size_t i = 0; i < size; i += sizeof(guint64)) {
        guint64 cells;
        memcpy(&cells, maze->is_floor + i, sizeof cells);
        sum.state ^= GUINT64_FROM_LE(cells);
        sum.state = random_next(&sum);
    }
    return sum.state;
}

Fingerprint maze_fingerprint_of_all_symmetries(const Maze *maze) {
    Fingerprint least = G_MAXUINT64;
    Maze image = {0};
    for (Symmetry symmetry = SYMMETRY_IDENTITY; symmetry < SYMMETRY_COUNT; symmetry++) {
        symmetry_apply(symmetry, maze, &image);
        const Fingerprint fingerprint = maze_fingerprint(&image);
        least = MIN(least, fingerprint);
    }
    maze_free(&image);
    return least;
}

GHashTable *fingerprint_table_new(void) { return g_hash_table_new(g_int64_hash, g_int64_equal); }
