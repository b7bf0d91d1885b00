/* All that goes into a problem's packages, read once for any number of formats. */
#ifndef GEN_PACKAGE_MATERIALS_H
#define GEN_PACKAGE_MATERIALS_H

#include "checker/batch/isolation.h"
#include "gen/package/statement/statement.h"
#include "gen/prove/catalogue.h"

typedef struct {
    const TestFile *file;
    guint group; /* its index in the problem */
    GBytes *input, *answer;
} PackedTest;

/* A GArray of PackedTest that frees its elements. The samples come first, and the tests of a group
 * stand together. */
typedef GArray PackedTests;

PackedTests *packed_tests_new(void);

static inline PackedTest *packed_test_at(const PackedTests *tests, guint index) {
    return &g_array_index(tests, PackedTest, index);
}

typedef struct {
    const char *language; /* of the statement that comes first; NULL for the usual order */
    bool pass_fail;       /* drop the problem's points */
    Isolation isolation;
    int jobs;
    const Observer *observer;
} PackageOptions;

typedef struct {
    const Problem *problem;
    PackageOptions options;
    TestSet *test_files;
    PackedTests *tests;
    StatementList *statements;
    LanguageTable *languages;
    Catalogue *catalogue;
} Materials;

/* Brings the tests up to date first. `problem` must outlive the result. */
Materials *materials_gather(const Problem *problem, PackageOptions options, GError **error);
void materials_free(Materials *materials);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Materials, materials_free)

#endif
