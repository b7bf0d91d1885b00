/* What is right in a maze problem's package: the puzzle's keys in its manifest, and outputs that
 * are not a test's answer, to see how its checker takes them. */
#ifndef MAZE_PACKAGE_INSPECT_H
#define MAZE_PACKAGE_INSPECT_H

#include "maze/plugin.h"
#include "toolkit/verify/package/inspection.h"

/* All that a manifest says of the puzzle. */
typedef struct {
    PluginData base;
    CheckRules rules;
    MazeLimits limits;
} PackagedRules;

extern const InspectHooks maze_inspect_hooks;

json_t *maze_manifest_keys(const Problem *problem, json_t *common);

typedef struct {
    const char *what; /* "a different optimal route" */
    bool is_tie;      /* otherwise it is wrong */
    /* Changes what is printed for a maze that can be solved: its counts, or its route, which it
     * gets and leaves in the classic letters. False if it cannot. NULL gives up on the maze. */
    bool (*change)(const Maze *maze, GString *token);
} Probe;

/* Ends with one whose `what` is NULL. */
extern const Probe probes[];

/* The answer, which is right, changed for the first maze that allows it. NULL if none does. */
GBytes *probe_output(const Probe *probe, const Variant *variant, GBytes *input_bytes,
                     GBytes *answer_bytes);

#endif
