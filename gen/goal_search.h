/* The tries at one maze's goal. It remembers how near they came, for the message if all fail. */
#ifndef GEN_GOAL_SEARCH_H
#define GEN_GOAL_SEARCH_H

#include "gen/maze_job.h"

typedef struct {
    MazeJob *job;
    Workspace *workspace;
    const Observer *observer; /* hears of a search's progress; may be NULL */
    bool has_tried;           /* some draw gave a maze */
    int furthest;             /* the last condition that any maze got as far as */
    Range seen;               /* the values that failed it */
    bool pattern_gave_up;
} GoalSearch;

GoalSearch goal_search_start(MazeJob *job, Workspace *workspace, const Observer *observer);

/* Draws the pick's maze unless it is given, and searches from it if the goal says so. Tells whether
 * the result meets the goal. */
bool goal_search_try(GoalSearch *search, Random *random);

/* Says why no try succeeded, and gives false. */
bool goal_search_fail(const GoalSearch *search, GError **error);

#endif
