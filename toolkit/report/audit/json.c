/* An audit as JSON. */
#include "toolkit/base/json_value.h"
#include "toolkit/report/audit/report.h"

enum { AUDIT_FORMAT = 1 };

static json_t *test_name(const Audit *audit, guint test) {
    return json_of_text(audit_test(audit, test)->name);
}

static bool catches(const Audit *audit, guint test, guint submission) {
    return audit_submission(audit, submission)->is_caught[test];
}

static json_t *test_json(const Audit *audit, guint index) {
    const AuditTest *test = audit_test(audit, index);
    json_t *caught = json_array();
    for (guint i = 0; i < audit->submissions->len; i++)
        if (catches(audit, index, i))
            json_array_append_new(caught, json_of_text(audit_submission(audit, i)->name));
    json_t *json = json_pack("{s:o, s:o, s:b}", "name", json_of_text(test->name), "catches", caught,
                             "adds_catch", test->is_sufficient);
    for (guint i = 0; i < audit->measures.column_count; i++)
        json_object_set_new(json, audit->measures.columns[i].key, json_integer(test->counts[i]));
    if (audit->measures.case_name)
        json_object_update_new(json, json_pack("{s:o, s:b}", "invalid", json_of_text(test->invalid),
                                               "left_out", test->is_left_out));
    return json;
}

static json_t *submission_json(const Audit *audit, guint index) {
    const AuditSubmission *submission = audit_submission(audit, index);
    json_t *catchers = json_array();
    for (guint i = 0; i < audit->tests->len; i++)
        if (catches(audit, i, index)) json_array_append_new(catchers, test_name(audit, i));
    json_t *shares = json_array();
    for (guint i = 0; i < audit->subtasks->len; i++) {
        const AuditShare share = submission->shares[i];
        json_array_append_new(shares, json_pack("{s:o, s:o}", "score", json_of_number(share.score),
                                                "sole_guard",
                                                share.sole_guard == NO_TEST
                                                    ? json_null()
                                                    : test_name(audit, (guint)share.sole_guard)));
    }
    return json_pack("{s:o, s:o, s:o, s:s, s:o, s:b, s:o}", "name", json_of_text(submission->name),
                     "caught_by", catchers, "message", json_of_text(submission->message), "verdict",
                     verdict_name(submission->verdict), "score", json_of_number(submission->score),
                     "overpaid", audit_is_overpaid(audit, submission), "subtasks", shares);
}

static json_t *subtask_json(const Audit *audit, guint index) {
    const AuditSubtask *subtask = audit_subtask(audit, index);
    return json_pack("{s:o, s:o}", "name", json_of_text(subtask->name), "points",
                     json_of_number(subtask->points));
}

static json_t *one_answer_json(const Audit *audit, guint index) {
    return json_of_text(audit_subtask_name(audit, g_array_index(audit->one_answer, int, index)));
}

static json_t *guess_json(const Audit *audit, guint index) {
    const AuditGuess guess = g_array_index(audit->guesses, AuditGuess, index);
    return json_pack("{s:o, s:o}", "prints", json_of_text(guess.what), "score",
                     json_of_number(guess.score));
}

static json_t *bound_json(const Audit *audit, guint index) {
    const AuditMissedBound bound = g_array_index(audit->missed_bounds, AuditMissedBound, index);
    return json_pack("{s:o, s:o, s:s, s:o}", "subtask",
                     json_of_text(audit_subtask_name(audit, bound.subtask)), "name",
                     json_of_text(bound.name), "end", bound.is_upper ? "greatest" : "least",
                     "value", json_of_text(bound.value));
}

static json_t *names_caught_by(const Audit *audit, guint count) {
    json_t *names = json_array();
    for (guint i = 0; i < audit->submissions->len; i++)
        if (audit_submission(audit, i)->caught_by == count)
            json_array_append_new(names, json_of_text(audit_submission(audit, i)->name));
    return names;
}

static json_t *number_or_null(bool has_number, int64_t number) {
    return has_number ? json_integer(number) : json_null();
}

