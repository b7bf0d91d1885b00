/* One package being verified, and the steps that verify.c takes it through. Each adds its checks,
 * and gives false if one of them failed. */
#ifndef TOOLKIT_VERIFY_PACKAGE_INSPECTION_H
#define TOOLKIT_VERIFY_PACKAGE_INSPECTION_H

#include "toolkit/base/parallel.h"
#include "toolkit/formats/common/importer.h"
#include "toolkit/formats/unpack.h"
#include "toolkit/verify/package/verify.h"

typedef struct {
    PackageVerifyOptions options;
    CheckList *checks;
    Contents *contents;
    const Importer *importer;
    GBytes *built[ROLE_COUNT]; /* NULL for a program that the package lacks */
} Inspection;

/* Finds the package's top, its manifest and its format. */
bool inspect_format(Inspection *inspection, const FileSet *files, Container container);
bool inspect_layout(Inspection *inspection, Container container);

/* These three hold the data to pushkit's own code, and run nothing of the package. */
bool inspect_inputs(Inspection *inspection);
bool inspect_answers(Inspection *inspection);
bool inspect_sums(Inspection *inspection);

/* A difference is a warning. It runs the package's grader, if there is one. */
bool inspect_scores(Inspection *inspection);

bool inspect_builds(Inspection *inspection);
bool inspect_validator(Inspection *inspection);
bool inspect_checker(Inspection *inspection);
bool inspect_solution(Inspection *inspection);

/* Tries one test. An error is what is wrong with it. */
typedef bool (*TestCheck)(const Inspection *inspection, const FoundTest *test, GError **error);

/* Tries each test of a use, in parallel. The first error becomes a failed check of that name. */
bool inspect_each(Inspection *inspection, const char *check, TestUse use, TestCheck check_test);

#endif
