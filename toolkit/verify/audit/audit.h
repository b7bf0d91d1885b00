/* How good a set of tests is. Each of the jury's wrong submissions is run on every test, which
 * gives the table of which test catches which. From that follow what each earns in each subtask
 * (subtasks.h) and the tests that matter (selection.h). Then the data itself is looked at: what
 * guessing would earn (guesses.h), and which bounds no input reaches (bounds.h). A plugin, which
 * understands its inputs, can measure more.
 *
 * Names and messages come from users' files: escape them. */
#ifndef TOOLKIT_VERIFY_AUDIT_AUDIT_H
#define TOOLKIT_VERIFY_AUDIT_AUDIT_H

#include "toolkit/judge/expectation.h"
#include "toolkit/judge/judge.h"

enum { NO_SUBTASK = -1, NO_TEST = -1, AUDIT_MAX_COLUMNS = 4 };

typedef struct {
    char *name;
    guint group;
    int subtask; /* or NO_SUBTASK */
    bool is_sample;
    guint catches;      /* how many wrong submissions fail on it */
    guint sole_catches; /* of those, how many fail on no other test */
    bool is_sufficient; /* one of a few tests on which every program does as it does on all */
    bool is_chosen;     /* by selection_choose */

    /* A plugin sets these. */
    int64_t counts[AUDIT_MAX_COLUMNS];
    char *invalid;    /* how it breaks the problem's format or limits; NULL if it does not */
    bool is_left_out; /* it is so broken that no program was run on it */
} AuditTest;

/* A group whose points are earned apart from the others'. */
typedef struct {
    char *name;
    guint group;
    double points; /* 0 if they are not known */
} AuditSubtask;

/* What a submission earns in one subtask. */
typedef struct {
    double score;
    int sole_guard; /* the test without which it would lose nothing here, or NO_TEST */
} AuditShare;

/* A wrong submission. It survives if `caught_by` is 0. */
typedef struct {
    char *name; /* such as "wrong_answer/first-arrival.c" */
    VerdictSet expected;
    bool is_meant_to_score; /* it is filed as earning some points */
    guint caught_by;
    char *message; /* of its first failure; NULL if it survives */
    Verdict verdict;
    double score;
    AuditShare *shares; /* one for each subtask */

    /* One of each for each test. */
    Verdict *verdicts;
    Award *awards;
    bool *is_caught; /* it fails there, or loses points */
} AuditSubmission;

/* Something that earns points when it is printed for every secret test. */
typedef struct {
    char *what; /* "the answer of sample/1", or a constant in quotes */
    double score;
} AuditGuess;

/* One end of the range that an input's value is allowed, which no test reaches. */
typedef struct {
    int subtask; /* NO_SUBTASK in a problem that has none */
    char *name;  /* of the value, as the validator calls it */
    bool is_upper;
    char *value; /* NULL if the validator does not say */
} AuditMissedBound;

/* ---- What only a plugin can measure. Its texts are constants. */

/* Something that it counts in each test. */
typedef struct {
    const char *key, *heading;
} AuditColumn;

/* The values that some trait of the input takes. */
typedef struct {
    const char *name, *meaning;
    int64_t count; /* of the values; the next three mean nothing if it is 0 */
    int64_t least, most;
    guint most_test;       /* the first test that has the most */
    int64_t limit;         /* the problem's; 0 if it sets none */
    int64_t cap;           /* a value that is no count; 0 if there is none */
    const char *cap_words; /* what it stands for, if that is not "so many or more" */
} AuditRange;

/* A kind of input that good data has. */
typedef struct {
    const char *name, *meaning;
    int64_t count; /* 0: never reached */
} AuditBoundary;

/* One of the cases that a test holds. */
typedef struct {
    guint test;
    int64_t number; /* from 1 */
} CasePlace;

typedef struct {
    CasePlace first, again;
} AuditDuplicate;

/* More would only lengthen a report. */
enum { AUDIT_MAX_DUPLICATES = 100 };

typedef struct {
    const char *case_name; /* what it calls a case; NULL if nothing was measured */
    AuditColumn columns[AUDIT_MAX_COLUMNS];
    guint column_count;
    GArray *ranges;          /* of AuditRange */
    GArray *boundaries;      /* of AuditBoundary */
    int64_t duplicate_count; /* cases that equal an earlier one */
    GArray *duplicates;      /* of AuditDuplicate: the first AUDIT_MAX_DUPLICATES */
    GPtrArray *notes;        /* sentences about all the tests, which it frees */
    json_t *totals;          /* what those say, as more keys for the JSON report */
} AuditMeasures;

typedef struct {
    char *problem_name;
    bool is_scored, lowest_wins;
    double max_score;
    guint group_count;
    GArray *tests;          /* of AuditTest */
    GArray *subtasks;       /* of AuditSubtask; empty unless it is scored */
    GArray *submissions;    /* of AuditSubmission */
    GPtrArray *not_checked; /* the names of wrong submissions that cannot be built here */
    guint sufficient_count;
    guint max_tests, chosen_count, fewest_to_ship; /* 0 until selection_choose */

    /* audit_catches leaves the rest empty. */
    GArray *one_answer;    /* of int: the subtasks, or NO_SUBTASK, whose answers are all the same */
    GArray *guesses;       /* of AuditGuess */
    bool has_bounds;       /* some are known, so that `missed_bounds` means something */
    GArray *missed_bounds; /* of AuditMissedBound */
    AuditMeasures measures;
} Audit;

typedef struct AuditHooks {
    /* Fills in the measures, what a plugin sets of each test, and the missed bounds. */
    bool (*measure)(Audit *audit, const Problem *problem, const JudgeOptions *options,
                    GError **error);
} AuditHooks;

/* The tests that are left out are removed from the problem. Of `options`, run_all and
 * margin_percent are ignored. */
Audit *audit_run(const PreparedProblem *prepared, const JudgeOptions *options, GError **error);

/* Only as much as it takes to choose tests. */
Audit *audit_catches(const PreparedProblem *prepared, const JudgeOptions *options, GError **error);

void audit_free(Audit *audit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Audit, audit_free)

guint audit_survivors(const Audit *audit);

/* Whether it is caught, and still earns points that it is not filed as earning. */
bool audit_is_overpaid(const Audit *audit, const AuditSubmission *submission);

static inline AuditTest *audit_test(const Audit *audit, guint index) {
    return &g_array_index(audit->tests, AuditTest, index);
}

static inline AuditSubtask *audit_subtask(const Audit *audit, guint index) {
    return &g_array_index(audit->subtasks, AuditSubtask, index);
}

/* NULL for NO_SUBTASK. */
static inline const char *audit_subtask_name(const Audit *audit, int subtask) {
    return subtask == NO_SUBTASK ? NULL : audit_subtask(audit, (guint)subtask)->name;
}

static inline AuditSubmission *audit_submission(const Audit *audit, guint index) {
    return &g_array_index(audit->submissions, AuditSubmission, index);
}

#endif
