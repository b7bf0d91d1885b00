/* What the operand of `package` stands for: one problem, a folder of problems, or a contest. */
#ifndef TOOLKIT_VERIFY_PACKAGING_PROBLEM_SET_H
#define TOOLKIT_VERIFY_PACKAGING_PROBLEM_SET_H

#include "toolkit/contest/contest.h"
#include "toolkit/formats/common/format.h"
#include "toolkit/formats/load.h"

typedef struct {
    GPtrArray *paths; /* of its problems */
    bool is_one;      /* the operand was the problem itself */
    char *folder;     /* of a set */
    Contest *contest; /* NULL unless it is one */
    LoadOptions load;
    GPtrArray *labels, *colours; /* of its problems; a colour may be NULL */
    GPtrArray *ids, *titles;     /* of those that have been read */
    char *own_settings;          /* see ContestOutline */
} ProblemSet;

/* What lies in `output`, which may be NULL, or in a build/packages folder is no part of a set.
 * `path` and all that `load` points to must outlive the result. */
ProblemSet *problem_set_find(const char *path, const char *output, const LoadOptions *load,
                             GError **error);
void problem_set_free(ProblemSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProblemSet, problem_set_free)

/* Each once, in their order. */
Problem *problem_set_read(ProblemSet *set, guint index, GError **error);

/* Once all are read. The set owns what is in it. */
ContestOutline problem_set_outline(const ProblemSet *set);

#endif
