/* Turns a Spec into a Problem, and so joins the maze half of pushkit to the judging half.
 *
 * The judge knows no maze, so this folder hands it all that is particular to one: our checker as a
 * table of functions (checker.h), what a report shows of a failure (evidence.h), the programs that
 * come with a problem (catalogue.h), and their translation to its notation (translation.h). */
#ifndef MAZE_SPEC_PROBLEM_H
#define MAZE_SPEC_PROBLEM_H

#include "gen/spec/spec.h"
#include "toolkit/judge/judge.h"
#include "toolkit/problem/test_list.h"

/* All that decides how a program is run and checked: the limits, the checker and `io`. */
Problem *problem_without_tests(const Spec *spec);

/* Tests are named by their full names. If each lies in a folder named for one of the problem's
 * groups, they get its groups and points. Otherwise they are one group, pass
 * or fail, in the set's order. */
Problem *problem_of_spec(const Spec *spec, const TestList *tests);

/* Warns of points that cannot be earned; and, of tests that the user gave, if one is not in the
 * exact format, as after an editor added a byte order mark or CRLF. */
void spec_warn_of_tests(const Spec *spec, const TestList *tests, bool are_given,
                        const Observer *observer);

#endif
