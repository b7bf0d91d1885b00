/* Pushing Boxes: "Maze", "#k", then either "Impossible." or a route that is legal, ends with the
 * box on the target, and has the fewest pushes and then the fewest walks. */
#include <inttypes.h>
#include <string.h>

#include "checker/answer.h"

static void solve_for_route(Solver *solver, Optimum *optimum) {
    optimum->route.length = 0;
    optimum->result = optimum->ties == TIES_CANONICAL
                          ? solver_route(solver, optimum->maze, &optimum->cost, &optimum->route)
                          : solver_cost(solver, optimum->maze, &optimum->cost);
    *text_extend(&optimum->word, 1) = '#';
    text_append_number(&optimum->word, optimum->number);
}

static bool take_word(Scanner *output, const char *word) {
    return token_take(output, word, strlen(word));
}

static const char *illegal_move_cause(MoveResult result) {
    switch (result) {
    case MOVE_WALKS_INTO_BOX:
        return "is a walk (lower case), but the box is";
    case MOVE_PUSHES_NOTHING:
        return "is a push (upper case), but there is no box";
    case MOVE_PUSHES_BOX_INTO_WALL:
        return "pushes the box into the wall";
    default:
        return "walks into the wall";
    }
}

static bool reject_move(Replay replay, char move, Finding *finding) {
    const Maze *const maze = replay.maze;
    const MoveResult result = replay_move(&replay, move);
    finding->move = replay.cost.pushes + replay.cost.walks + 1;
    if (result == MOVE_UNKNOWN_LETTER)
        return finding_set(finding, OUTCOME_REJECTED,
                           "move %" PRId64 " is %s, but a route has only the letters NSEW and nsew",
                           finding->move, byte_name((unsigned char)move).text);
    const bool box_moves = result == MOVE_PUSHES_BOX_INTO_WALL;
    const Cell cell =
        (box_moves ? replay.box : replay.player) + maze_step(maze, move_direction(move));
    const int row = maze_row(maze, cell), column = maze_column(maze, cell);
    const bool outside = row < 1 || row > maze->rows || column < 1 || column > maze->columns;
    return finding_set(finding, OUTCOME_REJECTED, "move %" PRId64 " '%c' %s at row %d, column %d%s",
                       finding->move, move, illegal_move_cause(result), row, column,
                       outside ? ", outside the grid" : "");
}

static bool reject_unfinished(const Replay *replay, Scanner *output, Finding *finding) {
    const Maze *const maze = replay->maze;
    const int next = token_begin(output);
    const bool goes_on = next != EOF && move_direction((char)next) != DIRECTION_COUNT;
    return finding_set(finding, OUTCOME_REJECTED,
                       "the route ends with the box at row %d, column %d, but the target is at row "
                       "%d, column %d%s",
                       maze_row(maze, replay->box), maze_column(maze, replay->box),
                       maze_row(maze, maze->target), maze_column(maze, maze->target),
                       goes_on ? "; a route may not hold a space or a line break" : "");
}

static const char *pushes_noun(int64_t count) { return count == 1 ? "push" : "pushes"; }
static const char *walks_noun(int64_t count) { return count == 1 ? "walk" : "walks"; }

static bool judge_cost(const Optimum *optimum, Cost cost, Finding *finding) {
    const Cost best = optimum->cost;
    if (optimum->result == SOLVE_IMPOSSIBLE || cost.pushes < best.pushes ||
        (cost.pushes == best.pushes && cost.walks < best.walks))
        return finding_set(finding, OUTCOME_JURY_FAULT,
                           "a legal route of %" PRId64 " pushes and %" PRId64
                           " walks beats the solver; please report this",
                           cost.pushes, cost.walks);
    if (cost.pushes > best.pushes)
        return finding_set(finding, OUTCOME_REJECTED,
                           "%" PRId64 " pushes, but %" PRId64 " %s enough", cost.pushes,
                           best.pushes, best.pushes == 1 ? "is" : "are");
    if (cost.walks == best.walks) return true;
    return finding_set(
        finding, OUTCOME_REJECTED,
        "%" PRId64 " %s and %" PRId64 " %s, but %" PRId64 " %s need%s only %" PRId64 " %s",
        cost.pushes, pushes_noun(cost.pushes), cost.walks, walks_noun(cost.walks), best.pushes,
        pushes_noun(best.pushes), best.pushes == 1 ? "s" : "", best.walks, walks_noun(best.walks));
}

/* How many moves at the start agree with `canonical`, if `agreed` of the first `offset` did. */
static size_t agreement_after(const Text *canonical, size_t agreed, size_t offset,
                              const char *moves, size_t count) {
    if (agreed < offset) return agreed;
    while (agreed < canonical->length && agreed - offset < count &&
           canonical->bytes[agreed] == moves[agreed - offset])
        agreed++;
    return agreed;
}

static bool judge_moves(const Optimum *optimum, Scanner *output, Finding *finding) {
    Replay replay = replay_start(optimum->maze);
    size_t agreed = 0, offset = 0;
    const char *moves = NULL;
    for (size_t count; (count = token_piece(output, &moves)) > 0; offset += count) {
        const size_t legal = replay_moves(&replay, moves, count);
        if (legal < count) return reject_move(replay, moves[legal], finding);
        agreed = agreement_after(&optimum->route, agreed, offset, moves, count);
    }
    if (replay.box != optimum->maze->target) return reject_unfinished(&replay, output, finding);
    if (!judge_cost(optimum, replay.cost, finding)) return false;
    if (agreed == optimum->route.length) return true;
    return finding_set(finding, OUTCOME_REJECTED,
                       "the route is optimal, but the tie rule asks for '%c' as move %" PRId64,
                       optimum->route.bytes[agreed], (int64_t)agreed + 1);
}

static bool judge_route(const Optimum *optimum, Scanner *output, Finding *finding) {
    const bool possible = optimum->result == SOLVE_FOUND;
    if (!take_word(output, "Maze") ||
        !token_take(output, optimum->word.bytes, optimum->word.length))
        return finding_set(finding, OUTCOME_REJECTED, "expected 'Maze #%" PRId64 "', but found %s",
                           optimum->number, token_quote(output).text);
    const int first = token_begin(output);
    if (first != EOF && move_direction((char)first) != DIRECTION_COUNT) {
        if (judge_moves(optimum, output, finding)) return true;
        const size_t length = strlen(finding->message);
        if (!possible && finding->outcome == OUTCOME_REJECTED)
            snprintf(finding->message + length, MESSAGE_SIZE - length, "; expected 'Impossible.'");
        return false;
    }
    if (!take_word(output, "Impossible."))
        return finding_set(finding, OUTCOME_REJECTED, "expected %s, but found %s",
                           possible ? "a route" : "'Impossible.'", token_quote(output).text);
    return !possible || finding_set(finding, OUTCOME_REJECTED,
                                    "found 'Impossible.', but there is a route of %" PRId64 " %s",
                                    optimum->cost.pushes, pushes_noun(optimum->cost.pushes));
}

const AnswerFormat answer_format_route = {&variant_pushing_boxes, solve_for_route, judge_route};
