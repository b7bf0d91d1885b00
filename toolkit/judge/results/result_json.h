/* A submission's result as JSON, in the form that docs/results.md describes. */
#ifndef TOOLKIT_JUDGE_RESULTS_RESULT_JSON_H
#define TOOLKIT_JUDGE_RESULTS_RESULT_JSON_H

#include <jansson.h>

#include "toolkit/base/json_value.h"
#include "toolkit/judge/results/result.h"

/* Without the test's name, which is the batch's. */
json_t *test_result_to_json(const TestResult *result);

/* `result` must be zeroed, and is so again after a failure. Any JSON may be passed, or NULL. */
bool test_result_from_json(const json_t *json, TestResult *result, GError **error);

json_t *submission_result_to_json(const Problem *problem, const SubmissionResult *result);
SubmissionResult *submission_result_from_json(const Problem *problem, const json_t *json,
                                              GError **error);

#endif
