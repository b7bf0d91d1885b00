/* Hydro's own zip. */
#include <inttypes.h>

#include "maze/package/merge.h"
#include "maze/package/programs.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/list.h"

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

static bool merge_tests(PackageBuilder *builder, GError **error) {
    const guint room = (guint)MIN(CASES_MAX, TOTAL_MAX_MS / builder->spec.limits.time_ms);
    const guint before = builder->tests->len;
    if (!builder_merge_tests(builder, room, error)) return false;
    if (builder->tests->len < before)
        builder_note(
            builder,
            "the mazes of %u tests are joined into %u, since Hydro takes %d tests and 60 s "
            "for all their time limits",
            before, builder->tests->len, CASES_MAX);
    return true;
}

/* `verify --timing` holds accepted programs to half the limit, so it may fall that far. */
static bool fit_total_time(PackageBuilder *builder, GError **error) {
    if (!merge_tests(builder, error)) return false;
    int64_t *const time_ms = &builder->spec.limits.time_ms;
    const guint cases = builder->tests->len;
    const int64_t share_ms = TOTAL_MAX_MS / MAX(cases, 1) / TIME_STEP_MS * (int64_t)TIME_STEP_MS;
    const bool is_over = cases * *time_ms > TOTAL_MAX_MS;
    if (cases > CASES_MAX || (is_over && 2 * share_ms < *time_ms))
        return FAIL_UNFIT(error,
                          "Hydro takes %d tests and 60 s for all their time limits, and these are "
                          "%u of %s s; put more mazes in fewer files, or lower the time limit",
                          CASES_MAX, cases, seconds_text(*time_ms).text);
    if (is_over) {
        builder_note(builder,
                     "the time limit is lowered from %s s to %s s, since Hydro takes 60 s for all "
                     "%u tests",
                     seconds_text(*time_ms).text, seconds_text(share_ms).text, cases);
        *time_ms = share_ms;
    }
    return true;
}

static bool check_sizes(const PackageBuilder *builder, GError **error) {
    if (mebibytes_of(builder->spec.limits.memory_bytes) > MEMORY_MAX_MIB)
        return FAIL_UNFIT(error, "Hydro gives at most %d MiB of memory; lower the memory limit",
                          MEMORY_MAX_MIB);
    return mebibytes_of(builder_longest_answer(builder)) <= OUTPUT_MAX_MIB ||
           FAIL_UNFIT(error, "Hydro takes at most %d MiB of output, and an answer is longer",
                      OUTPUT_MAX_MIB);
}

/* Hydro reads a score of 0 as "a share of what is left of 100", so nothing may be left. */
static void keep_free_groups_free(PackageBuilder *builder) {
    if (spec_total_points(&builder->spec) >= PASS_SCORE) return;
    for (guint i = 0; i < builder->tests->len; i++) {
        if (spec_group(&builder->spec, packed_test_at(builder->tests, i)->group)->points > 0)
            continue;
        builder_scale_points(builder, "Hydro would give the rest to the groups without points");
        return;
    }
}

/* Hydro runs no test of a `min` subtask that is worth nothing. It does run a `sum` of nothing, and
 * a failure there counts for the verdict and for the subtasks that need it. */
static void append_subtask(GString *yaml, const Subtask *subtask, guint id) {
    g_string_append_printf(yaml, "- id: %u # %s\n  score: %d\n  type: %s\n", id, subtask->name,
                           subtask->points, subtask->points ? "min" : "sum");
    const guint needs = subtask->needs ? subtask->needs->len : 0;
    for (guint i = 0; i < needs; i++)
        g_string_append_printf(yaml, "%s%u", i ? ", " : "  if: [", subtask_need(subtask, i) + 1);
    g_string_append(yaml, needs ? "]\n  cases:\n" : "  cases:\n");
    for (guint i = subtask->first; i < subtask->end; i++)
        g_string_append_printf(yaml, "  - {input: %u.in, output: %u.out}\n", i + 1, i + 1);
}

static void append_subtasks(const PackageBuilder *builder, GString *yaml) {
    g_string_append(yaml, "subtasks:\n");
    if (!builder->spec.is_scored) {
        const Subtask all = {.name = "secret", .points = PASS_SCORE, .end = builder->tests->len};
        append_subtask(yaml, &all, 1);
        return;
    }
    g_autoptr(Subtasks) subtasks = subtasks_of(builder);
    for (guint i = 0; i < subtasks->len; i++) append_subtask(yaml, subtask_at(subtasks, i), i + 1);
}

