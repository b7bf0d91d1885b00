#include "toolkit/statement/fields.h"

#include <inttypes.h>

#include "toolkit/base/suggestion.h"
#include "toolkit/statement/hooks.h"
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

const char *fields_title(const Problem *problem, const char *language) {
    for (guint i = 0; i < problem->titles->len; i++) {
        const LocalText *const title = &g_array_index(problem->titles, LocalText, i);
        if (g_strcmp0(title->language, language) == 0) return title->text;
    }
    return problem->name;
}

static void append_file(GString *text, const char *phrase, const char *file) {
    if (!file) return;
    g_autofree char *code = g_strdup_printf("`%s`", file);
    g_autofree char *sentence = phrase_fill(phrase, (const char *[]){code});
    g_string_append(text, sentence);
}

char *fields_limits(const Problem *problem, const char *language) {
    const Phrases *const phrases = phrases_or_english(language);
    g_autofree char *time = duration(phrases, problem->limits.time_ms);
    g_autofree char *memory = size(problem->limits.memory_bytes);
    g_autofree char *limits = phrase_fill(phrases->limits, (const char *[]){time, memory});
    GString *const text = g_string_new(limits);
    append_file(text, phrases->input_file, problem->input_file);
    append_file(text, phrases->output_file, problem->output_file);
    return g_string_free(text, FALSE);
}

/* Each field's name, followed by its value. */
static GPtrArray *all_fields(const Problem *problem, const char *language) {
    const StatementHooks *const hooks = statement_hooks(problem);
    GPtrArray *const all = g_ptr_array_new_with_free_func(g_free);
    fields_add(all, "name", source_literal(fields_title(problem, language)));
    fields_add(all, "time", duration(phrases_or_english(language), problem->limits.time_ms));
    fields_add(all, "memory", size(problem->limits.memory_bytes));
    fields_add(all, "output", size(problem->limits.output_bytes));
    fields_add(all, "subtasks", g_strdup(MARK_SUBTASKS));
    if (hooks) hooks->add_fields(problem, language, all);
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

bool fields_fill(Source *source, const Problem *problem, const char *language, GError **error) {
    /* The longest values are a kilobyte or two, and make little sense more than once. */
    enum { MAX_FILLED_KIB = 512 };
    g_autoptr(GRegex) pattern =
        g_regex_new("\\{\\{[ \\t]*([\\pL_][\\w.-]*)[ \\t]*\\}\\}", 0, 0, NULL);
    g_autoptr(GPtrArray) fields = all_fields(problem, language);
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
