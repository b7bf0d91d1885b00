#include "cli/report/results/writers.h"
#include "cli/report/terminal.h"

/* A longer name pushes the rest of its own line aside, not the whole column. */
enum { NAME_MOST_WIDTH = 48 };

static char *name_of(const SubmissionResult *result) {
    g_autofree char *name = result->contestant
                                ? g_strdup_printf("%s (%s)", result->contestant, result->path)
                                : g_strdup(result->path);
    return printable_text(name);
}

static int screen_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
    }
    return width;
}

static int name_column_width(const Results *results) {
    int width = 0;
    for (guint i = 0; i < results_count(results) && width < NAME_MOST_WIDTH; i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        g_autofree char *name = name_of(result);
        width = MAX(width, screen_width(name));
    }
    return MIN(width, NAME_MOST_WIDTH);
}

static Style style_of(const SubmissionResult *result) {
    if (result->verdict == VERDICT_AC) return STYLE_GOOD;
    return result->score > 0 ? STYLE_NOTICE : STYLE_BAD;
}

static void write_usage(const SubmissionResult *result, FILE *stream) {
    const int64_t memory_kib = submission_result_memory_kib(result);
    if (memory_kib == 0) fprintf(stream, " %8s %10s  ", "-", "-");
    else
        fprintf(stream, " %6.2f s %6.1f MiB  ", (double)submission_result_cpu_ms(result) / 1000,
                (double)memory_kib / 1024);
}

static void write_row(const Problem *problem, const SubmissionResult *result, int name_width,
                      FILE *stream) {
    g_autofree char *name = name_of(result), *cause = submission_result_cause(problem, result);
    terminal_print(stream, style_of(result), "%-3s", verdict_name(result->verdict));
    if (problem->is_scored) {
        const ScoreText most = score_text(problem_max_score(problem));
        fprintf(stream, " %*s/%s", (int)strlen(most.text), score_text(result->score).text,
                most.text);
    }
    write_usage(result, stream);
    terminal_print(stream, STYLE_BOLD, "%s", name);
    if (*cause)
        terminal_print(stream, STYLE_PLAIN, "%*s  %s", MAX(0, name_width - screen_width(name)), "",
                       cause);
    fputc('\n', stream);
}

static void write_summary(const Results *results, FILE *stream) {
    const guint count = results_count(results), tests = results_problem(results)->tests->len;
    fprintf(stream, "%u submission%s on %u test%s", count, count == 1 ? "" : "s", tests,
            tests == 1 ? "" : "s");
    const char *separator = ":";
    for (Verdict verdict = VERDICT_AC; verdict < VERDICT_COUNT; verdict++) {
        const guint tally = results_tally(results, verdict);
        if (tally == 0) continue;
        fprintf(stream, "%s %u %s", separator, tally, verdict_name(verdict));
        separator = ",";
    }
    fputc('\n', stream);
}

void results_write_table(const Results *results, FILE *stream) {
    const int name_width = results_count(results) > 1 ? name_column_width(results) : 0;
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        write_row(results_problem(results), result, name_width, stream);
    }
    write_summary(results, stream);
}
