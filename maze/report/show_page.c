/* The data of show.js. */
#include "maze/report/show_page.h"

#include <inttypes.h>

#include "maze/report/replay.h"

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
    static const char *const scripts[] = {PLAYER_ASSETS, "maze/report/assets/show.js", NULL};
    g_autofree char *title =
        g_strdup_printf("Maze %" PRId64 " of %" PRId64, shown->number, shown->maze_count);
    return html_page(title, scripts,
                     json_pack("{s:o, s:o, s:o}", "path", html_text(shown->request.input_path),
                               "maze", html_maze(shown->solved), "output", output_data(shown)));
}
