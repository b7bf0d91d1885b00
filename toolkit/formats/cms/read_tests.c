/* The tests of a CMS task, which are numbered from 0, and its subtasks.
 *
 * task.yaml says what the subtasks are only if it has all of score_type, score_type_parameters and
 * n_input. Otherwise they come from the #ST: lines of gen/GEN, and without those each test has an
 * equal share of 100. A test may stand in several subtasks. */
#include "toolkit/formats/cms/cms.h"

#define GEN_FILE "gen/GEN"

enum { TOTAL_POINTS = 100, MAX_TESTS = 100000 };

typedef enum { TYPE_SUM, TYPE_MIN, TYPE_PRODUCT, TYPE_THRESHOLD } ScoreType;

typedef struct {
    double points;
    char *name;       /* may be NULL */
    GPtrArray *needs; /* the names of the subtasks whose tests are its own too; "*" is all */
    GArray *tests;    /* of guint */
    bool is_hopeless; /* its threshold is below the outcome of a right output */
} Subtask;

typedef struct {
    Reader *reader;
    guint count;
    ScoreType type;
    double points_each;  /* without subtasks */
    GArray *subtasks;    /* of Subtask */
    GHashTable *samples; /* the numbers of the tests that are copied from the statement's folder */
} Tests;

static void subtask_clear(gpointer data) {
    Subtask *subtask = data;
    g_free(subtask->name);
    g_ptr_array_unref(subtask->needs);
    g_array_unref(subtask->tests);
}

static Subtask *subtask_at(const Tests *tests, guint index) {
    return &g_array_index(tests->subtasks, Subtask, index);
}

static Subtask *add_subtask(const Tests *tests) {
    const Subtask subtask = {.needs = g_ptr_array_new_with_free_func(g_free),
                             .tests = g_array_new(FALSE, FALSE, sizeof(guint))};
    g_array_append_val(tests->subtasks, subtask);
    return subtask_at(tests, tests->subtasks->len - 1);
}

/* ---- gen/GEN */

/* What follows "#WORD:", or NULL. */
static char *directive(char *line, const char *word) {
    char *remark = *line == '#' ? line + 1 + strspn(line + 1, " \t") : NULL;
    return remark && g_str_has_prefix(remark, word) ? g_strchug(remark + strlen(word)) : NULL;
}

/* Gives false for a bad #ST: line. */
static bool read_gen_line(Tests *tests, char *line) {
    Subtask *last = tests->subtasks->len ? subtask_at(tests, tests->subtasks->len - 1) : NULL;
    char *const remark = *line ? strchr(line + 1, '#') : NULL;
    if (remark) *remark = '\0';
    const char *const points = directive(g_strstrip(line), "ST:");
    const char *const name = directive(line, "STNAME:"), *const needs = directive(line, "STDEP:");
    const char *const copied = directive(line, "COPY:");
    if (points)
        return (last || tests->count == 0) && parse_number(points, &add_subtask(tests)->points);
    if (last && name && !last->name) last->name = g_strdup(name);
    g_auto(GStrv) words = g_strsplit_set(last && needs ? needs : "", " \t", -1);
    for (GStrv word = words; last && *word; word++)
        if (**word) g_ptr_array_add(last->needs, g_strdup(*word));
    if (!copied && (!*line || *line == '#')) return true;
    if (copied && g_regex_match_simple("^(\\./)?(testo|statement|att)/", copied, 0, 0))
        g_hash_table_add(tests->samples, GUINT_TO_POINTER(tests->count));
    if (last) g_array_append_val(last->tests, tests->count);
    tests->count++;
    return true;
}

static bool read_gen_file(Tests *tests, GError **error) {
    g_autofree char *text = reader_text(tests->reader, GEN_FILE, error);
    if (!text) return false;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (guint i = 0; lines[i]; i++)
        if (!read_gen_line(tests, g_strstrip(lines[i])))
            return FAIL(error, STATUS_UNABLE,
                        GEN_FILE ":%u: #ST: takes a number, and comes before the first test",
                        i + 1);
    return tests->count <= MAX_TESTS ||
           FAIL(error, STATUS_UNABLE, GEN_FILE " has over %d tests", MAX_TESTS);
}

