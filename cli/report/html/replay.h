/* A maze and a route as the data that player.js plays. The rules are applied here: the script
 * only follows the moves that it is told are legal. */
#ifndef CLI_REPORT_HTML_REPLAY_H
#define CLI_REPORT_HTML_REPLAY_H

#include "cli/report/html/page.h"
#include "cli/report/maze/route.h"

#define PLAYER_SCRIPTS "track.js", "board.js", "player.js"

enum { HTML_MAX_ANSWER_BYTES = 300 };

json_t *html_maze(const SolvedMaze *solved);

/* Null if there is no route. */
json_t *html_route(const Route *route);

/* The start of an output, which ends in an ellipsis if there is more. */
json_t *html_excerpt(const char *bytes, size_t length, bool is_cut);

/* The start of the answer that a scanner of bytes has next, as it was written. */
json_t *html_answer(const Variant *variant, Scanner answer);

#endif
