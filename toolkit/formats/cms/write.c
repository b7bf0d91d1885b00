/* A task folder for CMS, in the layout of its loader italy_yaml. */
#include <inttypes.h>
#include <math.h>

#include "toolkit/formats/cms/cms.h"
#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/graders.h"
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/run/language/compilation.h"
#include "toolkit/run/language/complaint.h"

/* CMS would round scores to whole points. */
enum { SCORE_DIGITS = 4 };

static FileSet *program_of(const PackageBuilder *builder) {
    return builder->manager->len ? builder->manager : builder->checker;
}

static const char *role_of(const PackageBuilder *builder) {
    return builder->manager->len ? "manager" : "checker";
}

/* NULL for a program that is a script, or is built already. */
static char *build_line(const PackageBuilder *builder) {
    const char *const name = program_of(builder)->len ? program_name(program_of(builder)) : "";
    if (g_str_has_suffix(name, ".c"))
        return g_strdup_printf("gcc -O2 -static -s -o %s %s -lm", role_of(builder), name);
    if (!g_str_has_suffix(name, ".cpp")) return NULL;
    return g_strdup_printf("g++ -std=gnu++%d -O2 -static -s -o %s %s",
                           builder->needs_cpp20 ? 20 : 17, role_of(builder), name);
}

/* CMS runs check/checker as it is; with the source alone it would silently compare texts. */
static bool add_checker(PackageBuilder *builder, GError **error) {
    g_autofree char *line = build_line(builder);
    if (!line)
        builder_add(builder, program_text(program_of(builder)), "check/%s", role_of(builder));
    if (!line || !builder->materials->statements) return true;
    builder_add_files(builder, program_of(builder), "check/");
    char *names[] = {file_set_at(program_of(builder), 0)->name, NULL};
    g_autoptr(Program) made = compilation_run_line(line, program_of(builder), names,
                                                   builder->materials->judging->isolation, error);
    if (!made) return false;
    GBytes *const program = file_set_find(made->files, role_of(builder));
    if (!program) {
        g_autofree char *complaint = first_complaint(made->compile_error);
        return FAIL(error, STATUS_JURY_FAULT, "'%s' failed: %s", line, complaint);
    }
    builder_add(builder, program, "check/%s", role_of(builder));
    return true;
}

/* Without subtasks, CMS gives each test an equal share, which need not be a whole number. */
static bool has_equal_shares(const Problem *problem) {
    for (guint i = 0; i < problem->groups->len; i++)
        if (problem_group(problem, i)->needs->len ||
            fabs(problem_group(problem, i)->points - problem_group(problem, 0)->points) > 1e-9)
            return false;
    return problem->is_scored && problem->groups->len > 1 &&
           problem->groups->len == problem->tests->len;
}

/* gen/GEN takes only whole points that total 100. */
static bool needs_score_type(const Problem *problem) {
    bool fits = fabs(problem_max_score(problem) - PASS_SCORE) < 1e-9;
    for (guint i = 0; i < problem->groups->len; i++)
        fits = fits && fabs(remainder(problem_group(problem, i)->points, 1)) < 1e-9;
    return !fits && !has_equal_shares(problem);
}

/* CMS 1.5 passes over these keys. It then reads gen/GEN and stops at its points, where without that
 * file it would score wrongly. */
static void append_score_type(const Problem *subtasks, GString *yaml) {
    g_string_append(yaml, "score_type: GroupMin\nscore_type_parameters:\n");
    for (guint i = 0; i < subtasks->groups->len; i++) {
        const TestRange own = subtask_tests(subtasks, i);
        g_string_append_printf(yaml, "- [%s, %u]\n",
                               score_text(problem_group(subtasks, i)->points).text,
                               own.end - own.first);
    }
}

/* `problem` has no needs. */
static void add_tests(PackageBuilder *builder, const Problem *problem) {
    g_autoptr(GString) plan = g_string_new(NULL);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i);
        if (i == subtask_tests(problem, test->group).first)
            g_string_append_printf(plan, "#ST: %s\n",
                                   score_text(problem_group(problem, test->group)->points).text);
        g_string_append_printf(plan, "#COPY: %s\n", test->name);
        builder_add_copy(builder, test->input_path, "input/input%u.txt", i);
        builder_add_copy(builder, test->answer_path, "output/output%u.txt", i);
    }
    if (!has_equal_shares(builder->problem)) builder_add_text(builder, plan->str, "gen/GEN");
    g_autoptr(GPtrArray) samples = builder_samples(builder);
    for (guint i = 0; i < samples->len; i++) {
        const TestCase *const sample = samples->pdata[i];
        builder_add_copy(builder, sample->input_path, "att/sample%u.in", i + 1);
        builder_add_copy(builder, sample->answer_path, "att/sample%u.out", i + 1);
    }
}

