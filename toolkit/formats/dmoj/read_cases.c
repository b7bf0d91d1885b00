/* The cases of init.yml, as DMOJ's judge runs them and its site adds them up.
 *
 * Each case outside a batch is a group. A batch stops at its first failure, and earns the least
 * that one of its cases earned. After a failed case that has no points DMOJ skips all the rest, so
 * every later group needs the group of such a case: a gate. Pretests run first, and are gates
 * unless they stand in a batch with points. */
#include "toolkit/formats/dmoj/dmoj.h"
#include "toolkit/formats/dmoj/plan.h"

static const Known case_keys[] = {
    {REFUSED, "*+", "settings that Python code computes"},
    {HONOURED,
     "in out points batched dependencies checker binary_data output_limit_length generator "
     "generator_args generator-args generator_in wall_time_factor",
     NULL},
    {HARMLESS, "output_prefix_length is_pretest", NULL},
    {REFUSED, "symlinks", "symlinks for only some of the tests"},
    {REFUSED, "args", "a program's settings outside its own key"},
    {0}};

typedef struct {
    const Dmoj *dmoj;
    Problem *problem;
    bool are_pretests;
    int gate;                /* the last so far, or -1 */
    GArray *batches;         /* of guint: the group of each batch so far, pretests included */
    guint batch, position;   /* as the validator is told them; here pretests come last */
    const YamlNode *checker; /* that of the first case */
    GPtrArray *flags;        /* of each test's comparison; NULL where a program checks it */
    guint count;             /* of the cases so far */
} Cases;

const YamlNode *dmoj_inherited(DmojPlace place, const char *key) {
    const YamlNode *const maps[] = {place.item, place.batch, place.top};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++)
        if (maps[i] && yaml_find(maps[i], key)) return setting(maps[i], key);
    return NULL;
}

/* ---- Cases */

/* As reader_test_file, for the key "in" or "out". */
static bool find_file(const Cases *cases, DmojPlace place, const char *key, char **path,
                      GError **error) {
    Reader *reader = cases->dmoj->reader;
    const YamlNode *name = dmoj_inherited(place, key);
    bool is_binary = false;
    if (!setting_flag(dmoj_inherited(place, "binary_data"), &is_binary, error)) return false;
    if (name && !name->text) return FAIL_TYPE(error, name, "the name of a file");
    const char *file = name && *name->text ? name->text : NULL;
    if (file && (*path = dmoj_file(cases->dmoj, file, NULL)))
        return is_binary || reader_clean_text(reader, path, CLEAN_EVERY_LINE_END, error);
    g_autofree char *test = g_strdup_printf("%u", cases->count);
    return reader_test_file(reader, test, file, path, error);
}

static const char *inherited_text(DmojPlace place, const char *key) {
    const YamlNode *node = dmoj_inherited(place, key);
    return node && node->text && *node->text ? node->text : NULL;
}

static bool add_generated_test(const Cases *cases, DmojPlace place, const char *name,
                               TestCase **test, GError **error) {
    const YamlNode *arguments = dmoj_inherited(place, "generator_args");
    DmojCase given = {.item = place.item,
                      .generator = dmoj_inherited(place, "generator"),
                      .arguments = arguments ? arguments : dmoj_inherited(place, "generator-args"),
                      .input = inherited_text(place, "in"),
                      .answer = inherited_text(place, "out"),
                      .generator_input = inherited_text(place, "generator_in")};
    g_autofree char *input = NULL, *answer = NULL;
    return setting_flag(dmoj_inherited(place, "binary_data"), &given.is_binary, error) &&
           dmoj_plan_case(cases->dmoj, &given, &input, &answer, error) &&
           reader_add_test(cases->dmoj->reader, name, input, answer, test, error);
}

/* As reader_add_test. A generator makes the files that the case does not name. */
static bool add_test(const Cases *cases, DmojPlace place, TestCase **test, GError **error) {
    g_autofree char *name = g_strdup_printf("%u", cases->count), *input = NULL, *answer = NULL;
    if (dmoj_inherited(place, "generator") &&
        !(inherited_text(place, "in") && inherited_text(place, "out")))
        return add_generated_test(cases, place, name, test, error);
    if (!find_file(cases, place, "in", &input, error) ||
        (input && !find_file(cases, place, "out", &answer, error)))
        return false;
    *test = answer ? problem_add_test(cases->problem, name, input, answer) : NULL;
    return true;
}

static bool read_points(DmojPlace place, double *points, GError **error) {
    const YamlNode *node = dmoj_inherited(place, "points");
    *points = 1;
    return !node || (parse_number(node->text, points) && *points >= 0) ||
           FAIL_TYPE(error, node, "a number from 0");
}