static json_t *range_json(const Audit *audit, guint index) {
    const AuditRange range = g_array_index(audit->measures.ranges, AuditRange, index);
    const bool is_known = range.count > 0;
    return json_pack("{s:s, s:s, s:b, s:o, s:o, s:o, s:o}", "name", range.name, "meaning",
                     range.meaning, "or_more", is_known && range.cap > 0 && range.most == range.cap,
                     "least", number_or_null(is_known, range.least), "most",
                     number_or_null(is_known, range.most), "most_in",
                     is_known ? test_name(audit, range.most_test) : json_null(), "limit",
                     number_or_null(range.limit > 0, range.limit));
}

static json_t *boundary_json(const Audit *audit, guint index) {
    const AuditBoundary boundary = g_array_index(audit->measures.boundaries, AuditBoundary, index);
    return json_pack("{s:s, s:s, s:I}", "name", boundary.name, "meaning", boundary.meaning, "count",
                     (json_int_t)boundary.count);
}

static json_t *place_json(const Audit *audit, CasePlace place) {
    return json_pack("{s:o, s:I}", "test", test_name(audit, place.test), audit->measures.case_name,
                     (json_int_t)place.number);
}

static json_t *duplicate_json(const Audit *audit, guint index) {
    const AuditDuplicate duplicate =
        g_array_index(audit->measures.duplicates, AuditDuplicate, index);
    return json_pack("{s:o, s:o}", "first", place_json(audit, duplicate.first), "again",
                     place_json(audit, duplicate.again));
}

json_t *audit_list(const Audit *audit, const GArray *items,
                   json_t *(*item)(const Audit *audit, guint index)) {
    json_t *list = json_array();
    for (guint i = 0; i < items->len; i++) json_array_append_new(list, item(audit, i));
    return list;
}

static void add_measures(json_t *json, const Audit *audit) {
    json_object_update(json, audit->measures.totals);
    json_object_set_new(json, "ranges", audit_list(audit, audit->measures.ranges, range_json));
    json_object_set_new(json, "boundaries",
                        audit_list(audit, audit->measures.boundaries, boundary_json));
    json_object_set_new(json, "duplicate_count", json_integer(audit->measures.duplicate_count));
    json_object_set_new(json, "duplicates",
                        audit_list(audit, audit->measures.duplicates, duplicate_json));
}

json_t *audit_json(const Audit *audit) {
    json_t *sufficient = json_array(), *chosen = json_array(), *not_checked = json_array();
    for (guint i = 0; i < audit->tests->len; i++) {
        if (audit_test(audit, i)->is_sufficient)
            json_array_append_new(sufficient, test_name(audit, i));
        if (audit_test(audit, i)->is_chosen) json_array_append_new(chosen, test_name(audit, i));
    }
    for (guint i = 0; i < audit->not_checked->len; i++)
        json_array_append_new(not_checked, json_of_text(audit->not_checked->pdata[i]));
    json_t *json = json_pack("{s:i, s:o, s:o, s:o, s:o}", "format", AUDIT_FORMAT, "problem",
                             json_of_text(audit->problem_name), "sufficient", sufficient, "chosen",
                             chosen, "not_checked", not_checked);
    if (audit->chosen_count == 0) json_object_set_new(json, "chosen", json_null());
    json_object_set_new(json, "survivors", names_caught_by(audit, 0));
    json_object_set_new(json, "caught_once", names_caught_by(audit, 1));
    json_object_set_new(json, "tests", audit_list(audit, audit->tests, test_json));
    json_object_set_new(json, "submissions",
                        audit_list(audit, audit->submissions, submission_json));
    json_object_set_new(json, "subtasks", audit_list(audit, audit->subtasks, subtask_json));
    json_object_set_new(json, "one_answer", audit_list(audit, audit->one_answer, one_answer_json));
    json_object_set_new(json, "guesses", audit_list(audit, audit->guesses, guess_json));
    json_object_set_new(json, "missed_bounds",
                        audit->has_bounds ? audit_list(audit, audit->missed_bounds, bound_json)
                                          : json_null());
    if (audit->measures.case_name) add_measures(json, audit);
    return json;
}
