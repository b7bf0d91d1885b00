/* Adds tests to the problem that a reader is filling. A test is never left out in silence: one that
 * lacks a file is a defect of the problem, which is then not judged. */
#include "toolkit/base/file_tree.h"
#include "toolkit/base/test_pairs.h"
#include "toolkit/formats/common/reader.h"

bool reader_find_group(const Reader *reader, const char *name, guint *index) {
    for (*index = 0; *index < reader->problem->groups->len; ++*index)
        if (g_strcmp0(problem_group(reader->problem, *index)->name, name) == 0) return true;
    return false;
}

static void take_recipe(const Reader *reader, const char *input, const char *answer,
                        TestCase *test) {
    const PlannedFile *planned = planned_file(reader->planned, input);
    if (!planned && answer) planned = planned_file(reader->planned, answer);
    test->recipe = planned ? planned->recipe : NULL;
    char **const paths[] = {&test->input_path, &test->answer_path};
    for (size_t i = 0; test->recipe && i < G_N_ELEMENTS(paths); i++)
        if (*paths[i] && !g_file_test(*paths[i], G_FILE_TEST_EXISTS))
            g_clear_pointer(paths[i], g_free);
}

bool reader_add_test(Reader *reader, const char *name, const char *input, const char *answer,
                     TestCase **test, GError **error) {
    g_autoptr(GError) fault = NULL;
    g_autofree char *input_path = reader_file(reader, input, &fault);
    g_autofree char *answer_path =
        input_path && answer ? reader_file(reader, answer, &fault) : NULL;
    *test = fault ? NULL : problem_add_test(reader->problem, name, input_path, answer_path);
    if (*test && reader->planned) take_recipe(reader, input, answer, *test);
    if (!fault) return true;
    if (fault->code != STATUS_WRONG) return FAIL(error, fault->code, "%s", fault->message);
    g_autofree char *check = g_strconcat("test ", name, NULL);
    problem_add_defect(reader->problem, STATUS_UNABLE, check, "%s", fault->message);
    return true;
}

bool reader_test_file(Reader *reader, const char *test, const char *name, char **path,
                      GError **error) {
    if (name)
        return (*path = reader_file(reader, name, NULL)) ||
               reader_add_test(reader, test, name, NULL, &(TestCase *){NULL}, error);
    if (!(*path = reader_scratch_path(reader, "empty", error))) return false;
    return g_file_test(*path, G_FILE_TEST_EXISTS) || g_file_set_contents(*path, "", 0, error);
}

void reader_gather_limits(Reader *reader) {
    Problem *problem = reader->problem;
    JudgeLimits *most = &problem->limits;
    for (guint i = 0; i < problem->tests->len; i++) {
        most->time_ms = MAX(most->time_ms, problem_test(problem, i)->limits.time_ms);
        most->memory_bytes = MAX(most->memory_bytes, problem_test(problem, i)->limits.memory_bytes);
    }
    for (guint i = 0; i < problem->tests->len; i++) {
        JudgeLimits *own = &problem_test(problem, i)->limits;
        if (own->time_ms == most->time_ms) own->time_ms = 0;
        if (own->memory_bytes == most->memory_bytes) own->memory_bytes = 0;
    }
}

/* What to call the file that a pair lacks. */
static char *missing_name(const char *folder, const TestPair *pair) {
    g_autofree char *name = pair->wanted
                                ? g_strdup(pair->wanted)
                                : g_strconcat(pair->name, pair->input ? ".ans" : ".in", NULL);
    return g_build_filename(folder, name, NULL);
}

void reader_check_stray(Reader *reader, const char *name) {
    static const char *const packings[] = {".gz", ".xz", ".bz2", ".zst", ".zip"};
    const char *slash = strrchr(name, '/'), *extension = strrchr(slash ? slash : name, '.');
    g_autofree char *path = extension ? NULL : reader_path(reader, name);
    if (path && g_file_test(path, G_FILE_TEST_IS_SYMLINK) && !g_file_test(path, G_FILE_TEST_EXISTS))
        problem_add_defect(reader->problem, STATUS_UNABLE, "tests",
                           "%s is a link to something that is missing", name);
    for (size_t i = 0; extension && i < G_N_ELEMENTS(packings); i++) {
        if (!g_str_equal(extension, packings[i])) continue;
        g_autofree char *inner = g_strndup(name, (gsize)(extension - name));
        if (g_str_has_suffix(inner, ".in") && !reader_has(reader, inner))
            problem_add_defect(reader->problem, STATUS_UNABLE, "tests", "%s is missing; unpack %s",
                               inner, name);
    }
}

