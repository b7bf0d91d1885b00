/* Tests that were saved on Windows. Where a program would not get those line ends on the problem's
 * own judge, it gets a clean copy here, and the package stays as it is.
 *
 * A file is read twice, a block at a time: to see whether it needs a copy, and to make one. */
#include <errno.h>
#include <stdio.h>

#include "toolkit/formats/common/reader.h"

enum { BLOCK_BYTES = 1 << 16 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

static bool is_unclean(FILE *file, TextCleaning how) {
    char block[BLOCK_BYTES];
    bool has_mark = false, has_return = false;
    char last = '\n';
    for (size_t count, done = 0; (count = fread(block, 1, sizeof block, file)) > 0; done += count) {
        if (how == CLEAN_AS_ON_UNIX && memchr(block, '\0', count)) return false;
        has_mark = has_mark || (done == 0 && text_mark_length(block, count) > 0);
        has_return = has_return || memchr(block, '\r', count);
        last = block[count - 1];
    }
    return has_return || (how == CLEAN_AS_ON_UNIX ? has_mark : last != '\n');
}

static void copy_clean(FILE *from, FILE *to, TextCleaning how) {
    char block[BLOCK_BYTES];
    char last = '\n';
    size_t returns = 0; /* the CRs just read, for which nothing is written yet */
    for (size_t count, done = 0; (count = fread(block, 1, sizeof block, from)) > 0; done += count) {
        const size_t mark =
            done == 0 && how == CLEAN_AS_ON_UNIX ? text_mark_length(block, count) : 0;
        for (size_t i = mark; i < count; i++) {
            last = block[i];
            if (last == '\r') {
                returns++;
                continue;
            }
            /* A program that writes CRLF to a text file on Windows makes CR CR LF. */
            if (last == '\n' && returns > 0) returns = how == CLEAN_AS_ON_UNIX ? 0 : returns - 1;
            for (; returns > 0; returns--) putc_unlocked('\n', to);
            putc_unlocked(last, to);
        }
    }
    for (; returns > 0; returns--) fputc('\n', to);
    if (how == CLEAN_EVERY_LINE_END && last != '\n' && last != '\r') fputc('\n', to);
}

/* The path of the copy, or of the file itself if it is clean. */
static char *clean_file(Reader *reader, const char *path, TextCleaning how, GError **error) {
    g_autoptr(FILE) from = fopen(path, "rbe");
    const bool needs_copy = from && is_unclean(from, how);
    if (!from || ferror(from)) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot read: %s", path,
                    g_strerror(errno));
        return NULL;
    }
    if (!needs_copy) return g_strdup(path);
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *name =
        g_strdup_printf("clean-%u-%.100s", g_hash_table_size(reader->cleaned), base);
    g_autofree char *copy = reader_scratch_path(reader, name, error);
    if (!copy) return NULL;
    g_autoptr(FILE) to = fopen(copy, "wbxe");
    if (to && fseek(from, 0, SEEK_SET) == 0) {
        copy_clean(from, to, how);
        if (fflush(to) == 0 && !ferror(to) && !ferror(from)) return g_steal_pointer(&copy);
    }
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot make a copy without CRLF: %s",
                path, g_strerror(errno));
    return NULL;
}

bool reader_clean_text(Reader *reader, char **path, TextCleaning how, GError **error) {
    if (!*path) return true;
    if (!reader->cleaned)
        reader->cleaned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    /* Tests that share a file through links share its copy. NULL stands for a clean file. */
    g_autofree char *real_path = realpath(*path, NULL);
    g_autofree char *key = g_strdup_printf("%d%s", (int)how, real_path ? real_path : *path);
    if (!g_hash_table_contains(reader->cleaned, key)) {
        g_autofree char *clean = clean_file(reader, *path, how, error);
        if (!clean) return false;
        g_hash_table_insert(reader->cleaned, g_strdup(key),
                            g_str_equal(clean, *path) ? NULL : g_steal_pointer(&clean));
    }
    const char *copy = g_hash_table_lookup(reader->cleaned, key);
    if (!copy) return true;
    g_free(*path);
    *path = g_strdup(copy);
    return true;
}

bool reader_clean_tests(Reader *reader, GError **error) {
    const Problem *problem = reader->problem;
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < problem->tests->len; i++) {
        g_ptr_array_add(paths, &problem_test(problem, i)->input_path);
        g_ptr_array_add(paths, &problem_test(problem, i)->answer_path);
    }
    for (guint i = 0; i < problem->self_tests->len; i++) {
        SelfTest *own = &g_array_index(problem->self_tests, SelfTest, i);
        g_ptr_array_add(paths, &own->test.input_path);
        g_ptr_array_add(paths, &own->test.answer_path);
        g_ptr_array_add(paths, &own->output_path);
    }
    for (guint i = 0; i < problem->examples->len; i++) {
        g_ptr_array_add(paths, &g_array_index(problem->examples, Example, i).input_path);
        g_ptr_array_add(paths, &g_array_index(problem->examples, Example, i).output_path);
    }
    for (guint i = 0; i < paths->len; i++)
        if (!reader_clean_text(reader, paths->pdata[i], CLEAN_AS_ON_UNIX, error)) return false;
    return true;
}
