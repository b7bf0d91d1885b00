#include "toolkit/contest/standings.h"

#include <math.h>

/* Sums of fractions, such as 0.1 + 0.2 and 0.3, must tie. */
static double rounded(double score) {
    const double steps = 1e9;
    return fabs(score) < steps ? round(score * steps) / steps : score;
}

static int compare_numbers(int64_t a, int64_t b) { return (a > b) - (a < b); }

/* The sort is stable, so entries that nothing tells apart stay in the order of the list. */
static int compare_arrivals(gconstpointer a, gconstpointer b, gpointer contest) {
    const Entry *entry = contest_entry(contest, *(const guint *)a);
    const Entry *other = contest_entry(contest, *(const guint *)b);
    const int by_time = compare_numbers(entry->time_ms, other->time_ms);
    return by_time ? by_time : compare_numbers(entry->order, other->order);
}

/* The best that a contestant's submissions reached in one group. */
typedef struct {
    double whole; /* the group's score */
    double own;   /* the part of it that is not from the groups below it */
} Best;

/* The root has the last place. */
static guint slot_of(const Problem *problem, int group) {
    return group == ROOT_GROUP ? problem->groups->len : (guint)group;
}

/* The IOI's score: the sum of each subtask's best. A subtask is a group whose score its parent
 * adds up, at any depth, so a package's secret/group1 is one. A group that combines its members
 * in another way, such as by their minimum, can only be taken whole. */
static double add_to_subtasks(const Problem *problem, const SubmissionResult *result, Best *best) {
    const guint count = problem->groups->len;
    g_autofree double *below = g_new0(double, count + 1), *best_below = g_new0(double, count + 1);
    /* A parent stands before its children, so going backwards finishes them first. */
    for (int index = (int)count - 1;; index--) {
        const guint slot = slot_of(problem, index);
        const TestGroup *group =
            index == ROOT_GROUP ? &problem->root : problem_group(problem, slot);
        const double score = index == ROOT_GROUP ? result->score : result->groups[slot].score;
        best[slot].whole = MAX(best[slot].whole, score);
        best[slot].own = MAX(best[slot].own, score - below[slot]);
        const double total = group->rules.score == SCORE_SUM && problem->is_scored
                                 ? MAX(best[slot].whole, best[slot].own + best_below[slot])
                                 : best[slot].whole;
        if (index == ROOT_GROUP) return total;
        if (group->rules.is_left_out) continue;
        below[slot_of(problem, group->parent)] += score;
        best_below[slot_of(problem, group->parent)] += total;
    }
}

static void count_result(const Contest *contest, const Entry *entry, const SubmissionResult *result,
                         StandingsCell *cell, Best **best) {
    const Problem *problem = results_problem(contest_problem(contest, entry->problem)->results);
    const bool is_icpc = contest->rules == RULES_ICPC, is_accepted = result->verdict == VERDICT_AC;
    const int64_t minute = entry->time_ms == NO_TIME ? 0 : entry->time_ms / MINUTE_MS;
    if (is_icpc && cell->is_solved) return;
    if (result->verdict == VERDICT_JE) {
        cell->pending++;
        return;
    }
    double score = result->score;
    if (contest->rules == RULES_IOI) {
        if (!*best) *best = g_new0(Best, problem->groups->len + 1);
        score = add_to_subtasks(problem, result, *best);
    } else if (contest->rules != RULES_LAST && cell->judged > 0) {
        score = MAX(score, cell->score);
    }
    score = rounded(score);
    cell->judged++;
    cell->rejected += !is_accepted && result->verdict != VERDICT_CE;
    if (is_icpc ? is_accepted : score != cell->score) cell->minute = minute;
    cell->score = score;
    const double most = rounded(problem_max_score(problem));
    cell->is_solved = is_accepted || (cell->is_solved && contest->rules != RULES_LAST) ||
                      (contest->rules == RULES_IOI && most > 0 && score >= most);
    if (is_icpc && is_accepted)
        cell->penalty = minute + (int64_t)cell->rejected * contest->penalty_minutes;
}

static void fill_cells(const Contest *contest, Standings *standings) {
    const size_t width = contest->problems->len;
    g_autoptr(GPtrArray) bests = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(bests, (gint)(contest->contestants->len * width));
    for (guint i = 0; i < standings->order->len; i++) {
        const guint index = g_array_index(standings->order, guint, i);
        const Entry *entry = contest_entry(contest, index);
        g_autoptr(SubmissionResult) result = contest_result(contest, entry);
        standings->outcomes[index] = (EntryResult){result->verdict, result->score};
        if (!contest_counts(contest, entry)) continue;
        const size_t at = entry->contestant * width + entry->problem;
        Best *best = bests->pdata[at];
        count_result(contest, entry, result, &standings->cells[at], &best);
        bests->pdata[at] = best;
    }
    for (guint i = 0; i < contest->unjudged->len; i++) {
        const Unjudged *file = contest_unjudged(contest, i);
        if (!file->is_pending || file->problem == NOT_KNOWN) continue;
        StandingsCell *cell =
            &standings->cells[(size_t)file->contestant * width + (size_t)file->problem];
        cell->pending += contest->rules != RULES_ICPC || !cell->is_solved;
    }
}

