#include "gen/planned_test.h"

#include <inttypes.h>

#include "base/staged_file.h"
#include "gen/maze/input_file.h"

char *planned_test_path(const PlannedTest *test, const char *suffix) {
    return g_strconcat(test->entry->group->name, "/", test->name, suffix, NULL);
}

static bool render(const PlannedTest *test, const Spec *spec, Workspace *workspace, Text *input,
                   Text *answer, GError **error) {
    const Variant *variant = spec->variant;
    for (guint i = 0; i < test->placements->len; i++) {
        const Placement placement = g_array_index(test->placements, Placement, i);
        const Maze *maze = &placement.job->maze;
        if (placement.image->symmetry != SYMMETRY_IDENTITY) {
            symmetry_apply(placement.image->symmetry, maze, &workspace->image);
            maze = &workspace->image;
        }
        variant_write_maze(variant, maze, input);
        if (variant->answer(workspace->solver, maze, i + 1, answer) == SOLVE_ROUTE_TOO_LONG)
            return FAIL_IN_SPEC(error, spec, placement.job->part->place,
                                "test '%s', maze %u: its route is over the limit of %d moves; make "
                                "it smaller",
                                test->name, i + 1, ROUTE_MAX_MOVES);
        if ((int64_t)answer->length > spec->limits.output_bytes)
            return FAIL_IN_SPEC(error, spec, test->entry->place,
                                "test '%s': by maze %u its answer is over the output limit of "
                                "%" PRId64 " bytes, so no program could pass; use fewer or smaller "
                                "mazes, or raise 'output' under 'limits'",
                                test->name, i + 1, spec->limits.output_bytes);
    }
    text_append(input, MAZE_FILE_END);
    return true;
}

static bool prove(const PlannedTest *test, const Spec *spec, const Text *input, const Text *answer,
                  GError **error) {
    Scanner to_validate = scanner_of_bytes(input->bytes, input->length), to_check = to_validate;
    Scanner output = scanner_of_bytes(answer->bytes, answer->length);
    InputFault fault;
    if (!validate_input(spec->variant, test->entry->group->limits, &to_validate, &fault))
        return FAIL(error, STATUS_JURY_FAULT, PLACE_FORMAT "pushkit made an invalid test: %s",
                    PLACE_IN(test->name, fault.place), fault.message);
    const Finding finding = check_output(spec_check_rules(spec), &to_check, &output, NULL);
    return finding.outcome == OUTCOME_ACCEPTED ||
           FAIL(error, STATUS_JURY_FAULT, "%s: the checker rejects pushkit's own answer: %s",
                test->name, finding.message);
}

static bool write_text(const PlannedTest *test, const TestFolder *folder, const char *suffix,
                       const Text *text, Digest *digest, GError **error) {
    g_autofree char *name = planned_test_path(test, suffix);
    *digest = digest_of_bytes(text->bytes, text->length);
    return staged_file_write(folder->stage, folder->path, name, text->bytes, text->length, error);
}

bool planned_test_write(PlannedTest *test, const Spec *spec, Workspace *workspace,
                        const TestFolder *folder, GError **error) {
    g_auto(Text) input = {0};
    g_auto(Text) answer = {0};
    return render(test, spec, workspace, &input, &answer, error) &&
           prove(test, spec, &input, &answer, error) &&
           write_text(test, folder, ".in", &input, &test->input, error) &&
           write_text(test, folder, ".ans", &answer, &test->answer, error);
}
