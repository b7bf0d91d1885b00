/* The data/ folder of an ICPC package.
 *
 * In the legacy format every folder is a group, and each key of testdata.yaml is inherited from the
 * nearest folder that has it. In 2025-09 only sample/, secret/ and those children of secret/ that
 * have a test_group.yaml are groups; arguments are inherited, and the keys about scores are not. */
#include <math.h>

#include "toolkit/formats/icpc/read.h"

/* Folders may be links, so without a bound a link to a parent would never end. */
enum { MAX_DEPTH = 16 };

/* The default max_score of secret/ in 2025-09. */
enum { SECRET_POINTS = 100 };

/* A folder, or one test, with the settings that it has itself. */
typedef struct Level Level;
struct Level {
    const Level *outer;
    const YamlNode *settings;
    const char *name; /* below data/; "" for data/ itself */
    int depth, group;
};

typedef struct {
    Reader *reader;
    const YamlNode *config;
    bool is_legacy; /* in its groups and scores */
} Walk;

/* `old_key` is what the legacy format calls it, or NULL. */
static const YamlNode *inherited(const Level *level, const char *key, const char *old_key) {
    for (; level; level = level->outer) {
        const YamlNode *node = yaml_find(level->settings, key);
        if (!node && old_key) node = yaml_find(level->settings, old_key);
        if (node) return yaml_is_null(node) ? NULL : node;
    }
    return NULL;
}

/* Early legacy packages have the keys about scores in problem.yaml. */
static const YamlNode *legacy_setting(const Walk *walk, const Level *level, const char *key) {
    const YamlNode *old = setting(setting(walk->config, "grading"), key);
    return old ? old : inherited(level, key, NULL);
}

static TestGroup *group_at(Problem *problem, int index) {
    return index == ROOT_GROUP ? &problem->root : problem_group(problem, (guint)index);
}

static bool is_sample(const char *name) {
    return g_str_equal(name, "sample") || g_str_has_prefix(name, "sample/");
}

/* ---- One test */

static void set_flags(const Walk *walk, const Level *level, TestCase *test) {
    g_auto(GStrv) common = setting_words(setting(walk->config, "validator_flags"));
    const YamlNode *for_checker =
        inherited(level, "output_validator_args", "output_validator_flags");
    /* The legacy format also has a map of a validator's name and its flags. */
    g_auto(GStrv) own = setting_words(
        for_checker && for_checker->kind == NODE_MAP ? setting(for_checker, "flags") : for_checker);
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
    g_strv_builder_addv(flags, (const char **)common);
    g_strv_builder_addv(flags, (const char **)own);
    test->checker_flags = g_strv_builder_end(flags);

    const YamlNode *given = inherited(level, "input_validator_args", "input_validator_flags");
    test->validator_flags = setting_words(given);
    if (!given || given->kind != NODE_MAP) return;
    test->flags_by_validator =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
    if (setting_text(given, "name") && setting(given, "flags"))
        g_hash_table_insert(test->flags_by_validator, g_strdup(setting_text(given, "name")),
                            setting_words(setting(given, "flags")));
    else
        for (guint i = 0; i < given->keys->len; i++)
            g_hash_table_insert(test->flags_by_validator, g_strdup(yaml_key(given, i)->text),
                                setting_words(yaml_item(given, i)));
}

/* Of a group or a test. A misspelt key would change verdicts in silence. */
static YamlTree *read_settings(const Walk *walk, const char *file, GError **error) {
    static const char *const keys[] = {"on_reject",
                                       "grading",
                                       "grader_flags",
                                       "accept_score",
                                       "reject_score",
                                       "range",
                                       "input_validator_flags",
                                       "output_validator_flags",
                                       "scoring",
                                       "max_score",
                                       "score_aggregation",
                                       "static_validation_score",
                                       "require_pass",
                                       "args",
                                       "input_validator_args",
                                       "static_validator_args",
                                       "output_validator_args",
                                       "input_visualizer_args",
                                       "output_visualizer_args",
                                       "full_feedback",
                                       "hint",
                                       "description",
                                       NULL};
    YamlTree *settings = reader_yaml(walk->reader, file, error);
    g_autoptr(GError) fault = NULL;
    if (settings && !yaml_check_map(settings->root, keys, &fault))
        checks_warn(walk->reader->problem->findings, file, "%s", fault->message);
    return settings;
}

static YamlTree *test_settings(const Walk *walk, const char *stem, GError **error) {
    g_autofree char *name = g_strconcat(stem, ".yaml", NULL);
    return read_settings(walk, name, error);
}

