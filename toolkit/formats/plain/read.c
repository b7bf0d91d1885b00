/* A folder of inputs and answers. It states no limits and no groups. A checker beside the tests is
 * called as testlib's are, which is how our own plain package has it. */
#include "toolkit/base/test_pairs.h"
#include "toolkit/formats/plain/foreign.h"

static void list_files(const char *top, const char *folder, GPtrArray *paths) {
    g_autofree char *path = g_build_filename(top, folder, NULL);
    g_autoptr(GPtrArray) names = folder_names(path);
    for (guint i = 0; i < names->len; i++)
        g_ptr_array_add(paths, g_build_filename(folder, names->pdata[i], NULL));
}

/* Tests in other subfolders are judged too, but do not tell a problem from a folder of problems. */
static bool recognises(const char *folder) {
    static const char *const places[] = {"",       "in",        "out",     "ans",     "input",
                                         "output", "inputs",    "outputs", "test",    "tests",
                                         "data",   "testcases", "sample",  "samples", "secret"};
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) list_files(folder, places[i], paths);
    g_autoptr(GArray) pairs = test_pairs_among(paths);
    for (guint i = 0; i < pairs->len; i++)
        if (test_pair_at(pairs, i)->input && test_pair_at(pairs, i)->answer) return true;
    return false;
}

/* The names at the top that match a pattern. */
static GPtrArray *names_like(const Reader *reader, const char *pattern) {
    GPtrArray *names = reader_list(reader, "");
    for (guint i = names->len; i-- > 0;)
        if (!g_regex_match_simple(pattern, names->pdata[i], G_REGEX_RAW | G_REGEX_CASELESS, 0))
            g_ptr_array_remove_index(names, i);
    return names;
}

/* The source files at the top with one of these names before their extension. */
static GPtrArray *sources_named(const Reader *reader, const char *stems) {
    g_autofree char *pattern = g_strdup_printf("^(%s)\\.[^.]+$", stems);
    GPtrArray *names = names_like(reader, pattern);
    for (guint i = names->len; i-- > 0;)
        if (!language_of_file(reader->languages, names->pdata[i]))
            g_ptr_array_remove_index(names, i);
    return names;
}

/* A solution, which may have any name, takes no arguments. */
static bool takes_arguments(const Reader *reader, const char *name) {
    g_autofree char *text = reader_text(reader, name, NULL);
    return text && g_regex_match_simple("testlib|(argv|args)\\s*\\[\\s*[1-9]|ParamStr|\\$[1-3]",
                                        text, G_REGEX_CASELESS, 0);
}

/* Without its checker the problem would be judged by its tokens, which fails right programs. */
static bool read_checker(Reader *reader, GError **error) {
    g_autoptr(GPtrArray) checkers = sources_named(reader, "checker");
    g_autoptr(GPtrArray) others = sources_named(reader, "check|chk|spj|scorer|correttore");
    g_autoptr(GPtrArray) built = names_like(
        reader, "^(checker|chk|spj)(\\.(exe|jar|c|cc|cpp|hs|rb|pl|js|cs))?$|^check\\.(exe|jar)$");
    if (checkers->len > 1)
        return FAIL(error, STATUS_UNABLE, "both %s and %s are checkers; choose one with --checker",
                    (const char *)checkers->pdata[0], (const char *)checkers->pdata[1]);
    reader->problem->checker_style = (CheckerStyle){&testlib_convention, .is_guessed = true};
    if (checkers->len == 1) return reader_checker(reader, checkers->pdata[0], error);
    const char *suspect = built->len > 0 ? built->pdata[0] : NULL;
    for (guint i = 0; i < others->len; i++)
        if (takes_arguments(reader, others->pdata[i])) suspect = others->pdata[i];
    return !suspect ||
           FAIL(error, STATUS_UNABLE,
                "%s seems to be a checker; name its source with --checker, or move it away",
                suspect);
}

/* Feedback shows a sample in full, so only a name that can mean nothing else makes one. */
static void mark_samples(Problem *problem) {
    g_autoptr(GRegex) sample =
        g_regex_new("^((tests?|testcases|data|in|inputs?)/)?samples?([-_.]?\\d+)?(/|$)",
                    G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < problem->tests->len; i++) {
        TestCase *test = problem_test(problem, i);
        test->is_sample = g_regex_match(sample, test->name, 0, NULL);
    }
}

static void read_statements(Reader *reader) {
    reader_find_texts(reader, "", "(?:statement|problem)", reader_add_statement);
    reader_find_texts(reader, "statement", "(?:statement|problem)", reader_add_statement);
}

/* The one in our own plain package says in its first lines how it is called. */
static bool is_own_interactor(const Reader *reader, const char *name) {
    g_autofree char *text =
        g_str_has_prefix(name, "interactor.") ? reader_text(reader, name, NULL) : NULL;
    return text && g_regex_match_simple("PK_TO_OPERANDS\\W+ioa\\b.*PK_TO_REPLY\\W+PK_BY_TESTLIB",
                                        text, G_REGEX_DOTALL, 0);
}

static bool read_plain(Reader *reader, GError **error) {
    Problem *problem = reader->problem;
    if (!foreign_check_absent(problem->folder, error) ||
        (!reader->replaces_checker && !read_checker(reader, error)) ||
        !reader_time_limit_file(reader, &problem->limits.time_ms, error))
        return false;
    g_autoptr(GPtrArray) partners = sources_named(reader, "interactor|manager|grader");
    if (partners->len == 1 && is_own_interactor(reader, partners->pdata[0])) {
        problem->checker_style = (CheckerStyle){.convention = &testlib_convention};
        if (!reader_program(reader, partners->pdata[0], &problem->interactor, error)) return false;
    } else if (partners->len > 0) {
        problem_cannot_judge(problem, "%s in a plain folder, which cannot say how to run it",
                             (const char *)partners->pdata[0]);
    }
    g_autoptr(GPtrArray) validators = sources_named(reader, "validator");
    if (validators->len > 0) reader_add_validator(reader, validators->pdata[0], VALIDATOR_TESTLIB);
    problem->comparison = g_strdup("case_sensitive");
    read_statements(reader);
    reader_add_attachments(reader, "attachments");
    reader_add_submissions(reader, NULL);
    problem_add_group(problem, "all", 0, NULL);
    if (!reader_add_pairs(reader, "", error)) return false;
    mark_samples(problem);
    return reader_clean_tests(reader, error);
}

const PackageReader reader_plain = {"plain", recognises, read_plain};
