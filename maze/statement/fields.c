#include "maze/statement/fields.h"

#include <inttypes.h>

#include "maze/statement/notation_text.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/statement/phrases.h"

static char *duration(const Phrases *phrases, int64_t ms) {
    g_autofree char *number = g_strdup_printf("%" PRId64 ".%03d", ms / 1000, (int)(ms % 1000));
    char *end = number + strlen(number);
    while (end[-1] == '0') end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return phrase_fill(ms == 1000 ? phrases->one_second : phrases->seconds,
                       (const char *[]){number});
}

static char *size(int64_t bytes) {
    static const char *const units[] = {"B", "KiB", "MiB"};
    size_t unit = 0;
    for (; unit + 1 < G_N_ELEMENTS(units) && bytes % 1024 == 0; unit++) bytes /= 1024;
    return g_strdup_printf("%" PRId64 " %s", bytes, units[unit]);
}

static char *number(int64_t value) { return g_strdup_printf("%" PRId64, value); }

/* `classic` has the four moves in the order of the rule, which no notation changes. */
static char *spelled_moves(const Spec *spec, const Phrases *phrases, const char *classic) {
    g_autofree char *letters = g_strdup(classic);
    variant_spell_moves(spec->variant, letters, strlen(letters));
    GString *const text = g_string_new(NULL);
    for (const char *letter = letters; *letter; letter++)
        g_string_append_printf(text, *letter == '`' ? "%s`` %c ``" : "%s`%c`",
                               letter > letters ? phrases->comma : "", *letter);
    return g_string_free(text, FALSE);
}

char *fields_tie_rule(const Spec *spec, const char *language) {
    if (spec->variant->asks != ANSWER_ROUTE) return g_strdup("");
    const Phrases *const phrases = phrases_or_english(language);
    g_autofree char *pushes = spelled_moves(spec, phrases, "NSWE");
    g_autofree char *walks = spelled_moves(spec, phrases, "nswe");
    return phrase_fill(phrases->ties[spec->ties], (const char *[]){pushes, walks});
}

static void append_file(GString *text, const char *phrase, const char *file) {
    if (!file) return;
    g_autofree char *code = g_strdup_printf("`%s`", file);
    g_autofree char *sentence = phrase_fill(phrase, (const char *[]){code});
    g_string_append(text, sentence);
}

char *fields_limits(const Spec *spec, const char *language) {
    const Phrases *const phrases = phrases_or_english(language);
    g_autofree char *time = duration(phrases, spec->limits.time_ms);
    g_autofree char *memory = size(spec->limits.memory_bytes);
    g_autofree char *limits = phrase_fill(phrases->limits, (const char *[]){time, memory});
    GString *const text = g_string_new(limits);
    append_file(text, phrases->input_file, spec->input_file);
    append_file(text, phrases->output_file, spec->output_file);
    return g_string_free(text, FALSE);
}

/* Each field's name, followed by its value. */
static GPtrArray *all_fields(const Spec *spec, const char *language) {
    const SpecLimits *const limits = &spec->limits;
    const struct {
        const char *name;
        char *value;
    } fields[] = {
        {"name", source_literal(spec_name(spec, language))},
        {"rows", number(limits->mazes.rows)},
        {"columns", number(limits->mazes.columns)},
        {"mazes", number(limits->mazes.mazes)},
        {"time", duration(phrases_or_english(language), limits->time_ms)},
        {"memory", size(limits->memory_bytes)},
        {"output", size(limits->output_bytes)},
        {"ties", fields_tie_rule(spec, language)},
        {"subtasks", g_strdup(MARK_SUBTASKS)},
        {"task", notation_task_text(spec, language)},
        {"input_format", notation_input_text(spec, language)},
        {"output_format", notation_output_text(spec, language)},
    };
    GPtrArray *const all = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_ptr_array_add(all, g_strdup(fields[i].name));
        g_ptr_array_add(all, fields[i].value);
    }
    return all;
}

static char *advice_for(const char *name, const GPtrArray *fields) {
    static const char *const added[] = {"limits", "samples", "nextsample", "remainingsamples",
                                        NULL};
    if (g_strv_contains(added, name)) return g_strdup("remove it, as they are added where needed");
    g_autofree const char **names = g_new0(const char *, fields->len / 2 + 1);
    for (size_t i = 0; i < fields->len / 2; i++) names[i] = fields->pdata[2 * i];
    return suggestion_for(name, names);
}

bool fields_fill(Source *source, const Spec *spec, const char *language, GError **error) {
    /* The longest values are a kilobyte or two, and make little sense more than once. */
    enum { MAX_FILLED_KIB = 512 };
    g_autoptr(GRegex) pattern =
        g_regex_new("\\{\\{[ \\t]*([\\pL_][\\w.-]*)[ \\t]*\\}\\}", 0, 0, NULL);
    g_autoptr(GPtrArray) fields = all_fields(spec, language);
    g_autoptr(GMatchInfo) match = NULL;
    const size_t original_length = source->text->len;
    for (g_regex_match(pattern, source->original, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        int start, end;
        g_match_info_fetch_pos(match, 0, &start, &end);
        const size_t offset = (size_t)start + source->text->len - original_length;
        guint index = 0;
        while (index < fields->len && !g_str_equal(fields->pdata[index], name)) index += 2;
        if (index == fields->len) {
            g_autofree char *advice = advice_for(name, fields);
            return FAIL_IN_SOURCE(error, source, offset, "{{%s}} stands for nothing; %s", name,
                                  advice);
        }
        if (source->text->len > (size_t)MAX_FILLED_KIB << 10)
            return FAIL_IN_SOURCE(error, source, offset, "filled in, the statement passes %d KiB",
                                  MAX_FILLED_KIB);
        source_replace(source, (size_t)start, (size_t)end, fields->pdata[index + 1]);
    }
    return true;
}
