/* Tells a maze problem's folder from a judge's package, and reads it into the toolkit's model. */
#include "toolkit/formats/load.h"
#include "maze/catalogue.h"
#include "maze/plugin.h"
#include "maze/statements.h"
#include "maze/tests.h"
#include "toolkit/formats/common/reader.h"
#include "toolkit/generate/tests_lock.h"

/* Three formats have a problem.yaml, but only ours has `variant` or `groups` in it. One that is
 * damaged or misnamed is still ours unless it is another's, so that it fails with its cause. */
static Claim claim(const char *folder) {
    g_autoptr(YamlTree) config = folder_yaml(folder, SPEC_FILE);
    if (config && (setting(config->root, "variant") || setting(config->root, "groups")))
        return CLAIM_SURE;
    if (folder_has(folder, SPEC_FILE) || folder_has(folder, "problem.yml") ||
        folder_has(folder, TESTS_LOCK_FILE))
        return CLAIM_UNLESS_PACKAGE;
    return folder_has(folder, "statement.md") ? CLAIM_UNLESS_TESTS : CLAIM_NONE;
}

static void copy_credits(Problem *problem, const Spec *spec) {
    for (guint i = 0; i < spec->names->len; i++) {
        const LocalName *name = spec->names->pdata[i];
        problem_add_title(problem, name->language, name->text);
    }
    problem->credits = (Credits){.uuid = g_strdup(spec->uuid),
                                 .author = g_strdup(spec->author),
                                 .source = g_strdup(spec->source),
                                 .source_url = g_strdup(spec->source_url),
                                 .license = g_strdup(spec->license),
                                 .rights_owner = g_strdup(spec->rights_owner)};
}

static Problem *problem_with_tests(const Spec *spec, const LoadOptions *options, GError **error) {
    const JudgeOptions *judging = options->judging;
    const GenerateOptions generate = {.jobs = judging->jobs, .observer = judging->observer};
    g_autoptr(TestList) tests = options->tests ? test_list_find(options->tests, error)
                                               : generate_tests(spec, generate, NULL, error);
    if (!tests) return NULL;
    g_autoptr(Problem) problem = problem_of_spec(spec, tests);
    spec_warn_of_tests(spec, tests, options->tests != NULL, judging->observer);
    JuryList *jury = catalogue_survey(spec, judging->languages, problem->findings, error);
    if (!jury) return NULL;
    g_ptr_array_extend_and_steal(problem->jury, jury);
    return g_steal_pointer(&problem);
}

static Problem *read_problem(const char *path, const LoadOptions *options, GError **error) {
    g_autoptr(Spec) spec = spec_load(path, error);
    if (!spec) return NULL;
    Problem *problem = options->needs_no_tests || options->only_plans_tests
                           ? problem_without_tests(spec)
                           : problem_with_tests(spec, options, error);
    if (!problem) return NULL;
    problem->folder = g_strdup(spec->folder);
    copy_credits(problem, spec);
    maze_list_statements(problem);
    maze_keep_spec(problem, g_steal_pointer(&spec));
    return problem;
}

const LoadHooks maze_load_hooks = {.claim = claim, .read = read_problem};
