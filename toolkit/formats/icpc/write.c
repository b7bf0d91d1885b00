/* The legacy ICPC package, for Kattis and problemtools. */
#include <inttypes.h>

#include "maze/package/programs.h"
#include "toolkit/base/resource.h"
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
    const int64_t pace_ms = builder->spec.limits.time_ms / TIME_MULTIPLIER - PACE_SPARE_MS;
    const PackedTest *const test = packed_test_at(builder->tests, builder_sample_count(builder));
    g_autofree char *solution = standalone_source(builder, PROGRAM_SOLUTION);
    g_autofree char *source = g_strdup_printf(
        "/* Sets the time limit, by taking this long on the input of this size. */\n"
        "#define PUSHKIT_PACE_MS %" PRId64 "\n#define PUSHKIT_PACED_INPUT_BYTES %zu\n%s",
        pace_ms, g_bytes_get_size(test->input), solution);
    builder_add_text(builder, source, SUBMISSIONS_FOLDER "/accepted/pushkit_time_limit.c");
}

static void round_time_limit(PackageBuilder *builder) {
    int64_t *const time_ms = &builder->spec.limits.time_ms;
    if (*time_ms % MS_PER_SECOND == 0) return;
    *time_ms += MS_PER_SECOND - *time_ms % MS_PER_SECOND;
    builder_note(builder,
                 "the time limit is rounded up to %s s, since this judge counts whole seconds",
                 seconds_text(*time_ms).text);
}

/* Each key is set, since a group would inherit one that is not. */
static void add_group_settings(PackageBuilder *builder, const Subtask *subtask,
                               const char *folder) {
    const MazeLimits *const limits = &subtask->group->limits;
    const bool is_sample = subtask->group->is_sample;
    g_autofree char *settings = g_strdup_printf(
        "on_reject: %s\naccept_score: %d\nrange: 0 %d\ngrading: default\ngrader_flags: %s\n"
        "input_validator_flags: --rows %d --columns %d --mazes %" PRId64 " --group %s\n",
        is_sample ? "continue" : "break", subtask->points, subtask->points,
        is_sample ? "first_error" : "min", limits->rows, limits->columns, limits->mazes,
        validator_group_name(subtask->group));
    builder_add_text(builder, settings, "%s/testdata.yaml", folder);
}

/* The arguments of checker/standalone/grader.c, or NULL where the judge's own grader will do. */
static char *grader_arguments(const Subtasks *subtasks) {
    const guint first = subtask_at(subtasks, 0)->group->is_sample ? 1 : 0;
    g_autoptr(GString) words = g_string_new(NULL);
    bool is_wanted = false;
    for (guint i = first; i < subtasks->len; i++) {
        const Subtask *const subtask = subtask_at(subtasks, i);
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
    g_autoptr(Subtasks) subtasks = subtasks_of(builder);
    for (guint i = 0; i < subtasks->len; i++) {
        g_autofree char *folder = icpc_subtask_folder(subtasks, i);
        add_group_settings(builder, subtask_at(subtasks, i), folder);
    }
    const Subtask *const first = subtask_at(subtasks, 0);
    if (first->group->is_sample && first->is_needed)
        builder_note(builder,
                     "no group needs the samples here, since this judge scores without them");
    g_autofree char *arguments = grader_arguments(subtasks);
    g_autofree char *whole =
        g_strdup_printf("on_reject: continue\nrange: 0 %d\n", spec_total_points(&builder->spec));
    g_autofree char *top = g_strconcat(whole, "grader_flags: ignore_sample\n", NULL);
    g_autofree char *secret =
        g_strdup_printf("%s%sgrader_flags: %s\n", whole, arguments ? "grading: custom\n" : "",
                        arguments ? arguments : "first_error accept_if_any_accepted");
    builder_add_text(builder, top, "data/testdata.yaml");
    builder_add_text(builder, secret, "data/secret/testdata.yaml");
    if (arguments)
        builder_add_text(builder, resource_bytes("standalone/grader.c", NULL), "graders/needs.c");
}

/* Without points, there are only the two folders. */
static void add_validator_flags(PackageBuilder *builder) {
    g_autoptr(Subtasks) subtasks = subtasks_of(builder);
    for (guint i = 0; i < subtasks->len; i++) {
        g_autofree char *folder = icpc_subtask_folder(subtasks, i);
        g_autofree char *settings =
            g_strdup_printf("input_validator_flags: --group %s\n",
                            validator_group_name(subtask_at(subtasks, i)->group));
        builder_add_text(builder, settings, "%s/testdata.yaml", folder);
    }
    builder_note_unenforced(builder, false);
}

static bool add_files(PackageBuilder *builder, GError **error) {
    round_time_limit(builder);
    g_autoptr(GString) yaml = icpc_start_legacy(builder, builder_title(builder));
    g_string_append_printf(yaml, "  time_multiplier: %d\n  time_safety_margin: 1.5\n",
                           TIME_MULTIPLIER);
    builder_add_text(builder, yaml->str, "problem.yaml");
    g_autoptr(StatementList) typeset =
        icpc_add_statements(builder, NULL, "problem_statement/", error);
    if (!typeset) return false;
    icpc_add_data(builder, OWN_TESTS);
    icpc_note_gaps(builder);
    if (builder->spec.is_scored) add_scoring(builder);
    else if (validator_has_requirements(&builder->spec)) add_validator_flags(builder);
    add_paced_solution(builder);
    return builder_add_submissions(builder, LANGUAGES_NATIVE, PARTIAL_IS_ACCEPTED, error);
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const char *const id = builder->spec.id;
    return g_strdup_printf(
        "Upload it to Kattis under the name %s.zip, or check it with "
        "problemtools:\n  unzip %s && verifyproblem %s\n"
        "The judge derives the time limit; pushkit_time_limit.c makes it %s s.\n%s",
        id, path, id, seconds_text(builder->spec.limits.time_ms).text,
        builder->spec.is_scored ? "There a program that earns any points is called accepted.\n"
                                : "");
}

const PackageFormat format_icpc = {
    .name = "icpc",
    .judge = "Kattis",
    .suffix = ".zip",
    .convention = "icpc",
    .is_wrapped = true,
    .slow_languages = "Kattis gives every language the same time.",
    .add_files = add_files,
    .pack = zip_of_builder,
    .instructions = instructions,
};
