/* How each variant's answer for one maze is judged: the checker's side of solver/variant.h. */
#ifndef CHECKER_ANSWER_H
#define CHECKER_ANSWER_H

#include "checker/check.h"
#include "checker/tokens.h"

/* What the solver knows of one maze. */
typedef struct {
    const Maze *maze;
    int64_t number;
    TieRule ties;
    SolveResult result;
    Cost cost;
    Text route; /* the canonical one, under TIES_CANONICAL only */
    Text word;  /* the token that the number or the count must be */
} Optimum;

typedef struct {
    const Variant *variant;
    /* Fills in `optimum`, whose maze, number and ties are set. */
    void (*solve)(Solver *solver, Optimum *optimum);
    /* Takes one maze's answer. If it is not right, says why in `finding` and returns false. */
    bool (*judge)(const Optimum *optimum, Scanner *output, Finding *finding);
} AnswerFormat;

extern const AnswerFormat answer_format_route;
extern const AnswerFormat answer_format_count;

const AnswerFormat *answer_format_of(const Variant *variant);

/* Sets the outcome and the message, after "maze N: " if the finding has a maze. Returns false. */
bool finding_set(Finding *finding, Outcome outcome, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
