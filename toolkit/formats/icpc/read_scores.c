/* How the groups of an ICPC package are scored. The legacy format and 2025-09 have different keys
 * for it, and each key of the one is refused in the other, where it would be lost. */
#include <math.h>

#include "toolkit/formats/icpc/read.h"

/* The default max_score of secret/ in 2025-09. */
enum { SECRET_POINTS = 100 };

static const char *const legacy_keys[] = {
    "grader_flags", "on_reject", "accept_score", "reject_score", "range", "grading", NULL};
static const char *const newer_keys[] = {"max_score", "score_aggregation", "require_pass",
                                         "scoring", NULL};

/* The value of the first of these keys that the map has, or NULL. */
static const YamlNode *any_of(const YamlNode *map, const char *const *keys) {
    for (; *keys; keys++)
        if (setting(map, *keys)) return setting(map, *keys);
    return NULL;
}

static bool check_lacks(const IcpcPackage *package, const IcpcLevel *level, const char *const *keys,
                        const char *why, GError **error) {
    const YamlNode *node = any_of(level->settings, keys);
    return !node || !package->reader->problem->is_scored ||
           FAIL_AT(error, node->key, "'%s' %s", node->key->text, why);
}

/* ---- The legacy format */

static bool has_legacy_keys(const Reader *reader, const char *folder) {
    g_autofree char *name = g_build_filename(folder, "testdata.yaml", NULL),
                    *path = reader_file(reader, name, NULL);
    g_autoptr(YamlTree) settings = path ? folder_yaml("", path) : NULL;
    return settings && any_of(settings->root, legacy_keys);
}

/* Drafts may score as the legacy format does, and problemtools knows no other way for them. */
bool icpc_has_legacy_scores(const Reader *reader) {
    g_autoptr(GPtrArray) names = reader_list(reader, "data/secret");
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *folder = g_build_filename("data/secret", names->pdata[i], NULL);
        if (reader_has_folder(reader, folder) && has_legacy_keys(reader, folder)) return true;
    }
    return has_legacy_keys(reader, "data") || has_legacy_keys(reader, "data/secret");
}

/* Early packages have the keys about scores in problem.yaml. */
static const YamlNode *legacy_setting(const IcpcPackage *package, const IcpcLevel *level,
                                      const char *key) {
    const YamlNode *old = setting(setting(package->config, "grading"), key);
    return old ? old : icpc_inherited(level, key, NULL);
}

bool icpc_read_test_points(const IcpcPackage *package, const IcpcLevel *folder, TestCase *test,
                           GError **error) {
    if (!package->has_legacy_groups || !package->reader->problem->is_scored) return true;
    test->points = 1;
    return setting_number(legacy_setting(package, folder, "accept_score"), &test->points, error) &&
           setting_number(legacy_setting(package, folder, "reject_score"), &test->points_on_failure,
                          error);
}

/* The default grader passes over a flag that it does not know, as it now does its old no_errors. */
static void check_grader_flags(Reader *reader, const YamlNode *node) {
    static const Known flags[] = {{HONOURED,
                                   "sum avg min max worst_error first_error always_accept "
                                   "accept_if_any_accepted ignore_sample",
                                   NULL},
                                  {HARMLESS, "no_errors", NULL},
                                  {0}};
    g_auto(GStrv) words = setting_words(node);
    for (GStrv word = words; *word; word++)
        reader_check_name(reader, node->tree->name, "grader flag", *word, flags);
}

static void apply_grader_flag(GroupRules *rules, const char *flag) {
    if (g_str_equal(flag, "sum")) rules->score = SCORE_SUM;
    if (g_str_equal(flag, "avg")) rules->score = SCORE_AVERAGE;
    if (g_str_equal(flag, "min")) rules->score = SCORE_MIN;
    if (g_str_equal(flag, "max")) rules->score = SCORE_MAX;
    if (g_str_equal(flag, "worst_error")) rules->verdict = FAIL_AS_WORST;
    if (g_str_equal(flag, "first_error")) rules->verdict = FAIL_AS_FIRST;
    if (g_str_equal(flag, "always_accept")) rules->verdict = FAIL_NEVER;
    if (g_str_equal(flag, "accept_if_any_accepted")) rules->accepts_if_any = true;
}

