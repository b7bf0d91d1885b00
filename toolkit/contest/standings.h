/* Ranks the contestants, and says what became of each submission.
 *
 * Under the ICPC's rules a solved problem costs the minute of its first full solution, rounded
 * down, and the penalty for each earlier rejection that compiled. More solved ranks higher, then
 * less cost, then the earlier last solve. Under the other rules the sum of the problems' scores
 * decides alone. Equals share a rank and leave a gap after it (1, 2, 2, 4).
 *
 * What is pending neither helps nor harms, and the standings are not final while anything is.
 * Every score here is scaled to its problem's `points`, and heeds the jury's decisions. */
#ifndef TOOLKIT_CONTEST_STANDINGS_H
#define TOOLKIT_CONTEST_STANDINGS_H

#include "toolkit/contest/contest.h"

typedef struct {
    guint group;
    double score, full_score;
    int entry; /* the first that reached that score; NOT_KNOWN while it is 0 */
} SubtaskBest;

/* What one contestant did on one problem. */
typedef struct {
    guint judged;   /* under the ICPC's rules, up to and with the solve */
    guint rejected; /* of those, the ones that cost a penalty */
    guint pending;
    guint late;
    bool is_solved;  /* in full */
    int64_t minute;  /* of the solve, or of the last change of the score */
    int64_t penalty; /* in minutes; 0 unless it is solved, under the ICPC's rules */
    double score;
    const Decision *decision; /* which sets that score; may be NULL */
    GArray *subtasks;         /* of SubtaskBest, under `ioi` once a submission counts; or NULL */
} StandingsCell;

typedef struct {
    guint rank; /* within the contestant's sort order */
    guint contestant, solved;
    int64_t penalty, minute; /* the sum of its cells' penalties, and the last of their minutes */
    double score;
    bool is_pending;            /* something of theirs is, so these figures may still change */
    const StandingsCell *cells; /* one for each problem */
} StandingsRow;

typedef enum {
    COUNTING_YES,
    COUNTING_EARLY,
    COUNTING_LATE,
    COUNTING_HIDDEN,
    COUNTING_DISQUALIFIED,
    COUNTING_PENDING,     /* a JE, or a program that may have been put together wrongly */
    COUNTING_AFTER_SOLVE, /* under `icpc` */
    COUNTING_REPLACED,    /* by a later one, under `last` */
    COUNTING_OUTDONE,     /* by a better or an earlier one, under `best` */
    COUNTING_OVERRULED    /* the jury set the score of its cell */
} Counting;

/* Why not, in words for the contestant: "it came late". NULL for COUNTING_YES. */
const char *counting_reason(Counting counting);

typedef struct {
    Verdict verdict;
    double score;
    bool is_full; /* AC with all the points */
    Counting counting;
} EntryResult;

/* One thing that keeps the standings from being final, for the jury. */
typedef struct {
    char *text;
    char *cause; /* it may name or quote a secret test; may be NULL */
} Hindrance;

/* As one line. */
char *hindrance_describe(const GArray *hindrances, guint index, bool with_cause);

typedef struct {
    GArray *rows;         /* of StandingsRow: those who are ranked, by rank and then by name */
    StandingsCell *cells; /* by contestant, then by problem */
    size_t cell_count;
    EntryResult *outcomes; /* one for each entry */
    GArray *order;         /* of guint: the indices of all the entries, as they came in */
    bool is_final;
    GArray *hindrances; /* of Hindrance */
} Standings;

/* Every problem of the contest must have its results. */
Standings *standings_new(const Contest *contest);
void standings_free(Standings *standings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Standings, standings_free)

static inline const StandingsRow *standings_row(const Standings *standings, guint index) {
    return &g_array_index(standings->rows, StandingsRow, index);
}

/* As contest_result, but with the verdict and the score that the jury set, if it did. That score is
 * on the problem's own scale. */
SubmissionResult *contest_decided_result(const Contest *contest, const Entry *entry);

/* For each contestant whose rank or total is not as in `old`, the "standings" of an earlier result
 * file: an object with "contestant", and with "was" and "now" for the rank and "was_score" and so
 * on for the totals. */
json_t *standings_changes(const Contest *contest, const Standings *standings, const json_t *old);

#endif