// NOLINTNEXTLINE(misc-no-recursion): each subtask is entered once.
static bool mark_needed(const Tests *tests, guint index, bool *is_needed, GError **error) {
    const GPtrArray *needs = subtask_at(tests, index)->needs;
    is_needed[index] = true;
    for (guint i = 0; i < needs->len; i++) {
        bool is_found = false;
        for (guint other = 0; other < tests->subtasks->len; other++) {
            if (!g_str_equal(needs->pdata[i], "*") &&
                g_strcmp0(needs->pdata[i], subtask_at(tests, other)->name) != 0)
                continue;
            is_found = true;
            if (!is_needed[other] && !mark_needed(tests, other, is_needed, error)) return false;
        }
        if (!is_found)
            return FAIL(error, STATUS_UNABLE, GEN_FILE ": #STDEP: no subtask has the name '%.40s'",
                        (const char *)needs->pdata[i]);
    }
    return true;
}

/* task-maker gives a subtask the tests of those that it depends on, earlier or later. */
static bool follow_dependencies(const Tests *tests, GError **error) {
    const guint count = tests->subtasks->len;
    if (count > PROBLEM_MAX_GROUPS)
        return FAIL(error, STATUS_UNABLE, GEN_FILE " has more than %d subtasks",
                    PROBLEM_MAX_GROUPS);
    g_autofree guint *owners = g_new0(guint, tests->count + 1);
    for (guint i = 0; i < count; i++)
        for (guint k = 0; k < subtask_at(tests, i)->tests->len; k++)
            owners[g_array_index(subtask_at(tests, i)->tests, guint, k)] = i;
    for (guint i = 0; i < count; i++) {
        if (subtask_at(tests, i)->needs->len == 0) continue;
        g_autofree bool *is_needed = g_new0(bool, count);
        GArray *own = g_array_set_size(subtask_at(tests, i)->tests, 0);
        if (!mark_needed(tests, i, is_needed, error)) return false;
        for (guint test = 0; test < tests->count; test++)
            if (is_needed[owners[test]]) g_array_append_val(own, test);
    }
    return true;
}

/* ---- score_type_parameters */

typedef struct {
    char text[sizeof "4294967295"];
} Codename;

static Codename codename_of(guint test) {
    Codename name;
    g_snprintf(name.text, sizeof name.text, "%03u", test);
    return name;
}

static int compare_codenames(gconstpointer a, gconstpointer b) {
    return strcmp(codename_of(*(const guint *)a).text, codename_of(*(const guint *)b).text);
}

static bool pick_by_pattern(const GArray *order, const YamlNode *node, GArray *picked,
                            GError **error) {
    g_autoptr(Pattern) given = NULL;
    if (!yaml_read_pattern(node, &given, error)) return false;
    g_autofree char *anchored = g_strconcat("\\A(?:", node->text, ")", NULL);
    g_autoptr(Pattern) pattern = pattern_new(anchored, NULL, error);
    for (guint i = 0; pattern && i < order->len; i++)
        if (pattern_matches(pattern, codename_of(g_array_index(order, guint, i)).text))
            g_array_append_val(picked, g_array_index(order, guint, i));
    return pattern != NULL;
}

/* A subtask has the next so many tests, those that match a pattern, or those of a list. `order` has
 * the tests that are left to count off. */
static bool pick_tests(const Tests *tests, GArray *order, const YamlNode *node, GArray *picked,
                       GError **error) {
    int number = 0;
    if (node->kind == NODE_PLAIN && !node->text[strspn(node->text, "0123456789")]) {
        if (!yaml_read_int(node, 0, G_MAXINT, &number, error)) return false;
        g_array_append_vals(picked, order->data, MIN((guint)number, order->len));
        g_array_remove_range(order, 0, picked->len);
        return true;
    }
    if (node->kind != NODE_LIST) return pick_by_pattern(order, node, picked, error);
    for (guint i = 0; i < node->items->len; i++) {
        const YamlNode *name = yaml_item(node, i);
        const guint test = name->text ? (guint)g_ascii_strtoull(name->text, NULL, 10) : 0;
        if (test >= tests->count || g_strcmp0(name->text, codename_of(test).text) != 0)
            return FAIL_TYPE(error, name, "the name of a test, such as \"003\"");
        g_array_append_val(picked, test);
    }
    return true;
}

/* It is [POINTS, TESTS, THRESHOLD], or a map. */
static const YamlNode *parameter(const YamlNode *node, guint index) {
    static const char *const keys[] = {"max_score", "testcases", "threshold"};
    if (node->kind != NODE_LIST) return setting(node, keys[index]);
    return index < node->items->len ? yaml_item(node, index) : NULL;
}

