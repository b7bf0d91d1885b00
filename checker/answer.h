/* Judges the answer to one maze, in any notation. It is read as tokens: the heading's words, and
 * then the words for impossible, or else what the variant asks for. A count must be the optimum in
 * its one spelling. A route is replayed move by move, and must be legal, end with the box on the
 * target, and cost no more than the solver's. So the jury's own route is never trusted, and any of
 * several tied routes is accepted. */
#ifndef CHECKER_ANSWER_H
#define CHECKER_ANSWER_H

#include "checker/check.h"
#include "checker/tokens.h"

/* What the solver knows of one maze. Zeroed, with `rules` set, it is ready for use. */
typedef struct {
    CheckRules rules;
    const Maze *maze;
    SolveResult result;
    Cost cost;  /* the walks are not known under ANSWER_PUSHES */
    Text route; /* the canonical one, under TIES_CANONICAL only */
    Text heading;
} Optimum;

void optimum_find(Optimum *optimum, Solver *solver, const Maze *maze, int64_t number);
void optimum_free(Optimum *optimum);

/* Takes one maze's answer. If it is not right, says why in `finding` and returns false. */
bool answer_judge(const Optimum *optimum, Scanner *output, Finding *finding);

/* Judges what comes next as the answer to maze `number` alone. `rules` must name a variant. */
Finding check_answer(CheckRules rules, const Maze *maze, int64_t number, Scanner *output);

/* Sets the outcome and the message, after "maze N: " if the finding has a maze. Returns false. */
bool finding_set(Finding *finding, Outcome outcome, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
