/* A package exported from Polygon, by its problem.xml. Only a full export holds the generated
 * tests. The tests that count are those of the testset "tests". */
#include <libxml/parser.h>
#include <libxml/xpath.h>

#include "toolkit/formats/common/reader.h"
#include "toolkit/judge/checkers/convention.h"

#define CONFIG_FILE "problem.xml"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlXPathContext, xmlXPathFreeContext)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlXPathObject, xmlXPathFreeObject)

/* Polygon states no limit on output. Codeforces allows about this much. */
enum { OUTPUT_MIB = 256 };

/* ---- XML */

/* Of xmlNode: what an XPath finds from `node`. */
static GPtrArray *find_all(xmlNode *node, const char *path) {
    g_autoptr(xmlXPathContext) context = xmlXPathNewContext(node->doc);
    g_autoptr(xmlXPathObject) found = xmlXPathNodeEval(node, (const xmlChar *)path, context);
    GPtrArray *nodes = g_ptr_array_new();
    for (int i = 0; found && found->nodesetval && i < found->nodesetval->nodeNr; i++)
        g_ptr_array_add(nodes, found->nodesetval->nodeTab[i]);
    return nodes;
}

static xmlNode *find(xmlNode *node, const char *path) {
    g_autoptr(GPtrArray) nodes = find_all(node, path);
    return nodes->len ? nodes->pdata[0] : NULL;
}

/* NULL if it is absent or empty. */
static char *text_at(xmlNode *node, const char *path) {
    const xmlNode *found = find(node, path);
    xmlChar *content = found ? xmlNodeGetContent(found) : NULL;
    g_autofree char *text = g_strdup((const char *)content);
    xmlFree(content);
    return text && *g_strstrip(text) ? g_steal_pointer(&text) : NULL;
}

static bool has_text(xmlNode *node, const char *path, const char *wanted) {
    g_autofree char *text = text_at(node, path);
    return g_strcmp0(text, wanted) == 0;
}

#define FAIL_IN_XML(error, node, format, ...)                                                      \
    FAIL(error, STATUS_UNABLE, CONFIG_FILE ":%ld: " format, xmlGetLineNo(node), __VA_ARGS__)

/* Leaves `number` as it was if there is none. */
static bool number_at(xmlNode *node, const char *path, double *number, GError **error) {
    g_autofree char *text = text_at(node, path);
    return !text || (parse_number(text, number) && *number >= 0 && *number < 1e15) ||
           FAIL_IN_XML(error, node, "%s must be a number, not '%.40s'", path, text);
}

static xmlDoc *load_config(const Reader *reader, GError **error) {
    g_autofree char *path = reader_file(reader, CONFIG_FILE, error);
    g_autoptr(GBytes) bytes = path ? bytes_of_file(path, YAML_MAX_BYTES, error) : NULL;
    if (!bytes) return NULL;
    g_autoptr(xmlDoc) document =
        xmlReadMemory(bytes_start(bytes), (int)g_bytes_get_size(bytes), NULL, NULL,
                      XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (document && !document->intSubset) return g_steal_pointer(&document);
    const xmlError *fault = document ? NULL : xmlGetLastError();
    g_autofree char *cause = g_strdup(fault && fault->message ? fault->message
                                      : document              ? "it may have no DOCTYPE"
                                                              : "it is empty");
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, CONFIG_FILE ":%d: %s", fault ? fault->line : 1,
                g_strchomp(cause));
    return NULL;
}

/* ---- Tests and groups */

typedef struct {
    Reader *reader;
    xmlNode *testset;
    GPtrArray *tests;   /* of xmlNode */
    GPtrArray *groups;  /* of the name of each test's group */
    GHashTable *opened; /* the names of the groups that are added, or are being added */
    char *input_pattern, *answer_pattern;
} Testset;

/* The pattern is a stranger's, so it is not handed to printf. */
static char *numbered_path(const char *pattern, guint number) {
    const char *mark = strchr(pattern, '%');
    const char *end = mark ? mark + 1 + strspn(mark + 1, G_CSET_DIGITS) : NULL;
    if (!mark || *end != 'd') return g_strdup(pattern);
    const int width = (int)MIN(g_ascii_strtoull(mark + 1, NULL, 10), 9);
    return g_strdup_printf("%.*s%0*u%s", (int)(mark - pattern), pattern, width, number, end + 1);
}

static bool add_test(const Testset *set, guint index, GError **error) {
    xmlNode *node = set->tests->pdata[index];
    g_autofree char *input = numbered_path(set->input_pattern, index + 1);
    g_autofree char *answer = numbered_path(set->answer_pattern, index + 1);
    g_autofree char *name = g_strdup_printf("%02u", index + 1);
    if (!reader_has(set->reader, input) && reader_has(set->reader, "doall.sh"))
        return FAIL(error, STATUS_UNABLE,
                    "%s is missing: this is a standard package; run its doall.sh, or export the "
                    "full package for Linux",
                    input);
    const bool has_answer =
        !set->reader->problem->interactor.path || reader_has(set->reader, answer);
    TestCase *test;
    if (!reader_add_test(set->reader, name, input, has_answer ? answer : NULL, &test, error))
        return false;
    if (!test) return true;
    const char *group = set->groups->pdata[index];
    test->is_sample = has_text(node, "@sample", "true");
    test->validator_flags = g_strdupv(
        (char **)(const char *[]){"--testset", "tests", *group ? "--group" : NULL, group, NULL});
    return number_at(node, "@points", &test->points, error);
}

