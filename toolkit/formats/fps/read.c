/* An FPS file, once unpack.c has made files of it, as HUSTOJ's judge scores it.
 *
 * Tests run in the order of their names. Neighbours whose names agree up to the first dot are one
 * subtask, which is all or nothing. A test is worth the N of an [N] in its name, or else 10. If no
 * name has one, the problem is pass or fail. */
#include "toolkit/formats/common/reader.h"
#include "toolkit/formats/fps/convention.h"
#include "toolkit/formats/fps/unpack.h"

enum { UNMARKED_POINTS = 10, TOTAL_POINTS = 100 };

/* False if the name gives none. */
static bool points_in_name(const char *name, double *points) {
    const char *mark = strchr(name, '[');
    const bool has_mark = mark && g_ascii_isdigit(mark[1]);
    *points =
        has_mark ? (double)MIN(g_ascii_strtoull(mark + 1, NULL, 10), G_MAXINT) : UNMARKED_POINTS;
    return has_mark;
}

static bool add_test(Reader *reader, const char *input, GError **error) {
    Problem *problem = reader->problem;
    g_autofree char *stem = g_strndup(input, strlen(input) - strlen(".in"));
    g_autofree char *answer = g_strconcat(stem, ".out", NULL);
    g_autofree char *subtask = g_strndup(input, strcspn(input, "."));
    const guint count = problem->groups->len;
    if (count == 0 ||
        (problem->is_scored && !g_str_equal(problem_group(problem, count - 1)->name, subtask)))
        problem_add_group(problem, problem->is_scored ? subtask : "all", 0, NULL);
    TestCase *test;
    if (!reader_add_test(reader, stem, input, answer, &test, error)) return false;
    if (!test) return true;
    double points;
    points_in_name(input, &points);
    test->is_sample = g_str_equal(stem, FPS_SAMPLE);
    if (problem->is_scored) problem_group(problem, test->group)->points += points;
    return true;
}

static bool read_tests(Reader *reader, GError **error) {
    Problem *problem = reader->problem;
    g_autoptr(GPtrArray) names = reader_list(reader, "");
    for (guint i = 0; i < names->len; i++)
        if (points_in_name(names->pdata[i], &(double){0})) problem->is_scored = true;
    for (guint i = 0; i < names->len; i++)
        if (g_str_has_suffix(names->pdata[i], ".in") && !add_test(reader, names->pdata[i], error))
            return false;
    /* A score is a percentage, so more than 100 points are scaled down. Fewer are not scaled up. */
    const double total = problem_max_score(problem);
    for (guint i = 0; total > TOTAL_POINTS && i < problem->groups->len; i++)
        problem_group(problem, i)->points *= TOTAL_POINTS / total;
    return true;
}

static bool read_fps(Reader *reader, GError **error) {
    JudgeLimits *limits = &reader->problem->limits;
    g_autoptr(YamlTree) tree = reader_yaml(reader, FPS_SETTINGS, error);
    if (!tree) return false;
    const char *checker = reader_has(reader, FPS_CHECKER) ? FPS_CHECKER : "spj.cc";
    reader_set_name(reader, setting_text(tree->root, "title"));
    reader->problem->checker_style.convention = &hustoj_convention;
    reader->problem->comparison = g_strdup("case_sensitive line_sensitive");
    if (reader_has(reader, FPS_SOLUTION))
        reader_add_submission(reader, FPS_SOLUTION, KIND_ACCEPTED);
    return setting_amount(setting(tree->root, "s"), 1000, &limits->time_ms, error) &&
           setting_amount(setting(tree->root, "ms"), 1, &limits->time_ms, error) &&
           setting_amount(setting(tree->root, "mb"), MEBIBYTE, &limits->memory_bytes, error) &&
           (!reader_has(reader, checker) ||
            reader_program(reader, checker, &reader->problem->checker, error)) &&
           read_tests(reader, error);
}

static bool recognises(const char *folder) { return folder_has(folder, FPS_SETTINGS); }

const PackageReader reader_fps = {"fps", recognises, read_fps};
