/* One maze of a file, and what the checker makes of an output's answer to it. */
#ifndef MAZE_REPORT_SHOWN_MAZE_H
#define MAZE_REPORT_SHOWN_MAZE_H

#include "maze/route.h"
#include "toolkit/base/observer.h"

enum { SHOW_MAX_FILE_MIB = 512 };

typedef struct {
    const char *input_path;
    const char *output_path; /* NULL: the maze alone */
    CheckRules rules;
    int64_t maze; /* from 1; 0 for the first that is answered wrongly, or else the first */
} ShowRequest;

typedef struct {
    ShowRequest request;

    int64_t number, maze_count;
    SolvedMaze *solved;
    GBytes *output;    /* NULL if there is none, and then the rest is unset */
    Finding of_output; /* on the whole of it */
    Finding of_answer; /* on this maze's answer, which begins at its output_offset */
    AnswerParts answer;
    Route attempt;
} ShownMaze;

bool shown_maze_load(ShownMaze *shown, const ShowRequest *request, const Observer *observer,
                     GError **error);
void shown_maze_clear(ShownMaze *shown);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ShownMaze, shown_maze_clear)

#endif
