#include "maze/files.h"

#include "gen/maze/maze_list.h"

bool maze_validate_file(const char *path, const Variant *variant, const MazeLimits *limits,
                        const Requirements *require, GError **error) {
    g_auto(InputFile) input = {0};
    if (!input_file_open(&input, path, error)) return false;
    if (!variant) variant = validate_guess_variant(&input.scanner);
    const MazeLimits classic = {variant->classic_side, variant->classic_side, INT64_MAX, 0};
    InputFault fault;
    const bool valid = validate_subtask_input(variant, limits ? *limits : classic, require,
                                              &input.scanner, &fault);
    return input_file_check_read(&input, error) &&
           (valid || fail_at_fault(error, STATUS_WRONG, input.name, &fault));
}

bool maze_check_files(CheckRules rules, const char *input_file, const char *output_file,
                      const char *answer_file, const Observer *observer, Finding *finding,
                      GError **error) {
    g_auto(InputFile) input = {0}, output = {0}, answer = {0};
    if (!input_file_open(&input, input_file, error) ||
        !input_file_open(&output, output_file, error) ||
        (answer_file && !input_file_open(&answer, answer_file, error)))
        return false;
    *finding =
        check_output(rules, &input.scanner, &output.scanner, answer_file ? &answer.scanner : NULL);
    if (!input_file_check_read(&input, error) || !input_file_check_read(&output, error) ||
        !input_file_check_read(&answer, error))
        return false;
    if (finding->input_unclosed) maze_file_warn_unclosed(observer, input.name);
    if (finding->input_place.line) {
        InputFault fault;
        fault_set(&fault, finding->input_place, "%s", finding->message);
        return fail_at_fault(error, STATUS_JURY_FAULT, input.name, &fault);
    }
    return finding->outcome != OUTCOME_JURY_FAULT ||
           FAIL(error, STATUS_JURY_FAULT, "%s", finding->message);
}
