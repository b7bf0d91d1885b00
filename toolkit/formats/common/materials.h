/* All that goes into a problem's packages, read once for any number of formats. */
#ifndef TOOLKIT_FORMATS_COMMON_MATERIALS_H
#define TOOLKIT_FORMATS_COMMON_MATERIALS_H

#include "maze/catalogue.h"
#include "maze/statement/by_spec.h"
#include "toolkit/run/sandbox/isolation.h"

typedef struct {
    const char *name;
    char *full_name;
} TestFile;

typedef struct {
    TestFile file[1];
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
    const char *language;  /* of the statement that comes first; NULL for the usual order */
    bool pass_fail;        /* drop the problem's points */
    bool domjudge_scoring; /* keep them for DOMjudge, in the form that its version 10 reads */
    Isolation isolation;
    int jobs;
    const Observer *observer;
} PackageOptions;

typedef struct {
    const Spec *spec;
    PackageOptions options;
    TestList *test_files;
    PackedTests *tests;
    StatementList *statements;
    LanguageTable *languages;
    JuryList *catalogue;
} Materials;

/* Brings the tests up to date first. `spec` must outlive the result. */
Materials *materials_gather(const Spec *spec, PackageOptions options, GError **error);
void materials_free(Materials *materials);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Materials, materials_free)

#endif
