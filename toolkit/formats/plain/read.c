/* A folder of inputs and answers. It states no limits and no groups. A checker beside the tests is
 * called as testlib's are, which is how our own plain package has it. */
#include "toolkit/base/test_pairs.h"
#include "toolkit/formats/common/reader.h"
#include "toolkit/judge/checkers/convention.h"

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

/* The source file at the top with this name before its extension, or NULL. */
static char *find_source(const Reader *reader, const char *stem) {
    g_autoptr(GPtrArray) names = reader_list(reader, "");
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (g_str_has_prefix(name, stem) && name + strlen(stem) == strrchr(name, '.') &&
            language_of_file(reader->languages, name))
            return g_strdup(name);
    }
    return NULL;
}

/* Feedback shows a sample in full, so only a name that can mean nothing else makes one. */
static void mark_samples(Problem *problem) {
    g_autoptr(GRegex) sample = g_regex_new("^((tests?|data)/)?samples?([-_.]?\\d+)?(/|$)",
                                           G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < problem->tests->len; i++) {
        TestCase *test = problem_test(problem, i);
        test->is_sample = g_regex_match(sample, test->name, 0, NULL);
    }
}

static bool read_plain(Reader *reader, GError **error) {
    g_autofree char *checker = find_source(reader, "checker");
    g_autofree char *validator = find_source(reader, "validator");
    if (checker && !reader->problem->checker.path) {
        reader->problem->checker_style = (CheckerStyle){&testlib_convention, .is_guessed = true};
        if (!reader_program(reader, checker, &reader->problem->checker, error)) return false;
    }
    if (validator) reader_add_validator(reader, validator, VALIDATOR_TESTLIB);
    reader->problem->comparison = g_strdup("case_sensitive");
    reader_add_submissions(reader, NULL);
    problem_add_group(reader->problem, "all", 0, NULL);
    if (!reader_add_pairs(reader, "", error)) return false;
    mark_samples(reader->problem);
    return true;
}

const PackageReader reader_plain = {"plain", recognises, read_plain};
