/* testlib.h, the header of most checkers outside the ICPC format. Hydro and Luogu supply it, so
 * their packages lack it, and pushkit does not ship it. The user's copy is put beside each program
 * that needs one. A package's own always wins, since its generators' random numbers depend on it.
 */
#include "toolkit/base/file_tree.h"
#include "toolkit/formats/common/reader.h"

#define TESTLIB "testlib.h"

static char *configured_path(void) {
    return g_build_filename(g_get_user_config_dir(), "pushkit", TESTLIB, NULL);
}

/* In a folder that the user's own compiler command searches. */
static char *find_by_command(char *const *words) {
    for (; words && *words; words++) {
        const char *folder = g_str_equal(*words, "-I") || g_str_equal(*words, "-isystem") ? words[1]
                             : g_str_has_prefix(*words, "-I") ? *words + strlen("-I")
                                                              : NULL;
        g_autofree char *path =
            folder && *folder == '/' ? g_build_filename(folder, TESTLIB, NULL) : NULL;
        if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR)) return g_steal_pointer(&path);
    }
    return NULL;
}

char *testlib_find(const char *flag, const LanguageTable *languages, GError **error) {
    if (flag) {
        g_autofree char *path = g_file_test(flag, G_FILE_TEST_IS_DIR)
                                    ? g_build_filename(flag, TESTLIB, NULL)
                                    : g_strdup(flag);
        g_autofree char *name = g_path_get_basename(path);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_str_equal(name, TESTLIB))
            return g_steal_pointer(&path);
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "--testlib takes a file named " TESTLIB ", and '%s' is none", path);
        return NULL;
    }
    g_autofree char *configured = configured_path();
    const char *const places[] = {configured, "/usr/local/include/" TESTLIB,
                                  "/usr/include/" TESTLIB};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        if (g_file_test(places[i], G_FILE_TEST_IS_REGULAR)) return g_strdup(places[i]);
    char *found = NULL;
    for (guint i = 0; !found && languages && i < languages->len; i++)
        found = find_by_command(language_at(languages, i)->compile);
    return found;
}

typedef enum { NOT_INCLUDED, IN_QUOTES, IN_BRACKETS } Inclusion;

static Inclusion inclusion_in_file(const char *path) {
    if (!g_regex_match_simple("\\.(c|cc|cpp|cxx|c\\+\\+|h|hpp)$", path,
                              G_REGEX_RAW | G_REGEX_CASELESS, 0) ||
        !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NOT_INCLUDED;
    g_autoptr(GString) text = text_file_read(path, SOURCE_MAX_BYTES, NULL);
    /* A program that asks whether the header is there can do without it. */
    if (!text || strstr(text->str, "__has_include(\"" TESTLIB "\")")) return NOT_INCLUDED;
    g_autoptr(GRegex) line = g_regex_new("^\\h*#\\h*include\\h*([\"<])testlib\\.h[\">]",
                                         G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(line, text->str + text_mark_length(text->str, text->len), 0, &match))
        return NOT_INCLUDED;
    g_autofree char *mark = g_match_info_fetch(match, 1);
    return *mark == '<' ? IN_BRACKETS : IN_QUOTES;
}

static bool is_testlib(const char *path) {
    return g_str_equal(path, TESTLIB) || g_str_has_suffix(path, "/" TESTLIB);
}

bool testlib_supply(const Problem *problem, ProgramSource *source) {
    if (!source->path) return true;
    bool has_it = false;
    for (GStrv header = source->beside; header && *header; header++)
        has_it = has_it || is_testlib(*header);
    Inclusion inclusion = inclusion_in_file(source->path);
    g_autoptr(GPtrArray) names = file_tree_list(source->path, NULL);
    for (guint i = 0; names && i < MIN(names->len, SOURCES_MAX_FILES); i++) {
        g_autofree char *path = g_build_filename(source->path, names->pdata[i], NULL);
        const Inclusion own = is_testlib(path) ? NOT_INCLUDED : inclusion_in_file(path);
        has_it = has_it || is_testlib(path);
        inclusion = MAX(inclusion, own);
    }
    if (inclusion == IN_BRACKETS && !source->flags) source->flags = g_strsplit("-I.", " ", -1);
    if (has_it || inclusion == NOT_INCLUDED) return true;
    if (problem->testlib) source_put_beside(source, problem->testlib);
    return problem->testlib != NULL;
}

char *testlib_advice(void) {
    g_autofree char *path = configured_path();
    return g_strdup_printf(
        "it includes " TESTLIB ", which the package lacks; copy " TESTLIB
        " from github.com/MikeMirzayanov/testlib to %s, or name it with --testlib",
        path);
}
