#include "toolkit/formats/polygon/plan_edit.h"

#include <libxml/parser.h>

#include "toolkit/formats/polygon/read.h"

#define TESTSET "/problem/judging/testset[@name = 'tests']"

typedef struct {
    xmlDoc *document;
    xmlNode *node; /* NULL if the text has none */
    GPtrArray *tests;
} Testset;

static Testset testset_of(const GString *text) {
    Testset set = {.document =
                       xmlReadMemory(text->str, (int)text->len, NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING)};
    set.node = set.document ? xml_find(xmlDocGetRootElement(set.document), TESTSET) : NULL;
    set.tests = set.node ? xml_find_all(set.node, "tests/test") : g_ptr_array_new();
    return set;
}

static void testset_clear(Testset *set) {
    g_ptr_array_unref(set->tests);
    xmlFreeDoc(set->document);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Testset, testset_clear)

/* It earns no points, so that the total stays. A test's name is its number. */
static char *element_of(const Testset *set, const NewTest *test) {
    guint64 number = set->tests->len;
    if (test->beside) g_ascii_string_to_unsigned(test->beside->name, 10, 1, number, &number, NULL);
    xmlNode *beside = set->tests->pdata[number - 1];
    g_autofree char *group = xml_text(beside, "@group");
    g_autofree char *in_group = group ? g_markup_printf_escaped(" group=\"%s\"", group) : NULL;
    return g_strdup_printf("<test description=\"%s\"%s method=\"manual\"%s/>", test->name,
                           group ? in_group : "",
                           xml_find(beside, "@points") ? " points=\"0\"" : "");
}

/* On a line of its own if </tests> has one, indented as the line above. */
static void insert_element(GString *text, const char *end_tag, const char *element) {
    const char *line = end_tag;
    while (line[-1] == ' ' || line[-1] == '\t') line--;
    const char *above =
        line[-1] == '\n' ? g_strrstr_len(text->str, line - 1 - text->str, "\n") : NULL;
    g_autofree char *added = above ? g_strdup_printf("%.*s%s%s", (int)strspn(above + 1, " \t"),
                                                     above + 1, element, line_end_of(text->str))
                                   : g_strdup(element);
    g_string_insert(text, (above ? line : end_tag) - text->str, added);
}

static void add_to_text(GString *text, const char *element, guint count) {
    static const char count_tag[] = "<test-count>";
    g_autoptr(GRegex) pattern = g_regex_new(
        "(?s)<testset[^>]*\\sname\\s*=\\s*[\"']tests[\"'].*?</testset>", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0, end = 0;
    if (g_regex_match(pattern, text->str, 0, &match))
        g_match_info_fetch_pos(match, 0, &start, &end);
    const char *end_tag = g_strrstr_len(text->str + start, end - start, "</tests>");
    if (!end_tag) return;
    insert_element(text, end_tag, element);
    const char *tag =
        g_strstr_len(text->str + start,
                     strstr(text->str + start, "</testset>") - (text->str + start), count_tag);
    if (!tag) return;
    const gssize at = tag + strlen(count_tag) - text->str;
    g_autofree char *number = g_strdup_printf("%u", count);
    g_string_insert(g_string_erase(text, at, (gssize)strcspn(text->str + at, "<")), at, number);
}

/* The answer is stored only in a package that stores them. Otherwise the main solution writes it.
 */
static bool store_files(const Problem *problem, const Testset *set, const NewTest *test,
                        GError **error) {
    const guint last = set->tests->len;
    g_autofree char *input = polygon_numbered_path(set->node, "input-path-pattern", last + 1);
    g_autofree char *answer = polygon_numbered_path(set->node, "answer-path-pattern", last + 1);
    g_autofree char *earlier = polygon_numbered_path(set->node, "answer-path-pattern", last);
    if (!input || strstr(input, "..") || (answer && strstr(answer, "..")))
        return FAIL_IN_XML(error, set->node, "%s", "the patterns name no file in the package");
    g_autofree char *stored = problem_file_add(problem, input, test->input, error);
    if (!stored || !answer || !folder_has(problem->folder, earlier)) return stored != NULL;
    g_autofree char *stored_answer = problem_file_add(problem, answer, test->answer, error);
    return stored_answer != NULL;
}

char *polygon_add_test(const Problem *problem, const NewTest *test, GError **error) {
    g_autoptr(GString) text = plan_file_read(problem, POLYGON_CONFIG_FILE, error);
    if (!text) return NULL;
    if (strstr(text->str, test->name))
        return g_build_filename(problem->folder, POLYGON_CONFIG_FILE, NULL);
    g_auto(Testset) before = testset_of(text);
    g_autofree char *element = before.tests->len > 0 ? element_of(&before, test) : NULL;
    if (element) add_to_text(text, element, before.tests->len + 1);
    g_auto(Testset) after = testset_of(text);
    if (after.tests->len != before.tests->len + 1) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    POLYGON_CONFIG_FILE ": a test can be added only to a list of <tests>");
        return NULL;
    }
    return store_files(problem, &before, test, error)
               ? plan_file_replace(problem, POLYGON_CONFIG_FILE, text->str, error)
               : NULL;
}
