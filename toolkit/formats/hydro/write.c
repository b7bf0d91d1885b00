/* Hydro's own zip. */
#include <inttypes.h>

#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/hydro/hydro.h"
#include "toolkit/formats/hydro/write_task.h"

/* What a Hydro judge allows as it is shipped. The total is over the limits of all cases. */
enum {
    TOTAL_MAX_MS = 60 * MS_PER_SECOND,
    CASES_MAX = 100,
    MEMORY_MAX_MIB = 512,
    OUTPUT_MAX_MIB = 32,
    JAVA_TIME_PERCENT = 200,
    TIME_STEP_MS = 10 /* a lowered time limit is a multiple of this */
};

/* What its form for editing a problem takes. The importer takes more. */
enum { TITLE_MAX_LENGTH = 64, STATEMENT_MAX_LENGTH = 65535 };
#define UNEDITABLE "the problem imports, but cannot be edited on the site until that is shorter"

#define OR_RAISE "--hydro-raised-limits keeps it, for a judge whose settings you can change"

/* Hydro counts the limit of each process of each test. */
static int64_t total_time_ms(const Problem *problem) {
    return problem->limits.time_ms * problem->tests->len * MAX(problem->task.manager.processes, 1);
}

/* A judge that allows less refuses every submission, and so wrongs none. */
static void note_raised_limits(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    const int64_t total_ms = total_time_ms(problem) * JAVA_TIME_PERCENT / 100;
    const int64_t memory_mib = mebibytes_of(problem->limits.memory_bytes);
    g_autoptr(GString) keys = g_string_new(NULL);
    if (problem->tests->len > CASES_MAX)
        g_string_append_printf(keys, ", testcases_max to %u", problem->tests->len);
    if (total_ms > TOTAL_MAX_MS)
        g_string_append_printf(keys, ", total_time_limit to %" PRId64,
                               (total_ms + MS_PER_SECOND - 1) / MS_PER_SECOND);
    if (memory_mib > MEMORY_MAX_MIB)
        g_string_append_printf(keys, ", memoryMax to %" PRId64 "m", memory_mib);
    if (keys->len)
        builder_note(builder, "in each judge's settings, raise%s, or it judges no submission",
                     keys->str + 1);
}

static bool has_raised_limits(const PackageBuilder *builder) {
    return builder->materials->options.hydro_raised_limits;
}

static bool merge_tests(PackageBuilder *builder, GError **error) {
    const guint room = (guint)MIN(CASES_MAX, TOTAL_MAX_MS / builder->problem->limits.time_ms);
    const guint before = builder->problem->tests->len;
    const PackageHooks *const hooks = package_hooks_of(builder->source);
    if (hooks && !hooks->join_tests(builder, room, error)) return false;
    if (builder->problem->tests->len < before)
        builder_note(builder,
                     "%u tests are joined into %u, since Hydro takes %d tests and 60 s "
                     "for all their time limits",
                     before, builder->problem->tests->len, CASES_MAX);
    return true;
}

static bool fit_total_time(PackageBuilder *builder, GError **error) {
    if (has_raised_limits(builder)) return note_raised_limits(builder), true;
    if (!merge_tests(builder, error)) return false;
    int64_t *const time_ms = &builder->problem->limits.time_ms;
    const guint processes = (guint)MAX(builder->problem->task.manager.processes, 1);
    const guint cases = builder->problem->tests->len;
    const int64_t share_ms =
        TOTAL_MAX_MS / MAX(cases * processes, 1) / TIME_STEP_MS * (int64_t)TIME_STEP_MS;
    if (cases > CASES_MAX)
        return FAIL_UNFIT(error,
                          "Hydro takes %d tests, and these are %u; --max-tests leaves some out, "
                          "and --hydro-raised-limits keeps all",
                          CASES_MAX, cases);
    if (total_time_ms(builder->problem) <= TOTAL_MAX_MS) return true;
    (builder_assumes(builder, "time limit") || builder->source->task.is_output_only
         ? builder_note
         : builder_differ)(
        builder,
        "the time limit is lowered from %s s to %s s, since Hydro takes 60 s for all %u "
        "tests; " OR_RAISE,
        seconds_text(*time_ms).text, seconds_text(share_ms).text, cases);
    *time_ms = share_ms;
    return true;
}

static bool fit_sizes(PackageBuilder *builder, GError **error) {
    int64_t *const memory_bytes = &builder->problem->limits.memory_bytes;
    if (mebibytes_of(*memory_bytes) > MEMORY_MAX_MIB && !has_raised_limits(builder)) {
        (builder_assumes(builder, "memory limit") ? builder_note : builder_differ)(
            builder,
            "the memory limit is lowered from %" PRId64
            " MiB, since Hydro gives at most %d MiB; " OR_RAISE,
            mebibytes_of(*memory_bytes), MEMORY_MAX_MIB);
        *memory_bytes = (int64_t)MEMORY_MAX_MIB * MEBIBYTE;
    }
    return mebibytes_of(builder_longest_answer(builder)) <= OUTPUT_MAX_MIB ||
           FAIL_UNFIT(error, "Hydro takes at most %d MiB of output, and an answer is longer",
                      OUTPUT_MAX_MIB);
}

