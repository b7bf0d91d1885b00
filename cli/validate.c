/* pushkit validate: holds test files to the exact format and to the limits. */
#include "cli/commands.h"
#include "cli/setup.h"
#include "maze/files.h"
#include "toolkit/report/terminal.h"
#include "toolkit/verify/trial.h"

/* Takes the fault, which is NULL for a valid file. */
static Status print_result(const char *path, GError *fault) {
    g_autoptr(GError) error = fault;
    g_autofree char *message = error ? printable_text(error->message) : NULL;
    if (error) terminal_print_error(message);
    else terminal_print(stdout, STYLE_GOOD, "%s: valid\n", text_file_name(path));
    return !error                           ? STATUS_OK
           : error->domain == PUSHKIT_ERROR ? (Status)error->code
                                            : STATUS_UNABLE;
}

static bool use_group(const char *problem, const char *name, MazeLimits *limits,
                      Requirements *require, GError **error) {
    if (!problem)
        return FAIL(error, STATUS_UNABLE, "pushkit validate: --group goes with --problem");
    g_autoptr(Spec) spec = load_maze_problem(problem, error);
    const Group *group = spec ? spec_find_group(spec, name, error) : NULL;
    if (!group) return false;
    *limits = group->limits;
    *require = group->require;
    return true;
}

static Status validate_mazes(const RuleOptions *given, const char *group,
                             const Arguments *arguments, GError **error) {
    CheckRules rules;
    MazeLimits limits;
    Requirements require = {0};
    if (!parse_rules(given, &rules, &limits, error) ||
        (group && !use_group(given->problem, group, &limits, &require, error)))
        return STATUS_UNABLE;
    Status worst = STATUS_OK;
    for (int i = 0; i < arguments->count; i++) {
        GError *fault = NULL;
        maze_validate_file(arguments->words[i], rules.variant, given->problem ? &limits : NULL,
                           &require, &fault);
        const Status status = print_result(arguments->words[i], fault);
        worst = MAX(worst, status);
    }
    return worst;
}

static Status validate_any(const Problem *problem, const JudgeOptions *options, const char *group,
                           const Arguments *arguments, GError **error) {
    g_autoptr(Validation) validation = trial_validation(problem, options, group, error);
    Status worst = validation ? STATUS_OK : STATUS_UNABLE;
    for (int i = 0; validation && i < arguments->count; i++) {
        GError *fault = NULL;
        trial_validate(problem, validation, group, arguments->words[i], &fault);
        const Status status = print_result(arguments->words[i], fault);
        worst = MAX(worst, status);
    }
    return worst;
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Setup) setup = setup_start();
    g_auto(RuleOptions) given = {0};
    g_autofree char *group = NULL;
    const Option options[] = {
        OPTION_PROBLEM(&given.problem, "Use this problem's validators, or its notation and limits"),
        OPTION_TEXT("group", &group, "G", "Use the limits and requirements of its group G"),
        OPTION_VARIANT(&given.variant),
        OPTIONS_SETUP(&setup),
        {0}};
    g_autoptr(Problem) problem = NULL;
    if (!arguments_parse(arguments, options, error) || !arguments_share_stdin(arguments, error) ||
        !setup_read_unless_maze(&setup, &given, &problem, error))
        return STATUS_UNABLE;
    return problem ? validate_any(problem, &setup.judging, group, arguments, error)
                   : validate_mazes(&given, group, arguments, error);
}

const Command command_validate = {
    .name = "validate",
    .operands = "FILE...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Hold test files to the exact format and to the limits",
    .example = "pushkit validate --problem problems/push tests/*.in",
    .run = run,
};
