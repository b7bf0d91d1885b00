/* The data of audit.js. */
#include "toolkit/report/html/audit.h"

#include "gen/traits/traits.h"
#include "toolkit/report/html/page.h"

static json_t *test_data(const AuditTest *test) {
    return json_pack("{s:o, s:I, s:I, s:I, s:I, s:o, s:b, s:b, s:b}", "name", html_text(test->name),
                     "mazes", (json_int_t)test->mazes, "impossible", (json_int_t)test->impossible,
                     "catches", (json_int_t)test->catches, "soleCatches",
                     (json_int_t)test->sole_catches, "invalid", html_text(test->invalid),
                     "isLeftOut", test->is_left_out, "isSufficient", test->is_sufficient,
                     "isChosen", test->is_chosen);
}

static json_t *submission_data(const AuditSubmission *submission, guint test_count) {
    json_t *const verdicts = json_array();
    for (guint i = 0; i < test_count; i++)
        json_array_append_new(verdicts, submission->is_caught[i]
                                            ? json_string(verdict_name(submission->verdicts[i]))
                                            : json_null());
    return json_pack("{s:o, s:I, s:o, s:o}", "name", html_text(submission->name), "caughtBy",
                     (json_int_t)submission->caught_by, "message", html_text(submission->message),
                     "catches", verdicts);
}

static json_t *range_data(const AuditRange *range) {
    return json_pack("{s:s, s:s, s:I, s:I, s:I, s:I, s:I}", "name", range->name, "meaning",
                     range->meaning, "count", (json_int_t)range->count, "least",
                     (json_int_t)range->least, "most", (json_int_t)range->most, "mostTest",
                     (json_int_t)range->most_test, "limit", (json_int_t)range->limit);
}

static json_t *boundary_data(const AuditBoundary *boundary) {
    return json_pack("{s:s, s:s, s:I}", "name", boundary->name, "meaning", boundary->meaning,
                     "count", (json_int_t)boundary->count);
}

static json_t *place_data(MazePlace place) {
    return json_pack("{s:I, s:I}", "test", (json_int_t)place.test, "maze", (json_int_t)place.maze);
}

char *html_of_audit(const Audit *audit) {
    static const char *const scripts[] = {"verdicts.js", "audit.js", NULL};
    json_t *const tests = json_array(), *const submissions = json_array(),
                  *const ranges = json_array(), *const boundaries = json_array(),
                  *const duplicates = json_array(), *const not_checked = json_array();
    for (guint i = 0; i < audit->not_checked->len; i++)
        json_array_append_new(not_checked, html_text(g_ptr_array_index(audit->not_checked, i)));
    for (guint i = 0; i < audit->tests->len; i++)
        json_array_append_new(tests, test_data(audit_test(audit, i)));
    for (guint i = 0; i < audit->submissions->len; i++)
        json_array_append_new(submissions,
                              submission_data(audit_submission(audit, i), audit->tests->len));
    for (guint i = 0; i < audit->ranges->len; i++)
        json_array_append_new(ranges, range_data(&g_array_index(audit->ranges, AuditRange, i)));
    for (guint i = 0; i < audit->boundaries->len; i++)
        json_array_append_new(boundaries,
                              boundary_data(&g_array_index(audit->boundaries, AuditBoundary, i)));
    for (guint i = 0; i < audit->duplicates->len; i++) {
        const AuditDuplicate pair = g_array_index(audit->duplicates, AuditDuplicate, i);
        json_array_append_new(duplicates,
                              json_pack("[o, o]", place_data(pair.again), place_data(pair.first)));
    }
    g_autofree char *title = g_strdup_printf("%s: audit", audit->problem_name);
    return html_page(
        title, scripts,
        json_pack("{s:b, s:b, s:I, s:o, s:I, s:I, s:I, s:I, s:o, s:o, s:o, s:o, s:o}",
                  "holdsSecrets", true, "hasMazes", audit->has_mazes, "saturated",
                  (json_int_t)TRAIT_SATURATED, "notChecked", not_checked, "mazes",
                  (json_int_t)audit->mazes, "impossible", (json_int_t)audit->impossible,
                  "published", (json_int_t)audit->published, "duplicateCount",
                  (json_int_t)audit->duplicate_count, "tests", tests, "submissions", submissions,
                  "ranges", ranges, "boundaries", boundaries, "duplicates", duplicates));
}
