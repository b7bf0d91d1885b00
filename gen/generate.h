/* Turns a problem.yaml into test files. Each item of `tests` becomes a plan (plan.h). The plans
 * whose tests are missing or out of date have their mazes made in parallel (maze_job.h) and laid
 * out in order. Each test is then solved, validated, checked and written to a stage, and the stage
 * is put in place as a whole (test_folder.h).
 *
 * The bytes depend on the problem's folder alone. Every maze has its own random stream, named by
 * its place in the plan; all arithmetic is in integers; and whatever depends on other mazes, such
 * as dropping a duplicate, is done on one thread in a fixed order. */
#ifndef GEN_GENERATE_H
#define GEN_GENERATE_H

#include "gen/spec/spec.h"
#include "gen/test_set.h"
#include "toolkit/base/observer.h"

typedef struct {
    const char *folder; /* NULL: build/tests in the problem's folder */
    int jobs;           /* 0: one for each core */
    const Observer *observer;
} GenerateOptions;

/* Counts of tests, each an input with its answer. */
typedef struct {
    int written, unchanged, removed;
} GenerateCounts;

/* build/tests in the problem's folder. */
char *default_tests_folder(const Spec *spec);

/* Gives the tests, group by group in the order of problem.yaml; a group may have none. Makes only
 * what is missing or out of date, so it is cheap to call before any use of the tests. On failure
 * the earlier tests stay as they were. `counts` may be NULL. */
TestSet *generate_tests(const Spec *spec, GenerateOptions options, GenerateCounts *counts,
                        GError **error);

#endif
