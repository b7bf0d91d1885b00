/* A contest's results for other programs: JSON, CSV and a CLICS scoreboard. */
#include <inttypes.h>

#include "toolkit/contest/copies.h"
#include "toolkit/judge/results/result_json.h"
#include "toolkit/report/changes.h"
#include "toolkit/report/contest/writers.h"
#include "toolkit/report/csv.h"

static json_t *elapsed_json(int64_t ms) {
    g_autofree char *text = ms == NO_TIME ? NULL : elapsed_text(ms);
    return json_of_text(text);
}

/* As CLICS writes an instant: to the millisecond, with a zone. Null for NULL. */
static json_t *instant_json(GDateTime *instant) {
    if (!instant) return json_null();
    g_autofree char *seconds = g_date_time_format(instant, "%Y-%m-%dT%H:%M:%S");
    g_autofree char *zone = g_date_time_format(instant, "%:z");
    return json_sprintf("%s.%03d%s", seconds,
                        (int)(g_date_time_get_microsecond(instant) / G_TIME_SPAN_MILLISECOND),
                        zone);
}

/* ---- JSON */

json_t *contest_unjudged_json(const Contest *contest, const Unjudged *file) {
    const char *contestant = file->contestant == NOT_KNOWN
                                 ? NULL
                                 : contest_contestant(contest, (guint)file->contestant)->id;
    const char *label =
        file->problem == NOT_KNOWN ? NULL : contest_problem(contest, (guint)file->problem)->label;
    return json_pack("{so so so so}", "path", json_of_text(file->path), "contestant",
                     json_of_text(contestant), "problem", json_of_text(label), "reason",
                     json_of_text(file->reason));
}

json_t *contest_copies_json(const Contest *contest) {
    g_autoptr(GPtrArray) copies = contest_copies(contest);
    json_t *list = json_array();
    for (guint i = 0; i < copies->len; i++) {
        const GArray *alike = copies->pdata[i];
        json_t *members = json_array();
        for (guint k = 0; k < alike->len; k++) {
            const Entry *entry = contest_entry(contest, g_array_index(alike, guint, k));
            json_array_append_new(
                members, json_pack("{so so so}", "path", json_of_text(entry->path), "contestant",
                                   json_of_text(contest_contestant(contest, entry->contestant)->id),
                                   "problem",
                                   json_of_text(contest_problem(contest, entry->problem)->label)));
        }
        json_array_append_new(list, members);
    }
    return list;
}

const char *contest_why_uncounted(const Contest *contest, const Entry *entry) {
    static const char *const names[] = {
        [TIMING_COUNTS] = "hidden", [TIMING_EARLY] = "early", [TIMING_LATE] = "late"};
    return contest_counts(contest, entry)
               ? NULL
               : names[contest_timing(contest, entry->time_ms, entry->is_marked_late)];
}

static json_t *row_json(const Contest *contest, const StandingsRow *row) {
    const Contestant *contestant = contest_contestant(contest, row->contestant);
    json_t *cells = json_object();
    for (guint i = 0; i < contest->problems->len; i++) {
        const StandingsCell *cell = &row->cells[i];
        const bool has_minute = contest->rules == RULES_ICPC ? cell->is_solved : cell->score != 0;
        json_object_set_new(cells, contest_problem(contest, i)->label,
                            json_pack("{sb so si si so sI}", "solved", cell->is_solved, "score",
                                      json_of_number(cell->score), "attempts", (int)cell->judged,
                                      "pending", (int)cell->pending, "minute",
                                      has_minute ? json_integer(cell->minute) : json_null(),
                                      "penalty", (json_int_t)cell->penalty));
    }
    return json_pack("{si so so si sI so so}", "rank", (int)row->rank, "contestant",
                     json_of_text(contestant->id), "name", json_of_text(contestant->name), "solved",
                     (int)row->solved, "penalty", (json_int_t)row->penalty, "score",
                     json_of_number(row->score), "problems", cells);
}

