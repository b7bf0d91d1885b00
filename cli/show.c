/* pushkit show: draws one maze with an output's route beside an optimal one. */
#include "maze/report/show.h"
#include "cli/commands.h"
#include "toolkit/report/terminal.h"

static bool parse_maze_number(const char *text, int64_t *number, GError **error) {
    if (!text || g_ascii_string_to_signed(text, 10, 1, INT64_MAX, number, NULL)) return true;
    return FAIL(error, STATUS_UNABLE, "--maze takes a number from 1, not '%s'", text);
}

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *maze = NULL, *html_path = NULL;
    g_auto(RuleOptions) given = {0};
    const Option options[] = {
        OPTION_TEXT("maze", &maze, "K",
                    "Show maze K (default: the first with a wrong answer, or else the first)"),
        OPTION_HTML(&html_path),
        OPTION_VARIANT(&given.variant),
        OPTION_PROBLEM(&given.problem, "Use this problem's notation and tie rule"),
        OPTION_TIES(&given.ties),
        {0},
    };
    ShowRequest request = {0};
    if (!arguments_parse(arguments, options, error) || !arguments_share_stdin(arguments, error) ||
        !parse_maze_number(maze, &request.maze, error) ||
        !parse_rules(&given, &request.rules, NULL, error))
        return STATUS_UNABLE;
    request.input_path = arguments->words[0];
    request.output_path = arguments->words[1];

    g_auto(ShownMaze) shown = {0};
    if (!shown_maze_load(&shown, &request, &terminal_observer, error)) return STATUS_UNABLE;
    if (g_strcmp0(html_path, "-") != 0) shown_maze_print(&shown);
    if (!html_path) return STATUS_OK;
    g_autofree char *page = html_of_shown_maze(&shown);
    return write_result(html_path, page, strlen(page), error) ? STATUS_OK : STATUS_UNABLE;
}

const Command command_show = {
    .name = "show",
    .operands = "INPUT [OUTPUT]",
    .fewest_operands = 1,
    .most_operands = 2,
    .summary = "For mazes only: draw an output's route beside an optimal one",
    .example = "pushkit show mazes.in contestant.out --html replay.html",
    .run = run,
};
