/* Fits one of the jury's programs to a judge: chooses how the judge is to call it, and puts it in
 * the builder, as it is if that will do and adapted (adapter.h) otherwise. */
#ifndef TOOLKIT_FORMATS_COMMON_FIT_PROGRAM_H
#define TOOLKIT_FORMATS_COMMON_FIT_PROGRAM_H

#include "toolkit/formats/common/adapter.h"
#include "toolkit/formats/common/builder.h"

/* A program on its way to the judge. It owns nothing. */
typedef struct {
    PackageBuilder *builder;
    AdaptedRole role, to_role;
    const Sources *sources;
    const Sources *checker; /* that follows an interactor, in the same file; may be NULL */
    CallForm from;
    bool may_be_partial;
    const CheckerConvention *convention; /* NULL for a program of ours */
} Carried;

const char *adapted_role_name(AdaptedRole role);

void fit_program(const Carried *carried);

/* Even if it would fit as it is. */
void adapt_program(const Carried *carried);

/* For a judge that calls it as its own did. */
void copy_program(const Carried *carried);

/* Has the judge pass the tests' flags, if it can: the same to all, or each subtask's own. */
bool let_judge_pass_flags(PackageBuilder *builder);

void drop_test_flags(Problem *problem);

#endif
