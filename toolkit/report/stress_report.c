#include "toolkit/report/stress_report.h"

#include <inttypes.h>

#include "toolkit/report/terminal.h"

enum { STRESS_FORMAT = 1 };

/* On one line, as a checker reads it: white space only parts the tokens. */
static void print_excerpt(const char *label, const char *text, bool is_cut) {
    if (!text) return;
    g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
    g_autoptr(GString) line = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (**word) g_string_append_printf(line, " %s", *word);
    terminal_print(stderr, STYLE_PLAIN, "%-9s%s%s\n", label, line->len ? line->str : " (nothing)",
                   is_cut ? "..." : "");
}

static void print_shrinking(const Stress *stress) {
    terminal_print(stderr, STYLE_PLAIN, "%s %s.\n",
                   stress->shrunk == SHRUNK_UNSTEADY ? "It has" : "Shrunk to",
                   stress->finding.size);
    if (stress->shrunk == SHRUNK_OUT_OF_TIME || stress->shrunk == SHRUNK_LOCALLY)
        terminal_print(stderr, STYLE_NOTICE,
                       "A smaller input may fail too; raise --shrink-time to go on.\n");
    if (stress->shrunk == SHRUNK_UNSTEADY)
        terminal_print(
            stderr, STYLE_NOTICE,
            "It is not shrunk, as the program does not fail every time on the same input.\n");
    if (stress->failing.call)
        terminal_print(stderr, STYLE_PLAIN, "It is what %s prints.\n", stress->failing.call);
}

void stress_print(const Stress *stress) {
    const bool has_failed = stress->failing.input != NULL;
    const char *case_name = stress->source->case_name;
    g_autofree char *count =
        case_name
            ? g_strdup_printf("%" PRId64 " %s%s in %" PRId64 " file%s", stress->cases, case_name,
                              stress->cases == 1 ? "" : "s", COUNTED(stress->inputs))
            : g_strdup_printf("%" PRId64 " input%s", COUNTED(stress->inputs));
    terminal_print(stderr, has_failed ? STYLE_PLAIN : STYLE_GOOD, "%s %s (%.1f s).\n",
                   has_failed ? "Failed after" : "No failure on", count,
                   (double)stress->search_ms / 1000);
    if (!has_failed) return;
    print_shrinking(stress);
    terminal_print(stderr, STYLE_BAD, "%s: %s\n", verdict_name(stress->attempt.ruling.verdict),
                   stress->attempt.ruling.message);
    print_excerpt("expected:", stress->finding.expected, stress->finding.is_expected_cut);
    print_excerpt("found:", stress->finding.found, stress->finding.is_found_cut);
}

static json_t *failure_json(const Stress *stress, const char *saved_path) {
    GBytes *bytes = stress->failing.input;
    g_autofree char *input = g_strndup(bytes_start(bytes), g_bytes_get_size(bytes));
    json_t *json =
        json_pack("{ss ss so sb so so so}", "verdict", verdict_name(stress->attempt.ruling.verdict),
                  "message", stress->attempt.ruling.message, "input", json_of_text(input),
                  "minimal", stress->shrunk == SHRUNK_MINIMAL || stress->shrunk == SHRUNK_LOCALLY,
                  "expected", json_of_text(stress->finding.expected), "found",
                  json_of_text(stress->finding.found), "saved", json_of_text(saved_path));
    if (stress->finding.details) json_object_update(json, stress->finding.details);
    return json;
}

json_t *stress_json(const Stress *stress, const char *saved_path) {
    json_t *json =
        json_pack("{si sI sI so}", "format", STRESS_FORMAT, "files", (json_int_t)stress->inputs,
                  "search_ms", (json_int_t)stress->search_ms, "failure",
                  stress->failing.input ? failure_json(stress, saved_path) : json_null());
    if (stress->source->case_name) {
        g_autofree char *key = g_strconcat(stress->source->case_name, "s", NULL);
        json_object_set_new(json, key, json_integer(stress->cases));
    }
    return json;
}