static bool add_test(const Walk *walk, const Level *folder, const char *name, GError **error) {
    Reader *reader = walk->reader;
    g_autofree char *stem = g_build_filename("data", name, NULL);
    g_autofree char *input = g_strconcat(stem, ".in", NULL);
    g_autofree char *answer = g_strconcat(stem, ".ans", NULL);
    g_autofree char *files = g_strconcat(stem, ".files", NULL);
    g_autoptr(YamlTree) settings = test_settings(walk, stem, error);
    TestCase *test;
    if (!settings || !reader_add_test(reader, name, input, answer, &test, error)) return false;
    if (!test) return true;
    const Level level = {.outer = folder, .settings = settings->root};
    test->group = (guint)folder->group;
    test->is_sample = is_sample(name);
    set_flags(walk, &level, test);
    if (yaml_count(inherited(&level, "args", NULL)) > 0 || reader_has_folder(reader, files))
        problem_cannot_judge(reader->problem, "tests with args or with a .files folder, such as %s",
                             name);
    if (!walk->is_legacy || !reader->problem->is_scored) return true;
    test->points = 1;
    return setting_number(legacy_setting(walk, folder, "accept_score"), &test->points, error) &&
           setting_number(legacy_setting(walk, folder, "reject_score"), &test->points_on_failure,
                          error);
}

/* ---- The rules of a legacy group */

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

static bool read_legacy_rules(const Walk *walk, const Level *level, TestGroup *group,
                              GError **error) {
    /* The last two are the words of early packages. */
    static const char *const on_reject[] = {"break", "continue", "first_error", "grade", NULL};
    static const char *const grading[] = {"default", "custom", NULL};
    int stopping = 0, is_custom = 0;
    if (!yaml_read_word(legacy_setting(walk, level, "on_reject"), on_reject, &stopping, error) ||
        !yaml_read_word(inherited(level, "grading", NULL), grading, &is_custom, error))
        return false;
    group->rules = (GroupRules){SCORE_SUM, FAIL_AS_WORST, .goes_on = stopping % 2 == 1};
    group->scorer_flags = setting_words(inherited(level, "grader_flags", NULL));
    if (is_custom) group->rules.score = SCORE_BY_SCORER;
    for (GStrv flag = group->scorer_flags; !is_custom && *flag; flag++)
        apply_grader_flag(&group->rules, *flag);
    if (is_custom && !walk->reader->problem->scorer.path)
        return FAIL_AT(error, inherited(level, "grading", NULL), "graders/ holds no grader");
    const TestGroup *root = &walk->reader->problem->root;
    group->rules.is_left_out =
        g_str_equal(level->name, "sample") && root->rules.score != SCORE_BY_SCORER &&
        g_strv_contains((const char *const *)root->scorer_flags, "ignore_sample");
    return !walk->reader->problem->is_scored ||
           read_range(legacy_setting(walk, level, "range"), group, error);
}

