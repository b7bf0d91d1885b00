/* DOMjudge's zip: the legacy ICPC layout without its folder, and with a time limit of its own. */
#include <inttypes.h>

#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/icpc/tree.h"
#include "toolkit/formats/icpc/write_submissions.h"

enum {
    TITLE_MAX_LENGTH = 255, /* the column problem.name */
    JVM_RESERVE_MIB = 128   /* its run scripts keep 64 for the stack and 64 for the JVM itself */
};

#define SUM_SETTINGS "on_reject: continue\nrange: 0 %s\ngrader_flags: sum\n"

/* It shows one statement, and reads neither LaTeX nor Markdown. */
static void add_statements(PackageBuilder *builder) {
    const StatementStyle style = {
        .markup = MARKUP_HTML_PAGE, .title = true, .limits = true, .samples = true};
    for (guint i = 0; i < builder_statement_count(builder); i++) {
        g_autofree char *stem =
            i == 0 ? g_strdup("problem")
                   : g_strconcat("attachments/problem.", builder_language(builder, i), NULL);
        GBytes *const pdf = builder_own_pdf(builder, i);
        if (pdf) builder_add(builder, pdf, "%s.pdf", stem);
        else builder_add_statement(builder, i, style, "%s.html", stem);
    }
    builder_add_attachments(builder, "attachments/");
}

/* DOMjudge takes a folder for a group only if it has this file, and so must each folder around it.
 * A group without groups in it earns its accept_score once, if all its tests pass. But if the
 * checker scores any test, the group counts only such tests, so the checker scores those that fail
 * too. */
static void add_scoring(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    for (guint i = 0; i < problem->groups->len; i++) {
        const ScoreText points = score_text(problem_group(problem, i)->points);
        g_autofree char *folder = icpc_subtask_folder(problem, i);
        g_autoptr(GString) settings = g_string_new(NULL);
        g_string_printf(settings,
                        "on_reject: break\naccept_score: %s\nrange: 0 %s\ngrader_flags: min\n",
                        points.text, points.text);
        icpc_append_flags(settings, "output_validator_flags",
                          builder_test(builder, subtask_tests(problem, i).first)->checker_flags);
        builder_add_text(builder, settings->str, "%s/testdata.yaml", folder);
    }
    g_autofree char *sum =
        g_strdup_printf(SUM_SETTINGS, score_text(problem_max_score(problem)).text);
    builder_add_text(builder, sum, "data/testdata.yaml");
    builder_add_text(builder, sum, "data/secret/testdata.yaml");
}

static int64_t java_heap_mib(const PackageBuilder *builder) {
    return mebibytes_of(builder->problem->limits.memory_bytes) - JVM_RESERVE_MIB;
}

/* Raising the limit would change the verdicts of every other language, so that is left to the
 * organizer. The jury's own Java programs would disable the language during the import. */
static LanguageChoice choose_languages(PackageBuilder *builder) {
    if (java_heap_mib(builder) > 0) return LANGUAGES_ALL;
    builder_note(builder,
                 "DOMjudge keeps %d MiB of the memory limit for the JVM, which leaves no heap: a "
                 "Java or Kotlin submission is an internal error that disables its language; raise "
                 "the memory limit, or forbid those languages",
                 JVM_RESERVE_MIB);
    return LANGUAGES_WITHOUT_JVM;
}

static bool add_files(PackageBuilder *builder, GError **error) {
    (void)error;
    const bool is_scored = builder->problem->is_scored;
    g_autofree char *title =
        builder_cut_text(builder, "title", builder_title(builder), TITLE_MAX_LENGTH);
    g_autoptr(GString) yaml = icpc_start_legacy(builder, title);
    builder_add_text(builder, yaml->str, "problem.yaml");
    /* The name stays in problem.yaml: PHP drops a whole ini file over one odd character. */
    g_autofree char *ini =
        g_strdup_printf("timelimit = %s\nexternalid = \"%s\"\n",
                        seconds_text(builder->problem->limits.time_ms).text, builder->problem->id);
    builder_add_text(builder, ini, "domjudge-problem.ini");
    add_statements(builder);
    icpc_add_data(builder, is_scored ? OWN_AND_NEEDED_TESTS : OWN_TESTS);
    if (is_scored) add_scoring(builder);
    builder_add_submissions(builder, choose_languages(builder), PARTIAL_IS_FAILED);
    return true;
}

static bool has_python(const PackageBuilder *builder) {
    for (guint i = 0; i < builder->files->len; i++)
        if (g_pattern_match_simple(SUBMISSIONS_FOLDER "/*.py*", builder_file(builder, i)->name))
            return true;
    return false;
}

