#include "toolkit/contest/standings.h"

#include <math.h>

#include "toolkit/contest/decisions.h"
#include "toolkit/contest/roster.h"
#include "toolkit/contest/subtasks.h"

const char *counting_reason(Counting counting) {
    static const char *const reasons[] = {
        [COUNTING_EARLY] = "it came before the start",
        [COUNTING_LATE] = "it came late",
        [COUNTING_HIDDEN] = "its contestant is not ranked",
        [COUNTING_DISQUALIFIED] = "its contestant is disqualified",
        [COUNTING_PENDING] = "it waits for the jury",
        [COUNTING_AFTER_SOLVE] = "the problem was solved already",
        [COUNTING_REPLACED] = "a later submission replaces it",
        [COUNTING_OUTDONE] = "another submission does at least as well",
        [COUNTING_OVERRULED] = "the jury set the score"};
    return reasons[counting];
}

/* Sums of fractions, such as 0.1 + 0.2 and 0.3, must tie. */
static double rounded(double score) {
    const double steps = 1e9;
    return fabs(score) < steps ? round(score * steps) / steps : score;
}

static int compare_numbers(int64_t a, int64_t b) { return (a > b) - (a < b); }

/* ---- What one submission got */

static bool is_full_score(const ContestProblem *problem, double score) {
    return contest_full_score(problem) > 0 &&
           rounded(score) >= rounded(contest_full_score(problem));
}

static EntryResult decided_outcome(const ContestProblem *problem, const Decision *decision) {
    if (decision->kind == DECISION_SCORE)
        return (EntryResult){decision->score > 0 ? VERDICT_AC : VERDICT_WA, decision->score,
                             is_full_score(problem, decision->score), COUNTING_YES};
    const bool is_accepted = decision->verdict == VERDICT_AC;
    return (EntryResult){decision->verdict, is_accepted ? contest_full_score(problem) : 0,
                         is_accepted, COUNTING_YES};
}

static EntryResult judged_outcome(const ContestProblem *problem, const SubmissionResult *result) {
    const double score = rounded(contest_scaled_score(problem, result->score));
    const bool has_no_full_score =
        problem->problem->lowest_wins || contest_full_score(problem) <= 0;
    return (EntryResult){result->verdict, score,
                         result->verdict == VERDICT_AC &&
                             (has_no_full_score || is_full_score(problem, score)),
                         COUNTING_YES};
}

SubmissionResult *contest_decided_result(const Contest *contest, const Entry *entry) {
    SubmissionResult *result = contest_result(contest, entry);
    if (!entry->decision) return result;
    const ContestProblem *problem = contest_problem(contest, entry->problem);
    const EntryResult outcome = decided_outcome(problem, entry->decision);
    result->verdict = outcome.verdict;
    result->score = rounded(outcome.score / contest_scaled_score(problem, 1));
    return result;
}

/* Errors of these kinds may come of which sources were picked, and not of what is in them. */
static bool may_be_badly_pieced(const Entry *entry, const SubmissionResult *result) {
    return entry->is_pieced && result->verdict == VERDICT_CE && result->message &&
           g_regex_match_simple("undefined reference|multiple definition|duplicate "
                                "class|redeclared in this block|[Rr]edeclaration:",
                                result->message, G_REGEX_RAW, 0);
}

/* ---- The cells */

/* An entry, or a file that is not judged and is pending or has a decision. */
typedef struct {
    guint contestant, problem;
    const Moment *moment;
    const Decision *decision;
    int entry; /* or NOT_KNOWN */
} Attempt;

/* What is kept of a cell only while it is being filled. */
typedef struct {
    BestSubtasks *best;
    EntryResult *scorer; /* the one entry that gives its score, under `best` and `last` */
} Progress;

typedef struct {
    const Contest *contest;
    Standings *standings;
    Progress *progress; /* one for each cell */
    bool *has_pending;  /* one for each contestant */
} Tally;

static size_t cell_index(const Tally *tally, guint contestant, guint problem) {
    return (size_t)contestant * tally->contest->problems->len + problem;
}

