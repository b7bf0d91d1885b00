/* A problem's own programs, under submissions/, and what each is meant to get. */
#ifndef PACKAGE_MAZE_CATALOGUE_H
#define PACKAGE_MAZE_CATALOGUE_H

#include "base/checks.h"
#include "package/maze/spec_problem.h"

#define CATALOGUE_FOLDER "submissions"

typedef enum {
    KIND_ACCEPTED,
    KIND_WRONG_ANSWER,
    KIND_TIME_LIMIT_EXCEEDED,
    KIND_RUN_TIME_ERROR,
    KIND_PARTIALLY_ACCEPTED,
    KIND_COUNT
} CatalogueKind;

/* "accepted", "wrong_answer" and so on. */
const char *catalogue_kind_folder(CatalogueKind kind);

/* Bit 1 << v stands for verdict v. */
typedef unsigned VerdictSet;

typedef struct {
    char *path; /* to open */
    char *name; /* below submissions/, such as "accepted/plain.cpp"; `expect` matches this */
    CatalogueKind kind;
    const Language *language;
    VerdictSet verdicts; /* those that it may get: its folder's, unless `expect` gives others */
    bool has_score;
    int score;
    GPtrArray *messages; /* of Pattern: each must match the message of one of its failures */
} CatalogueEntry;

/* A GPtrArray of CatalogueEntry that frees its elements. */
typedef GPtrArray Catalogue;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalogue, g_ptr_array_unref)

/* In the order of the kinds, then by name; empty if there is no such folder. Warns of a folder that
 * is no kind, and of an `expect` that matches nothing. `languages` must outlive the catalogue. */
Catalogue *catalogue_find(const Spec *spec, const LanguageTable *languages,
                          const Observer *observer, GError **error);

/* The same, but each warning becomes a check. */
Catalogue *catalogue_survey(const Spec *spec, const LanguageTable *languages, CheckList *warnings,
                            GError **error);

static inline const CatalogueEntry *catalogue_at(const Catalogue *catalogue, guint index) {
    return g_ptr_array_index(catalogue, index);
}

/* For judge_batch, in the catalogue's order. */
SubmissionList *catalogue_submissions(const Catalogue *catalogue);

/* How a result differs from what is expected, in one line; NULL if it does not. */
char *catalogue_surprise(const CatalogueEntry *entry, const Problem *problem,
                         const SubmissionResult *result);

#endif