/* Where cases differ, all get the longest, which fails no right program. */
static bool read_wall_time(Problem *problem, DmojPlace place, GError **error) {
    enum { USUAL_PERCENT = 300, MOST_PERCENT = 100000 };
    int64_t percent = USUAL_PERCENT;
    if (!setting_amount(dmoj_inherited(place, "wall_time_factor"), 100, &percent, error))
        return false;
    problem->wall_percent = MAX(problem->wall_percent, MIN(percent, MOST_PERCENT));
    return true;
}

/* A problem has one program for all its tests, but each may have its own comparison. */
static bool read_checker(Cases *cases, DmojPlace place, bool is_last, char **flags,
                         GError **error) {
    const YamlNode *checker = dmoj_inherited(place, "checker");
    const bool is_first = cases->count == 1;
    if (is_first) cases->checker = checker;
    if (cases->problem->interactor.path) return true;
    if (cases->dmoj->reader->replaces_checker) return true;
    /* It is refused already, and each case would read a program anew. */
    if (cases->problem->unsupported) return true;
    if (is_first || !cases->problem->checker.path || checker != cases->checker) {
        const bool had_program = cases->problem->checker.path;
        if (!dmoj_read_checker(cases->dmoj->reader, checker, flags, error)) return false;
        if (!is_first && (had_program || cases->problem->checker.path))
            problem_cannot_judge(cases->problem, "a checker for only some of the tests");
    }
    /* A wrong output's share is lost where it leaves the rest of its batch skipped. */
    char *share = *flags && !is_last ? strstr(*flags, " share_by_lines") : NULL;
    if (share) *share = '\0';

    return true;
}

static bool add_case(Cases *cases, DmojPlace place, bool is_last, double *points, GError **error) {
    Problem *problem = cases->problem;
    const guint position = cases->position++;
    g_autofree char *flags = NULL;
    cases->count++;
    if (!read_points(place, points, error) || !read_wall_time(problem, place, error) ||
        !read_checker(cases, place, is_last, &flags, error))
        return false;
    if (cases->are_pretests && !place.batch) *points = 0;
    if (dmoj_inherited(place, "output_limit_length") != setting(place.top, "output_limit_length"))
        problem_cannot_judge(problem, "an output limit for only some of the tests");
    TestCase *test = NULL;
    if (!add_test(cases, place, &test, error)) return false;
    if (!test) return true;
    test->points = *points;
    DmojCaseFacts facts = {*points, position, place.batch ? cases->batch : 0,
                           .ends_batch = is_last};
    if (!setting_flag(dmoj_inherited(place, "binary_data"), &facts.is_binary, error)) return false;
    test->checker_flags = dmoj_module_flags(problem, facts);
    test->validator_flags =
        dmoj_validator_arguments(setting(place.top, "validator"), facts.batch, position);
    g_ptr_array_add(cases->flags, g_steal_pointer(&flags));
    return true;
}

/* ---- Groups */

static bool is_gate(const Cases *cases, guint group) {
    return problem_group(cases->problem, group)->points == 0;
}

/* Batches are counted as they run. `has_own` says whether it needs more than gates. */
static bool read_dependencies(const Cases *cases, DmojPlace place, GArray *needs, bool *has_own,
                              GError **error) {
    const YamlNode *list = dmoj_inherited(place, "dependencies");
    for (guint i = 0; i < yaml_count(list); i++) {
        int batch = 0;
        if (cases->batches->len == 0)
            return FAIL_AT(error, list, "'dependencies' names earlier batches, but there is none");
        if (!yaml_read_int(yaml_each(list, i), 1, (int)cases->batches->len, &batch, error))
            return false;
        const guint group = g_array_index(cases->batches, guint, batch - 1);
        if (is_gate(cases, group)) continue;
        g_array_append_val(needs, group);
        *has_own = true;
    }
    return true;
}

