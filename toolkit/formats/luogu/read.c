/* Luogu's zip of test data: tests side by side, and a config.yml with a key for each. The file
 * gives a test's points and subtask, but how a subtask combines its tests is set on the site.
 * Luogu's judge is not public, so this follows its manual. */
#include "toolkit/base/file_tree.h"
#include "toolkit/base/test_pairs.h"
#include "toolkit/formats/common/known.h"
#include "toolkit/formats/common/manifest.h"
#include "toolkit/formats/luogu/luogu.h"

/* ---- Programs */

static Ruling read_reply(const CheckerReply *reply) {
    Ruling ruling = testlib_convention.read_reply(reply);
    if (ruling.verdict != VERDICT_AC || ruling.award.kind == AWARD_FULL) return ruling;
    ruling = reply_awards(reply, (Award){AWARD_FRACTION, ruling.award.value});
    if (ruling.award.kind != AWARD_FULL) ruling.verdict = VERDICT_WA;
    return ruling;
}

static const char *const operands[] = {CALL_INPUT, CALL_OUTPUT, CALL_ANSWER, NULL};

const CheckerConvention luogu_convention = {
    "luogu",
    NULL,
    operands,
    operands,
    .read_reply = read_reply,
    .form =
        &(const CallForm){.reply = REPLY_TESTLIB, .partial = PARTIAL_SHARE, .partial_fails = true}};

/* With the library, the checker is an interactor. A library that holds code is also compiled with
 * each submission, which must then be in C++. */
static bool read_programs(Reader *reader, GError **error) {
    Problem *problem = reader->problem;
    const bool has_checker = reader_has(reader, LUOGU_CHECKER);
    problem->checker_style.convention = &luogu_convention;
    problem->comparison = g_strdup(LUOGU_COMPARISON);
    if (reader_has(reader, "validator.cpp"))
        reader_add_validator(reader, "validator.cpp", VALIDATOR_TESTLIB);
    if (!reader_has(reader, LUOGU_GRADER))
        return !has_checker || reader_checker(reader, LUOGU_CHECKER, error);
    g_autofree char *text = reader_text(reader, LUOGU_GRADER, error);
    if (!text) return false;
    if (!g_regex_match_simple("\\A(\\s++|//.*+|/\\*[\\s\\S]*?\\*/)*+\\z", text, G_REGEX_RAW, 0)) {
        Grader *grader = source_rules_add_grader(&problem->source_rules, "cpp");
        grader->files = g_new0(char *, 2);
        grader->files[0] = reader_path(reader, LUOGU_GRADER);
    }
    return !has_checker || reader_program(reader, LUOGU_CHECKER, &problem->interactor, error);
}

/* ---- Tests */

typedef struct {
    const TestPair *pair;
    int subtask;
    bool has_points;
    double points;
    JudgeLimits limits;
} LuoguTest;

/* A test's settings stand under the name of its input or of its answer. */
static bool read_test(Reader *reader, const YamlNode *config, LuoguTest *test, GError **error) {
    static const Known keys[] = {{HONOURED, "timeLimit memoryLimit score subtaskId", NULL},
                                 {HARMLESS, "isPretest", NULL},
                                 {0}};
    const TestPair *pair = test->pair;
    const YamlNode *node = pair->input ? yaml_find(config, pair->input) : NULL;
    if (!node && pair->answer) node = yaml_find(config, pair->answer);
    if (!node || yaml_is_null(node)) return true;
    test->has_points = setting(node, "score");
    return reader_check_keys(reader, node, keys, error) &&
           setting_amount(setting(node, "timeLimit"), 1, &test->limits.time_ms, error) &&
           setting_amount(setting(node, "memoryLimit"), KIBIBYTE, &test->limits.memory_bytes,
                          error) &&
           setting_number(setting(node, "score"), &test->points, error) &&
           yaml_read_int(setting(node, "subtaskId"), 0, G_MAXINT, &test->subtask, error);
}

static int by_subtask(gconstpointer a, gconstpointer b) {
    const int left = ((const LuoguTest *)a)->subtask, right = ((const LuoguTest *)b)->subtask;
    return (left > right) - (left < right);
}

/* The manual gives no default limits, so a test without its own gets the greatest of any. */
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
    test->limits = listed->limits;
    group->points = group->rules.score == SCORE_SUM ? group->points + test->points
                                                    : MAX(group->points, test->points);
    if (test->points > 0) problem->is_scored = true;
    return true;
}

static bool starts_subtask(const GArray *tests, guint index) {
    const LuoguTest *test = &g_array_index(tests, LuoguTest, index);
    return index == 0 || test[-1].subtask != test->subtask;
}

/* Setters who choose the minimum give each test all its subtask's points, and make those total 100.
 */