static double add_to_subtasks(const Tally *tally, const Attempt *attempt,
                              const SubmissionResult *result) {
    const ContestProblem *problem = contest_problem(tally->contest, attempt->problem);
    const size_t at = cell_index(tally, attempt->contestant, attempt->problem);
    StandingsCell *cell = &tally->standings->cells[at];
    Progress *progress = &tally->progress[at];
    if (!progress->best) {
        progress->best = best_subtasks_new(problem->problem);
        cell->subtasks = g_array_new(FALSE, FALSE, sizeof(SubtaskBest));
        for (guint i = 0; i < problem->problem->groups->len; i++) {
            const SubtaskBest subtask = {
                i, 0,
                rounded(contest_scaled_score(problem, problem_group(problem->problem, i)->points)),
                NOT_KNOWN};
            if (is_subtask(problem->problem, i)) g_array_append_val(cell->subtasks, subtask);
        }
    }
    const double total = best_subtasks_add(progress->best, result);
    for (guint i = 0; i < cell->subtasks->len; i++) {
        SubtaskBest *subtask = &g_array_index(cell->subtasks, SubtaskBest, i);
        const double score = rounded(
            contest_scaled_score(problem, best_subtasks_score(progress->best, subtask->group)));
        if (score > subtask->score) subtask->entry = attempt->entry;
        subtask->score = score;
    }
    return rounded(contest_scaled_score(problem, total));
}

/* `result` is NULL where the jury's decision stands in for it. */
static void count_outcome(const Tally *tally, const Attempt *attempt, EntryResult *outcome,
                          const SubmissionResult *result) {
    const Contest *contest = tally->contest;
    const ContestRules rules = contest->rules;
    const size_t at = cell_index(tally, attempt->contestant, attempt->problem);
    StandingsCell *cell = &tally->standings->cells[at];
    const int64_t minute =
        attempt->moment->time_ms == NO_TIME ? 0 : attempt->moment->time_ms / MINUTE_MS;
    const bool is_scorer = rules == RULES_LAST || cell->judged == 0 || outcome->score > cell->score;
    double score = is_scorer ? outcome->score : cell->score;
    if (rules == RULES_IOI && result) {
        const double sum = add_to_subtasks(tally, attempt, result);
        score = MAX(score, sum);
    }
    if (rules == RULES_BEST || rules == RULES_LAST) {
        EntryResult **scorer = &tally->progress[at].scorer, *loser = is_scorer ? *scorer : outcome;
        if (loser) loser->counting = rules == RULES_LAST ? COUNTING_REPLACED : COUNTING_OUTDONE;
        if (is_scorer) *scorer = attempt->entry == NOT_KNOWN ? NULL : outcome;
    }
    /* Part of the points is a wrong answer to a rule that knows none. */
    const Verdict verdict = outcome->verdict == VERDICT_AC ? VERDICT_WA : outcome->verdict;
    cell->judged++;
    cell->rejected += !outcome->is_full && (contest->penalised & 1U << verdict);
    if (rules == RULES_ICPC ? outcome->is_full : score != cell->score) cell->minute = minute;
    cell->score = score;
    cell->is_solved =
        outcome->is_full || (cell->is_solved && rules != RULES_LAST) ||
        (rules == RULES_IOI && is_full_score(contest_problem(contest, attempt->problem), score));
    if (rules == RULES_ICPC && outcome->is_full)
        cell->penalty = minute + (int64_t)cell->rejected * contest->penalty_minutes;
}

/* All that does not depend on what it got. */
static Counting counting_of(const Contest *contest, const Attempt *attempt,
                            const StandingsCell *cell) {
    const Contestant *contestant = contest_contestant(contest, attempt->contestant);
    const Timing timing = contest_timing(contest, attempt->contestant, attempt->moment);
    if (contestant->disqualified) return COUNTING_DISQUALIFIED;
    if (timing != TIMING_COUNTS) return timing == TIMING_LATE ? COUNTING_LATE : COUNTING_EARLY;
    if (contestant->is_hidden) return COUNTING_HIDDEN;
    if (cell->decision) return COUNTING_OVERRULED;
    return contest->rules == RULES_ICPC && cell->is_solved ? COUNTING_AFTER_SOLVE : COUNTING_YES;
}

