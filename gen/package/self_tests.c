#include "gen/package/self_tests.h"

#include "checker/batch/input_file.h"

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

static void add_oversized(Draft *draft, const char *name, int rows, int columns, int64_t copies) {
    g_autoptr(GString) input = input_text(draft->problem.variant, rows, columns, copies);
    draft_add_text(draft, input->str, "data/invalid_input/%s.in", name);
}

/* The small input with its last `right` replaced by `wrong`. */
static void add_damaged(Draft *draft, const char *name, const char *right, const char *wrong) {
    g_autoptr(GString) input = input_text(draft->problem.variant, SIDE, SIDE, 1);
    const gssize at = g_strrstr(input->str, right) - input->str;
    g_string_insert(g_string_erase(input, at, (gssize)strlen(right)), at, wrong);
    draft_add_text(draft, input->str, "data/invalid_input/%s.in", name);
}

static void add_invalid_inputs(Draft *draft) {
    const MazeLimits *const limits = &draft->problem.limits.mazes;
    const char *const symbols = draft->problem.variant->symbols;
    const char target[] = {symbols[TILE_TARGET], '\0'}, box[] = {symbols[TILE_BOX], '\0'},
               floor[] = {symbols[TILE_FLOOR], '\0'};
    add_damaged(draft, "no-target", target, floor);
    add_damaged(draft, "two-boxes", target, box);
    add_damaged(draft, "unknown-cell", target, "?");
    add_damaged(draft, "not-closed", MAZE_FILE_END, "");
    add_damaged(draft, "trailing-space", "\n" MAZE_FILE_END, " \n" MAZE_FILE_END);
    add_damaged(draft, "text-after-the-end", MAZE_FILE_END, MAZE_FILE_END MAZE_FILE_END);
    add_oversized(draft, "too-many-rows", MAX(limits->rows + 1, SIDE), SIDE, 1);
    add_oversized(draft, "too-many-columns", SIDE, MAX(limits->columns + 1, SIDE), 1);
    if (limits->mazes <= SHOWN_MAZES_MAX)
        add_oversized(draft, "too-many-mazes", SIDE, SIDE, limits->mazes + 1);
}

static void add_outputs(Draft *draft) {
    const Variant *const variant = draft->problem.variant;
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
        const bool is_right = each->rightness == ALWAYS_RIGHT ||
                              (each->rightness == RIGHT_IF_TIES_ARE && draft_needs_checker(draft));
        g_autofree char *stem =
            g_strdup_printf("data/%s_output/%s", is_right ? "valid" : "invalid", each->name);
        draft_add_text(draft, input->str, "%s.in", stem);
        draft_add(draft, answer, "%s.ans", stem);
        draft_add_text(draft, output, "%s.out", stem);
    }
}

void draft_add_self_tests(Draft *draft) {
    const MazeLimits *const limits = &draft->problem.limits.mazes;
    add_invalid_inputs(draft);
    if (MIN(limits->rows, limits->columns) >= SIDE) add_outputs(draft);
}
