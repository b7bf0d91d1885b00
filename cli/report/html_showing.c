#include <inttypes.h>

#include "cli/report/html.h"
#include "cli/report/html_scene.h"

static json_t *finding_data(const Finding *finding) {
    return json_pack("{s:b, s:s}", "right", finding->outcome == OUTCOME_ACCEPTED, "message",
                     finding->message);
}

static json_t *output_data(const Showing *showing) {
    if (!showing->output) return json_null();
    return json_pack("{s:o, s:o, s:o, s:o, s:o}", "path", html_text(showing->request.output_path),
                     "whole", finding_data(&showing->of_output), "finding",
                     finding_data(&showing->of_answer), "answer",
                     html_answer(showing->variant, showing_answer(showing)), "route",
                     html_route(&showing->attempt));
}

char *html_of_showing(const Showing *showing) {
    static const char *const scripts[] = {PLAYER_SCRIPTS, "show.js", NULL};
    g_autofree char *title =
        g_strdup_printf("Maze %" PRId64 " of %" PRId64, showing->number, showing->maze_count);
    return html_page(title, scripts,
                     json_pack("{s:o, s:o, s:o}", "path", html_text(showing->request.input_path),
                               "scene", html_scene(showing->scene), "output",
                               output_data(showing)));
}
