#include "toolkit/run/language/icpc_dialect.h"

#include <stdatomic.h>

#include "toolkit/run/language/toolchain.h"

static bool asks_for_python2(const Sources *sources) {
    GBytes *text = sources_main_text(sources);
    if (!text) return false;
    g_autofree char *string = g_strndup(bytes_start(text), g_bytes_get_size(text));
    return g_regex_match_simple("\\A#!.*\\b(python|pypy)2", string, G_REGEX_RAW, 0);
}

static bool has_pypy(const LanguageTable *languages, const Observer *observer) {
    static atomic_bool has_warned;
    if (toolchain_is_installed(language_named(languages, "pypy", NULL), NULL)) return true;
    if (!atomic_exchange(&has_warned, true))
        observer_warn(observer, "pypy3 is not installed, so Python runs with python3; this "
                                "format's time limits are meant for PyPy, which is much faster");
    return false;
}

/* NULL to leave it as it is. */
static const char *find_dialect(const ProgramSource *source, const LanguageTable *languages,
                                const Observer *observer) {
    g_autoptr(Sources) sources = sources_load(source, NULL, languages, NULL);
    if (!sources)
        return !source->language && g_str_has_suffix(source->path, ".py2") ? "python2" : NULL;
    const Language *language = sources->language;
    if (!source->language && g_str_equal(language->icpc_code, "python3") &&
        asks_for_python2(sources))
        return "python2";
    if (language->is_users_choice) return NULL;
    if (g_str_equal(language->name, "python") && has_pypy(languages, observer)) return "pypy";
    return g_str_equal(language->name, "cpp") ? "cpp23" : NULL;
}

void icpc_dialect_choose(ProgramSource *source, const LanguageTable *languages,
                         const Observer *observer) {
    const char *dialect =
        source->is_language_final ? NULL : find_dialect(source, languages, observer);
    if (!dialect) return;
    g_free(source->language);
    source->language = g_strdup(dialect);
}