static xmlNode *group_node(const Testset *set, const char *name) {
    g_autoptr(GPtrArray) nodes = find_all(set->testset, "groups/group");
    for (guint i = 0; i < nodes->len; i++)
        if (has_text(nodes->pdata[i], "@name", name)) return nodes->pdata[i];
    return NULL;
}

static bool add_group(const Testset *set, const char *name, GError **error);

/* What a group needs is added before it. */
// NOLINTNEXTLINE(misc-no-recursion): each group is opened once, and their number is bounded.
static bool add_needs(const Testset *set, xmlNode *node, GArray *needs, GError **error) {
    g_autoptr(GPtrArray) needed = find_all(node, "dependencies/dependency");
    for (guint i = 0; i < needed->len; i++) {
        g_autofree char *name = text_at(needed->pdata[i], "@group");
        if (name && group_node(set, name) && !add_group(set, name, error)) return false;
        guint index;
        if (!reader_find_group(set->reader, name, &index))
            return FAIL_IN_XML(error, node, "the group '%.40s' is unknown, or depends on itself",
                               name ? name : "");
        g_array_append_val(needs, index);
    }
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): each group is opened once, and their number is bounded.
static bool add_group(const Testset *set, const char *name, GError **error) {
    Problem *problem = set->reader->problem;
    if (!g_hash_table_add(set->opened, g_strdup(name))) return true;
    if (g_hash_table_size(set->opened) > PROBLEM_MAX_GROUPS)
        return FAIL(error, STATUS_UNABLE, "there are more than %d groups", PROBLEM_MAX_GROUPS);
    xmlNode *node = group_node(set, name);
    g_autoptr(GArray) needs = g_array_new(FALSE, FALSE, sizeof(guint));
    if (node && !add_needs(set, node, needs, error)) return false;
    TestGroup *group = problem_add_group(problem, *name ? name : "all", 0, needs);
    const guint first = problem->tests->len;
    for (guint i = 0; i < set->tests->len; i++)
        if (g_str_equal(set->groups->pdata[i], name) && !add_test(set, i, error)) return false;
    for (guint i = first; i < problem->tests->len; i++)
        group->points += problem_test(problem, i)->points;
    if (node && has_text(node, "@points-policy", "complete-group")) {
        if (!number_at(node, "@points", &group->points, error)) return false;
    } else if (group->points > 0) {
        group->rules = (GroupRules){.score = SCORE_SUM, .goes_on = true};
    }
    if (group->points > 0) problem->is_scored = true;
    return true;
}

static bool read_tests(Reader *reader, xmlNode *testset, GError **error) {
    g_autoptr(GPtrArray) tests = find_all(testset, "tests/test");
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *inputs = text_at(testset, "input-path-pattern");
    g_autofree char *answers = text_at(testset, "answer-path-pattern");
    if (!inputs) return FAIL_IN_XML(error, testset, "%s is missing", "input-path-pattern");
    if (!answers) answers = g_strconcat(inputs, ".a", NULL);
    for (guint i = 0; i < tests->len; i++) {
        char *name = text_at(tests->pdata[i], "@group");
        g_ptr_array_add(groups, name ? name : g_strdup(""));
    }
    const Testset set = {reader, testset, tests, groups, opened, inputs, answers};
    for (guint i = 0; i < tests->len; i++)
        if (!add_group(&set, groups->pdata[i], error)) return false;
    return true;
}

static bool read_limits(Problem *problem, xmlNode *testset, GError **error) {
    double time_ms = 0, memory_bytes = 0;
    if (!number_at(testset, "time-limit", &time_ms, error) ||
        !number_at(testset, "memory-limit", &memory_bytes, error))
        return false;
    problem->limits =
        (JudgeLimits){(int64_t)time_ms, (int64_t)memory_bytes, (int64_t)OUTPUT_MIB * MEBIBYTE};
    problem->input_file = text_at(testset, "../@input-file[. != 'stdin']");
    problem->output_file = text_at(testset, "../@output-file[. != 'stdout']");
    return true;
}

/* ---- Programs */

/* NULL where the file's extension tells as much. */
static char *language_of(xmlNode *program) {
    static const char *const names[][2] = {{"^python\\.(pypy)?2", "python2"},
                                           {"^python\\.pypy3", "pypy"},
                                           {"^cpp\\..*\\+\\+20", "cpp20"},
                                           {"^cpp\\..*\\+\\+2\\d", "cpp23"}};
    g_autofree char *type = text_at(program, "source/@type");
    for (size_t i = 0; type && i < G_N_ELEMENTS(names); i++)
        if (g_regex_match_simple(names[i][0], type, 0, 0)) return g_strdup(names[i][1]);
    return NULL;
}

