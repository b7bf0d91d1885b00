#include "toolkit/report/junit.h"

#include "toolkit/report/terminal.h"

/* XML has no way to hold most control characters, so they are spelled out first. */
static void write_escaped(FILE *stream, const char *line) {
    g_autofree char *printable = printable_text(line);
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    fputs(escaped, stream);
}

static void write_attribute(FILE *stream, const char *name, const char *value) {
    fprintf(stream, " %s=\"", name);
    write_escaped(stream, value);
    fputc('"', stream);
}

static void write_lines(FILE *stream, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        write_escaped(stream, *line);
        if (line[1]) fputc('\n', stream);
    }
}

static void write_outcome(FILE *stream, const JunitCase *test) {
    static const char *const elements[JUNIT_STATES] = {"system-out", "failure", "error", "skipped"};
    const char *message = test->message ? test->message : "";
    fprintf(stream, "<%s", elements[test->state]);
    if (test->state == JUNIT_FAILURE || test->state == JUNIT_ERROR) {
        if (test->type) write_attribute(stream, "type", test->type);
        write_attribute(stream, "message", message);
    }
    fputc('>', stream);
    if (test->state == JUNIT_PASSED && test->type) {
        write_escaped(stream, test->type);
        fputs(": ", stream);
    }
    if (test->log) write_lines(stream, test->log);
    else write_escaped(stream, message);
    fprintf(stream, "</%s>", elements[test->state]);
}

void junit_begin(FILE *stream, const char *name) {
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites", stream);
    write_attribute(stream, "name", name);
    fputs(">\n", stream);
}

void junit_write_suite(FILE *stream, const char *name, const GArray *cases) {
    guint counts[JUNIT_STATES] = {0};
    double seconds = 0;
    for (guint i = 0; i < cases->len; i++) {
        counts[g_array_index(cases, JunitCase, i).state]++;
        seconds += (double)g_array_index(cases, JunitCase, i).time_ms / 1000;
    }
    fputs("  <testsuite", stream);
    write_attribute(stream, "name", name);
    fprintf(stream, " tests=\"%u\" failures=\"%u\" errors=\"%u\" skipped=\"%u\" time=\"%.3f\">\n",
            cases->len, counts[JUNIT_FAILURE], counts[JUNIT_ERROR], counts[JUNIT_SKIPPED], seconds);
    for (guint i = 0; i < cases->len; i++) {
        const JunitCase *test = &g_array_index(cases, JunitCase, i);
        fputs("    <testcase", stream);
        write_attribute(stream, "classname", name);
        write_attribute(stream, "name", test->name);
        fprintf(stream, " time=\"%.3f\">", (double)test->time_ms / 1000);
        if (test->state != JUNIT_PASSED || test->message) write_outcome(stream, test);
        fputs("</testcase>\n", stream);
    }
    fputs("  </testsuite>\n", stream);
}

void junit_end(FILE *stream) { fputs("</testsuites>\n", stream); }
