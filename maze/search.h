/* What `pushkit search` is asked for, from the words of its options. gen/search/ does the
 * searching. */
#ifndef MAZE_SEARCH_H
#define MAZE_SEARCH_H

#include "gen/search/restarts.h"
#include "solver/variant.h"

/* The options as they were typed; NULL for one that was not. */
typedef struct {
    char *maximize, *variant, *from, *maze, *rows, *columns, *shape, *steps, *seed, *runs;
    GStrv required, settings;
} SearchWords;

void search_words_clear(SearchWords *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SearchWords, search_words_clear)

typedef struct {
    const Variant *variant;
    Restarts restarts; /* it points to the two below */
    Maze start;
    GArray *bounds;
} SearchRequest;

/* `request` starts zeroed, but for its variant and for the jobs and the observer of its restarts. A
 * NULL variant becomes that of the maze to start from, or else the first. */
bool search_request_read(const SearchWords *words, SearchRequest *request, GError **error);
void search_request_clear(SearchRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SearchRequest, search_request_clear)

/* The command that finds that maze again. */
char *search_command(const SearchWords *words, const SearchRequest *request,
                     const SearchResult *found);

#endif
