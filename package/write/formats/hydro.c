/* Hydro's own zip. */
#include <inttypes.h>

#include "package/write/formats/list.h"
#include "package/write/merge.h"
#include "package/write/programs.h"
#include "package/write/subtasks.h"
#include "package/write/zip.h"

/* What a Hydro judge allows as it is shipped. The total is over the limits of all cases. */
enum {
    TOTAL_MAX_MS = 60 * MS_PER_SECOND,
    CASES_MAX = 100,
    MEMORY_MAX_MIB = 512,
    OUTPUT_MAX_MIB = 32,
    JAVA_TIME_PERCENT = 200,
    TIME_STEP_MS = 10
};

/* Hydro skips a subtask that is worth nothing, so others run its tests: each that needs it, or
 * else the last, which leaves the partial scores as they were. */
static bool runs_tests_of(const Subtasks *subtasks, guint host, guint guest) {
    const Subtask *const subtask = subtask_at(subtasks, host);
    if (subtask->points == 0) return false;
    if (host == guest) return true;
    if (subtask_at(subtasks, guest)->points > 0) return false;
    bool is_needed = false, is_last = true;
    for (guint i = 0; i < subtasks->len; i++) {
        const Subtask *const other = subtask_at(subtasks, i);
        if (other->points == 0) continue;
        is_last = is_last && i <= host;
        if (!subtask_needs(other, guest)) continue;
        if (subtask_needs(subtask, i)) return false;
        is_needed = true;
    }
    return is_needed ? subtask_needs(subtask, guest) : is_last;
}

static guint count_cases(const PackageBuilder *builder) {
    g_autoptr(Subtasks) subtasks = subtasks_of(builder);
    guint cases = 0;
    for (guint host = 0; host < subtasks->len; host++)
        for (guint guest = 0; guest < subtasks->len; guest++)
            if (runs_tests_of(subtasks, host, guest))
                cases += subtask_at(subtasks, guest)->end - subtask_at(subtasks, guest)->first;
    return cases;
}

static bool merge_tests(PackageBuilder *builder, GError **error) {
    const guint room = (guint)MIN(CASES_MAX, TOTAL_MAX_MS / builder->spec.limits.time_ms);
    const guint before = builder->tests->len, repeats = count_cases(builder) - before;
    if (!builder_merge_tests(builder, room > repeats ? room - repeats : 0, error)) return false;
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
    const guint cases = count_cases(builder);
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

static void append_subtask(GString *yaml, const Subtasks *subtasks, guint host, const guint *ids) {
    const Subtask *const subtask = subtask_at(subtasks, host);
    g_string_append_printf(yaml, "- id: %u # %s\n  score: %d\n  type: min\n", ids[host],
                           subtask->name, subtask->points);
    guint conditions = 0;
    for (guint i = 0; i < subtask->needs->len; i++) {
        const guint id = ids[subtask_need(subtask, i)];
        if (id) g_string_append_printf(yaml, "%s%u", conditions++ ? ", " : "  if: [", id);
    }
    g_string_append(yaml, conditions ? "]\n  cases:\n" : "  cases:\n");
    for (guint guest = 0; guest < subtasks->len; guest++) {
        if (!runs_tests_of(subtasks, host, guest)) continue;
        for (guint i = subtask_at(subtasks, guest)->first; i < subtask_at(subtasks, guest)->end;
             i++)
            g_string_append_printf(yaml, "  - {input: %u.in, output: %u.out}\n", i + 1, i + 1);
    }
}

static void append_subtasks(PackageBuilder *builder, GString *yaml) {
    g_autoptr(Subtasks) subtasks = subtasks_of(builder);
    g_autofree guint *ids = g_new0(guint, subtasks->len);
    g_string_append(yaml, "subtasks:\n");
    for (guint i = 0, count = 0; i < subtasks->len; i++) {
        const Subtask *const subtask = subtask_at(subtasks, i);
        if (subtask->points > 0) {
            ids[i] = ++count;
            append_subtask(yaml, subtasks, i, ids);
        } else if (builder->spec.is_scored) {
            builder_note(builder,
                         "the group '%s' runs as part of %s, since Hydro skips a subtask without "
                         "points",
                         subtask->name, subtask->is_needed ? "those that need it" : "the last");
        }
    }
}

/* The extra time of these languages counts towards the total, and past it they are not judged. */
static void append_java_rate(PackageBuilder *builder, GString *yaml) {
    const int64_t total_ms = builder->spec.limits.time_ms * count_cases(builder);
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

static void add_test_data(PackageBuilder *builder) {
    const SpecLimits *const limits = &builder->spec.limits;
    g_autoptr(GString) yaml = g_string_new(NULL);
    g_string_append_printf(yaml, "type: default\ntime: %" PRId64 "ms\nmemory: %" PRId64 "m\n",
                           limits->time_ms, mebibytes_of(limits->memory_bytes));
    append_java_rate(builder, yaml);
    if (builder_needs_checker(builder)) {
        g_string_append(yaml, "checker_type: testlib\nchecker: checker.c\n");
        builder_add_program(builder, PROGRAM_CHECKER, "testdata/checker.c");
    }
    g_string_append(yaml, "validator: validator.c\n");
    builder_add_program(builder, PROGRAM_VALIDATOR, "testdata/validator.c");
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
    for (guint i = 0; i < statements->len; i++) {
        const Statement *const statement = statement_at(statements, i);
        g_autofree char *tag = g_strdelimit(g_strconcat("_", statement->language, NULL), "-", '_');
        builder_add_statement(builder, statement, style, "problem%s.md",
                              statements->len > 1 ? tag : "");
    }
    builder_add_pictures(builder, "additional_file/");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    if (!check_sizes(builder, error) || !fit_total_time(builder, error)) return false;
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
    .suffix = ".zip",
    .convention = "testlib",
    .is_wrapped = true,
    .add_files = add_files,
    .pack = zip_of_builder,
    .instructions = instructions,
};