/* Polygon compiles a program in files/, wherever the package has put a copy. */
static bool complete_tool(Reader *reader, xmlNode *node, ProgramSource *source, GError **error) {
    source->language = language_of(node);
    for (GStrv header = source->beside; header && *header; header++)
        if (g_str_has_suffix(*header, "/testlib.h")) return true;
    return !reader_has(reader, "files/testlib.h") ||
           reader_put_beside(reader, "files/testlib.h", source, error);
}

static bool read_tool(Reader *reader, xmlNode *node, ProgramSource *source, GError **error) {
    g_autofree char *path = node ? text_at(node, "source/@path") : NULL;
    return !path || (reader_program(reader, path, source, error) &&
                     complete_tool(reader, node, source, error));
}

static void add_solution(Reader *reader, xmlNode *node) {
    static const struct {
        const char *tag;
        JuryKind kind;
        VerdictSet verdicts;
    } tags[] = {
        {"main", KIND_ACCEPTED, ONLY(AC)},
        {"accepted", KIND_ACCEPTED, ONLY(AC)},
        {"wrong-answer", KIND_WRONG_ANSWER, ONLY(WA)},
        {"presentation-error", KIND_WRONG_ANSWER, ONLY(WA)},
        {"time-limit-exceeded", KIND_TIME_LIMIT_EXCEEDED, ONLY(TLE)},
        {"time-limit-exceeded-or-accepted", KIND_OTHER, ONLY(TLE) | ONLY(AC)},
        {"time-limit-exceeded-or-memory-limit-exceeded", KIND_BRUTE_FORCE, ONLY(TLE) | ONLY(MLE)},
        {"memory-limit-exceeded", KIND_RUN_TIME_ERROR, ONLY(MLE)},
        {"rejected", KIND_REJECTED, ANY_FAILURE},
        {"failed", KIND_REJECTED, ANY_FAILURE | ONLY(JE)}};
    g_autofree char *path = text_at(node, "source/@path"), *tag = text_at(node, "@tag");
    if (!path) return;
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++) {
        if (g_strcmp0(tag, tags[i].tag) != 0) continue;
        JuryProgram *program = reader_add_submission(reader, path, tags[i].kind);
        if (!program) return;
        program->verdicts = tags[i].verdicts;
        program->source.language = language_of(node);
        return;
    }
    checks_skip(reader->problem->findings, path, "its tag '%s' names no verdict", tag ? tag : "");
}

static bool read_programs(Reader *reader, xmlNode *root, GError **error) {
    reader->problem->checker_style.convention = &testlib_convention;
    if (has_text(root, "judging/@treat-points-from-checker-as-percent", "true"))
        reader->problem->checker_style.points = POINTS_AS_PER_CENT;
    if (!read_tool(reader, find(root, "assets/checker"), &reader->problem->checker, error) ||
        !read_tool(reader, find(root, "assets/interactor"), &reader->problem->interactor, error))
        return false;
    g_autoptr(GPtrArray) validators =
        find_all(root, "assets/validators/validator | assets/validator");
    for (guint i = 0; i < validators->len; i++) {
        g_autofree char *path = text_at(validators->pdata[i], "source/@path");
        InputValidator *added = path ? reader_add_validator(reader, path, VALIDATOR_TESTLIB) : NULL;
        if (added && !complete_tool(reader, validators->pdata[i], &added->source, error))
            return false;
    }
    g_autoptr(GPtrArray) solutions = find_all(root, "assets/solutions/solution");
    for (guint i = 0; i < solutions->len; i++) add_solution(reader, solutions->pdata[i]);
    if (find(root, "judging[@run-count > 1]"))
        problem_cannot_judge(reader->problem, "multi-pass problems");
    if (find(root, "files/resources/file/assets/asset[@name = 'solution']"))
        problem_cannot_judge(reader->problem,
                             "Polygon's graders, which are compiled with each solution");
    return true;
}

static bool read_polygon(Reader *reader, GError **error) {
    g_autoptr(xmlDoc) document = load_config(reader, error);
    if (!document) return false;
    xmlNode *root = xmlDocGetRootElement(document);
    xmlNode *testset = find(root, "/problem/judging/testset[@name = 'tests']");
    if (!testset) return FAIL_IN_XML(error, root, "there is no testset named '%s'", "tests");
    g_autofree char *any_name = text_at(root, "names/name/@value");
    g_autofree char *english = text_at(root, "names/name[@language = 'english']/@value");
    g_autofree char *id = text_at(root, "@short-name");
    reader_set_name(reader, english ? english : any_name);
    if (id) {
        g_free(reader->problem->id);
        reader->problem->id = g_steal_pointer(&id);
    }
    return read_limits(reader->problem, testset, error) && read_programs(reader, root, error) &&
           read_tests(reader, testset, error);
}

static bool recognises(const char *folder) { return folder_has(folder, CONFIG_FILE); }

const PackageReader reader_polygon = {"polygon", recognises, read_polygon};