/* The extra time of these languages counts towards the total, and past it they are not judged. */
static void append_java_rate(PackageBuilder *builder, GString *yaml) {
    const int64_t total_ms = builder->spec.limits.time_ms * builder->tests->len;
    if (total_ms * JAVA_TIME_PERCENT <= (int64_t)TOTAL_MAX_MS * 100) return;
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
static char *stem_of_files(const Spec *spec) {
    if (!spec->input_file || !g_str_has_suffix(spec->input_file, ".in")) return NULL;
    g_autofree char *stem = g_strndup(spec->input_file, strlen(spec->input_file) - strlen(".in"));
    g_autofree char *output = g_strconcat(stem, ".out", NULL);
    return g_strcmp0(spec->output_file, output) == 0 ? g_steal_pointer(&stem) : NULL;
}

static void add_test_data(PackageBuilder *builder) {
    const SpecLimits *const limits = &builder->spec.limits;
    g_autoptr(GString) yaml = g_string_new(NULL);
    g_string_append_printf(yaml, "type: default\ntime: %" PRId64 "ms\nmemory: %" PRId64 "m\n",
                           limits->time_ms, mebibytes_of(limits->memory_bytes));
    g_autofree char *stem = stem_of_files(&builder->spec);
    append_yaml_line(yaml, "filename: ", stem);
    append_java_rate(builder, yaml);
    if (builder_needs_checker(builder)) {
        g_string_append(yaml, "checker_type: testlib\nchecker: checker.c\n");
        builder_add_program(builder, PROGRAM_CHECKER, "testdata/checker.c");
    }
    g_string_append(yaml, "validator: validator.c\n");
    builder_add_program(builder, PROGRAM_VALIDATOR, "testdata/validator.c");
    builder_note_unenforced(builder, true);
    append_subtasks(builder, yaml);
    builder_add_text(builder, yaml->str, "testdata/config.yaml");
    for (guint i = 0; i < builder->tests->len; i++) {
        builder_add(builder, packed_test_at(builder->tests, i)->input, "testdata/%u.in", i + 1);
        builder_add(builder, packed_test_at(builder->tests, i)->answer, "testdata/%u.out", i + 1);
    }
}

/* With a problem.md, Hydro would read no other language. */
static void add_statements(PackageBuilder *builder) {
    const StatementList *const statements = builder->materials->statements;
    const StatementStyle style = {
        .markup = MARKUP_HYDRO_MARKDOWN, .subtasks = true, .samples = true};
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < statements->len; i++) {
        const Statement *const statement = statement_at(statements, i);
        g_autofree char *tag = g_strdelimit(g_strconcat("_", statement->language, NULL), "-", '_');
        g_autofree char *text = statement_render(statement, &builder->spec, style);
        builder_add_text(builder, text, "problem%s.md", statements->len > 1 ? tag : "");
        g_string_append(all, text);
    }
    builder_note_length(builder, statements->len > 1 ? "text of all the statements" : "statement",
                        all->str, STATEMENT_MAX_LENGTH, UNEDITABLE);
    builder_add_pictures(builder, "additional_file/");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    g_autofree char *stem = stem_of_files(&builder->spec);
    if (builder_uses_files(builder) && !stem)
        return FAIL_UNFIT(
            error, "Hydro's files are NAME.in and NAME.out, with one NAME; rename them in 'io'");
    if (!check_sizes(builder, error) || !fit_total_time(builder, error)) return false;
    keep_free_groups_free(builder);
    builder_note_length(builder, "title", builder_title(builder), TITLE_MAX_LENGTH, UNEDITABLE);
    g_autoptr(GString) yaml = g_string_new(NULL);
    append_yaml_line(yaml, "title: ", builder_title(builder));
    if (g_ascii_isalpha(*builder->spec.id)) append_yaml_line(yaml, "pid: ", builder->spec.id);
    builder_add_text(builder, yaml->str, "problem.yaml");
    add_statements(builder);
    add_test_data(builder);
    builder_add_program(builder, PROGRAM_SOLUTION, "std/solution.c");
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
    .convention = "testlib",
    .is_wrapped = true,
    .has_file_io = true,
    .compares_lines = true,
    .slow_languages = "Hydro gives more time only to Java and Kotlin, and at most twice as much.",
    .add_files = add_files,
    .pack = zip_of_builder,
    .instructions = instructions,
};
