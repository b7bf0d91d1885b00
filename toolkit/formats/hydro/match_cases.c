/* The subtasks of a Hydro problem whose config.yaml lists no case. Hydro then goes by the names of
 * the files: 3.in is a case of one subtask that adds up, and 2-1.in is the first case of the second
 * subtask, which is all or nothing. The oldest problems have a config.ini instead. */
#include <math.h>

#include "toolkit/formats/hydro/hydro.h"

/* Hydro tries these in turn. `stem` starts the answer's name, and `tail` ends it. */
static const struct {
    const char *pattern, *extensions;
    bool renames; /* the answer may have "output" where the input has "input" */
} rules[] = {
    {"^(?<stem>[\\w.-]*?(?:(?<subtask>\\d*)[-_])?(?<id>\\d+))\\.(in|IN|txt|TXT|in\\.txt|IN\\.TXT)$",
     "out OUT out.txt OUT.TXT ans ANS ans.txt ANS.TXT txt", true},
    {"^(?<stem>\\D*)\\.in(?<tail>\\d+)$", "ou out", true},
    {"^(?<stem>\\D*)\\.IN(?<tail>\\d+)$", "OU OUT", true},
    {"^(?<stem>\\D*(?<subtask>\\d+)[-_](?<id>\\d+))\\.(in|IN)$", "out ans OUT ANS", false},
    {"^(?<stem>(?<id>\\d+)[-_].*)\\.(in|IN)$", "out ans OUT ANS", false}};

typedef struct {
    const char *input;
    char *answer;   /* the likeliest name, if there is no such file */
    double subtask; /* numbers are as long as people make them */
    double id;      /* NaN if the name has none */
    bool names_subtask;
} Match;

static void match_clear(gpointer match) { g_free(((Match *)match)->answer); }

static char *renamed(const char *name, bool in_capitals_too) {
    GString *text = g_string_new(name);
    g_string_replace(text, "input", "output", 0);
    if (in_capitals_too) g_string_replace(text, "INPUT", "OUTPUT", 0);
    return g_string_free(text, FALSE);
}

static char *find_answer(const Hydro *hydro, size_t rule, const char *input, const char *stem,
                         const char *tail) {
    g_auto(GStrv) extensions = g_strsplit(rules[rule].extensions, " ", -1);
    for (GStrv extension = extensions; *extension; extension++) {
        const bool is_text = g_str_equal(*extension, "txt");
        g_autofree char *name = g_strconcat(stem, ".", *extension, tail, NULL);
        g_autofree char *other = renamed(name, !is_text);
        if (!is_text && !g_str_equal(name, input) && g_hash_table_contains(hydro->files, name))
            return g_steal_pointer(&name);
        if (rules[rule].renames && !g_str_equal(other, name) && !g_str_equal(other, input) &&
            g_hash_table_contains(hydro->files, other))
            return g_steal_pointer(&other);
    }
    return NULL;
}

/* Hydro passes over an input without an answer. We keep one that is surely an input, so that the
 * answer is reported as missing. */
static bool match_name(const Hydro *hydro, const GPtrArray *patterns, const char *name,
                       Match *match) {
    *match = (Match){0};
    for (guint i = 0; i < patterns->len; i++) {
        g_autofree char *stem = pattern_group(patterns->pdata[i], name, "stem");
        if (!stem) continue;
        g_autofree char *tail = pattern_group(patterns->pdata[i], name, "tail");
        g_autofree char *subtask = pattern_group(patterns->pdata[i], name, "subtask");
        g_autofree char *id = pattern_group(patterns->pdata[i], name, "id");
        char *answer = find_answer(hydro, i, name, stem, tail);
        if (!answer && (match->input || !g_regex_match_simple("\\.(in|IN)$", name, G_REGEX_RAW, 0)))
            continue;
        const bool names_subtask = subtask && *subtask;
        g_free(match->answer);
        *match = (Match){name, answer ? answer : g_strconcat(stem, ".out", NULL),
                         names_subtask ? g_ascii_strtod(subtask, NULL) : 1,
                         id ? g_ascii_strtod(id, NULL) : NAN, names_subtask};
        if (answer) break;
    }
    return match->input != NULL;
}

/* Runs of digits count by their value, and then as text. */
static int compare_names(const char *a, const char *b) {
    static const char digits[] = "0123456789";
    while (*a && *b) {
        g_autofree char *left = g_strndup(a, MAX(strspn(a, digits), strcspn(a, digits)));
        g_autofree char *right = g_strndup(b, MAX(strspn(b, digits), strcspn(b, digits)));
        const double gap = g_ascii_isdigit(*a) && g_ascii_isdigit(*b)
                               ? g_ascii_strtod(left, NULL) - g_ascii_strtod(right, NULL)
                               : 0;
        if (gap < 0 || gap > 0) return gap < 0 ? -1 : 1;
        if (!g_str_equal(left, right)) return strcmp(left, right);
        a += strlen(left);
        b += strlen(right);
    }
    return !!*a - !!*b;
}

