/* pushkit check: judges one output, and prints its first fault. */
#include "cli/commands.h"
#include "cli/setup.h"
#include "maze/files.h"
#include "toolkit/report/terminal.h"
#include "toolkit/verify/trial.h"

enum { INPUT, OUTPUT, ANSWER, FILE_COUNT };

static const char *answer_of(const Arguments *arguments) {
    return arguments->count > ANSWER ? arguments->words[ANSWER] : NULL;
}

static Status print_verdict(bool is_accepted, const char *message) {
    if (is_accepted)
        terminal_print(stdout, STYLE_GOOD, "accepted%s%s\n", *message ? ": " : "", message);
    else terminal_print(stdout, STYLE_BAD, "%s\n", *message ? message : "rejected");
    return is_accepted ? STATUS_OK : STATUS_WRONG;
}

static Status check_mazes(const RuleOptions *given, const Arguments *arguments, GError **error) {
    CheckRules rules;
    Finding finding;
    if (!parse_rules(given, &rules, NULL, error) ||
        !maze_check_files(rules, arguments->words[INPUT], arguments->words[OUTPUT],
                          answer_of(arguments), &terminal_observer, &finding, error))
        return STATUS_UNABLE;
    return print_verdict(finding.outcome != OUTCOME_REJECTED, finding.message);
}

static Status check_any(Problem *problem, const JudgeOptions *options, const Arguments *arguments,
                        GError **error) {
    g_autoptr(PreparedProblem) prepared = problem_prepare(problem, options, error);
    Ruling ruling;
    if (!prepared || !trial_check(prepared, options, arguments->words[INPUT],
                                  arguments->words[OUTPUT], answer_of(arguments), &ruling, error))
        return STATUS_UNABLE;
    if (ruling.award.kind != AWARD_FULL)
        terminal_print(stdout, STYLE_PLAIN, "%s: %s\n",
                       ruling.award.kind == AWARD_POINTS ? "points" : "share of the points",
                       score_text(ruling.award.value).text);
    if (ruling.verdict != VERDICT_JE)
        return print_verdict(ruling.verdict == VERDICT_AC, ruling.message);
    g_set_error_literal(error, PUSHKIT_ERROR, STATUS_JURY_FAULT, ruling.message);
    return STATUS_JURY_FAULT;
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Setup) setup = setup_start();
    g_auto(RuleOptions) given = {0};
    const Option options[] = {
        OPTION_PROBLEM(&given.problem, "Use this problem's checker, or its notation and tie rule"),
        OPTION_VARIANT(&given.variant),
        OPTION_TIES(&given.ties),
        OPTIONS_SETUP(&setup),
        {0}};
    g_autoptr(Problem) problem = NULL;
    if (!arguments_parse(arguments, options, error) || !arguments_share_stdin(arguments, error) ||
        !setup_read_unless_maze(&setup, &given, &problem, error))
        return STATUS_UNABLE;
    return problem ? check_any(problem, &setup.judging, arguments, error)
                   : check_mazes(&given, arguments, error);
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
