#include "toolkit/contest/contest_yaml.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#include "toolkit/base/quantity.h"
#include "toolkit/base/yaml_value.h"
#include "toolkit/contest/decisions.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/problem/problem_json.h"

enum { CONTEST_FORMAT = 1 };

typedef struct {
    Contest *contest;
    bool checks_paths;
} Reader;

/* Leaves the path as it was written. */
static bool read_path(const Reader *reader, const YamlNode *node, char **path, GError **error) {
    if (!yaml_read_text(node, path, error)) return false;
    if (!node || !reader->checks_paths) return true;
    g_autofree char *whole = contest_path(reader->contest, *path);
    g_autofree char *file = package_file_of(whole, NULL);
    return access(file, R_OK) == 0 ||
           FAIL_AT(error, node, "cannot open %s: %s; paths start at the contest's folder", whole,
                   g_strerror(errno));
}

static bool read_whole_path(const Reader *reader, const YamlNode *node, char **path,
                            GError **error) {
    g_autofree char *written = NULL;
    if (!read_path(reader, node, &written, error)) return false;
    if (written) *path = contest_path(reader->contest, written);
    return true;
}

static bool check_distinct(const Contest *contest, const YamlNode *node, GError **error) {
    for (guint i = 0; node && i + 1 < contest->problems->len; i++) {
        const ContestProblem *other = contest_problem(contest, i);
        if (g_ascii_strcasecmp(node->text, other->label) == 0 ||
            (other->id && g_ascii_strcasecmp(node->text, other->id) == 0))
            return FAIL_AT(error, node, "an earlier problem is called '%.40s' too", node->text);
    }
    return true;
}

static void subtask_clear(gpointer subtask) { g_free(((SubtaskPoints *)subtask)->name); }

static bool read_subtasks(const YamlNode *node, ContestProblem *problem, GError **error) {
    if (!node) return true;
    if (node->kind != NODE_MAP || node->items->len == 0)
        return FAIL_TYPE(error, node, "each subfolder's points, as in {small: 30, large: 70}");
    if (!problem->scoring) problem->scoring = g_strdup("subtasks");
    if (!g_str_equal(problem->scoring, "subtasks"))
        return FAIL_AT(error, node->key, "'subtasks' goes with 'scoring: subtasks'");
    problem->subtasks = g_array_new(FALSE, FALSE, sizeof(SubtaskPoints));
    g_array_set_clear_func(problem->subtasks, subtask_clear);
    for (guint i = 0; i < node->items->len; i++) {
        SubtaskPoints subtask = {0};
        if (!yaml_read_number(yaml_item(node, i), 0, PROBLEM_MAX_POINTS, &subtask.points, error))
            return false;
        subtask.name = g_strdup(yaml_key(node, i)->text);
        g_array_append_val(problem->subtasks, subtask);
    }
    return true;
}

/* As in a label, letter case does not count. */
static bool read_files(const YamlNode *node, ContestProblem *problem, GError **error) {
    g_autoptr(Pattern) written = NULL;
    if (!node || !yaml_read_pattern(node, &written, error)) return !node;
    g_autofree char *source =
        g_strdup_printf("(?i)(?<" FILES_GROUP ">%s)", pattern_source(written));
    return (problem->files = pattern_new(source, NULL, NULL)) ||
           FAIL_TYPE(error, node, "a pattern for names, such as 'hw3|sort'");
}

static bool read_scoring(const YamlNode *node, ContestProblem *problem, GError **error) {
    static const char *const words[] = {"all", "tests", "subtasks", NULL};
    const YamlNode *points = yaml_find(node, "points");
    int word = NOT_KNOWN;
    if (!yaml_read_word(yaml_find(node, "scoring"), words, &word, error) ||
        !yaml_read_number(points, 0, PROBLEM_MAX_POINTS, &problem->points, error))
        return false;
    if (points && problem->points == 0) return FAIL_TYPE(error, points, "a number above 0");
    if (word != NOT_KNOWN) problem->scoring = g_strdup(words[word]);
    return read_subtasks(yaml_find(node, "subtasks"), problem, error);
}

