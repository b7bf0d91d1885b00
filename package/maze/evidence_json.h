/* The "evidence" of a failed test in a result file. */
#ifndef PACKAGE_MAZE_EVIDENCE_JSON_H
#define PACKAGE_MAZE_EVIDENCE_JSON_H

#include "base/json_value.h"
#include "package/maze/evidence.h"

json_t *evidence_to_json(const Evidence *evidence);

/* Refuses a grid that is not the window that its sizes describe, so that pictures can trust it. */
Evidence *evidence_from_json(const json_t *json, GError **error);

#endif
