#include "cli/report/html/replay.h"

#include "checker/tokens.h"

/* Enough of a route to see what follows its illegal move. */
enum { MOVES_AFTER_ILLEGAL = 40 };

json_t *html_route(const Route *route) {
    static const char *const mistakes[] = {
        [MISTAKE_ILLEGAL] = "illegal", [MISTAKE_WASTED] = "wasted", [MISTAKE_DIFFERS] = "differs"};
    if (!route->moves) return json_null();
    return json_pack(
        "{s:o, s:I, s:I, s:I, s:s?, s:I}", "moves",
        html_packed(route->moves, MIN(route->length, route->legal + MOVES_AFTER_ILLEGAL)), "legal",
        (json_int_t)route->legal, "pushes", (json_int_t)route->end.cost.pushes, "walks",
        (json_int_t)route->end.cost.walks, "slip", mistakes[route->mistake], "slipAt",
        (json_int_t)route->mistake_at);
}

json_t *html_maze(const SolvedMaze *solved) {
    const Maze *const maze = &solved->maze;
    return json_pack("{s:i, s:i, s:i, s:i, s:i, s:o, s:b, s:o}", "rows", maze->rows, "columns",
                     maze->columns, "player", maze->player, "box", maze->box, "target",
                     maze->target, "floor", html_packed(maze->is_floor, maze_cell_count(maze)),
                     "possible", solved->result != SOLVE_IMPOSSIBLE, "optimal",
                     html_route(&solved->optimal));
}

json_t *html_excerpt(const char *bytes, size_t length, bool is_cut) {
    g_autofree char *text = g_utf8_make_valid(bytes, (gssize)MIN(length, HTML_MAX_ANSWER_BYTES));
    g_autofree char *marked =
        g_strconcat(g_strchomp(text), is_cut || length > HTML_MAX_ANSWER_BYTES ? "…" : "", NULL);
    return html_text(marked);
}

json_t *html_answer(const Variant *variant, Scanner answer) {
    const char *token = NULL;
    scanner_take(&answer, UTF8_BOM);
    token_begin(&answer);
    const char *const start = answer.next;
    for (int left = answer_token_count(variant); left > 0 && token_begin(&answer) != EOF; left--)
        token_piece(&answer, &token);
    return html_excerpt(start, (size_t)(answer.next - start), false);
}
