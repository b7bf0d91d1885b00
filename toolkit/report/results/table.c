/* Results as a table for the terminal, a row for each submission. On a screen each row is cut to
 * fit, so that the columns hold; into a pipe it is printed whole. */
#include "toolkit/report/results/writers.h"
#include "toolkit/report/reveal.h"
#include "toolkit/report/terminal.h"

/* Into a pipe, a longer name moves the rest of its own line aside, not the whole column. */
enum { NAME_MOST_WIDTH = 48, GAP = 2 };

typedef struct {
    int score, name; /* the widths of these columns */
    int screen;      /* 0 if there is none */
} Layout;

static char *name_of(const SubmissionResult *result) {
    g_autofree char *name = result->contestant
                                ? g_strdup_printf("%s (%s)", result->contestant, result->path)
                                : g_strdup(result->path);
    return printable_text(name);
}

static Layout layout_of(const Results *results, FILE *stream) {
    Layout layout = {.score =
                         (int)strlen(score_text(problem_max_score(results_problem(results))).text),
                     .screen = terminal_columns(stream)};
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        g_autofree char *name = name_of(result);
        layout.name = MAX(layout.name, MIN(terminal_text_width(name), NAME_MOST_WIDTH));
        layout.score = MAX(layout.score, (int)strlen(score_text(result->score).text));
    }
    return layout;
}

/* Some formats call a program accepted that earns only part of the points. */
static bool is_partial(const Problem *problem, const SubmissionResult *result) {
    return result->verdict == VERDICT_AC && problem->is_scored && !problem->lowest_wins &&
           result->score < problem_max_score(problem) - 1e-6;
}

static Style style_of(const Problem *problem, const SubmissionResult *result) {
    if (result->verdict == VERDICT_AC && !is_partial(problem, result)) return STYLE_GOOD;
    return result->score > 0 ? STYLE_NOTICE : STYLE_BAD;
}

/* The score, the time and the memory. */
static char *figures_of(const Problem *problem, const SubmissionResult *result, Layout layout) {
    GString *figures = g_string_new(NULL);
    const double most = problem_max_score(problem);
    if (problem->is_scored)
        g_string_printf(figures, " %*s", layout.score, score_text(result->score).text);
    if (problem->is_scored && most > 0)
        g_string_append_printf(figures, "/%s", score_text(most).text);
    const int64_t memory_kib = submission_result_memory_kib(result);
    if (memory_kib == 0 || submission_result_is_concealed(result))
        g_string_append_printf(figures, " %8s %10s  ", "-", "-");
    else
        g_string_append_printf(figures, " %6.2f s %6.1f MiB  ",
                               (double)submission_result_cpu_ms(result) / 1000,
                               (double)memory_kib / 1024);
    return g_string_free(figures, FALSE);
}

/* Paths differ at their ends, so it is the start of a name that gives way. */
static char *fit_name(const char *name, int columns) {
    g_autofree char *reversed = g_utf8_strreverse(name, -1),
                    *fitted = terminal_fit(reversed, columns);
    return g_utf8_strreverse(fitted, -1);
}

static void write_row(const Problem *problem, const SubmissionResult *result, Layout layout,
                      FILE *stream) {
    g_autofree char *verdict = g_strdup_printf("%-3s", verdict_name(result->verdict));
    g_autofree char *figures = figures_of(problem, result, layout);
    g_autofree char *whole_name = name_of(result),
                    *whole_cause = is_partial(problem, result)
                                       ? g_strdup("not the full score")
                                       : submission_result_cause(problem, result);
    const int room =
        layout.screen ? layout.screen - (int)(strlen(verdict) + strlen(figures)) : G_MAXINT;
    const int name_width = MIN(layout.name, room / 2);
    g_autofree char *name = fit_name(whole_name, layout.screen && *whole_cause ? name_width : room);
    g_autofree char *cause = terminal_fit(whole_cause, room - name_width - GAP);
    terminal_print(stream, style_of(problem, result), "%s", verdict);
    fputs(figures, stream);
    terminal_print(stream, STYLE_BOLD, "%s", name);
    if (*cause)
        terminal_print(stream, STYLE_PLAIN, "%*s%s",
                       MAX(0, name_width - terminal_text_width(name)) + GAP, "", cause);
    fputc('\n', stream);
}

static void write_summary(const Results *results, FILE *stream) {
    const guint count = results_count(results), tests = results_problem(results)->tests->len;
    fprintf(stream, "%u submission%s on %u test%s", count, count == 1 ? "" : "s", tests,
            tests == 1 ? "" : "s");
    guint partial = 0;
    for (guint i = 0; results_problem(results)->is_scored && i < count; i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        partial += is_partial(results_problem(results), result);
    }
    const char *separator = ":";
    for (Verdict verdict = VERDICT_AC; verdict < VERDICT_COUNT; verdict++) {
        const guint tally = results_tally(results, verdict);
        if (tally == 0) continue;
        fprintf(stream, "%s %u %s", separator, tally, verdict_name(verdict));
        separator = ",";
        if (verdict == VERDICT_AC && partial > 0)
            fprintf(stream, " (%u without the full score)", partial);
    }
    fputc('\n', stream);
}

void results_write_table(const Results *results, FILE *stream) {
    const Layout layout = layout_of(results, stream);
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        write_row(results_problem(results), result, layout, stream);
    }
    write_summary(results, stream);
}
