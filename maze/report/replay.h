/* A maze and a route as the data that player.js plays. The rules are applied here: the script only
 * follows the moves that it is told are legal. */
#ifndef MAZE_REPORT_REPLAY_H
#define MAZE_REPORT_REPLAY_H

#include "maze/route.h"
#include "toolkit/report/html/page.h"

/* A few lines: the replay, not the text, is what shows a long route. */
enum { HTML_MAX_ANSWER_BYTES = 300 };

/* The scripts and the style sheet of the player. */
extern const char *const player_assets[];

json_t *html_maze(const SolvedMaze *solved);

/* Each is null if there is no route. */
json_t *html_route(const Route *route);
json_t *html_route_part(const RoutePart *part);

/* The start of an output, which ends in an ellipsis if there is more. */
json_t *html_excerpt(const char *bytes, size_t length, bool is_cut);

#endif
