/* How good a set of tests is. Each of the jury's wrong submissions is run on every test, which
 * gives the table of which test catches which, and from that the tests that matter (selection.h).
 * For a maze problem, the mazes are measured too (coverage.h). */
#ifndef TOOLKIT_VERIFY_AUDIT_AUDIT_H
#define TOOLKIT_VERIFY_AUDIT_AUDIT_H

#include "gen/spec/spec.h"
#include "toolkit/judge/expectation.h"
#include "toolkit/judge/judge.h"

/* Names and messages come from users' files: escape them. */
typedef struct {
    char *name;
    guint group;
    bool is_sample;
    int64_t mazes, impossible;
    guint catches;      /* how many wrong submissions fail on it */
    guint sole_catches; /* of those, how many fail on no other test */
    char *invalid;      /* how it breaks the problem's format or limits; NULL if it does not */
    bool is_left_out;   /* it is so broken that no program was run on it */
    bool
        is_sufficient; /* one of a few tests that catch all that is caught; the rest add no catch */
    bool is_chosen;    /* by selection_choose */
} AuditTest;

/* A wrong submission. It survives if `caught_by` is 0, and hangs on a single test
 * if that is 1. */
typedef struct {
    char *name; /* such as "wrong_answer/first-arrival.c" */
    guint caught_by;
    VerdictSet expected;
    Verdict *verdicts; /* one for each test */
    bool *is_caught;   /* by each test: it fails there, or loses points */
    char *message;     /* of its first failure; NULL if it survives */
} AuditSubmission;

/* The values that something takes over the mazes that have it, or over the files. */
typedef struct {
    const char *name; /* "mazes", "rows", "columns", then the traits */
    const char *meaning;
    int64_t count; /* of the values; the next three mean nothing if it is 0 */
    int64_t least, most;
    guint most_test; /* the first test that has the most */
    int64_t limit;   /* the problem's; 0 if it sets none */
} AuditRange;

/* A kind of maze or file that good data has. */
typedef struct {
    const char *name;    /* "1xN", "Nx1", "full-size", "most-mazes" and others */
    const char *meaning; /* "a maze of one row" */
    int64_t count;       /* 0: never reached */
} AuditBoundary;

typedef struct {
    guint test;
    int64_t maze; /* from 1 */
} MazePlace;

typedef struct {
    MazePlace first, again;
} AuditDuplicate;

/* More would only lengthen a report. */
enum { AUDIT_MAX_DUPLICATES = 100 };

typedef struct {
    char *problem_name;
    bool is_scored;
    guint group_count;
    GArray *tests;          /* of AuditTest */
    GArray *submissions;    /* of AuditSubmission */
    GPtrArray *not_checked; /* the names of wrong submissions that cannot be built here */
    guint sufficient_count;
    guint max_tests, chosen_count, fewest_to_ship; /* 0 until selection_choose */

    bool has_mazes; /* otherwise the rest is empty */
    int64_t mazes, impossible;
    /* Of the secret mazes, those that ship with pushkit in some symmetry; and of those, the ones
     * that are not maze_is_small. */
    int64_t secret_mazes, published, published_large;
    int64_t duplicate_count; /* mazes that equal an earlier one */
    GArray *ranges;          /* of AuditRange */
    GArray *boundaries;      /* of AuditBoundary */
    GArray *duplicates;      /* of AuditDuplicate: the first AUDIT_MAX_DUPLICATES */
} Audit;

/* `spec` is NULL to leave out the parts about mazes. The tests that are left out are removed from
 * `problem`. Of `options`, run_all and margin_percent are ignored. */
Audit *audit_run(PreparedProblem *prepared, const Spec *spec, const JudgeOptions *options,
                 GError **error);
void audit_free(Audit *audit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Audit, audit_free)

guint audit_survivors(const Audit *audit);

static inline AuditTest *audit_test(const Audit *audit, guint index) {
    return &g_array_index(audit->tests, AuditTest, index);
}

static inline AuditSubmission *audit_submission(const Audit *audit, guint index) {
    return &g_array_index(audit->submissions, AuditSubmission, index);
}

#endif