/* Other languages are attachments, which every release of CMS takes, whatever the language. */
static void add_statements(PackageBuilder *builder) {
    for (guint i = 0; i < builder_statement_count(builder); i++) {
        g_autoptr(GBytes) pdf = builder_pdf(builder, i);
        if (i == 0) builder_add(builder, pdf, "statement/statement.pdf");
        else builder_add(builder, pdf, "att/statement.%s.pdf", builder_language(builder, i));
    }
    builder_add_attachments(builder, "att/");
}

/* ---- Other kinds of task */

/* The loader takes these from sol/, beside the grader. */
static bool is_loaded_header(const char *name) {
    return g_str_has_suffix(name, ".h") || g_str_has_suffix(name, "lib.pas");
}

/* A grader that is not in C or C++ calls the submission by the task's name, so its files go in only
 * if they are one source that does so, and its headers. */
static void add_given_grader(PackageBuilder *builder, const CarriedGrader *grader,
                             const char *stem) {
    g_autofree char *start = g_strconcat(builder->problem->id, ".", NULL);
    guint sources = 0;
    for (guint i = 0; i < grader->files->len; i++)
        sources += !is_loaded_header(file_set_at(grader->files, i)->name);
    if (sources != 1 || grader->given.command || !grader->given.submission_name) {
        builder_leave_out_grader(builder, grader);
        return;
    }
    if (!g_str_has_prefix(grader->given.submission_name, start))
        builder_differ(builder,
                       "the grader for %s knows a submission by another name than the task's, '%s'",
                       grader->language, builder->problem->id);
    for (guint i = 0; i < grader->files->len; i++) {
        const NamedFile *const file = file_set_at(grader->files, i);
        const char *const extension = name_or_empty(strrchr(file->name, '.'));
        if (!is_loaded_header(file->name))
            builder_add(builder, file->bytes, "sol/%s%s", stem, extension);
        else if (g_str_equal(extension, ".pas"))
            builder_add(builder, file->bytes, "sol/%s", file->name);
    }
}

static void add_graders(PackageBuilder *builder) {
    const char *const stem = builder->manager->len ? "stub" : "grader";
    g_autoptr(GBytes) nothing = g_bytes_new_static("\n", 1);
    for (guint i = 0; i < builder->graders->len; i++) {
        const CarriedGrader *const grader = builder_grader(builder, i);
        builder_check_only_linked(builder, grader);
        if (!grader->is_restated) add_given_grader(builder, grader, stem);
        else
            builder_add(builder, grader->entry ? grader->entry : nothing, "sol/%s.%s", stem,
                        grader->language);
    }
    g_autoptr(FileSet) headers = builder_grader_headers(builder);
    builder_add_files(builder, headers, "sol/");
    for (guint i = 0; i < headers->len; i++)
        if (!is_loaded_header(file_set_at(headers, i)->name))
            builder_differ(
                builder,
                "a submission may include %s, and CMS gives it only headers that end in .h",
                file_set_at(headers, i)->name);
    builder_check_other_languages(builder, true);
}

static void append_manager(const PackageBuilder *builder, GString *yaml) {
    const Manager *const manager = &builder->problem->task.manager;
    if (builder->manager->len)
        g_string_append_printf(yaml, "num_processes: %d\nuser_io: %s\n", manager->processes,
                               manager->passes_names ? "fifo_io" : "std_io");
}

/* CMS numbers the files that contestants hand in as it does the tests. */
static void add_output_only(PackageBuilder *builder, GString *yaml, guint test_count) {
    const Problem *const source = builder->source;
    if (!source->task.is_output_only) return;
    g_string_append(yaml, "output_only: true\n");
    bool is_same = test_count == source->tests->len;
    for (guint i = 0; is_same && i < test_count; i++) {
        g_autofree char *name = g_strdup_printf("output_%03u.txt", i);
        is_same =
            g_strcmp0(problem_test(source, i)->output_name, name) == 0 &&
            g_str_equal(problem_test(source, i)->input_path, builder_test(builder, i)->input_path);
    }
    if (!is_same)
        builder_differ(
            builder, "on CMS the outputs are handed in under other names, from output_000.txt on");
}

