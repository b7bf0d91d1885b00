/* The checker and the validator are put through a package's inspection, as the ICPC judges build
 * and call them. No package is written, so the problem needs no statement yet. */
#include "package/write/formats/list.h"
#include "package/write/programs.h"
#include "verify/package/inspection.h"
#include "verify/steps.h"

#define PREFIX "stand-alone "

static void add_source(FileSet *files, const char *name, const Spec *spec, ProgramRole role) {
    char *source =
        standalone_source(&(PackageBuilder){.format = &format_icpc, .spec = *spec}, role);
    g_autoptr(GBytes) bytes = g_bytes_new_take(source, strlen(source));
    file_set_add(files, name, bytes);
}

static const NamedFile *add_file(FileSet *files, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = bytes_of_file(path, SIZE_MAX, error);
    if (!bytes) return NULL;
    file_set_add(files, path, bytes);
    return file_set_at(files, files->len - 1);
}

static Contents *contents_of(const Spec *spec, const TestSet *tests, GError **error) {
    g_autoptr(Contents) contents = contents_new(file_set_new(), NULL);
    contents->rules = spec_check_rules(spec);
    contents->limits = spec->limits.mazes;
    contents->checker_call = &checker_call_icpc;
    add_source(contents->programs[ROLE_CHECKER], "checker.c", spec, PROGRAM_CHECKER);
    add_source(contents->programs[ROLE_VALIDATOR], "validator.c", spec, PROGRAM_VALIDATOR);
    for (guint i = 0; i < tests->len; i++) {
        const TestFile *file = test_set_at(tests, i);
        FoundTest test = {.input = add_file(contents->files, file->input_path, error)};
        if (test.input) test.answer = add_file(contents->files, file->answer_path, error);
        if (!test.answer) return NULL;
        g_ptr_array_add(contents->tests[USE_JUDGED], g_memdup2(&test, sizeof test));
    }
    return g_steal_pointer(&contents);
}

void verify_standalone(const Verification *verification) {
    const VerifyOptions *options = verification->options;
    g_autoptr(GError) error = NULL;
    g_autoptr(Contents) contents = contents_of(verification->spec, verification->tests, &error);
    if (!contents) {
        checks_fail_with(verification->checks, PREFIX "programs", error);
        return;
    }
    g_autoptr(CheckList) checks = checks_new(verification->checks->subject);
    Inspection inspection = {.options = {.isolation = options->isolation,
                                         .jobs = options->jobs,
                                         .observer = options->observer},
                             .checks = checks,
                             .contents = contents,
                             .importer = &importer_icpc};
    if (inspect_builds(&inspection)) {
        inspect_validator(&inspection);
        inspect_checker(&inspection);
    }
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++) g_bytes_unref(inspection.built[role]);
    checks_append(verification->checks, PREFIX, checks);
}
