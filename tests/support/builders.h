/* Small problems laid out for one judge, without the compiling that a verified package needs. */
#ifndef TESTS_SUPPORT_BUILDERS_H
#define TESTS_SUPPORT_BUILDERS_H

#include "toolkit/formats/list.h"
#include "toolkit/formats/package.h"

/* Items of `tests`, and whole lists of groups, for a sketch. */
#define SAMPLE_GROUP "{name: sample, tests: [{name: one, grid: SB.T}]}"
#define DRAWN(files) "tests: [{name: t, shape: empty, rows: 6, columns: 6, files: " #files "}]"
#define PASS_FAIL_GROUPS SAMPLE_GROUP ", {name: a, " DRAWN(1) "}, {name: b, " DRAWN(2) "}"
#define SCORED_GROUPS                                                                              \
    SAMPLE_GROUP ", {name: a, points: 20, limits: {rows: 6}, " DRAWN(                              \
        1) "},"                                                                                    \
           "{name: b, points: 30, needs: [a], " DRAWN(                                             \
               2) "},"                                                                             \
                  "{name: c, points: 50, needs: [b], " DRAWN(1) "}"

typedef struct {
    const char *variant;      /* NULL: pushing-boxes */
    const char *keys;         /* more lines of problem.yaml; its id is "boxes" unless they say */
    const char *groups;       /* NULL: PASS_FAIL_GROUPS */
    const char *const *files; /* names and texts in turn, then NULL; statement.md is there anyway */
    PackageOptions options;
} Sketch;

typedef struct {
    char *folder;
    LanguageTable *languages;
    JudgeOptions judging;
    PreparedProblem *prepared;
    StatementList *statements;
    Materials materials;
    PackageBuilder *builder; /* NULL if the format refused the problem */
    GError *error;
    char *notes, *differences; /* a line each */
    GPtrArray *texts;
} BuiltPackage;

BuiltPackage *built_new(const PackageFormat *format, Sketch sketch);
void built_free(BuiltPackage *built);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BuiltPackage, built_free)

/* Fails the test if there is no such file. `built` keeps the text. */
const char *built_text(BuiltPackage *built, const char *name);

/* The names that match a pattern with * and ?, in the builder's order, each followed by a space. */
const char *built_names(BuiltPackage *built, const char *pattern);

/* Fails the test unless the format refused the problem, with these words. */
void assert_unfit(const BuiltPackage *built, const char *words);

#endif
