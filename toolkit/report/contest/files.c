/* A contest's results for other programs: JSON, CSV and a CLICS scoreboard. */
#include <inttypes.h>

#include "toolkit/contest/copies.h"
#include "toolkit/contest/decisions.h"
#include "toolkit/contest/gradebook.h"
#include "toolkit/judge/results/result_json.h"
#include "toolkit/problem/problem_json.h"
#include "toolkit/report/changes.h"
#include "toolkit/report/contest/writers.h"
#include "toolkit/report/csv.h"
#include "toolkit/report/terminal.h"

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
    return json_pack("{so so so so sb}", "path", json_of_text(file->path), "contestant",
                     json_of_text(contestant), "problem", json_of_text(label), "reason",
                     json_of_text(file->reason), "pending", file->is_pending);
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
    if (contest_counts(contest, entry->contestant, &entry->moment)) return NULL;
    return contest_contestant(contest, entry->contestant)->disqualified
               ? "disqualified"
               : names[contest_timing(contest, entry->contestant, &entry->moment)];
}

static json_t *decision_json(const Contest *contest, const Decision *decision) {
    g_autofree char *effect = decision_effect(contest, decision);
    const char *contestant = decision->kind == DECISION_IS || decision->concerns == NOT_KNOWN
                                 ? decision->contestant
                                 : contest_contestant(contest, (guint)decision->concerns)->id;
    const char *label = decision->problem == NOT_KNOWN
                            ? NULL
                            : contest_problem(contest, (guint)decision->problem)->label;
    return json_pack("{so so so so so}", "contestant", json_of_text(contestant), "problem",
                     json_of_text(label), "file", json_of_text(decision->file), "decision",
                     json_of_text(effect), "reason", json_of_text(decision->reason));
}

static json_t *cell_json(const Contest *contest, const ContestProblem *problem,
                         const StandingsCell *cell) {
    const bool has_minute =
        contest->rules == RULES_ICPC ? cell->is_solved : cell->score != 0 && !cell->decision;
    json_t *subtasks = cell->subtasks ? json_array() : NULL;
    for (guint i = 0; subtasks && i < cell->subtasks->len; i++) {
        const SubtaskBest *best = &g_array_index(cell->subtasks, SubtaskBest, i);
        const char *path =
            best->entry == NOT_KNOWN ? NULL : contest_entry(contest, (guint)best->entry)->path;
        json_array_append_new(
            subtasks, json_pack("{so so so}", "name",
                                json_of_text(problem_group(problem->problem, best->group)->name),
                                "score", json_of_number(best->score), "path", json_of_text(path)));
    }
    return json_pack("{sb so si si si so sI so*}", "solved", cell->is_solved, "score",
                     json_of_number(cell->score), "attempts", (int)cell->judged, "pending",
                     (int)cell->pending, "late", (int)cell->late, "minute",
                     has_minute ? json_integer(cell->minute) : json_null(), "penalty",
                     (json_int_t)cell->penalty, "subtasks", subtasks);
}

static json_t *row_json(const Contest *contest, const StandingsRow *row) {
    const Contestant *contestant = contest_contestant(contest, row->contestant);
    json_t *cells = json_object();
    for (guint i = 0; i < contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(contest, i);
        json_object_set_new(cells, problem->label, cell_json(contest, problem, &row->cells[i]));
    }
    return json_pack("{si so so ss* si sI so sb so}", "rank", (int)row->rank, "contestant",
                     json_of_text(contestant->id), "name", json_of_text(contestant->name), "group",
                     contestant->group, "solved", (int)row->solved, "penalty",
                     (json_int_t)row->penalty, "score", json_of_number(row->score), "pending",
                     row->is_pending, "problems", cells);
}

/* `shown` is its problem as problem_conceal gives it. */
static json_t *entry_json(const ContestReport *report, guint index, const Problem *shown) {
    const Contest *contest = report->contest;
    const Entry *entry = contest_entry(contest, index);
    const Problem *problem = contest_problem(contest, entry->problem)->problem;
    g_autoptr(SubmissionResult) result = contest_result(contest, entry);
    submission_result_conceal(problem, result, report->reveal);
    json_t *json = submission_result_to_json(shown, result);
    if (entry->decision) {
        g_autoptr(SubmissionResult) decided = contest_decided_result(contest, entry);
        g_autofree char *words = decision_describe(contest, entry->decision);
        json_object_update_new(json, json_pack("{s{sO sO} ss so so}", "judged", "verdict",
                                               json_object_get(json, "verdict"), "score",
                                               json_object_get(json, "score"), "verdict",
                                               verdict_name(decided->verdict), "score",
                                               json_of_number(decided->score), "decision",
                                               json_of_text(words)));
    }
    const bool is_late =
        contest_timing(contest, entry->contestant, &entry->moment) == TIMING_LATE ||
        entry->moment.is_marked_late;
    json_object_update_new(
        json, json_pack("{so so sb sb ss}", "points",
                        json_of_number(report->standings->outcomes[index].score), "time",
                        elapsed_json(entry->moment.time_ms), "late", is_late, "counts",
                        contest_counts(contest, entry->contestant, &entry->moment), "source",
                        entry->digest.hex));
    return json;
}

