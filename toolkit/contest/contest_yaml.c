#include "toolkit/contest/contest_yaml.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#include "toolkit/base/quantity.h"
#include "toolkit/base/yaml_value.h"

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
    return access(whole, R_OK) == 0 ||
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

static bool read_problem(const Reader *reader, const YamlNode *node, GError **error) {
    static const char *const keys[] = {
        "label",           "path", "id", "time_limit", "memory_limit", "checker", "checker_style",
        "float_tolerance", NULL};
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
           yaml_read_text(yaml_find(node, "float_tolerance"), &problem->float_tolerance, error);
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
    if (!yaml_check_map(node, keys, error)) return false;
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

static bool read_clock(const YamlNode *root, ContestClock *clock, GError **error) {
    const YamlNode *start = yaml_find(root, "start"), *duration = yaml_find(root, "duration");
    if (start && !(start->text && clock_set_start(clock, start->text)))
        return FAIL_TYPE(error, start, "an ISO 8601 instant, such as 2026-03-14T10:00:00+01:00");
    return !duration || (duration->text && duration_parse(duration->text, &clock->duration_ms)) ||
           FAIL_TYPE(error, duration, "a length of time, such as 5h, 1h30m, 7d or 5:00:00");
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
    static const char *const keys[] = {"format",  "name",     "rules",  "start",       "duration",
                                       "penalty", "problems", "roster", "submissions", NULL};
    const Reader reader = {contest, checks_paths};
    const YamlNode *root = tree->root;
    int rules = 0;
    if (!read_format(root, error) || !yaml_check_map(root, keys, error) ||
        !yaml_check_has(root, "format", "1", error) ||
        !yaml_check_has(root, "rules", "icpc", error) ||
        !yaml_check_has(root, "problems", "[{label: A, path: problems/push}]", error) ||
        !yaml_check_has(root, "submissions", "{list: submissions.csv}", error) ||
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
           read_submissions(&reader, yaml_find(root, "submissions"), error);
}
