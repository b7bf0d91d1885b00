/* pushkit gen: writes a problem's tests and answers, and perhaps their lock. */
#include "cli/commands.h"
#include "cli/setup.h"
#include "maze/plugin.h"
#include "maze/tests.h"
#include "toolkit/formats/source_state.h"
#include "toolkit/generate/make.h"
#include "toolkit/generate/tests_lock.h"
#include "toolkit/report/terminal.h"

/* It is verify that fails on drift; whoever edits a problem needs only a reminder. */
static void warn_of_drift(const Problem *problem, const TestList *tests) {
    g_autoptr(GError) drift = NULL;
    if (!tests_lock_check(problem->folder, tests, &drift))
        observer_warn(&terminal_observer, "%s", drift->message);
}

static bool add_fingerprints(const char *path, const Spec *spec, const TestList *tests,
                             GError **error) {
    guint added = 0;
    if (!tests_add_fingerprints(spec, tests, path, &added, error)) return false;
    terminal_print(stdout, STYLE_PLAIN, "%s: %u fingerprint%s added\n", path, COUNTED(added));
    return true;
}

static bool check_usage(bool is_right, const char *complaint, GError **error) {
    return is_right || FAIL(error, STATUS_UNABLE, "pushkit gen: %s", complaint);
}

static bool is_name(const char *value) { return !value || (*value && !g_str_equal(value, "-")); }

static void print_counts(const char *folder, guint total, GenerateCounts counts) {
    terminal_print(stdout, STYLE_PLAIN, "%s: %u test%s (%d written, %d unchanged, %d removed)\n",
                   folder, COUNTED(total), counts.written, counts.unchanged, counts.removed);
}

static bool print_if_up_to_date(const SourceState *sources) {
    guint count = 0;
    g_autofree char *folder = up_to_date_folder(sources, &count);
    if (folder) print_counts(folder, count, (GenerateCounts){.unchanged = (int)count});
    return folder != NULL;
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Setup) setup = setup_start();
    g_autofree char *folder = NULL;
    g_autofree char *list = NULL;
    gboolean lock = FALSE;
    const Option options[] = {
        OPTION_OUTPUT_FOLDER("output", &folder,
                             "Write the tests here (default: PROBLEM/build/tests)", .letter = 'o'),
        OPTION_FLAG("lock", &lock, "Record their sums in PROBLEM/" TESTS_LOCK_FILE),
        OPTION_INPUT("fingerprints", &list, "FILE",
                     "Add their mazes to this list, for another problem to avoid"),
        OPTIONS_SETUP(&setup),
        OPTION_JOBS(&setup.judging.jobs),
        {0},
    };
    if (!arguments_parse(arguments, options, error) ||
        !check_usage(is_name(folder), "-o takes a folder's name", error) ||
        !check_usage(is_name(list), "--fingerprints takes a file's name", error) ||
        !setup_finish(&setup, error))
        return STATUS_UNABLE;
    SourceState sources;
    const bool has_state =
        !lock && !list &&
        package_source_state(arguments->words[0], folder, setup.outside, &setup.judging, &sources);
    if (has_state && print_if_up_to_date(&sources)) return STATUS_OK;
    g_autoptr(Problem) problem = setup_read_plan(&setup, arguments->words[0], error);
    if (!problem ||
        !check_usage(!list || maze_spec(problem), "--fingerprints is for maze problems", error) ||
        !check_usage(!problem->unpacked || (folder && !lock),
                     "an archive needs -o DIR, and cannot be locked", error) ||
        !check_usage(!lock || problem->plugin || problem->plan,
                     "this problem has only stored tests, so there is nothing to lock", error))
        return STATUS_UNABLE;
    GenerateCounts counts;
    g_autoptr(TestList) tests = make_all_tests(problem, folder, &setup.judging,
                                               has_state ? &sources : NULL, &counts, error);
    if (!tests || (lock && !tests_lock_write(problem->folder, tests, error))) return STATUS_UNABLE;
    if (!lock && counts.written + counts.removed > 0) warn_of_drift(problem, tests);
    if (!folder) folder = default_tests_folder(problem->folder);
    print_counts(folder, tests->len, counts);
    return !list || add_fingerprints(list, maze_spec(problem), tests, error) ? STATUS_OK
                                                                             : STATUS_UNABLE;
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
