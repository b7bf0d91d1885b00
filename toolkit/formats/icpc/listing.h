/* The two files in which the ICPC's tools describe a contest, beside its problems' folders:
 * problems.yaml gives the problems their order, labels and colours, and contest.yaml the rest. */
#ifndef TOOLKIT_FORMATS_ICPC_LISTING_H
#define TOOLKIT_FORMATS_ICPC_LISTING_H

#include "toolkit/base/failure.h"

typedef struct {
    char *id;             /* the name of its folder */
    char *label, *colour; /* either may be NULL */
} ListedProblem;

/* Of ListedProblem; empty if the folder has no problems.yaml. */
GArray *icpc_read_listing(const char *folder, GError **error);

/* The text of the folder's contest.yaml, if it says all that a judge needs; otherwise NULL. */
char *icpc_contest_settings(const char *folder);

#endif
