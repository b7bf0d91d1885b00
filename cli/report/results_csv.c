#include <inttypes.h>

#include "cli/report/results_writers.h"
#include "cli/report/terminal.h"
#include "solver/scanner.h"

static bool starts_a_formula(const char *text) {
    while (*text == '"' || g_unichar_isspace(g_utf8_get_char(text))) text = g_utf8_next_char(text);
    /* NFKC, because some spreadsheets read the full-width signs as these. */
    g_autofree char *first =
        g_utf8_normalize(text, *text ? g_utf8_next_char(text) - text : 0, G_NORMALIZE_NFKC);
    return *first && strchr("=+-@", *first);
}

/* An apostrophe keeps a formula text. One is also needed after a semicolon, since spreadsheets in
 * many countries start a new cell there. */
static void write_text(const char *text, const char *separator, FILE *stream) {
    g_autofree char *printable = printable_text(text ? text : "");
    fputc('"', stream);
    for (const char *at = printable; *at; at++) {
        if ((at == printable || at[-1] == ';') && starts_a_formula(at)) fputc('\'', stream);
        if (*at == '"') fputc('"', stream);
        fputc(*at, stream);
    }
    fprintf(stream, "\"%s", separator);
}

static void write_header(const Problem *problem, FILE *stream) {
    /* Without the byte order mark, Excel garbles every name that is not ASCII. */
    if (stream != stdout) fputs(UTF8_BOM, stream);
    fputs("path,contestant,problem,language,verdict,score,cpu_ms,memory_kib,failed_test,message",
          stream);
    for (guint i = 0; i < problem->groups->len; i++) {
        if (problem_group(problem, i)->points == 0) continue;
        g_autofree char *column = g_strconcat("score_", problem_group(problem, i)->name, NULL);
        fputc(',', stream);
        write_text(column, "", stream);
    }
    fputs("\r\n", stream);
}

static void write_row(const Problem *problem, const SubmissionResult *result, FILE *stream) {
    const int failed = submission_result_failed_test(result);
    g_autofree char *cause = submission_result_cause(problem, result);
    write_text(result->path, ",", stream);
    write_text(result->contestant, ",", stream);
    write_text(result->problem ? result->problem : problem->id, ",", stream);
    write_text(result->language, ",", stream);
    fprintf(stream, "%s,%s,%" PRId64 ",%" PRId64 ",", verdict_name(result->verdict),
            score_text(result->score).text, submission_result_cpu_ms(result),
            submission_result_memory_kib(result));
    write_text(failed < 0 ? NULL : problem_test(problem, (guint)failed)->name, ",", stream);
    write_text(failed < 0 ? cause : result->message, "", stream);
    for (guint i = 0; i < problem->groups->len; i++)
        if (problem_group(problem, i)->points > 0)
            fprintf(stream, ",%s", score_text(result->groups[i].score).text);
    fputs("\r\n", stream);
}

void results_write_csv(const Results *results, FILE *stream) {
    write_header(results_problem(results), stream);
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        write_row(results_problem(results), result, stream);
    }
}
