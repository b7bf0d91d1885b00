/* The data of contest.js, which draws both the jury's page and each contestant's feedback. A
 * feedback page is built from that contestant's entries alone, already concealed, so nothing else
 * can be in it. Each problem's results are packed, and the browser unpacks them when they are
 * opened: the standings of a large contest appear at once. */
#include <errno.h>
#include <sys/stat.h>

#include "toolkit/report/contest/writers.h"
#include "toolkit/report/html/results.h"
#include "toolkit/report/overwrite.h"
#include "toolkit/report/report_file.h"

/* What one page is about. */
typedef struct {
    const ContestReport *report;
    const GArray *entries; /* of guint, as they came in */
    int contestant;        /* NOT_KNOWN for all */
    HtmlPage *html;
    bool holds_secrets;
} Page;

static json_t *entry_data(const Page *page, guint index) {
    const Contest *contest = page->report->contest;
    const Entry *entry = contest_entry(contest, index);
    const EntryResult *outcome = &page->report->standings->outcomes[index];
    g_autofree char *time =
        entry->moment.time_ms == NO_TIME ? NULL : elapsed_text(entry->moment.time_ms);
    return json_pack("{si si so ss so ss* ss* sb}", "contestant",
                     page->contestant == NOT_KNOWN ? (int)entry->contestant : 0, "problem",
                     (int)entry->problem, "path", html_text(entry->path), "verdict",
                     verdict_name(outcome->verdict), "score", json_of_number(outcome->score),
                     "time", time, "uncounted", contest_why_uncounted(contest, entry),
                     "isMarkedLate", entry->moment.is_marked_late);
}

/* Its results are those of the page's entries for the problem, in their order. */
static json_t *problem_data(Page *page, guint index, GError **error) {
    const Contest *contest = page->report->contest;
    const ContestProblem *problem = contest_problem(contest, index);
    json_t *data = json_pack("{so so so}", "label", html_text(problem->label), "name",
                             html_text(problem->problem->name), "maxScore",
                             json_of_number(contest_full_score(problem)));
    g_autoptr(Results) chosen = NULL;
    for (guint i = 0; i < page->entries->len; i++) {
        const Entry *entry = contest_entry(contest, g_array_index(page->entries, guint, i));
        if (entry->problem != index) continue;
        g_autoptr(SubmissionResult) result = contest_result(contest, entry);
        submission_result_conceal(problem->problem, result, page->report->reveal);
        if (!chosen) chosen = results_new(problem->problem, &(Digest){""}, error);
        if (!chosen || !results_put(chosen, results_count(chosen), result, error)) {
            json_decref(data);
            return NULL;
        }
    }
    if (!chosen) return data;
    g_autoptr(json_t) results = html_results_data(chosen, page->html);
    page->holds_secrets |= json_is_true(json_object_get(results, "holdsSecrets"));
    g_autofree char *text = json_dumps(results, JSON_COMPACT);
    json_object_set_new(data, "results", html_packed(text, strlen(text)));
    return data;
}

static json_t *contestant_data(const ContestReport *report, guint index) {
    const Contest *contest = report->contest;
    const Contestant *contestant = contest_contestant(contest, index);
    json_t *cells = json_array();
    for (guint i = 0; i < contest->problems->len; i++) {
        const StandingsCell *cell =
            &report->standings->cells[(size_t)index * contest->problems->len + i];
        json_array_append_new(
            cells, json_pack("[i i i b I I o]", (int)cell->judged, (int)cell->rejected,
                             (int)cell->pending, cell->is_solved, (json_int_t)cell->minute,
                             (json_int_t)cell->penalty, json_of_number(cell->score)));
    }
    return json_pack("{so so so}", "id", html_text(contestant->id), "name",
                     html_text(contestant->name), "cells", cells);
}

static json_t *page_data(Page *page, GError **error) {
    const Contest *contest = page->report->contest;
    json_t *problems = json_array(), *entries = json_array(), *unjudged = json_array();
    g_autoptr(json_t) data =
        json_pack("{so ss si sb so so so}", "name", html_text(contest->name), "rules",
                  contest_rules_names[contest->rules], "penalty", contest->penalty_minutes,
                  "isFinal", page->report->standings->is_final, "problems", problems, "entries",
                  entries, "unjudged", unjudged);
    for (guint i = 0; i < contest->problems->len; i++)
        if (json_array_append_new(problems, problem_data(page, i, error)) != 0) return NULL;
    for (guint i = 0; i < page->entries->len; i++)
        json_array_append_new(entries, entry_data(page, g_array_index(page->entries, guint, i)));
    for (guint i = 0; i < contest->unjudged->len; i++) {
        const Unjudged *file = contest_unjudged(contest, i);
        if (page->contestant == NOT_KNOWN || file->contestant == page->contestant)
            json_array_append_new(unjudged, contest_unjudged_json(contest, file));
    }
    json_object_set_new(data, "holdsSecrets", json_boolean(page->holds_secrets));
    if (page->holds_secrets) json_object_set_new(data, "notice", json_string(HTML_SECRETS_NOTICE));
    return g_steal_pointer(&data);
}

