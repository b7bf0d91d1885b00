/* An FPS file, once unpack.c has made files of it, as HUSTOJ's judge scores it.
 *
 * Tests run in the order of their names, and each is an equal share of 100, unless some name has an
 * [N] in it. Then a test is worth its N, or else 10, and neighbours whose names agree up to the
 * first dot are one subtask, which is all or nothing.
 *
 * Where HUSTOJ has a setting, this follows the one that it is shipped with. */
#include "toolkit/formats/common/known.h"
#include "toolkit/formats/common/manifest.h"
#include "toolkit/formats/fps/convention.h"
#include "toolkit/formats/fps/unpack.h"

enum { UNMARKED_POINTS = 10, TOTAL_POINTS = 100 };

/* Its judge replaces a longer time limit with 1 s, and a larger memory limit with this one. */
enum { TIME_MAX_MS = 300000, MEMORY_MAX_MIB = 2048 };

/* A template only fills the editor on the site. */
static const Known elements[] = {
    {HONOURED,
     "title source url description input output hint img time_limit memory_limit sample_input "
     "sample_output test_input test_output spj tpj interactor solution prepend append remote_oj",
     NULL},
    {HARMLESS, "template remote_id", NULL},
    {0}};

/* ---- Tests */

/* False if the name gives none. A mark at its very start is not seen. */
static bool points_in_name(const char *name, double *points) {
    const char *mark = strchr(name, '[');
    const bool has_mark = mark && mark > name && g_ascii_isdigit(mark[1]);
    *points =
        has_mark ? (double)MIN(g_ascii_strtoull(mark + 1, NULL, 10), G_MAXINT) : UNMARKED_POINTS;
    return has_mark;
}

static bool add_test(Reader *reader, const char *input, bool has_marks, GError **error) {
    Problem *problem = reader->problem;
    g_autofree char *stem = g_strndup(input, strlen(input) - strlen(".in"));
    g_autofree char *answer = g_strconcat(stem, ".out", NULL);
    g_autofree char *subtask = has_marks ? g_strndup(input, strcspn(input, ".")) : g_strdup("all");
    const guint count = problem->groups->len;
    if (count == 0 || !g_str_equal(problem_group(problem, count - 1)->name, subtask))
        problem_add_group(problem, subtask, 0, NULL);
    const bool needs_answer = !problem_has_own_checker(problem) || reader_has(reader, answer);
    TestCase *test;
    if (!reader_add_test(reader, stem, input, needs_answer ? answer : NULL, &test, error))
        return false;
    if (!test) return true;
    points_in_name(input, &test->points);
    test->is_sample = g_str_equal(stem, FPS_SAMPLE);
    problem_group(problem, test->group)->points += test->points;
    return true;
}

static bool read_tests(Reader *reader, GError **error) {
    Problem *problem = reader->problem;
    g_autoptr(GPtrArray) names = reader_list(reader, "");
    bool has_marks = false;
    for (guint i = 0; i < names->len; i++)
        has_marks = points_in_name(names->pdata[i], &(double){0}) || has_marks;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        const bool is_answer = g_str_has_suffix(name, ".out");
        if (!is_answer && !g_str_has_suffix(name, ".in")) continue;
        g_autofree char *input = g_strdup_printf("%.*s.in", (int)(strrchr(name, '.') - name), name);
        if (!(is_answer && reader_has(reader, input)) && !add_test(reader, input, has_marks, error))
            return false;
    }
    problem->is_scored = true;
    if (!has_marks && problem->groups->len > 0) reader_share_points(reader, 0, TOTAL_POINTS);
    /* A score is a percentage, so more than 100 points are scaled down. Fewer are not scaled up. */
    const double total = problem_max_score(problem);
    for (guint i = 0; i < problem->groups->len; i++) {
        TestGroup *group = problem_group(problem, i);
        if (total > TOTAL_POINTS) group->points *= TOTAL_POINTS / total;
        group->rules.verdict = FAIL_AS_WORST;
        group->rules.goes_on = true;
    }
    if (!has_marks || total <= TOTAL_POINTS) return true;
    problem->scoring.unscaled_total = total;
    for (guint i = 0; i < problem->tests->len; i++)
        problem_test(problem, i)->points *= TOTAL_POINTS / total;
    return true;
}

/* ---- Programs */

/* HUSTOJ calls a tpj as it does an spj, with the answer before the output, and prefers it. */
static bool read_checker(Reader *reader, GError **error) {
    static const Known files[] = {
        {REFUSED, "spj.txt tpj.txt", "HUSTOJ's quizzes"},
        {REFUSED, "tpj.c", "a <tpj> that is not in C++, which HUSTOJ's import loses"},
        {0}};
    static const char *const checkers[] = {"tpj.cc", "spj.cc", FPS_CHECKER};
    Problem *problem = reader->problem;
    reader_check_files(reader, "", files);
    problem->checker_style.convention = &hustoj_convention;
    problem->comparison = g_strdup(FPS_COMPARISON);
    if (reader_has(reader, "interactor.cc"))
        return reader_program(reader, "interactor.cc", &problem->interactor, error);
    for (size_t i = 0; i < G_N_ELEMENTS(checkers); i++)
        if (reader_has(reader, checkers[i])) return reader_checker(reader, checkers[i], error);
    return true;
}

