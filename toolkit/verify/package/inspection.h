/* One package being verified, and the steps that verify.c takes it through. Each adds its checks,
 * and gives false if one of them failed. */
#ifndef TOOLKIT_VERIFY_PACKAGE_INSPECTION_H
#define TOOLKIT_VERIFY_PACKAGE_INSPECTION_H

#include "toolkit/base/parallel.h"
#include "toolkit/formats/list.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/verify/package/verify.h"

typedef struct {
    PackageVerifyOptions options;
    CheckList *checks;
    Contents *contents;
    const Importer *importer;
    Manifest *manifest;
    const struct InspectHooks *hooks;
    PluginData *rules;         /* what the plugin read from the manifest */
    GBytes *built[ROLE_COUNT]; /* NULL for a program that the package lacks */
} Inspection;

/* Frees all but the checks. */
void inspection_clear(Inspection *inspection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inspection, inspection_clear)

/* A plugin knows what is right in its own packages, and runs nothing of them to tell. */
typedef struct InspectHooks {
    PluginData *(*read_manifest)(const json_t *manifest, GError **error);
    const char *(*problem_kind)(const PluginData *rules); /* for messages */
    bool (*needs_checker)(const PluginData *rules);
    /* Each error says what is wrong. */
    bool (*check_input)(const PluginData *rules, const NamedFile *input, GError **error);
    bool (*check_output)(const PluginData *rules, GBytes *input, GBytes *output, GError **error);
    /* Tries the checker on outputs whose verdicts it knows. `tests` has the smallest first. */
    bool (*probe_checker)(Inspection *inspection, const GPtrArray *tests);
    /* Builds and tries the programs that its packages would have, though none is written. */
    CheckList *(*inspect_programs)(const Problem *problem, PackageVerifyOptions options);
} InspectHooks;

/* Finds the package's top, its manifest and its format. */
bool inspect_format(Inspection *inspection, const FileSet *files, Container container);
bool inspect_layout(Inspection *inspection, Container container);

/* These three hold the data to pushkit's own code, and run nothing of the package. */
bool inspect_inputs(Inspection *inspection);
bool inspect_answers(Inspection *inspection);
bool inspect_sums(Inspection *inspection);

/* A difference is a warning. It runs the package's scorer, if there is one. */
bool inspect_scores(Inspection *inspection);

bool inspect_builds(Inspection *inspection);
bool inspect_validator(Inspection *inspection);
bool inspect_checker(Inspection *inspection);
bool inspect_solution(Inspection *inspection);

/* The package's file at a path of its problem's. inspect_layout has found them all. */
const NamedFile *inspected_file(const Inspection *inspection, const char *path);

static inline const NamedFile *inspected_input(const Inspection *inspection, const TestCase *test) {
    return inspected_file(inspection, test->input_path);
}

static inline const NamedFile *inspected_answer(const Inspection *inspection,
                                                const TestCase *test) {
    return inspected_file(inspection, test->answer_path);
}

static inline guint inspected_test_count(const Inspection *inspection) {
    return inspection->contents->problem->tests->len;
}

/* Tries one test. An error is what is wrong with it. */
typedef bool (*TestCheck)(const Inspection *inspection, const TestCase *test, GError **error);

/* Tries each test, in parallel. The first error becomes a failed check of that name. */
bool inspect_each(Inspection *inspection, const char *check, TestCheck check_test);

/* Fails unless the judge would give this verdict to the output, which messages call `what`. */
bool inspect_output(const Inspection *inspection, const TestCase *test, GBytes *output,
                    const char *what, Verdict expected, GError **error);

#endif
