/* Results as JSON, in the form that docs/results.md describes. */
#ifndef CHECKER_BATCH_RESULTS_JSON_H
#define CHECKER_BATCH_RESULTS_JSON_H

#include <jansson.h>

#include "checker/batch/json_value.h"
#include "checker/batch/results.h"

enum { RESULTS_FORMAT = 1 };

/* Without the test's name, which is the batch's. */
json_t *test_result_to_json(const TestResult *result);

/* `result` must be zeroed, and is so again after a failure. Any JSON may be passed, or NULL. */
bool test_result_from_json(const json_t *json, TestResult *result, GError **error);

json_t *submission_result_to_json(const Batch *batch, const SubmissionResult *result);
SubmissionResult *submission_result_from_json(const Batch *batch, const json_t *json,
                                              GError **error);

/* All of a result file but its "submissions". */
json_t *results_header_to_json(const Results *results);

/* From a whole result file. Refuses a newer format. */
Results *results_from_json(const json_t *json, GError **error);

#endif