char *hindrance_describe(const GArray *hindrances, guint index, bool with_cause) {
    const Hindrance *hindrance = &g_array_index(hindrances, Hindrance, index);
    return g_strjoin(": ", hindrance->text, with_cause ? hindrance->cause : NULL, NULL);
}

static void hindrance_clear(gpointer data) {
    Hindrance *hindrance = data;
    g_free(hindrance->text);
    g_free(hindrance->cause);
}

/* Why the result cannot stand without a word from the jury. Zeroed if it can. */
static Hindrance hindrance_of(const Contest *contest, const Entry *entry,
                              const SubmissionResult *result, const EntryResult *outcome) {
    const bool is_error = result->verdict == VERDICT_JE;
    if (!is_error && (outcome->counting != COUNTING_YES || outcome->is_full)) return (Hindrance){0};
    if (!is_error && !may_be_badly_pieced(entry, result))
        return (Hindrance){
            .text = entry->doubt ? g_strdup_printf("%s: it does not solve the problem, and %s",
                                                   entry->path, entry->doubt)
                                 : NULL};
    return (Hindrance){
        g_strdup_printf("%s: %s", entry->path,
                        is_error ? "it could not be judged (JE)"
                                 : "the sources that were taken for its program do not link"),
        submission_result_cause(contest_problem(contest, entry->problem)->problem, result)};
}

/* Moodle's own deadline for one student, of which contest.yaml says nothing yet. */
static bool awaits_extra_time(const Contest *contest, const Attempt *attempt,
                              const StandingsCell *cell) {
    return !contest_contestant(contest, attempt->contestant)->extra_time && !cell->decision &&
           roster_has_extension(contest, attempt->contestant);
}

static void count_attempt(const Tally *tally, const Attempt *attempt) {
    const Contest *contest = tally->contest;
    const ContestProblem *problem = contest_problem(contest, attempt->problem);
    StandingsCell *cell =
        &tally->standings->cells[cell_index(tally, attempt->contestant, attempt->problem)];
    const Entry *entry =
        attempt->entry == NOT_KNOWN ? NULL : contest_entry(contest, (guint)attempt->entry);
    g_autoptr(SubmissionResult) result =
        entry && !attempt->decision ? contest_result(contest, entry) : NULL;
    EntryResult own = {0}, *outcome = entry ? &tally->standings->outcomes[attempt->entry] : &own;
    if (attempt->decision) *outcome = decided_outcome(problem, attempt->decision);
    else if (result) *outcome = judged_outcome(problem, result);
    const Counting counting = outcome->counting = counting_of(contest, attempt, cell);
    cell->late += counting == COUNTING_LATE;
    Hindrance hindrance = result && counting != COUNTING_DISQUALIFIED && !cell->decision
                              ? hindrance_of(contest, entry, result, outcome)
                              : (Hindrance){0};
    const bool may_be_in_time =
        entry && counting == COUNTING_LATE && awaits_extra_time(contest, attempt, cell);
    if (may_be_in_time && !hindrance.text)
        hindrance.text =
            g_strdup_printf("%s: it came after the end, but Moodle has granted an extension; "
                            "give '%s' that much 'extra_time'",
                            entry->path, contest_contestant(contest, entry->contestant)->id);
    if (hindrance.text) g_array_append_val(tally->standings->hindrances, hindrance);
    if (counting != COUNTING_YES && !may_be_in_time) return;
    if (hindrance.text || (!result && !attempt->decision)) {
        outcome->counting = COUNTING_PENDING;
        cell->pending++;
        tally->has_pending[attempt->contestant] = true;
    } else {
        count_outcome(tally, attempt, outcome, result);
    }
}

