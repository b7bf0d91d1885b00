/* What a batch is judged on: tests in groups, with limits and the checker's rules. */
#ifndef CHECKER_BATCH_BATCH_H
#define CHECKER_BATCH_BATCH_H

#include "checker/batch/runner.h"

typedef struct {
    char *name;
    int points;
    GArray *needs; /* of guint: the indices of earlier groups that must be passed */
} BatchGroup;

typedef struct {
    char *name; /* unique in the batch */
    guint group;
    char *input_path;  /* NULL in results that were read from a file */
    char *answer_path; /* may be NULL */
} BatchTest;

typedef struct {
    char *problem_id, *problem_name;
    CheckRules check;
    JudgeLimits limits;
    GArray *groups; /* of BatchGroup */
    GArray *tests;  /* of BatchTest; those of a group stand together, in the groups' order */
} Batch;

/* It is counted by reference, so that results can share it. */
Batch *batch_new(const char *problem_id, const char *problem_name, CheckRules check,
                 JudgeLimits limits);
Batch *batch_ref(Batch *batch);
void batch_unref(Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_unref)

/* `needs` is copied, and may be NULL. */
void batch_add_group(Batch *batch, const char *name, int points, const GArray *needs);

/* Adds a test to the group that was added last. */
void batch_add_test(Batch *batch, const char *name, const char *input_path,
                    const char *answer_path);

/* Keeps the tests whose names match. Fails if none does. */
bool batch_pick_tests(Batch *batch, const Pattern *pattern, GError **error);

static inline const BatchGroup *batch_group(const Batch *batch, guint index) {
    return &g_array_index(batch->groups, BatchGroup, index);
}

static inline const BatchTest *batch_test(const Batch *batch, guint index) {
    return &g_array_index(batch->tests, BatchTest, index);
}

/* Whether some group has points. If none has, a submission scores PASS_SCORE or 0. */
bool batch_is_scored(const Batch *batch);
int batch_max_score(const Batch *batch);

enum { PASS_SCORE = 100 };

#endif