static int compare_merits(const Contest *contest, const StandingsRow *row,
                          const StandingsRow *other) {
    if (contest->rules != RULES_ICPC)
        return (row->score < other->score) - (row->score > other->score);
    if (row->solved != other->solved) return compare_numbers(other->solved, row->solved);
    if (row->penalty != other->penalty) return compare_numbers(row->penalty, other->penalty);
    return compare_numbers(row->minute, other->minute);
}

static int compare_rows(gconstpointer a, gconstpointer b, gpointer contest) {
    const int by_merit = compare_merits(contest, a, b);
    if (by_merit) return by_merit;
    const Contestant *one = contest_contestant(contest, ((const StandingsRow *)a)->contestant);
    const Contestant *other = contest_contestant(contest, ((const StandingsRow *)b)->contestant);
    const int by_name = g_ascii_strcasecmp(one->name, other->name);
    return by_name ? by_name : strcmp(one->id, other->id);
}

static void rank_rows(const Contest *contest, Standings *standings) {
    const size_t width = contest->problems->len;
    for (guint i = 0; i < contest->contestants->len; i++) {
        StandingsRow row = {.contestant = i, .cells = &standings->cells[i * width]};
        for (const StandingsCell *cell = row.cells; cell < row.cells + width; cell++) {
            row.solved += cell->is_solved;
            row.penalty += cell->penalty;
            row.minute = MAX(row.minute, cell->minute);
            row.score = rounded(row.score + cell->score);
        }
        if (!contest_contestant(contest, i)->is_hidden) g_array_append_val(standings->rows, row);
    }
    g_array_sort_with_data(standings->rows, compare_rows, (gpointer)contest);
    for (guint i = 0; i < standings->rows->len; i++) {
        StandingsRow *row = &g_array_index(standings->rows, StandingsRow, i);
        row->rank = i > 0 && compare_merits(contest, row - 1, row) == 0 ? row[-1].rank : i + 1;
    }
}

Standings *standings_new(const Contest *contest) {
    Standings *standings = g_new(Standings, 1);
    *standings = (Standings){
        .rows = g_array_new(FALSE, FALSE, sizeof(StandingsRow)),
        .cells = g_new0(StandingsCell, (size_t)contest->contestants->len * contest->problems->len),
        .outcomes = g_new0(EntryResult, contest->entries->len),
        .order = g_array_new(FALSE, FALSE, sizeof(guint))};
    for (guint i = 0; i < contest->entries->len; i++) g_array_append_val(standings->order, i);
    g_array_sort_with_data(standings->order, compare_arrivals, (gpointer)contest);
    for (guint i = 0; i < contest->problems->len; i++)
        standings->judge_errors += results_tally(contest_problem(contest, i)->results, VERDICT_JE);
    fill_cells(contest, standings);
    rank_rows(contest, standings);
    return standings;
}

void standings_free(Standings *standings) {
    if (!standings) return;
    g_array_unref(standings->rows);
    g_array_unref(standings->order);
    g_free(standings->cells);
    g_free(standings->outcomes);
    g_free(standings);
}

json_t *standings_changes(const Contest *contest, const Standings *standings, const json_t *old) {
    g_autoptr(json_t) by_id = json_object();
    for (size_t i = 0; i < json_array_size(old); i++) {
        json_t *row = json_array_get(old, i);
        const char *id = json_string_value(json_object_get(row, "contestant"));
        if (id) json_object_set(by_id, id, row);
    }
    json_t *changes = json_array();
    for (guint i = 0; i < standings->rows->len; i++) {
        const StandingsRow *row = standings_row(standings, i);
        const char *id = contest_contestant(contest, row->contestant)->id;
        const json_t *before = json_object_get(by_id, id);
        const struct {
            const char *key, *was, *now;
            double value;
        } figures[] = {{"rank", "was", "now", row->rank},
                       {"solved", "was_solved", "now_solved", row->solved},
                       {"penalty", "was_penalty", "now_penalty", (double)row->penalty},
                       {"score", "was_score", "now_score", row->score}};
        g_autoptr(json_t) change = json_pack("{so}", "contestant", json_of_text(id));
        bool has_moved = false;
        for (size_t k = 0; k < G_N_ELEMENTS(figures); k++) {
            json_t *was = json_object_get(before, figures[k].key);
            has_moved = has_moved || !was || json_number_value(was) != figures[k].value;
            json_object_set(change, figures[k].was, json_is_number(was) ? was : json_null());
            json_object_set_new(change, figures[k].now, json_of_number(figures[k].value));
        }
        if (has_moved) json_array_append(changes, change);
    }
    return changes;
}
