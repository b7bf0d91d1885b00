#include "gen/making/test_draft.h"

#include <inttypes.h>

#include "checker/batch/input_file.h"
#include "gen/staged_file.h"

char *test_draft_path(const TestDraft *draft, const char *suffix) {
    return g_strconcat(draft->entry->group->name, "/", draft->name, suffix, NULL);
}

static bool render(const TestDraft *draft, const Problem *problem, Workbench *bench, Text *input,
                   Text *answer, GError **error) {
    const Variant *variant = problem->variant;
    for (guint i = 0; i < draft->placements->len; i++) {
        const Placement placement = g_array_index(draft->placements, Placement, i);
        const Maze *maze = &placement.pick->maze;
        if (placement.image->symmetry != SYMMETRY_IDENTITY) {
            symmetry_apply(placement.image->symmetry, maze, &bench->image);
            maze = &bench->image;
        }
        variant_write_maze(variant, maze, input);
        if (variant->answer(bench->solver, maze, i + 1, answer) == SOLVE_ROUTE_TOO_LONG)
            return FAIL_IN_SPEC(error, problem, placement.pick->part->place,
                                "test '%s', maze %u: its route is over the limit of %d moves; make "
                                "it smaller",
                                draft->name, i + 1, ROUTE_MAX_MOVES);
        if ((int64_t)answer->length > problem->limits.output_bytes)
            return FAIL_IN_SPEC(error, problem, draft->entry->place,
                                "test '%s': by maze %u its answer is over the output limit of "
                                "%" PRId64 " bytes, so no program could pass; use fewer or smaller "
                                "mazes, or raise 'output' under 'limits'",
                                draft->name, i + 1, problem->limits.output_bytes);
    }
    text_append(input, MAZE_FILE_END);
    return true;
}

static bool prove(const TestDraft *draft, const Problem *problem, const Text *input,
                  const Text *answer, GError **error) {
    Scanner to_validate = scanner_of_bytes(input->bytes, input->length), to_check = to_validate;
    Scanner output = scanner_of_bytes(answer->bytes, answer->length);
    InputFault fault;
    if (!validate_input(problem->variant, draft->entry->group->limits, &to_validate, &fault))
        return FAIL(error, STATUS_JURY_FAULT, PLACE_FORMAT "pushkit made an invalid test: %s",
                    PLACE_IN(draft->name, fault.place), fault.message);
    const Finding finding = check_output(problem_check_rules(problem), &to_check, &output, NULL);
    return finding.outcome == OUTCOME_ACCEPTED ||
           FAIL(error, STATUS_JURY_FAULT, "%s: the checker rejects pushkit's own answer: %s",
                draft->name, finding.message);
}

static bool write_text(const TestDraft *draft, const TestFolder *folder, const char *suffix,
                       const Text *text, Digest *digest, GError **error) {
    g_autofree char *name = test_draft_path(draft, suffix);
    *digest = digest_of_bytes(text->bytes, text->length);
    return staged_file_write(folder->stage, folder->path, name, text->bytes, text->length, error);
}

bool test_draft_write(TestDraft *draft, const Problem *problem, Workbench *bench,
                      const TestFolder *folder, GError **error) {
    g_auto(Text) input = {0};
    g_auto(Text) answer = {0};
    return render(draft, problem, bench, &input, &answer, error) &&
           prove(draft, problem, &input, &answer, error) &&
           write_text(draft, folder, ".in", &input, &draft->input, error) &&
           write_text(draft, folder, ".ans", &answer, &draft->answer, error);
}
