/* An audit as JSON. */
#include "gen/traits/traits.h"
#include "toolkit/base/json_value.h"
#include "toolkit/report/audit_report.h"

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
    if (audit->has_mazes)
        json_object_update_new(
            json, json_pack("{s:I, s:I, s:o, s:b}", "mazes", (json_int_t)test->mazes, "impossible",
                            (json_int_t)test->impossible, "invalid", json_of_text(test->invalid),
                            "left_out", test->is_left_out));
    return json;
}

static json_t *submission_json(const Audit *audit, guint index) {
    const AuditSubmission *submission = audit_submission(audit, index);
    json_t *catchers = json_array();
    for (guint i = 0; i < audit->tests->len; i++)
        if (catches(audit, i, index)) json_array_append_new(catchers, test_name(audit, i));
    return json_pack("{s:o, s:o, s:o}", "name", json_of_text(submission->name), "caught_by",
                     catchers, "message", json_of_text(submission->message));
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
    const AuditRange range = g_array_index(audit->ranges, AuditRange, index);
    const bool is_known = range.count > 0;
    return json_pack("{s:s, s:s, s:b, s:o, s:o, s:o, s:o}", "name", range.name, "meaning",
                     range.meaning, "or_more", is_known && range.most == TRAIT_SATURATED, "least",
                     number_or_null(is_known, range.least), "most",
                     number_or_null(is_known, range.most), "most_in",
                     is_known ? test_name(audit, range.most_test) : json_null(), "limit",
                     number_or_null(range.limit > 0, range.limit));
}

static json_t *boundary_json(const Audit *audit, guint index) {
    const AuditBoundary boundary = g_array_index(audit->boundaries, AuditBoundary, index);
    return json_pack("{s:s, s:s, s:I}", "name", boundary.name, "meaning", boundary.meaning, "count",
                     (json_int_t)boundary.count);
}

static json_t *place_json(const Audit *audit, MazePlace place) {
    return json_pack("{s:o, s:I}", "test", test_name(audit, place.test), "maze",
                     (json_int_t)place.maze);
}

static json_t *duplicate_json(const Audit *audit, guint index) {
    const AuditDuplicate duplicate = g_array_index(audit->duplicates, AuditDuplicate, index);
    return json_pack("{s:o, s:o}", "first", place_json(audit, duplicate.first), "again",
                     place_json(audit, duplicate.again));
}

static json_t *list_json(const Audit *audit, const GArray *items,
                         json_t *(*item_json)(const Audit *audit, guint index)) {
    json_t *list = json_array();
    for (guint i = 0; i < items->len; i++) json_array_append_new(list, item_json(audit, i));
    return list;
}

static void add_mazes(json_t *json, const Audit *audit) {
    json_object_set_new(json, "mazes", json_integer(audit->mazes));
    json_object_set_new(json, "impossible", json_integer(audit->impossible));
    json_object_set_new(json, "published", json_integer(audit->published));
    json_object_set_new(json, "published_large", json_integer(audit->published_large));
    json_object_set_new(json, "ranges", list_json(audit, audit->ranges, range_json));
    json_object_set_new(json, "boundaries", list_json(audit, audit->boundaries, boundary_json));
    json_object_set_new(json, "duplicate_count", json_integer(audit->duplicate_count));
    json_object_set_new(json, "duplicates", list_json(audit, audit->duplicates, duplicate_json));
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
    json_object_set_new(json, "tests", list_json(audit, audit->tests, test_json));
    json_object_set_new(json, "submissions", list_json(audit, audit->submissions, submission_json));
    if (audit->has_mazes) add_mazes(json, audit);
    return json;
}
