/* Makes a text input small without knowing its format.
 *
 * Contest inputs are lists, each announced by a count. So the reducer guesses what a number may be
 * counting: the tokens of a line, the letters of a word, some lines, the cases of the file, or the
 * vertices of a graph. It drops such items together with the count, keeps a permutation one and a
 * query on its items, and then lowers the numbers. A wrong guess costs only time, since the
 * validator rejects what comes of it. */
#ifndef TOOLKIT_VERIFY_STRESS_REDUCE_H
#define TOOLKIT_VERIFY_STRESS_REDUCE_H

#include <glib.h>
#include <stdbool.h>

typedef enum { TEXT_INVALID, TEXT_PASSES, TEXT_FAILS, TEXT_GIVE_UP } TextResult;

typedef TextResult (*TextTest)(gpointer context, GBytes *text);

/* `text` fails. Each text for which the test says TEXT_FAILS is smaller than the one before, so the
 * last is the result. False if the test gave up. */
bool reduce_text(GBytes *text, TextTest test, gpointer context);

#endif
