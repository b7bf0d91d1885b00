/* The limits, tests and groups of a Polygon package. The testset "tests" is the problem. Any other,
 * such as "pretests", is judged too, since a submission must pass it as well. */
#include "toolkit/formats/polygon/read.h"

#define MAIN_TESTSET "tests"

/* Polygon states no limit on output. Codeforces allows about this much. */
enum { OUTPUT_MIB = 256, MAX_TEST_COUNT = 100000 };

typedef struct {
    Reader *reader;
    xmlNode *node;
    const char *name;
    GPtrArray *tests;   /* of xmlNode; the testset's own stands for one that is only counted */
    GPtrArray *groups;  /* of the name of each test's group */
    GHashTable *opened; /* the names of the groups that are added, or are being added */
    bool is_scored_by_checker;
} Testset;

/* What results call one of its tests or groups. */
static char *name_in(const Testset *set, const char *name) {
    if (g_str_equal(set->name, MAIN_TESTSET)) return g_strdup(*name ? name : "all");
    return g_strconcat(set->name, *name ? "/" : "", name, NULL);
}

static bool add_test(const Testset *set, guint index, GError **error) {
    Reader *reader = set->reader;
    xmlNode *node = set->tests->pdata[index];
    g_autofree char *input = polygon_numbered_path(set->node, "input-path-pattern", index + 1);
    g_autofree char *answer = polygon_numbered_path(set->node, "answer-path-pattern", index + 1);
    if (!input) return FAIL_IN_XML(error, set->node, "%s is missing", "input-path-pattern");
    if (!answer) answer = g_strconcat(input, ".a", NULL);
    g_autofree char *number = g_strdup_printf("%02u", index + 1), *name = name_in(set, number);
    if (!polygon_plan_test(reader, node, index + 1, input, answer, error)) return false;
    const bool has_answer = !reader->problem->interactor.path || reader_has(reader, answer);
    TestCase *test;
    if (!reader_add_test(reader, name, input, has_answer ? answer : NULL, &test, error))
        return false;
    if (!test) return true;
    const char *group = set->groups->pdata[index];
    test->is_sample = xml_has_text(node, "@sample", "true") && g_str_equal(set->name, MAIN_TESTSET);
    test->description = xml_text(node, "@description");
    test->validator_flags = g_strdupv(
        (char **)(const char *[]){"--testset", set->name, *group ? "--group" : NULL, group, NULL});
    return xml_number(node, "@points", &test->points, error);
}

static xmlNode *group_node(const Testset *set, const char *name) {
    g_autoptr(GPtrArray) nodes = xml_find_all(set->node, "groups/group");
    for (guint i = 0; i < nodes->len; i++)
        if (xml_has_text(nodes->pdata[i], "@name", name)) return nodes->pdata[i];
    return NULL;
}

static bool add_group(const Testset *set, const char *name, GError **error);

/* What a group needs is added before it. */
// NOLINTNEXTLINE(misc-no-recursion): each group is opened once, and their number is bounded.
static bool add_needs(const Testset *set, xmlNode *node, GArray *needs, GError **error) {
    g_autoptr(GPtrArray) needed = xml_find_all(node, "dependencies/dependency");
    for (guint i = 0; i < needed->len; i++) {
        g_autofree char *name = xml_text(needed->pdata[i], "@group");
        if (name && group_node(set, name) && !add_group(set, name, error)) return false;
        g_autofree char *whole_name = name ? name_in(set, name) : NULL;
        guint index;
        if (!reader_find_group(set->reader, whole_name, &index))
            return FAIL_IN_XML(error, node, "the group '%.40s' is unknown, or depends on itself",
                               name ? name : "");
        g_array_append_val(needs, index);
    }
    return true;
}

/* `node` may be NULL. A group that has no policy is scored test by test. */
static bool read_policy(const Testset *set, xmlNode *node, TestGroup *group, GError **error) {
    g_autofree char *policy = node ? xml_text(node, "@points-policy") : NULL;
    if (g_strcmp0(policy, "complete-group") == 0)
        return xml_number(node, "@points", &group->points, error);
    if (group->points > 0 || set->is_scored_by_checker)
        group->rules = (GroupRules){.score = SCORE_SUM, .goes_on = true};
    return !policy || g_str_equal(policy, "each-test") ||
           FAIL_IN_XML(error, node, "points-policy takes complete-group or each-test, not '%.40s'",
                       policy);
}

