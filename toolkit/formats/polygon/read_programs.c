/* The programs of a Polygon package: its checker, interactor and validators with the tests that it
 * brings for them, and its solutions with what each is tagged to get. */
#include "toolkit/formats/polygon/read.h"

/* NULL where the file's extension tells as much. */
static char *language_of(xmlNode *program) {
    static const char *const names[][2] = {{"^python\\.(pypy)?2", "python2"},
                                           {"^python\\.pypy3", "pypy"},
                                           {"^cpp\\..*\\+\\+20", "cpp20"},
                                           {"^cpp\\..*\\+\\+2\\d", "cpp23"}};
    g_autofree char *type = xml_text(program, "source/@type");
    for (size_t i = 0; type && i < G_N_ELEMENTS(names); i++)
        if (g_regex_match_simple(names[i][0], type, 0, 0)) return g_strdup(names[i][1]);
    return NULL;
}

/* ---- The checker, the interactor and the validators */

/* Polygon compiles a program among the resources that have a type, wherever the package has put a
 * copy. The others are for statements, or go only with the programs that they name. */
static bool complete_tool(Reader *reader, xmlNode *node, ProgramSource *source, GError **error) {
    source->language = language_of(node);
    g_autofree char *path = g_strdup_printf(
        "/problem/files/resources/file[@type and (not(assets) or assets/asset/@name = '%s')]/@path",
        (const char *)node->name);
    g_autoptr(GPtrArray) resources = xml_find_all(node, path);
    for (guint i = 0; i < resources->len; i++) {
        g_autofree char *name = xml_text(resources->pdata[i], ".");
        if (name && reader_has(reader, name) && !reader_put_beside(reader, name, source, error))
            return false;
    }
    return true;
}

bool polygon_read_tool(Reader *reader, xmlNode *node, ProgramSource *source, GError **error) {
    if (!node) return true;
    g_autofree char *path = xml_text(node, "source/@path");
    if (!path) return FAIL_IN_XML(error, node, "the %s has no source", (const char *)node->name);
    return reader_program(reader, path, source, error) &&
           complete_tool(reader, node, source, error);
}

static void read_checker_tests(Reader *reader, xmlNode *checker) {
    g_autoptr(GPtrArray) tests = xml_find_all(checker, "testset/tests/test");
    for (guint i = 0; i < tests->len; i++) {
        xmlNode *test = tests->pdata[i], *set = test->parent->parent;
        g_autofree char *name = g_strdup_printf("checker-test %u", i + 1);
        g_autofree char *input = polygon_numbered_path(set, "input-path-pattern", i + 1);
        g_autofree char *output = polygon_numbered_path(set, "output-path-pattern", i + 1);
        g_autofree char *answer = polygon_numbered_path(set, "answer-path-pattern", i + 1);
        const SelfTestUse use = xml_has_text(test, "@verdict", "ok") ? SELF_TEST_VALID_OUTPUT
                                : xml_has_text(test, "@verdict", "crashed")
                                    ? SELF_TEST_CHECKER_FAILS
                                    : SELF_TEST_INVALID_OUTPUT;
        if (input && output && answer)
            reader_add_self_test(reader, use, name, input, answer, output);
        else checks_fail(reader->problem->findings, name, "a pattern for its files is missing");
    }
}

static bool read_checker(Reader *reader, xmlNode *node, GError **error) {
    if (!node || reader->replaces_checker) return true;
    g_autofree char *type = xml_text(node, "@type");
    if (type && !g_str_equal(type, "testlib"))
        return reader_cannot_check(reader, "checkers of the type '%.40s'", type);
    read_checker_tests(reader, node);
    return polygon_read_tool(reader, node, &reader->problem->checker, error);
}

static void read_validator_tests(Reader *reader, xmlNode *root) {
    g_autoptr(GPtrArray) tests = xml_find_all(root, "(assets//validator)[1]/testset/tests/test");
    for (guint i = 0; i < tests->len; i++) {
        xmlNode *test = tests->pdata[i];
        g_autofree char *name = g_strdup_printf("validator-test %u", i + 1);
        g_autofree char *input =
            polygon_numbered_path(test->parent->parent, "input-path-pattern", i + 1);
        const SelfTestUse use = xml_has_text(test, "@verdict", "valid") ? SELF_TEST_VALID_INPUT
                                                                        : SELF_TEST_INVALID_INPUT;
        if (!input)
            checks_fail(reader->problem->findings, name, "a pattern for its file is missing");
        SelfTest *added = input ? reader_add_self_test(reader, use, name, input, NULL, NULL) : NULL;
        if (!added) continue;
        g_autofree char *set = xml_text(test, "@testset"), *group = xml_text(test, "@group");
        g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
        if (set) g_strv_builder_add_many(flags, "--testset", set, NULL);
        if (group) g_strv_builder_add_many(flags, "--group", group, NULL);
        added->test.validator_flags = g_strv_builder_end(flags);
    }
}

