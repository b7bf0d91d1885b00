/* What `stress` found: for a person on standard error, and as JSON. */
#ifndef TOOLKIT_REPORT_STRESS_REPORT_H
#define TOOLKIT_REPORT_STRESS_REPORT_H

#include "toolkit/verify/stress/stress.h"

void stress_print(const Stress *stress);

/* `saved_path` may be NULL. */
json_t *stress_json(const Stress *stress, const char *saved_path);

#endif
