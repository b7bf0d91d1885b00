/* The table of the standings, for any page, and the public page, which holds nothing else. */
#include "toolkit/report/contest/pages.h"

json_t *standings_data(const ContestReport *report, HtmlPage *html) {
    const Contest *contest = report->contest;
    html_page_use(html, HTML_ASSETS("toolkit/report/contest/assets/standings.css",
                                    "toolkit/report/contest/assets/standings.js"));
    json_t *problems = json_array();
    for (guint i = 0; i < contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(contest, i);
        json_array_append_new(problems,
                              json_pack("{so so so}", "label", html_text(problem->label), "name",
                                        html_text(problem->problem->name), "maxScore",
                                        json_of_number(contest_full_score(problem))));
    }
    return json_pack("{so ss si sb so s[]}", "name", html_text(contest->name), "rules",
                     contest_rules_names[contest->rules], "penalty", contest->penalty_minutes,
                     "isFinal", report->standings->is_final, "problems", problems, "contestants");
}

json_t *standings_contestant_data(const ContestReport *report, guint contestant) {
    const Contest *contest = report->contest;
    json_t *cells = json_array();
    for (guint i = 0; i < contest->problems->len; i++) {
        const StandingsCell *cell =
            &report->standings->cells[(size_t)contestant * contest->problems->len + i];
        json_array_append_new(cells,
                              json_pack("[i i i b I I o b]", (int)cell->judged, (int)cell->rejected,
                                        (int)cell->pending, cell->is_solved,
                                        (json_int_t)cell->minute, (json_int_t)cell->penalty,
                                        json_of_number(cell->score), cell->decision != NULL));
    }
    const Contestant *person = contest_contestant(contest, contestant);
    return json_pack("{so so si so}", "name", html_text(person->name), "group",
                     html_text(person->group), "sortOrder", person->sort_order, "cells", cells);
}

/* It has names and no ids, since a student's number is not for the wall. */
void contest_write_public(const ContestReport *report, FILE *stream) {
    g_autoptr(HtmlPage) html = html_page_new();
    json_t *data = standings_data(report, html), *ranks = json_array();
    for (guint i = 0; i < report->standings->rows->len; i++) {
        const StandingsRow *row = standings_row(report->standings, i);
        json_array_append_new(json_object_get(data, "contestants"),
                              standings_contestant_data(report, row->contestant));
        json_array_append_new(ranks, json_pack("[i i]", (int)row->rank, (int)i));
    }
    json_object_set_new(data, "ranks", ranks);
    html_page_use(html, HTML_ASSETS("toolkit/report/contest/assets/public.js"));
    g_autofree char *title = g_strdup_printf("%s: standings", report->contest->name);
    g_autofree char *text = html_page_text(html, title, data);
    fputs(text, stream);
}
