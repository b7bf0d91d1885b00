/* What a statement takes from its problem: the value of each {{field}}, as Markdown. */
#ifndef MAZE_STATEMENT_FIELDS_H
#define MAZE_STATEMENT_FIELDS_H

#include "gen/spec/spec.h"
#include "toolkit/statement/read/source.h"

/* Replaces each {{field}} of an unchanged source. Fails on one that stands for nothing. */
bool fields_fill(Source *source, const Spec *spec, const char *language, GError **error);

/* The sentences below the title. */
char *fields_limits(const Spec *spec, const char *language);

/* "" where no route is printed. */
char *fields_tie_rule(const Spec *spec, const char *language);

#endif
