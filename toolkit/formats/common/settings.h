/* Values from a judge's own settings file. These are more lenient than toolkit/base/yaml_value.h,
 * as those judges are. As there, a NULL node leaves the result as it was. */
#ifndef TOOLKIT_FORMATS_COMMON_SETTINGS_H
#define TOOLKIT_FORMATS_COMMON_SETTINGS_H

#include "toolkit/base/yaml_value.h"

/* The node at a path of keys such as "limits.memory"; NULL if it is absent or null. */
const YamlNode *setting(const YamlNode *map, const char *path);
const char *setting_text(const YamlNode *map, const char *path);

/* Whether a text is a finite number. */
bool parse_number(const char *text, double *number);
bool setting_number(const YamlNode *node, double *number, GError **error);

/* A time limit. `place` is for the message. */
bool parse_seconds(const char *text, const char *place, int64_t *time_ms, GError **error);

/* As YAML 1.1 has it, where yes and on are true too; or 1 or 0. A quoted word is an error. */
bool setting_flag(const YamlNode *node, bool *flag, GError **error);

/* A number above 0, times `unit`. */
bool setting_amount(const YamlNode *node, int64_t unit, int64_t *amount, GError **error);

/* The items of a list, or the words of a text. Never NULL. */
GStrv setting_words(const YamlNode *node);

#endif
