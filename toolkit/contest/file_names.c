#include "toolkit/contest/file_names.h"

#include "toolkit/base/pattern.h"

typedef struct {
    const char *source;
    Pattern *compiled;
} NameRule;

/* A class may hand in many thousands of files, so each rule is compiled once. */
static const Pattern *pattern_of(NameRule *rule) {
    if (g_once_init_enter(&rule->compiled))
        g_once_init_leave(&rule->compiled, pattern_new(rule->source, NULL, NULL));
    return rule->compiled;
}

static bool fits(NameRule *rule, const char *name) {
    return pattern_matches(pattern_of(rule), name);
}

size_t litter_length(const char *path, const char **reason) {
    /* A contestant or a problem may be called "build" or "out", so no such name is enough. */
    static NameRule rule = {
        "(?i)^(?<litter>(?:[^/]*/)*?(?:(?<hidden>\\.[^/]*|__MACOSX|Thumbs\\.db|desktop\\.ini)(?=/"
        "|$)|"
        "(?:CMakeFiles|cmake-build-[^/]+|_deps|[^/]+_autogen|[^/]+\\.dSYM|[^/]+\\.xcodeproj|"
        "__pycache__|venv|site-packages|dist-packages|[^/]+\\.egg-info|node_modules|nbproject|"
        "__history|vcpkg_installed|(?:x64|bin|obj|target)/(?:Debug|Release)|out/production|"
        "target/(?:classes|test-classes|generated-[^/]+)|build/(?:classes|generated))(?=/)))",
        NULL};
    g_autofree char *litter = pattern_group(pattern_of(&rule), path, "litter");
    g_autofree char *hidden = litter ? pattern_group(pattern_of(&rule), path, "hidden") : NULL;
    *reason = hidden && *hidden ? HIDDEN_REASON : TOOL_REASON;
    return litter ? strlen(litter) : 0;
}

size_t environment_length(const char *path, const char *marker) {
    static NameRule rule = {"^(?<part>bin|Scripts|[Ll]ib(64)?|[Ii]nclude|share|etc)/", NULL};
    const size_t length = (size_t)(last_part(marker) - marker);
    g_autofree char *part = strncmp(path, marker, length) == 0
                                ? pattern_group(pattern_of(&rule), path + length, "part")
                                : NULL;
    return part ? length + strlen(part) : 0;
}

bool is_project_file(const char *path) {
    static NameRule rule = {
        "(?i)^(CMakeLists\\.txt|(GNU)?Makefile(\\.win)?)$|\\.(cbp|dev|vcxproj)$", NULL};
    return fits(&rule, last_part(path));
}

bool is_tools_file(const char *path) {
    static NameRule rule = {
        "(?i)^(tempCodeRunnerFile\\b|CMakeC\\w*CompilerId\\.|~\\$|#.*#$|moc_.*\\.cpp$|"
        "(module|package)-info\\.java$|a\\.out$|"
        "(CMakeCache\\.txt|cmake_install\\.cmake|pom\\.xml|pyvenv\\.cfg|gradlew(\\.bat)?)$|"
        ".*_private\\.(h|rc|res)$|go\\.(mod|sum)$|Cargo\\.(toml|lock)$)|"
        "(~|\\.(exe|o|obj|class|pyc|pdb|ilk|idb|ppu|iml|sln|filters|user|depend|layout|gradle|"
        "gradle\\.kts|code-workspace|lpi|lps|bak|orig|swp|save))$",
        NULL};
    return fits(&rule, last_part(path)) || is_project_file(path);
}

bool is_header_file(const char *path) {
    static NameRule rule = {"(?i)\\.(h|hh|hpp|hxx|h\\+\\+|inc|tpp)$", NULL};
    return fits(&rule, path);
}

bool is_foreign_source(const char *path) {
    static NameRule rule = {
        "(?i)\\.(js|ts|cs|fs|vb|rb|php|pl|lua|hs|ml|scala|swift|dart|jl|nim|zig|"
        "r|m|sh|ipynb|jar|pyw|(c|cpp|py|java|pas)\\.(txt|rtf))$",
        NULL};
    return fits(&rule, path);
}

guint backup_marks(const char *path) {
    /* "Copy" is as Windows and macOS say it in some languages. */
    static NameRule rule = {"(?i)(^|[-_. "
                            "(])(old|older|previous|prev|bak|backups?|orig|draft|copy|kopie|copie|"
                            "copia|cópia|копия|Копия|"
                            "conflicted copy[^)]*)[-_ ]?\\(?\\d*\\)?(\\.[\\w.+]+)?$|^copy of "
                            "|^(old|previous|backup)[-_ ]|"
                            "(?-i:[a-z](Old|Backup|Bak|Copy))\\d*(\\.\\w+)?$|^旧|"
                            "副本|备份|備份|のコピー|복사본",
                            NULL};
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    guint marks = 0;
    for (GStrv part = parts; *part; part++) marks += fits(&rule, *part);
    return marks;
}

bool is_named_as_aid(const char *path) {
    static NameRule rule = {
        "(?i)(^|/)(tests?|scratch(es)?)/|(^|/)([^/"
        "]*[-_])?(gen|generator|datamaker|maker|rand|brute|"
        "bruteforce|bf|baoli|duipai|stress|checker|tests?|tester|scratch|temp|"
        "tmp)[-_]?\\d*\\.[^/]*$|"
        "(^|/)(test_[^/"
        "]*|(setup|conftest|activate_this)\\.py|build\\.rs)$|(?-i)[a-z]Test(s|er)?\\.[^/]*$",
        NULL};
    return fits(&rule, path);
}

static char *without_digits(const char *path) {
    GString *kept = g_string_new(NULL);
    for (; *path; path++)
        if (!g_ascii_isdigit(*path)) g_string_append_c(kept, *path);
    return g_string_free(kept, FALSE);
}

bool are_numbered_attempts(const char *path, const char *other) {
    static NameRule rule = {
        "(?i)(^|[-_/ ])(try|attempt|v|version|sub|submission|run|)[-_ ]?\\d+[./]", NULL};
    g_autofree char *bare = without_digits(path), *other_bare = without_digits(other);
    return g_str_equal(bare, other_bare) && fits(&rule, path) && fits(&rule, other);
}

char *file_stem(const char *path) {
    char *stem = g_strndup(last_part(path), strcspn(last_part(path), "."));
    char *mark = strrchr(stem, '(');
    if (mark && mark > stem && g_str_equal(mark + 1 + strspn(mark + 1, "0123456789"), ")"))
        *mark = '\0';
    return g_strchomp(stem);
}

size_t common_folder(const char *path, const char *other) {
    size_t length = 0;
    for (size_t i = 0; path[i] && path[i] == other[i]; i++)
        if (path[i] == '/') length = i + 1;
    return length;
}
