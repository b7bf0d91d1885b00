#include "toolkit/formats/common/plan_edit.h"

#include <errno.h>
#include <sys/stat.h>

/* ---- Files */

char *problem_file_add(const Problem *problem, const char *name, GBytes *bytes, GError **error) {
    g_autofree char *path = g_build_filename(problem->folder, name, NULL),
                    *folder = g_path_get_dirname(path);
    g_autoptr(GBytes) there = bytes_of_file(path, g_bytes_get_size(bytes) + 1, NULL);
    if (there && !g_bytes_equal(there, bytes))
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s is in the way", path);
    else if (g_mkdir_with_parents(folder, 0777) != 0)
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s", folder, g_strerror(errno));
    else if (there ||
             g_file_set_contents(path, bytes_start(bytes), (gssize)g_bytes_get_size(bytes), error))
        return g_steal_pointer(&path);
    return NULL;
}

char *new_test_store(const Problem *problem, const char *folder, const NewTest *test,
                     const char *answer_suffix, GError **error) {
    g_autofree char *stem = g_build_filename(folder, test->name, NULL);
    g_autofree char *input = g_strconcat(stem, ".in", NULL),
                    *answer = g_strconcat(stem, answer_suffix, NULL);
    g_autofree char *stored =
        answer_suffix ? problem_file_add(problem, answer, test->answer, error) : NULL;
    return stored || !answer_suffix ? problem_file_add(problem, input, test->input, error) : NULL;
}

char *plan_file_replace(const Problem *problem, const char *name, const char *text,
                        GError **error) {
    g_autofree char *path = g_build_filename(problem->folder, name, NULL),
                    *real_path = realpath(path, NULL);
    struct stat status;
    if (!real_path || stat(real_path, &status) != 0) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s", path, g_strerror(errno));
        return NULL;
    }
    return g_file_set_contents_full(real_path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT,
                                    (int)(status.st_mode & 0777), error)
               ? g_steal_pointer(&path)
               : NULL;
}

GString *plan_file_read(const Problem *problem, const char *name, GError **error) {
    g_autofree char *path = g_build_filename(problem->folder, name, NULL);
    g_autoptr(GString) text = text_file_read(path, YAML_MAX_BYTES, error);
    if (!text || strlen(text->str) == text->len) return g_steal_pointer(&text);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s is no plain text", path);
    return NULL;
}

/* ---- Texts */

const char *line_end_of(const char *text) { return strstr(text, "\r\n") ? "\r\n" : "\n"; }

static int indent_of(const char *line) { return (int)strspn(line, " "); }

static bool is_blank(const char *line) { return !line[strspn(line, " \t\r")]; }

/* How many lines come before the end of what stands under the key on `lines[first]`. A list may
 * have its dashes in the key's own column. */
static guint end_of_block(char *const *lines, guint first, int key_indent) {
    guint end = first + 1;
    for (guint i = end; lines[i]; i++) {
        const int own = indent_of(lines[i]);
        if (is_blank(lines[i]) || (own <= key_indent && lines[i][own] == '#')) continue;
        if (own < key_indent || (own == key_indent && lines[i][own] != '-')) break;
        end = i + 1;
    }
    return end;
}

char *yaml_text_with_lines(const char *text, const YamlNode *block, char *const *lines) {
    enum { USUAL_INDENT = 2 };
    g_auto(GStrv) old = g_strsplit(text, "\n", -1);
    if (!block->key || block->key->place.line > g_strv_length(old)) return g_strdup(text);
    const int key_indent = (int)block->key->place.column - 1;
    const guint first = (guint)block->key->place.line - 1,
                end = end_of_block(old, first, key_indent);
    int indent = key_indent + USUAL_INDENT;
    for (guint i = end; i-- > first + 1;)
        if (!is_blank(old[i]) && old[i][indent_of(old[i])] != '#') indent = indent_of(old[i]);
    GString *result = g_string_new(NULL);
    for (guint i = 0; i < end; i++) g_string_append_printf(result, "%s\n", old[i]);
    for (; *lines; lines++)
        g_string_append_printf(result, "%*s%s%s", indent, "", *lines, line_end_of(text));
    g_autofree char *rest = g_strjoinv("\n", old + end);
    return g_string_free(g_string_append(result, rest), FALSE);
}
