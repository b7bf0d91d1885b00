/* The legacy ICPC package, for Kattis and problemtools. */
#include <inttypes.h>

#include "toolkit/base/resource.h"
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/icpc/tree.h"
#include "toolkit/formats/icpc/write_submissions.h"
#include "toolkit/formats/list.h"

/* The format has no time limit. The judge takes the slowest accepted run, times the multiplier,
 * rounded up to a second. A multiplier fitted to a measured run would differ from build to build
 * and miss on another machine. So one accepted solution is paced: on one test it keeps busy until
 * its own CPU clock shows a time that lands on our limit, with this much to spare. */
enum { TIME_MULTIPLIER = 2, PACE_SPARE_MS = 250 };

static void add_paced_solution(PackageBuilder *builder) {
    const int64_t pace_ms = builder->problem->limits.time_ms / TIME_MULTIPLIER - PACE_SPARE_MS;
    const TestCase *const test = builder_test(builder, builder_sample_count(builder));
    g_autofree char *source =
        package_hooks_of(builder->source)
            ->paced_solution(builder, pace_ms, size_of_file(test->input_path));
    builder_add_text(builder, source, SUBMISSIONS_FOLDER "/accepted/pushkit_time_limit.c");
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

static void add_scoring(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    if (subtask_is_samples(problem, 0) && subtask_is_needed(problem, 0))
        builder_note(builder,
                     "no group needs the samples here, since this judge scores without them");
    g_autofree char *arguments = grader_arguments(problem);
    g_autofree char *whole = g_strdup_printf("on_reject: continue\nrange: 0 %s\n",
                                             score_text(problem_max_score(problem)).text);
    g_autofree char *top = g_strconcat(whole, "grader_flags: ignore_sample\n", NULL);
    g_autofree char *secret =
        g_strdup_printf("%s%sgrader_flags: %s\n", whole, arguments ? "grading: custom\n" : "",
                        arguments ? arguments : "first_error accept_if_any_accepted");
    builder_add_text(builder, top, "data/testdata.yaml");
    builder_add_text(builder, secret, "data/secret/testdata.yaml");
    if (arguments)
        builder_add_text(builder, resource_bytes("standalone/grader.c", NULL), "graders/needs.c");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    round_time_limit(builder);
    g_autoptr(GString) yaml = icpc_start_legacy(builder, builder_title(builder));
    g_string_append_printf(yaml, "  time_multiplier: %d\n  time_safety_margin: 1.5\n",
                           TIME_MULTIPLIER);
    builder_add_text(builder, yaml->str, "problem.yaml");
    g_autoptr(GArray) typeset = icpc_add_statements(builder, NULL, "problem_statement/", error);
    if (!typeset) return false;
    icpc_add_data(builder, OWN_TESTS);
    icpc_note_gaps(builder);
    for (guint i = 0; i < builder->problem->groups->len; i++) add_group_settings(builder, i);
    if (builder->problem->is_scored) add_scoring(builder);
    else builder_note_unvalidated(builder, false);
    add_paced_solution(builder);
    return builder_add_submissions(builder, LANGUAGES_NATIVE, PARTIAL_IS_ACCEPTED, error);
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const char *const id = builder->problem->id;
    return g_strdup_printf(
        "Upload it to Kattis under the name %s.zip, or check it with "
        "problemtools:\n  unzip %s && verifyproblem %s\n"
        "The judge derives the time limit; pushkit_time_limit.c makes it %s s.\n%s",
        id, path, id, seconds_text(builder->problem->limits.time_ms).text,
        builder->problem->is_scored ? "There a program that earns any points is called accepted.\n"
                                    : "");
}

const PackageFormat format_icpc = {
    .name = "icpc",
    .judge = "Kattis",
    .suffix = ".zip",
    .convention = "icpc",
    .is_wrapped = true,
    .has_sample_folder = true,
    .slow_languages = "Kattis gives every language the same time.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
