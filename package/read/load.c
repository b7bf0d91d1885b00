#include "package/read/load.h"

#include "gen/generate.h"
#include "package/maze/catalogue.h"

static Problem *load_own(const char *path, const LoadOptions *options, GError **error) {
    const JudgeOptions *judging = options->judging;
    g_autoptr(Spec) spec = spec_load(path, error);
    if (!spec) return NULL;
    const GenerateOptions generate = {.jobs = judging->jobs, .observer = judging->observer};
    g_autoptr(TestSet) tests = options->tests ? test_set_from_folder(options->tests, error)
                                              : generate_tests(spec, generate, NULL, error);
    if (!tests) return NULL;
    g_autoptr(Problem) problem = problem_of_spec(spec, tests);
    problem->format = FORMAT_OWN;
    problem->folder = g_strdup(spec->folder);
    JuryList *jury = catalogue_survey(spec, judging->languages, problem->findings, error);
    if (!jury) return NULL;
    g_ptr_array_extend_and_steal(problem->jury, jury);
    return g_steal_pointer(&problem);
}

Problem *problem_load(const char *path, const LoadOptions *options, GError **error) {
    Problem *problem = load_own(path, options, error);
    if (!problem) return NULL;
    if (options->limits.time_ms) problem->limits.time_ms = options->limits.time_ms;
    if (options->limits.memory_bytes) problem->limits.memory_bytes = options->limits.memory_bytes;
    return problem;
}