static bool read_validators(Reader *reader, xmlNode *root, GError **error) {
    g_autoptr(GPtrArray) nodes =
        xml_find_all(root, "assets/validators/validator | assets/validator");
    for (guint i = 0; i < nodes->len; i++) {
        g_autofree char *path = xml_text(nodes->pdata[i], "source/@path");
        InputValidator *added = path ? reader_add_validator(reader, path, VALIDATOR_TESTLIB) : NULL;
        if (added && !complete_tool(reader, nodes->pdata[i], &added->source, error)) return false;
    }
    read_validator_tests(reader, root);
    return true;
}

/* An interactor that lists its runs takes part in both. So does that of an older export, which has
 * only a tag to say that it runs twice. */
static bool read_passes(Problem *problem, xmlNode *root, GError **error) {
    xmlNode *judging = xml_find(root, "judging");
    const bool has_tag = xml_find(root, "tags/tag[@value = 'run-twice']");
    double count = 1;
    if (judging && !xml_number(judging, "@run-count", &count, error)) return false;
    if (count > 2) return problem_cannot_judge(problem, "more than two runs in a Polygon package");
    if (count < 2 && !has_tag) return true;
    const bool are_both_interactive =
        problem->interactor.path &&
        (count < 2 || xml_find(root, "assets/interactor/runs/run[. = 2]"));
    problem->task.passes = 2;
    problem->task.pass_style = are_both_interactive ? PASS_BY_OUTPUT_INTERACTIVE : PASS_BY_OUTPUT;
    return true;
}

/* ---- Graders: the resources that are compiled with a solution */

typedef struct {
    const char *code;   /* the ICPC format's */
    const char *prefix; /* a pattern for how Polygon's types of it begin */
    const char *extension;
    const char *submission_name; /* where a grader must know it by name */
} GraderLanguage;

/* Its for-types is a list of masks such as "cpp.*". */
static bool is_for(xmlNode *resource, const GraderLanguage *language) {
    g_autofree char *masks = xml_text(resource, "@for-types | @for-type");
    g_autofree char *pattern = g_strdup_printf("(^|[;, ])(\\*|%s(?![a-z]))", language->prefix);
    return !masks || g_regex_match_simple(pattern, masks, 0, 0);
}

static bool read_grader(Reader *reader, const GPtrArray *resources, const GraderLanguage *language,
                        GError **error) {
    SourceRules *rules = &reader->problem->source_rules;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *entry_point = NULL;
    for (guint i = 0; i < resources->len; i++) {
        g_autofree char *name = xml_text(resources->pdata[i], "@path");
        if (!name || !is_for(resources->pdata[i], language)) continue;
        char *path = reader_file(reader, name, error);
        if (!path) return false;
        g_ptr_array_add(files, path);
        const bool is_main = xml_has_text(resources->pdata[i], "@main", "true") ||
                             g_regex_match_simple("grader[^/]*$", name, G_REGEX_CASELESS, 0);
        if (!is_main || !g_str_has_suffix(name, language->extension)) continue;
        g_free(entry_point);
        entry_point = g_path_get_basename(name);
    }
    if (files->len == 0) return true;
    g_ptr_array_add(files, NULL);
    Grader *grader = source_rules_add_grader(rules, language->code);
    grader->files = g_strdupv((GStrv)files->pdata);
    grader->entry_point = g_steal_pointer(&entry_point);
    if (grader->entry_point) grader->submission_name = g_strdup(language->submission_name);
    return true;
}

