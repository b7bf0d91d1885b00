/* A contest: its rules, its problems, who took part and what they handed in.
 *
 * It is filled in steps. contest_load reads contest.yaml or a CLICS package (load.h), and the
 * problems are read (problems.h). contest_collect finds the submissions, and they are judged
 * (verdicts.h). The standings follow from those results and the jury's decisions (standings.h).
 *
 * Nothing that was handed in is dropped: each file is part of an Entry, or is in `unjudged` with
 * the reason, and each name that a submission bears is a Contestant. Nor is anything guessed. What
 * is unclear stays pending until the jury decides it. */
#ifndef TOOLKIT_CONTEST_CONTEST_H
#define TOOLKIT_CONTEST_CONTEST_H

#include "toolkit/base/csv.h"
#include "toolkit/base/scratch.h"
#include "toolkit/contest/times.h"
#include "toolkit/formats/plain/scoring.h"
#include "toolkit/judge/prepared.h"
#include "toolkit/judge/results/results.h"
#include "toolkit/run/language/source.h"

enum { CONTEST_MAX_PROBLEMS = 200, NOT_KNOWN = -1 };

/* In minutes. The default is that of the ICPC. */
enum { CONTEST_DEFAULT_PENALTY = 20, CONTEST_MAX_PENALTY = 100000 };

#define FILES_GROUP "pushkit_files"

typedef enum { RULES_ICPC, RULES_IOI, RULES_BEST, RULES_LAST } ContestRules;

/* As contest.yaml spells them, then NULL. */
extern const char *const contest_rules_names[];

typedef enum {
    LAYOUT_CLICS,
    LAYOUT_DOMJUDGE,
    LAYOUT_CMS,
    LAYOUT_HYDRO,
    LAYOUT_LEMONLIME,
    LAYOUT_MOODLE,
    LAYOUT_CANVAS,
    LAYOUT_PATTERN,
    LAYOUT_LIST
} Layout;

typedef struct {
    char *label;
    char *id;       /* what an export calls it; may be NULL */
    char *path;     /* of the package or folder */
    char *origin;   /* "contest.yaml:5:3", to put before an error in loading it */
    Pattern *files; /* other names under which it is handed in, as FILES_GROUP; may be NULL */
    double points;  /* what its full score is worth; 0 leaves its scores as they are */
    /* What overrides the package, as the flags of `judge` do. Each may be 0 or NULL. */
    JudgeLimits limits;
    char *checker, *checker_style, *float_tolerance, *scoring, *input_file, *output_file;
    GArray *subtasks; /* of SubtaskPoints */

    Problem *problem;          /* once it is read */
    PreparedProblem *prepared; /* once it is to be judged on */
    Results *results;          /* of its entries, once they are judged */
} ContestProblem;

typedef enum {
    DECISION_DISQUALIFIED,
    DECISION_EXTRA_TIME,
    DECISION_IS, /* a name that a submission bears is someone else's */
    DECISION_IGNORED,
    DECISION_VERDICT,
    DECISION_SCORE,  /* of a file, or else of a contestant on a problem */
    DECISION_ASSIGNS /* it only says whose program a file is, or for which problem */
} DecisionKind;

/* One of the jury's, from contest.yaml. A text that it does not give is NULL. */
typedef struct {
    DecisionKind kind;
    char *origin, *reason;
    char *contestant, *file; /* as they were written */
    int problem;             /* or NOT_KNOWN */
    char *person;            /* for DECISION_IS */
    int64_t extra_ms;
    Verdict verdict;
    double score;
    int concerns; /* the contestant, once that is known; or NOT_KNOWN */
    bool is_used;
} Decision;

typedef struct {
    char *id, *name;
    bool is_stranger; /* there is a roster, which lacks them */
    char *nearest;    /* of a stranger: the most similar id on the roster; may be NULL */
    bool is_hidden;   /* such as the jury's own account: judged, and not ranked */
    int roster_row;   /* or NOT_KNOWN */
    /* Those of one sort order are ranked together, and before those of a greater. */
    int sort_order;
    char *group;                               /* which gives them that order; may be NULL */
    const Decision *disqualified, *extra_time; /* either may be NULL */
} Contestant;

/* One submission to one problem. */
typedef struct {
    char *path; /* as reports show it: from the contest's folder, with archives as folders */
    guint contestant, problem;
    Moment moment;
    ProgramSource source;     /* for an output-only problem, its `path` is the folder of outputs */
    GStrv files;              /* the paths, in reports, of all that it is made of */
    const char *language;     /* before a problem chooses a dialect; NULL for outputs */
    bool is_pieced;           /* its sources were picked from among several */
    char *doubt;              /* why another file may have been meant; NULL if none may */
    Digest digest;            /* of its sources */
    Digest likeness;          /* the same without white space; empty if nothing else is there */
    const Decision *decision; /* which sets its verdict or its score; may be NULL */
    guint result;             /* its index in its problem's results */
} Entry;

/* What a file that is not judged is. Each of the last four may be what the contestant meant to hand
 * in, if nothing later in this list is there. */
