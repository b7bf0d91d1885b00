#include "toolkit/formats/common/plan.h"

#include "toolkit/generate/make.h"

/* In the scratch folder, by the program's number. */
#define PROGRAM_FOLDER ".plan-program-%u"

TestPlan *reader_start_plan(Reader *reader, const char *file) {
    g_assert(!reader->problem->plan);
    reader->planned = planned_files_new();
    return reader->problem->plan = test_plan_new(file);
}

bool reader_stores(const Reader *reader, const char *name) {
    return folder_has(reader->problem->folder, name);
}

static GBytes *code_of(Reader *reader, const char *name, GError **error) {
    g_autofree char *path = reader_code_path(reader, name, error);
    if (path && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s is not an ordinary file", name);
        return NULL;
    }
    return path ? bytes_of_file(path, SOURCES_MAX_BYTES + 1, error) : NULL;
}

/* Makes a folder that is the program. Its main file gets the name `main_name`. */
static bool gather(Reader *reader, const char *const *names, const char *main_name,
                   ProgramSource *source, GError **error) {
    g_autoptr(FileSet) files = file_set_new();
    for (const char *const *name = names; *name; name++) {
        g_autoptr(GBytes) bytes = code_of(reader, *name, error);
        g_autofree char *base = g_path_get_basename(*name);
        if (!bytes) return false;
        file_set_add(files, name == names ? main_name : base, bytes);
    }
    g_autofree char *folder = g_strdup_printf(PROGRAM_FOLDER, reader->problem->plan->programs->len);
    program_source_clear(source);
    *source =
        (ProgramSource){.path = reader_scratch_path(reader, folder, error), .may_script = true};
    if (language_of_file(reader->languages, main_name)) source->entry_point = g_strdup(main_name);
    return source->path && file_set_write(files, source->path, error);
}

