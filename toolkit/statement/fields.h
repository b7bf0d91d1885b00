/* What a statement takes from its problem: the value of each {{field}}, as Markdown. */
#ifndef TOOLKIT_STATEMENT_FIELDS_H
#define TOOLKIT_STATEMENT_FIELDS_H

#include "toolkit/problem/problem.h"
#include "toolkit/statement/read/source.h"

/* Replaces each {{field}} of an unchanged source. Fails on one that stands for nothing. */
bool fields_fill(Source *source, const Problem *problem, const char *language, GError **error);

/* The name in `language`, or else the usual one. */
const char *fields_title(const Problem *problem, const char *language);

/* The sentences below the title. */
char *fields_limits(const Problem *problem, const char *language);

#endif
