#include "maze/report/show.h"

#include <inttypes.h>

#include "maze/report/picture.h"
#include "maze/report/replay.h"
#include "toolkit/report/terminal.h"

enum { NARROWEST = 60, WIDEST = 200, WIDTH_OFF_TERMINAL = 100, LABEL_WIDTH = 9 };

#define ELLIPSIS "..."
#define PLURAL(count, ending) (count), (count) == 1 ? "" : (ending)

static int screen_width(void) {
    const int columns = terminal_columns(stdout);
    return columns ? CLAMP(columns, NARROWEST, WIDEST) : WIDTH_OFF_TERMINAL;
}

static void print_finding(const char *prefix, const Finding *finding) {
    terminal_print(stdout, finding->outcome == OUTCOME_ACCEPTED ? STYLE_GOOD : STYLE_BAD, "%s%s\n",
                   prefix, finding->message);
}

static void print_verdicts(const ShownMaze *shown) {
    const Finding *const whole = &shown->of_output;
    print_finding("", &shown->of_answer);
    if (whole->outcome == OUTCOME_ACCEPTED) print_finding("The whole output is accepted: ", whole);
    else if (!g_str_equal(whole->message, shown->of_answer.message))
        print_finding("The output's first fault: ", whole);
}

static char *route_title(const char *name, const Route *route, const char *if_none) {
    const Cost cost = route->end.cost;
    if (!route->moves) return g_strdup_printf("%s: %s", name, if_none);
    return g_strdup_printf("%s: %" PRId64 " push%s, %" PRId64 " walk%s", name,
                           PLURAL(cost.pushes, "es"), PLURAL(cost.walks, "s"));
}

static void print_moves(const char *label, const Route *route, size_t from, size_t count) {
    from = MIN(from, route->length);
    const size_t to = MIN(route->length, from + count);
    terminal_print(stdout, STYLE_PLAIN, "%-*s%s%.*s%s\n", LABEL_WIDTH, label, from ? ELLIPSIS : "",
                   (int)(to - from), route->written + from, to < route->length ? ELLIPSIS : "");
}

/* The note stands on whichever side of the caret has more room. */
static void print_mistake(const Route *route, size_t from, int width) {
    static const char *const meanings[] = {[MISTAKE_ILLEGAL] = "breaks the rules",
                                           [MISTAKE_SHORT] = "ends the route too soon",
                                           [MISTAKE_WASTED] = "is on no optimal route",
                                           [MISTAKE_DIFFERS] = "is the first to differ"};
    g_autofree char *note =
        g_strdup_printf("move %zu %s", route->mistake_at + 1, meanings[route->mistake]);
    const int at = LABEL_WIDTH + (int)((from ? strlen(ELLIPSIS) : 0) + route->mistake_at - from);
    if (at + 2 + (int)strlen(note) <= width || at <= (int)strlen(note))
        terminal_print(stdout, STYLE_BAD, "%*s^ %s\n", at, "", note);
    else terminal_print(stdout, STYLE_BAD, "%*s ^\n", at - 1, note);
}

/* Both lines begin at the same move, and hold the mistake. */
static void print_routes(const Route *attempt, const Route *optimal, int width) {
    const size_t count = (size_t)width - LABEL_WIDTH - 2 * strlen(ELLIPSIS);
    const size_t from =
        attempt->mistake && attempt->mistake_at >= count ? attempt->mistake_at - count / 3 : 0;
    if (attempt->moves || optimal->moves) terminal_print(stdout, STYLE_PLAIN, "\n");
    if (optimal->moves) print_moves("Optimal", optimal, from, count);
    if (attempt->moves) print_moves("Output", attempt, from, count);
    if (attempt->mistake) print_mistake(attempt, from, width);
}

void shown_maze_print(const ShownMaze *shown) {
    const SolvedMaze *const solved = shown->solved;
    const Route *const attempt = &shown->attempt;
    const int width = screen_width();
    terminal_print(stdout, STYLE_BOLD, "Maze %" PRId64 " of %" PRId64 ": %d row%s, %d column%s\n",
                   shown->number, shown->maze_count, PLURAL(solved->maze.rows, "s"),
                   PLURAL(solved->maze.columns, "s"));
    if (shown->output) print_verdicts(shown);
    terminal_print(stdout, STYLE_PLAIN, "\n");

    g_autofree char *attempt_title = route_title("Output", attempt, "no route");
    g_autofree char *optimal_title = route_title(
        "Optimal", &solved->optimal,
        solved->result == SOLVE_IMPOSSIBLE ? "there is no route" : "the route is too long to draw");
    const Panel panels[] = {{attempt_title, attempt}, {optimal_title, &solved->optimal}};
    if (attempt->moves) picture_print(panels, 2, width);
    else picture_print(&panels[1], 1, width);
    print_routes(attempt, &solved->optimal, width);
}

/* ---- The data of show.js */

static json_t *finding_data(const Finding *finding) {
    return json_pack("{s:b, s:s}", "right", finding->outcome == OUTCOME_ACCEPTED, "message",
                     finding->message);
}

static json_t *output_data(const ShownMaze *shown) {
    if (!shown->output) return json_null();
    return json_pack("{s:o, s:o, s:o, s:o, s:o}", "path", html_text(shown->request.output_path),
                     "whole", finding_data(&shown->of_output), "finding",
                     finding_data(&shown->of_answer), "answer",
                     html_excerpt(shown->answer.whole.bytes, shown->answer.whole.length, false),
                     "route", html_route(&shown->attempt));
}

char *html_of_shown_maze(const ShownMaze *shown) {
    g_autoptr(HtmlPage) page = html_page_new();
    html_page_use(page, player_assets);
    html_page_use(page, HTML_ASSETS("maze/report/assets/show.js"));
    g_autofree char *title =
        g_strdup_printf("Maze %" PRId64 " of %" PRId64, shown->number, shown->maze_count);
    return html_page_text(page, title,
                          json_pack("{s:o, s:o, s:o}", "path", html_text(shown->request.input_path),
                                    "maze", html_maze(shown->solved), "output",
                                    output_data(shown)));
}
