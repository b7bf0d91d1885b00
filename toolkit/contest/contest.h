/* A contest: its rules, its problems, who took part and what they handed in.
 *
 * It is filled in three steps. contest_load reads contest.yaml or a CLICS package, and
 * contest_collect finds the submissions (load.h). The caller then loads each problem, since
 * contest/ knows no package format, and has the submissions judged (verdicts.h). The standings
 * follow from those results alone (standings.h).
 *
 * Nothing that was handed in is dropped: each file is part of an Entry, or is in `unjudged` with
 * the reason, and each name that a submission bears is a Contestant. */
#ifndef TOOLKIT_CONTEST_CONTEST_H
#define TOOLKIT_CONTEST_CONTEST_H

#include "toolkit/base/scratch.h"
#include "toolkit/contest/times.h"
#include "toolkit/judge/prepared.h"
#include "toolkit/judge/results/results.h"
#include "toolkit/run/language/source.h"

enum { CONTEST_MAX_PROBLEMS = 200, NOT_KNOWN = -1 };

/* In minutes. The default is that of the ICPC. */
enum { CONTEST_DEFAULT_PENALTY = 20, CONTEST_MAX_PENALTY = 100000 };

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
    char *id;     /* what an export calls it; may be NULL */
    char *path;   /* of the package or folder */
    char *origin; /* "contest.yaml:5:3", to put before an error in loading it */
    /* What overrides the package, as the flags of `judge` do. Each may be 0 or NULL. */
    JudgeLimits limits;
    char *checker, *checker_style, *float_tolerance;
    Problem *problem; /* these two are set by the caller */
    PreparedProblem *prepared;
    Results *results; /* of its entries, once they are judged */
} ContestProblem;

typedef struct {
    char *id, *name;
    bool is_stranger; /* there is a roster, which lacks them */
    char *nearest;    /* of a stranger: the most similar id on the roster; may be NULL */
    bool is_hidden;   /* such as the jury's own account: judged, and not ranked */
} Contestant;

/* One submission to one problem. */
typedef struct {
    char *path; /* as reports show it: from the contest's folder, with archives as folders */
    guint contestant, problem;
    int64_t time_ms; /* from the start, or NO_TIME */
    int64_t order;   /* of two entries without times, that with the greater came later */
    bool is_marked_late;
    ProgramSource source;
    Digest digest;   /* of its sources */
    Digest likeness; /* the same without white space; empty if nothing else is there */
    guint result;    /* its index in its problem's results */
} Entry;

typedef struct {
    char *path, *reason;
    int contestant, problem; /* either may be NOT_KNOWN */
    bool is_pending;         /* it is a submission that counts, not a stray file */
} Unjudged;

typedef struct {
    char *name;
    char *folder; /* where its paths start */
    ContestRules rules;
    ContestClock clock;
    int penalty_minutes;
    bool states_penalty; /* otherwise an export may */
    GArray *problems;    /* of ContestProblem */

    char *roster; /* may be NULL */
    Layout layout;
    char *submissions; /* the list, the folder or the archive, as it was written */
    Pattern *naming;   /* for LAYOUT_PATTERN */

    GArray *contestants; /* of Contestant */
    bool has_roster;
    GHashTable *by_id, *by_name; /* to a contestant's index plus 1 */
    GArray *entries;             /* of Entry */
    GArray *unjudged;            /* of Unjudged */
    GPtrArray *inputs;           /* the paths of the files and folders that were read */
    Scratch *scratch;            /* holds what was unpacked; NULL until something is */
    guint scratch_count;
} Contest;

Contest *contest_new(const char *folder);
void contest_free(Contest *contest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contest, contest_free)

static inline ContestProblem *contest_problem(const Contest *contest, guint index) {
    return &g_array_index(contest->problems, ContestProblem, index);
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

/* Says that no problem is called `word`, and which label is nearest. */
char *contest_unknown_label(const Contest *contest, const char *word);

/* Puts someone on the roster. `name` may be NULL. Gives NULL if the id is taken. */
Contestant *contest_enrol(Contest *contest, const char *id, const char *name);

/* Who a submission is from: the contestant whose id is `word`, or the only one on the roster whose
 * name it spells, or the one whose id is `account` (which may be NULL), or else a new one. */
guint contest_identify(Contest *contest, const char *word, const char *account);

/* Copies both strings. */
void contest_leave_unjudged(Contest *contest, Unjudged file);

typedef enum { TIMING_COUNTS, TIMING_EARLY, TIMING_LATE } Timing;

/* An entry that an export marks as late is late only in a contest that has a duration. */
Timing contest_timing(const Contest *contest, int64_t time_ms, bool is_marked_late);

/* Whether the standings take the entry into account. */
bool contest_counts(const Contest *contest, const Entry *entry);

/* A new copy, for the caller to free. */
static inline SubmissionResult *contest_result(const Contest *contest, const Entry *entry) {
    return results_get(contest_problem(contest, entry->problem)->results, entry->result);
}

#endif