static bool read_parameter(const Tests *tests, GArray *order, const YamlNode *node,
                           GError **error) {
    Subtask *subtask = add_subtask(tests);
    double threshold = 1;
    if (!parameter(node, 0) || !parameter(node, 1))
        return FAIL_TYPE(error, node, "pairs such as [40, 10]");
    if (tests->type == TYPE_THRESHOLD && !parameter(node, 2))
        return FAIL_AT(error, node, "this subtask has no threshold");
    if (!setting_number(parameter(node, 0), &subtask->points, error) ||
        !pick_tests(tests, order, parameter(node, 1), subtask->tests, error) ||
        (tests->type == TYPE_THRESHOLD && !setting_number(parameter(node, 2), &threshold, error)))
        return false;
    subtask->is_hopeless = threshold < 1;
    return subtask->tests->len > 0 || FAIL_AT(error, node, "this subtask has no test");
}

static bool read_parameters(Tests *tests, const YamlNode *config, GError **error) {
    static const char *const types[] = {"Sum", "GroupMin", "GroupMul", "GroupThreshold", NULL};
    const YamlNode *list = setting(config, "score_type_parameters");
    Problem *problem = tests->reader->problem;
    int type = 0;
    if (!yaml_read_word(setting(config, "score_type"), types, &type, error)) return false;
    tests->type = (ScoreType)type;
    g_array_set_size(tests->subtasks, 0);
    if (tests->type == TYPE_SUM) return setting_number(list, &tests->points_each, error);
    if (tests->type == TYPE_THRESHOLD && problem_has_own_checker(problem))
        problem_cannot_judge(problem, "the score type GroupThreshold with a checker");
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < tests->count; i++) g_array_append_val(order, i);
    g_array_sort(order, compare_codenames);
    if (!yaml_check_list(list, error)) return false;
    if (list->items->len > PROBLEM_MAX_GROUPS)
        return FAIL_AT(error, list, "there are more than %d subtasks", PROBLEM_MAX_GROUPS);
    for (guint i = 0; i < list->items->len; i++)
        if (!read_parameter(tests, order, yaml_item(list, i), error)) return false;
    return true;
}

/* ---- Adding them to the problem */

static bool has_input(const Reader *reader, guint test) {
    g_autofree char *input = g_strdup_printf("input/input%u.txt", test);
    return reader_has(reader, input);
}

/* A test that an earlier subtask has too is named after this one. */
static bool add_test(const Tests *tests, guint number, double points, bool *is_used,
                     GError **error) {
    Problem *problem = tests->reader->problem;
    const char *group = problem_group(problem, problem->groups->len - 1)->name;
    g_autofree char *name = is_used[number] ? g_strdup_printf("%s/%03u", group, number)
                                            : g_strdup(codename_of(number).text);
    g_autofree char *input = g_strdup_printf("input/input%u.txt", number);
    g_autofree char *answer = g_strdup_printf("output/output%u.txt", number);
    const bool needs_answer =
        !problem->task.manager.source.path || reader_has(tests->reader, answer);
    TestCase *test;
    if (!reader_add_test(tests->reader, name, input, needs_answer ? answer : NULL, &test, error))
        return false;
    is_used[number] = true;
    if (!test) return true;
    test->points = points;
    test->is_sample = !problem->task.manager.source.path &&
                      g_hash_table_contains(tests->samples, GUINT_TO_POINTER(number));
    if (problem->task.is_output_only)
        test->output_name = g_strdup_printf("output_%03u.txt", number);
    return true;
}

static bool add_group(const Tests *tests, guint index, bool *is_used, GError **error) {
    static const ScoreRule rules[] = {SCORE_SUM, SCORE_MIN, SCORE_PRODUCT, SCORE_MIN};
    const Subtask *subtask = subtask_at(tests, index);
    const guint count = subtask->tests->len;
    g_autofree char *name =
        subtask->name ? g_strdup(subtask->name) : g_strdup_printf("subtask%u", index + 1);
    if (count == 0) return FAIL(error, STATUS_UNABLE, GEN_FILE ": %s has no test", name);
    if (reader_find_group(tests->reader, name, &(guint){0}))
        return FAIL(error, STATUS_UNABLE, GEN_FILE ": two subtasks have the name '%s'", name);
    problem_add_group(tests->reader->problem, name, subtask->points, NULL)->rules =
        (GroupRules){rules[tests->type], .goes_on = tests->type == TYPE_SUM};
    const double points = subtask->is_hopeless      ? 0
                          : tests->type == TYPE_SUM ? subtask->points / count
                                                    : subtask->points;
    for (guint i = 0; i < count; i++)
        if (!add_test(tests, g_array_index(subtask->tests, guint, i), points, is_used, error))
            return false;
    return true;
}

