/* Typed values from the nodes of a YamlTree. Each function takes a NULL node, which is what
 * yaml_find gives for an absent key, and then leaves its result as it was. */
#ifndef TOOLKIT_BASE_YAML_VALUE_H
#define TOOLKIT_BASE_YAML_VALUE_H

#include "toolkit/base/pattern.h"
#include "toolkit/base/yaml_source.h"

/* Whether nothing, "~" or "null" was written. */
bool yaml_is_null(const YamlNode *node);

/* Sets `error` to "'key' takes `wanted`, not what was found". */
void yaml_set_type_error(GError **error, const YamlNode *node, const char *wanted);
#define FAIL_TYPE(error, node, wanted) (yaml_set_type_error(error, node, wanted), false)

/* A map with no keys but `known`, which ends with NULL. */
bool yaml_check_map(const YamlNode *node, const char *const *known, GError **error);

bool yaml_check_has(const YamlNode *map, const char *key, const char *example, GError **error);

/* A list of at least one item. */
bool yaml_check_list(const YamlNode *node, GError **error);

/* Where a list is wanted but one item may stand alone. NULL and null have no items. */
guint yaml_count(const YamlNode *node);
const YamlNode *yaml_each(const YamlNode *node, guint index);

/* One line of text. Frees what `*text` held. */
bool yaml_read_text(const YamlNode *node, char **text, GError **error);

bool yaml_read_integer(const YamlNode *node, int64_t least, int64_t most, int64_t *number,
                       GError **error);
bool yaml_read_int(const YamlNode *node, int least, int most, int *number, GError **error);
bool yaml_read_number(const YamlNode *node, double least, double most, double *number,
                      GError **error);
bool yaml_read_flag(const YamlNode *node, bool *flag, GError **error);

/* The index of one of `words`, which end with NULL. */
bool yaml_read_word(const YamlNode *node, const char *const *words, int *index, GError **error);

bool yaml_read_pattern(const YamlNode *node, Pattern **pattern, GError **error);

#endif
