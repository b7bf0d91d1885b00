/* A task folder for CMS, in the layout of its loader italy_yaml. */
#include <inttypes.h>
#include <math.h>

#include "toolkit/formats/cms/cms.h"
#include "toolkit/formats/cms/convention.h"
#include "toolkit/formats/common/adapter.h"
#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/run/language/compilation.h"
#include "toolkit/run/language/complaint.h"

/* CMS would round scores to whole points. */
enum { SCORE_DIGITS = 4 };

/* "manager" or "checker". The builder's checker is either. */
static const char *role_of(const PackageBuilder *builder) {
    return builder->source->task.manager.source.path ? "manager" : "checker";
}

/* NULL for a program that is a script, or is built already. */
static char *build_line(const PackageBuilder *builder) {
    const char *const name = builder->checker->len ? program_name(builder->checker) : "";
    if (g_str_has_suffix(name, ".c"))
        return g_strdup_printf("gcc -O2 -static -s -o %s %s -lm", role_of(builder), name);
    if (!g_str_has_suffix(name, ".cpp")) return NULL;
    return g_strdup_printf("g++ -std=gnu++%d -O2 -static -s -o %s %s",
                           builder->needs_cpp20 ? 20 : 17, role_of(builder), name);
}

/* CMS runs check/checker as it is; with the source alone it would silently compare texts. */
static bool add_checker(PackageBuilder *builder, GError **error) {
    g_autofree char *line = build_line(builder);
    if (!line) builder_add(builder, program_text(builder->checker), "check/%s", role_of(builder));
    if (!line || !builder->materials->statements) return true;
    builder_add_files(builder, builder->checker, "check/");
    char *names[] = {file_set_at(builder->checker, 0)->name, NULL};
    g_autoptr(Program) made = compilation_run_line(line, builder->checker, names,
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

/* Gives the number of test cases. */
static guint add_tests(PackageBuilder *builder) {
    g_autoptr(Problem) problem = builder_without_needs(builder);
    g_autoptr(GString) plan = g_string_new(NULL);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i);
        if (i == subtask_tests(problem, test->group).first)
            g_string_append_printf(plan, "#ST: %d\n",
                                   (int)problem_group(problem, test->group)->points);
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
    return problem->tests->len;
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

/* A grader that is not in C or C++ calls the submission by the task's name. */
static void add_graders(PackageBuilder *builder) {
    const SourceRules *const rules = &builder->source->source_rules;
    const char *const stem = builder->source->task.manager.source.path ? "stub" : "grader";
    g_autofree char *start = g_strconcat(builder->problem->id, ".", NULL);
    for (guint i = 0; rules->graders && i < rules->graders->len; i++) {
        const Grader *const grader = &g_array_index(rules->graders, Grader, i);
        const bool is_linked =
            g_str_equal(grader->language, "c") || g_str_equal(grader->language, "cpp");
        if (builder_add_grader(builder, grader, "sol/", stem) && !is_linked &&
            !g_str_has_prefix(name_or_empty(grader->submission_name), start))
            builder_differ(
                builder,
                "the grader for %s knows a submission by another name than the task's, '%s'",
                grader->language, builder->problem->id);
    }
    if (rules->graders && rules->graders->len && rules->are_graders_optional)
        builder_differ(
            builder, "a language without a grader is judged here, and on CMS it does not compile");
}

/* It is taken only if it was written for CMS, and so it needs no adapter. */
static void add_manager(PackageBuilder *builder, GString *yaml) {
    const Manager *const manager = &builder->source->task.manager;
    if (!manager->source.path) return;
    g_autoptr(Sources) sources = carried_sources(builder, &manager->source, NULL);
    const char *const extension = sources ? adapter_extension(sources) : NULL;
    const bool is_compiled = extension && *extension == 'c';
    if (builder->source->checker_style.convention != &cms_convention || !sources ||
        !(is_compiled || (sources->files->len == 1 && language_is_scripts(sources->language)))) {
        builder_differ(builder, "the manager is not one for CMS that is in C or C++, or is built");
        return;
    }
    g_autoptr(GBytes) text =
        is_compiled ? sources_joined(sources) : g_bytes_ref(program_text(sources->files));
    g_autofree char *name = g_strconcat("manager", is_compiled ? "." : NULL, extension, NULL);
    file_set_add(builder->checker, name, text);
    builder->gives_partial = true;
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

static void add_settings(PackageBuilder *builder, guint test_count) {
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
    add_manager(builder, yaml);
    add_output_only(builder, yaml, test_count);
    const ScoreStyle rounding = builder->source->scoring;
    builder->problem->scoring.rounding = rounding.rounding;
    builder->problem->scoring.digits = rounding.digits;
    if (has_equal_shares(problem))
        g_string_append_printf(yaml, "total_value: %s\n",
                               score_text(problem_max_score(problem)).text);
    if (has_equal_shares(problem) || builder->gives_partial)
        g_string_append_printf(yaml, "score_precision: %d\n",
                               rounding.rounding ? rounding.digits : SCORE_DIGITS);
    builder_add_text(builder, yaml->str, "task.yaml");
}

static bool add_files(PackageBuilder *builder, GError **error) {
    if (!has_equal_shares(builder->problem))
        builder_scale_points(builder, PASS_SCORE, "CMS takes only whole points with that total");
    add_settings(builder, add_tests(builder));
    add_graders(builder);
    builder_add_files(builder, builder->solution, "sol/");
    if (!package_hooks_of(builder->source)) builder_add_jury(builder, "sol", true);
    add_statements(builder);
    return !builder->checker->len || add_checker(builder, error);
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const char *const id = builder->problem->id;
    GString *const text = g_string_new(NULL);
    g_string_printf(text,
                    "On the CMS server, in a folder that you may write to:\n"
                    "  unzip %s && cmsImportTask -c CONTEST_ID %s\n",
                    path, id);
    if (builder->checker->len && g_str_has_suffix(program_name(builder->checker), ".py"))
        g_string_append(text, "The workers need /usr/bin/python3, for the checker.\n");
    g_autofree char *line = build_line(builder);
    if (line)
        g_string_append_printf(text,
                               "If the workers have another kind of CPU, build the checker on one "
                               "of them first:\n  (cd %s/check && %s)\n",
                               id, line);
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
    .has_other_tasks = true,
    .slow_languages = "CMS gives every language the same time.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
