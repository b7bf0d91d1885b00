/* The catalogue: a maze problem's own programs, under submissions/. Each is to get what its folder
 * says, unless `expect` in problem.yaml says otherwise. */
#ifndef MAZE_CATALOGUE_H
#define MAZE_CATALOGUE_H

#include "maze/spec_problem.h"
#include "toolkit/judge/expectation.h"

/* In the order of the kinds, then by name; empty if there is no such folder. Warns of a folder that
 * is no kind, and of an `expect` that matches nothing. */
JuryList *catalogue_find(const Spec *spec, const LanguageTable *languages, const Observer *observer,
                         GError **error);

/* The same, but each warning becomes a check. */
JuryList *catalogue_survey(const Spec *spec, const LanguageTable *languages, CheckList *warnings,
                           GError **error);

#endif