/* ---- The whole */

static void add_settings(PackageBuilder *builder, const Problem *subtasks) {
    const guint test_count = subtasks->tests->len;
    const Problem *const problem = builder->problem;
    /* The loader warns of a title that equals the name. */
    g_autofree char *title =
        g_strconcat(g_str_equal(builder_title(builder), problem->id) ? "Task " : "",
                    builder_title(builder), NULL);
    g_autoptr(GString) yaml = g_string_new(NULL);
    append_yaml_line(yaml, "name: ", problem->id);
    append_yaml_line(yaml, "title: ", title);
    append_yaml_line(yaml, "primary_language: ", builder_language(builder, 0));
    g_string_append_printf(yaml,
                           "time_limit: %s\nmemory_limit: %" PRId64 "\nn_input: %u\n"
                           "infile: \"%s\"\noutfile: \"%s\"\npublic_testcases: all\n"
                           "token_mode: disabled\nscore_mode: max_subtask\n",
                           seconds_text(problem->limits.time_ms).text,
                           mebibytes_of(problem->limits.memory_bytes), test_count,
                           name_or_empty(problem->input_file), name_or_empty(problem->output_file));
    append_manager(builder, yaml);
    add_output_only(builder, yaml, test_count);
    const ScoreStyle rounding = builder->source->scoring;
    builder->problem->scoring.rounding = rounding.rounding;
    builder->problem->scoring.digits = rounding.digits;
    if (has_equal_shares(problem))
        g_string_append_printf(yaml, "total_value: %s\n",
                               score_text(problem_max_score(problem)).text);
    if (needs_score_type(problem)) append_score_type(subtasks, yaml);
    if (has_equal_shares(problem) || needs_score_type(problem) || builder->gives_partial)
        g_string_append_printf(yaml, "score_precision: %d\n",
                               rounding.rounding ? rounding.digits : SCORE_DIGITS);
    builder_add_text(builder, yaml->str, "task.yaml");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    g_autoptr(Problem) subtasks = builder_without_needs(builder);
    add_tests(builder, subtasks);
    add_settings(builder, subtasks);
    add_graders(builder);
    builder_add_files(builder, builder->solution, "sol/");
    if (!package_hooks_of(builder->source)) builder_add_jury(builder, "sol", true);
    if (builder->manager->len)
        builder_add_text(builder,
                         "CMS's loader fails on a task with a manager unless it has this folder.\n",
                         "sol/README.txt");
    add_statements(builder);
    return !program_of(builder)->len || add_checker(builder, error);
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const char *const id = builder->problem->id;
    GString *const text = g_string_new(NULL);
    g_string_printf(text,
                    "On the CMS server, in a folder that you may write to:\n"
                    "  unzip %s && cmsImportTask -c CONTEST_ID %s\n",
                    path, id);
    if (program_of(builder)->len && g_str_has_suffix(program_name(program_of(builder)), ".py"))
        g_string_append_printf(text, "The workers need /usr/bin/python3, for the %s.\n",
                               role_of(builder));
    if (needs_score_type(builder->problem))
        g_string_append(text, "It needs a CMS later than 1.5. For 1.5, give the problem whole "
                              "points that total 100.\n");
    g_autofree char *line = build_line(builder);
    if (line)
        g_string_append_printf(text,
                               "If the workers have another kind of CPU, build the %s on one "
                               "of them first:\n  (cd %s/check && %s)\n",
                               role_of(builder), id, line);
    return g_string_free(text, FALSE);
}

const PackageFormat format_cms = {
    .name = "cms",
    .judge = "CMS",
    .suffix = ".zip",
    .is_wrapped = true,
    .has_file_io = true,
    .call = {"iao", NULL, .reply = REPLY_SHARE},
    .partial_call = {"iao", NULL, .reply = REPLY_SHARE, .partial = PARTIAL_SHARE},
    .comparison = CMS_COMPARISON,
    .takes_python = true,
    .manager = {{"", .reply = REPLY_SHARE, .partial = PARTIAL_SHARE},
                .may_name_pipes = true,
                .sums_time = true},
    .graders = GRADERS_AS_GIVEN,
    .has_output_only = true,
    .slow_languages = "CMS gives every language the same time.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
