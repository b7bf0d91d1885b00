/* Finds one maze's answer in an output that may be wrong in any way, and splits it into its parts,
 * for whatever shows, changes or translates answers. It judges nothing. Every scanner here is one
 * of bytes, and the spans point into those bytes. */
#ifndef CHECKER_ANSWER_PARTS_H
#define CHECKER_ANSWER_PARTS_H

#include "checker/tokens.h"
#include "solver/variant.h"

typedef struct {
    const char *bytes; /* never NULL */
    size_t length;
} Span;

typedef struct {
    Span whole;   /* up to the next heading, if the variant has them; without space at either end */
    Span heading; /* empty if it is missing; its number may be wrong */
    Span value;   /* what follows that: a route, the counts, or the words for impossible */
    bool is_impossible;
    bool is_route; /* one is asked for, and the value begins like one; it is in the variant's
                      letters */
} AnswerParts;

/* Takes the answer that comes next. At the end of the output, every part is empty. */
AnswerParts answer_split(const Variant *variant, Scanner *output);

/* Moves from the start of an output to its answer for maze `number`, however wrong the answers
 * before it are, or else to its end. Numbered headings are believed; otherwise answers are counted.
 */
void answer_seek_maze(const Variant *variant, int64_t number, Scanner *output);

#endif
