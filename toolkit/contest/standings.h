/* Ranks the contestants.
 *
 * Under the ICPC's rules a solved problem costs the minute of its first accepted submission,
 * rounded down, and the penalty for each earlier rejection that compiled. More solved ranks higher,
 * then less cost, then the earlier last solve. Under the other rules the sum of the problems'
 * scores decides alone. Equals share a rank and leave a gap after it (1, 2, 2, 4).
 *
 * A JE is pending: it neither helps nor harms, and the standings are not final while there is one.
 */
#ifndef TOOLKIT_CONTEST_STANDINGS_H
#define TOOLKIT_CONTEST_STANDINGS_H

#include "toolkit/contest/contest.h"

/* What one contestant did on one problem. */
typedef struct {
    guint judged;   /* under the ICPC's rules, up to and with the first accepted */
    guint rejected; /* of those, the ones that cost a penalty */
    guint pending;
    bool is_solved;
    int64_t minute;  /* of the solve, or of the last change of the score */
    int64_t penalty; /* in minutes; 0 unless it is solved, under the ICPC's rules */
    double score;
} StandingsCell;

typedef struct {
    guint rank, contestant, solved;
    int64_t penalty, minute; /* the sum of its cells' penalties, and the last of their minutes */
    double score;
    const StandingsCell *cells; /* one for each problem */
} StandingsRow;

typedef struct {
    Verdict verdict;
    double score;
} EntryResult;

typedef struct {
    GArray *rows; /* of StandingsRow: all but the hidden contestants, by rank and then by name */
    StandingsCell *cells;  /* by contestant, then by problem */
    EntryResult *outcomes; /* one for each entry */
    GArray *order;         /* of guint: the indices of all the entries, as they came in */
    guint judge_errors;    /* how many entries have JE */
} Standings;

/* Every problem of the contest must have its results. */
Standings *standings_new(const Contest *contest);
void standings_free(Standings *standings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Standings, standings_free)

static inline const StandingsRow *standings_row(const Standings *standings, guint index) {
    return &g_array_index(standings->rows, StandingsRow, index);
}

/* For each contestant whose rank or total is not as in `old`, the "standings" of an earlier result
 * file: an object with "contestant", and with "was" and "now" for the rank and "was_score" and so
 * on for the totals. */
json_t *standings_changes(const Contest *contest, const Standings *standings, const json_t *old);

#endif