static int compare_matches(gconstpointer first, gconstpointer second) {
    const Match *a = first, *b = second;
    if (a->subtask != b->subtask) return a->subtask < b->subtask ? -1 : 1;
    if (a->id < b->id || a->id > b->id) return a->id < b->id ? -1 : 1;
    return compare_names(a->input, b->input);
}

static YamlTree *tree_of(const char *name, const json_t *subtasks, GError **error) {
    g_autoptr(json_t) config = json_pack("{sO}", "subtasks", subtasks);
    g_autofree char *text = json_dumps(config, 0);
    return yaml_tree_parse(name, text, strlen(text), error);
}

/* Of a subtask's files, the first in the folder says how it is scored. */
static json_t *list_subtasks(const GArray *matches) {
    json_t *subtasks = json_array();
    for (guint next = 0; next < matches->len;) {
        const Match *first = &g_array_index(matches, Match, next);
        json_t *cases = json_array();
        for (; next < matches->len; next++) {
            const Match *match = &g_array_index(matches, Match, next);
            if (match->subtask != first->subtask) break;
            if (strcmp(match->input, first->input) < 0) first = match;
            json_array_append_new(cases, json_pack("{so so}", "input", json_of_text(match->input),
                                                   "output", json_of_text(match->answer)));
        }
        json_array_append_new(subtasks,
                              json_pack("{so ss so}", "id", json_of_number(first->subtask), "type",
                                        first->names_subtask ? "min" : "sum", "cases", cases));
    }
    return subtasks;
}

/* A numbered answer that no input claims shows that the input is missing. */
static bool report_strays(const Hydro *hydro, const GList *names, GHashTable *used,
                          GError **error) {
    for (; names; names = names->next) {
        const char *name = names->data;
        if (g_hash_table_contains(used, name)) continue;
        if (g_regex_match_simple("\\.(in|IN)$", name, G_REGEX_RAW, 0))
            checks_warn(hydro->reader->problem->findings, name,
                        "%s is left out, as on Hydro, which finds a test by the number that ends "
                        "its name",
                        name);
        if (!g_regex_match_simple("^[\\w.-]*\\d\\.(out|ans)$", name, G_REGEX_RAW, 0)) continue;
        g_autofree char *stem = g_strndup(name, strlen(name) - strlen(".out"));
        g_autofree char *input = g_strconcat(stem, ".in", NULL), *path = hydro_file(hydro, input);
        if (!g_hash_table_contains(hydro->files, input) &&
            !reader_add_test(hydro->reader, stem, path, NULL, &(TestCase *){NULL}, error))
            return false;
    }
    return true;
}

YamlTree *hydro_match_cases(const Hydro *hydro, GError **error) {
    g_autoptr(GPtrArray) patterns = g_ptr_array_new_with_free_func((GDestroyNotify)pattern_free);
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        g_ptr_array_add(patterns, pattern_new(rules[i].pattern, NULL, NULL));
    g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(Match));
    g_array_set_clear_func(matches, match_clear);
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(hydro->files), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next) {
        Match match;
        if (!match_name(hydro, patterns, name->data, &match)) continue;
        g_array_append_val(matches, match);
        g_hash_table_add(used, name->data);
        g_hash_table_add(used, match.answer);
    }
    if (!report_strays(hydro, names, used, error)) return NULL;
    g_array_sort(matches, compare_matches);
    g_autoptr(json_t) subtasks = list_subtasks(matches);
    return tree_of("the cases found by name", subtasks, error);
}

/* The count of cases, and then INPUT|OUTPUT|SECONDS|SCORE|KIB for each. */
YamlTree *hydro_convert_ini(const char *name, const char *text, GError **error) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(json_t) subtasks = json_array();
    const int64_t count = g_ascii_strtoll(text, NULL, 10);
    for (int64_t i = 1; i <= count; i++) {
        g_auto(GStrv) fields = g_strsplit(lines[i] ? g_strstrip(lines[i]) : "", "|", -1);
        const guint length = g_strv_length(fields);
        if (length < 3) {
            g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                        "%s:%" G_GINT64_FORMAT ": expected a case such as 1.in|1.out|1|10", name,
                        i + 1);
            return NULL;
        }
        const json_int_t score = length > 3 ? g_ascii_strtoll(fields[3], NULL, 10) : 0;
        const json_int_t mib = length > 4 ? g_ascii_strtoll(fields[4], NULL, 10) / KIBIBYTE : 0;
        json_array_append_new(subtasks, json_pack("{s[{ss ss}] sI ss+ sI}", "cases", "input",
                                                  fields[0], "output", fields[1], "score", score,
                                                  "time", fields[2], "s", "memory", mib));
    }
    return tree_of(name, subtasks, error);
}
