#include "toolkit/run/language/placeholders.h"

#include <inttypes.h>

#include "toolkit/run/sandbox/sandbox.h"

/* The largest stack that the Java virtual machine takes. */
enum { STACK_MAX_MIB = 1024 };

/* What -Xmn in the built-in commands sets aside for new objects. */
enum { YOUNG_GENERATION_MIB = 32 };

const char *const placeholders_of_source[] = {"{public_class}", NULL};
const char *const placeholders_of_compile[] = {"{source}", "{main_source}", "{main_class}", NULL};
const char *const placeholders_of_run[] = {
    "{program}", "{source}", "{main_class}", "{memory_mib}", "{heap_mib}", "{stack_mib}", NULL};

char *placeholder_unknown(const char *word, const char *const *known) {
    for (const char *open = word; (open = strchr(open, '{')); open++) {
        const size_t length = strspn(open + 1, "abcdefghijklmnopqrstuvwxyz_");
        /* ${name} is a shell's. */
        if (length == 0 || open[length + 1] != '}' || (open > word && open[-1] == '$')) continue;
        g_autofree char *name = g_strndup(open, length + 2);
        if (!g_strv_contains(known, name)) return g_steal_pointer(&name);
    }
    return NULL;
}

static void fill_text(GString *word, const char *name, const char *value) {
    if (value) g_string_replace(word, name, value, 0);
}

static void fill_number(GString *word, const char *name, int64_t value) {
    g_autofree char *text = g_strdup_printf("%" PRId64, value);
    fill_text(word, name, text);
}

char *placeholders_fill(const char *word, const Placeholders *values) {
    GString *filled = g_string_new(word);
    const int64_t memory_mib = MAX(values->memory_bytes >> 20, 1);
    fill_text(filled, "{program}", SANDBOX_PROGRAM_FOLDER);
    fill_number(filled, "{memory_mib}", memory_mib);
    fill_number(filled, "{stack_mib}", MIN(memory_mib, STACK_MAX_MIB));
    fill_number(filled, "{heap_mib}", memory_mib + YOUNG_GENERATION_MIB);
    fill_text(filled, "{public_class}", values->public_class);
    fill_text(filled, "{main_class}", values->main_class);
    const char *main_source = values->sources ? values->sources[0] : NULL;
    fill_text(filled, "{main_source}", main_source);
    fill_text(filled, "{source}", main_source);
    return g_string_free(filled, FALSE);
}

GStrv placeholders_fill_all(char *const *words, const Placeholders *values) {
    g_autoptr(GStrvBuilder) filled = g_strv_builder_new();
    for (; *words; words++) {
        g_autofree char *word = placeholders_fill(*words, values);
        if (g_str_equal(*words, "{source}"))
            g_strv_builder_addv(filled, (const char **)values->sources);
        else g_strv_builder_add(filled, word);
    }
    return g_strv_builder_end(filled);
}