static bool read_range(const YamlNode *node, TestGroup *group, GError **error) {
    if (!node) return true;
    g_auto(GStrv) words = setting_words(node);
    double bounds[2] = {NAN, NAN};
    for (size_t i = 0; i < G_N_ELEMENTS(bounds) && g_strv_length(words) == 2; i++) {
        char *end;
        const double bound = g_ascii_strtod(words[i], &end);
        if (!*end) bounds[i] = bound;
    }
    if (!(bounds[0] <= bounds[1])) return FAIL_TYPE(error, node, "two numbers, such as 0 100");
    group->range = (ScoreRange){true, bounds[0], bounds[1]};
    if (isfinite(bounds[1])) group->points = MAX(bounds[1], 0);
    return true;
}

static bool read_legacy_rules(const IcpcPackage *package, const IcpcLevel *level, TestGroup *group,
                              GError **error) {
    /* The last three are the words of early packages. */
    static const char *const on_reject[] = {"break", "continue",    "first_error",
                                            "grade", "worst_error", NULL};
    static const char *const grading[] = {"default", "custom", NULL};
    int stopping = 0, is_custom = 0;
    if (!yaml_read_word(legacy_setting(package, level, "on_reject"), on_reject, &stopping, error) ||
        !yaml_read_word(icpc_inherited(level, "grading", NULL), grading, &is_custom, error))
        return false;
    group->rules = (GroupRules){SCORE_SUM, FAIL_AS_WORST, .goes_on = stopping % 2 == 1};
    group->scorer_flags = setting_words(icpc_inherited(level, "grader_flags", NULL));
    if (is_custom) group->rules.score = SCORE_BY_SCORER;
    else check_grader_flags(package->reader, setting(level->settings, "grader_flags"));
    for (GStrv flag = group->scorer_flags; !is_custom && *flag; flag++)
        apply_grader_flag(&group->rules, *flag);
    if (is_custom && !package->reader->problem->scorer.path)
        return FAIL_AT(error, icpc_inherited(level, "grading", NULL), "graders/ holds no grader");
    const TestGroup *root = &package->reader->problem->root;
    group->rules.is_left_out =
        g_str_equal(level->name, "sample") && root->rules.score != SCORE_BY_SCORER &&
        g_strv_contains((const char *const *)root->scorer_flags, "ignore_sample");
    return !package->reader->problem->is_scored ||
           read_range(legacy_setting(package, level, "range"), group, error);
}

void icpc_infer_points(Problem *problem, int index) {
    TestGroup *group = problem_group_or_root(problem, index);
    double sum = 0, least = INFINITY, most = 0, count = 0;
    for (guint i = 0; i < problem->tests->len + problem->groups->len; i++) {
        const TestCase *test = i < problem->tests->len ? problem_test(problem, i) : NULL;
        const TestGroup *inner = test ? NULL : problem_group(problem, i - problem->tests->len);
        if (test ? (int)test->group != index : inner->parent != index || inner->rules.is_left_out)
            continue;
        const double points = test ? test->points : inner->points;
        sum += points, least = MIN(least, points), most = MAX(most, points), count++;
    }
    if (group->points > 0 || count == 0) return;
    if (group->rules.score == SCORE_SUM) group->points = sum;
    if (group->rules.score == SCORE_AVERAGE) group->points = sum / count;
    if (group->rules.score == SCORE_MIN) group->points = least;
    if (group->rules.score == SCORE_MAX) group->points = most;
}

/* ---- 2025-09 */

static bool read_needs(const Reader *reader, const YamlNode *needs, TestGroup *group,
                       GError **error) {
    for (guint i = 0; i < yaml_count(needs); i++) {
        const char *name = yaml_each(needs, i)->text;
        guint found;
        if (reader_find_group(reader, name, &found) &&
            !problem_group_is_within(reader->problem, (int)reader->problem->groups->len - 1,
                                     (int)found))
            g_array_append_val(group->needs, found);
        else if (g_strcmp0(name, "sample") != 0)
            return FAIL_TYPE(error, yaml_each(needs, i), "an earlier group, such as secret/small");
    }
    return true;
}

