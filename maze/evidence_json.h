/* The "evidence" of a failed test in a result file. */
#ifndef MAZE_EVIDENCE_JSON_H
#define MAZE_EVIDENCE_JSON_H

#include "maze/evidence.h"
#include "toolkit/base/json_value.h"

json_t *evidence_to_json(const Evidence *evidence);

/* Refuses a grid that is not the window that its sizes describe, so that pictures can trust it. */
Evidence *evidence_from_json(const json_t *json, GError **error);

#endif
