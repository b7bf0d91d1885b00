/* Where init.yml lists no cases, DMOJ finds them among the names in its zip. A pattern takes a
 * case's number from a name, and perhaps its batch's before that: sum.2.1.in is the first case of
 * the second batch. This file writes out the list that they stand for. */
#include "toolkit/base/file_tree.h"
#include "toolkit/formats/dmoj/dmoj.h"

/* DMOJ's default, for "in" or "out". */
#define USUAL_PATTERN                                                                              \
    "(?=.*?\\.%s|%s).*?(?:(?:^|\\W)(?P<batch>\\d+)[^\\d\\s]+)?(?P<case>\\d+)[^\\d\\s]*$"

typedef enum { INPUT, ANSWER, SIDE_COUNT } Side;

static const char *const side_keys[SIDE_COUNT] = {"in", "out"};

typedef struct {
    char *batch, *number; /* a case outside a batch has its own number for `batch` */
    bool is_batched;
    Side side;
    const char *name;
} Match;

static void match_clear(gpointer data) {
    g_free(((Match *)data)->batch);
    g_free(((Match *)data)->number);
}

static bool is_number(const char *id) { return *id && !id[strspn(id, "0123456789")]; }

/* Words come first, and then numbers by their value. */
static int compare_ids(const char *a, const char *b) {
    if (!is_number(a) || !is_number(b))
        return is_number(a) != is_number(b) ? is_number(a) - is_number(b) : strcmp(a, b);
    a += strspn(a, "0");
    b += strspn(b, "0");
    return strlen(a) != strlen(b) ? (strlen(a) < strlen(b) ? -1 : 1) : strcmp(a, b);
}

static int compare_matches(gconstpointer first, gconstpointer second) {
    const Match *a = first, *b = second;
    const int order = compare_ids(a->batch, b->batch);
    return order ? order : compare_ids(a->number, b->number);
}

static Pattern *read_pattern(const YamlNode *patterns, Side side, GError **error) {
    const YamlNode *node = setting(patterns, side == INPUT ? "input_format" : "output_format");
    g_autoptr(Pattern) given = NULL;
    if (!yaml_read_pattern(node, &given, error)) return NULL;
    g_autofree char *usual = g_strdup_printf(USUAL_PATTERN, side_keys[side], side_keys[side]);
    g_autofree char *whole = g_strdup_printf("(?i)\\A(?:%s)", given ? node->text : usual);
    return pattern_new(whole, NULL, error);
}

static bool add_matches(GArray *matches, const GPtrArray *names, const YamlNode *patterns,
                        Side side, GError **error) {
    g_autoptr(Pattern) pattern = read_pattern(patterns, side, error);
    for (guint i = 0; pattern && i < names->len; i++) {
        const char *name = names->pdata[i];
        if (is_hidden_path(name) || !pattern_matches(pattern, name)) continue;
        Match match = {.number = pattern_group(pattern, name, "case"), .side = side, .name = name};
        if (!match.number)
            return FAIL(error, STATUS_UNABLE, "the pattern's (?P<case>...) takes nothing of %s",
                        name);
        match.batch = pattern_group(pattern, name, "batch");
        match.is_batched = match.batch;
        if (!match.batch) match.batch = g_strdup(match.number);
        g_array_append_val(matches, match);
    }
    return pattern != NULL;
}

/* Takes the files of one case. `needs` says which sides it must have. */
static json_t *take_case(const GArray *matches, guint *next, const bool *needs, bool *is_batched,
                         GError **error) {
    const Match *first = &g_array_index(matches, Match, *next);
    const char *names[SIDE_COUNT] = {0};
    for (; *next < matches->len; ++*next) {
        const Match *match = &g_array_index(matches, Match, *next);
        if (compare_matches(first, match) != 0) break;
        if (names[match->side]) {
            g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                        "DMOJ takes %s and %s for the same case; list them under test_cases",
                        names[match->side], match->name);
            return NULL;
        }
        names[match->side] = match->name;
        *is_batched = *is_batched || match->is_batched;
    }
    if ((names[INPUT] || !needs[INPUT]) && (names[ANSWER] || !needs[ANSWER]))
        return json_pack("{so so}", "in", json_of_text(names[INPUT]), "out",
                         json_of_text(names[ANSWER]));
    g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "the %s that goes with %s is missing",
                names[INPUT] ? "answer" : "input", first->name);
    return NULL;
}

/* Takes a batch, or a case that stands alone. */
static json_t *take_item(const GArray *matches, guint *next, const bool *needs, GError **error) {
    const char *batch = g_array_index(matches, Match, *next).batch;
    g_autoptr(json_t) cases = json_array();
    bool is_batched = false;
    while (*next < matches->len &&
           compare_ids(batch, g_array_index(matches, Match, *next).batch) == 0)
        if (json_array_append_new(cases, take_case(matches, next, needs, &is_batched, error)) != 0)
            return NULL;
    return is_batched ? json_pack("{sO}", "batched", cases) : json_incref(json_array_get(cases, 0));
}

static bool list_items(const GArray *matches, const YamlNode *points, const bool *needs,
                       json_t *items, GError **error) {
    for (guint next = 0, count = 0; next < matches->len; count++) {
        json_t *item = take_item(matches, &next, needs, error);
        double number = 0;
        if (json_array_append_new(items, item) != 0) return false;
        if (yaml_count(points) == 0) continue;
        if (count == yaml_count(points))
            return FAIL_AT(error, points, "there are more cases and batches than 'case_points'");
        if (!setting_number(yaml_each(points, count), &number, error)) return false;
        json_object_set_new(item, "points", json_of_number(number));
    }
    return true;
}

YamlTree *dmoj_match_cases(const Dmoj *dmoj, const YamlNode *patterns, GError **error) {
    static const Known keys[] = {{REFUSED, "*+", "settings that Python code computes"},
                                 {HONOURED, "input_format output_format case_points", NULL},
                                 {0}};
    const Problem *problem = dmoj->reader->problem;
    g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(Match));
    g_array_set_clear_func(matches, match_clear);
    /* DMOJ insists on the zip, but people unpack it. */
    g_autoptr(GPtrArray) names =
        file_tree_list(dmoj->archive ? dmoj->archive : problem->folder, error);
    if (!names || !reader_check_keys(dmoj->reader, patterns, keys, error) ||
        !add_matches(matches, names, patterns, INPUT, error))
        return NULL;
    const guint input_count = matches->len;
    if (!add_matches(matches, names, patterns, ANSWER, error)) return NULL;
    /* DMOJ takes an empty file for a missing one, which is right only if all cases lack it. */
    const bool has_program = problem->interactor.path || setting(dmoj->config, "generator") ||
                             setting(dmoj->config, "checker");
    const bool needs[SIDE_COUNT] = {input_count > 0, matches->len > input_count || !has_program};
    g_array_sort(matches, compare_matches);
    g_autoptr(json_t) items = json_array();
    if (!list_items(matches, setting(patterns, "case_points"), needs, items, error)) return NULL;
    g_autofree char *text = json_dumps(items, 0);
    return yaml_tree_parse("the cases found by name", text, strlen(text), error);
}