static bool read_graders(Reader *reader, xmlNode *root, GError **error) {
    static const GraderLanguage languages[] = {{"c", "c", ".c", NULL},
                                               {"cpp", "cpp", ".cpp", NULL},
                                               {"java", "java", ".java", NULL},
                                               {"kotlin", "kotlin", ".kt", NULL},
                                               {"go", "go", ".go", NULL},
                                               {"rust", "rust", ".rs", "solution.rs"},
                                               {"pascal", "pas(cal)?", ".pas", "solution.pas"},
                                               {"python3", "python", ".py", "solution.py"}};
    static const char for_solutions[] = "files/resources/file[assets/asset/@name = 'solution']";
    g_autoptr(GPtrArray) resources = xml_find_all(root, for_solutions);
    /* Headers alone are a library, which a submission in another language can do without. */
    bool are_headers = true;
    for (guint i = 0; i < resources->len; i++) {
        g_autofree char *name = xml_text(resources->pdata[i], "@path");
        if (xml_find(resources->pdata[i], "stages/stage[@name != 'compile']"))
            return problem_cannot_judge(reader->problem,
                                        "files that a solution reads as it runs ('%.80s')",
                                        name ? name : "");
        are_headers = are_headers && name && g_regex_match_simple("\\.h(pp)?$", name, 0, 0);
    }
    reader->problem->source_rules.are_graders_optional = resources->len > 0 && are_headers;
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++)
        if (!read_grader(reader, resources, &languages[i], error)) return false;
    return resources->len == 0 || reader->problem->source_rules.graders ||
           problem_cannot_judge(reader->problem, "graders in none of the languages that it knows");
}

/* ---- Solutions */

typedef struct {
    const char *name;
    JuryKind kind;
    VerdictSet verdicts;
} Tag;

/* NULL for one that names no verdict. */
static const Tag *tag_of(xmlNode *node) {
    static const Tag tags[] = {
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
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++)
        if (xml_has_text(node, "@tag", tags[i].name)) return &tags[i];
    return NULL;
}

/* A solution may have a tag for each group too. */
static void read_extra_tags(JuryProgram *program, xmlNode *solution) {
    g_autoptr(GPtrArray) nodes = xml_find_all(solution, "extra-tags/extra-tag[@group]");
    for (guint i = 0; i < nodes->len; i++) {
        const Tag *tag = tag_of(nodes->pdata[i]);
        g_autofree char *group = xml_text(nodes->pdata[i], "@group");
        if (!tag || !group) continue;
        g_autofree char *quoted = g_regex_escape_string(group, -1);
        g_autofree char *pattern = g_strconcat("^", quoted, "$", NULL);
        const TestExpectation rule = {.scope = pattern_new(pattern, NULL, NULL),
                                      .scope_text = g_strdup(group),
                                      .permitted = tag->verdicts | ONLY(AC),
                                      .required = tag->verdicts};
        g_array_append_val(program->on_tests, rule);
        program->runs_all_tests = true;
    }
}

static void add_solution(Reader *reader, xmlNode *node) {
    g_autofree char *path = xml_text(node, "source/@path"), *name = xml_text(node, "@tag");
    const Tag *tag = tag_of(node);
    if (!path || g_strcmp0(name, "do-not-run") == 0) return;
    if (!tag)
        checks_skip(reader->problem->findings, path, "its tag '%s' names no verdict",
                    name ? name : "");
    JuryProgram *program = tag ? reader_add_submission(reader, path, tag->kind) : NULL;
    if (!program) return;
    program->verdicts = tag->verdicts;
    program->is_model = g_str_equal(tag->name, "main");
    program->source.language = language_of(node);
    read_extra_tags(program, node);
}

bool polygon_read_programs(Reader *reader, xmlNode *root, GError **error) {
    Problem *problem = reader->problem;
    char *own_testlib = reader_file(reader, "files/testlib.h", NULL);
    if (own_testlib) {
        g_free(problem->testlib);
        problem->testlib = own_testlib;
    }
    problem->checker_style.convention = &testlib_convention;
    if (xml_has_text(root, "judging/@treat-points-from-checker-as-percent", "true"))
        problem->checker_style.points = POINTS_AS_PER_CENT;
    if (!read_checker(reader, xml_find(root, "assets/checker"), error) ||
        !polygon_read_tool(reader, xml_find(root, "assets/interactor"), &problem->interactor,
                           error) ||
        !read_validators(reader, root, error))
        return false;
    g_autoptr(GPtrArray) solutions = xml_find_all(root, "assets/solutions/solution");
    for (guint i = 0; i < solutions->len; i++) add_solution(reader, solutions->pdata[i]);
    return read_passes(problem, root, error) && read_graders(reader, root, error);
}
