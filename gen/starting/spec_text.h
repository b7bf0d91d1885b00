/* Makes a ready problem's problem.yaml that of a new problem, and keeps its comments. */
#ifndef GEN_STARTING_SPEC_TEXT_H
#define GEN_STARTING_SPEC_TEXT_H

#include "checker/batch/observer.h"
#include "gen/starting/adoption.h"

#define SCHEMA_FILE "problem.schema.json"

/* Gives it an id after `folder` and a fresh uuid, and unless `adoption` is NULL, a group for the
 * adopted files and limits that hold them. */
char *spec_text_adapt(const char *ready, const char *folder, const Adoption *adoption,
                      const Observer *observer, GError **error);

#endif
