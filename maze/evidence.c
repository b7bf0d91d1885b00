#include "maze/evidence.h"

#include <string.h>

#include "maze/failing_maze.h"
#include "toolkit/base/file_set.h"

const char *found_by_name(FoundBy found_by) {
    static const char *const names[FOUND_COUNT] = {[FOUND_NOWHERE] = "none",
                                                   [FOUND_BY_CHECKER] = "checker",
                                                   [FOUND_BY_RERUN] = "rerun",
                                                   [FOUND_ONLY_MAZE] = "only_maze"};
    return names[found_by];
}

static Excerpt excerpt_of(Span span) {
    while (span.length > 0 && byte_is_space(span.bytes[span.length - 1])) span.length--;
    for (; span.length > 0 && byte_is_space(span.bytes[0]); span.length--) span.bytes++;
    char *text = g_utf8_make_valid(span.bytes, (gssize)MIN(span.length, EVIDENCE_MAX_TEXT));
    const bool grew_too_long = strlen(text) > EVIDENCE_MAX_TEXT;
    if (grew_too_long) *g_utf8_find_prev_char(text, text + EVIDENCE_MAX_TEXT + 1) = '\0';
    return (Excerpt){text, grew_too_long || span.length > EVIDENCE_MAX_TEXT};
}

bool read_numbered_maze(Scanner *input, const Variant *variant, int64_t number, Maze *maze) {
    MazeReader reader = reader_start(input, variant);
    while (reader.mazes < number)
        if (reader_next(&reader, maze) != READ_MAZE) return false;
    return number > 0;
}

static int window_start(int centre, int side) {
    return MAX(1, MIN(centre - EVIDENCE_MAX_SIDE / 2, side - EVIDENCE_MAX_SIDE + 1));
}

static void draw_window(Evidence *evidence, const Maze *maze, Cell centre) {
    evidence->rows = maze->rows;
    evidence->columns = maze->columns;
    evidence->player = maze->player;
    evidence->box = maze->box;
    evidence->target = maze->target;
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
    variant_write_answer(variant, solver, maze, number, &text);
    return excerpt_of((Span){text.length ? text.bytes : "", text.length});
}

/* Takes the maze over. */
static void add_route(Evidence *evidence, CheckRules rules, Maze *maze, AnswerParts answer) {
    g_autoptr(SolvedMaze) solved = solved_maze_new(rules, maze);
    g_auto(Route) route = route_of_answer(solved, answer);
    evidence->route = route_part(&route, EVIDENCE_MAX_TEXT);
    draw_window(evidence, &solved->maze,
                route.mistake ? route_position(&route, route.mistake_at).player : solved->maze.box);
    if (!evidence->move) return;
    evidence->stop_row = maze_row(&solved->maze, route.end.player);
    evidence->stop_column = maze_column(&solved->maze, route.end.player);
}

/* `output` stands at the answer for the evidence's maze, if it has one. */
static void add_maze(Evidence *evidence, CheckRules rules, GBytes *input, Scanner output) {
    g_auto(Scanner) mazes = scanner_of_gbytes(input);
    g_auto(Maze) maze = {0};
    if (!read_numbered_maze(&mazes, rules.variant, evidence->maze, &maze)) {
        evidence->maze = 0;
        evidence->found_by = FOUND_NOWHERE;
        evidence->output = excerpt_of((Span){output.next, (size_t)(output.end - output.next)});
        evidence->expected.text = g_strdup("");
        return;
    }
    const AnswerParts answer = answer_split(rules.variant, &output);
    evidence->output = excerpt_of(answer.whole);
    evidence->expected = expected_output(rules.variant, &maze, evidence->maze);
    /* A program that was stopped may have printed half a route, which is no mistake of the route.
     */
    if (answer.is_route && evidence->found_by == FOUND_BY_CHECKER)
        add_route(evidence, rules, &maze, answer);
    else draw_window(evidence, &maze, maze.box);
}

Evidence *evidence_of_failure(CheckRules rules, const Failure *failure) {
    GBytes *const input = failure->test->input, *const printed = failure->run->output;
    g_auto(Scanner) mazes = scanner_of_gbytes(input);
    g_auto(Scanner) answers = scanner_of_gbytes(printed);
    const Finding finding = check_output(rules, &mazes, &answers, NULL);
    Scanner output =
        scanner_of_bytes(bytes_start(printed), printed ? g_bytes_get_size(printed) : 0);
    Evidence *evidence = g_new0(Evidence, 1);
    evidence->is_output_right = finding.outcome == OUTCOME_ACCEPTED;
    if (evidence->is_output_right) {
        evidence->maze = 0;
    } else if (failure->verdict == VERDICT_WA) {
        evidence->maze = finding.maze;
        evidence->move = finding.move;
        evidence->found_by = FOUND_BY_CHECKER;
        output.next += MIN(finding.output_offset, output.end - output.next);
    } else {
        const int64_t count = count_mazes(rules.variant, input);
        evidence->maze = count == 1 ? 1 : find_failing_maze(rules.variant, failure, count);
        evidence->found_by = count == 1 ? FOUND_ONLY_MAZE : FOUND_BY_RERUN;
        if (evidence->maze > 1) answer_seek_maze(rules.variant, evidence->maze, &output);
    }
    add_maze(evidence, rules, input, output);
    return evidence;
}

void evidence_free(Evidence *evidence) {
    if (!evidence) return;
    g_free(evidence->grid);
    g_free(evidence->output.text);
    g_free(evidence->expected.text);
    route_part_clear(&evidence->route);
    g_free(evidence);
}