/* The sort is stable, so those that nothing tells apart stay in the order of the list. */
static int compare_arrivals(gconstpointer a, gconstpointer b) {
    const Moment *one = ((const Attempt *)a)->moment, *other = ((const Attempt *)b)->moment;
    if (one->time_ms != other->time_ms) return compare_numbers(one->time_ms, other->time_ms);
    if (one->unix_ms != other->unix_ms) return compare_numbers(one->unix_ms, other->unix_ms);
    return compare_numbers(one->order, other->order);
}

static GArray *list_attempts(const Contest *contest) {
    GArray *attempts = g_array_new(FALSE, FALSE, sizeof(Attempt));
    for (guint i = 0; i < contest->entries->len; i++) {
        const Entry *entry = contest_entry(contest, i);
        const Attempt attempt = {entry->contestant, entry->problem, &entry->moment, entry->decision,
                                 (int)i};
        g_array_append_val(attempts, attempt);
    }
    for (guint i = 0; i < contest->unjudged->len; i++) {
        const Unjudged *file = contest_unjudged(contest, i);
        const Attempt attempt = {(guint)file->contestant, (guint)file->problem, &file->moment,
                                 file->decision, NOT_KNOWN};
        if (file->contestant != NOT_KNOWN && file->problem != NOT_KNOWN &&
            (file->is_pending || (file->decision && file->kind != UNJUDGED_IGNORED)))
            g_array_append_val(attempts, attempt);
    }
    g_array_sort(attempts, compare_arrivals);
    return attempts;
}

/* A file without a problem may be for any that has nothing else. */
static void count_pending_file(const Tally *tally, const Unjudged *file) {
    const Hindrance hindrance = {.text = g_strdup_printf("%s: %s", file->path, file->reason)};
    g_array_append_val(tally->standings->hindrances, hindrance);
    if (file->contestant == NOT_KNOWN) return;
    tally->has_pending[file->contestant] = true;
    for (guint i = 0; file->problem == NOT_KNOWN && i < tally->contest->problems->len; i++) {
        StandingsCell *cell =
            &tally->standings->cells[cell_index(tally, (guint)file->contestant, i)];
        if (!cell->judged && !cell->pending && !cell->decision) cell->pending = 1;
    }
}

static void fill_cells(const Tally *tally) {
    const Contest *contest = tally->contest;
    for (guint i = 0; i < contest->decisions->len; i++) {
        const Decision *decision = contest_decision(contest, i);
        if (decision->kind != DECISION_SCORE || decision->file) continue;
        tally->standings
            ->cells[cell_index(tally, (guint)decision->concerns, (guint)decision->problem)] =
            (StandingsCell){.decision = decision,
                            .score = decision->score,
                            .is_solved =
                                is_full_score(contest_problem(contest, (guint)decision->problem),
                                              decision->score)};
    }
    g_autoptr(GArray) attempts = list_attempts(contest);
    for (guint i = 0; i < attempts->len; i++) {
        const Attempt *attempt = &g_array_index(attempts, Attempt, i);
        if (attempt->entry != NOT_KNOWN)
            g_array_append_val(tally->standings->order, attempt->entry);
        count_attempt(tally, attempt);
    }
    for (guint i = 0; i < contest->unjudged->len; i++)
        if (contest_unjudged(contest, i)->is_pending)
            count_pending_file(tally, contest_unjudged(contest, i));
}

/* ---- The rows */

static int compare_merits(const Contest *contest, const StandingsRow *row,
                          const StandingsRow *other) {
    if (contest->rules != RULES_ICPC)
        return (row->score < other->score) - (row->score > other->score);
    if (row->solved != other->solved) return compare_numbers(other->solved, row->solved);
    if (row->penalty != other->penalty) return compare_numbers(row->penalty, other->penalty);
    return compare_numbers(row->minute, other->minute);
}

