/* Typed values to and from Jansson's trees. */
#ifndef TOOLKIT_BASE_JSON_VALUE_H
#define TOOLKIT_BASE_JSON_VALUE_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "toolkit/base/failure.h"

/* The largest whole number that every reader of JSON keeps exactly. */
#define JSON_MAX_INTEGER ((INT64_C(1) << 53) - 1)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Null for NULL. Bytes that are not UTF-8 become \xNN, so that different names stay different. */
json_t *json_of_text(const char *text);

/* A whole number is written without a fraction. */
json_t *json_of_number(double number);

/* NULL if the key is absent or holds no text. */
const char *json_text_at(const json_t *object, const char *key);

/* Any number within JSON_MAX_INTEGER of zero, with a fraction or not. */
bool json_read_number(const json_t *object, const char *key, double *number, GError **error);

/* Each reads one key of an object, and fails with a message that names the key. No number may be
 * negative. */
bool json_read_text(const json_t *object, const char *key, const char **text, GError **error);
bool json_read_integer(const json_t *object, const char *key, int64_t most, int64_t *number,
                       GError **error);
bool json_read_int(const json_t *object, const char *key, int most, int *number, GError **error);
bool json_read_list(const json_t *object, const char *key, const json_t **list, GError **error);

/* A copy of the text; NULL if the key is absent, null or empty. */
bool json_read_optional_text(const json_t *object, const char *key, char **text, GError **error);

#endif