typedef enum {
    UNJUDGED_STRAY,   /* surely no submission */
    UNJUDGED_IGNORED, /* by the jury */
    UNJUDGED_LITTER,  /* a desktop, an IDE or the organizer made it */
    UNJUDGED_DOCUMENT,
    UNJUDGED_SOURCE,
    UNJUDGED_SUBMISSION /* which stays pending, whatever else is there */
} UnjudgedKind;

typedef struct {
    char *path, *reason;
    int contestant, problem; /* either may be NOT_KNOWN */
    UnjudgedKind kind;
    Moment moment;
    const Decision *decision; /* which ignores it, or gives it a verdict or a score; may be NULL */
    bool is_pending;          /* the standings are not final until the jury decides on it */
} Unjudged;

typedef enum { ROSTER_PLAIN, ROSTER_MOODLE, ROSTER_CANVAS } RosterKind;

/* Whether slower languages get more time. */
typedef enum { FACTORS_BY_PROBLEM, FACTORS_ALWAYS, FACTORS_NEVER } TimeFactors;

typedef struct {
    char *name;
    char *folder; /* where its paths start */
    ContestClock clock;
    ContestRules rules;
    int penalty_minutes;
    bool states_penalty;  /* otherwise an export may */
    VerdictSet penalised; /* the verdicts that cost it */
    TimeFactors time_factors;
    GStrv languages;   /* as --language; may be NULL */
    GArray *problems;  /* of ContestProblem */
    GArray *decisions; /* of Decision */

    char *roster;           /* may be NULL */
    CsvTable *roster_table; /* once it is read */
    char *assignment;       /* the gradebook's column for the marks; may be NULL */
    RosterKind roster_kind;
    Layout layout;
    char *submissions; /* the list, the folder or the archive, as it was written */
    Pattern *naming;   /* for LAYOUT_PATTERN */

    GArray *contestants; /* of Contestant */
    bool has_roster;
    GHashTable *people; /* people.c's index of them */
    GArray *entries;    /* of Entry */
    GArray *unjudged;   /* of Unjudged */
    GPtrArray *inputs;  /* the paths of the files and folders that were read */
    Scratch *scratch;   /* holds what was unpacked; NULL until something is */
    guint scratch_count;
    int64_t unpacked_bytes, unpacked_files;
} Contest;

Contest *contest_new(const char *folder);
void contest_free(Contest *contest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contest, contest_free)

static inline ContestProblem *contest_problem(const Contest *contest, guint index) {
    return &g_array_index(contest->problems, ContestProblem, index);
}
static inline Decision *contest_decision(const Contest *contest, guint index) {
    return &g_array_index(contest->decisions, Decision, index);
}
static inline Contestant *contest_contestant(const Contest *contest, guint index) {
    return &g_array_index(contest->contestants, Contestant, index);
}
static inline Entry *contest_entry(const Contest *contest, guint index) {
    return &g_array_index(contest->entries, Entry, index);
}
static inline Unjudged *contest_unjudged(const Contest *contest, guint index) {
    return &g_array_index(contest->unjudged, Unjudged, index);
}

/* Where a path that the contest's files name is on disk. */
char *contest_path(const Contest *contest, const char *path);

/* Makes an empty folder that lasts as long as the contest. */
char *contest_new_folder(Contest *contest, GError **error);

/* The pointer lasts until the next is added. */
ContestProblem *contest_add_problem(Contest *contest);

/* By its label, or else its id, or else the name of its folder or archive, in either case of
 * letters. NOT_KNOWN if none is called so. */
int contest_find_problem(const Contest *contest, const char *word);

/* The same, or else the one problem whose `files` match the name, or its part before the dot. */
int contest_problem_of_file(const Contest *contest, const char *name);

/* Says that no problem is called `word`, and which label is nearest. */
char *contest_unknown_label(const Contest *contest, const char *word);

/* What a full solution is worth, and what one of the problem's own scores is. */
double contest_full_score(const ContestProblem *problem);
double contest_scaled_score(const ContestProblem *problem, double score);

/* Copies both strings. */
void contest_leave_unjudged(Contest *contest, Unjudged file);

/* The same for a file of which neither the contestant nor the problem is known. */
void contest_leave_unclaimed(Contest *contest, const char *path, const char *reason,
                             UnjudgedKind kind);

/* With the contestant's extra time. */
Timing contest_timing(const Contest *contest, guint contestant, const Moment *moment);

static inline bool contestant_is_ranked(const Contestant *contestant) {
    return !contestant->is_hidden && !contestant->disqualified;
}

/* Whether it came in time, from someone who is ranked. */
bool contest_counts(const Contest *contest, guint contestant, const Moment *moment);

/* A new copy, for the caller to free. */
static inline SubmissionResult *contest_result(const Contest *contest, const Entry *entry) {
    return results_get(contest_problem(contest, entry->problem)->results, entry->result);
}

/* macOS spells an accented letter in a file's name as two characters. This makes them one. */
char *text_composed(const char *text);

#endif
