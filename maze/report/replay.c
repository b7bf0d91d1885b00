#include "maze/report/replay.h"

const char *const player_assets[] = {"maze/report/assets/player.css", "maze/report/assets/track.js",
                                     "maze/report/assets/board.js", "maze/report/assets/player.js",
                                     NULL};

json_t *html_route_part(const RoutePart *part) {
    if (!part->moves) return json_null();
    return json_pack(
        "{s:o, s:I, s:I, s:b, s:{s:i, s:i, s:I}, s:I, s:I, s:s?, s:I}", "moves",
        html_packed(part->moves, strlen(part->moves)), "skipped", (json_int_t)part->skipped,
        "legal", (json_int_t)part->legal, "isCut", part->is_cut, "start", "player",
        part->start.player, "box", part->start.box, "pushes", (json_int_t)part->start.cost.pushes,
        "pushes", (json_int_t)part->end.cost.pushes, "walks", (json_int_t)part->end.cost.walks,
        "mistake", mistake_name(part->mistake), "mistakeAt", (json_int_t)part->mistake_at);
}

json_t *html_route(const Route *route) {
    g_auto(RoutePart) whole = route_part(route, SIZE_MAX);
    return html_route_part(&whole);
}

json_t *html_maze(const SolvedMaze *solved) {
    const Maze *const maze = &solved->maze;
    return json_pack("{s:i, s:i, s:i, s:i, s:i, s:s, s:o, s:b, s:o}", "rows", maze->rows, "columns",
                     maze->columns, "player", maze->player, "box", maze->box, "target",
                     maze->target, "letters", solved->rules.variant->letters, "floor",
                     html_packed(maze->is_floor, maze_cell_count(maze)), "possible",
                     solved->result != SOLVE_IMPOSSIBLE, "optimal", html_route(&solved->optimal));
}

json_t *html_excerpt(const char *bytes, size_t length, bool is_cut) {
    g_autofree char *text = g_utf8_make_valid(bytes, (gssize)MIN(length, HTML_MAX_ANSWER_BYTES));
    g_autofree char *marked =
        g_strconcat(g_strchomp(text), is_cut || length > HTML_MAX_ANSWER_BYTES ? "…" : "", NULL);
    return html_text(marked);
}
