/* Finds a contestant's outputs for an output-only problem, wherever they lie among their files. */
#ifndef TOOLKIT_CONTEST_OUTPUT_SETS_H
#define TOOLKIT_CONTEST_OUTPUT_SETS_H

#include "toolkit/contest/projects.h"

/* The outputs that lie together in one folder. */
typedef struct {
    char *folder;     /* a copy of them, which lasts as long as the contest */
    GPtrArray *files; /* of SubmittedFile */
    Digest digest;
} OutputSet;

static inline bool takes_outputs(const ContestProblem *problem) {
    return problem->problem && problem->problem->task.is_output_only;
}

/* The same by its index, which may be NOT_KNOWN. */
static inline bool is_for_outputs(const Contest *contest, int problem) {
    return problem != NOT_KNOWN && takes_outputs(contest_problem(contest, (guint)problem));
}

/* The one problem that asks for an output of this name, such as output_003.txt, or NOT_KNOWN. */
int problem_asking_for(const Contest *contest, const char *name);

/* An array of OutputSet, without those that are backups of another. It fails only if the machine
 * does. */
GArray *output_sets_find(Contest *contest, const GArray *files, int problem, GError **error);

#endif