static bool add_batch(Cases *cases, const YamlNode *batch, TestGroup *group, GError **error) {
    const YamlNode *top = cases->dmoj->config, *list = yaml_find(batch, "batched");
    bool has_own_needs = false, has_gate = false;
    if (!yaml_check_list(list, error) || !read_dependencies(cases, (DmojPlace){top, NULL, batch},
                                                            group->needs, &has_own_needs, error))
        return false;
    cases->batch++;
    for (guint i = 0; i < list->items->len; i++) {
        const DmojPlace place = {top, batch, yaml_item(list, i)};
        double points = 0;
        if (!reader_check_keys(cases->dmoj->reader, place.item, case_keys, error)) return false;
        if (yaml_find(place.item, "batched"))
            return FAIL_AT(error, place.item, "a batch may not stand in another");
        if (!add_case(cases, place, i + 1 == list->items->len, &points, error)) return false;
        group->points = MAX(group->points, points);
        has_gate = has_gate || points == 0;
    }
    /* In both, whether the later batches run depends on just where the program first failed. */
    if (has_gate && group->points > 0)
        problem_cannot_judge(cases->problem, "a batch in which only some cases have no points");
    if (has_gate && has_own_needs)
        problem_cannot_judge(cases->problem, "dependencies of a batch that has no points");
    return true;
}

static bool add_item(Cases *cases, const YamlNode *item, guint number, GError **error) {
    const guint index = cases->problem->groups->len;
    if (!reader_check_keys(cases->dmoj->reader, item, case_keys, error)) return false;
    const bool is_batch = yaml_find(item, "batched");
    g_autofree char *name =
        is_batch ? g_strdup_printf("batch%u", cases->batches->len + 1)
                 : g_strdup_printf("%s%u", cases->are_pretests ? "pretest" : "case", number);
    TestGroup *group = problem_add_group(cases->problem, name, 0, NULL);
    group->rules.score = SCORE_MIN;
    if (cases->gate >= 0) g_array_append_val(group->needs, cases->gate);
    const DmojPlace place = {cases->dmoj->config, NULL, item};
    if (is_batch ? !add_batch(cases, item, group, error)
                 : !add_case(cases, place, true, &group->points, error))
        return false;
    if (is_batch) g_array_append_val(cases->batches, index);
    if (is_gate(cases, index)) cases->gate = (int)index;
    else cases->problem->is_scored = true;
    return true;
}

static bool add_items(Cases *cases, const YamlNode *list, GError **error) {
    for (guint i = 0; i < yaml_count(list); i++)
        if (!add_item(cases, yaml_each(list, i), i + 1, error)) return false;
    return true;
}

/* DMOJ numbers the pretests last, though it runs them first. */
static bool add_pretests(Cases *cases, const YamlNode *pretests, const YamlNode *tests,
                         GError **error) {
    for (guint i = 0; i < yaml_count(tests); i++) {
        const YamlNode *batched = setting(yaml_each(tests, i), "batched");
        cases->batch += batched != NULL;
        cases->position += batched ? yaml_count(batched) : 1;
    }
    cases->are_pretests = true;
    const bool is_read = add_items(cases, pretests, error);
    cases->are_pretests = false;
    cases->batch = cases->position = 0;
    return is_read;
}

/* Flags that all tests share are the problem's. */
static void set_comparisons(Problem *problem, const GPtrArray *flags) {
    bool are_alike = true;
    for (guint i = 1; i < flags->len; i++)
        are_alike = are_alike && g_strcmp0(flags->pdata[i], flags->pdata[0]) == 0;
    if (are_alike) {
        const char *shared = flags->len ? flags->pdata[0] : NULL;
        problem->comparison = g_strdup(shared ? shared : DMOJ_COMPARISON);
        return;
    }
    for (guint i = 0; i < flags->len; i++)
        if (flags->pdata[i] && !problem_test(problem, i)->checker_flags)
            problem_test(problem, i)->checker_flags = g_strsplit(flags->pdata[i], " ", -1);
}

static const YamlNode *either(const YamlNode *config, const char *key, const char *other) {
    return setting(config, key) ? setting(config, key) : setting(config, other);
}

bool dmoj_read_cases(const Dmoj *dmoj, GError **error) {
    Problem *problem = dmoj->reader->problem;
    const YamlNode *tests = either(dmoj->config, "test_cases", "test-cases");
    const YamlNode *pretests = either(dmoj->config, "pretest_test_cases", "pretest-test-cases");
    g_autoptr(YamlTree) matched = NULL;
    if (!tests || tests->kind != NODE_LIST) {
        if (!(matched = dmoj_match_cases(dmoj, tests, error))) return false;
        tests = matched->root;
    }
    g_autoptr(GArray) batches = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GPtrArray) flags = g_ptr_array_new_with_free_func(g_free);
    Cases cases = {dmoj, problem, .gate = -1, .batches = batches, .flags = flags};
    if (!add_pretests(&cases, pretests, tests, error) || !add_items(&cases, tests, error))
        return false;
    if (pretests && yaml_count(tests) == 0)
        problem_add_defect(problem, STATUS_UNABLE, "tests", "there is no test but the pretests");
    set_comparisons(problem, flags);
    return true;
}
