/* The part of a result file that says what the submissions were judged on. */
#ifndef TOOLKIT_PROBLEM_PROBLEM_JSON_H
#define TOOLKIT_PROBLEM_PROBLEM_JSON_H

#include "toolkit/base/json_value.h"
#include "toolkit/problem/problem.h"

enum { PROBLEM_MAX_GROUPS = 1000, PROBLEM_MAX_POINTS = 1000000000 };

/* An object with "problem", "limits", "max_score" and "groups". */
json_t *problem_to_json(const Problem *problem);

/* Its tests have names, and no files. */
Problem *problem_from_json(const json_t *json, GError **error);

#endif