/* Hydro reads a score of 0 as "a share of what is left of 100", so nothing may be left. */
static void keep_free_groups_free(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    for (guint i = 0; problem_max_score(problem) < PASS_SCORE && i < problem->groups->len; i++)
        if (problem_group(problem, i)->points == 0)
            builder_scale_points(builder, PASS_SCORE,
                                 "Hydro would give the rest to the groups without points");
}

/* Hydro rounds down what a manager gives, and accepts a test that then has all its points. */
static void fit_points_to_manager(PackageBuilder *builder) {
    const Problem *const problem = builder->problem;
    if (!builder->manager->len || !problem->is_scored) return;
    builder_scale_points(builder, MAX((int)(problem_max_score(problem) + 0.5), 1),
                         "with a manager, Hydro gives only whole ones");
    for (guint i = 0; i < problem->groups->len; i++)
        if (problem_group(problem, i)->points == 0 && subtask_is_needed(problem, i))
            builder_differ(builder,
                           "with a manager, Hydro takes any answer in '%s', which is worth "
                           "nothing but is needed by other subtasks",
                           problem_group(problem, i)->name);
}

/* Hydro runs no test of a `min` subtask that is worth nothing. It does run a `sum` of nothing, and
 * a failure there counts for the verdict and for the subtasks that need it. */
static void append_subtask(GString *yaml, const TestGroup *subtask, TestRange tests, guint id,
                           const GArray *case_ids) {
    g_string_append_printf(yaml, "- id: %u # %s\n  score: %s\n  type: %s\n", id, subtask->name,
                           score_text(subtask->points).text, subtask->points > 0 ? "min" : "sum");
    const guint needs = subtask->needs ? subtask->needs->len : 0;
    for (guint i = 0; i < needs; i++)
        g_string_append_printf(yaml, "%s%u", i ? ", " : "  if: [", subtask_need(subtask, i) + 1);
    g_string_append(yaml, needs ? "]\n  cases:\n" : "  cases:\n");
    for (guint i = tests.first; i < tests.end; i++) {
        g_string_append_printf(yaml, "  - {input: %u.in, output: %u.out", i + 1, i + 1);
        if (case_ids) g_string_append_printf(yaml, ", id: %u", g_array_index(case_ids, guint, i));
        g_string_append(yaml, "}\n");
    }
}

static void append_subtasks(const Problem *problem, const GArray *ids, GString *yaml) {
    g_string_append(yaml, "subtasks:\n");
    if (!problem->is_scored) {
        const TestGroup all = {.name = (char[]){SECRET_SUBTASK}, .points = PASS_SCORE};
        append_subtask(yaml, &all, (TestRange){0, problem->tests->len}, 1, ids);
        return;
    }
    for (guint i = 0; i < problem->groups->len; i++)
        append_subtask(yaml, problem_group(problem, i), subtask_tests(problem, i), i + 1, ids);
}

/* The extra time of these languages counts towards the total, and past it they are not judged. */
static void append_java_rate(PackageBuilder *builder, GString *yaml) {
    const int64_t total_ms = total_time_ms(builder->problem);
    if (has_raised_limits(builder) || total_ms * JAVA_TIME_PERCENT <= (int64_t)TOTAL_MAX_MS * 100)
        return;
    /* A millisecond is spared, since Hydro multiplies in floating point. */
    const int percent = (int)MAX((int64_t)(TOTAL_MAX_MS - 1) * 100 / total_ms, 100);
    g_autofree char *rate = g_strdup_printf("%d.%02d", percent / 100, percent % 100);
    g_string_append_printf(yaml, "time_limit_rate: {java: %s, kt: %s, kt.jvm: %s}\n", rate, rate,
                           rate);
    builder_note(builder,
                 "Java and Kotlin get %s times the time limit, not 2, to stay within Hydro's 60 s",
                 rate);
}

/* Hydro's setting is one name, to which it adds .in and .out. NULL if the files are not so named.
 */
static char *stem_of_files(const Problem *problem) {
    if (!problem->input_file || !g_str_has_suffix(problem->input_file, ".in")) return NULL;
    g_autofree char *stem =
        g_strndup(problem->input_file, strlen(problem->input_file) - strlen(".in"));
    g_autofree char *output = g_strconcat(stem, ".out", NULL);
    return g_strcmp0(problem->output_file, output) == 0 ? g_steal_pointer(&stem) : NULL;
}

