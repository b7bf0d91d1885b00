/* pushkit solve: prints the canonical answer for each maze of a file. */
#include "cli/commands.h"
#include "gen/maze/maze_list.h"
#include "solver/answer_file.h"
#include "toolkit/report/terminal.h"

static Status run(Arguments *arguments, GError **error) {
    g_auto(RuleOptions) given = {0};
    const Option options[] = {
        OPTION_VARIANT(&given.variant),
        OPTION_PROBLEM(&given.problem, "Use this problem's notation"),
        {0},
    };
    CheckRules rules;
    g_auto(InputFile) input = {0};
    if (!arguments_parse(arguments, options, error) || !parse_rules(&given, &rules, NULL, error) ||
        !input_file_open(&input, arguments->count ? arguments->words[0] : "-", error))
        return STATUS_UNABLE;

    MazeReader reader = reader_start(&input.scanner, rules.variant);
    const ReadResult result = answer_file(&reader, stdout);
    return maze_file_finish(&input, &reader, result, &terminal_observer, error) ? STATUS_OK
                                                                                : STATUS_UNABLE;
}

const Command command_solve = {
    .name = "solve",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "For mazes only: print the answer for each one in a file",
    .example = "pushkit solve mazes.in >mazes.ans",
    .run = run,
};
