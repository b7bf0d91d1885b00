#include "toolkit/formats/common/importer.h"

bool config_need(const YamlNode *map, const char *path, GError **error) {
    const char *const text = setting_text(map, path);
    return (text && *text) || FAIL_AT(error, map, "'%s' is missing", path);
}

bool config_read_number(const YamlNode *map, const char *path, double *number, GError **error) {
    const YamlNode *const node = setting(map, path);
    if (!node) return *number > 0 || config_need(map, path, error);
    const bool is_number =
        node->text && g_regex_match_simple("^\\d{1,9}(\\.\\d+)?$", node->text, 0, 0);
    *number = is_number ? g_ascii_strtod(node->text, NULL) : 0;
    return *number > 0 || FAIL_TYPE(error, node, "a number above 0");
}