bool file_is_script(const Reader *reader, const char *path) {
    if (language_of_file(reader->languages, path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autoptr(GBytes) start = bytes_of_file(path, 2, NULL);
    return g_str_has_suffix(path, ".sh") ||
           (start && g_bytes_get_size(start) == 2 && memcmp(bytes_start(start), "#!", 2) == 0);
}

/* A link to /bin/echo is a common generator. It is not read, but run where the sandbox shows it. */
static char *linked_command(const Reader *reader, const char *name) {
    g_autofree char *path = reader_path(reader, name), *target = g_file_read_link(path, NULL);
    return target && g_regex_match_simple("\\A(/usr)?/bin/[a-z]+\\z", target, G_REGEX_RAW, 0)
               ? g_steal_pointer(&target)
               : NULL;
}

static bool run_command(Reader *reader, const char *command, ProgramSource *source,
                        GError **error) {
    g_autofree char *name =
        g_strdup_printf(PROGRAM_FOLDER "/run", reader->problem->plan->programs->len);
    g_autofree char *text = g_strdup_printf("#!/bin/sh\nexec %s \"$@\"\n", command);
    g_autofree char *path = reader_make_file(reader, name, text, error);
    if (path) *source = (ProgramSource){.path = g_path_get_dirname(path), .may_script = true};
    return path != NULL;
}

static bool find_source(Reader *reader, const char *const *files, ProgramSource *source,
                        GError **error) {
    g_autofree char *command = linked_command(reader, files[0]);
    if (command) return run_command(reader, command, source, error);
    g_autofree char *main_name = g_path_get_basename(files[0]);
    if (files[1]) return gather(reader, files, main_name, source, error);
    return reader_program(reader, files[0], source, error) &&
           (!file_is_script(reader, source->path) || gather(reader, files, "run", source, error));
}

PlanProgram *reader_plan_program(Reader *reader, const char *name, const char *const *files) {
    PlanProgram *program = test_plan_find_program(reader->problem->plan, name);
    if (program) return program;
    program = test_plan_add_program(reader->problem->plan, name);
    g_autoptr(GError) error = NULL;
    if (!find_source(reader, files, &program->source, &error))
        program->fault = g_strdup(error->message);
    return program;
}

void reader_plan_test(Reader *reader, const Recipe *recipe, const char *input, const char *answer) {
    if (input) planned_files_add(reader->planned, input, (PlannedFile){.recipe = recipe});
    if (answer)
        planned_files_add(reader->planned, answer,
                          (PlannedFile){.recipe = recipe, .role = PLANNED_ANSWER});
}

bool reader_take_origin(const Reader *reader, const char *name, FileOrigin *origin,
                        GError **error) {
    if (!reader_stores(reader, name)) return true;
    char *path = reader_file(reader, name, error);
    if (!path) return false;
    g_free(origin->text);
    *origin = (FileOrigin){ORIGIN_FILE, path};
    return true;
}

/* ---- Making the tests */

/* NULL unless the path is that of a planned file that is not there. */
static const PlannedFile *planned_at(const Reader *reader, const char *path) {
    const char *folder = reader->problem->folder;
    if (!path || !g_str_has_prefix(path, folder) || g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;
    const char *name = path + strlen(folder);
    return planned_file(reader->planned, name + strspn(name, "/"));
}

static void point_to_test(const Reader *reader, char **path) {
    const Problem *problem = reader->problem;
    const PlannedFile *planned = planned_at(reader, *path);
    for (guint i = 0; planned && planned->recipe && i < problem->tests->len; i++) {
        const TestCase *test = problem_test(problem, i);
        if (test->recipe != planned->recipe) continue;
        g_free(*path);
        *path =
            planned->role == PLANNED_DIALOGUE
                ? made_dialogue_path(test)
                : g_strdup(planned->role == PLANNED_ANSWER ? test->answer_path : test->input_path);
        return;
    }
}

/* Judging needs none of them, so those that cannot be made are only a finding. */
static void complete_self_tests(const Reader *reader, const JudgeOptions *options) {
    Problem *problem = reader->problem;
    for (guint i = 0; i < problem->self_tests->len; i++) {
        TestCase *test = &g_array_index(problem->self_tests, SelfTest, i).test;
        point_to_test(reader, &test->input_path);
        point_to_test(reader, &test->answer_path);
        const PlannedFile *planned = planned_at(reader, test->input_path);
        if (!planned || !planned->recipe || planned->recipe->input.kind != ORIGIN_CALL) continue;
        test->recipe = planned->recipe;
        g_clear_pointer(&test->input_path, g_free);
    }
    g_autoptr(GError) fault = NULL;
    if (make_self_tests(problem, options, &fault)) return;
    checks_fail(problem->findings, "generated self-tests", "%s", fault->message);
    for (guint i = problem->self_tests->len; i-- > 0;)
        if (g_array_index(problem->self_tests, SelfTest, i).test.recipe)
            g_array_remove_index(problem->self_tests, i);
}

static void complete_examples(const Reader *reader) {
    Problem *problem = reader->problem;
    for (guint i = problem->examples->len; i-- > 0;) {
        Example *example = &g_array_index(problem->examples, Example, i);
        point_to_test(reader, &example->input_path);
        point_to_test(reader, &example->output_path);
        point_to_test(reader, &example->dialogue_path);
        if (example->dialogue_path && !g_file_test(example->dialogue_path, G_FILE_TEST_EXISTS))
            g_array_remove_index(problem->examples, i);
    }
}

bool reader_make_samples(Reader *reader, const JudgeOptions *options, GError **error) {
    Problem *problem = reader->problem;
    if (!problem->plan || problem->unsupported) return true;
    if (!make_missing_samples(problem, options, error)) return false;
    complete_examples(reader);
    return true;
}

bool reader_make_tests(Reader *reader, const JudgeOptions *options, GError **error) {
    Problem *problem = reader->problem;
    if (!problem->plan) return true;
    /* One that cannot be judged is refused for that, and its solution may well not run here. */
    if (!problem->unsupported && !make_missing_tests(problem, options, error)) return false;
    for (guint i = problem->tests->len; i-- > 0;) {
        const TestCase *test = problem_test(problem, i);
        if (test->recipe && (!test->input_path || !test->answer_path))
            g_array_remove_index(problem->tests, i);
    }
    complete_examples(reader);
    complete_self_tests(reader, options);
    return true;
}
