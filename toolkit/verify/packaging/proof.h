/* Shows that a package of an ordinary problem judges as the problem does.
 *
 * The package is read back by its judge's rules, and its checker is built with that judge's
 * compiler line. Then both problems are given the same things: sets of failed tests to score, right
 * and wrong outputs to check, and the jury's programs to judge. */
#ifndef TOOLKIT_VERIFY_PACKAGING_PROOF_H
#define TOOLKIT_VERIFY_PACKAGING_PROOF_H

#include "toolkit/formats/common/builder.h"

/* What one of the jury's programs gets, as text such as "WA 40". */
typedef struct {
    char *name, *before, *after;
    const char *excuse; /* why they differ, if the package is not the cause; otherwise NULL */
} ProvedProgram;

typedef struct {
    GArray *programs;          /* of ProvedProgram */
    guint score_sets, outputs; /* how many were compared */
} Proof;

void proof_free(Proof *proof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Proof, proof_free)

/* Compares the scoring of the builder's subtasks with the source's. It reads no test, so it can
 * tell at once whether a judge could hold the problem. A difference goes to the builder. */
void prove_restating(PackageBuilder *builder);

/* Each difference goes to the builder. Fails if the package at `path` cannot be read back, or if
 * the machine is at fault. */
Proof *prove_package(PackageBuilder *builder, const char *path, GError **error);

#endif
