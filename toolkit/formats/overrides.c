/* The user's flags, and a contest's keys for one problem, override what its package states. */
#include "toolkit/formats/cms/convention.h"
#include "toolkit/formats/load_steps.h"
#include "toolkit/problem/test_list.h"

/* ---- The checker */

static bool read_style(const Reader *reader, const char *name, CheckerStyle *style,
                       GError **error) {
    if (!name) name = reader->wants_icpc_checkers ? "icpc" : "testlib";
    if (g_str_equal(name, "icpc")) *style = (CheckerStyle){.convention = &icpc_convention};
    else if (g_str_equal(name, "testlib"))
        *style = (CheckerStyle){.convention = &testlib_convention};
    else if (g_str_equal(name, "cms")) *style = (CheckerStyle){.convention = &cms_convention};
    else
        return FAIL(error, STATUS_UNABLE, "--checker-style takes icpc, testlib or cms, not '%s'",
                    name);
    return true;
}

static bool replace_checker(Reader *reader, const LoadOptions *options, GError **error) {
    Problem *problem = reader->problem;
    CheckerStyle style;
    if (!read_style(reader, options->checker_style, &style, error)) return false;
    if (options->float_tolerance)
        return FAIL(error, STATUS_UNABLE, "--float-tolerance has no use with --checker");
    const bool is_same_style = style.convention == problem->checker_style.convention;
    if (problem->interactor.path && (style.convention != &testlib_convention || !is_same_style))
        return FAIL(error, STATUS_UNABLE, "--checker has no use: the problem is interactive");
    program_source_clear(&problem->checker);
    problem->checker = (ProgramSource){.path = g_strdup(options->checker), .may_script = true};
    source_add_headers(&problem->checker);
    if (is_same_style) style = problem->checker_style;
    style.operands = NULL;
    style.is_guessed = !options->checker_style;
    problem->checker_style = style;
    /* A checker of another kind would take the package's flags for the names of files. */
    for (guint i = 0; !(is_same_style && reader->wants_icpc_checkers) && i < problem->tests->len;
         i++)
        g_clear_pointer(&problem_test(problem, i)->checker_flags, g_strfreev);
    return true;
}

/* Of a comparison's flags, those that have nothing to do with numbers. */
static void keep_sensitivities(GStrvBuilder *kept, GStrv flags) {
    for (; flags && *flags; flags++)
        if (g_str_has_suffix(*flags, "_sensitive")) g_strv_builder_add(kept, *flags);
}

/* It replaces the problem's tolerances, and its checker if it has one. */
static bool apply_tolerance(Problem *problem, const char *tolerance, GError **error) {
    double number = 0;
    if (!parse_number(tolerance, &number) || number < 0)
        return FAIL(error, STATUS_UNABLE, "--float-tolerance takes a number such as 1e-6, not '%s'",
                    tolerance);
    if (problem->interactor.path)
        return FAIL(error, STATUS_UNABLE,
                    "--float-tolerance has no use: the problem is interactive");
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
    for (guint i = 0; i < problem->tests->len; i++) {
        TestCase *test = problem_test(problem, i);
        keep_sensitivities(flags, test->checker_flags);
        g_strv_builder_add_many(flags, "float_tolerance", tolerance, NULL);
        g_strfreev(test->checker_flags);
        test->checker_flags = g_strv_builder_end(flags);
    }
    if (problem->comparison) {
        g_auto(GStrv) all = g_strsplit(problem->comparison, " ", -1);
        keep_sensitivities(flags, all);
        g_auto(GStrv) kept = g_strv_builder_end(flags);
        g_free(problem->comparison);
        problem->comparison = g_strjoinv(" ", kept);
    }
    program_source_clear(&problem->checker);
    return true;
}

/* ---- Tests */

/* What is amiss with the package's own tests no longer matters. */
static void forget_faults_of_tests(Problem *problem) {
    g_clear_error(&problem->defect);
    for (guint i = problem->findings->items->len; i-- > 0;)
        if (g_regex_match_simple("^(tests$|test |group )", checks_at(problem->findings, i)->name,
                                 G_REGEX_RAW, 0))
            g_array_remove_index(problem->findings->items, i);
}

static void forget_tests(Problem *problem) {
    forget_faults_of_tests(problem);
    g_array_set_size(problem->tests, 0);
    g_array_set_size(problem->groups, 0);
    problem->root.rules = (GroupRules){.score = SCORE_SUM};
    problem->root.points = 0;
    problem->is_scored = problem->lowest_wins = false;
}

