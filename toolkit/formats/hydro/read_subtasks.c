/* The subtasks and cases of config.yaml, as Hydro's judge scores them.
 *
 * A score of 0 counts as unset. What has no score shares what is left of 100, or of its subtask's
 * score, in whole points. A subtask earns the least, the most or the sum of what its cases earn. */
#include <math.h>

#include "toolkit/formats/hydro/hydro.h"

enum { TOTAL_POINTS = 100 };

/* A subtask or a case. */
typedef struct {
    const YamlNode *node;
    int id;
    double score; /* as given, or 0 */
    double share; /* its score, or else its share of what was left */
} Item;

typedef struct {
    const Hydro *hydro;
    Problem *problem;
    GArray *subtasks; /* of Item, by their ids; each becomes the group of the same index */
    guint count;      /* of the cases so far */
} Subtasks;

/* ---- Limits */

/* A bare number is milliseconds, or mebibytes, and 0 is unset. */
static bool read_amount(const YamlNode *node, bool is_time, int64_t *amount, GError **error) {
    if (!node || (node->text && !*node->text)) return true;
    char *unit = NULL;
    const double number = node->text ? g_ascii_strtod(node->text, &unit) : -1;
    if (!(number >= 0 && number < 1e10) || unit == node->text ||
        !g_regex_match_simple(is_time ? "^[mu]?s?$" : "^([kmg]i?b?)?$", unit, G_REGEX_CASELESS, 0))
        return FAIL_TYPE(error, node, is_time ? "a time such as 1500ms" : "a size such as 256m");
    const char letter = g_ascii_tolower(*unit);
    const double ms = floor(number * (letter == 's' ? 1000 : letter == 'u' ? 0.001 : 1));
    const double mib = ceil(number * (letter == 'k' ? 1.0 / 1024 : letter == 'g' ? 1024 : 1));
    if (number > 0) *amount = is_time ? MAX((int64_t)ms, 1) : (int64_t)MIN(mib, 1e10) * MEBIBYTE;
    return true;
}

bool hydro_read_limits(const YamlNode *map, JudgeLimits *limits, GError **error) {
    return read_amount(setting(map, "time"), true, &limits->time_ms, error) &&
           read_amount(setting(map, "memory"), false, &limits->memory_bytes, error);
}

/* ---- Lists of subtasks or cases */

static Item *item_at(const GArray *items, guint index) {
    return &g_array_index(items, Item, index);
}

static int compare_items(gconstpointer a, gconstpointer b) {
    const int left = ((const Item *)a)->id, right = ((const Item *)b)->id;
    return (left > right) - (left < right);
}

/* The larger shares go to the last. */
static void share_out(GArray *items, double total) {
    double given = 0, unset = 0, position = 0;
    for (guint i = 0; i < items->len; i++) {
        given += item_at(items, i)->score;
        unset += item_at(items, i)->score == 0;
    }
    const double left = MAX(total - given, 0);
    for (guint i = 0; i < items->len; i++) {
        Item *item = item_at(items, i);
        if (item->score != 0) item->share = item->score;
        else item->share = floor(left / unset) + (position++ >= unset - fmod(left, unset));
    }
}

/* Hydro sorts a list by its ids. Where only some items have one, their order is left to chance
 * unless it is right already. */
static bool read_items(Reader *reader, const YamlNode *list, const Known *keys, double total,
                       GArray *items, GError **error) {
    bool has_all_ids = true, is_sorted = true;
    int last_id = 0;
    for (guint i = 0; i < yaml_count(list); i++) {
        Item item = {yaml_each(list, i), .id = (int)i + 1};
        const YamlNode *id = setting(item.node, "id"), *score = setting(item.node, "score");
        if (!reader_check_keys(reader, item.node, keys, error) ||
            !yaml_read_int(id, 0, G_MAXINT, &item.id, error))
            return false;
        if (score && !(parse_number(score->text, &item.score) && item.score >= 0))
            return FAIL_TYPE(error, score, "a number from 0");
        has_all_ids = has_all_ids && id;
        is_sorted = is_sorted && (!id || item.id >= last_id);
        if (id) last_id = item.id;
        g_array_append_val(items, item);
    }
    if (!has_all_ids && !is_sorted)
        return FAIL_AT(error, list,
                       "give all of these an 'id', or put them in the order of theirs");
    if (has_all_ids) g_array_sort(items, compare_items);
    share_out(items, total);
    return true;
}

