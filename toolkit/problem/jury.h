/* The programs that come with a problem: the jury's submissions, each with what it is meant to get,
 * and the input validators. */
#ifndef TOOLKIT_PROBLEM_JURY_H
#define TOOLKIT_PROBLEM_JURY_H

#include "toolkit/problem/translation.h"
#include "toolkit/problem/verdict.h"
#include "toolkit/run/language/source.h"

#define SUBMISSIONS_FOLDER "submissions"

/* What a submission is filed under. The names are the ICPC format's folders. */
typedef enum {
    KIND_ACCEPTED,
    KIND_WRONG_ANSWER,
    KIND_TIME_LIMIT_EXCEEDED,
    KIND_RUN_TIME_ERROR,
    KIND_PARTIALLY_ACCEPTED,
    KIND_REJECTED, /* any failure will do */
    KIND_BRUTE_FORCE,
    KIND_OTHER, /* only its own settings say what it is to get */
    KIND_COUNT
} JuryKind;

/* "accepted", "wrong_answer" and so on. */
const char *jury_kind_folder(JuryKind kind);

/* Bit 1 << v stands for verdict v. */
typedef unsigned VerdictSet;
#define ONLY(verdict) (1U << VERDICT_##verdict)
#define ANY_FAILURE (ONLY(WA) | ONLY(TLE) | ONLY(MLE) | ONLY(OLE) | ONLY(RE))
#define ANY_VERDICT (ONLY(AC) | ANY_FAILURE)

/* "WA or TLE". */
char *verdict_set_text(VerdictSet verdicts);

/* What a submission is to get on some of the tests, as submissions.yaml says it. */
typedef struct {
    Pattern *scope;       /* matches the names of those tests and groups; NULL for all */
    char *scope_text;     /* as it was written, or NULL */
    VerdictSet permitted; /* each test that ran has one of these */
    VerdictSet required;  /* some test has one of these */
    bool has_score;       /* of each group in the scope */
    double least_score, most_score;
    char *message;        /* the checker says this on some test; may be NULL */
    bool sets_time_limit; /* a derived time limit must leave the program room on these tests */
} TestExpectation;

typedef struct {
    char *name; /* below submissions/, such as "accepted/plain.cpp" */
    ProgramSource source;
    JuryKind kind;
    VerdictSet verdicts; /* those that it may get as a whole */
    bool has_score;
    double least_score, most_score;
    GPtrArray *messages;      /* of Pattern: each must match the message of one of its failures */
    GArray *on_tests;         /* of TestExpectation */
    bool is_model;            /* the package names it as the one that writes the answers */
    bool sets_time_limit;     /* a derived time limit must leave it room on every test */
    bool shows_margin;        /* where it is too slow, it runs on to show by how much */
    bool is_shipped;          /* it comes with pushkit, byte for byte */
    bool runs_all_tests;      /* even those that cannot change its verdict */
    Translation *translation; /* NULL unless it is written for another spelling; freed with it */
    bool is_caught_only_as_filed; /* a failure that is not among `verdicts` does not show its
                                     mistake */
} JuryProgram;

/* A GPtrArray of JuryProgram that frees its elements. */
typedef GPtrArray JuryList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JuryList, g_ptr_array_unref)

JuryList *jury_list_new(void);

/* Gives the new program, with the verdicts of its kind, for the caller to complete. */
JuryProgram *jury_list_add(JuryList *list, const char *name, const char *path, JuryKind kind);

static inline const JuryProgram *jury_at(const JuryList *list, guint index) {
    return g_ptr_array_index(list, index);
}

/* toolkit/judge/checkers/convention.h */
typedef struct CheckerConvention CheckerConvention;

typedef struct {
    const CheckerConvention *convention;
    /* Whether an ICPC validator that accepts writes score.txt or score_multiplier.txt. */
    enum {
        SCORES_ALLOWED,
        SCORES_REFUSED,
        SCORES_REQUIRED,
        SCORES_IN_SCORED_GROUPS, /* not in one that is all or nothing */
        SCORES_EVEN_IF_REJECTED  /* which gives WA with points */
    } scores;
    enum { POINTS_AS_GIVEN, POINTS_AS_PER_CENT } points; /* what testlib's points are */
    /* In place of the convention's operands, with a line break between them. It is interned, or
     * NULL. */
    const char *operands;
    bool is_guessed; /* neither a package nor the user said which convention it is */
    /* Its points replace a test's own, and only groups have a range. */
    bool is_unbounded;
} CheckerStyle;

typedef enum {
    VALIDATOR_ICPC,    /* exits with 42 for a valid input */
    VALIDATOR_TESTLIB, /* exits with 0 */
    VALIDATOR_ON_FILE, /* the same, but only for the recipes that name it, and with a file to read
                        */
    VALIDATOR_CHECKTESTDATA,
    VALIDATOR_VIVA
} ValidatorStyle;

/* What the input is called for VALIDATOR_ON_FILE. */
#define VALIDATED_FILE "input.txt"

/* It reads an input on standard input. */
typedef struct {
    char *name;
    ProgramSource source;
    ValidatorStyle style;
    FileSet *files; /* in its working folder; may be NULL */
} InputValidator;

/* A GArray of InputValidator that clears its elements. */
GArray *validator_list_new(void);

#endif