static bool read_problem(const Reader *reader, const YamlNode *node, GError **error) {
    static const char *const keys[] = {"label",      "path",          "id",
                                       "files",      "time_limit",    "memory_limit",
                                       "checker",    "checker_style", "float_tolerance",
                                       "scoring",    "subtasks",      "points",
                                       "input_file", "output_file",   NULL};
    if (!yaml_check_map(node, keys, error) || !yaml_check_has(node, "label", "A", error) ||
        !yaml_check_has(node, "path", "problems/push", error))
        return false;
    ContestProblem *problem = contest_add_problem(reader->contest);
    problem->origin = g_strdup_printf("%s:%" PRId64 ":%" PRId64, node->tree->name, node->place.line,
                                      node->place.column);
    return yaml_read_text(yaml_find(node, "label"), &problem->label, error) &&
           check_distinct(reader->contest, yaml_find(node, "label"), error) &&
           yaml_read_text(yaml_find(node, "id"), &problem->id, error) &&
           check_distinct(reader->contest, yaml_find(node, "id"), error) &&
           read_whole_path(reader, yaml_find(node, "path"), &problem->path, error) &&
           yaml_read_quantity(yaml_find(node, "time_limit"), QUANTITY_TIME,
                              &problem->limits.time_ms, error) &&
           yaml_read_quantity(yaml_find(node, "memory_limit"), QUANTITY_MEMORY,
                              &problem->limits.memory_bytes, error) &&
           read_whole_path(reader, yaml_find(node, "checker"), &problem->checker, error) &&
           yaml_read_text(yaml_find(node, "checker_style"), &problem->checker_style, error) &&
           yaml_read_text(yaml_find(node, "float_tolerance"), &problem->float_tolerance, error) &&
           yaml_read_text(yaml_find(node, "input_file"), &problem->input_file, error) &&
           yaml_read_text(yaml_find(node, "output_file"), &problem->output_file, error) &&
           read_files(yaml_find(node, "files"), problem, error) &&
           read_scoring(node, problem, error);
}

static bool read_problems(const Reader *reader, const YamlNode *list, GError **error) {
    if (!yaml_check_list(list, error)) return false;
    if (list->items->len > CONTEST_MAX_PROBLEMS)
        return FAIL_AT(error, list, "a contest may have at most %d problems", CONTEST_MAX_PROBLEMS);
    for (guint i = 0; i < list->items->len; i++)
        if (!read_problem(reader, yaml_item(list, i), error)) return false;
    return true;
}

static bool read_naming(Contest *contest, const YamlNode *node, GError **error) {
    contest->layout = LAYOUT_PATTERN;
    return yaml_read_pattern(node, &contest->naming, error) &&
           (pattern_has_group(contest->naming, "contestant") ||
            FAIL_AT(error, node,
                    "the pattern needs a group named contestant, as in "
                    "'(?<contestant>[^/]+)/(?<problem>[^/.]+)\\.'"));
}

static bool read_submissions(const Reader *reader, const YamlNode *node, GError **error) {
    static const char *const keys[] = {"list", "path", "name", "layout", NULL};
    /* In the order of Layout. */
    static const char *const layouts[] = {"clics",     "domjudge", "cms",    "hydro",
                                          "lemonlime", "moodle",   "canvas", NULL};
    Contest *contest = reader->contest;
    if (!node || !yaml_check_map(node, keys, error)) return !node;
    const YamlNode *list = yaml_find(node, "list"), *path = yaml_find(node, "path");
    const YamlNode *name = yaml_find(node, "name"), *layout = yaml_find(node, "layout");
    if (list ? node->keys->len > 1 : !path || !name == !layout)
        return FAIL_AT(error, node,
                       "give 'list' alone, or 'path' with either a 'name' pattern or a 'layout'");
    int index = LAYOUT_LIST;
    if (!yaml_read_word(layout, layouts, &index, error)) return false;
    contest->layout = (Layout)index;
    return (!name || read_naming(contest, name, error)) &&
           read_path(reader, list ? list : path, &contest->submissions, error);
}

static bool read_instant(const YamlNode *node, ContestClock *clock,
                         bool (*set)(ContestClock *, const char *, GError **), GError **error) {
    g_autofree char *text = NULL;
    g_autoptr(GError) cause = NULL;
    if (!node || !yaml_read_text(node, &text, error)) return !node;
    return set(clock, text, &cause) || FAIL_AT(error, node, "%s", cause->message);
}

