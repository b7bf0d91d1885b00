#include "package/write/self_tests.h"

#include "gen/maze/input_file.h"

enum { SIDE = 3, SHOWN_MAZES_MAX = 1000 };

typedef enum { ALWAYS_RIGHT, RIGHT_IF_TIES_ARE, WRONG } Rightness;

/* An output for the maze of `diagonal_maze`, whose canonical route is eSwsE. */
typedef struct {
    const char *name;
    Rightness rightness;
    const char *route_output, *count_output; /* for either kind of variant; NULL if it has none */
} OutputCase;

static const OutputCase output_cases[] = {
    {"other-spacing", ALWAYS_RIGHT, "Maze\n#1 eSwsE\n", "2\n\n"},
    {"tied-route", RIGHT_IF_TIES_ARE, "Maze #1\nsEneS\n\n", NULL},
    {"not-optimal", WRONG, "Maze #1\neweSwsE\n\n", "3\n"},
    {"unfinished", WRONG, "Maze #1\neS\n\n", "1\n"},
    {"falsely-impossible", WRONG, "Maze #1\nImpossible.\n\n", "-1\n"},
    {"wrong-case", WRONG, "Maze #1\neswse\n\n", NULL},
    {"into-the-wall", WRONG, "Maze #1\nnSwsE\n\n", NULL},
    {"wrong-number", WRONG, "Maze #2\neSwsE\n\n", "02\n"},
    {"trailing-token", WRONG, "Maze #1\neSwsE\n\nMaze\n", "2\n2\n"},
};

/* An empty room with the player, the box and the target on its diagonal. */
static Maze diagonal_maze(int rows, int columns) {
    Maze maze = {0};
    maze_reset(&maze, rows, columns, TILE_FLOOR);
    for (int i = 0; i < SIDE; i++)
        maze_put(&maze, maze_cell(&maze, i + 1, i + 1), (Tile)(TILE_PLAYER + i));
    return maze;
}

static GString *input_text(const Variant *variant, int rows, int columns, int64_t copies) {
    g_auto(Maze) maze = diagonal_maze(rows, columns);
    g_auto(Text) text = {0};
    while (copies--) variant_write_maze(variant, &maze, &text);
    return g_string_append(g_string_new_len(text.bytes, (gssize)text.length), MAZE_FILE_END);
}

static void add_oversized(PackageBuilder *builder, const char *name, int rows, int columns,
                          int64_t copies) {
    g_autoptr(GString) input = input_text(builder->spec.variant, rows, columns, copies);
    builder_add_text(builder, input->str, "data/invalid_input/%s.in", name);
}

/* The small input with its last `right` replaced by `wrong`. */
static void add_damaged(PackageBuilder *builder, const char *name, const char *right,
                        const char *wrong) {
    g_autoptr(GString) input = input_text(builder->spec.variant, SIDE, SIDE, 1);
    const gssize at = g_strrstr(input->str, right) - input->str;
    g_string_insert(g_string_erase(input, at, (gssize)strlen(right)), at, wrong);
    builder_add_text(builder, input->str, "data/invalid_input/%s.in", name);
}

static void add_invalid_inputs(PackageBuilder *builder) {
    const MazeLimits *const limits = &builder->spec.limits.mazes;
    const char *const symbols = builder->spec.variant->symbols;
    const char target[] = {symbols[TILE_TARGET], '\0'}, box[] = {symbols[TILE_BOX], '\0'},
               floor[] = {symbols[TILE_FLOOR], '\0'};
    add_damaged(builder, "no-target", target, floor);
    add_damaged(builder, "two-boxes", target, box);
    add_damaged(builder, "unknown-cell", target, "?");
    add_damaged(builder, "not-closed", MAZE_FILE_END, "");
    add_damaged(builder, "trailing-space", "\n" MAZE_FILE_END, " \n" MAZE_FILE_END);
    add_damaged(builder, "text-after-the-end", MAZE_FILE_END, MAZE_FILE_END MAZE_FILE_END);
    add_oversized(builder, "too-many-rows", MAX(limits->rows + 1, SIDE), SIDE, 1);
    add_oversized(builder, "too-many-columns", SIDE, MAX(limits->columns + 1, SIDE), 1);
    if (limits->mazes <= SHOWN_MAZES_MAX)
        add_oversized(builder, "too-many-mazes", SIDE, SIDE, limits->mazes + 1);
}

static void add_outputs(PackageBuilder *builder) {
    const Variant *const variant = builder->spec.variant;
    g_autoptr(GString) input = input_text(variant, SIDE, SIDE, 1);
    g_auto(Maze) maze = diagonal_maze(SIDE, SIDE);
    g_autoptr(Solver) solver = solver_new();
    g_auto(Text) text = {0};
    variant->answer(solver, &maze, 1, &text);
    g_autoptr(GBytes) answer = g_bytes_new(text.bytes, text.length);
    for (size_t i = 0; i < G_N_ELEMENTS(output_cases); i++) {
        const OutputCase *const each = &output_cases[i];
        const char *const output = variant->prints_route ? each->route_output : each->count_output;
        if (!output) continue;
        const bool is_right =
            each->rightness == ALWAYS_RIGHT ||
            (each->rightness == RIGHT_IF_TIES_ARE && builder_needs_checker(builder));
        g_autofree char *stem =
            g_strdup_printf("data/%s_output/%s", is_right ? "valid" : "invalid", each->name);
        builder_add_text(builder, input->str, "%s.in", stem);
        builder_add(builder, answer, "%s.ans", stem);
        builder_add_text(builder, output, "%s.out", stem);
    }
}

void builder_add_self_tests(PackageBuilder *builder) {
    const MazeLimits *const limits = &builder->spec.limits.mazes;
    add_invalid_inputs(builder);
    if (MIN(limits->rows, limits->columns) >= SIDE) add_outputs(builder);
}