/* ---- Cases */

static bool find_file(const Hydro *hydro, const char *test, const YamlNode *name, char **path,
                      GError **error) {
    if (name && !name->text) return FAIL_TYPE(error, name, "the name of a file");
    const bool is_empty = !name || !*name->text || g_str_equal(name->text, "/dev/null");
    g_autofree char *file = is_empty ? NULL : hydro_file(hydro, name->text);
    return reader_test_file(hydro->reader, test, file, path, error);
}

static bool add_case(Subtasks *all, const Item *item, double points, JudgeLimits limits,
                     GError **error) {
    g_autofree char *name = g_strdup_printf("%u", ++all->count), *input = NULL, *answer = NULL;
    if (!hydro_read_limits(item->node, &limits, error) ||
        !find_file(all->hydro, name, setting(item->node, "input"), &input, error) ||
        (input && !find_file(all->hydro, name, setting(item->node, "output"), &answer, error)))
        return false;
    if (!answer) return true;
    TestCase *test = problem_add_test(all->problem, name, input, answer);
    test->points = points;
    test->limits = limits;
    if (all->problem->task.is_output_only)
        test->output_name = hydro_output_name(all->hydro, item->id, input);
    return true;
}

/* Adds them to the last group, whose points become the most that they can earn. */
static bool add_cases(Subtasks *all, const YamlNode *list, JudgeLimits limits, GError **error) {
    static const Known keys[] = {{HONOURED, "input output time memory score id", NULL}, {0}};
    TestGroup *group = problem_group(all->problem, all->problem->groups->len - 1);
    const ScoreRule rule = group->rules.score;
    const double score = group->points;
    g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(Item));
    if (!read_items(all->hydro->reader, list, keys, score, cases, error)) return false;
    if (rule != SCORE_MIN) group->points = 0;
    for (guint i = 0; i < cases->len; i++) {
        const Item *item = item_at(cases, i);
        double points = rule == SCORE_SUM || item->score != 0 ? item->share : score;
        if (rule != SCORE_SUM && points > score) {
            if (rule == SCORE_MAX || problem_has_own_checker(all->problem))
                problem_cannot_judge(all->problem, "a case that is worth more than its subtask");
            points = score;
        }
        group->points = rule == SCORE_SUM   ? group->points + points
                        : rule == SCORE_MIN ? MIN(group->points, points)
                                            : MAX(group->points, points);
        if (!add_case(all, item, points, limits, error)) return false;
    }
    /* Hydro stops once a case has earned the subtask's score. */
    group->rules.ends_when_full = rule == SCORE_MAX && group->points == score;
    return true;
}

/* ---- Subtasks */

static void add_once(GArray *needs, guint group) {
    for (guint i = 0; i < needs->len; i++)
        if (g_array_index(needs, guint, i) == group) return;
    g_array_append_val(needs, group);
}

/* A subtask that Hydro skips cannot fail, but it passes on what it needs. */
static void add_need(const Subtasks *all, guint needed, guint index) {
    GArray *needs = problem_group(all->problem, index)->needs;
    if (needed >= index) {
        problem_cannot_judge(all->problem, "a subtask that needs itself or a later one");
        return;
    }
    const TestGroup *other = problem_group(all->problem, needed);
    /* Hydro runs two cases at once, so it may or may not see the one after a full score fail. */
    if (other->rules.ends_when_full && !other->rules.is_left_out &&
        yaml_count(setting(item_at(all->subtasks, needed)->node, "cases")) > 1)
        problem_cannot_judge(all->problem, "a subtask that needs one of the type 'max'");
    if (!other->rules.is_left_out) add_once(needs, needed);
    for (guint i = 0; other->rules.is_left_out && i < other->needs->len; i++)
        add_once(needs, g_array_index(other->needs, guint, i));
}

