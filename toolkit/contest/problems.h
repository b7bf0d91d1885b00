/* The problems of a contest, with what contest.yaml lays over each. */
#ifndef TOOLKIT_CONTEST_PROBLEMS_H
#define TOOLKIT_CONTEST_PROBLEMS_H

#include "toolkit/contest/contest.h"
#include "toolkit/formats/load.h"

/* Gives each its `problem`. It needs no submission, and judges nothing, so a time limit that is to
 * be derived is left 0. Of `common`, what contest.yaml cannot set is used. Links may lead anywhere
 * in the contest's folder, unless it names another root. */
bool contest_read_problems(Contest *contest, const LoadOptions *common, GError **error);

/* Makes the problems that were read ready to be judged on, and derives those limits. */
bool contest_prepare_problems(Contest *contest, const JudgeOptions *options, GError **error);

/* Once the entries are judged: warns if Python is run in different ways on two problems, or a
 * language gets extra time on only one. */
void contest_warn_of_unlike_problems(const Contest *contest, const JudgeOptions *options);

#endif
