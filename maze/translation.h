/* Lets a program that is written for a classic problem run on the same puzzle in another notation.
 * The input's mazes are written out again in the classic spelling, and each of the program's
 * answers in the problem's. A wrong answer stays as wrong as the problem can tell: a route is spelt
 * or counted but never replayed, a heading keeps its number, and what is no answer is copied.
 * Where only the canonical route is right, an optimal one that ties with it becomes that one. */
#ifndef MAZE_TRANSLATION_H
#define MAZE_TRANSLATION_H

#include "checker/check.h"
#include "toolkit/problem/translation.h"

/* Whether the classic problem's answer holds all that the variant asks for. */
bool translation_is_possible(const Variant *variant);

/* Free it with g_free. */
Translation *translation_from_classic(CheckRules rules);

#endif
