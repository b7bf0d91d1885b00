#include "checker/answer.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

/* How many moves in other letters are converted and replayed at a time. Any number would do. */
enum { MOVES_AT_A_TIME = 4096 };

bool finding_set(Finding *finding, Outcome outcome, const char *format, ...) {
    char *const message = finding->message;
    const int prefix =
        finding->maze ? snprintf(message, MESSAGE_SIZE, "maze %" PRId64 ": ", finding->maze) : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + prefix, (size_t)(MESSAGE_SIZE - prefix), format, arguments);
    va_end(arguments);
    finding->outcome = outcome;
    return false;
}

void optimum_find(Optimum *optimum, Solver *solver, const Maze *maze, int64_t number) {
    const Variant *const variant = optimum->rules.variant;
    optimum->maze = maze;
    optimum->route.length = optimum->heading.length = 0;
    if (*variant->heading) variant_write_heading(variant, number, &optimum->heading);
    if (variant->asks == ANSWER_PUSHES) {
        optimum->cost.pushes = solver_pushes(solver, maze);
        optimum->result =
            optimum->cost.pushes == PUSHES_IMPOSSIBLE ? SOLVE_IMPOSSIBLE : SOLVE_FOUND;
        return;
    }
    const bool needs_route = variant->asks == ANSWER_ROUTE && optimum->rules.ties == TIES_CANONICAL;
    optimum->result =
        solver_route(solver, maze, &optimum->cost, needs_route ? &optimum->route : NULL);
}

void optimum_free(Optimum *optimum) {
    text_free(&optimum->route);
    text_free(&optimum->heading);
}

static TokenQuote impossible_shown(const Variant *variant) {
    return phrase_show(variant->impossible, strlen(variant->impossible));
}

static bool pushes_are_capitals(const Variant *variant) {
    for (int i = 0; i < LETTER_COUNT; i++) {
        const char first = i < DIRECTION_COUNT ? 'a' : 'A', last = i < DIRECTION_COUNT ? 'z' : 'Z';
        if (variant->letters[i] < first || variant->letters[i] > last) return false;
    }
    return true;
}

static const char *illegal_move_cause(const Variant *variant, MoveResult result) {
    const bool by_case = pushes_are_capitals(variant);
    switch (result) {
    case MOVE_WALKS_INTO_BOX:
        return by_case ? "is a walk (lower case), but the box is" : "is a walk, but the box is";
    case MOVE_PUSHES_NOTHING:
        return by_case ? "is a push (upper case), but there is no box"
                       : "is a push, but there is no box";
    case MOVE_PUSHES_BOX_INTO_WALL:
        return "pushes the box into the wall";
    default:
        return "walks into the wall";
    }
}

/* `letter` is the move as it was written. */
static bool reject_move(const Variant *variant, Replay replay, char letter, Finding *finding) {
    const Maze *const maze = replay.maze;
    const char *const walks = variant->letters, *const pushes = walks + DIRECTION_COUNT;
    char move = letter;
    variant_read_moves(variant, &move, 1);
    const MoveResult result = replay_move(&replay, move);
    assert(result != MOVE_OK);
    finding->move = replay.cost.pushes + replay.cost.walks + 1;
    if (result == MOVE_UNKNOWN_LETTER)
        return finding_set(finding, OUTCOME_REJECTED,
                           "move %" PRId64
                           " is %s, but a route has only the letters %.2s%c%c and %.2s%c%c",
                           finding->move, byte_name((unsigned char)letter).text, pushes,
                           pushes[EAST], pushes[WEST], walks, walks[EAST], walks[WEST]);
    const bool box_moves = result == MOVE_PUSHES_BOX_INTO_WALL;
    const Cell cell =
        (box_moves ? replay.box : replay.player) + maze_step(maze, move_direction(move));
    const int row = maze_row(maze, cell), column = maze_column(maze, cell);
    const bool outside = row < 1 || row > maze->rows || column < 1 || column > maze->columns;
    return finding_set(finding, OUTCOME_REJECTED, "move %" PRId64 " '%c' %s at row %d, column %d%s",
                       finding->move, letter, illegal_move_cause(variant, result), row, column,
                       outside ? ", outside the grid" : "");
}

