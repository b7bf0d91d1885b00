#include "cli/commands.h"
#include "cli/report/terminal.h"
#include "gen/generate.h"
#include "gen/tests_lock.h"

static void print_summary(const char *folder, const TestSet *tests, GenerateCounts counts) {
    g_autofree char *name = printable_text(folder);
    terminal_print(stdout, STYLE_PLAIN, "%s: %u test%s (%d written, %d unchanged, %d removed)\n",
                   name, tests->len, tests->len == 1 ? "" : "s", counts.written, counts.unchanged,
                   counts.removed);
}

/* It is verify that fails on drift; whoever edits a problem needs only a reminder. */
static void warn_of_drift(const Spec *spec, const TestSet *tests) {
    g_autoptr(GError) drift = NULL;
    if (!tests_lock_check(spec, tests, &drift))
        observer_warn(&terminal_observer, "%s", drift->message);
}

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *folder = NULL;
    gboolean lock = FALSE;
    int jobs = default_jobs();
    const GOptionEntry options[] = {{"output", 'o', 0, G_OPTION_ARG_FILENAME, &folder,
                                     "Write the tests here (default: PROBLEM/build/tests)", "DIR"},
                                    {"lock", 0, 0, G_OPTION_ARG_NONE, &lock,
                                     "Record their sums in PROBLEM/" TESTS_LOCK_FILE, NULL},
                                    OPTION_JOBS(&jobs),
                                    {0}};
    if (!arguments_parse(arguments, options, error)) return STATUS_UNABLE;
    if (folder && (!*folder || g_str_equal(folder, "-"))) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "pushkit gen: -o takes a folder's name");
        return STATUS_UNABLE;
    }
    g_autoptr(Spec) spec = spec_load(arguments->words[0], error);
    if (!spec) return STATUS_UNABLE;
    if (!folder) folder = default_tests_folder(spec);
    GenerateCounts counts;
    g_autoptr(TestSet) tests =
        generate_tests(spec, (GenerateOptions){folder, jobs, &terminal_observer}, &counts, error);
    if (!tests || (lock && !tests_lock_write(spec, tests, error))) return STATUS_UNABLE;
    if (!lock && counts.written + counts.removed > 0) warn_of_drift(spec, tests);
    print_summary(folder, tests, counts);
    return STATUS_OK;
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
