/* Limits as people write them, with a unit: "2s", "1.5 s", "256MiB". */
#ifndef TOOLKIT_BASE_QUANTITY_H
#define TOOLKIT_BASE_QUANTITY_H

#include "toolkit/base/yaml_tree.h"

/* What a problem allows a submission, before a language's factor and headroom. */
typedef struct {
    int64_t time_ms, memory_bytes, output_bytes;
} JudgeLimits;

/* A time is given in milliseconds, and a size in bytes. */
typedef enum { QUANTITY_TIME, QUANTITY_MEMORY, QUANTITY_OUTPUT } Quantity;

/* False unless it is well formed, and within the range of its kind. */
bool quantity_parse(const char *text, Quantity kind, int64_t *amount);

/* What an error says was expected: "a time with its unit, such as ...". */
const char *quantity_wanted(Quantity kind);

/* As the functions of yaml_value.h. */
bool yaml_read_quantity(const YamlNode *node, Quantity kind, int64_t *amount, GError **error);

#endif