static void check_strays(Reader *reader, const char *folder) {
    g_autofree char *path = reader_path(reader, folder);
    g_autoptr(GPtrArray) names = file_tree_list(path, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *name = g_build_filename(folder, names->pdata[i], NULL);
        if (!is_hidden_path(name)) reader_check_stray(reader, name);
    }
}

bool reader_add_pairs(Reader *reader, const char *folder, GError **error) {
    g_autofree char *path = reader_path(reader, folder);
    g_autoptr(GArray) pairs =
        reader_check_links(reader, folder, error) ? test_pairs_find(path, error) : NULL;
    /* Those that `gen` has written out are copies of the others. */
    for (guint i = pairs ? pairs->len : 0; i-- > 0;)
        if (g_str_has_prefix(test_pair_at(pairs, i)->name, "build/tests/"))
            g_array_remove_index(pairs, i);
    /* A checker may need no answers, but one that is lost from among others is missed. */
    bool needs_answers = !problem_has_own_checker(reader->problem) && !reader->replaces_checker;
    for (guint i = 0; pairs && i < pairs->len; i++)
        needs_answers = needs_answers || test_pair_at(pairs, i)->answer;
    for (guint i = 0; pairs && i < pairs->len; i++) {
        const TestPair *pair = test_pair_at(pairs, i);
        g_autofree char *input =
            pair->input ? g_build_filename(folder, pair->input, NULL) : missing_name(folder, pair);
        g_autofree char *answer = pair->answer ? g_build_filename(folder, pair->answer, NULL)
                                               : missing_name(folder, pair);
        TestCase *test;
        if (!reader_add_test(reader, pair->name, input, needs_answers ? answer : NULL, &test,
                             error))
            return false;
    }
    if (pairs) check_strays(reader, folder);
    return pairs != NULL;
}

void reader_share_points(Reader *reader, guint first, double points) {
    Problem *problem = reader->problem;
    TestGroup *group = problem_group(problem, problem->groups->len - 1);
    group->points = points;
    group->rules = (GroupRules){.score = SCORE_SUM, .goes_on = true};
    problem->is_scored = true;
    for (guint i = first; i < problem->tests->len; i++)
        problem_test(problem, i)->points = points / (problem->tests->len - first);
}

void reader_require_secret_test(Reader *reader, const char *hint) {
    Problem *problem = reader->problem;
    for (guint i = 0; i < problem->tests->len; i++)
        if (!problem_test(problem, i)->is_sample) return;
    if (!hint && problem->tests->len > 0)
        hint = "to judge on those, name their folder with --tests";
    problem_add_defect(problem, STATUS_UNABLE, "tests", "there is no %s%s%s",
                       problem->tests->len ? "secret test, only samples" : "test", hint ? "; " : "",
                       hint ? hint : "");
}

SelfTest *reader_add_self_test(Reader *reader, SelfTestUse use, const char *name, const char *input,
                               const char *answer, const char *output) {
    GArray *tests = reader->problem->self_tests;
    const SelfTest empty = {.use = use, .test.name = g_strdup(name)};
    g_array_append_val(tests, empty);
    SelfTest *added = &g_array_index(tests, SelfTest, tests->len - 1);
    const char *const names[] = {input, answer, output};
    char **const paths[] = {&added->test.input_path, &added->test.answer_path, &added->output_path};
    g_autoptr(GError) fault = NULL;
    for (size_t i = 0; !fault && i < G_N_ELEMENTS(names); i++)
        if (names[i]) *paths[i] = reader_file(reader, names[i], &fault);
    if (!fault) return added;
    checks_fail(reader->problem->findings, name, "%s", fault->message);
    g_array_set_size(tests, tests->len - 1);
    return NULL;
}
