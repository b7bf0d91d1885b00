/* What kind of task a problem is, as plain data. toolkit/judge/tasks/ runs each kind.
 *
 * Zeroed, it is a batch task, or an interactive one if the problem has an interactor. Graders,
 * which are compiled with a submission, go with any kind, and are among its SourceRules. */
#ifndef TOOLKIT_PROBLEM_TASK_H
#define TOOLKIT_PROBLEM_TASK_H

#include "toolkit/run/language/source.h"

typedef enum {
    TASK_BATCH,
    TASK_INTERACTIVE,
    TASK_MANAGED,
    TASK_OUTPUT_ONLY,
    TASK_MULTI_PASS,
    TASK_KIND_COUNT
} TaskKind;

/* How one pass gives the next its input. */
typedef enum {
    /* The checker or interactor accepts, and writes nextpass.in in its feedback folder. It finds
     * the other files there again. */
    PASS_BY_FEEDBACK,
    /* It accepts, and writes nextpass.in there or in its working folder. If it writes state.txt,
     * both it and the submission find that in the next pass. */
    PASS_BY_STATE,
    /* There are always two. The second input is what the interactor writes to its output file, or
     * else what the checker prints. Only the first pass is interactive. */
    PASS_BY_OUTPUT,
    /* The same, but both are interactive. */
    PASS_BY_OUTPUT_INTERACTIVE
} PassStyle;

enum { TASK_MAX_PASSES = 1000, TASK_MAX_PROCESSES = 23 };

/* A program of the jury's that talks to one or more processes of the submission. It gets the test
 * on standard input and as input.txt, and for each process two named pipes, the one from it first.
 * It replies as the problem's checker_style says. */
typedef struct {
    ProgramSource source; /* its path is NULL if there is no manager */
    int processes;
    /* A process gets the pipes' names, the one from the manager first. Otherwise they are its
     * standard streams. */
    bool passes_names;
    bool passes_index; /* its last argument is its number, from 0 */
    bool sums_time;    /* the time limit holds for all processes together, and not only for each */
} Manager;

typedef struct {
    bool is_output_only; /* contestants hand in outputs; the jury's programs run as in a batch */
    int passes;          /* the most that there may be; 0 unless it is multi-pass */
    PassStyle pass_style;
    bool ignores_crash; /* the interactor's verdict stands, whatever the program's exit code */
    Manager manager;
} Task;

#endif
