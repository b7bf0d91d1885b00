/* DOMjudge reads testdata.yaml with the legacy format's keys, but in its own way. No key is
 * inherited. accept_score is what a whole group earns if all its tests pass. A folder without
 * settings earns nothing. The checker may score any test, even one that it rejects.
 *
 * This follows SubmissionService.php, and changes the groups that the ICPC format's reader made. */
#include "toolkit/base/file_tree.h"
#include "toolkit/formats/domjudge/read.h"

bool domjudge_expects_scores(const char *folder) {
    g_autofree char *submissions = g_build_filename(folder, SUBMISSIONS_FOLDER, NULL);
    g_autoptr(GPtrArray) names = file_tree_list(submissions, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(submissions, names->pdata[i], NULL);
        g_autoptr(GString) text =
            is_plain_file(path) ? text_file_read(path, SOURCE_MAX_BYTES, NULL) : NULL;
        if (text && g_regex_match_simple("@EXPECTED_SCORE@: *\\d", text->str, G_REGEX_RAW, 0))
            return true;
    }
    return false;
}

/* `*settings` is NULL for a folder that has none. */
static bool read_settings(const Reader *reader, const char *folder, YamlTree **settings,
                          GError **error) {
    static const char *const names[] = {"testdata.yaml", "test_group.yaml"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = g_build_filename("data", folder, names[i], NULL);
        if (reader_has(reader, name)) return (*settings = reader_yaml(reader, name, error)) != NULL;
    }
    return true;
}

/* A group's own flags replace those of problem.yaml, where the ICPC format adds them. Those of the
 * folders above it count for nothing. */
static void replace_flags(const IcpcPackage *package, int index, const YamlNode *flags) {
    const Problem *problem = package->reader->problem;
    if (!flags || !flags->text || !*flags->text)
        flags = setting(package->config, "validator_flags");
    for (guint i = 0; i < problem->tests->len; i++) {
        TestCase *test = problem_test(problem, i);
        if ((int)test->group != index) continue;
        g_strfreev(test->checker_flags);
        test->checker_flags = setting_words(flags);
    }
}

static ScoreRule rule_of(GStrv flags) {
    ScoreRule rule = SCORE_SUM;
    for (; *flags; flags++)
        rule = g_str_equal(*flags, "sum")   ? SCORE_SUM
               : g_str_equal(*flags, "avg") ? SCORE_AVERAGE
               : g_str_equal(*flags, "min") ? SCORE_MIN
               : g_str_equal(*flags, "max") ? SCORE_MAX
                                            : rule;
    return rule;
}

static bool has_counted_group(const Problem *problem, int index) {
    for (guint i = 0; i < problem->groups->len; i++)
        if (problem_group(problem, i)->parent == index &&
            !problem_group(problem, i)->rules.is_left_out)
            return true;
    return false;
}

/* The groups below it are read already. `settings` may be NULL. */
static bool read_rules(Problem *problem, int index, const YamlNode *settings, GError **error) {
    TestGroup *group = problem_group_or_root(problem, index);
    const bool has_groups = has_counted_group(problem, index);
    if (!settings && index != ROOT_GROUP && (has_groups || g_str_equal(group->name, "secret")))
        return FAIL(error, STATUS_WRONG,
                    "data/%s has no testdata.yaml, so DOMjudge would count none of its points",
                    group->name);
    g_auto(GStrv) flags = setting_words(setting(settings, "grader_flags"));
    group->rules =
        (GroupRules){rule_of(flags), FAIL_AS_FIRST,
                     .goes_on = g_strcmp0(setting_text(settings, "on_reject"), "continue") == 0,
                     .is_left_out = !settings && index != ROOT_GROUP};
    if (!setting(settings, "range")) group->range = (ScoreRange){0};
    double points = 0;
    if (!setting_number(setting(settings, "accept_score"), &points, error)) return false;
    for (guint i = 0; i < problem->tests->len; i++) {
        TestCase *test = problem_test(problem, i);
        if ((int)test->group != index) continue;
        if (has_groups)
            return FAIL(
                error, STATUS_WRONG,
                "data/%s holds both groups and tests, and DOMjudge would not count the tests",
                group->name);
        test->points = group->rules.score == SCORE_MIN ? points : 0;
        test->points_on_failure = 0;
    }
    if (index == ROOT_GROUP && g_strv_contains((const char *const *)flags, "ignore_sample") &&
        problem->groups->len > 0 && g_str_equal(problem_group(problem, 0)->name, "sample"))
        problem_group(problem, 0)->rules.is_left_out = true;
    group->points =
        group->range.is_given && group->range.most < G_MAXDOUBLE ? group->range.most : 0;
    if (points > 0 && !has_groups) {
        group->points = points;
        if (group->rules.score != SCORE_MIN) group->rules.score = SCORE_ALL_OR_NOTHING;
    }
    icpc_infer_points(problem, index);
    return true;
}

bool domjudge_read_groups(const IcpcPackage *package, GError **error) {
    Problem *problem = package->reader->problem;
    if (package->version != ICPC_LEGACY) return true;
    problem->checker_style.scores = SCORES_EVEN_IF_REJECTED;
    for (int i = (int)problem->groups->len - 1; i >= ROOT_GROUP; i--) {
        const char *name = i == ROOT_GROUP ? "" : problem_group(problem, (guint)i)->name;
        g_autoptr(YamlTree) tree = NULL;
        if (!read_settings(package->reader, name, &tree, error)) return false;
        const YamlNode *settings = tree ? tree->root : NULL;
        replace_flags(package, i, setting(settings, "output_validator_flags"));
        /* Without points, the first failure is the verdict, whatever the settings say. */
        if (!problem->is_scored)
            problem_group_or_root(problem, i)->rules = (GroupRules){.score = SCORE_SUM};
        else if (!read_rules(problem, i, settings, error)) return false;
    }
    return true;
}
