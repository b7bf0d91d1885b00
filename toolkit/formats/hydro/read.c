/* A problem as Hydro exports it, or its testdata/ folder alone. A score of 0 counts as unset, and
 * whatever has no score gets an equal share of what is left of 100, or of its subtask's score. */
#include "toolkit/formats/common/reader.h"
#include "toolkit/formats/fps/convention.h"

#define CONFIG_FILE "config.yaml"

/* Hydro's defaults. */
enum { TOTAL_POINTS = 100, DEFAULT_MS = 1000, DEFAULT_MIB = 256 };

typedef struct {
    Reader *reader;
    const char *data; /* "testdata/", or "" */
    const YamlNode *config;
    JudgeLimits least; /* the problem's own limits are the greatest that any case has */
} Hydro;

/* A bare number is milliseconds, or mebibytes. */
static bool read_amount(const YamlNode *node, bool is_time, int64_t *amount, GError **error) {
    if (!node) return true;
    char *unit = NULL;
    const double number = node->text ? g_ascii_strtod(node->text, &unit) : 0;
    if (!(number > 0 && number < 1e7) ||
        !g_regex_match_simple(is_time ? "^(m?s)?$" : "^([kmg]i?b?)?$", unit, G_REGEX_CASELESS, 0))
        return FAIL_TYPE(error, node, is_time ? "a time such as 1500ms" : "a size such as 256m");
    const char letter = g_ascii_tolower(*unit);
    const double size = letter == 'k' ? 1024 : letter == 'g' ? 1024.0 * MEBIBYTE : MEBIBYTE;
    *amount = MAX((int64_t)(number * (is_time ? (letter == 's' ? 1000 : 1) : size) + 0.5), 1);
    return true;
}

static bool read_limits(const YamlNode *map, JudgeLimits *limits, GError **error) {
    return read_amount(setting(map, "time"), true, &limits->time_ms, error) &&
           read_amount(setting(map, "memory"), false, &limits->memory_bytes, error);
}

static void note_limits(Hydro *hydro, JudgeLimits limits) {
    JudgeLimits *most = &hydro->reader->problem->limits, *least = &hydro->least;
    if (!least->time_ms) *least = limits;
    least->time_ms = MIN(least->time_ms, limits.time_ms);
    least->memory_bytes = MIN(least->memory_bytes, limits.memory_bytes);
    most->time_ms = MAX(most->time_ms, limits.time_ms);
    most->memory_bytes = MAX(most->memory_bytes, limits.memory_bytes);
}

/* The score of each item of a list. Whole shares are given out, the larger ones last. */
static GArray *read_scores(const YamlNode *list, double total, GError **error) {
    g_autoptr(GArray) scores = g_array_new(FALSE, TRUE, sizeof(double));
    g_array_set_size(scores, yaml_count(list));
    int64_t unset = 0;
    for (guint i = 0; i < scores->len; i++) {
        double *score = &g_array_index(scores, double, i);
        if (!setting_number(setting(yaml_each(list, i), "score"), score, error)) return NULL;
        total -= *score;
        unset += *score == 0;
    }
    int64_t left = (int64_t)CLAMP(total, 0, G_MAXINT);
    for (guint i = 0; i < scores->len && unset > 0; i++) {
        if (g_array_index(scores, double, i) != 0) continue;
        const int64_t share = left / unset--;
        g_array_index(scores, double, i) = (double)share;
        left -= share;
    }
    return g_steal_pointer(&scores);
}

static bool add_case(Hydro *hydro, const YamlNode *item, JudgeLimits limits, double points,
                     GError **error) {
    const char *input = setting_text(item, "input"), *answer = setting_text(item, "output");
    if (!input) return FAIL_AT(error, item, "'input' is missing");
    if (!read_limits(item, &limits, error)) return false;
    note_limits(hydro, limits);
    if (g_strcmp0(answer, "/dev/null") == 0) answer = NULL;
    g_autofree char *input_name = g_strconcat(hydro->data, input, NULL);
    g_autofree char *answer_name = answer ? g_strconcat(hydro->data, answer, NULL) : NULL;
    g_autofree char *name = g_strdup_printf("%u", hydro->reader->problem->tests->len + 1);
    TestCase *test;
    if (!reader_add_test(hydro->reader, name, input_name, answer_name, &test, error)) return false;
    if (test) test->points = points;
    return true;
}

