/* The data of contest.js, which draws both the jury's page and each contestant's feedback. A
 * feedback page is built from that contestant's entries alone, already concealed, so nothing else
 * can be in it. Each problem's results are packed, and the browser unpacks them when they are
 * opened: the standings of a large contest appear at once. */
#include "toolkit/report/contest/pages.h"

#include "toolkit/contest/decisions.h"
#include "toolkit/report/html/results.h"

#define JURY_FAULT_MESSAGE "the jury has to look into this"

static bool is_feedback(const ContestPage *page) { return page->contestant != NOT_KNOWN; }

static bool is_about(const ContestPage *page, int contestant) {
    return !is_feedback(page) || contestant == page->contestant;
}

/* A contestant's place in the page's list of them, or null. */
static json_t *contestant_place(const ContestPage *page, int contestant) {
    return contestant == NOT_KNOWN ? json_null() : json_integer(is_feedback(page) ? 0 : contestant);
}

/* ---- Feedback names a file, but none of the organizer's folders */

static char *shown_path(const ContestPage *page, const char *path) {
    return is_feedback(page) && path ? g_path_get_basename(path) : g_strdup(path);
}

/* Takes out of `text` the folder of `path`, and each folder above that. */
static void remove_folders(GString *text, const char *path) {
    g_autofree char *folder = g_strdup(path);
    for (char *slash; (slash = strrchr(folder, '/')) && slash > folder; *slash = '\0') {
        slash[1] = '\0';
        g_string_replace(text, folder, "", 0);
    }
}

