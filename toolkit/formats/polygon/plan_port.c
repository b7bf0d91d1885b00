#include "toolkit/formats/polygon/plan_port.h"

static bool has(const GString *text, const char *pattern) {
    return g_regex_match_simple(pattern, text->str, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

static void replace(GString *text, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autofree char *result = g_regex_replace(regex, text->str, -1, 0, replacement, 0, NULL);
    if (result) g_string_assign(text, result);
}

/* The generator of Microsoft's C library. */
static const char windows_rand[] =
    "#include <stdlib.h>\n"
    "#undef RAND_MAX\n"
    "#define RAND_MAX 32767\n"
    "#ifdef __cplusplus\n"
    "#define WINDOWS_THROW __THROW\n"
    "#else\n"
    "#define WINDOWS_THROW\n"
    "#endif\n"
    "static unsigned windows_seed = 1;\n"
    "void srand(unsigned seed) WINDOWS_THROW { windows_seed = seed; }\n"
    "int rand(void) WINDOWS_THROW {\n"
    "    windows_seed = windows_seed * 214013 + 2531011;\n"
    "    return windows_seed >> 16 & RAND_MAX;\n"
    "}\n";

/* testlib.h forbids rand(), and a program may have its own. */
static bool uses_library_rand(const GString *text) {
    return has(text, "\\b(rand|random_shuffle)\\s*\\(") && !strstr(text->str, "testlib.h") &&
           !has(text, "\\w\\s+s?rand\\s*\\([^()]*\\)\\s*\\{|#\\s*define\\s+s?rand\\b");
}

/* The headers that older compilers brought in unasked, without those of their names that a program
 * for Windows is free to use. */
static void add_old_headers(GString *prelude) {
    static const char *const names[] = {"link", "index", "pipe",  "dup", "nice",
                                        "sync", "pause", "gamma", "y0",  "y1",
                                        "yn",   "j0",    "j1",    "jn",  NULL};
    static const char *const headers[] = {"assert", "limits", "math", "stdint",
                                          "string", "unistd", NULL};
    for (const char *const *name = names; *name; name++)
        g_string_append_printf(prelude, "#define %s posix_%s\n", *name, *name);
    /* glibc's math.h looks for a macro by the name of each function. */
    for (const char *const *name = names; *name; name++)
        g_string_append_printf(prelude, "#define __DECL_SIMD_posix_%s\n", *name);
    for (const char *const *header = headers; *header; header++)
        g_string_append_printf(prelude, "#include <%s.h>\n", *header);
    for (const char *const *name = names; *name; name++)
        g_string_append_printf(prelude, "#undef %s\n", *name);
    g_string_append(prelude, "#define __int64 long long\n");
}

void polygon_port(ProgramSource *source, bool goes_further) {
    if (source->text || !g_regex_match_simple("\\.(c|cc|cpp|cxx)$", source->path, G_REGEX_RAW, 0))
        return;
    g_autoptr(GString) text = text_file_read(source->path, SOURCE_MAX_BYTES, NULL);
    if (!text || text->len > SOURCE_MAX_BYTES || strlen(text->str) != text->len) return;
    g_string_erase(text, 0, (gssize)text_mark_length(text->str, text->len));
    g_autoptr(GString) prelude = g_string_new(NULL);
    /* glibc takes %I64d for an int that is padded to 64 columns. */
    replace(text, "(%[-+ #0-9.*]*)I64([diouxX])", "\\1ll\\2");
    if (goes_further) add_old_headers(prelude);
    if (goes_further && has(text, "\\w\\s+__builtin_\\w+\\s*\\([^()]*\\)\\s*\\{"))
        replace(text, "\\b__builtin_(popcount|clz|ctz)\\b", "own_builtin_\\1");
    if (uses_library_rand(text)) g_string_append(prelude, windows_rand);
    if (prelude->len > 0) g_string_prepend(text, g_string_append(prelude, "#line 1\n")->str);
    source->text = g_string_free_to_bytes(g_steal_pointer(&text));
}

/* There a size_t is an unsigned int, for which testlib draws 31 bits. Here it is an unsigned long,
 * for which it draws 63. So rnd.next(list.size()) would give other numbers. */
bool polygon_port_testlib(Reader *reader, ProgramSource *source, GError **error) {
    static const char name[] = "32-bit/testlib.h";
    GStrv header = source->beside;
    while (header && *header && !g_str_has_suffix(*header, "/testlib.h")) header++;
    if (!header || !*header) return true;
    g_autofree char *path = reader_scratch_path(reader, name, error);
    if (!path) return false;
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autoptr(GString) text = text_file_read(*header, SOURCE_MAX_BYTES, error);
        if (!text) return false;
        replace(text, "\\bnext\\(unsigned long n\\)\\s*\\{",
                "\\0 if (n < INT_MAX) return next(int(n));");
        replace(text, "\\bwnext\\(unsigned long n, int type\\)\\s*\\{",
                "\\0 if (n < INT_MAX) return wnext(int(n), type);");
        g_autofree char *made = reader_make_file(reader, name, text->str, error);
        if (!made) return false;
    }
    /* Of two files with one name, the first is used. */
    g_free(*header);
    *header = g_steal_pointer(&path);
    return true;
}