static void add_test_data(PackageBuilder *builder) {
    const JudgeLimits *const limits = &builder->problem->limits;
    g_autoptr(GString) yaml = g_string_new(NULL);
    g_string_append_printf(yaml, "type: %s\ntime: %" PRId64 "ms\nmemory: %" PRId64 "m\n",
                           hydro_type_of(builder), limits->time_ms,
                           mebibytes_of(limits->memory_bytes));
    g_autofree char *stem = stem_of_files(builder->problem);
    if (!builder->source->task.is_output_only) append_yaml_line(yaml, "filename: ", stem);
    append_java_rate(builder, yaml);
    if (has_raised_limits(builder)) g_string_append(yaml, HYDRO_RAISED_MARK "\n");
    hydro_add_task(builder, yaml);
    g_autoptr(GArray) ids = hydro_name_outputs(builder, yaml);
    builder_note_unvalidated(builder, true);
    append_subtasks(builder->problem, ids, yaml);
    builder_add_text(builder, yaml->str, "testdata/config.yaml");
    for (guint i = 0; i < builder->problem->tests->len; i++) {
        builder_add_copy(builder, builder_test(builder, i)->input_path, "testdata/%u.in", i + 1);
        builder_add_copy(builder, builder_test(builder, i)->answer_path, "testdata/%u.out", i + 1);
    }
}

/* With a problem.md, Hydro would read no other language. */
static void add_statements(PackageBuilder *builder) {
    const guint count = builder_statement_count(builder);
    const StatementStyle style = {
        .markup = MARKUP_HYDRO_MARKDOWN, .subtasks = true, .samples = true};
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        g_autofree char *tag =
            g_strdelimit(g_strconcat("_", builder_language(builder, i), NULL), "-", '_');
        g_autofree char *text = builder_render(builder, i, style);
        builder_add_text(builder, text, "problem%s.md", count > 1 ? tag : "");
        g_string_append(all, text);
    }
    builder_note_length(builder, count > 1 ? "text of all the statements" : "statement", all->str,
                        STATEMENT_MAX_LENGTH, UNEDITABLE);
    builder_add_pictures(builder, "additional_file/");
    builder_add_attachments(builder, "additional_file/");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    g_autofree char *stem = stem_of_files(builder->problem);
    if (builder_uses_files(builder) && !stem && !builder->source->task.is_output_only) {
        if (package_hooks_of(builder->source))
            return FAIL_UNFIT(
                error,
                "Hydro's files are NAME.in and NAME.out, with one NAME; rename them in 'io'");
        builder_differ(builder, "Hydro's files are NAME.in and NAME.out, with one NAME, so "
                                "programs there use the standard streams");
        g_clear_pointer(&builder->problem->input_file, g_free);
        g_clear_pointer(&builder->problem->output_file, g_free);
    }
    if (!fit_sizes(builder, error) || !fit_total_time(builder, error)) return false;
    fit_points_to_manager(builder);
    keep_free_groups_free(builder);
    builder_note_length(builder, "title", builder_title(builder), TITLE_MAX_LENGTH, UNEDITABLE);
    g_autoptr(GString) yaml = g_string_new(NULL);
    append_yaml_line(yaml, "title: ", builder_title(builder));
    if (g_ascii_isalpha(*builder->problem->id))
        append_yaml_line(yaml, "pid: ", builder->problem->id);
    builder_add_text(builder, yaml->str, "problem.yaml");
    add_statements(builder);
    add_test_data(builder);
    builder_add_files(builder, builder->solution, "std/");
    builder_note_jury_left_out(builder, builder->solution->len);
    return true;
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    (void)builder;
    return g_strdup_printf("In the problem list, choose Import From Hydro and upload %s.\n", path);
}

const PackageFormat format_hydro = {
    .name = "hydro",
    .judge = "Hydro",
    .suffix = ".zip",
    .is_wrapped = true,
    .has_file_io = true,
    .call = {"ioa", "ioa", .reply = REPLY_WORDS},
    /* Under `testlib`, Hydro cuts a part of the points to a whole number. */
    .partial_call = {"iaf", NULL, REPLY_42, PARTIAL_ON_REJECTION, .partial_fails = true},
    .floored_call = {"ioa", "ioa", REPLY_WORDS, PARTIAL_SHARE, .partial_fails = true,
                     .floors = true},
    .manager = {{"", NULL, REPLY_SHARE, PARTIAL_SHARE, .partial_fails = true, .floors = true},
                .numbers_lone_process = true},
    .graders = GRADERS_ON_STREAMS,
    .has_language_list = true,
    .has_output_only = true,
    .has_passes = true,
    .can_ignore_crash = true,
    .pass_style = PASS_BY_STATE,
    .comparison = HYDRO_COMPARISON,
    .takes_python = true,
    .has_needs = true,
    .has_validator = true,
    .slow_languages = "Hydro gives more time only to Java and Kotlin, and at most twice as much.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
