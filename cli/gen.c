/* pushkit gen: writes a maze problem's tests and answers, and perhaps their lock. */
#include "cli/commands.h"
#include "maze/tests.h"
#include "toolkit/generate/tests_lock.h"
#include "toolkit/report/terminal.h"

static void print_summary(const char *folder, const TestList *tests, GenerateCounts counts) {
    g_autofree char *name = printable_text(folder);
    terminal_print(stdout, STYLE_PLAIN, "%s: %u test%s (%d written, %d unchanged, %d removed)\n",
                   name, tests->len, tests->len == 1 ? "" : "s", counts.written, counts.unchanged,
                   counts.removed);
}

/* It is verify that fails on drift; whoever edits a problem needs only a reminder. */
static void warn_of_drift(const Spec *spec, const TestList *tests) {
    g_autoptr(GError) drift = NULL;
    if (!tests_lock_check(spec->folder, tests, &drift))
        observer_warn(&terminal_observer, "%s", drift->message);
}

static bool add_fingerprints(const char *path, const Spec *spec, const TestList *tests,
                             GError **error) {
    guint added = 0;
    if (!tests_add_fingerprints(spec, tests, path, &added, error)) return false;
    terminal_print(stdout, STYLE_PLAIN, "%s: %u fingerprint%s added\n", path, added,
                   added == 1 ? "" : "s");
    return true;
}

static bool check_is_name(const char *value, const char *complaint, GError **error) {
    return !value || (*value && !g_str_equal(value, "-")) ||
           FAIL(error, STATUS_UNABLE, "pushkit gen: %s", complaint);
}

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *folder = NULL;
    g_autofree char *list = NULL;
    gboolean lock = FALSE;
    int jobs = default_jobs();
    const Option options[] = {
        OPTION_OUTPUT_FOLDER("output", &folder,
                             "Write the tests here (default: PROBLEM/build/tests)", .letter = 'o'),
        OPTION_FLAG("lock", &lock, "Record their sums in PROBLEM/" TESTS_LOCK_FILE),
        OPTION_INPUT("fingerprints", &list, "FILE",
                     "Add their mazes to this list, for another problem to avoid"),
        OPTION_JOBS(&jobs),
        {0},
    };
    if (!arguments_parse(arguments, options, error) ||
        !check_is_name(folder, "-o takes a folder's name", error) ||
        !check_is_name(list, "--fingerprints takes a file's name", error))
        return STATUS_UNABLE;
    g_autoptr(Spec) spec = load_maze_problem(arguments->words[0], error);
    if (!spec) return STATUS_UNABLE;
    if (!folder) folder = default_tests_folder(spec->folder);
    GenerateCounts counts;
    g_autoptr(TestList) tests =
        generate_tests(spec, (GenerateOptions){folder, jobs, &terminal_observer}, &counts, error);
    if (!tests || (lock && !tests_lock_write(spec->folder, tests, error))) return STATUS_UNABLE;
    if (!lock && counts.written + counts.removed > 0) warn_of_drift(spec, tests);
    print_summary(folder, tests, counts);
    return !list || add_fingerprints(list, spec, tests, error) ? STATUS_OK : STATUS_UNABLE;
}

const Command command_gen = {
    .name = "gen",
    .operands = "PROBLEM",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Generate a problem's tests and their answers",
    .example = "pushkit gen problems/pushing-boxes -o tests",
    .run = run,
};
