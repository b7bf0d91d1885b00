#include "toolkit/formats/common/settings.h"

#include <math.h>

const YamlNode *setting(const YamlNode *map, const char *path) {
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (GStrv key = keys; *key && map; key++)
        map = map->kind == NODE_MAP ? yaml_find(map, *key) : NULL;
    return map && !yaml_is_null(map) ? map : NULL;
}

const char *setting_text(const YamlNode *map, const char *path) {
    const YamlNode *node = setting(map, path);
    return node ? node->text : NULL;
}

bool parse_number(const char *text, double *number) {
    char *end = NULL;
    const double value = text ? g_ascii_strtod(text, &end) : 0;
    if (!text || end == text || end[strspn(end, " \t\r\n")] || !isfinite(value)) return false;
    *number = value;
    return true;
}

bool setting_number(const YamlNode *node, double *number, GError **error) {
    return !node || parse_number(node->text, number) || FAIL_TYPE(error, node, "a number");
}

bool setting_flag(const YamlNode *node, bool *flag, GError **error) {
    if (!node) return true;
    const char *word = node->kind == NODE_PLAIN ? node->text : "";
    if (!g_regex_match_simple("^(true|yes|on|1|false|no|off|0)$", word, G_REGEX_CASELESS, 0))
        return FAIL_TYPE(error, node, "true or false");
    *flag = g_regex_match_simple("^(true|yes|on|1)$", word, G_REGEX_CASELESS, 0);
    return true;
}

bool setting_amount(const YamlNode *node, int64_t unit, int64_t *amount, GError **error) {
    double number = 0;
    if (!node) return true;
    if (!parse_number(node->text, &number) || number <= 0 || number > G_MAXINT)
        return FAIL_TYPE(error, node, "a number above 0");
    *amount = MAX(llround(number * (double)unit), 1);
    return true;
}

GStrv setting_words(const YamlNode *node) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) parts = g_strsplit_set(node && node->text ? node->text : "", " \t\n", -1);
    for (GStrv part = parts; *part; part++)
        if (**part) g_strv_builder_add(words, *part);
    for (guint i = 0; node && node->kind == NODE_LIST && i < node->items->len; i++)
        if (yaml_item(node, i)->text) g_strv_builder_add(words, yaml_item(node, i)->text);
    return g_strv_builder_end(words);
}

bool parse_seconds(const char *text, const char *place, int64_t *time_ms, GError **error) {
    double seconds = 0;
    if (!parse_number(text, &seconds) || seconds <= 0 || seconds > G_MAXINT)
        return FAIL(error, STATUS_UNABLE, "%s: the time limit must be a number of seconds above 0",
                    place);
    *time_ms = MAX(llround(seconds * 1000), 1);
    return true;
}