static bool read_needs(const Subtasks *all, guint index, GError **error) {
    const YamlNode *list = setting(item_at(all->subtasks, index)->node, "if");
    for (guint i = 0; i < yaml_count(list); i++) {
        double id = 0;
        guint needed = 0;
        if (!setting_number(yaml_each(list, i), &id, error)) return false;
        while (needed < all->subtasks->len && item_at(all->subtasks, needed)->id != id) needed++;
        if (needed < all->subtasks->len) add_need(all, needed, index);
        else
            checks_warn(all->problem->findings, "subtasks",
                        "%s needs the subtask %s, but there is none with that id",
                        problem_group(all->problem, index)->name, score_text(id).text);
    }
    return true;
}

static bool add_subtask(Subtasks *all, guint index, const char *own_name, JudgeLimits limits,
                        GError **error) {
    static const char *const types[] = {"min", "max", "sum", NULL};
    static const ScoreRule rules[] = {SCORE_MIN, SCORE_MAX, SCORE_SUM};
    const Item *item = item_at(all->subtasks, index);
    const YamlNode *cases = setting(item->node, "cases");
    g_autofree char *name = own_name ? g_strdup(own_name) : g_strdup_printf("subtask%d", item->id);
    int type = 0;
    if (!yaml_read_word(setting(item->node, "type"), types, &type, error) ||
        !hydro_read_limits(item->node, &limits, error))
        return false;
    if (reader_find_group(all->hydro->reader, name, &(guint){0}))
        return FAIL_AT(error, item->node, "another subtask has the id %d too", item->id);
    if (yaml_count(cases) == 0) return FAIL_AT(error, item->node, "this subtask has no 'cases'");
    const bool is_skipped = item->share == 0 && rules[type] != SCORE_SUM;
    problem_add_group(all->problem, name, item->share, NULL)->rules = (GroupRules){
        rules[type], FAIL_AS_WORST, .goes_on = rules[type] != SCORE_MIN, .is_left_out = is_skipped};
    if (is_skipped)
        checks_warn(all->problem->findings, "subtasks",
                    "%s does not count, since Hydro skips a subtask for which no points are left",
                    name);
    return read_needs(all, index, error) && add_cases(all, cases, limits, error);
}

static bool lists_cases(const YamlNode *subtasks) {
    for (guint i = 0; i < yaml_count(subtasks); i++) {
        const YamlNode *cases = setting(yaml_each(subtasks, i), "cases");
        if (!cases || yaml_count(cases) > 0) return true;
    }
    return false;
}

bool hydro_read_subtasks(const Hydro *hydro, JudgeLimits limits, GError **error) {
    static const Known keys[] = {{HONOURED, "cases type time memory score id if", NULL}, {0}};
    const YamlNode *cases = setting(hydro->config, "cases");
    const YamlNode *list = setting(hydro->config, "subtasks");
    g_autoptr(GArray) subtasks = g_array_new(FALSE, FALSE, sizeof(Item));
    Subtasks all = {hydro, hydro->reader->problem, subtasks, 0};
    if (yaml_count(list) > 0 && (yaml_count(cases) > 0 || !lists_cases(list)))
        checks_warn(all.problem->findings, "subtasks", "Hydro passes over 'subtasks' where %s",
                    yaml_count(cases) > 0 ? "there are 'cases' beside it" : "it lists no case");
    if (yaml_count(cases) > 0) {
        problem_add_group(all.problem, "all", TOTAL_POINTS, NULL)->rules =
            (GroupRules){SCORE_SUM, FAIL_AS_WORST, .goes_on = true};
        return add_cases(&all, cases, limits, error);
    }
    g_autoptr(YamlTree) matched = NULL;
    if (!lists_cases(list)) {
        if (!(matched = hydro_match_cases(hydro, error))) return false;
        list = setting(matched->root, "subtasks");
    }
    if (yaml_count(list) > PROBLEM_MAX_GROUPS)
        return FAIL_AT(error, list, "there are more than %d subtasks", PROBLEM_MAX_GROUPS);
    if (!read_items(hydro->reader, list, keys, TOTAL_POINTS, subtasks, error)) return false;
    for (guint i = 0; i < subtasks->len; i++)
        if (!add_subtask(&all, i, matched && subtasks->len == 1 ? "all" : NULL, limits, error))
            return false;
    return true;
}
