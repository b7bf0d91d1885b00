/* The legacy ICPC package, for Kattis and problemtools. */
#include <inttypes.h>

#include "toolkit/base/resource.h"
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/icpc/tree.h"
#include "toolkit/formats/icpc/write_lookup.h"
#include "toolkit/formats/icpc/write_submissions.h"

/* The format has no time limit. The judge takes the slowest accepted run, times the multiplier,
 * rounded up to a second. A multiplier fitted to a measured run would differ from build to build
 * and miss on another machine. So one accepted solution is paced: on one test it keeps busy until
 * its own CPU clock shows a time that lands on our limit, with this much to spare. */
enum { PACE_SPARE_MS = 250 };

/* A plugin's accepted programs keep to half the limit. An ordinary problem's may use all of it. */
static int time_multiplier(const PackageBuilder *builder) {
    return package_hooks_of(builder->source) ? 2 : 1;
}

/* A size below 0 stands for every input. */
static char *paced(const FileSet *solution, int64_t pace_ms, int64_t input_bytes) {
    const bool is_python = g_str_has_suffix(program_name(solution), ".py");
    const char *const start = is_python ? "" : "#define ", *const is = is_python ? " = " : " ";
    GString *const text = g_string_new(NULL);
    g_string_printf(text, "%sPK_PACE_MS%s%" PRId64 "\n%sPK_PACED_INPUT_BYTES%s%" PRId64 "\n%s",
                    start, is, pace_ms, start, is, input_bytes,
                    resource_bytes(is_python ? "toolkit/formats/icpc/assets/pace.py"
                                             : "toolkit/formats/icpc/assets/pace.h",
                                   NULL));
    g_string_append_len(text, bytes_start(program_text(solution)),
                        (gssize)g_bytes_get_size(program_text(solution)));
    return g_string_free(text, FALSE);
}

static void add_paced_solution(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    const PackageHooks *const hooks = package_hooks_of(builder->source);
    const char *const obstacle = builder->solution->len ? NULL : builder_make_lookup(builder);
    if (obstacle) {
        builder_differ(builder,
                       "Kattis derives the time limit from the accepted submissions; "
                       "the problem has none in C, C++ or Python 3, and %s",
                       obstacle);
        return;
    }
    const int64_t pace_ms = problem->limits.time_ms / time_multiplier(builder) - PACE_SPARE_MS;
    const TestRange tests = subtask_tests(problem, subtask_is_samples(problem, 0));
    const int64_t size = builder->interactor->len
                             ? -1
                             : size_of_file(builder_test(builder, tests.first)->input_path);
    g_autofree char *source = hooks ? hooks->paced_solution(builder, pace_ms, size)
                                    : paced(builder->solution, pace_ms, size);
    builder_add_text(builder, source, SUBMISSIONS_FOLDER "/accepted/pushkit_time_limit%s",
                     strrchr(program_name(builder->solution), '.'));
}

/* Whether the source has no limit of its own either, and derives it as Kattis does. */
static bool keeps_time_rule(const PackageBuilder *builder) {
    const TimeRule rule = builder->source->time_rule;
    return rule.is_derived && g_str_equal(builder->source->format, builder->format->name);
}

static void append_time_rule(GString *yaml, const PackageBuilder *builder) {
    const TimeRule rule = builder->source->time_rule;
    const bool is_kept = keeps_time_rule(builder);
    g_string_append_printf(
        yaml, "  time_multiplier: %s\n  time_safety_margin: %s\n",
        score_text(is_kept ? rule.above_accepted : time_multiplier(builder)).text,
        is_kept ? score_text(rule.below_too_slow).text : "1.5");
}

static void round_time_limit(PackageBuilder *builder) {
    int64_t *const time_ms = &builder->problem->limits.time_ms;
    if (*time_ms % MS_PER_SECOND == 0) return;
    *time_ms += MS_PER_SECOND - *time_ms % MS_PER_SECOND;
    builder_differ(builder,
                   "the time limit is rounded up to %s s, since this judge counts whole seconds",
                   seconds_text(*time_ms).text);
}

/* Each key is set, since a group would inherit one that is not. */
static void add_group_settings(PackageBuilder *builder, guint index) {
    const Problem *const problem = builder->problem;
    const bool is_sample = subtask_is_samples(problem, index);
    const ScoreText points = score_text(problem_group(problem, index)->points);
    g_autofree char *folder = icpc_subtask_folder(problem, index);
    g_autoptr(GString) yaml = g_string_new(NULL);
    if (problem->is_scored)
        g_string_printf(
            yaml,
            "on_reject: %s\naccept_score: %s\nrange: 0 %s\ngrading: default\ngrader_flags: %s\n",
            is_sample ? "continue" : "break", points.text, points.text,
            is_sample ? "first_error" : "min");
    icpc_append_flags(yaml, "input_validator_flags", icpc_validator_flags(problem, index));
    icpc_append_flags(yaml, "output_validator_flags",
                      builder_test(builder, subtask_tests(problem, index).first)->checker_flags);
    if (yaml->len) builder_add_text(builder, yaml->str, "%s/testdata.yaml", folder);
}

