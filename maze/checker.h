/* Our special judge, as a checker that the batch judge can be handed. It runs in process. */
#ifndef MAZE_CHECKER_H
#define MAZE_CHECKER_H

#include "checker/check.h"
#include "toolkit/judge/results/results.h"

Checker *maze_checker_new(CheckRules rules);

/* A problem without tests, checked by these rules. Its details name them, for result files. */
Problem *maze_problem_new(const char *id, const char *name, CheckRules rules, JudgeLimits limits);

/* Whether a problem is about mazes, even one that was read from a result file; if so, its rules. */
bool maze_problem_rules(const Problem *problem, CheckRules *rules);

/* A ResultsCheck: pictures trust the rules and the evidence of a maze problem that passes it. */
bool maze_results_check(Results *results, GError **error);

#endif
