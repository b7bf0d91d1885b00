/* The part of a result file that says what the submissions were judged on. */
#ifndef CHECKER_BATCH_BATCH_JSON_H
#define CHECKER_BATCH_BATCH_JSON_H

#include "checker/batch/batch.h"
#include "checker/batch/json_value.h"

enum { BATCH_MAX_GROUPS = 1000, BATCH_MAX_POINTS = 1000000000 };

/* An object with "problem", "limits", "max_score" and "groups". */
json_t *batch_to_json(const Batch *batch);

/* Its tests have names, and no files. */
Batch *batch_from_json(const json_t *json, GError **error);

#endif
