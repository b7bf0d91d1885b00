#include "toolkit/formats/common/joining.h"

#include "toolkit/base/resource.h"
#include "toolkit/base/text_file.h"

typedef struct {
    const FileSet *files;
    GRegex *directive;
    GPtrArray *open; /* the files that are being read, or that may be read only once */
    GString *text;
} Joining;

/* By its path from the file that includes it, or else by its last name alone. */
static const NamedFile *find_header(const FileSet *files, const char *from, const char *name,
                                    bool is_quoted) {
    g_autofree char *folder = g_path_get_dirname(from), *base = g_path_get_basename(name);
    g_autofree char *relative = g_build_filename("/", folder, name, NULL);
    g_autofree char *path = g_canonicalize_filename(relative, "/");
    const char *const choices[] = {path + 1, name, is_quoted ? base : name};
    for (size_t k = 0; k < G_N_ELEMENTS(choices); k++)
        for (guint i = 0; i < files->len; i++)
            if (g_str_equal(file_set_at(files, i)->name, choices[k])) return file_set_at(files, i);
    return NULL;
}

/* No file includes itself, so the depth is at most their number. */
// NOLINTNEXTLINE(misc-no-recursion)
static void join_file(Joining *joining, const NamedFile *file) {
    if (g_ptr_array_find(joining->open, file, NULL)) return;
    g_ptr_array_add(joining->open, (gpointer)file);
    const char *const text = bytes_start(file->bytes);
    const size_t size = g_bytes_get_size(file->bytes);
    int done = (int)text_mark_length(text, size);
    bool is_read_once = false;
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match_full(joining->directive, text + done, (gssize)size - done, 0, 0, &match,
                            NULL);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        const int mark = (int)text_mark_length(text, size);
        g_autofree char *sign = g_match_info_fetch(match, 1), *name = g_match_info_fetch(match, 2);
        const bool is_pragma = !name || !*name;
        const NamedFile *const header =
            is_pragma ? NULL : find_header(joining->files, file->name, name, *sign == '"');
        /* Headers that all include each other would go on for ever, and then fail to compile. */
        if (!is_pragma && (!header || joining->text->len > SOURCES_MAX_BYTES)) continue;
        int start, end;
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_string_append_len(joining->text, text + done, mark + start - done);
        done = mark + end;
        if (header) join_file(joining, header);
        else is_read_once = true;
    }
    g_string_append_c(g_string_append_len(joining->text, text + done, (gssize)size - done), '\n');
    if (!is_read_once) g_ptr_array_remove(joining->open, (gpointer)file);
}

static void define_macro(GString *text, const char *macro) {
    const size_t length = strcspn(macro, "=");
    g_string_append_printf(text, "#undef %.*s\n#define %.*s %s\n", (int)length, macro, (int)length,
                           macro, macro[length] ? macro + length + 1 : "1");
}

/* `left_out` is one of its headers that is there already, or NULL. */
static void append_joined(GString *text, const Sources *sources, const NamedFile *left_out) {
    for (GStrv macro = sources->macros; macro && *macro; macro++) define_macro(text, *macro);
    for (GStrv flag = sources->flags; flag && *flag; flag++)
        if (g_str_has_prefix(*flag, "-D")) define_macro(text, *flag + 2);
    g_autoptr(GRegex) directive = g_regex_new(
        "^[ \\t]*#[ \\t]*(?:include[ \\t]*([\"<])([^\">\\n]+)[\">]|pragma[ \\t]+once\\b)",
        G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    if (left_out) g_ptr_array_add(open, (gpointer)left_out);
    Joining joining = {sources->files, directive, open, text};
    for (GStrv name = sources->compiled; *name; name++) {
        const NamedFile *const file = find_header(sources->files, "", *name, true);
        g_assert(file);
        join_file(&joining, file);
    }
}

void sources_append_joined(GString *text, const Sources *sources) {
    append_joined(text, sources, NULL);
}

GBytes *sources_joined(const Sources *sources) {
    GString *const text = g_string_new(NULL);
    append_joined(text, sources, NULL);
    return g_string_free_to_bytes(text);
}

/* ---- A checker after an interactor: see assets/chain.h */

static const NamedFile *testlib_of(const Sources *sources) {
    for (guint i = 0; i < sources->files->len; i++) {
        GBytes *const bytes = file_set_at(sources->files, i)->bytes;
        if (!g_str_has_suffix(file_set_at(sources->files, i)->name, "testlib.h") &&
            g_strstr_len(bytes_start(bytes), (gssize)g_bytes_get_size(bytes), "testlib.h"))
            return find_header(sources->files, "", "testlib.h", true);
    }
    return NULL;
}

/* Appends `line` once for each match of the pattern, with \1 for the pattern's group. */
static void append_for_each(GString *text, const GString *code, const char *pattern,
                            const char *line) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, code->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *filled = g_match_info_expand_references(match, line, NULL);
        g_string_append(text, filled);
    }
}

/* The system's headers must stay outside the checker's namespace, and its macros inside. */
void sources_append_chain(GString *text, const Sources *interactor, const Sources *checker) {
    static const char includes[] = "^[ \\t]*#[ \\t]*include[ \\t]*([<\"][^>\"\\n]+[>\"])";
    static const char macros[] = "^[ \\t]*#[ \\t]*define[ \\t]+(\\w+)";
    const NamedFile *const testlib =
        testlib_of(checker) ? testlib_of(checker) : testlib_of(interactor);
    g_autoptr(GString) code = g_string_new(NULL);
    append_joined(code, checker, testlib_of(checker));
    g_string_append(text, resource_bytes("toolkit/formats/common/assets/chain.h", NULL));
    if (testlib) {
        const char *const start = bytes_start(testlib->bytes);
        const size_t size = g_bytes_get_size(testlib->bytes), mark = text_mark_length(start, size);
        g_string_append_c(g_string_append_len(text, start + mark, (gssize)(size - mark)), '\n');
    }
    append_for_each(text, code, includes, "#if __has_include(\\1)\n#include \\1\n#endif\n");
    append_for_each(text, code, macros, "#pragma push_macro(\"\\1\")\n");
    g_string_append_printf(text, "namespace pk_checker {\n%s}\n", code->str);
    append_for_each(text, code, macros, "#pragma pop_macro(\"\\1\")\n");
    g_string_append_printf(text,
                           "static int pk_run_checker(void) {\n%s    pk_turn_to_checker();\n"
                           "    return pk_call(pk_checker::main);\n}\n",
                           testlib ? "    PK_RENEW_TESTLIB;\n" : "");
    append_joined(text, interactor, testlib_of(interactor));
}