// NOLINTNEXTLINE(misc-no-recursion): each group is opened once, and their number is bounded.
static bool add_group(const Testset *set, const char *name, GError **error) {
    Problem *problem = set->reader->problem;
    if (!g_hash_table_add(set->opened, g_strdup(name))) return true;
    if (g_hash_table_size(set->opened) > PROBLEM_MAX_GROUPS)
        return FAIL(error, STATUS_UNABLE, "there are more than %d groups", PROBLEM_MAX_GROUPS);
    xmlNode *node = group_node(set, name);
    g_autoptr(GArray) needs = g_array_new(FALSE, FALSE, sizeof(guint));
    if (node && !add_needs(set, node, needs, error)) return false;
    g_autofree char *whole_name = name_in(set, name);
    TestGroup *group = problem_add_group(problem, whole_name, 0, needs);
    const guint first = problem->tests->len;
    for (guint i = 0; i < set->tests->len; i++)
        if (g_str_equal(set->groups->pdata[i], name) && !add_test(set, i, error)) return false;
    for (guint i = first; i < problem->tests->len; i++)
        group->points += problem_test(problem, i)->points;
    if (!read_policy(set, node, group, error)) return false;
    if (group->points > 0 || set->is_scored_by_checker) problem->is_scored = true;
    return true;
}

/* Old exports only count their tests. */
static GPtrArray *list_tests(xmlNode *testset, GError **error) {
    g_autoptr(GPtrArray) tests = xml_find_all(testset, "tests/test");
    double count = tests->len;
    if (!xml_number(testset, "test-count", &count, error)) return NULL;
    if (count > MAX_TEST_COUNT || (tests->len > 0 && count != tests->len)) {
        (void)FAIL_IN_XML(error, testset, "test-count is %g, but %u tests are listed", count,
                          tests->len);
        return NULL;
    }
    while (tests->len < count) g_ptr_array_add(tests, testset);
    return g_steal_pointer(&tests);
}

/* Where points are switched on, each test has some, if only 0. The checker may then give any. */
static bool is_scored_by_checker(const Problem *problem, xmlNode *testset) {
    const char *const paths[] = {problem->checker.path, problem->interactor.path};
    for (size_t i = 0; xml_find(testset, "tests/test/@points") && i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GString) source =
            paths[i] ? text_file_read(paths[i], SOURCE_MAX_BYTES, NULL) : NULL;
        if (source && g_regex_match_simple("\\b(quitp|_points)\\b|\\bexit\\W+7\\b", source->str,
                                           G_REGEX_RAW, 0))
            return true;
    }
    return false;
}

static bool read_testset(Reader *reader, xmlNode *node, GError **error) {
    g_autofree char *name = xml_text(node, "@name");
    if (!name) return FAIL_IN_XML(error, node, "%s is missing", "the testset's name");
    g_autoptr(GPtrArray) tests = list_tests(node, error);
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; tests && i < tests->len; i++) {
        char *group = xml_text(tests->pdata[i], "@group");
        g_ptr_array_add(groups, group ? group : g_strdup(""));
    }
    const Testset set = {
        reader, node, name, tests, groups, opened, is_scored_by_checker(reader->problem, node)};
    for (guint i = 0; i < groups->len; i++)
        if (!add_group(&set, groups->pdata[i], error)) return false;
    return tests != NULL;
}

static bool read_limits(xmlNode *testset, JudgeLimits *limits, GError **error) {
    double time_ms = 0, memory_bytes = 0;
    if (!xml_number(testset, "time-limit", &time_ms, error) ||
        !xml_number(testset, "memory-limit", &memory_bytes, error))
        return false;
    *limits =
        (JudgeLimits){(int64_t)time_ms, (int64_t)memory_bytes, (int64_t)OUTPUT_MIB * MEBIBYTE};
    return true;
}

/* Points are those of the final tests, of which pretests are only a part. */
static bool read_other_testset(Reader *reader, xmlNode *testset, bool is_scored, GError **error) {
    Problem *problem = reader->problem;
    g_autofree char *name = xml_text(testset, "@name");
    JudgeLimits limits;
    if (!xml_find(testset, "tests/test | test-count[. > 0]") ||
        (is_scored && g_strcmp0(name, "pretests") == 0))
        return true;
    if (!read_limits(testset, &limits, error)) return false;
    if (is_scored || xml_find(testset, ".//*[@points > 0]"))
        return problem_cannot_judge(problem, "points together with a second testset ('%.40s')",
                                    name ? name : "");
    if (limits.time_ms != problem->limits.time_ms ||
        limits.memory_bytes != problem->limits.memory_bytes)
        return problem_cannot_judge(problem, "a second testset with other limits ('%.40s')",
                                    name ? name : "");
    return read_testset(reader, testset, error);
}

bool polygon_read_tests(Reader *reader, xmlNode *root, GError **error) {
    Problem *problem = reader->problem;
    xmlNode *testset = xml_find(root, "/problem/judging/testset[@name = '" MAIN_TESTSET "']");
    if (!testset) return FAIL_IN_XML(error, root, "there is no testset named '%s'", MAIN_TESTSET);
    problem->input_file = xml_text(testset, "../@input-file[. != 'stdin']");
    problem->output_file = xml_text(testset, "../@output-file[. != 'stdout']");
    if (!read_limits(testset, &problem->limits, error) || !read_testset(reader, testset, error))
        return false;
    g_autoptr(GPtrArray) all = xml_find_all(root, "judging/testset");
    for (guint i = 0; i < all->len; i++)
        if (all->pdata[i] != testset &&
            !read_other_testset(reader, all->pdata[i], problem->is_scored, error))
            return false;
    return true;
}
