#include "toolkit/base/yaml_value.h"

#include <inttypes.h>
#include <string.h>

#include "toolkit/base/suggestion.h"

static bool is_plain_word(const YamlNode *node, const char *word) {
    return node->kind == NODE_PLAIN && g_ascii_strcasecmp(node->text, word) == 0;
}

bool yaml_is_null(const YamlNode *node) {
    return is_plain_word(node, "") || is_plain_word(node, "~") || is_plain_word(node, "null");
}

static char *describe(const YamlNode *node) {
    if (node->kind == NODE_MAP) return g_strdup("a map of keys");
    if (!node->text) return g_strdup(node->items->len ? "a list" : "an empty list");
    if (yaml_is_null(node))
        return g_strdup(strchr(yaml_source_line(node->tree, node->place.line), '#')
                            ? "nothing; '#' begins a comment unless it is in quotes"
                            : "nothing");
    const char *colon = strchr(node->text, ':');
    return g_strdup_printf("%s'%.40s'%s", node->kind == NODE_PLAIN ? "" : "the quoted text ",
                           node->text,
                           colon && colon[1] != ' ' ? "; a ':' needs a space after it" : "");
}

void yaml_set_type_error(GError **error, const YamlNode *node, const char *wanted) {
    g_autofree char *found = describe(node);
    if (node->key)
        yaml_set_error(error, node->tree, node->place, "'%.40s' takes %s, but found %s",
                       node->key->text, wanted, found);
    else yaml_set_error(error, node->tree, node->place, "expected %s, but found %s", wanted, found);
}

static char *advice_for_key(const YamlNode *map, guint index, const char *const *known) {
    const YamlNode *key = yaml_key(map, index);
    if (strchr(key->text, ':')) return g_strdup("a ':' needs a space after it");
    /* As in {points: 1,000}. */
    if (index > 0 && yaml_is_null(yaml_item(map, index)) &&
        yaml_item(map, index - 1)->end.line == key->place.line)
        return g_strdup("within { }, a ',' ends the value before it, and a key needs a value");
    return suggestion_for(key->text, known);
}

bool yaml_check_map(const YamlNode *node, const char *const *known, GError **error) {
    if (!node) return true;
    if (node->kind != NODE_MAP) {
        g_autofree char *wanted = g_strdup_printf("keys with values, as in \"%s: ...\"", known[0]);
        return FAIL_TYPE(error, node, wanted);
    }
    for (guint i = 0; i < node->keys->len; i++) {
        const YamlNode *key = yaml_key(node, i);
        if (g_strv_contains(known, key->text)) continue;
        g_autofree char *advice = advice_for_key(node, i, known);
        return FAIL_AT(error, key, "unknown key '%.40s'; %s", key->text, advice);
    }
    return true;
}

bool yaml_check_has(const YamlNode *map, const char *key, const char *example, GError **error) {
    return !map || yaml_find(map, key) ||
           FAIL_AT(error, map, "'%s' is missing here; add, for example, \"%s: %s\"", key, key,
                   example);
}

bool yaml_check_list(const YamlNode *node, GError **error) {
    return !node || (node->kind == NODE_LIST && node->items->len > 0) ||
           FAIL_TYPE(error, node, "a list of items, each after \"- \"");
}

guint yaml_count(const YamlNode *node) {
    if (!node || yaml_is_null(node)) return 0;
    return node->kind == NODE_LIST ? node->items->len : 1;
}

const YamlNode *yaml_each(const YamlNode *node, guint index) {
    return node->kind == NODE_LIST ? yaml_item(node, index) : node;
}

static bool check_text(const YamlNode *node, GError **error) {
    return (node->text && *node->text && !yaml_is_null(node)) || FAIL_TYPE(error, node, "text");
}

bool yaml_read_text(const YamlNode *node, char **text, GError **error) {
    if (!node) return true;
    if (!check_text(node, error)) return false;
    g_free(*text);
    *text = g_strstrip(g_strdup(node->text));
    bool is_line = **text != '\0';
    for (const char *next = *text; *next; next = g_utf8_next_char(next))
        is_line = is_line && !g_unichar_iscntrl(g_utf8_get_char(next));
    return is_line || FAIL_TYPE(error, node, "one line of text without control characters");
}

bool yaml_read_integer(const YamlNode *node, int64_t least, int64_t most, int64_t *number,
                       GError **error) {
    if (!node) return true;
    gint64 value;
    if (node->kind == NODE_PLAIN &&
        g_ascii_string_to_signed(node->text, 10, least, most, &value, NULL)) {
        *number = value;
        return true;
    }
    g_autofree char *wanted =
        g_strdup_printf("a whole number from %" PRId64 " to %" PRId64, least, most);
    return FAIL_TYPE(error, node, wanted);
}

bool yaml_read_int(const YamlNode *node, int least, int most, int *number, GError **error) {
    int64_t wide = *number;
    const bool read = yaml_read_integer(node, least, most, &wide, error);
    *number = (int)wide;
    return read;
}

bool yaml_read_number(const YamlNode *node, double least, double most, double *number,
                      GError **error) {
    if (!node) return true;
    char *end = NULL;
    const double value = node->kind == NODE_PLAIN ? g_ascii_strtod(node->text, &end) : 0;
    if (end && end != node->text && !*end && value >= least && value <= most) {
        *number = value;
        return true;
    }
    g_autofree char *wanted = g_strdup_printf("a number from %.10g to %.10g", least, most);
    return FAIL_TYPE(error, node, wanted);
}

bool yaml_read_flag(const YamlNode *node, bool *flag, GError **error) {
    if (!node) return true;
    *flag = is_plain_word(node, "true") || is_plain_word(node, "yes");
    return *flag || is_plain_word(node, "false") || is_plain_word(node, "no") ||
           FAIL_TYPE(error, node, "true or false");
}

bool yaml_read_word(const YamlNode *node, const char *const *words, int *index, GError **error) {
    if (!node) return true;
    if (!check_text(node, error)) return false;
    for (int i = 0; words[i]; i++)
        if (g_str_equal(words[i], node->text)) {
            *index = i;
            return true;
        }
    g_autofree char *advice = suggestion_for(node->text, words);
    return FAIL_AT(error, node, "unknown value '%.40s' for '%.40s'; %s", node->text,
                   node->key ? node->key->text : "", advice);
}

bool yaml_read_pattern(const YamlNode *node, Pattern **pattern, GError **error) {
    if (!node) return true;
    if (!node->text || yaml_is_null(node)) return FAIL_TYPE(error, node, "a pattern in 'quotes'");
    if (g_str_has_suffix(node->text, "\n"))
        return FAIL_TYPE(error, node, "a pattern in 'quotes', with no line break at its end");
    g_autoptr(GError) cause = NULL;
    size_t offset = 0;
    *pattern = pattern_new(node->text, &offset, &cause);
    if (*pattern) return true;
    Place place = node->place;
    if (node->end.line == place.line)
        place.column += g_utf8_strlen(node->text, (gssize)offset) + (node->kind == NODE_QUOTED);
    yaml_set_error(error, node->tree, place, "bad pattern: %s; see PCRE2's syntax", cause->message);
    return false;
}
