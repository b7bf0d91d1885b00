/* The check of a map's keys. A key that is right in another place is told where it goes. */
#include "base/suggestion.h"
#include "gen/spec/loader.h"

static bool is_trait(const char *key) {
    for (int i = 0; i < TRAIT_COUNT; i++)
        if (g_str_equal(traits[i].name, key)) return true;
    return g_str_equal(key, ROUTE_KEY);
}

/* Other tools spell them "time_limit" and "memoryLimit". */
static bool is_limit(const char *key) {
    return g_strv_contains(limit_keys, key) ||
           g_regex_match_simple("^(time|memory|output)[ _-]?limit$", key, G_REGEX_CASELESS, 0);
}

static const char *home_of(const char *key) {
    if (g_strv_contains(group_limit_keys, key)) return "under 'limits', or beside a 'shape'";
    if (is_limit(key)) return "under the problem's 'limits', as in \"limits: {time: 2s}\"";
    if (is_trait(key)) return "under 'require'";
    if (is_key_of_part(key) || g_strv_contains(entry_keys, key)) return "in an item of 'tests'";
    if (g_strv_contains(group_keys, key)) return "in an item of 'groups'";
    return g_strv_contains(spec_keys, key) ? "at the top level, not indented" : NULL;
}

bool check_keys(const YamlNode *node, const char *const *known, GError **error) {
    for (guint i = 0; node && node->kind == NODE_MAP && i < node->keys->len; i++) {
        const YamlNode *key = yaml_key(node, i);
        if (g_strv_contains(known, key->text)) continue;
        /* One letter from a known key, such as "walks" for "walls", it may be either mistake. */
        g_autofree char *advice = suggestion_for(key->text, known);
        const char *home = home_of(key->text);
        if (!home) break;
        const bool has_twin = g_str_has_suffix(advice, "?");
        return FAIL_AT(error, key, "unknown key '%s' here; it goes %s%s%s", key->text, home,
                       has_twin ? "; or " : "", has_twin ? advice : "");
    }
    return yaml_check_map(node, known, error);
}