static bool add_cases(Hydro *hydro, const YamlNode *cases, const TestGroup *group,
                      JudgeLimits limits, GError **error) {
    g_autoptr(GArray) scores = read_scores(cases, group->points, error);
    for (guint i = 0; scores && i < scores->len; i++)
        if (!add_case(hydro, yaml_each(cases, i), limits,
                      group->rules.score == SCORE_SUM ? g_array_index(scores, double, i)
                                                      : group->points,
                      error))
            return false;
    return scores != NULL;
}

static bool add_subtask(Hydro *hydro, const YamlNode *subtask, double points, JudgeLimits limits,
                        GError **error) {
    static const char *const types[] = {"min", "max", "sum", NULL};
    static const ScoreRule rules[] = {SCORE_MIN, SCORE_MAX, SCORE_SUM};
    Problem *problem = hydro->reader->problem;
    const YamlNode *needed = setting(subtask, "if");
    g_autoptr(GArray) needs = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0, index; i < yaml_count(needed); i++) {
        g_autofree char *name = g_strconcat("subtask", yaml_each(needed, i)->text, NULL);
        if (!reader_find_group(hydro->reader, name, &index))
            return FAIL_TYPE(error, yaml_each(needed, i), "the id of an earlier subtask");
        g_array_append_val(needs, index);
    }
    int type = 0, id = (int)problem->groups->len + 1;
    if (!yaml_read_word(setting(subtask, "type"), types, &type, error) ||
        !yaml_read_int(setting(subtask, "id"), 0, G_MAXINT, &id, error) ||
        !read_limits(subtask, &limits, error))
        return false;
    g_autofree char *name = g_strdup_printf("subtask%d", id);
    if (reader_find_group(hydro->reader, name, &(guint){0}))
        return FAIL_AT(error, subtask, "an earlier subtask has the id %d too", id);
    TestGroup *group = problem_add_group(problem, name, points, needs);
    group->rules = (GroupRules){.score = rules[type], .goes_on = rules[type] != SCORE_MIN};
    return add_cases(hydro, setting(subtask, "cases"), group, limits, error);
}

static bool read_tests(Hydro *hydro, GError **error) {
    Reader *reader = hydro->reader;
    const YamlNode *subtasks = setting(hydro->config, "subtasks");
    const YamlNode *cases = setting(hydro->config, "cases");
    JudgeLimits limits = {DEFAULT_MS, (int64_t)DEFAULT_MIB * MEBIBYTE, 0};
    if (!read_limits(hydro->config, &limits, error)) return false;
    if (yaml_count(subtasks) == 0) {
        TestGroup *group = problem_add_group(reader->problem, "all", TOTAL_POINTS, NULL);
        group->rules = (GroupRules){.score = SCORE_SUM, .goes_on = true};
        if (yaml_count(cases) > 0) return add_cases(hydro, cases, group, limits, error);
        note_limits(hydro, limits);
        if (!reader_add_pairs(reader, hydro->data, error)) return false;
        reader_share_points(reader, 0, TOTAL_POINTS);
        return true;
    }
    g_autoptr(GArray) scores = read_scores(subtasks, TOTAL_POINTS, error);
    for (guint i = 0; scores && i < scores->len; i++)
        if (!add_subtask(hydro, yaml_each(subtasks, i), g_array_index(scores, double, i), limits,
                         error))
            return false;
    return scores != NULL;
}

/* A program is named by a text, or by a map with `file`. NULL if there is none. */
static char *program_name(const Hydro *hydro, const char *key) {
    const YamlNode *node = setting(hydro->config, key);
    const char *name = node && node->text ? node->text : setting_text(node, "file");
    return name && *name ? g_strconcat(hydro->data, name, NULL) : NULL;
}

