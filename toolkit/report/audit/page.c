/* The data of audit.js. */
#include "toolkit/report/html/page.h"
#include "toolkit/report/audit/report.h"

static json_t *test_data(const Audit *audit, guint index) {
    const AuditTest *test = audit_test(audit, index);
    json_t *const counts = json_array();
    for (guint i = 0; i < audit->measures.column_count; i++)
        json_array_append_new(counts, json_integer(test->counts[i]));
    return json_pack("{so so sI sI so sb sb sb}", "name", html_text(test->name), "counts", counts,
                     "catches", (json_int_t)test->catches, "soleCatches",
                     (json_int_t)test->sole_catches, "invalid", html_text(test->invalid),
                     "isLeftOut", test->is_left_out, "isSufficient", test->is_sufficient,
                     "isChosen", test->is_chosen);
}

static json_t *subtask_data(const Audit *audit, guint index) {
    const AuditSubtask *subtask = audit_subtask(audit, index);
    return json_pack("{so so}", "name", html_text(subtask->name), "points",
                     json_of_number(subtask->points));
}

static json_t *submission_data(const Audit *audit, guint index) {
    const AuditSubmission *submission = audit_submission(audit, index);
    json_t *const verdicts = json_array(), *const shares = json_array();
    for (guint i = 0; i < audit->tests->len; i++)
        json_array_append_new(verdicts, submission->is_caught[i]
                                            ? json_string(verdict_name(submission->verdicts[i]))
                                            : json_null());
    for (guint i = 0; i < audit->subtasks->len; i++)
        json_array_append_new(shares,
                              json_pack("[o i]", json_of_number(submission->shares[i].score),
                                        submission->shares[i].sole_guard));
    return json_pack("{so sI so so so so sb}", "name", html_text(submission->name), "caughtBy",
                     (json_int_t)submission->caught_by, "message", html_text(submission->message),
                     "catches", verdicts, "score", json_of_number(submission->score), "shares",
                     shares, "isOverpaid", audit_is_overpaid(audit, submission));
}

static json_t *range_data(const Audit *audit, guint index) {
    const AuditRange *range = &g_array_index(audit->measures.ranges, AuditRange, index);
    return json_pack("{ss ss sI sI sI sI sI sI ss?}", "name", range->name, "meaning",
                     range->meaning, "count", (json_int_t)range->count, "least",
                     (json_int_t)range->least, "most", (json_int_t)range->most, "mostTest",
                     (json_int_t)range->most_test, "limit", (json_int_t)range->limit, "cap",
                     (json_int_t)range->cap, "capWords", range->cap_words);
}

static json_t *boundary_data(const Audit *audit, guint index) {
    const AuditBoundary *boundary =
        &g_array_index(audit->measures.boundaries, AuditBoundary, index);
    return json_pack("{ss ss sI}", "name", boundary->name, "meaning", boundary->meaning, "count",
                     (json_int_t)boundary->count);
}

static json_t *duplicate_data(const Audit *audit, guint index) {
    const AuditDuplicate pair = g_array_index(audit->measures.duplicates, AuditDuplicate, index);
    return json_pack("[[i I] [i I]]", (int)pair.again.test, (json_int_t)pair.again.number,
                     (int)pair.first.test, (json_int_t)pair.first.number);
}

static json_t *texts_data(char *const *texts, guint count) {
    json_t *const list = json_array();
    for (guint i = 0; i < count; i++) json_array_append_new(list, html_text(texts[i]));
    return list;
}

static json_t *measures_data(const Audit *audit) {
    const AuditMeasures *measures = &audit->measures;
    if (!measures->case_name) return json_null();
    json_t *const headings = json_array();
    for (guint i = 0; i < measures->column_count; i++)
        json_array_append_new(headings, json_string(measures->columns[i].heading));
    return json_pack("{ss so so so so sI so}", "caseName", measures->case_name, "columns", headings,
                     "notes", texts_data((char **)measures->notes->pdata, measures->notes->len),
                     "ranges", audit_list(audit, measures->ranges, range_data), "boundaries",
                     audit_list(audit, measures->boundaries, boundary_data), "duplicateCount",
                     (json_int_t)measures->duplicate_count, "duplicates",
                     audit_list(audit, measures->duplicates, duplicate_data));
}

char *html_of_audit(const Audit *audit) {
    g_autoptr(HtmlPage) page = html_page_new();
    html_page_use(page, HTML_ASSETS("toolkit/report/html/assets/verdicts.js",
                                    "toolkit/report/audit/assets/audit.js"));
    g_auto(GStrv) warnings = audit_warnings(audit);
    g_autofree char *title = g_strdup_printf("%s: audit", audit->problem_name);
    return html_page_text(
        page, title,
        json_pack("{ss so so so so so so}", "notice", HTML_SECRETS_NOTICE, "notChecked",
                  texts_data((char **)audit->not_checked->pdata, audit->not_checked->len),
                  "warnings", texts_data(warnings, g_strv_length(warnings)), "tests",
                  audit_list(audit, audit->tests, test_data), "subtasks",
                  audit_list(audit, audit->subtasks, subtask_data), "submissions",
                  audit_list(audit, audit->submissions, submission_data), "measures",
                  measures_data(audit)));
}