/* The arguments of our grader, or NULL where the judge's own will do. */
static char *grader_arguments(const Problem *problem) {
    const guint first = subtask_is_samples(problem, 0) ? 1 : 0;
    g_autoptr(GString) words = g_string_new(NULL);
    bool is_wanted = false;
    for (guint i = first; i < problem->groups->len; i++) {
        const TestGroup *const subtask = problem_group(problem, i);
        g_string_append(words, " needs");
        is_wanted = is_wanted || subtask->points == 0;
        for (guint k = first; k < i; k++) {
            if (!subtask_needs(subtask, k)) continue;
            g_string_append_printf(words, "-%u", k - first + 1);
            is_wanted = true;
        }
    }
    return is_wanted ? g_strdup(words->str + 1) : NULL;
}

/* The judge can stop at a failed sample, or pass over it. */
static bool stops_at_samples(const Problem *problem) {
    if (!subtask_is_samples(problem, 0) || !subtask_is_needed(problem, 0)) return false;
    for (guint i = 1; i < problem->groups->len; i++) {
        const TestGroup *const subtask = problem_group(problem, i);
        if (subtask->points > 0 && !subtask_needs(subtask, 0)) return false;
    }
    return true;
}

/* If only some groups need the samples, those repeat them. */
static FolderTests choose_tests(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    if (!problem->is_scored || !subtask_is_samples(problem, 0) || !subtask_is_needed(problem, 0) ||
        stops_at_samples(problem))
        return OWN_TESTS;
    if (!builder->gives_partial && !builder->has_subtask_flags) return OWN_TESTS_AND_NEEDED_SAMPLES;
    builder_differ(builder, "only some groups need the samples, and on Kattis they would have to "
                            "repeat them with the group's own flags and points");
    return OWN_TESTS;
}

static void add_scoring(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    const ScoreText most = score_text(problem_max_score(problem));
    g_autofree char *arguments = grader_arguments(problem);
    g_autofree char *whole = g_strdup_printf("on_reject: continue\nrange: 0 %s\n", most.text);
    g_autofree char *top =
        stops_at_samples(problem)
            ? g_strdup_printf("on_reject: break\nrange: 0 %s\ngrader_flags: first_error\n",
                              most.text)
            : g_strconcat(whole, "grader_flags: ignore_sample\n", NULL);
    g_autofree char *secret =
        g_strdup_printf("%s%sgrader_flags: %s\n", whole, arguments ? "grading: custom\n" : "",
                        arguments ? arguments : "first_error accept_if_any_accepted");
    builder_add_text(builder, top, "data/testdata.yaml");
    builder_add_text(builder, secret, "data/secret/testdata.yaml");
    if (arguments)
        builder_add_text(builder, resource_bytes("toolkit/formats/icpc/assets/needs.c", NULL),
                         "graders/needs.c");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    round_time_limit(builder);
    g_autoptr(GString) yaml = icpc_start_legacy(builder, builder_title(builder));
    append_time_rule(yaml, builder);
    builder_add_text(builder, yaml->str, "problem.yaml");
    g_autoptr(GArray) typeset = icpc_add_statements(builder, NULL, "problem_statement/", error);
    if (!typeset) return false;
    icpc_add_data(builder, choose_tests(builder));
    icpc_note_gaps(builder);
    for (guint i = 0; i < builder->problem->groups->len; i++) add_group_settings(builder, i);
    if (builder->problem->is_scored) add_scoring(builder);
    else builder_note_unvalidated(builder, false);
    if (!keeps_time_rule(builder)) add_paced_solution(builder);
    builder_add_submissions(builder, LANGUAGES_NATIVE, PARTIAL_IS_ACCEPTED);
    return true;
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const char *const id = builder->problem->id;
    return g_strdup_printf("Upload it to Kattis under the name %s.zip, or check it with "
                           "problemtools:\n  unzip %s && verifyproblem %s\n"
                           "The judge derives the time limit; %s %s s.\n%s",
                           id, path, id,
                           keeps_time_rule(builder) ? "on this machine it is"
                                                    : "the submission pushkit_time_limit makes it",
                           seconds_text(builder->problem->limits.time_ms).text,
                           builder->problem->is_scored
                               ? "There a program that earns any points is called accepted.\n"
                               : "");
}

const PackageFormat format_icpc = {
    .name = "icpc",
    .judge = "Kattis",
    .suffix = ".zip",
    .is_wrapped = true,
    .call = {"iaf", "iaf", .reply = REPLY_42},
    .comparison = "",
    .takes_python = true,
    .takes_folders = true,
    .has_sample_folder = true,
    .has_validator = true,
    .partial_call = {"iaf", "iaf", .reply = REPLY_42, .partial = PARTIAL_POINTS},
    .has_subtask_flags = true,
    .has_folder_flags = true,
    .has_credits = true,
    .has_needs = true,
    .needs_validator = true,
    .graders = GRADERS_ON_STREAMS,
    .slow_languages = "Kattis gives every language the same time.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
