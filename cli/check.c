/* pushkit check: judges one output of a maze problem, and prints its first fault. */
#include "checker/check.h"

#include "cli/commands.h"
#include "gen/maze/maze_list.h"
#include "toolkit/report/terminal.h"

enum { INPUT, OUTPUT, ANSWER, FILE_COUNT };

static Status print_finding(const Finding *finding, const char *input_name, GError **error) {
    if (finding->input_unclosed) maze_file_warn_unclosed(&terminal_observer, input_name);
    if (finding->input_place.line) {
        InputFault fault;
        fault_set(&fault, finding->input_place, "%s", finding->message);
        fail_at_fault(error, STATUS_JURY_FAULT, input_name, &fault);
    } else if (finding->outcome == OUTCOME_JURY_FAULT) {
        g_set_error_literal(error, PUSHKIT_ERROR, STATUS_JURY_FAULT, finding->message);
    } else if (finding->outcome == OUTCOME_REJECTED) {
        terminal_print(stdout, STYLE_BAD, "%s\n", finding->message);
        return STATUS_WRONG;
    } else {
        terminal_print(stdout, STYLE_GOOD, "accepted: %s\n", finding->message);
        return STATUS_OK;
    }
    return STATUS_JURY_FAULT;
}

static Status check_files(CheckRules rules, const Arguments *arguments, InputFile files[FILE_COUNT],
                          GError **error) {
    if (!arguments_share_stdin(arguments, error)) return STATUS_UNABLE;
    for (int i = 0; i < arguments->count; i++)
        if (!input_file_open(&files[i], arguments->words[i], error)) return STATUS_UNABLE;
    const Finding finding = check_output(rules, &files[INPUT].scanner, &files[OUTPUT].scanner,
                                         files[ANSWER].file ? &files[ANSWER].scanner : NULL);
    for (int i = 0; i < arguments->count; i++)
        if (!input_file_check_read(&files[i], error)) return STATUS_UNABLE;
    return print_finding(&finding, files[INPUT].name, error);
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(RuleOptions) given = {0};
    const Option options[] = {
        OPTION_VARIANT(&given.variant),
        OPTION_PROBLEM(&given.problem, "Use this problem's notation and tie rule"),
        OPTION_TIES(&given.ties),
        {0},
    };
    CheckRules rules = {0};
    if (!arguments_parse(arguments, options, error) || !parse_rules(&given, &rules, NULL, error))
        return STATUS_UNABLE;

    InputFile files[FILE_COUNT] = {{0}};
    const Status status = check_files(rules, arguments, files, error);
    for (int i = 0; i < FILE_COUNT; i++) input_file_close(&files[i]);
    return status;
}

const Command command_check = {
    .name = "check",
    .operands = "INPUT OUTPUT [ANSWER]",
    .fewest_operands = 2,
    .most_operands = FILE_COUNT,
    .summary = "Judge one output, and say why if it is wrong",
    .example = "./solution <mazes.in | pushkit check mazes.in -",
    .run = run,
};
