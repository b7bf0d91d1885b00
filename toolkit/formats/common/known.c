#include "toolkit/formats/common/known.h"

#include "toolkit/base/suggestion.h"

const Known *known_find(const Known *table, const char *name) {
    for (const Known *row = table; row->use != UNKNOWN; row++) {
        g_assert((row->use == REFUSED) == (row->feature != NULL));
        g_auto(GStrv) names = g_strsplit(row->names, " ", -1);
        for (GStrv each = names; *each; each++)
            if (g_pattern_match_simple(*each, name)) return row;
    }
    return NULL;
}

/* Those that a user may have meant. */
static GStrv usable_names(const Known *table) {
    g_autoptr(GStrvBuilder) usable = g_strv_builder_new();
    for (const Known *row = table; row->use != UNKNOWN; row++) {
        g_auto(GStrv) names = g_strsplit(row->names, " ", -1);
        for (GStrv each = names; row->use != REFUSED && *each; each++)
            if (!strchr(*each, '*')) g_strv_builder_add(usable, *each);
    }
    return g_strv_builder_end(usable);
}

static char *advice_for(const char *name, const Known *table) {
    g_auto(GStrv) usable = usable_names(table);
    return *usable ? suggestion_for(name, (const char *const *)usable) : g_strdup("remove it");
}

static char *place_of(const YamlNode *node) {
    return g_strdup_printf("%s:%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT, node->tree->name,
                           node->place.line, node->place.column);
}

KnownUse reader_check_name(Reader *reader, const char *place, const char *what, const char *name,
                           const Known *table) {
    const Known *row = known_find(table, name);
    if (row && row->use == REFUSED)
        problem_cannot_judge(reader->problem, "%s (the %s '%.40s' at %s)", row->feature, what, name,
                             place);
    if (row) return row->use;
    g_autofree char *file = g_strndup(place, strcspn(place, ":"));
    g_autofree char *advice = advice_for(name, table);
    checks_warn(reader->problem->findings, file, "%s: unknown %s '%.40s'; %s", place, what, name,
                advice);
    return UNKNOWN;
}

static bool asks_for_nothing(const YamlNode *value) {
    if (!value->text) return value->items->len == 0;
    bool flag = true;
    return !*value->text || yaml_is_null(value) || (setting_flag(value, &flag, NULL) && !flag);
}

bool reader_check_keys(Reader *reader, const YamlNode *map, const Known *table, GError **error) {
    if (!map) return true;
    if (map->kind != NODE_MAP) return FAIL_TYPE(error, map, "keys with values");
    for (guint i = 0; i < map->keys->len; i++) {
        const YamlNode *key = yaml_key(map, i);
        const Known *row = known_find(table, key->text);
        if (row && (row->use != REFUSED || asks_for_nothing(yaml_item(map, i)))) continue;
        g_autofree char *place = place_of(key);
        reader_check_name(reader, place, "key", key->text, table);
    }
    return true;
}

bool reader_check_value(Reader *reader, const YamlNode *node, const Known *table, GError **error) {
    for (guint i = 0; i < yaml_count(node); i++) {
        const YamlNode *item = yaml_each(node, i);
        if (!item->text) return FAIL_TYPE(error, item, "a word");
        if (!known_find(table, item->text)) {
            g_autofree char *advice = advice_for(item->text, table);
            return FAIL_AT(error, item, "unknown value '%.40s' for '%.40s'; %s", item->text,
                           item->key ? item->key->text : "", advice);
        }
        g_autofree char *place = place_of(item);
        reader_check_name(reader, place, "value", item->text, table);
    }
    return true;
}

void reader_check_files(Reader *reader, const char *folder, const Known *table) {
    g_autoptr(GPtrArray) names = reader_list(reader, folder);
    for (guint i = 0; i < names->len; i++) {
        const Known *row = known_find(table, names->pdata[i]);
        g_autofree char *name = g_build_filename(folder, names->pdata[i], NULL);
        if (row && row->use == REFUSED)
            problem_cannot_judge(reader->problem, "%s (%s)", row->feature, name);
    }
}