static bool points_suit_minimum(const GArray *tests) {
    double total = 0;
    for (guint i = 0; i < tests->len; i++) {
        const LuoguTest *test = &g_array_index(tests, LuoguTest, i);
        if (starts_subtask(tests, i)) total += test->points;
        else if (test[-1].points != test->points) return false;
    }
    return total == PASS_SCORE;
}

/* For a file that gives no points: equal shares, for each test or for each subtask. */
static void share_points(GArray *tests, bool takes_minimum) {
    guint shares = 0;
    for (guint i = 0; i < tests->len; i++) shares += !takes_minimum || starts_subtask(tests, i);
    for (guint i = 0; i < tests->len; i++)
        g_array_index(tests, LuoguTest, i).points = (double)PASS_SCORE / MAX(shares, 1);
}

/* Whether a subtask earns the least of its tests, or their sum. The user knows best, and `package`
 * tells the organizer to choose the minimum. Of another's zip only the points tell. */
static bool takes_minimum(Reader *reader, GArray *tests) {
    bool has_points = false, has_choice = false;
    for (guint i = 0; i < tests->len; i++) {
        const LuoguTest *test = &g_array_index(tests, LuoguTest, i);
        has_points = has_points || test->points > 0;
        has_choice = has_choice || (test->points > 0 && !starts_subtask(tests, i));
    }
    const bool by_subtasks = g_strcmp0(reader->scoring, "subtasks") == 0;
    reader->follows_scoring = by_subtasks || g_strcmp0(reader->scoring, "tests") == 0;
    if (reader->follows_scoring && !has_points) share_points(tests, by_subtasks);
    if (reader->follows_scoring) return by_subtasks;
    g_autofree char *text = reader_text(reader, LUOGU_CONFIG, NULL);
    if (text && (strstr(text, "\n" MANIFEST_COMMENT_MARK) || strstr(text, LUOGU_MINIMUM_MARK)))
        return true;
    if (!has_choice) return false;
    const bool is_minimum = points_suit_minimum(tests);
    checks_warn(reader->problem->findings, "subtasks",
                "%s, since " LUOGU_CONFIG " does not say how a subtask is scored; --scoring %s",
                is_minimum ? "a subtask earns the least of its tests"
                           : "the points of the tests are added up",
                is_minimum ? "tests adds them up" : "subtasks takes the least of each");
    return is_minimum;
}

static bool read_tests(Reader *reader, const YamlNode *config, GError **error) {
    g_autoptr(GPtrArray) names = reader_list(reader, "");
    g_autoptr(GArray) pairs = test_pairs_among(names);
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(LuoguTest));
    for (guint i = 0; i < pairs->len; i++) {
        LuoguTest test = {.pair = test_pair_at(pairs, i)};
        if (!read_test(reader, config, &test, error)) return false;
        g_array_append_val(tests, test);
    }
    g_array_sort(tests, by_subtask);
    const GroupRules least = {.score = SCORE_MIN}, sum = {.score = SCORE_SUM, .goes_on = true};
    const GroupRules rules = takes_minimum(reader, tests) ? least : sum;
    for (guint i = 0; i < tests->len; i++) {
        const LuoguTest *test = &g_array_index(tests, LuoguTest, i);
        g_autofree char *name = g_strdup_printf("subtask%d", test->subtask);
        if (i > 0 && test[-1].has_points != test->has_points)
            problem_cannot_judge(reader->problem,
                                 "a 'score' for only some of the tests, since Luogu does not say "
                                 "what the others get; give %s one too",
                                 (test->has_points ? test - 1 : test)->pair->name);
        if (starts_subtask(tests, i))
            problem_add_group(reader->problem, name, 0, NULL)->rules = rules;
        if (!add_test(reader, test, error)) return false;
    }
    for (guint i = 0; i < config->keys->len && !reader->problem->defect; i++)
        if (!reader_has(reader, yaml_key(config, i)->text))
            problem_add_defect(reader->problem, STATUS_UNABLE, "tests",
                               LUOGU_CONFIG " has settings for %.60s, but there is no such file",
                               yaml_key(config, i)->text);
    return true;
}

static bool read_luogu(Reader *reader, GError **error) {
    g_autoptr(YamlTree) config = reader_yaml(reader, LUOGU_CONFIG, error);
    if (!config || !read_programs(reader, error) || !read_tests(reader, config->root, error))
        return false;
    reader_gather_limits(reader);
    return true;
}

/* Many tools have a config.yml, so one of its keys must name a test. It need not be sound YAML: a
 * faulty one is then reported, and its limits and points are not passed over. */
static bool recognises(const char *folder) {
    if (folder_has(folder, LUOGU_GRADER)) return true;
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