static bool read_tool(const Hydro *hydro, const char *key, ProgramSource *source, GError **error) {
    g_autofree char *name = program_name(hydro, key);
    if (!name) return FAIL_AT(error, hydro->config, "'%s' is missing", key);
    if (!strchr(name, '.') && !reader_has(hydro->reader, name))
        return problem_cannot_judge(hydro->reader->problem,
                                    "checkers that are built into Hydro, such as '%s'",
                                    name + strlen(hydro->data));
    return reader_program(hydro->reader, name, source, error);
}

static bool read_checker(const Hydro *hydro, GError **error) {
    static const struct {
        const char *type;
        const CheckerConvention *convention;
    } calls[] = {{"testlib", &testlib_convention},
                 {"kattis", &icpc_convention},
                 {"hustoj", &hustoj_convention}};
    Reader *reader = hydro->reader;
    const char *kind = setting_text(hydro->config, "type");
    const char *type = setting_text(hydro->config, "checker_type");
    reader->problem->checker_style =
        (CheckerStyle){.convention = &testlib_convention, .points = POINTS_AS_SHARE_OR_PER_CENT};
    if (g_strcmp0(kind, "interactive") == 0)
        return read_tool(hydro, "interactor", &reader->problem->interactor, error);
    if (kind && !g_str_equal(kind, "default"))
        return problem_cannot_judge(reader->problem, "Hydro's problems of the type '%s'", kind);
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        reader->problem->checker_style.convention = calls[i].convention;
        if (g_strcmp0(type, calls[i].type) == 0)
            return read_tool(hydro, "checker", &reader->problem->checker, error);
    }
    if (!type || g_str_equal(type, "default"))
        reader->problem->comparison = g_strdup("case_sensitive line_sensitive");
    else if (g_str_equal(type, "strict"))
        reader->problem->comparison = g_strdup("case_sensitive space_change_sensitive");
    else problem_cannot_judge(reader->problem, "checkers of the type '%s'", type);
    return true;
}

static bool read_hydro(Reader *reader, GError **error) {
    Problem *problem = reader->problem;
    Hydro hydro = {reader, reader_has_folder(reader, "testdata") ? "testdata/" : "", NULL, {0}};
    g_autofree char *config_name = g_strconcat(hydro.data, CONFIG_FILE, NULL);
    g_autoptr(YamlTree) about = reader_yaml(reader, "problem.yaml", error);
    g_autoptr(YamlTree) tree = about ? reader_yaml(reader, config_name, error) : NULL;
    if (!tree) return false;
    hydro.config = tree->root;
    reader_set_name(reader, setting_text(about->root, "title"));
    const char *file = setting_text(hydro.config, "filename");
    if (file && *file) {
        problem->input_file = g_strconcat(file, ".in", NULL);
        problem->output_file = g_strconcat(file, ".out", NULL);
    }
    if (yaml_count(setting(hydro.config, "user_extra_files")) > 0)
        problem_cannot_judge(reader->problem, "Hydro's user_extra_files");
    if (!read_checker(&hydro, error) || !read_tests(&hydro, error)) return false;
    if (hydro.least.time_ms != problem->limits.time_ms ||
        hydro.least.memory_bytes != problem->limits.memory_bytes)
        checks_warn(problem->findings, "limits of cases",
                    "some cases have limits of their own; all are judged by the greatest");
    g_autofree char *validator = program_name(&hydro, "validator");
    if (validator) reader_add_validator(reader, validator, VALIDATOR_TESTLIB);
    reader_add_submissions(reader, NULL);
    return true;
}

/* Many tools have a config.yaml, so one at the top must look like Hydro's. */
static bool recognises(const char *folder) {
    if (folder_has(folder, "testdata/" CONFIG_FILE) ||
        (folder_has(folder, "testdata") && folder_has(folder, "problem.yaml") &&
         !folder_has(folder, "data")))
        return true;
    g_autoptr(YamlTree) tree = folder_yaml(folder, CONFIG_FILE);
    const YamlNode *config = tree ? tree->root : NULL;
    return setting(config, "subtasks") || setting(config, "checker_type") ||
           (setting(config, "time") && setting(config, "memory"));
}

const PackageReader reader_hydro = {"hydro", recognises, read_hydro};
