/* The :CONSTRAINT lines of cases.gen, such as "1 <= $N <= 100", which a generator's arguments must
 * keep to. */
#ifndef TOOLKIT_FORMATS_CMS_PLAN_CONSTRAINT_H
#define TOOLKIT_FORMATS_CMS_PLAN_CONSTRAINT_H

#include <glib.h>
#include <stdbool.h>

/* Its operands with the comparisons between them. NULL if it is no chain of comparisons that all
 * point one way. */
GStrv constraint_parse(const char *text);

/* `values` has texts by the names of the variables. As in task-maker, the check ends at a variable
 * that is no whole number. */
bool constraint_is_broken(char *const *constraint, GHashTable *values);

#endif