static const char *why_no_points(const PackageOptions *options) {
    return options->domjudge_scoring
               ? NULL
               : "the problem has points, which DOMjudge reads only from version 10; "
                 "--domjudge-scoring writes them for it, and --pass-fail drops the points";
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    GString *const text = g_string_new(NULL);
    g_string_printf(text,
                    "In the jury interface, open Import / export, choose a contest and upload %s.\n"
                    "The submissions are judged too if your account belongs to a team.\n",
                    path);
    if (builder->problem->is_scored)
        g_string_append(
            text, "It needs DOMjudge 10, and a contest whose scoreboard type is 'score'.\n"
                  "The standings count the best whole submission, not the best of each group.\n");
    else if (builder->source->task.passes)
        g_string_append(text, "It needs DOMjudge 9, for the passes.\n");
    if (has_python(builder))
        g_string_append(text, "DOMjudge and BAPCtools run the Python submissions with PyPy, and "
                              "fail on them where pypy3 is missing.\n");
    if (java_heap_mib(builder) > 0)
        g_string_append_printf(text,
                               "Java and Kotlin get a heap of %" PRId64
                               " MiB there, %d less than the memory limit.\n",
                               java_heap_mib(builder), JVM_RESERVE_MIB);
    return g_string_free(text, FALSE);
}

static void add_yaml(FileSet *files, const char *name, GString *yaml) {
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(yaml);
    file_set_add(files, name, bytes);
}

static void add_contest(const ContestOutline *contest, FileSet *files) {
    const int64_t seconds = contest->duration_ms / MS_PER_SECOND;
    g_autofree char *start = g_date_time_format(contest->start, "%FT%T%:z");
    g_autofree char *lower = g_ascii_strdown(contest->name, -1);
    GString *const yaml = g_string_new(CONTEST_FILE_MARK "\n");
    append_yaml_line(yaml, "id: ", g_strcanon(lower, G_CSET_a_2_z G_CSET_DIGITS, '_'));
    append_yaml_line(yaml, "name: ", contest->name);
    append_yaml_line(yaml, "start_time: ", start);
    g_string_append_printf(
        yaml, "duration: \"%" PRId64 ":%02d:%02d\"\npenalty_time: %d\nscoreboard_type: %s\n",
        seconds / 3600, (int)(seconds / 60 % 60), (int)(seconds % 60), contest->penalty_minutes,
        contest->has_points ? "score" : "pass-fail");
    add_yaml(files, "contest.yaml", yaml);
}

static const char *add_contest_files(const ContestOutline *contest, FileSet *files) {
    if (contest->own_settings)
        add_yaml(files, "contest.yaml",
                 g_string_append(g_string_new(CONTEST_FILE_MARK "\n"), contest->own_settings));
    else if (contest->start && contest->duration_ms) add_contest(contest, files);
    const bool is_timed = files->len > 0;
    GString *const yaml = g_string_new(CONTEST_FILE_MARK "\n");
    for (guint i = 0; i < contest->ids->len; i++) {
        append_yaml_line(yaml, "- id: ", contest->ids->pdata[i]);
        append_yaml_line(yaml, "  label: ", contest->labels->pdata[i]);
        append_yaml_line(yaml, "  name: ", contest->titles->pdata[i]);
        const char *const colour = contest->colours->pdata[i];
        append_yaml_line(yaml, colour && *colour == '#' ? "  rgb: " : "  color: ", colour);
    }
    add_yaml(files, "problems.yaml", yaml);
    return is_timed
               ? "Under Import / export, import contest.yaml, then problems.yaml, then each zip."
               : "Make the contest by hand, since no start and duration are given. Then import "
                 "problems.yaml, and each zip.";
}

const PackageFormat format_domjudge = {
    .name = "domjudge",
    .judge = "DOMjudge",
    .suffix = ".zip",
    .call = {"iaf", "iaf", .reply = REPLY_42},
    .partial_call = {"iaf", "iaf", .reply = REPLY_42, .partial = PARTIAL_POINTS_EITHER_WAY},
    .comparison = "",
    .takes_python = true,
    .takes_folders = true,
    .has_sample_folder = true,
    .has_validator = true,
    .has_subtask_flags = true,
    .has_passes = true,
    .has_credits = true,
    .slow_languages = "DOMjudge gives every language the same time, until you set its time factor.",
    .why_no_points = why_no_points,
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
    .add_contest_files = add_contest_files,
};
