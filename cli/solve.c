#include "cli/commands.h"
#include "cli/report/terminal.h"
#include "gen/maze/maze_list.h"
#include "solver/answer_file.h"

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *variant_name = NULL;
    const GOptionEntry options[] = {OPTION_VARIANT(&variant_name), {0}};
    const Variant *variant = NULL;
    g_auto(InputFile) input = {0};
    if (!arguments_parse(arguments, options, error) ||
        !parse_variant(variant_name, &variant, error) ||
        !input_file_open(&input, arguments->count ? arguments->words[0] : "-", error))
        return STATUS_UNABLE;

    MazeReader reader = reader_start(&input.scanner, variant);
    const ReadResult result = answer_file(&reader, stdout);
    return maze_file_finish(&input, &reader, result, &terminal_observer, error) ? STATUS_OK
                                                                                : STATUS_UNABLE;
}

const Command command_solve = {
    .name = "solve",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Print the answer for each maze in a file",
    .example = "pushkit solve mazes.in >mazes.ans",
    .run = run,
};
