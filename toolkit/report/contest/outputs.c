#include "toolkit/report/contest/outputs.h"

#include "toolkit/contest/gradebook.h"
#include "toolkit/report/changes.h"
#include "toolkit/report/report_file.h"

const FileKind file_kind_gradebook = {"a gradebook",
                                      "(?m)^\"?(Identifier|Student|LastName)\"?[,;\t]"};

void contest_outputs_clear(ContestOutputs *outputs) {
    report_paths_clear(&outputs->reports);
    g_free(outputs->scoreboard);
    g_free(outputs->gradebook);
    g_free(outputs->public_page);
    g_free(outputs->feedback);
    g_free(outputs->part);
    since_clear(&outputs->since);
}

/* It has one of the two functions. */
typedef struct {
    const char *option, *path;
    void (*write)(const ContestReport *report, FILE *stream);
    bool (*write_page)(const ContestReport *report, FILE *stream, GError **error);
} File;

typedef struct {
    File items[6];
} Files;

static Files files_of(const ContestOutputs *outputs) {
    return (Files){{{"--json", outputs->reports.json, contest_write_json, NULL},
                    {"--csv", outputs->reports.csv, contest_write_csv, NULL},
                    {"--scoreboard", outputs->scoreboard, contest_write_scoreboard, NULL},
                    {"--gradebook", outputs->gradebook, contest_write_gradebook, NULL},
                    {"--public", outputs->public_page, contest_write_public, NULL},
                    {"--html", outputs->reports.html, NULL, contest_write_html}}};
}

bool contest_outputs_check(const Contest *contest, const ContestOutputs *outputs, GError **error) {
    const Files files = files_of(outputs);
    for (size_t i = 0; i < G_N_ELEMENTS(files.items); i++) {
        const File *file = &files.items[i];
        if (!file->path || !g_file_test(file->path, G_FILE_TEST_EXISTS)) continue;
        for (guint k = 0; k < contest->inputs->len; k++)
            if (!overwrite_check_input(file->option, file->path, contest->inputs->pdata[k], error))
                return false;
        for (guint k = 0; k < contest->entries->len; k++)
            if (!overwrite_check_input(file->option, file->path,
                                       contest_entry(contest, k)->source.path, error))
                return false;
    }
    if (outputs->gradebook && !gradebook_check(contest, error)) {
        g_prefix_error(error, "--gradebook: ");
        return false;
    }
    return !outputs->feedback || contest_prepare_feedback(contest, outputs->feedback, error);
}

/* Where there is feedback, --reveal is meant for that, and the jury's own page still shows all. */
static Reveal reveal_of_page(const ContestOutputs *outputs) {
    return outputs->feedback ? REVEAL_ALL : outputs->reveal;
}

bool contest_outputs_want_evidence(const ContestOutputs *outputs) {
    if (outputs->reports.html && reveal_of_page(outputs) != REVEAL_NONE) return true;
    return reports_want_evidence(&outputs->reports, outputs->reveal) ||
           (outputs->feedback && outputs->feedback_reveal != REVEAL_NONE);
}

static json_t *find_changes(const Contest *contest, const Standings *standings,
                            const ContestOutputs *outputs) {
    Baseline *baseline = outputs->since.baseline;
    for (guint i = 0; i < contest->entries->len; i++) {
        const Entry *entry = contest_entry(contest, i);
        g_autoptr(SubmissionResult) result = contest_decided_result(contest, entry);
        baseline_compare(baseline, contest_problem(contest, entry->problem)->problem, result);
    }
    json_t *changes = baseline_changes(baseline);
    const json_t *changed = json_object_get(changes, "changed");
    for (size_t i = 0; outputs->reveal != REVEAL_ALL && i < json_array_size(changed); i++) {
        json_t *change = json_array_get(changed, i);
        const int index = contest_find_problem(contest, json_text_at(change, "problem"));
        const Problem *problem = contest_problem(contest, (guint)MAX(index, 0))->problem;
        g_autoptr(Problem) concealed = problem_conceal(problem, outputs->reveal);
        g_autoptr(json_t) alone = json_pack("{s[O]}", "changed", change);
        changes_conceal(alone, problem, concealed);
    }
    json_object_set_new(changes, "changed_ranks",
                        standings_changes(contest, standings, baseline_key(baseline, "standings")));
    return changes;
}

static bool write_file(const File *file, const ContestReport *report, GError **error) {
    FILE *stream = report_file_begin(file->path, error);
    if (!stream) return false;
    if (file->write) file->write(report, stream);
    if (file->write || file->write_page(report, stream, error))
        return report_file_finish(stream, file->path, error);
    if (stream != stdout) fclose(stream);
    return false;
}

Status contest_outputs_write(const Contest *contest, const ContestOutputs *outputs,
                             GError **error) {
    g_autoptr(Standings) standings = standings_new(contest);
    g_autoptr(json_t) changes =
        outputs->since.baseline ? find_changes(contest, standings, outputs) : NULL;
    ContestReport report = {contest, standings, changes, outputs->part, outputs->reveal};

    /* Files come first, so that `| head` cannot cost one; nor does one that fails cost another. */
    const Files files = files_of(outputs);
    bool all_written = true, is_stdout_taken = false;
    for (size_t i = 0; i < G_N_ELEMENTS(files.items); i++) {
        const File *file = &files.items[i];
        if (!file->path) continue;
        is_stdout_taken = is_stdout_taken || report_file_is_stdout(file->path);
        report.reveal = file->write_page ? reveal_of_page(outputs) : outputs->reveal;
        if (!write_file(file, &report, all_written ? error : NULL)) all_written = false;
    }
    report.reveal = outputs->feedback_reveal;
    if (outputs->feedback &&
        !contest_write_feedback(&report, outputs->feedback, all_written ? error : NULL))
        all_written = false;
    if (!is_stdout_taken && !outputs->part) {
        contest_write_table(&report, stdout);
        contest_write_copies(contest, stdout);
        if (changes) changes_write_text(changes, outputs->since.path, stdout);
    }
    fflush(stdout);
    if (!outputs->part) contest_write_warnings(contest, stderr);
    if (!all_written) return STATUS_UNABLE;
    /* Only a JE is worth judging a part again for. The rest is for whoever merges the parts. */
    bool is_done = outputs->part || standings->is_final;
    for (guint i = 0; outputs->part && i < contest->entries->len; i++)
        is_done = is_done && standings->outcomes[i].verdict != VERDICT_JE;
    if (!is_done) contest_write_hindrances(standings, stderr);
    return is_done ? STATUS_OK : STATUS_JURY_FAULT;
}
