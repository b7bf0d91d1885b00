#include "toolkit/report/changes.h"

#include "toolkit/report/terminal.h"

bool since_load(Since *since, BaselineKind kind, GError **error) {
    return !since->path || (since->baseline = baseline_load(since->path, kind, error));
}

void since_clear(Since *since) {
    g_free(since->path);
    baseline_free(since->baseline);
}

static ScoreText number_at(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? score_text(json_number_value(value)) : (ScoreText){"none"};
}

/* ", score 100 -> 40", if that figure moved. */
static void write_figure(const json_t *change, const char *name, FILE *stream) {
    g_autofree char *was_key = g_strconcat("was_", name, NULL),
                    *now_key = g_strconcat("now_", name, NULL);
    const ScoreText was = number_at(change, was_key), now = number_at(change, now_key);
    if (!g_str_equal(was.text, now.text))
        fprintf(stream, ", %s %s -> %s", name, was.text, now.text);
}

static void write_submission(const json_t *change, FILE *stream) {
    const char *contestant = json_text_at(change, "contestant"),
               *problem = json_text_at(change, "problem");
    const char *was = json_text_at(change, "was"), *now = json_text_at(change, "now");
    terminal_print(stream, STYLE_PLAIN, "  %s", json_text_at(change, "path"));
    if (contestant)
        terminal_print(stream, STYLE_PLAIN, " (%s%s%s)", contestant, problem ? ", " : "",
                       problem ? problem : "");
    if (!was || !now) {
        fprintf(stream, ": %s, %s\n", was ? "removed" : "added", was ? was : now);
        return;
    }
    if (g_str_equal(was, now)) fprintf(stream, ": still %s", now);
    else fprintf(stream, ": %s -> %s", was, now);
    write_figure(change, "score", stream);
    const char *test = json_text_at(change, "test");
    if (test)
        terminal_print(stream, STYLE_PLAIN, ", by %s%s",
                       g_str_has_prefix(test, "test ") ? "" : "test ", test);
    fputc('\n', stream);
}

static void write_rank(const json_t *change, FILE *stream) {
    const ScoreText was = number_at(change, "was"), now = number_at(change, "now");
    terminal_print(stream, STYLE_PLAIN, "  %s: ", json_text_at(change, "contestant"));
    if (g_str_equal(was.text, now.text)) fprintf(stream, "still rank %s", now.text);
    else fprintf(stream, "rank %s -> %s", was.text, now.text);
    write_figure(change, "solved", stream);
    write_figure(change, "penalty", stream);
    write_figure(change, "score", stream);
    fputc('\n', stream);
}

void changes_write_text(const json_t *changes, const char *since, FILE *stream) {
    static const struct {
        const char *key;
        void (*write)(const json_t *change, FILE *stream);
    } lists[] = {{"changed", write_submission},
                 {"added", write_submission},
                 {"removed", write_submission},
                 {"changed_ranks", write_rank}};
    size_t count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        count += json_array_size(json_object_get(changes, lists[i].key));
    terminal_print(stream, STYLE_BOLD,
                   count ? "\nChanged since %s:\n" : "\nNothing has changed since %s.\n", since);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        const json_t *list = json_object_get(changes, lists[i].key);
        for (size_t k = 0; k < json_array_size(list); k++)
            lists[i].write(json_array_get(list, k), stream);
    }
}

void json_write_list(const char *key, const json_t *list, FILE *stream) {
    fprintf(stream, ",\n\"%s\": [", key);
    for (size_t i = 0; i < json_array_size(list); i++) {
        fputs(i ? ",\n" : "\n", stream);
        json_dumpf(json_array_get(list, i), stream, JSON_ENSURE_ASCII);
    }
    fputs(json_array_size(list) ? "\n]" : "]", stream);
}

void changes_write_json(const json_t *changes, FILE *stream) {
    const char *key = NULL;
    const json_t *list = NULL;
    json_object_foreach((json_t *)changes, key, list) json_write_list(key, list, stream);
}