/* A reason may name other files than its own, as they lie on disk. */
static char *shown_reason(const ContestPage *page, const Unjudged *file) {
    if (!is_feedback(page)) return g_strdup(file->reason);
    g_autoptr(GString) text = g_string_new(file->reason);
    g_autofree char *on_disk = contest_path(page->report->contest, file->path);
    remove_folders(text, on_disk);
    remove_folders(text, file->path);
    g_autoptr(GRegex) folders = g_regex_new("[^\\s'\"(]*/(?=\\S)", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(folders, text->str, -1, 0, "", 0, NULL);
}

static void make_fit_to_send(char **message, Verdict verdict, const Entry *entry) {
    if (!*message) return;
    GString *text = g_string_new(verdict == VERDICT_JE ? JURY_FAULT_MESSAGE : *message);
    remove_folders(text, entry->source.path);
    remove_folders(text, entry->path);
    g_free(*message);
    *message = g_string_free(text, FALSE);
}

static SubmissionResult *shown_result(const ContestPage *page, const Entry *entry) {
    SubmissionResult *result = contest_result(page->report->contest, entry);
    submission_result_conceal(page->problems->pdata[entry->problem], result, page->report->reveal);
    if (!is_feedback(page)) return result;
    g_free(result->path);
    result->path = shown_path(page, entry->path);
    make_fit_to_send(&result->message, result->verdict, entry);
    for (guint i = 0; i < result->test_count; i++)
        make_fit_to_send(&result->tests[i].message, result->tests[i].verdict, entry);
    return result;
}

/* ---- Submissions */

static json_t *text_taken(char *text) {
    json_t *json = html_text(text);
    g_free(text);
    return json;
}

static json_t *decision_text(const ContestPage *page, const Decision *decision) {
    return text_taken(decision ? decision_describe(page->report->contest, decision) : NULL);
}

static char *time_text(const Contest *contest, const Moment *moment) {
    if (moment->time_ms != NO_TIME) return elapsed_text(moment->time_ms);
    g_autoptr(GDateTime) instant =
        moment->unix_ms ? g_date_time_new_from_unix_utc(moment->unix_ms / 1000) : NULL;
    if (!instant || !contest->clock.zone) return NULL;
    g_autoptr(GDateTime) local = g_date_time_to_timezone(instant, contest->clock.zone);
    return local ? g_date_time_format(local, "%F %T") : NULL;
}

/* Names the entry in an address, in the jury's page as in feedback, whatever else is handed in. */
static json_t *entry_key(const Entry *entry) {
    enum { DIGITS = 8 };
    GChecksum *sum = digest_start();
    digest_add_text(sum, entry->path);
    digest_add_text(sum, entry->digest.hex);
    digest_add_number(sum, entry->moment.time_ms);
    digest_add_number(sum, entry->moment.unix_ms);
    return json_stringn(digest_finish(sum).hex, DIGITS);
}

static json_t *entry_data(const ContestPage *page, guint index) {
    const Contest *contest = page->report->contest;
    const Entry *entry = contest_entry(contest, index);
    const EntryResult *outcome = &page->report->standings->outcomes[index];
    const bool is_partial = outcome->verdict == VERDICT_AC && !outcome->is_full;
    json_t *data = json_pack(
        "{so si so so ss so so ss*}", "contestant", contestant_place(page, (int)entry->contestant),
        "problem", (int)entry->problem, "key", entry_key(entry), "path",
        text_taken(shown_path(page, entry->path)), "outcome",
        is_partial ? "partial" : verdict_name(outcome->verdict), "score",
        json_of_number(outcome->score), "time", text_taken(time_text(contest, &entry->moment)),
        "whyNot", counting_reason(outcome->counting));
    if (contest_timing(contest, entry->contestant, &entry->moment) == TIMING_LATE)
        json_object_set_new(data, "isLate", json_true());
    if (outcome->counting == COUNTING_PENDING) json_object_set_new(data, "isPending", json_true());
    if (entry->moment.is_marked_late) json_object_set_new(data, "isMarkedLate", json_true());
    if (entry->decision)
        json_object_set_new(data, "decision", decision_text(page, entry->decision));
    return data;
}

/* Gives the problem at `index` the results of the page's entries for it, in their order. */
static bool add_results(const ContestPage *page, guint index, json_t *data, HtmlPage *html,
                        GError **error) {
    const Problem *problem = page->problems->pdata[index];
    json_t *about = json_array_get(json_object_get(data, "problems"), index),
           *groups = json_array();
    json_object_set_new(about, "groups", groups);
    for (guint i = 0; page->report->contest->rules == RULES_IOI && i < problem->groups->len; i++)
        json_array_append_new(groups, html_text(problem_group(problem, i)->name));
    g_autoptr(Results) chosen = NULL;
    for (guint i = 0; i < page->entries->len; i++) {
        const Entry *entry =
            contest_entry(page->report->contest, g_array_index(page->entries, guint, i));
        if (entry->problem != index) continue;
        g_autoptr(SubmissionResult) result = shown_result(page, entry);
        if (!chosen) chosen = results_new(problem, &(Digest){""}, error);
        if (!chosen || !results_put(chosen, results_count(chosen), result, error)) return false;
    }
    if (!chosen) return true;
    g_autoptr(json_t) results = html_results_data(chosen, html);
    if (json_is_true(json_object_get(results, "holdsSecrets")))
        json_object_set_new(
            data, "notice",
            json_string(is_feedback(page) ? HTML_SECRETS_TRUSTED : HTML_SECRETS_NOTICE));
    g_autofree char *text = json_dumps(results, JSON_COMPACT);
    json_object_set_new(about, "results", html_packed(text, strlen(text)));
    return true;
}

/* ---- Contestants, and what is said of them */

/* Each is [group, score, full score, the key of the entry that earned it]. */
static json_t *subtasks_data(const Contest *contest, const StandingsCell *cell) {
    json_t *list = json_array();
    for (guint i = 0; cell->subtasks && i < cell->subtasks->len; i++) {
        const SubtaskBest best = g_array_index(cell->subtasks, SubtaskBest, i);
        json_array_append_new(
            list, json_pack("[i o o o]", (int)best.group, json_of_number(best.score),
                            json_of_number(best.full_score),
                            best.entry == NOT_KNOWN
                                ? json_null()
                                : entry_key(contest_entry(contest, (guint)best.entry))));
    }
    return list;
}

static json_t *contestant_data(const ContestPage *page, guint index) {
    const Contest *contest = page->report->contest;
    const Contestant *contestant = contest_contestant(contest, index);
    json_t *data = standings_contestant_data(page->report, index), *subtasks = json_array();
    for (guint i = 0; contest->rules == RULES_IOI && i < contest->problems->len; i++)
        json_array_append_new(
            subtasks,
            subtasks_data(
                contest,
                &page->report->standings->cells[(size_t)index * contest->problems->len + i]));
    json_object_update_new(data,
                           json_pack("{so so sb}", "id", html_text(contestant->id), "subtasks",
                                     subtasks, "isHidden", contestant->is_hidden));
    if (contestant->is_stranger && !is_feedback(page))
        json_object_set_new(data, "nearest", html_text(contestant->nearest));
    return data;
}

static json_t *decisions_data(const ContestPage *page) {
    const Contest *contest = page->report->contest;
    json_t *list = json_array();
    for (guint i = 0; i < contest->decisions->len; i++) {
        const Decision *decision = contest_decision(contest, i);
        if (!is_about(page, decision->concerns) ||
            (is_feedback(page) && decision->kind == DECISION_IS))
            continue;
        json_array_append_new(
            list, json_pack("{so so so so}", "contestant",
                            contestant_place(page, decision->concerns), "named",
                            html_text(decision->kind == DECISION_IS ? decision->contestant : NULL),
                            "path", text_taken(shown_path(page, decision->file)), "text",
                            decision_text(page, decision)));
    }
    return list;
}

static json_t *unjudged_data(const ContestPage *page) {
    const Contest *contest = page->report->contest;
    json_t *list = json_array();
    for (guint i = 0; i < contest->unjudged->len; i++) {
        const Unjudged *file = contest_unjudged(contest, i);
        if (!is_about(page, file->contestant)) continue;
        json_array_append_new(
            list, json_pack("{so si so so sb}", "contestant",
                            contestant_place(page, file->contestant), "problem", file->problem,
                            "path", text_taken(shown_path(page, file->path)), "reason",
                            text_taken(shown_reason(page, file)), "isPending", file->is_pending));
    }
    return list;
}

static void add_for_the_jury(const ContestReport *report, json_t *data) {
    const Standings *standings = report->standings;
    json_t *ranks = json_array(), *hindrances = json_array();
    for (guint i = 0; i < standings->rows->len; i++) {
        const StandingsRow *row = standings_row(standings, i);
        json_array_append_new(ranks, json_pack("[i i]", (int)row->rank, (int)row->contestant));
    }
    for (guint i = 0; i < standings->hindrances->len; i++) {
        g_autofree char *reason =
            hindrance_describe(standings->hindrances, i, report->reveal == REVEAL_ALL);
        json_array_append_new(hindrances, html_text(reason));
    }
    json_object_update_new(data,
                           json_pack("{so so so sO?}", "ranks", ranks, "hindrances", hindrances,
                                     "copies", contest_copies_json(report->contest), "changes",
                                     (json_t *)report->changes));
}

bool contest_page_write(const ContestPage *page, FILE *stream, GError **error) {
    const Contest *contest = page->report->contest;
    g_autoptr(HtmlPage) html = html_page_new();
    g_autoptr(json_t) data = standings_data(page->report, html);
    for (guint i = 0; i < contest->problems->len; i++)
        if (!add_results(page, i, data, html, error)) return false;
    for (guint i = 0; i < contest->contestants->len; i++)
        if (is_about(page, (int)i))
            json_array_append_new(json_object_get(data, "contestants"), contestant_data(page, i));
    json_t *entries = json_array();
    for (guint i = 0; i < page->entries->len; i++)
        json_array_append_new(entries, entry_data(page, g_array_index(page->entries, guint, i)));
    json_object_update_new(data, json_pack("{so so so}", "entries", entries, "unjudged",
                                           unjudged_data(page), "decisions", decisions_data(page)));
    if (!is_feedback(page)) add_for_the_jury(page->report, data);

    html_page_use(html, html_submission_assets);
    html_page_use(html, HTML_ASSETS("toolkit/report/contest/assets/contestant.js",
                                    "toolkit/report/contest/assets/contest.js"));
    g_autofree char *title = g_strdup_printf(
        "%s: %s", contest->name,
        is_feedback(page) ? contest_contestant(contest, (guint)page->contestant)->name
                          : "standings");
    g_autofree char *text = html_page_text(html, title, g_steal_pointer(&data));
    fputs(text, stream);
    return true;
}

GPtrArray *contest_conceal_problems(const Contest *contest, Reveal reveal) {
    GPtrArray *problems = g_ptr_array_new_with_free_func((GDestroyNotify)problem_unref);
    for (guint i = 0; i < contest->problems->len; i++)
        g_ptr_array_add(problems, problem_conceal(contest_problem(contest, i)->problem, reveal));
    return problems;
}

bool contest_write_html(const ContestReport *report, FILE *stream, GError **error) {
    g_autoptr(GPtrArray) problems = contest_conceal_problems(report->contest, report->reveal);
    return contest_page_write(&(ContestPage){report, problems, report->standings->order, NOT_KNOWN},
                              stream, error);
}
