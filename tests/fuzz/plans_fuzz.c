/* The readers of plans. An input's first line says which file the rest is: generators.yaml, GEN,
 * cases.gen, init.yml or problem.xml. Nothing is generated. Each test that loads must have a recipe
 * that can be carried out, and a generators.yaml that takes one more test must still load. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/formats/add_test.h"
#include "toolkit/formats/load.h"

static const struct {
    const char *plan, *settings, *text;
} formats[] = {
    {"generators/generators.yaml", "problem.yaml", "problem_format_version: 2025-09\nname: A\n"},
    {"gen/GEN", "task.yaml", "name: a\ntitle: A\ntime_limit: 1\nmemory_limit: 64\n"},
    {"gen/cases.gen", "task.yaml", "name: a\ntitle: A\ntime_limit: 1\nmemory_limit: 64\n"},
    {"init.yml", "a.in", "1\n"},
    {"problem.xml", "tests/01", "1\n"}};

static void add_text(FileSet *files, const char *name, const char *text) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    file_set_add(files, name, bytes);
}

static void assert_can_be_made(const TestCase *test) {
    const Recipe *recipe = test->recipe;
    g_assert_true(recipe || test->input_path);
    if (!recipe) return;
    if (recipe->input.kind == ORIGIN_FILE || recipe->input.kind == ORIGIN_TEXT)
        g_assert_nonnull(recipe->input.text);
    if (recipe->input.kind != ORIGIN_CALL && recipe->answer.kind != ORIGIN_CALL) return;
    g_assert_true(recipe->call.generator->fault || recipe->call.generator->source.path);
    g_free(generator_call_text(&recipe->call, recipe->call.seed));
}

static Problem *read_plan(const char *folder) {
    static JudgeOptions judging = {.jobs = 1, .no_cache = true};
    if (!judging.languages) judging.languages = languages_load(NULL, NULL);
    g_autoptr(GError) error = NULL;
    Problem *problem =
        problem_read(folder, &(LoadOptions){.judging = &judging, .needs_no_tests = true}, &error);
    g_assert_true((problem == NULL) == (error != NULL));
    for (guint i = 0; problem && i < problem->tests->len; i++)
        assert_can_be_made(problem_test(problem, i));
    return problem;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    g_auto(GStrv) parts = g_strsplit(text, "\n", 2);
    size_t format = 0;
    while (format < G_N_ELEMENTS(formats) && g_strcmp0(parts[0], formats[format].plan) != 0)
        format++;
    if (format == G_N_ELEMENTS(formats) || !parts[1]) return 0;
    g_autoptr(Scratch) scratch = scratch_new(NULL, NULL);
    g_autoptr(FileSet) files = file_set_new();
    add_text(files, formats[format].plan, parts[1]);
    add_text(files, formats[format].settings, formats[format].text);
    add_text(files, format == 0 ? "generators/g.py" : "gen/generator.py", "");
    g_assert_true(file_set_write(files, scratch->path, NULL));

    g_autoptr(Problem) problem = read_plan(scratch->path);
    if (!problem) return 0;
    g_autoptr(GBytes) input = g_bytes_new_static("1\n", 2);
    const TestCase *first = problem->tests->len > 0 ? problem_test(problem, 0) : NULL;
    g_autofree char *path =
        problem_folder_add_test(problem, &(NewTest){"found-0123abcd", input, input, first}, NULL);
    g_autoptr(Problem) longer = path ? read_plan(scratch->path) : NULL;
    g_assert_true(!path || format != 0 || longer);
    return 0;
}
