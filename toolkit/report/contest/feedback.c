/* The folder of feedback: a page for each contestant, and none that is left from an earlier run. */
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "toolkit/report/contest/pages.h"
#include "toolkit/report/overwrite.h"
#include "toolkit/report/report_file.h"

/* A contest's page, of any release, that is not its standings. */
static const FileKind feedback_page = {
    "a page of feedback",
    "^<!DOCTYPE html>(?!.*?: standings</title>).*?<footer>Written by pushkit[^<]*</footer>\\s*"
    "<script [^>]*>\\{\"name\":\"(?:[^\"\\\\]|\\\\.)*+\",\"rules\":"};

/* An id may hold anything. Bytes that a file's name cannot hold are written as in a URL. A very
 * long id is cut and given a digest, as is one that `is_alike` another, so that no two get one
 * page. */
static char *file_name_of(const char *id, bool is_alike) {
    enum { MOST_BYTES = 200, DIGEST_DIGITS = 16 };
    GString *name = g_string_new(NULL);
    const char *at = id;
    for (; *at && (name->len < MOST_BYTES || (*at & 0xC0) == 0x80); at++) {
        if (strchr("/\\%", *at) || g_ascii_iscntrl(*at) || (at == id && *at == '.'))
            g_string_append_printf(name, "%%%02X", (unsigned char)*at);
        else g_string_append_c(name, *at);
    }
    if (*at || is_alike)
        g_string_append_printf(name, "%%-%.*s", DIGEST_DIGITS, digest_of_bytes(id, strlen(id)).hex);
    return g_string_free(g_string_append(name, ".html"), FALSE);
}

/* The same for ids that would name one file on Windows or macOS. */
static char *likeness_of_id(const char *id) {
    g_autofree char *valid = g_utf8_make_valid(id, -1), *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFD);
}

/* The path of each contestant's page. */
static GPtrArray *page_paths(const Contest *contest, const char *folder) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < contest->contestants->len; i++) {
        char *likeness = likeness_of_id(contest_contestant(contest, i)->id);
        g_hash_table_add(g_hash_table_contains(seen, likeness) ? shared : seen, likeness);
    }
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < contest->contestants->len; i++) {
        const char *id = contest_contestant(contest, i)->id;
        g_autofree char *likeness = likeness_of_id(id);
        g_autofree char *name = file_name_of(id, g_hash_table_contains(shared, likeness));
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    return paths;
}

bool contest_prepare_feedback(const Contest *contest, const char *folder, GError **error) {
    if (g_mkdir_with_parents(folder, ACCESSPERMS) != 0)
        return FAIL(error, STATUS_UNABLE, "--feedback: cannot make the folder '%s': %s", folder,
                    g_strerror(errno));
    g_autoptr(GPtrArray) paths = page_paths(contest, folder);
    for (guint i = 0; i < paths->len; i++)
        if (!report_file_check(paths->pdata[i], error) ||
            !overwrite_check_kind("--feedback", paths->pdata[i], &file_kind_page, error))
            return false;
    return true;
}

/* Such a page would be sent with the rest, with old marks and perhaps more of the tests in it. */
static bool remove_earlier_pages(const char *folder, const GPtrArray *paths, GError **error) {
    g_autoptr(GHashTable) current = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < paths->len; i++) g_hash_table_add(current, paths->pdata[i]);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing) return false;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_str_has_suffix(name, ".html") || g_hash_table_contains(current, path) ||
            !g_file_test(path, G_FILE_TEST_IS_REGULAR) || !file_is_of_kind(path, &feedback_page))
            continue;
        if (unlink(path) != 0)
            return FAIL(error, STATUS_UNABLE,
                        "--feedback: cannot remove %s, a page of an earlier run: %s", path,
                        g_strerror(errno));
    }
    return true;
}

static bool write_page(const ContestPage *page, const char *path, GError **error) {
    FILE *stream = report_file_begin(path, error);
    if (!stream) return false;
    if (contest_page_write(page, stream, error)) return report_file_finish(stream, path, error);
    fclose(stream);
    return false;
}

bool contest_write_feedback(const ContestReport *report, const char *folder, GError **error) {
    const Contest *contest = report->contest;
    g_autoptr(GPtrArray) own = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < contest->contestants->len; i++)
        g_ptr_array_add(own, g_array_new(FALSE, FALSE, sizeof(guint)));
    for (guint i = 0; i < contest->entries->len; i++) {
        const guint index = g_array_index(report->standings->order, guint, i);
        g_array_append_val(own->pdata[contest_entry(contest, index)->contestant], index);
    }
    g_autoptr(GPtrArray) paths = page_paths(contest, folder);
    g_autoptr(GPtrArray) problems = contest_conceal_problems(contest, report->reveal);
    if (!remove_earlier_pages(folder, paths, error)) return false;
    for (guint i = 0; i < own->len; i++)
        if (!write_page(&(ContestPage){report, problems, own->pdata[i], (int)i}, paths->pdata[i],
                        error))
            return false;
    return true;
}