static bool reject_unfinished(const Variant *variant, const Replay *replay, Scanner *output,
                              Finding *finding) {
    const Maze *const maze = replay->maze;
    /* Without a heading, what follows may as well be the next maze's route. */
    const int next = token_begin(output);
    const bool goes_on =
        *variant->heading && next != *variant->heading && variant_has_letter(variant, next);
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
    const Variant *const variant = optimum->rules.variant;
    const bool is_classic = memcmp(variant->letters, CLASSIC_LETTERS, LETTER_COUNT) == 0;
    Replay replay = replay_start(optimum->maze);
    size_t agreed = 0, offset = 0;
    const char *written = NULL;
    char converted[MOVES_AT_A_TIME];
    for (size_t count; (count = token_piece(output, &written)) > 0; offset += count) {
        if (!is_classic) {
            count = count < sizeof converted ? count : sizeof converted;
            output->next = written + count;
            memcpy(converted, written, count);
            variant_read_moves(variant, converted, count);
        }
        const char *const moves = is_classic ? written : converted;
        const size_t legal = replay_moves(&replay, moves, count);
        if (legal < count) return reject_move(variant, replay, written[legal], finding);
        agreed = agreement_after(&optimum->route, agreed, offset, moves, count);
    }
    if (replay.box != optimum->maze->target)
        return reject_unfinished(variant, &replay, output, finding);
    if (!judge_cost(optimum, replay.cost, finding)) return false;
    if (agreed == optimum->route.length) return true;
    char wanted = optimum->route.bytes[agreed];
    variant_spell_moves(variant, &wanted, 1);
    return finding_set(finding, OUTCOME_REJECTED,
                       "the route is optimal, but the tie rule asks for '%c' as move %" PRId64,
                       wanted, (int64_t)agreed + 1);
}

/* The word for impossible is looked for first, since it may begin with a move's letter, as NO does.
 */
static bool judge_route(const Optimum *optimum, Scanner *output, Finding *finding) {
    const Variant *const variant = optimum->rules.variant;
    const bool possible = optimum->result == SOLVE_FOUND;
    const PhraseMatch claim = phrase_take(output, variant->impossible, strlen(variant->impossible));
    if (claim == PHRASE_WHOLE)
        return !possible || finding_set(finding, OUTCOME_REJECTED,
                                        "found '%s', but there is a route of %" PRId64 " %s",
                                        impossible_shown(variant).text, optimum->cost.pushes,
                                        pushes_noun(optimum->cost.pushes));
    if (claim == PHRASE_BEGUN || !variant_has_letter(variant, token_begin(output)))
        return possible ? finding_set(finding, OUTCOME_REJECTED, "expected a route, but found %s",
                                      claim == PHRASE_BEGUN ? "the first word for impossible"
                                                            : token_quote(output).text)
                        : finding_set(finding, OUTCOME_REJECTED, "expected '%s', but found %s",
                                      impossible_shown(variant).text, token_quote(output).text);
    if (judge_moves(optimum, output, finding)) return true;
    const size_t length = strlen(finding->message);
    if (!possible && finding->outcome == OUTCOME_REJECTED)
        snprintf(finding->message + length, MESSAGE_SIZE - length, "; expected '%s'",
                 impossible_shown(variant).text);
    return false;
}

static bool judge_count(int64_t count, const char *meaning, Scanner *output, Finding *finding) {
    return token_take_count(output, count) ||
           finding_set(finding, OUTCOME_REJECTED, "expected %" PRId64 " (%s), but found %s", count,
                       meaning, token_quote(output).text);
}

static bool judge_counts(const Optimum *optimum, Scanner *output, Finding *finding) {
    const Variant *const variant = optimum->rules.variant;
    const Cost best = optimum->cost;
    if (optimum->result == SOLVE_IMPOSSIBLE)
        return phrase_take(output, variant->impossible, strlen(variant->impossible)) ==
                   PHRASE_WHOLE ||
               finding_set(finding, OUTCOME_REJECTED, "expected %s (impossible), but found %s",
                           impossible_shown(variant).text, token_quote(output).text);
    return judge_count(best.pushes, "the fewest pushes", output, finding) &&
           (variant->asks == ANSWER_PUSHES ||
            judge_count(best.pushes + best.walks, "the fewest moves with so few pushes", output,
                        finding));
}

bool answer_judge(const Optimum *optimum, Scanner *output, Finding *finding) {
    const Text *const heading = &optimum->heading;
    if (heading->length && phrase_take(output, heading->bytes, heading->length) != PHRASE_WHOLE)
        return finding_set(finding, OUTCOME_REJECTED, "expected '%s', but found %s",
                           phrase_show(heading->bytes, heading->length).text,
                           token_quote(output).text);
    return optimum->rules.variant->asks == ANSWER_ROUTE ? judge_route(optimum, output, finding)
                                                        : judge_counts(optimum, output, finding);
}

Finding check_answer(CheckRules rules, const Maze *maze, int64_t number, Scanner *output) {
    Solver *const solver = solver_new();
    Optimum optimum;
    Finding finding;
    memset(&optimum, 0, sizeof optimum);
    memset(&finding, 0, sizeof finding);
    optimum.rules = rules;
    finding.maze = number;
    finding.output_offset = scanner_offset(output);
    optimum_find(&optimum, solver, maze, number);
    if (optimum.result == SOLVE_ROUTE_TOO_LONG)
        finding_set(&finding, OUTCOME_JURY_FAULT, "its route is over the limit of %d moves",
                    ROUTE_MAX_MOVES);
    else if (answer_judge(&optimum, output, &finding))
        finding_set(&finding, OUTCOME_ACCEPTED, "the answer is right");
    optimum_free(&optimum);
    solver_free(solver);
    return finding;
}