/* Takes `data` over. */
static void write_page(HtmlPage *html, const char *title, json_t *data, FILE *stream) {
    html_page_use(html, html_submission_assets);
    html_page_use(html, HTML_ASSETS("toolkit/report/contest/assets/contest.css",
                                    "toolkit/report/contest/assets/contest.js"));
    g_autofree char *text = html_page_text(html, title, data);
    fputs(text, stream);
}

bool contest_write_html(const ContestReport *report, FILE *stream, GError **error) {
    const Contest *contest = report->contest;
    g_autoptr(HtmlPage) html = html_page_new();
    json_t *data =
        page_data(&(Page){report, report->standings->order, NOT_KNOWN, html, false}, error);
    if (!data) return false;
    json_t *contestants = json_array(), *ranks = json_array();
    for (guint i = 0; i < contest->contestants->len; i++) {
        const Contestant *contestant = contest_contestant(contest, i);
        json_t *item = contestant_data(report, i);
        if (contestant->is_stranger)
            json_object_set_new(item, "nearest", html_text(contestant->nearest));
        json_array_append_new(contestants, item);
    }
    for (guint i = 0; i < report->standings->rows->len; i++) {
        const StandingsRow *row = standings_row(report->standings, i);
        json_array_append_new(ranks, json_pack("[i i]", (int)row->rank, (int)row->contestant));
    }
    json_object_update_new(data, json_pack("{so so so sO?}", "contestants", contestants, "ranks",
                                           ranks, "copies", contest_copies_json(contest), "changes",
                                           (json_t *)report->changes));
    g_autofree char *title = g_strdup_printf("%s: standings", contest->name);
    write_page(html, title, data, stream);
    return true;
}

/* ---- Feedback */

/* An id may hold anything. Bytes that a file's name cannot hold are written as in a URL, and a
 * very long id is cut and given a digest, so that no two contestants get one page. */
static char *feedback_path(const char *folder, const char *id) {
    enum { MOST_BYTES = 200, DIGEST_DIGITS = 16 };
    g_autoptr(GString) name = g_string_new(NULL);
    const char *at = id;
    for (; *at && (name->len < MOST_BYTES || (*at & 0xC0) == 0x80); at++) {
        if (strchr("/\\%", *at) || g_ascii_iscntrl(*at) || (at == id && *at == '.'))
            g_string_append_printf(name, "%%%02X", (unsigned char)*at);
        else g_string_append_c(name, *at);
    }
    if (*at)
        g_string_append_printf(name, "%%-%.*s", DIGEST_DIGITS, digest_of_bytes(id, strlen(id)).hex);
    return g_build_filename(folder, g_string_append(name, ".html")->str, NULL);
}

bool contest_prepare_feedback(const Contest *contest, const char *folder, GError **error) {
    if (g_mkdir_with_parents(folder, ACCESSPERMS) != 0)
        return FAIL(error, STATUS_UNABLE, "--feedback: cannot make the folder '%s': %s", folder,
                    g_strerror(errno));
    for (guint i = 0; i < contest->contestants->len; i++) {
        g_autofree char *path = feedback_path(folder, contest_contestant(contest, i)->id);
        if (!report_file_check(path, error) ||
            !overwrite_check_kind("--feedback", path, &file_kind_page, error))
            return false;
    }
    return true;
}

static bool write_own_page(Page *page, const char *folder, GError **error) {
    const Contest *contest = page->report->contest;
    const Contestant *contestant = contest_contestant(contest, (guint)page->contestant);
    g_autofree char *path = feedback_path(folder, contestant->id);
    g_autofree char *title = g_strdup_printf("%s: %s", contest->name, contestant->name);
    g_autoptr(json_t) data = page_data(page, error);
    FILE *stream = data ? report_file_begin(path, error) : NULL;
    if (!stream) return false;
    json_object_set_new(data, "contestants",
                        json_pack("[o]", contestant_data(page->report, (guint)page->contestant)));
    write_page(page->html, title, g_steal_pointer(&data), stream);
    return report_file_finish(stream, path, error);
}

bool contest_write_feedback(const ContestReport *report, const char *folder, GError **error) {
    const Contest *contest = report->contest;
    g_autoptr(GPtrArray) own = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < contest->contestants->len; i++)
        g_ptr_array_add(own, g_array_new(FALSE, FALSE, sizeof(guint)));
    for (guint i = 0; i < contest->entries->len; i++) {
        const guint index = g_array_index(report->standings->order, guint, i);
        g_array_append_val(own->pdata[contest_entry(contest, index)->contestant], index);
    }
    for (guint i = 0; i < own->len; i++) {
        g_autoptr(HtmlPage) html = html_page_new();
        if (!write_own_page(&(Page){report, own->pdata[i], (int)i, html, false}, folder, error))
            return false;
    }
    return true;
}