/* Tests that no subtask has are run, as on CMS, and earn nothing unless there is no subtask. */
static bool add_tests(const Tests *tests, GError **error) {
    Problem *problem = tests->reader->problem;
    const bool has_subtasks = tests->subtasks->len > 0;
    const double points = has_subtasks ? 0 : tests->points_each;
    g_autofree bool *is_used = g_new0(bool, tests->count + 1);
    for (guint i = 0; i < tests->subtasks->len; i++) {
        if (!add_group(tests, i, is_used, error)) return false;
        if (problem->tests->len > MAX_TESTS)
            return FAIL(error, STATUS_UNABLE, "the subtasks have over %d tests", MAX_TESTS);
    }
    for (guint i = 0; i < tests->count; i++) {
        if (is_used[i]) continue;
        if (problem->groups->len == tests->subtasks->len)
            problem_add_group(problem, has_subtasks ? "unscored" : "all", points * tests->count,
                              NULL)
                ->rules = (GroupRules){SCORE_SUM, .goes_on = true};
        if (!add_test(tests, i, points, is_used, error)) return false;
    }
    if (has_input(tests->reader, tests->count))
        checks_warn(problem->findings, "tests",
                    "input/input%u.txt and any after it are left out, as on CMS, since the task "
                    "has %u tests",
                    tests->count, tests->count);
    return true;
}

/* With neither n_input nor gen/GEN, task-maker takes the tests that are there. `side` is "input" or
 * "output". */
static guint count_files(const Reader *reader, const char *side) {
    g_autoptr(GPtrArray) names = reader_list(reader, side);
    g_autofree char *form = g_strconcat("^", side, "\\d{1,5}\\.txt$", NULL);
    guint64 count = 0;
    for (guint i = 0; i < names->len; i++)
        if (g_regex_match_simple(form, names->pdata[i], G_REGEX_RAW, 0))
            count =
                MAX(count,
                    g_ascii_strtoull((const char *)names->pdata[i] + strlen(side), NULL, 10) + 1);
    return (guint)count;
}

/* task-maker has its own words for the score type, and takes the parameters from gen/GEN. */
static bool choose_type(Tests *tests, const Cms *cms, GError **error) {
    static const char *const words[] = {"sum", "Sum", "min", "GroupMin", NULL};
    const YamlNode *type = setting(cms->config, "score_type");
    int word = cms->is_original && tests->subtasks->len == 1 ? 0 : 2;
    if (cms->is_original && !yaml_read_word(type, words, &word, error)) return false;
    tests->type = word < 2 ? TYPE_SUM : TYPE_MIN;
    if (!cms->is_original && (type || setting(cms->config, "score_type_parameters")))
        checks_warn(cms->reader->problem->findings, "score type",
                    "CMS passes over score_type and score_type_parameters unless task.yaml has "
                    "both, and n_input too");
    if (!cms->is_original || tests->subtasks->len > 0 || !type || tests->type == TYPE_SUM)
        return true;
    Subtask *only = add_subtask(tests);
    only->points = TOTAL_POINTS;
    for (guint i = 0; i < tests->count; i++) g_array_append_val(only->tests, i);
    return true;
}

static bool read_tests(Tests *tests, const Cms *cms, GError **error) {
    const YamlNode *config = cms->config, *count_node = setting(config, "n_input");
    const bool has_gen = reader_has(cms->reader, GEN_FILE);
    int count = 0;
    double total = TOTAL_POINTS;
    if (!yaml_read_int(count_node, 0, MAX_TESTS, &count, error)) return false;
    if (count_node && setting(config, "score_type") && setting(config, "score_type_parameters")) {
        if (has_gen) read_gen_file(tests, NULL); /* only to tell the samples */
        tests->count = (guint)count;
        return read_parameters(tests, config, error);
    }
    if (has_gen && !(read_gen_file(tests, error) && follow_dependencies(tests, error)))
        return false;
    if (!has_gen) tests->count = (guint)count;
    if (!has_gen && !count_node) {
        const guint inputs = count_files(cms->reader, "input"),
                    outputs = count_files(cms->reader, "output");
        tests->count = MAX(inputs, outputs);
    }
    if (count_node && (guint)count != tests->count)
        return FAIL_AT(error, count_node, "'n_input' is %d, but " GEN_FILE " has %u tests", count,
                       tests->count);
    if (!setting_number(setting(config, "total_value"), &total, error)) return false;
    tests->points_each = total / MAX(tests->count, 1);
    return choose_type(tests, cms, error);
}

bool cms_read_tests(const Cms *cms, GError **error) {
    g_autoptr(GArray) subtasks = g_array_new(FALSE, FALSE, sizeof(Subtask));
    g_array_set_clear_func(subtasks, subtask_clear);
    g_autoptr(GHashTable) samples = g_hash_table_new(NULL, NULL);
    Tests tests = {cms->reader, .subtasks = subtasks, .samples = samples};
    return read_tests(&tests, cms, error) && add_tests(&tests, error);
}
