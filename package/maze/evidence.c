#include "package/maze/evidence.h"

#include <string.h>

#include "checker/tokens.h"
#include "gen/maze/input_file.h"

/* A stretch of an output. */
typedef struct {
    const char *bytes;
    size_t length;
} Span;

static Span trimmed(Span span) {
    while (span.length > 0 && byte_is_space(span.bytes[span.length - 1])) span.length--;
    for (; span.length > 0 && byte_is_space(span.bytes[0]); span.length--) span.bytes++;
    return span;
}

static Span output_from(GBytes *output, int64_t offset) {
    gsize length = 0;
    const char *bytes = output ? g_bytes_get_data(output, &length) : NULL;
    if ((gsize)offset >= length) return (Span){"", 0};
    return trimmed((Span){bytes + offset, length - (gsize)offset});
}

static Span up_to_next_maze(Span span, const Variant *variant) {
    const char *start_of_next = variant->prints_route ? "\nMaze" : "\n";
    const char *end = memmem(span.bytes, span.length, start_of_next, strlen(start_of_next));
    return end ? trimmed((Span){span.bytes, (size_t)(end - span.bytes)}) : span;
}

static Excerpt excerpt_of(Span span) {
    char *text = g_utf8_make_valid(span.bytes, (gssize)MIN(span.length, EVIDENCE_MAX_TEXT));
    const bool grew_too_long = strlen(text) > EVIDENCE_MAX_TEXT;
    if (grew_too_long) *g_utf8_find_prev_char(text, text + EVIDENCE_MAX_TEXT + 1) = '\0';
    return (Excerpt){text, grew_too_long || span.length > EVIDENCE_MAX_TEXT};
}

/* Leaves in `maze` the one of that number, and gives its variant; NULL if there is none. */
static const Variant *find_maze(GBytes *input, const Variant *variant, int64_t number, Maze *maze) {
    gsize length = 0;
    const char *bytes = g_bytes_get_data(input, &length);
    if (number == 0 || length == 0) return NULL;
    g_auto(Scanner) scanner = scanner_of_bytes(bytes, length);
    MazeReader reader = reader_start(&scanner, variant);
    while (reader.mazes < number)
        if (reader_next(&reader, maze) != READ_MAZE) return NULL;
    return reader.variant;
}

/* Where the player stands when the route, which follows "Maze #k", can go no further. */
static Cell where_the_route_stops(const Maze *maze, Span output) {
    g_auto(Scanner) scanner = scanner_of_bytes(output.bytes, output.length);
    const char *token = NULL;
    size_t length = 0;
    for (int i = 0; i < 3; i++) {
        token_begin(&scanner);
        length = token_piece(&scanner, &token);
    }
    Replay replay = replay_start(maze);
    replay_moves(&replay, token, length);
    return replay.player;
}

static int window_start(int centre, int side) {
    return MAX(1, MIN(centre - EVIDENCE_MAX_SIDE / 2, side - EVIDENCE_MAX_SIDE + 1));
}

static void draw_window(Evidence *evidence, const Maze *maze, Cell centre) {
    evidence->rows = maze->rows;
    evidence->columns = maze->columns;
    evidence->top = window_start(maze_row(maze, centre), maze->rows);
    evidence->left = window_start(maze_column(maze, centre), maze->columns);
    GString *grid = g_string_new(NULL);
    for (int row = 0; row < MIN(maze->rows, EVIDENCE_MAX_SIDE); row++) {
        const Cell first = maze_cell(maze, evidence->top + row, evidence->left);
        for (int column = 0; column < MIN(maze->columns, EVIDENCE_MAX_SIDE); column++)
            g_string_append_c(grid, variant_pushing_boxes.symbols[maze_tile(maze, first + column)]);
        g_string_append_c(grid, '\n');
    }
    evidence->grid = g_string_free(grid, FALSE);
}

static Excerpt expected_output(const Variant *variant, const Maze *maze, int64_t number) {
    g_autoptr(Solver) solver = solver_new();
    g_auto(Text) text = {0};
    variant->answer(solver, maze, number, &text);
    return excerpt_of(trimmed((Span){text.length ? text.bytes : "", text.length}));
}

Evidence *evidence_gather(CheckRules rules, GBytes *input, GBytes *printed) {
    g_auto(Scanner) mazes = scanner_of_gbytes(input);
    g_auto(Scanner) answers = scanner_of_gbytes(printed);
    const Finding finding = check_output(rules, &mazes, &answers, NULL);
    const Span output = output_from(printed, finding.output_offset);
    Evidence *evidence = g_new0(Evidence, 1);
    g_auto(Maze) maze = {0};
    const Variant *variant = find_maze(input, rules.variant, finding.maze, &maze);
    if (!variant) {
        evidence->output = excerpt_of(output);
        evidence->expected.text = g_strdup("");
        return evidence;
    }
    evidence->maze = finding.maze;
    evidence->move = finding.move;
    evidence->output = excerpt_of(up_to_next_maze(output, variant));
    evidence->expected = expected_output(variant, &maze, finding.maze);
    Cell centre = maze.box;
    if (finding.move) {
        centre = where_the_route_stops(&maze, output);
        evidence->stop_row = maze_row(&maze, centre);
        evidence->stop_column = maze_column(&maze, centre);
    }
    draw_window(evidence, &maze, centre);
    return evidence;
}

void evidence_free(Evidence *evidence) {
    if (!evidence) return;
    g_free(evidence->grid);
    g_free(evidence->output.text);
    g_free(evidence->expected.text);
    g_free(evidence);
}
