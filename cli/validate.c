/* pushkit validate: holds test files to the exact format and to the limits. */
#include "checker/validate.h"

#include "cli/commands.h"
#include "gen/maze/input_file.h"
#include "gen/spec/spec.h"
#include "toolkit/report/terminal.h"

/* With no limits given, the variant's classic sizes hold, for any number of mazes. */
static bool validate_file(const char *path, const Variant *variant, const MazeLimits *limits,
                          const Requirements *require, GError **error) {
    g_auto(InputFile) input = {0};
    if (!input_file_open(&input, path, error)) return false;
    if (!variant) variant = validate_guess_variant(&input.scanner);
    const MazeLimits classic = {variant->classic_side, variant->classic_side, INT64_MAX};
    InputFault fault;
    const bool valid = validate_subtask_input(variant, limits ? *limits : classic, require,
                                              &input.scanner, &fault);
    if (!input_file_check_read(&input, error)) return false;
    if (!valid) return fail_at_fault(error, STATUS_WRONG, input.name, &fault);
    g_autofree char *name = printable_text(input.name);
    terminal_print(stdout, STYLE_GOOD, "%s: valid\n", name);
    return true;
}

static Status validate_files(const Arguments *arguments, const Variant *variant,
                             const MazeLimits *limits, const Requirements *require) {
    Status worst = STATUS_OK;
    for (int i = 0; i < arguments->count; i++) {
        g_autoptr(GError) error = NULL;
        if (validate_file(arguments->words[i], variant, limits, require, &error)) continue;
        g_autofree char *message = printable_text(error->message);
        terminal_print_error(message);
        worst = MAX(worst, (Status)error->code);
    }
    return worst;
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

static Status run(Arguments *arguments, GError **error) {
    g_auto(RuleOptions) given = {0};
    g_autofree char *group = NULL;
    const Option options[] = {
        OPTION_VARIANT(&given.variant),
        OPTION_PROBLEM(&given.problem, "Use this problem's notation and limits"),
        OPTION_TEXT("group", &group, "G", "Use the limits and requirements of its group G"),
        {0},
    };
    CheckRules rules;
    MazeLimits limits;
    if (!arguments_parse(arguments, options, error) || !arguments_share_stdin(arguments, error) ||
        !parse_rules(&given, &rules, &limits, error))
        return STATUS_UNABLE;
    Requirements require = {0};
    if (group && !use_group(given.problem, group, &limits, &require, error)) return STATUS_UNABLE;
    return validate_files(arguments, rules.variant, given.problem ? &limits : NULL, &require);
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