static json_t *entry_json(const ContestReport *report, const Entry *entry) {
    const Contest *contest = report->contest;
    const Problem *problem = contest_problem(contest, entry->problem)->problem;
    g_autoptr(SubmissionResult) result = contest_result(contest, entry);
    submission_result_conceal(problem, result, report->reveal);
    json_t *json = submission_result_to_json(problem, result);
    const Timing timing = contest_timing(contest, entry->time_ms, entry->is_marked_late);
    json_object_update_new(json,
                           json_pack("{so sb sb ss}", "time", elapsed_json(entry->time_ms), "late",
                                     timing == TIMING_LATE || entry->is_marked_late, "counts",
                                     contest_counts(contest, entry), "source", entry->digest.hex));
    return json;
}

static void write_list(const char *key, json_t *list, FILE *stream) {
    json_write_list(key, list, stream);
    json_decref(list);
}

static void write_findings(const Contest *contest, FILE *stream) {
    json_t *unjudged = json_array(), *strangers = json_array();
    for (guint i = 0; i < contest->unjudged->len; i++)
        json_array_append_new(unjudged,
                              contest_unjudged_json(contest, contest_unjudged(contest, i)));
    for (guint i = 0; i < contest->contestants->len; i++) {
        const Contestant *contestant = contest_contestant(contest, i);
        if (contestant->is_stranger)
            json_array_append_new(strangers,
                                  json_pack("{so so}", "contestant", json_of_text(contestant->id),
                                            "nearest", json_of_text(contestant->nearest)));
    }
    write_list("not_judged", unjudged, stream);
    write_list("not_on_roster", strangers, stream);
    write_list("copies", contest_copies_json(contest), stream);
}

/* Each row and each submission takes one line, which suits grep and diff. */
void contest_write_json(const ContestReport *report, FILE *stream) {
    const Contest *contest = report->contest;
    const Standings *standings = report->standings;
    g_autoptr(json_t) header =
        json_pack("{si ss* so ss sb}", "format", RESULTS_FORMAT, "part", report->part, "name",
                  json_of_text(contest->name), "rules", contest_rules_names[contest->rules],
                  "final", !report->part && standings->judge_errors == 0);
    fputc('{', stream);
    json_dumpf(header, stream, JSON_ENSURE_ASCII | JSON_EMBED);
    if (!report->part) {
        json_t *rows = json_array();
        for (guint i = 0; i < standings->rows->len; i++)
            json_array_append_new(rows, row_json(contest, standings_row(standings, i)));
        write_list("standings", rows, stream);
        write_findings(contest, stream);
    }
    changes_write_json(report->changes, stream);
    json_t *problems = json_array();
    for (guint i = 0; i < contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(contest, i);
        json_t *json = json_pack("{so}", "label", json_of_text(problem->label));
        json_object_update_new(json, results_header_to_json(problem->results));
        json_object_del(json, "format");
        json_array_append_new(problems, json);
    }
    write_list("problems", problems, stream);
    fputs(",\n\"submissions\": [", stream);
    for (guint i = 0; i < contest->entries->len; i++) {
        g_autoptr(json_t) json = entry_json(report, contest_entry(contest, i));
        g_autofree char *text = json_dumps(json, JSON_ENSURE_ASCII);
        fprintf(stream, "%s\n%s", i ? "," : "", text);
    }
    fputs("\n]}\n", stream);
}

/* ---- CSV. A problem's cell is one number, so that a spreadsheet can add it up. */

