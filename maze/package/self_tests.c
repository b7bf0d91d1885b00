/* The self-tests of a package: see package.h. */
#include "gen/maze/input_file.h"
#include "maze/package/package.h"

enum { SIDE = 3, SHOWN_MAZES_MAX = 1000 };

typedef enum { ALWAYS_RIGHT, RIGHT_IF_TIES_ARE, WRONG } Rightness;

/* An output for `diagonal_maze`, whose canonical route is eSwsE. In these patterns, the first
 * character stands for the heading: '@' for maze 1's, '&' for maze 2's, and '~' for maze 1's with
 * other spacing. Then comes a route in the classic letters, or counts, or '!' for the word for
 * impossible. */
typedef struct {
    const char *name;
    Rightness rightness;
    const char *patterns[ANSWER_PUSHES_MOVES + 1]; /* by AnswerKind; NULL if it has none */
} OutputCase;

static const OutputCase output_cases[] = {
    {"other-spacing", ALWAYS_RIGHT, {"~eSwsE\n", "~2\n\n", "~2\n5\n\n"}},
    {"tied-route", RIGHT_IF_TIES_ARE, {"@sEneS\n\n"}},
    {"not-optimal", WRONG, {"@eweSwsE\n\n", "@3\n", "@2 7\n"}},
    {"unfinished", WRONG, {"@eS\n\n", "@1\n", "@2\n"}},
    {"falsely-impossible", WRONG, {"@!\n\n", "@!\n", "@!\n"}},
    {"wrong-case", WRONG, {"@eswse\n\n"}},
    {"into-the-wall", WRONG, {"@nSwsE\n\n"}},
    {"wrong-number", WRONG, {"&eSwsE\n\n", "@02\n", "@2 05\n"}},
    {"trailing-token", WRONG, {"@eSwsE\n\nMaze\n", "@2\n2\n", "@2 5\n2\n"}},
};

static void append_heading(Text *text, const Variant *variant, char mark) {
    if (!*variant->heading) return;
    const size_t start = text->length;
    variant_write_heading(variant, mark == '&' ? 2 : 1, text);
    for (size_t i = start; mark == '~' && i < text->length; i++)
        if (text->bytes[i] == ' ') text->bytes[i] = '\n';
    text_append(text, mark == '~' ? " " : "\n");
}

/* NULL if the notation has no such output. */
static GBytes *output_of_pattern(const Variant *variant, const char *pattern) {
    if (!pattern || (*pattern == '&' && !strstr(variant->heading, HEADING_NUMBER))) return NULL;
    g_auto(Text) text = {0};
    append_heading(&text, variant, *pattern++);
    const size_t moves = strspn(pattern, CLASSIC_LETTERS);
    variant_spell_moves(variant, memcpy(text_extend(&text, moves), pattern, moves), moves);
    pattern += moves;
    if (*pattern == '!') text_append(&text, variant->impossible);
    text_append(&text, pattern + (*pattern == '!'));
    return g_bytes_new(text.bytes, text.length);
}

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
    for (int64_t number = 1; number <= copies; number++)
        variant_write_case(variant, &maze, number, copies, &text);
    return g_string_new_len(text.bytes, (gssize)text.length);
}

static void add_oversized(PackageBuilder *builder, const char *name, int rows, int columns,
                          int64_t copies) {
    g_autoptr(GString) input =
        input_text(maze_spec(builder->source)->variant, rows, columns, copies);
    builder_add_text(builder, input->str, "data/invalid_input/%s.in", name);
}

/* The small input, with `length` bytes replaced by `wrong` from `back` bytes before its end. */
static void add_damaged(PackageBuilder *builder, const char *name, size_t back, size_t length,
                        const char *wrong) {
    g_autoptr(GString) input = input_text(maze_spec(builder->source)->variant, SIDE, SIDE, 1);
    const gssize at = (gssize)(input->len - back);
    g_string_insert(g_string_erase(input, at, (gssize)length), at, wrong);
    builder_add_text(builder, input->str, "data/invalid_input/%s.in", name);
}

static void add_invalid_inputs(PackageBuilder *builder) {
    const MazeLimits *const limits = &maze_spec(builder->source)->maze_limits;
    const Variant *const variant = maze_spec(builder->source)->variant;
    const char *const symbols = variant->symbols;
    /* Of six characters, one is no symbol. */
    const char *const strangers = "?!%&*+";
    const char box[] = {symbols[TILE_BOX], '\0'}, floor[] = {symbols[TILE_FLOOR], '\0'},
               unknown[] = {strangers[strspn(strangers, symbols)], '\0'};
    const size_t closing = variant->cases == CASES_TERMINATOR ? strlen(MAZE_FILE_END) : 0;
    const size_t target = closing + strlen("T\n");
    add_damaged(builder, "no-target", target, 1, floor);
    add_damaged(builder, "two-boxes", target, 1, box);
    add_damaged(builder, "unknown-cell", target, 1, unknown);
    add_damaged(builder, "not-closed", MAX(closing, 1), MAX(closing, 1), "");
    add_damaged(builder, "trailing-space", closing + 1, 0, " ");
    add_damaged(builder, "text-after-the-end", 0, 0, MAZE_FILE_END);
    add_oversized(builder, "too-many-rows", MAX(limits->rows + 1, SIDE), SIDE, 1);
    add_oversized(builder, "too-many-columns", SIDE, MAX(limits->columns + 1, SIDE), 1);
    if (limits->mazes <= SHOWN_MAZES_MAX)
        add_oversized(builder, "too-many-mazes", SIDE, SIDE, limits->mazes + 1);
}

static void add_outputs(PackageBuilder *builder) {
    const Variant *const variant = maze_spec(builder->source)->variant;
    g_autoptr(GString) input = input_text(variant, SIDE, SIDE, 1);
    g_auto(Maze) maze = diagonal_maze(SIDE, SIDE);
    g_autoptr(Solver) solver = solver_new();
    g_auto(Text) text = {0};
    variant_write_answer(variant, solver, &maze, 1, &text);
    g_autoptr(GBytes) answer = g_bytes_new(text.bytes, text.length);
    for (size_t i = 0; i < G_N_ELEMENTS(output_cases); i++) {
        const OutputCase *const each = &output_cases[i];
        g_autoptr(GBytes) output = output_of_pattern(variant, each->patterns[variant->asks]);
        if (!output) continue;
        const bool is_right = each->rightness == ALWAYS_RIGHT ||
                              (each->rightness == RIGHT_IF_TIES_ARE &&
                               rules_need_checker(spec_check_rules(maze_spec(builder->source))));
        g_autofree char *stem =
            g_strdup_printf("data/%s_output/%s", is_right ? "valid" : "invalid", each->name);
        builder_add_text(builder, input->str, "%s.in", stem);
        builder_add(builder, answer, "%s.ans", stem);
        builder_add(builder, output, "%s.out", stem);
    }
}

void maze_add_self_tests(PackageBuilder *builder) {
    const MazeLimits *const limits = &maze_spec(builder->source)->maze_limits;
    add_invalid_inputs(builder);
    if (MIN(limits->rows, limits->columns) >= SIDE) add_outputs(builder);
}