/* Drafts kept these keys in a map, under other names. */
static const YamlNode *score_setting(const IcpcLevel *level, const char *key,
                                     const char *draft_key) {
    const YamlNode *node = setting(level->settings, key);
    return node ? node : setting(setting(level->settings, "scoring"), draft_key);
}

static bool read_new_rules(const IcpcPackage *package, const IcpcLevel *level, TestGroup *group,
                           GError **error) {
    static const char *const words[] = {"pass-fail", "sum", "min", NULL};
    static const ScoreRule rules[] = {SCORE_ALL_OR_NOTHING, SCORE_SUM, SCORE_MIN};
    const Problem *problem = package->reader->problem;
    if (!problem->is_scored) group->rules.goes_on = false;
    if (!problem->is_scored) return true;
    if (level->depth == 0 || icpc_is_sample(level->name)) {
        group->rules.is_left_out = level->depth > 0;
        return icpc_check_is_no_group(package, level, error);
    }
    static const Known draft_keys[] = {{HONOURED, "score aggregation require_pass", NULL}, {0}};
    if (!reader_check_keys(package->reader, setting(level->settings, "scoring"), draft_keys, error))
        return false;
    int rule = level->depth == 1 ? 1 : 0;
    const YamlNode *points = score_setting(level, "max_score", "score");
    const bool is_unbounded = points ? g_strcmp0(points->text, "unbounded") == 0 : level->depth > 1;
    if (!is_unbounded) group->points = SECRET_POINTS;
    if ((!is_unbounded && !setting_number(points, &group->points, error)) ||
        !yaml_read_word(score_setting(level, "score_aggregation", "aggregation"), words, &rule,
                        error))
        return false;
    if (is_unbounded && rules[rule] == SCORE_ALL_OR_NOTHING)
        return FAIL(error, STATUS_UNABLE, "data/%s: a pass-fail group needs a max_score",
                    level->name);
    group->rules = (GroupRules){.score = rules[rule], .goes_on = rules[rule] == SCORE_SUM};
    group->range = (ScoreRange){!is_unbounded, 0, group->points};
    return read_needs(package->reader, score_setting(level, "require_pass", "require_pass"), group,
                      error);
}

static bool share_new_points(Problem *problem, const IcpcLevel *level, guint first,
                             GError **error) {
    const TestGroup *group = problem_group_or_root(problem, level->group);
    const guint shares = group->rules.score == SCORE_SUM ? problem->tests->len - first : 1;
    guint own_count = 0;
    for (guint i = first; i < problem->tests->len; i++) {
        if ((int)problem_test(problem, i)->group != level->group) continue;
        problem_test(problem, i)->points = group->points / shares;
        own_count++;
    }
    return !problem->is_scored || own_count == 0 || own_count == problem->tests->len - first ||
           FAIL(error, STATUS_UNABLE,
                "data/%s holds both groups and tests, so what those tests are worth is unclear; "
                "give each of its folders a test_group.yaml, and move its own tests into one",
                level->name);
}

/* ---- Either */

bool icpc_check_is_no_group(const IcpcPackage *package, const IcpcLevel *level, GError **error) {
    /* Drafts passed `scoring` down from data/, and gave one to the samples too. */
    if (package->version != ICPC_2025 && level->depth < 2) return true;
    return check_lacks(package, level, newer_keys,
                       "has no effect here; only data/secret and its own folders are scored",
                       error);
}

bool icpc_open_group(const IcpcPackage *package, const IcpcLevel *level, GError **error) {
    TestGroup *group = problem_group_or_root(package->reader->problem, level->group);
    if (package->has_legacy_groups)
        return check_lacks(package, level, newer_keys,
                           "belongs to 2025-09, but this package is scored the legacy way",
                           error) &&
               read_legacy_rules(package, level, group, error);
    return check_lacks(package, level, legacy_keys,
                       "belongs to the legacy format, but problem.yaml names a later one", error) &&
           read_new_rules(package, level, group, error);
}

bool icpc_close_group(const IcpcPackage *package, const IcpcLevel *level, guint first,
                      GError **error) {
    Problem *problem = package->reader->problem;
    if (!package->has_legacy_groups) return share_new_points(problem, level, first, error);
    if (problem->is_scored && problem->checker_style.scores != SCORES_REQUIRED)
        icpc_infer_points(problem, level->group);
    return true;
}