/* HUSTOJ joins the text of prepend.EXT or append.EXT to each submission in that language. */
static bool add_grader_text(Reader *reader, const char *name, GError **error) {
    SourceRules *rules = &reader->problem->source_rules;
    const Language *language = language_of_file(reader->languages, name);
    if (!language) return true;
    g_autofree char *text = reader_text(reader, name, error);
    if (!text) return false;
    Grader *grader = (Grader *)source_rules_grader(rules, language);
    if (!grader) grader = source_rules_add_grader(rules, language->icpc_code);
    if (*name == 'p') grader->before = g_steal_pointer(&text);
    else grader->after = g_steal_pointer(&text);
    rules->are_graders_optional = true;
    return true;
}

/* The site keeps a solution with the grader's text around it, and exports it so. */
static bool add_solution(Reader *reader, const char *name, GError **error) {
    JuryProgram *program = reader_add_submission(reader, name, KIND_ACCEPTED);
    const Language *language = language_of_file(reader->languages, name);
    const Grader *grader =
        language ? source_rules_grader(&reader->problem->source_rules, language) : NULL;
    if (!program || !grader) return true;
    g_autofree char *text = reader_text(reader, name, error);
    if (!text) return false;
    if (grader->after && g_str_has_suffix(text, grader->after))
        text[strlen(text) - strlen(grader->after)] = '\0';
    const char *own = grader->before && g_str_has_prefix(text, grader->before)
                          ? text + strlen(grader->before)
                          : text;
    g_free(program->source.path);
    return (program->source.path = reader_make_file(reader, name, own, error)) != NULL;
}

static bool read_programs(Reader *reader, GError **error) {
    g_autoptr(GPtrArray) names = reader_list(reader, "");
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        /* By their names, the graders come before the solutions. */
        if ((g_regex_match_simple("^(prepend|append)\\.(?!in$|out$)\\w+$", name, G_REGEX_RAW, 0) &&
             !add_grader_text(reader, name, error)) ||
            (g_regex_match_simple("^solution\\d*\\.(?!in$|out$)\\w+$", name, G_REGEX_RAW, 0) &&
             !add_solution(reader, name, error)))
            return false;
    }
    return read_checker(reader, error);
}

/* ---- The problem */

/* With our own packages comes the command that makes the limit hold for each test. */
static void follow_time_rules(Reader *reader) {
    enum { BONUS_MS = 2000 };
    static const char *const slower[] = {"java", "kotlin", "python", "pypy", "python2"};
    Problem *problem = reader->problem;
    problem->has_total_time_limit =
        !reader_has(reader, MANIFEST_FILE) && !reader_has(reader, FPS_EACH_TEST);
    for (size_t i = 0; i < G_N_ELEMENTS(slower); i++)
        problem->time_factors[i] = (TimeFactor){slower[i], 100, BONUS_MS};
}

static bool read_limits(Problem *problem, const YamlNode *settings, GError **error) {
    JudgeLimits *limits = &problem->limits;
    if (!setting_amount(setting(settings, "s"), 1000, &limits->time_ms, error) ||
        !setting_amount(setting(settings, "ms"), 1, &limits->time_ms, error) ||
        !setting_amount(setting(settings, "mb"), MEBIBYTE, &limits->memory_bytes, error) ||
        !setting_amount(setting(settings, "kb"), KIBIBYTE, &limits->memory_bytes, error))
        return false;
    limits->memory_bytes = MIN(limits->memory_bytes, (int64_t)MEMORY_MAX_MIB * MEBIBYTE);
    if (limits->time_ms <= TIME_MAX_MS) return true;
    limits->time_ms = 1000;
    return checks_warn(problem->findings, "time limit",
                       "the time limit is 1 s, since HUSTOJ takes that for one over 300 s");
}

static void read_about(Reader *reader, const YamlNode *settings) {
    Problem *problem = reader->problem;
    const YamlNode *seen = setting(settings, "elements");
    for (guint i = 0; seen && seen->kind == NODE_MAP && i < seen->keys->len; i++) {
        g_autofree char *place = g_strconcat("XML:", yaml_item(seen, i)->text, NULL);
        reader_check_name(reader, place, "element", yaml_key(seen, i)->text, elements);
    }
    if (setting(settings, "remote_oj"))
        problem_cannot_judge(problem, "a problem that HUSTOJ sends to another judge (<remote_oj>)");
    reader_set_name(reader, setting_text(settings, "title"));
    problem->credits.source = g_strdup(setting_text(settings, "source"));
    problem->credits.source_url = g_strdup(setting_text(settings, "url"));

    g_autofree char *text = reader_text(reader, FPS_STATEMENT, NULL);
    reader_add_statement(reader, language_of_prose(text ? text : problem->name), STATEMENT_HTML,
                         FPS_STATEMENT);
}

static bool read_fps(Reader *reader, GError **error) {
    static const Verdict worst_first[] = {VERDICT_RE,  VERDICT_OLE, VERDICT_MLE,
                                          VERDICT_TLE, VERDICT_WA,  VERDICT_SKIPPED};
    g_autoptr(YamlTree) tree = reader_yaml(reader, FPS_SETTINGS, error);
    reader->problem->scoring.worst_first = worst_first;
    reader->problem->root.rules.verdict = FAIL_AS_WORST;
    if (!tree) return false;
    read_about(reader, tree->root);
    follow_time_rules(reader);
    return read_limits(reader->problem, tree->root, error) && read_programs(reader, error) &&
           read_tests(reader, error);
}

static bool recognises(const char *folder) { return folder_has(folder, FPS_SETTINGS); }

const PackageReader reader_fps = {"fps", recognises, read_fps};
