/* What stress found, as text for standard error and as JSON. */
#ifndef MAZE_REPORT_STRESS_REPORT_H
#define MAZE_REPORT_STRESS_REPORT_H

#include <jansson.h>

#include "maze/stress/stress.h"

void stress_print(const Stress *stress);

/* `saved_path` may be NULL. docs/test-strength.md lists the keys. */
json_t *stress_json(const Stress *stress, const char *saved_path);

#endif