static int compare_rows(gconstpointer a, gconstpointer b, gpointer contest) {
    const Contestant *one = contest_contestant(contest, ((const StandingsRow *)a)->contestant);
    const Contestant *other = contest_contestant(contest, ((const StandingsRow *)b)->contestant);
    if (one->sort_order != other->sort_order)
        return compare_numbers(one->sort_order, other->sort_order);
    const int by_merit = compare_merits(contest, a, b);
    if (by_merit) return by_merit;
    const int by_name = g_ascii_strcasecmp(one->name, other->name);
    return by_name ? by_name : strcmp(one->id, other->id);
}

static void rank_rows(const Tally *tally) {
    const Contest *contest = tally->contest;
    GArray *rows = tally->standings->rows;
    for (guint i = 0; i < contest->contestants->len; i++) {
        StandingsRow row = {.contestant = i,
                            .is_pending = tally->has_pending[i],
                            .cells = &tally->standings->cells[cell_index(tally, i, 0)]};
        for (const StandingsCell *cell = row.cells; cell < row.cells + contest->problems->len;
             cell++) {
            row.solved += cell->is_solved;
            row.penalty += cell->penalty;
            row.minute = MAX(row.minute, cell->minute);
            row.score = rounded(row.score + cell->score);
        }
        if (contestant_is_ranked(contest_contestant(contest, i))) g_array_append_val(rows, row);
    }
    g_array_sort_with_data(rows, compare_rows, (gpointer)contest);
    for (guint i = 0, first = 0; i < rows->len; i++) {
        StandingsRow *row = &g_array_index(rows, StandingsRow, i);
        if (i > 0 && contest_contestant(contest, row->contestant)->sort_order !=
                         contest_contestant(contest, row[-1].contestant)->sort_order)
            first = i;
        row->rank =
            i > first && compare_merits(contest, row - 1, row) == 0 ? row[-1].rank : i + 1 - first;
    }
}

Standings *standings_new(const Contest *contest) {
    const size_t cell_count = (size_t)contest->contestants->len * contest->problems->len;
    Standings *standings = g_new(Standings, 1);
    *standings = (Standings){.rows = g_array_new(FALSE, FALSE, sizeof(StandingsRow)),
                             .cells = g_new0(StandingsCell, cell_count),
                             .cell_count = cell_count,
                             .outcomes = g_new0(EntryResult, contest->entries->len),
                             .order = g_array_new(FALSE, FALSE, sizeof(guint)),
                             .hindrances = g_array_new(FALSE, FALSE, sizeof(Hindrance))};
    g_array_set_clear_func(standings->hindrances, hindrance_clear);
    for (guint i = 0; i < contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(contest, i);
        if (!problem->prepared || !problem->prepared->jury_fault) continue;
        const Hindrance hindrance = {
            g_strdup_printf("problem %s: an accepted program of the jury's fails", problem->label),
            g_strdup(problem->prepared->jury_fault)};
        g_array_append_val(standings->hindrances, hindrance);
    }
    g_autofree Progress *progress = g_new0(Progress, cell_count);
    g_autofree bool *has_pending = g_new0(bool, contest->contestants->len);
    const Tally tally = {contest, standings, progress, has_pending};
    fill_cells(&tally);
    rank_rows(&tally);
    for (size_t i = 0; i < cell_count; i++) best_subtasks_free(progress[i].best);
    g_assert(standings->order->len == contest->entries->len);
    standings->is_final = standings->hindrances->len == 0;
    return standings;
}

void standings_free(Standings *standings) {
    if (!standings) return;
    for (size_t i = 0; i < standings->cell_count; i++)
        g_clear_pointer(&standings->cells[i].subtasks, g_array_unref);
    g_array_unref(standings->rows);
    g_array_unref(standings->order);
    g_array_unref(standings->hindrances);
    g_free(standings->cells);
    g_free(standings->outcomes);
    g_free(standings);
}

json_t *standings_changes(const Contest *contest, const Standings *standings, const json_t *old) {
    g_autoptr(json_t) by_id = json_object();
    for (size_t i = 0; i < json_array_size(old); i++) {
        json_t *row = json_array_get(old, i);
        const char *id = json_text_at(row, "contestant");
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
