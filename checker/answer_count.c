/* Push!!: one integer for each maze, in its one spelling. */
#include <inttypes.h>

#include "checker/answer.h"

static void solve_for_count(Solver *solver, Optimum *optimum) {
    optimum->cost.pushes = solver_pushes(solver, optimum->maze);
    optimum->result = optimum->cost.pushes == PUSHES_IMPOSSIBLE ? SOLVE_IMPOSSIBLE : SOLVE_FOUND;
    text_append_number(&optimum->word, optimum->cost.pushes);
}

static bool judge_count(const Optimum *optimum, Scanner *output, Finding *finding) {
    if (token_take(output, optimum->word.bytes, optimum->word.length)) return true;
    return finding_set(finding, OUTCOME_REJECTED, "expected %" PRId64 " (%s), but found %s",
                       optimum->cost.pushes,
                       optimum->result == SOLVE_FOUND ? "the fewest pushes" : "impossible",
                       token_quote(output).text);
}

const AnswerFormat answer_format_count = {&variant_push, solve_for_count, judge_count};
