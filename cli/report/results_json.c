#include "judge/results/result_json.h"

#include "cli/report/results_writers.h"
#include "judge/results/results.h"

/* ASCII, so that no character of a contestant's can act on a terminal that shows the file. */
enum { FLAGS = JSON_ENSURE_ASCII };

/* Each submission takes one line, which suits grep and diff. */
void results_write_json(const Results *results, FILE *stream) {
    g_autoptr(json_t) header = results_header_to_json(results);
    fputc('{', stream);
    json_dumpf(header, stream, FLAGS | JSON_EMBED);
    fputs(",\n\"submissions\": [", stream);
    for (guint i = 0; i < results_count(results); i++) {
        g_autoptr(SubmissionResult) result = results_get(results, i);
        g_autoptr(json_t) json = submission_result_to_json(results_problem(results), result);
        fputs(i ? ",\n" : "\n", stream);
        json_dumpf(json, stream, FLAGS);
    }
    fputs("\n]}\n", stream);
}
