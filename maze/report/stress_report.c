#include "maze/report/stress_report.h"

#include <inttypes.h>

#include "maze/evidence.h"
#include "toolkit/base/json_value.h"
#include "toolkit/report/terminal.h"

enum { STRESS_FORMAT = 1 };

static const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

/* On one line, as the checker reads it: white space only parts the tokens. */
static void print_excerpt(const char *label, Excerpt excerpt) {
    g_auto(GStrv) words = g_strsplit_set(excerpt.text ? excerpt.text : "", " \t\r\n", -1);
    g_autoptr(GString) line = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (**word) g_string_append_printf(line, " %s", *word);
    g_autofree char *shown = printable_text(line->len ? line->str : " (nothing)");
    terminal_print(stderr, STYLE_PLAIN, "%-9s%s%s\n", label, shown, excerpt.is_cut ? "..." : "");
}

static void print_shrinking(const Stress *stress) {
    const guint count = stress->failing->len;
    const Maze *last = maze_list_at(stress->failing, count - 1);
    terminal_print(stderr, STYLE_PLAIN, "%s %u maze%s%s %d x %d.\n",
                   stress->shrunk == SHRUNK_UNSTEADY ? "It has" : "Shrunk to", count, plural(count),
                   count == 1 ? " of" : ", the last of", last->rows, last->columns);
    if (stress->shrunk == SHRUNK_OUT_OF_TIME || stress->shrunk == SHRUNK_LOCALLY)
        terminal_print(stderr, STYLE_NOTICE,
                       "A smaller input may fail too; raise --shrink-time to go on.\n");
    if (stress->shrunk == SHRUNK_UNSTEADY)
        terminal_print(
            stderr, STYLE_NOTICE,
            "It is not shrunk, as the program does not fail every time on the same input.\n");
}

void stress_print(const Stress *stress) {
    terminal_print(stderr, stress->failing ? STYLE_PLAIN : STYLE_GOOD,
                   "%s %" PRId64 " maze%s in %" PRId64 " file%s (%.1f s).\n",
                   stress->failing ? "Failed after" : "No failure on", stress->mazes,
                   plural(stress->mazes), stress->files, plural(stress->files),
                   (double)stress->search_ms / 1000);
    if (!stress->failing) return;
    print_shrinking(stress);
    terminal_print(stderr, STYLE_BAD, "%s: %s\n", verdict_name(stress->attempt.ruling.verdict),
                   stress->attempt.ruling.message);
    const Evidence *evidence = stress->evidence;
    if (evidence->maze > 0) print_excerpt("expected:", evidence->expected);
    print_excerpt("found:", evidence->output);
}

static json_t *failure_json(const Stress *stress, const char *saved_path) {
    gsize length = 0;
    const char *input = g_bytes_get_data(stress->input, &length);
    const Evidence *evidence = stress->evidence;
    json_t *json =
        json_pack("{s:s, s:s, s:s%, s:b, s:I, s:o, s:o, s:o}", "verdict",
                  verdict_name(stress->attempt.ruling.verdict), "message",
                  stress->attempt.ruling.message, "input", input, length, "minimal",
                  stress->shrunk == SHRUNK_MINIMAL || stress->shrunk == SHRUNK_LOCALLY, "maze",
                  (json_int_t)evidence->maze, "expected", json_of_text(evidence->expected.text),
                  "found", json_of_text(evidence->output.text), "saved", json_of_text(saved_path));

    return json;
}

json_t *stress_json(const Stress *stress, const char *saved_path) {
    return json_pack("{s:i, s:I, s:I, s:I, s:o}", "format", STRESS_FORMAT, "files",
                     (json_int_t)stress->files, "mazes", (json_int_t)stress->mazes, "search_ms",
                     (json_int_t)stress->search_ms, "failure",
                     stress->failing ? failure_json(stress, saved_path) : json_null());
}