static bool read_clock(const YamlNode *root, ContestClock *clock, GError **error) {
    /* Each is in the order of its enum, after the value that is unknown. */
    static const char *const orders[] = {"day_first", "month_first", NULL};
    static const char *const origins[] = {"elapsed", "of_day", NULL};
    const YamlNode *end = yaml_find(root, "end"), *duration = yaml_find(root, "duration");
    int order = NOT_KNOWN, origin = NOT_KNOWN;
    if (end && duration) return FAIL_AT(error, end->key, "give 'end' or 'duration', not both");
    if (!yaml_read_word(yaml_find(root, "dates"), orders, &order, error) ||
        !yaml_read_word(yaml_find(root, "times"), origins, &origin, error))
        return false;
    clock->dates = (DateOrder)(order + 1);
    clock->times = (TimeOrigin)(origin + 1);
    return read_instant(yaml_find(root, "start"), clock, clock_set_start, error) &&
           read_instant(end, clock, clock_set_end, error) &&
           (!duration || (duration->text && clock_set_duration(clock, duration->text)) ||
            FAIL_TYPE(error, duration, "a length of time, such as 5h, 1h30m, 7d or 5:00:00"));
}

static bool read_languages(const YamlNode *root, Contest *contest, GError **error) {
    const YamlNode *names = yaml_find(root, "languages"),
                   *factors = yaml_find(root, "time_factors");
    bool has_factors = false;
    if (!yaml_read_flag(factors, &has_factors, error)) return false;
    if (factors) contest->time_factors = has_factors ? FACTORS_ALWAYS : FACTORS_NEVER;
    if (!names) return true;
    contest->languages = g_new0(char *, yaml_count(names) + 1);
    for (guint i = 0; i < yaml_count(names); i++)
        if (!yaml_read_text(yaml_each(names, i), &contest->languages[i], error)) return false;
    return true;
}

static bool read_format(const YamlNode *root, GError **error) {
    int format = CONTEST_FORMAT;
    const YamlNode *node = root->kind == NODE_MAP ? yaml_find(root, "format") : NULL;
    return yaml_read_int(node, 1, G_MAXINT, &format, error) &&
           (!node || format == CONTEST_FORMAT ||
            FAIL_AT(error, node, "this pushkit reads format %d; use a newer pushkit for format %d",
                    CONTEST_FORMAT, format));
}

bool contest_yaml_read(Contest *contest, const YamlTree *tree, bool checks_paths, GError **error) {
    static const char *const keys[] = {
        "format",      "name",      "rules",     "start",        "duration", "end",    "dates",
        "times",       "penalty",   "languages", "time_factors", "problems", "roster", "assignment",
        "submissions", "decisions", NULL};
    const Reader reader = {contest, checks_paths};
    const YamlNode *root = tree->root;
    int rules = 0;
    if (!read_format(root, error) || !yaml_check_map(root, keys, error) ||
        !yaml_check_has(root, "format", "1", error) ||
        !yaml_check_has(root, "rules", "icpc", error) ||
        !yaml_check_has(root, "problems", "[{label: A, path: problems/push}]", error) ||
        (checks_paths && !yaml_check_has(root, "submissions", "{list: submissions.csv}", error)) ||
        !yaml_read_word(yaml_find(root, "rules"), contest_rules_names, &rules, error))
        return false;
    contest->rules = (ContestRules)rules;
    contest->states_penalty = yaml_find(root, "penalty") != NULL;
    return yaml_read_text(yaml_find(root, "name"), &contest->name, error) &&
           read_clock(root, &contest->clock, error) &&
           yaml_read_int(yaml_find(root, "penalty"), 0, CONTEST_MAX_PENALTY,
                         &contest->penalty_minutes, error) &&
           read_problems(&reader, yaml_find(root, "problems"), error) &&
           read_whole_path(&reader, yaml_find(root, "roster"), &contest->roster, error) &&
           yaml_read_text(yaml_find(root, "assignment"), &contest->assignment, error) &&
           read_submissions(&reader, yaml_find(root, "submissions"), error) &&
           read_languages(root, contest, error) &&
           decisions_read(contest, yaml_find(root, "decisions"), error);
}
