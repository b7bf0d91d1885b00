/* Runs a program and an interactor side by side, each one's output piped to the other's input.
 *
 * Blame depends on which of the two ended first. We hold both ends of both pipes, and close an end
 * only once its owner has ended, so neither can see the other's end before we do. What is written
 * to one that has ended is thrown away, so neither dies of SIGPIPE. */
#ifndef TOOLKIT_RUN_SANDBOX_INTERACTION_H
#define TOOLKIT_RUN_SANDBOX_INTERACTION_H

#include "toolkit/run/sandbox/sandbox.h"

typedef struct {
    /* The program's wall time passes while it computes and while both sleep. When it is over, the
     * program is stopped with RUN_OUT_OF_WALL_TIME. */
    Run program, interactor;
    bool interactor_was_first;
    bool program_was_stopped; /* since the interactor had already given up on it */
} Interaction;

/* Whether an interactor that ended so would let the program go on. */
typedef bool (*InteractorAccepts)(const Run *run);

/* `interaction` starts zeroed, and both runs are the caller's to clear, even after a failure. Fails
 * only if one of the two could not be run. */
bool interaction_run(Sandbox *program, Sandbox *interactor, const RunInputs *for_interactor,
                     InteractorAccepts accepts, Interaction *interaction, GError **error);

#endif
