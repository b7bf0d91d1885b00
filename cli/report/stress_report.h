/* What stress found, as text for standard error and as JSON. */
#ifndef CLI_REPORT_STRESS_REPORT_H
#define CLI_REPORT_STRESS_REPORT_H

#include <jansson.h>

#include "gen/prove/stress.h"

void stress_print(const Stress *stress, const Variant *variant);

/* `saved_path` may be NULL. docs/test-strength.md lists the keys. */
json_t *stress_json(const Stress *stress, const Variant *variant, const char *saved_path);

#endif
