/* The tries at one maze's goal. It remembers how near they came, for the message if all fail. */
#ifndef GEN_MAKING_PURSUIT_H
#define GEN_MAKING_PURSUIT_H

#include "gen/making/pick.h"

typedef struct {
    Pick *pick;
    Workbench *bench;
    const Observer *observer; /* hears of a search's progress; may be NULL */
    bool has_tried;           /* some draw gave a maze */
    int furthest;             /* the last condition that any maze got as far as */
    Range seen;               /* the values that failed it */
    bool pattern_gave_up;
} Pursuit;

Pursuit pursuit_start(Pick *pick, Workbench *bench, const Observer *observer);

/* Draws the pick's maze unless it is given, and searches from it if the goal says so. Tells whether
 * the result meets the goal. */
bool pursuit_try(Pursuit *pursuit, Random *random);

/* Says why no try succeeded, and gives false. */
bool pursuit_fail(const Pursuit *pursuit, GError **error);

#endif