static void write_list(const char *key, json_t *list, FILE *stream) {
    json_write_list(key, list, stream);
    json_decref(list);
}

static void write_findings(const ContestReport *report, FILE *stream) {
    const Contest *contest = report->contest;
    json_t *unjudged = json_array(), *strangers = json_array(), *decisions = json_array(),
           *hindrances = json_array();
    for (guint i = 0; i < report->standings->hindrances->len; i++) {
        g_autofree char *reason =
            hindrance_describe(report->standings->hindrances, i, report->reveal == REVEAL_ALL);
        json_array_append_new(hindrances, json_pack("{so}", "reason", json_of_text(reason)));
    }
    for (guint i = 0; i < contest->decisions->len; i++)
        json_array_append_new(decisions, decision_json(contest, contest_decision(contest, i)));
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
    write_list("not_final", hindrances, stream);
    write_list("decisions", decisions, stream);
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
                  "final", !report->part && standings->is_final);
    fputc('{', stream);
    json_dumpf(header, stream, JSON_ENSURE_ASCII | JSON_EMBED);
    if (!report->part) {
        json_t *rows = json_array();
        for (guint i = 0; i < standings->rows->len; i++)
            json_array_append_new(rows, row_json(contest, standings_row(standings, i)));
        write_list("standings", rows, stream);
        write_findings(report, stream);
    }
    changes_write_json(report->changes, stream);
    g_autoptr(GPtrArray) shown = g_ptr_array_new_with_free_func((GDestroyNotify)problem_unref);
    json_t *problems = json_array();
    for (guint i = 0; i < contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(contest, i);
        json_t *json = json_pack("{so so}", "label", json_of_text(problem->label), "points",
                                 json_of_number(contest_full_score(problem)));
        /* Parts are merged by their tests' names. */
        g_ptr_array_add(
            shown, problem_conceal(problem->problem, report->part ? REVEAL_ALL : report->reveal));
        json_object_update_new(json, results_header_to_json(problem->results));
        if (report->reveal != REVEAL_ALL)
            json_object_update_new(json, problem_to_json(shown->pdata[i]));
        json_object_del(json, "format");
        json_array_append_new(problems, json);
    }
    write_list("problems", problems, stream);
    fputs(",\n\"submissions\": [", stream);
    for (guint i = 0; i < contest->entries->len; i++) {
        g_autoptr(json_t) json =
            entry_json(report, i, shown->pdata[contest_entry(contest, i)->problem]);
        g_autofree char *text = json_dumps(json, JSON_ENSURE_ASCII);
        fprintf(stream, "%s\n%s", i ? "," : "", text);
    }
    fputs("\n]}\n", stream);
}

/* ---- CSV. A problem's cell is one number, so that a spreadsheet can add it up. */

static void add_decisions_to_note(const Contest *contest, guint contestant, GString *note) {
    for (guint i = 0; i < contest->decisions->len; i++) {
        const Decision *decision = contest_decision(contest, i);
        if (decision->concerns != (int)contestant) continue;
        g_autofree char *words = decision_describe(contest, decision);
        const char *subject = decision->kind == DECISION_IS ? decision->contestant : decision->file;
        g_string_append_printf(note, ", %s%s%s", subject ? subject : "", subject ? ": " : "",
                               words);
    }
}

static char *note_on(const ContestReport *report, const StandingsRow *row) {
    const Contest *contest = report->contest;
    g_autoptr(GString) note = g_string_new(report->standings->is_final ? "" : ", not final");
    const size_t bare_length = note->len;
    for (guint i = 0; i < contest->problems->len; i++)
        if (row->cells[i].pending)
            g_string_append_printf(note, ", %s is pending", contest_problem(contest, i)->label);
    if (row->is_pending && note->len == bare_length) g_string_append(note, ", a file is pending");
    for (guint i = 0; i < contest->problems->len; i++)
        if (row->cells[i].late && !row->cells[i].judged)
            g_string_append_printf(note, ", %s came late", contest_problem(contest, i)->label);
    const Contestant *contestant = contest_contestant(contest, row->contestant);
    if (contestant->is_stranger) g_string_append(note, ", not on the roster");
    if (contestant->sort_order !=
            contest_contestant(contest, standings_row(report->standings, 0)->contestant)
                ->sort_order &&
        contestant->group)
        g_string_append_printf(note, ", ranked among %s", contestant->group);
    add_decisions_to_note(contest, row->contestant, note);
    return g_strdup(note->len ? note->str + strlen(", ") : "");
}

