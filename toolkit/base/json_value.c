#include "toolkit/base/json_value.h"

#include <inttypes.h>
#include <math.h>

json_t *json_of_text(const char *text) {
    if (!text) return json_null();
    const char *invalid = NULL;
    if (g_utf8_validate(text, -1, &invalid)) return json_string_nocheck(text);
    g_autoptr(GString) valid = g_string_new(NULL);
    do {
        g_string_append_len(valid, text, invalid - text);
        g_string_append_printf(valid, "\\x%02X", (unsigned char)*invalid);
        text = invalid + 1;
    } while (!g_utf8_validate(text, -1, &invalid));
    return json_string_nocheck(g_string_append(valid, text)->str);
}

static bool fail_key(const json_t *object, const char *key, const char *wanted, GError **error) {
    if (!json_object_get(object, key)) return FAIL(error, STATUS_UNABLE, "\"%s\" is missing", key);
    return FAIL(error, STATUS_UNABLE, "\"%s\" must be %s", key, wanted);
}

bool json_read_text(const json_t *object, const char *key, const char **text, GError **error) {
    *text = json_text_at(object, key);
    return *text || fail_key(object, key, "a string", error);
}

bool json_read_integer(const json_t *object, const char *key, int64_t most, int64_t *number,
                       GError **error) {
    const json_t *value = json_object_get(object, key);
    *number = json_integer_value(value);
    if (json_is_integer(value) && *number >= 0 && *number <= most) return true;
    g_autofree char *wanted = g_strdup_printf("a whole number from 0 to %" PRId64, most);
    return fail_key(object, key, wanted, error);
}

bool json_read_int(const json_t *object, const char *key, int most, int *number, GError **error) {
    int64_t wide = 0;
    if (!json_read_integer(object, key, most, &wide, error)) return false;
    *number = (int)wide;
    return true;
}

bool json_read_list(const json_t *object, const char *key, const json_t **list, GError **error) {
    *list = json_object_get(object, key);
    return json_is_array(*list) || fail_key(object, key, "a list", error);
}

bool json_read_optional_text(const json_t *object, const char *key, char **text, GError **error) {
    const json_t *value = json_object_get(object, key);
    if (json_string_length(value) > 0) *text = g_strdup(json_string_value(value));
    return !value || json_is_null(value) || json_is_string(value) ||
           fail_key(object, key, "a string or null", error);
}

static bool is_exact_in_json(double number) { return fabs(number) <= (double)JSON_MAX_INTEGER; }

json_t *json_of_number(double number) {
    return is_exact_in_json(number) && number == floor(number) ? json_integer((json_int_t)number)
                                                               : json_real(number);
}

const char *json_text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

bool json_read_number(const json_t *object, const char *key, double *number, GError **error) {
    const json_t *json = json_object_get(object, key);
    *number = json_number_value(json);
    return (json_is_number(json) && is_exact_in_json(*number)) ||
           FAIL(error, STATUS_UNABLE, "\"%s\" must be a number of at most 15 digits", key);
}
