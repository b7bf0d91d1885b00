#include "toolkit/formats/cms/plan_constraint.h"

#include <string.h>

static bool read_whole_number(const char *text, gint64 *number) {
    return text && g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, number, NULL);
}

GStrv constraint_parse(const char *text) {
    g_auto(GStrv) parts = g_regex_split_simple("\\h*([<>]=?|=)\\h*", text, G_REGEX_RAW, 0);
    const guint count = g_strv_length(parts);
    if (count < 3 || count % 2 == 0 || (strchr(text, '<') && strchr(text, '>'))) return NULL;
    for (guint i = 0; i < count; i += 2)
        if (!g_regex_match_simple("^\\$\\S+$", parts[i], G_REGEX_RAW, 0) &&
            !read_whole_number(parts[i], &(gint64){0}))
            return NULL;
    return g_steal_pointer(&parts);
}

static bool value_of(const char *operand, GHashTable *values, gint64 *number) {
    return read_whole_number(*operand == '$' ? g_hash_table_lookup(values, operand + 1) : operand,
                             number);
}

bool constraint_is_broken(char *const *constraint, GHashTable *values) {
    for (gint64 left, right; constraint[1]; constraint += 2) {
        if (!value_of(constraint[0], values, &left) || !value_of(constraint[2], values, &right))
            return false;
        if (!strchr(constraint[1], left < right ? '<' : left > right ? '>' : '=')) return true;
    }
    return false;
}