static void write_csv_row(const ContestReport *report, const StandingsRow *row, FILE *stream) {
    const Contest *contest = report->contest;
    const Contestant *contestant = contest_contestant(contest, row->contestant);
    fprintf(stream, "%u,", row->rank);
    csv_write_text(contestant->id, ",", stream);
    csv_write_text(contestant->name, ",", stream);
    fprintf(stream, "%u,%" PRId64 ",%s,", row->solved, row->penalty, score_text(row->score).text);
    g_autoptr(GString) note = g_string_new(report->standings->judge_errors ? ", not final" : "");
    for (guint i = 0; i < contest->problems->len; i++) {
        const StandingsCell *cell = &row->cells[i];
        if (contest->rules != RULES_ICPC && cell->judged)
            fputs(score_text(cell->score).text, stream);
        else if (cell->is_solved) fprintf(stream, "%" PRId64, cell->penalty);
        fputc(',', stream);
        if (cell->pending)
            g_string_append_printf(note, ", %s is pending", contest_problem(contest, i)->label);
    }
    if (contestant->is_stranger) g_string_append(note, ", not on the roster");
    csv_write_text(note->len ? note->str + strlen(", ") : "", "\r\n", stream);
}

void contest_write_csv(const ContestReport *report, FILE *stream) {
    csv_begin(stream);
    fputs("rank,contestant,name,solved,penalty,score,", stream);
    for (guint i = 0; i < report->contest->problems->len; i++)
        csv_write_text(contest_problem(report->contest, i)->label, ",", stream);
    fputs("note\r\n", stream);
    for (guint i = 0; i < report->standings->rows->len; i++)
        write_csv_row(report, standings_row(report->standings, i), stream);
}

/* ---- scoreboard.json, as version 2026-01 of the CLICS Contest API has it */

static json_t *scoreboard_row(const Contest *contest, const StandingsRow *row) {
    const bool is_icpc = contest->rules == RULES_ICPC;
    json_t *cells = json_array();
    for (guint i = 0; i < contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(contest, i);
        const StandingsCell *cell = &row->cells[i];
        const bool has_time = is_icpc ? cell->is_solved : cell->score > 0;
        json_array_append_new(
            cells, json_pack("{so si si so so*}", "problem_id",
                             json_of_text(problem->id ? problem->id : problem->label), "num_judged",
                             (int)cell->judged, "num_pending", (int)cell->pending,
                             is_icpc ? "solved" : "score",
                             is_icpc ? json_boolean(cell->is_solved) : json_of_number(cell->score),
                             "time", has_time ? elapsed_json(cell->minute * MINUTE_MS) : NULL));
    }
    json_t *score = is_icpc ? json_pack("{si so}", "num_solved", (int)row->solved, "total_time",
                                        elapsed_json(row->penalty * MINUTE_MS))
                            : json_pack("{so}", "score", json_of_number(row->score));
    const bool has_time = is_icpc ? row->solved > 0 : row->score > 0;
    json_object_set_new(score, "time", elapsed_json(has_time ? row->minute * MINUTE_MS : NO_TIME));
    return json_pack("{si so so so}", "rank", (int)row->rank, "team_id",
                     json_of_text(contest_contestant(contest, row->contestant)->id), "score", score,
                     "problems", cells);
}

/* It is the scoreboard at the contest's end, or if there is none, at its last submission. */
void contest_write_scoreboard(const ContestReport *report, FILE *stream) {
    const Contest *contest = report->contest;
    int64_t length = contest->clock.duration_ms;
    for (guint i = 0; !contest->clock.duration_ms && i < contest->entries->len; i++)
        length = MAX(length, contest_entry(contest, i)->time_ms);
    GDateTime *start = contest->clock.start;
    g_autoptr(GDateTime) end =
        start ? g_date_time_add(start, length * G_TIME_SPAN_MILLISECOND) : NULL;
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    GDateTime *time = end ? end : now, *finalized = report->standings->judge_errors ? NULL : time;
    json_t *rows = json_array();
    for (guint i = 0; i < report->standings->rows->len; i++)
        json_array_append_new(rows, scoreboard_row(contest, standings_row(report->standings, i)));
    g_autoptr(json_t) scoreboard =
        json_pack("{so so s{so sn so sn so so} so}", "time", instant_json(time), "contest_time",
                  elapsed_json(length), "state", "started", instant_json(start), "frozen", "ended",
                  instant_json(time), "thawed", "finalized", instant_json(finalized),
                  "end_of_updates", instant_json(finalized), "rows", rows);
    json_dumpf(scoreboard, stream, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    fputc('\n', stream);
}
