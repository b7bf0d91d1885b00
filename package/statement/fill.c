#include "package/statement/fill.h"

#include <inttypes.h>

#include "base/suggestion.h"
#include "package/statement/phrases.h"
#include "package/statement/place.h"

#define FIELD_PATTERN "\\{\\{[ \\t]*([\\pL_][\\w.-]*)[ \\t]*\\}\\}"

typedef enum {
    FIELD_NAME,
    FIELD_ROWS,
    FIELD_COLUMNS,
    FIELD_MAZES,
    FIELD_TIME,
    FIELD_MEMORY,
    FIELD_OUTPUT,
    FIELD_TIES,
    FIELD_COUNT
} Field;

static const char *const field_names[FIELD_COUNT + 1] = {"name", "rows",   "columns", "mazes",
                                                         "time", "memory", "output",  "ties"};

static Field field_named(const char *name) {
    Field field = FIELD_NAME;
    while (field < FIELD_COUNT && strcmp(field_names[field], name) != 0) field++;
    return field;
}

static GRegex *any_field(void) { return g_regex_new(FIELD_PATTERN, 0, 0, NULL); }

static char *escaped(const char *text) {
    GString *const markdown = g_string_new(NULL);
    for (; *text; text++) {
        if (g_ascii_ispunct(*text)) g_string_append_printf(markdown, "&#%d;", *text);
        else g_string_append_c(markdown, *text);
    }
    return g_string_free(markdown, FALSE);
}

static char *duration(const Phrases *phrases, int64_t ms) {
    g_autofree char *number = g_strdup_printf("%" PRId64 ".%03d", ms / 1000, (int)(ms % 1000));
    char *end = number + strlen(number);
    while (end[-1] == '0') end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    GString *const text = g_string_new(NULL);
    phrase_append(text, ms == 1000 ? phrases->one_second : phrases->seconds,
                  (const char *[]){number});
    return g_string_free(text, FALSE);
}

static char *size(int64_t bytes) {
    static const char *const units[] = {"B", "KiB", "MiB"};
    size_t unit = 0;
    for (; unit + 1 < G_N_ELEMENTS(units) && bytes % 1024 == 0; unit++) bytes /= 1024;
    return g_strdup_printf("%" PRId64 " %s", bytes, units[unit]);
}

static char *number(int64_t value) { return g_strdup_printf("%" PRId64, value); }

const char *fill_ties(const Statement *statement, const Spec *spec) {
    if (!spec->variant->prints_route) return "";
    return phrases_or_english(statement->language)->ties[spec->ties];
}

static GStrv field_values(const Statement *statement, const Spec *spec) {
    const SpecLimits *const limits = &spec->limits;
    char **const values = g_new0(char *, FIELD_COUNT + 1);
    values[FIELD_NAME] = escaped(spec_name(spec, statement->language));
    values[FIELD_ROWS] = number(limits->mazes.rows);
    values[FIELD_COLUMNS] = number(limits->mazes.columns);
    values[FIELD_MAZES] = number(limits->mazes.mazes);
    values[FIELD_TIME] = duration(phrases_or_english(statement->language), limits->time_ms);
    values[FIELD_MEMORY] = size(limits->memory_bytes);
    values[FIELD_OUTPUT] = size(limits->output_bytes);
    values[FIELD_TIES] = g_strdup(fill_ties(statement, spec));
    return values;
}

bool fill_check(const Statement *statement, GError **error) {
    static const char *const added[] = {"limits", "subtasks", "samples", NULL};
    g_autoptr(GRegex) pattern = any_field();
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, statement->source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        if (field_named(name) != FIELD_COUNT) continue;
        int start;
        g_match_info_fetch_pos(match, 0, &start, NULL);
        g_autofree char *advice = g_strv_contains(added, name)
                                      ? g_strdup("remove it, as they are added where needed")
                                      : suggestion_for(name, field_names);
        return FAIL_IN_STATEMENT(error, statement, statement->source + start,
                                 "{{%s}} stands for nothing; %s", name, advice);
    }
    return true;
}

static gboolean append_value(const GMatchInfo *match, GString *text, gpointer values) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_string_append(text, ((GStrv)values)[field_named(name)]);
    return FALSE;
}

char *fill_source(const Statement *statement, const Spec *spec) {
    g_autoptr(GRegex) pattern = any_field();
    g_auto(GStrv) values = field_values(statement, spec);
    return g_regex_replace_eval(pattern, statement->source, -1, 0, 0, append_value, values, NULL);
}

char *fill_limits(const Statement *statement, const Spec *spec) {
    g_auto(GStrv) values = field_values(statement, spec);
    GString *const text = g_string_new(NULL);
    phrase_append(text, phrases_or_english(statement->language)->limits,
                  (const char *[]){values[FIELD_TIME], values[FIELD_MEMORY]});
    return g_string_free(text, FALSE);
}

static void append_subtask(GString *text, const Phrases *phrases, const Spec *spec,
                           const Group *group) {
    g_autofree char *name = escaped(group->name), *points = number(group->points);
    g_autofree char *rows = number(group->limits.rows), *columns = number(group->limits.columns);
    g_autofree char *mazes = number(group->limits.mazes);
    g_autoptr(GString) needs = g_string_new(NULL);
    for (guint i = 0; i < group->needs->len; i++) {
        g_autofree char *needed =
            escaped(spec_group(spec, g_array_index(group->needs, guint, i))->name);
        g_string_append_printf(needs, "%s**%s**", i ? phrases->comma : "", needed);
    }
    g_string_append(text, "\n1. ");
    phrase_append(text, phrases->subtask, (const char *[]){name, points});
    phrase_append(text, phrases->subtask_limits, (const char *[]){rows, columns, mazes});
    if (needs->len) phrase_append(text, phrases->subtask_needs, (const char *[]){needs->str});
}

char *fill_subtasks(const Statement *statement, const Spec *spec) {
    if (!spec->is_scored) return g_strdup("");
    const Phrases *const phrases = phrases_or_english(statement->language);
    GString *const text = g_string_new("## ");
    g_string_append(text, phrases->subtasks);
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *const group = spec_group(spec, i);
        if (!group->is_sample) append_subtask(text, phrases, spec, group);
    }
    return g_string_free(text, FALSE);
}