static void write_csv_row(const ContestReport *report, const StandingsRow *row, FILE *stream) {
    const Contest *contest = report->contest;
    const Contestant *contestant = contest_contestant(contest, row->contestant);
    fprintf(stream, "%u,", row->rank);
    csv_write_text(contestant->id, ",", stream);
    csv_write_text(contestant->name, ",", stream);
    /* A zero could be copied as a mark. */
    fprintf(stream, "%u,%" PRId64 ",%s,", row->solved, row->penalty,
            row->is_pending && row->score == 0 ? "" : score_text(row->score).text);
    for (guint i = 0; i < contest->problems->len; i++) {
        const StandingsCell *cell = &row->cells[i];
        if (contest->rules != RULES_ICPC && (cell->judged || cell->decision))
            fputs(score_text(cell->score).text, stream);
        else if (cell->is_solved) fprintf(stream, "%" PRId64, cell->penalty);
        fputc(',', stream);
    }
    g_autofree char *note = note_on(report, row);
    csv_write_text(note, "\r\n", stream);
}

/* It has no rank and no figures. */
static void write_disqualified_row(const Contest *contest, const Contestant *contestant,
                                   FILE *stream) {
    g_autofree char *note = decision_describe(contest, contestant->disqualified);
    fputc(',', stream);
    csv_write_text(contestant->id, ",", stream);
    csv_write_text(contestant->name, ",,,,", stream);
    for (guint i = 0; i < contest->problems->len; i++) fputc(',', stream);
    csv_write_text(note, "\r\n", stream);
}

void contest_write_csv(const ContestReport *report, FILE *stream) {
    csv_begin(stream);
    fputs("rank,contestant,name,solved,penalty,score,", stream);
    for (guint i = 0; i < report->contest->problems->len; i++)
        csv_write_text(contest_problem(report->contest, i)->label, ",", stream);
    fputs("note\r\n", stream);
    for (guint i = 0; i < report->standings->rows->len; i++)
        write_csv_row(report, standings_row(report->standings, i), stream);
    for (guint i = 0; i < report->contest->contestants->len; i++)
        if (contest_contestant(report->contest, i)->disqualified)
            write_disqualified_row(report->contest, contest_contestant(report->contest, i), stream);
}

void contest_write_gradebook(const ContestReport *report, FILE *stream) {
    g_autoptr(GString) text =
        gradebook_filled(report->contest, report->standings, &terminal_observer);
    fwrite(text->str, 1, text->len, stream);
}

/* ---- scoreboard.json, as version 2026-01 of the CLICS Contest API has it */

/* CLICS allows only a few characters in an id. A digest keeps two that differ apart. */
static json_t *identifier_json(const char *id) {
    enum { MOST_KEPT = 27, DIGEST_DIGITS = 8 };
    if (g_regex_match_simple("^\\w([\\w.-]{0,34}[\\w-])?\\z", id, 0, 0) && g_str_is_ascii(id))
        return json_string(id);
    g_autofree char *valid = g_utf8_make_valid(id, -1), *plain = g_str_to_ascii(valid, "C");
    g_strcanon(plain, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
    return json_sprintf("%.*s_%.*s", MOST_KEPT, plain, DIGEST_DIGITS,
                        digest_of_bytes(id, strlen(id)).hex);
}

static json_t *scoreboard_row(const Contest *contest, const StandingsRow *row) {
    const bool is_icpc = contest->rules == RULES_ICPC;
    json_t *cells = json_array();
    for (guint i = 0; i < contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(contest, i);
        const StandingsCell *cell = &row->cells[i];
        const bool has_time = is_icpc ? cell->is_solved : cell->score > 0;
        json_array_append_new(
            cells, json_pack("{so si si so so*}", "problem_id",
                             identifier_json(problem->id ? problem->id : problem->label),
                             "num_judged", (int)cell->judged, "num_pending", (int)cell->pending,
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
                     identifier_json(contest_contestant(contest, row->contestant)->id), "score",
                     score, "problems", cells);
}

/* It is the scoreboard at the contest's end, or if there is none, at its last submission. */
void contest_write_scoreboard(const ContestReport *report, FILE *stream) {
    const Contest *contest = report->contest;
    int64_t length = contest->clock.duration_ms;
    for (guint i = 0; !contest->clock.duration_ms && i < contest->entries->len; i++)
        length = MAX(length, contest_entry(contest, i)->moment.time_ms);
    GDateTime *start = contest->clock.start;
    g_autoptr(GDateTime) end =
        start ? g_date_time_add(start, length * G_TIME_SPAN_MILLISECOND) : NULL;
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    GDateTime *time = end ? end : now, *finalized = report->standings->is_final ? time : NULL;
    json_t *rows = json_array();
    /* It has one ranking, which as in DOMjudge is that of the first sort order. */
    for (guint i = 0; i < report->standings->rows->len; i++) {
        const StandingsRow *row = standings_row(report->standings, i);
        if (i > 0 && contest_contestant(contest, row->contestant)->sort_order !=
                         contest_contestant(contest, row[-1].contestant)->sort_order)
            break;
        json_array_append_new(rows, scoreboard_row(contest, row));
    }
    g_autoptr(json_t) scoreboard =
        json_pack("{so so s{so sn so sn so so} so}", "time", instant_json(time), "contest_time",
                  elapsed_json(length), "state", "started", instant_json(start), "frozen", "ended",
                  instant_json(time), "thawed", "finalized", instant_json(finalized),
                  "end_of_updates", instant_json(finalized), "rows", rows);
    json_dumpf(scoreboard, stream, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    fputc('\n', stream);
}