/* Without a range, the most that a group can score is what its members' points come to. */
static void infer_points(Problem *problem, int index) {
    TestGroup *group = group_at(problem, index);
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

/* ---- The rules of a group in 2025-09 */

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
static const YamlNode *score_setting(const Level *level, const char *key, const char *draft_key) {
    const YamlNode *node = setting(level->settings, key);
    return node ? node : setting(setting(level->settings, "scoring"), draft_key);
}

static bool read_new_rules(const Walk *walk, const Level *level, TestGroup *group, GError **error) {
    static const char *const words[] = {"pass-fail", "sum", "min", NULL};
    static const ScoreRule rules[] = {SCORE_ALL_OR_NOTHING, SCORE_SUM, SCORE_MIN};
    const Problem *problem = walk->reader->problem;
    if (!problem->is_scored) group->rules.goes_on = false;
    if (!problem->is_scored || level->depth == 0) return true;
    group->rules.is_left_out = is_sample(level->name);
    if (is_sample(level->name)) return true;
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
    if (setting(level->settings, "static_validation_score"))
        problem_cannot_judge(walk->reader->problem, "points from a static validator");
    group->rules = (GroupRules){.score = rules[rule], .goes_on = rules[rule] == SCORE_SUM};
    group->range = (ScoreRange){!is_unbounded, 0, group->points};
    return read_needs(walk->reader, score_setting(level, "require_pass", "require_pass"), group,
                      error);
}

static void share_new_points(Problem *problem, int index, guint first) {
    const TestGroup *group = group_at(problem, index);
    const guint shares = group->rules.score == SCORE_SUM ? problem->tests->len - first : 1;
    for (guint i = first; i < problem->tests->len; i++)
        if ((int)problem_test(problem, i)->group == index)
            problem_test(problem, i)->points = group->points / shares;
}

/* ---- Folders */

static bool read_folder(const Walk *walk, const Level *outer, const char *name, GError **error);

static bool read_self_tests(const Walk *walk, const Level *outer, const char *name, SelfTestUse use,
                            GError **error);

/* Drafts had the names in the plural. */
static const struct {
    const char *name;
    SelfTestUse use;
} self_test_folders[] = {
    {"invalid_input", SELF_TEST_INVALID_INPUT},   {"invalid_inputs", SELF_TEST_INVALID_INPUT},
    {"valid_output", SELF_TEST_VALID_OUTPUT},     {"valid_outputs", SELF_TEST_VALID_OUTPUT},
    {"invalid_output", SELF_TEST_INVALID_OUTPUT}, {"invalid_outputs", SELF_TEST_INVALID_OUTPUT}};

static bool is_judged_folder(const Walk *walk, const char *name) {
    if (g_str_equal(name, "sample") || g_str_equal(name, "secret")) return true;
    for (size_t i = 0; i < G_N_ELEMENTS(self_test_folders); i++)
        if (g_str_equal(name, self_test_folders[i].name)) return false;
    if (g_str_has_prefix(name, "invalid_answer"))
        checks_skip(walk->reader->problem->findings, name, "pushkit runs no answer validators");
    else if (!g_str_equal(name, "__pycache__"))
        checks_warn(walk->reader->problem->findings, name,
                    "data/%s is left out; tests belong in data/sample and data/secret", name);
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH bounds it.
static bool read_entry(const Walk *walk, const Level *level, const char *entry, GError **error) {
    g_autofree char *name = g_build_filename(level->name, entry, NULL);
    g_autofree char *path = g_build_filename("data", name, NULL);
    if (entry[0] == '-') return true;
    if (reader_has_folder(walk->reader, path))
        return g_str_has_suffix(name, ".files") ||
               (level->depth == 0 && !is_judged_folder(walk, name)) ||
               read_folder(walk, level, name, error);
    const bool is_input = g_str_has_suffix(name, ".in");
    if ((!is_input && !g_str_has_suffix(name, ".ans")) ||
        (level->depth == 0 && !is_judged_folder(walk, name)))
        return true;
    *strrchr(name, '.') = '\0';
    /* An answer without an input goes the same way, to be reported. */
    g_autofree char *input =
        g_strconcat(walk->reader->problem->folder, "/data/", name, ".in", NULL);
    if (!is_input && (g_file_test(input, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))) return true;
    return add_test(walk, level, name, error);
}

static bool check_depth(const Level *level, GError **error) {
    return level->depth <= MAX_DEPTH ||
           FAIL(error, STATUS_UNABLE,
                "data/%s: folders are nested more than %d deep; is one a link to its parent?",
                level->name, MAX_DEPTH);
}

static bool open_group(const Walk *walk, Level *level, GError **error) {
    Problem *problem = walk->reader->problem;
    if (level->depth > 0) {
        problem_add_group(problem, level->name, 0, NULL)->parent = level->group;
        level->group = (int)problem->groups->len - 1;
    }
    TestGroup *group = group_at(problem, level->group);
    return walk->is_legacy ? read_legacy_rules(walk, level, group, error)
                           : read_new_rules(walk, level, group, error);
}

/* `first` is the index that its first test has. A group without tests is dropped. */
static void close_group(const Walk *walk, const Level *level, guint first) {
    Problem *problem = walk->reader->problem;
    if (problem->tests->len == first && level->depth > 0) {
        g_autofree char *check = g_strconcat("group ", level->name, NULL);
        if (problem->is_scored && !is_sample(level->name))
            checks_fail(problem->findings, check, "data/%s has no test, so it earns nothing",
                        level->name);
        else if (!is_sample(level->name))
            checks_warn(problem->findings, check, "data/%s has no test", level->name);
        g_array_set_size(problem->groups, (guint)level->group);
    } else if (!walk->is_legacy) {
        share_new_points(problem, level->group, first);
    } else if (problem->is_scored &&
               walk->reader->problem->checker_style.scores != SCORES_REQUIRED) {
        infer_points(problem, level->group);
    }
}

static char *settings_name(const Walk *walk, const char *folder) {
    g_autofree char *name = g_build_filename(folder, "test_group.yaml", NULL);
    const bool is_there = reader_has(walk->reader, name);
    if (is_there && !walk->is_legacy) return g_steal_pointer(&name);
    if (is_there)
        checks_warn(walk->reader->problem->findings, name,
                    "%s is not read, since problem.yaml lacks 'problem_format_version: 2025-09'",
                    name);
    return g_build_filename(folder, "testdata.yaml", NULL);
}

// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH bounds it.
static bool read_folder(const Walk *walk, const Level *outer, const char *name, GError **error) {
    g_autofree char *folder = g_build_filename("data", name, NULL);
    g_autofree char *file = settings_name(walk, folder);
    g_autoptr(YamlTree) settings = read_settings(walk, file, error);
    if (!settings) return false;
    Level level = {outer, settings->root, name, outer ? outer->depth + 1 : 0,
                   outer ? outer->group : ROOT_GROUP};
    if (!check_depth(&level, error)) return false;
    const bool is_group = walk->is_legacy || level.depth < 2 ||
                          (level.depth == 2 && !is_sample(name) && reader_has(walk->reader, file));
    const guint first = walk->reader->problem->tests->len;
    if (is_group && !open_group(walk, &level, error)) return false;
    g_autoptr(GPtrArray) entries = reader_list(walk->reader, folder);
    for (guint i = 0; i < entries->len; i++)
        if (!read_entry(walk, &level, entries->pdata[i], error)) return false;
    if (is_group) close_group(walk, &level, first);
    for (size_t i = 0; !outer && i < G_N_ELEMENTS(self_test_folders); i++)
        if (!read_self_tests(walk, &level, self_test_folders[i].name, self_test_folders[i].use,
                             error))
            return false;
    return true;
}

/* ---- The tests that a package brings for its own validators */

static bool add_self_test(const Walk *walk, const Level *folder, const char *stem, SelfTestUse use,
                          GError **error) {
    static const char *const extensions[] = {".in", ".ans", ".out"};
    g_autoptr(YamlTree) settings = test_settings(walk, stem, error);
    if (!settings) return false;
    GArray *tests = walk->reader->problem->self_tests;
    SelfTest *added =
        &g_array_index(g_array_set_size(tests, tests->len + 1), SelfTest, tests->len - 1);
    *added = (SelfTest){.use = use, .test.name = g_strdup(stem + strlen("data/"))};
    set_flags(walk, &(Level){.outer = folder, .settings = settings->root}, &added->test);
    char **paths[] = {&added->test.input_path, &added->test.answer_path, &added->output_path};
    g_autoptr(GError) fault = NULL;
    for (size_t i = 0; !fault && i < (use == SELF_TEST_INVALID_INPUT ? 1 : G_N_ELEMENTS(paths));
         i++) {
        g_autofree char *name = g_strconcat(stem, extensions[i], NULL);
        *paths[i] = reader_file(walk->reader, name, &fault);
    }
    if (!fault) return true;
    checks_fail(walk->reader->problem->findings, added->test.name, "%s", fault->message);
    g_array_set_size(tests, tests->len - 1);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH bounds it.
static bool read_self_tests(const Walk *walk, const Level *outer, const char *name, SelfTestUse use,
                            GError **error) {
    g_autofree char *folder = g_build_filename("data", name, NULL);
    g_autofree char *file = settings_name(walk, folder);
    g_autoptr(YamlTree) settings = read_settings(walk, file, error);
    if (!settings) return false;
    const Level level = {outer, settings->root, name, outer->depth + 1, outer->group};
    if (!check_depth(&level, error)) return false;
    g_autoptr(GPtrArray) entries = reader_list(walk->reader, folder);
    for (guint i = 0; i < entries->len; i++) {
        g_autofree char *inner = g_build_filename(name, entries->pdata[i], NULL);
        g_autofree char *stem = g_build_filename("data", inner, NULL);
        if (reader_has_folder(walk->reader, stem)) {
            if (!read_self_tests(walk, &level, inner, use, error)) return false;
        } else if (g_str_has_suffix(stem, ".in")) {
            *strrchr(stem, '.') = '\0';
            if (!add_self_test(walk, &level, stem, use, error)) return false;
        }
    }
    return true;
}

static bool has_legacy_keys(const Reader *reader, const char *folder) {
    static const char *const keys[] = {"grader_flags", "on_reject", "accept_score", "range"};
    g_autofree char *file = g_build_filename(folder, "testdata.yaml", NULL);
    g_autoptr(YamlTree) settings = reader_yaml(reader, file, NULL);
    for (size_t i = 0; settings && i < G_N_ELEMENTS(keys); i++)
        if (setting(settings->root, keys[i])) return true;
    return false;
}

/* Drafts may score as the legacy format does, and problemtools knows no other way for them. */
static bool has_legacy_scores(const Reader *reader) {
    g_autoptr(GPtrArray) names = reader_list(reader, "data/secret");
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *folder = g_build_filename("data/secret", names->pdata[i], NULL);
        if (reader_has_folder(reader, folder) && has_legacy_keys(reader, folder)) return true;
    }
    return has_legacy_keys(reader, "data") || has_legacy_keys(reader, "data/secret");
}

bool icpc_read_tests(Reader *reader, IcpcVersion version, const YamlNode *config, GError **error) {
    Problem *problem = reader->problem;
    const Walk walk = {reader, config,
                       version == ICPC_LEGACY ||
                           (version == ICPC_DRAFT && has_legacy_scores(reader))};
    if (!reader_check_links(reader, "data", error) || !read_folder(&walk, NULL, "", error))
        return false;
    problem->least_score = problem->root.range.is_given ? problem->root.range.least : -INFINITY;
    return true;
}
