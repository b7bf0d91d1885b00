/* Makes a ready problem's problem.yaml that of a new problem, and keeps its comments. */
#ifndef CLI_NEW_SPEC_TEXT_H
#define CLI_NEW_SPEC_TEXT_H

#include "base/observer.h"
#include "cli/new/adoption.h"

#define SCHEMA_FILE "problem.schema.json"

/* Gives it an id after `folder` and a fresh uuid, and unless `adoption` is NULL, a group for the
 * adopted files and limits that hold them. */
char *spec_text_adapt(const char *ready, const char *folder, const Adoption *adoption,
                      const Observer *observer, GError **error);

#endif
