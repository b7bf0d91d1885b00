#include "cli/setup.h"

#include "toolkit/report/terminal.h"

Setup setup_start(void) {
    return (Setup){.judging = {.jobs = default_jobs(), .observer = &terminal_observer}};
}

void setup_clear(Setup *setup) {
    g_free(setup->languages_path);
    outside_files_clear(&setup->outside);
    if (setup->judging.languages) g_ptr_array_unref((LanguageTable *)setup->judging.languages);
}

bool setup_finish(Setup *setup, GError **error) {
    setup->judging.isolation = setup->no_sandbox ? ISOLATION_NONE : ISOLATION_SANDBOX;
    if (!setup->judging.languages)
        setup->judging.languages = languages_load(setup->languages_path, error);
    return setup->judging.languages != NULL;
}

static bool finish(Setup *setup, bool needs_tests, LoadOptions *loading, GError **error) {
    *loading = (LoadOptions){
        .judging = &setup->judging, .needs_no_tests = !needs_tests, .outside = setup->outside};
    return setup_finish(setup, error);
}

Problem *setup_read_plan(Setup *setup, const char *path, GError **error) {
    LoadOptions loading;
    if (!finish(setup, true, &loading, error)) return NULL;
    loading.only_plans_tests = true;
    return problem_read(path, &loading, error);
}

bool setup_read_unless_maze(Setup *setup, const RuleOptions *given, Problem **problem,
                            GError **error) {
    if (!given->problem || given->variant) return true;
    LoadOptions loading;
    if (!finish(setup, false, &loading, error) ||
        !(*problem = problem_read(given->problem, &loading, error)))
        return false;
    if ((*problem)->plugin) g_clear_pointer(problem, problem_unref);
    return !*problem || !given->ties || FAIL(error, STATUS_UNABLE, "--ties is for maze problems");
}

PreparedProblem *setup_load(Setup *setup, const char *path, bool needs_tests, GError **error) {
    LoadOptions loading;
    g_autoptr(PreparedProblem) prepared =
        finish(setup, needs_tests, &loading, error) ? problem_load(path, &loading, error) : NULL;
    return prepared && (setup->no_sandbox || sandbox_check(error)) ? g_steal_pointer(&prepared)
                                                                   : NULL;
}
