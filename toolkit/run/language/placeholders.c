#include "toolkit/run/language/placeholders.h"

#include <inttypes.h>

#include "toolkit/run/sandbox/run.h"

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
    if (values->memory_bytes) {
        fill_number(filled, "{memory_mib}", memory_mib);
        fill_number(filled, "{stack_mib}", MIN(memory_mib, STACK_MAX_MIB));
        fill_number(filled, "{heap_mib}", memory_mib + YOUNG_GENERATION_MIB);
    }
    fill_text(filled, "{public_class}", values->public_class);
    fill_text(filled, "{main_class}", values->main_class);
    const char *main_source = values->sources ? values->sources[0] : NULL;
    fill_text(filled, "{main_source}", main_source);
    fill_text(filled, "{source}", main_source);
    return g_string_free(filled, FALSE);
}

/* How many words, from this one on, define the usual macro: "-DNAME", or Rust's "--cfg NAME". */
static size_t macro_words(char *const *words) {
    if (g_str_equal(words[0], "--cfg"))
        return words[1] && g_str_equal(words[1], USUAL_MACRO) ? 2 : 0;
    return g_str_has_prefix(*words, "-D" USUAL_MACRO) || g_str_has_prefix(*words, "-d" USUAL_MACRO);
}

static void add_macro(GStrvBuilder *filled, char *const *words, const char *macro) {
    for (size_t i = 0; i < macro_words(words); i++) {
        g_autoptr(GString) word = g_string_new(words[i]);
        fill_text(word, USUAL_MACRO, macro);
        g_strv_builder_add(filled, word->str);
    }
}

GStrv placeholders_fill_all(char *const *words, const Placeholders *values) {
    g_autoptr(GStrvBuilder) filled = g_strv_builder_new();
    for (; *words; words++) {
        g_autofree char *word = placeholders_fill(*words, values);
        if (values->macros && macro_words(words)) {
            if (values->keeps_own_macro) add_macro(filled, words, USUAL_MACRO);
            for (char *const *macro = values->macros; *macro; macro++)
                add_macro(filled, words, *macro);
            words += macro_words(words) - 1;
        } else if (g_str_equal(*words, "{source}") && values->sources) {
            g_strv_builder_addv(filled, (const char **)values->sources);
        } else {
            g_strv_builder_add(filled, word);
        }
    }
    return g_strv_builder_end(filled);
}

GStrv placeholders_compile_command(const Sources *sources) {
    const Language *language = sources->language;
    g_auto(GStrv) words =
        placeholders_fill_all(sources->command ? sources->command : language->compile,
                              &(Placeholders){.sources = sources->compiled,
                                              .main_class = sources->main_class,
                                              .macros = sources->macros,
                                              .keeps_own_macro = language->is_users_choice});
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_addv(command, (const char **)words);
    if (sources->flags) g_strv_builder_addv(command, (const char **)sources->flags);
    return g_strv_builder_end(command);
}
