#include "toolkit/report/html/failures.h"

#include "toolkit/base/digest.h"

struct FailureList {
    FailureViews *views;     /* a plugin's, or NULL */
    json_t *failure_indexes; /* by a digest of all that tells a failure from another */
    json_t *shared, *failures;
    size_t bytes;
};

FailureList *failure_list_new(const Problem *problem, HtmlPage *page) {
    FailureList *list = g_new(FailureList, 1);
    *list = (FailureList){
        .failure_indexes = json_object(), .shared = json_array(), .failures = json_array()};
    html_page_use(page, HTML_ASSETS("toolkit/report/html/assets/evidence.js"));
    for (const Plugin *const *plugin = plugins; *plugin && !list->views; plugin++)
        if ((*plugin)->report) list->views = (*plugin)->report->failure_views(problem, list, page);
    return list;
}

void failure_list_finish(FailureList *list, json_t *data) {
    json_object_set_new(data, "shared", list->shared);
    json_object_set_new(data, "failures", list->failures);
    json_decref(list->failure_indexes);
    if (list->views) list->views->free(list->views);
    g_free(list);
}

static json_int_t append_counted(FailureList *list, json_t *items, json_t *item) {
    list->bytes += json_dumpb(item, NULL, 0, JSON_COMPACT);
    json_array_append_new(items, item);
    return (json_int_t)json_array_size(items) - 1;
}

json_int_t failure_list_share(FailureList *list, json_t *item) {
    return append_counted(list, list->shared, item);
}

static json_t *text_piece(const json_t *excerpt, const char *key) {
    return html_text(json_text_at(excerpt, key));
}

/* An excerpt, as the judge's text evidence has it. A key that is missing or damaged counts as
 * empty. */
static json_t *text_data(const json_t *evidence, const char *key) {
    const json_t *excerpt = json_object_get(evidence, key);
    if (!json_is_object(excerpt)) return json_null();
    return json_pack("{s:I, s:b, s:o, s:o, s:o, s:b}", "line",
                     json_integer_value(json_object_get(excerpt, "line")), "skipped",
                     json_is_true(json_object_get(excerpt, "skipped")), "before",
                     text_piece(excerpt, "before"), "marked", text_piece(excerpt, "marked"),
                     "after", text_piece(excerpt, "after"), "cut",
                     json_is_true(json_object_get(excerpt, "cut")));
}

/* Who said what, in turn. A gap in the middle is a turn that says how many bytes are "skipped". */
static json_t *dialogue_data(const json_t *parent) {
    const json_t *turns = json_object_get(parent, "dialogue");
    if (!json_is_array(turns)) return json_null();
    json_t *data = json_array();
    for (size_t i = 0; i < json_array_size(turns); i++) {
        const json_t *turn = json_array_get(turns, i), *process = json_object_get(turn, "process");
        const char *from = json_text_at(turn, "from");
        json_array_append_new(
            data,
            json_pack("{s:b, s:o, s:o, s:I}", "isJury", g_strcmp0(from, "jury") == 0, "process",
                      json_is_integer(process) ? json_integer(json_integer_value(process))
                                               : json_null(),
                      "text", text_piece(turn, "text"), "skipped",
                      json_integer_value(json_object_get(turn, "skipped"))));
    }
    return data;
}

static json_t *passes_data(const json_t *evidence) {
    const json_t *passes = json_object_get(evidence, "passes");
    json_t *data = json_array();
    for (size_t i = 0; i < json_array_size(passes); i++) {
        const json_t *pass = json_array_get(passes, i);
        const json_t *number = json_object_get(pass, "pass");
        json_array_append_new(
            data,
            json_pack("{s:I, s:o, s:o, s:o}", "pass",
                      json_is_integer(number) ? json_integer_value(number) : (json_int_t)i + 1,
                      "input", text_data(pass, "input"), "output", text_data(pass, "output"),
                      "dialogue", dialogue_data(pass)));
    }
    return data;
}

/* Null for a kind of evidence that this release does not know. */
static json_t *failure_data(FailureList *list, guint test, const TestResult *result) {
    const json_t *json = result->evidence;
    if (g_strcmp0(json_text_at(json, "kind"), "text") == 0)
        return json_pack("{s:s, s:o, s:o, s:o, s:b, s:o, s:b, s:o, s:o}", "kind", "text", "input",
                         text_data(json, "input"), "expected", text_data(json, "expected"),
                         "output", text_data(json, "output"), "exact",
                         json_is_true(json_object_get(json, "exact")), "dialogue",
                         dialogue_data(json), "stalled",
                         json_is_true(json_object_get(json, "stalled")), "passes",
                         passes_data(json), "rerunVerdict", text_piece(json, "rerun_verdict"));
    return list->views ? list->views->describe(list->views, test, result) : json_null();
}

static int add_to_checksum(const char *bytes, size_t length, void *sum) {
    g_checksum_update(sum, (const guchar *)bytes, (gssize)length);
    return 0;
}

json_t *failure_list_add(FailureList *list, guint test, const TestResult *result,
                         bool is_decisive) {
    GChecksum *sum = digest_start();
    digest_add_number(sum, test);
    digest_add_number(sum, result->verdict);
    json_dump_callback(result->evidence, add_to_checksum, sum, JSON_COMPACT | JSON_ENCODE_ANY);
    const Digest key = digest_finish(sum);
    json_t *index = json_object_get(list->failure_indexes, key.hex);
    if (index) return json_incref(index);
    if (!is_decisive && list->bytes > (size_t)HTML_MAX_EVIDENCE_MIB << 20) return json_null();
    index = json_integer(append_counted(list, list->failures, failure_data(list, test, result)));
    json_object_set_nocheck(list->failure_indexes, key.hex, index);
    return index;
}