/* The tests of --tests are one group, and are checked with the flags of the package's last. */
static bool replace_tests(Reader *reader, const char *folder, GError **error) {
    Problem *problem = reader->problem;
    g_autoptr(TestList) tests = test_list_find(folder, error);
    if (!tests) return false;
    g_auto(GStrv) flags =
        problem->tests->len
            ? g_strdupv(problem_test(problem, problem->tests->len - 1)->checker_flags)
            : NULL;
    forget_tests(problem);
    problem_add_group(problem, "all", 0, NULL);
    for (guint i = 0; i < tests->len; i++) {
        const TestCase *file = test_list_at(tests, i);
        problem_add_test(problem, file->name, file->input_path, file->answer_path)->checker_flags =
            g_strdupv(flags);
    }
    return reader_clean_tests(reader, error);
}

bool override_tests(Reader *reader, const LoadOptions *options, GError **error) {
    Problem *problem = reader->problem;
    if (options->tests && !problem->plugin && !replace_tests(reader, options->tests, error))
        return false;
    if (options->needs_no_tests) forget_faults_of_tests(problem);
    if (options->needs_no_tests || reader->follows_scoring ||
        (!options->scoring && !options->subtasks))
        return true;
    if (!g_str_equal(problem->format, FORMAT_PLAIN) && (!options->tests || problem->plugin))
        return FAIL(
            error, STATUS_UNABLE,
            "'%s' is for a plain folder of tests, and this problem says itself how it is scored",
            options->scoring ? "scoring" : "subtasks");
    return plain_score(problem, options->scoring, options->subtasks, error);
}

/* ---- The rest */

static void override_limits(Problem *problem, JudgeLimits given) {
    if (given.time_ms) problem->limits.time_ms = given.time_ms;
    if (given.time_ms) problem->time_rule.is_derived = false;
    if (given.memory_bytes) problem->limits.memory_bytes = given.memory_bytes;
    if (given.memory_bytes) problem->leaves_memory_to_judge = false;
    if (given.output_bytes) problem->limits.output_bytes = given.output_bytes;
    for (guint i = 0; i < problem->tests->len; i++) {
        if (given.time_ms) problem_test(problem, i)->limits.time_ms = 0;
        if (given.memory_bytes) problem_test(problem, i)->limits.memory_bytes = 0;
    }
}

static bool is_file_name(const char *name) {
    return !name || g_regex_match_simple("^\\w[\\w.-]{0,63}\\z", name, G_REGEX_RAW, 0);
}

static bool override_files(Problem *problem, const LoadOptions *options, GError **error) {
    const char *const given[] = {options->input_file, options->output_file};
    char **const names[] = {&problem->input_file, &problem->output_file};
    for (size_t i = 0; i < G_N_ELEMENTS(given); i++) {
        if (given[i] && problem->interactor.path)
            return FAIL(error, STATUS_UNABLE,
                        "an interactive problem can have no input or output file");
        if (given[i]) {
            g_free(*names[i]);
            *names[i] = g_strdup(given[i]);
        }
        if (!is_file_name(*names[i]))
            return FAIL(error, STATUS_UNABLE,
                        "the input and output files must have plain names, unlike '%.80s'",
                        *names[i]);
    }
    return !problem->input_file || g_strcmp0(problem->input_file, problem->output_file) != 0 ||
           FAIL(error, STATUS_UNABLE, "the input and output files are both named '%s'",
                problem->input_file);
}

bool override_settings(Reader *reader, const LoadOptions *options, GError **error) {
    override_limits(reader->problem, options->limits);
    if (!override_files(reader->problem, options, error)) return false;
    if (reader->problem->task.manager.source.path && (options->checker || options->float_tolerance))
        return FAIL(error, STATUS_UNABLE, "%s has no use: the problem's manager rules",
                    options->checker ? "--checker" : "--float-tolerance");
    if (options->checker) return replace_checker(reader, options, error);
    if (options->checker_style && !g_str_equal(reader->problem->format, FORMAT_PLAIN))
        return FAIL(error, STATUS_UNABLE, "--checker-style needs --checker");
    if (options->float_tolerance)
        return apply_tolerance(reader->problem, options->float_tolerance, error);
    /* A plain folder's own checker may be in any style. */
    return !options->checker_style ||
           (reader->problem->checker.path
                ? read_style(reader, options->checker_style, &reader->problem->checker_style, error)
                : FAIL(error, STATUS_UNABLE, "--checker-style needs --checker"));
}
