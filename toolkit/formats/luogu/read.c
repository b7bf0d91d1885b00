/* Luogu's zip of test data: tests side by side, and a config.yml with a key for each. The file
 * gives a test's points and subtask, but how a subtask combines its tests is set on the site. */
#include "toolkit/base/file_tree.h"
#include "toolkit/base/test_pairs.h"
#include "toolkit/formats/common/manifest.h"
#include "toolkit/formats/common/reader.h"
#include "toolkit/judge/checkers/convention.h"

#define LUOGU_CONFIG "config.yml"

#define CHECKER_FILE "checker.cpp"

/* A test's settings stand under the name of its input or of its answer. */
static const YamlNode *settings_of(const YamlNode *config, const TestPair *pair) {
    const YamlNode *node = pair->input ? yaml_find(config, pair->input) : NULL;
    return node || !pair->answer ? node : yaml_find(config, pair->answer);
}

typedef struct {
    const TestPair *pair;
    int subtask;
    double points;
} LuoguTest;

/* The problem gets the greatest limits that any test has. */
static bool read_test(Problem *problem, const YamlNode *settings, LuoguTest *test, GError **error) {
    JudgeLimits own = {0};
    if (!setting_amount(setting(settings, "timeLimit"), 1, &own.time_ms, error) ||
        !setting_amount(setting(settings, "memoryLimit"), KIBIBYTE, &own.memory_bytes, error))
        return false;
    problem->limits.time_ms = MAX(problem->limits.time_ms, own.time_ms);
    problem->limits.memory_bytes = MAX(problem->limits.memory_bytes, own.memory_bytes);
    return setting_number(setting(settings, "score"), &test->points, error) &&
           yaml_read_int(setting(settings, "subtaskId"), 0, G_MAXINT, &test->subtask, error);
}

static int by_subtask(gconstpointer a, gconstpointer b) {
    const int left = ((const LuoguTest *)a)->subtask, right = ((const LuoguTest *)b)->subtask;
    return (left > right) - (left < right);
}

static bool add_test(Reader *reader, const LuoguTest *listed, GError **error) {
    Problem *problem = reader->problem;
    const TestPair *pair = listed->pair;
    g_autofree char *input =
        pair->input ? g_strdup(pair->input) : g_strconcat(pair->name, ".in", NULL);
    g_autofree char *answer =
        pair->answer ? g_strdup(pair->answer) : g_strconcat(pair->name, ".out", NULL);
    TestCase *test;
    if (!reader_add_test(reader, pair->name, input, answer, &test, error)) return false;
    if (!test) return true;
    TestGroup *group = problem_group(problem, test->group);
    test->points = listed->points;
    group->points = group->rules.score == SCORE_SUM ? group->points + test->points
                                                    : MAX(group->points, test->points);
    if (test->points > 0) problem->is_scored = true;
    return true;
}

static bool read_tests(Reader *reader, const YamlNode *config, GroupRules rules, GError **error) {
    g_autoptr(GPtrArray) names = reader_list(reader, "");
    g_autoptr(GArray) pairs = test_pairs_among(names);
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(LuoguTest));
    for (guint i = 0; i < pairs->len; i++) {
        LuoguTest test = {.pair = test_pair_at(pairs, i)};
        if (!read_test(reader->problem, settings_of(config, test.pair), &test, error)) return false;
        g_array_append_val(tests, test);
    }
    g_array_sort(tests, by_subtask);
    for (guint i = 0; i < tests->len; i++) {
        const LuoguTest *test = &g_array_index(tests, LuoguTest, i);
        g_autofree char *name = g_strdup_printf("subtask%d", test->subtask);
        if (i == 0 || test[-1].subtask != test->subtask)
            problem_add_group(reader->problem, name, 0, NULL)->rules = rules;
        if (!add_test(reader, test, error)) return false;
    }
    return true;
}

/* `package` tells the organizer to choose the minimum. Of another's zip nothing is known. */
static bool read_luogu(Reader *reader, GError **error) {
    g_autofree char *text = reader_text(reader, LUOGU_CONFIG, error);
    g_autoptr(YamlTree) config = text ? reader_yaml(reader, LUOGU_CONFIG, error) : NULL;
    if (!config) return false;
    const bool is_ours = strstr(text, "\n" MANIFEST_COMMENT_MARK);
    const GroupRules least = {.score = SCORE_MIN}, sum = {.score = SCORE_SUM, .goes_on = true};
    reader->problem->checker_style.convention = &testlib_convention;
    reader->problem->comparison = g_strdup("case_sensitive line_sensitive");
    if ((reader_has(reader, CHECKER_FILE) &&
         !reader_program(reader, CHECKER_FILE, &reader->problem->checker, error)) ||
        !read_tests(reader, config->root, is_ours ? least : sum, error))
        return false;
    if (reader->problem->is_scored && !is_ours)
        checks_warn(reader->problem->findings, "subtasks",
                    "the points of the tests are added up, since " LUOGU_CONFIG
                    " does not say how a subtask is scored");
    return true;
}

/* Many tools have a config.yml, so one of its keys must name a test. It need not be sound YAML: a
 * faulty one is then reported, and its limits and points are not passed over. */
static bool recognises(const char *folder) {
    g_autofree char *path = g_build_filename(folder, LUOGU_CONFIG, NULL);
    g_autoptr(GBytes) config =
        is_plain_file(path) ? bytes_of_file(path, YAML_MAX_BYTES, NULL) : NULL;
    g_autofree char *text =
        config ? g_strndup(bytes_start(config), g_bytes_get_size(config)) : NULL;
    if (text && g_regex_match_simple("^[^\\s#:]+\\.(in|out|ans)[\"']? *:", text,
                                     G_REGEX_RAW | G_REGEX_MULTILINE, 0))
        return true;
    g_autoptr(YamlTree) tree = folder_yaml(folder, LUOGU_CONFIG);
    const YamlNode *root = tree ? tree->root : NULL;
    return root && root->kind == NODE_MAP && root->keys->len > 0 &&
           g_regex_match_simple("\\.(in|out|ans)$", yaml_key(root, 0)->text, G_REGEX_RAW, 0);
}

const PackageReader reader_luogu = {"luogu", recognises, read_luogu};
