#include "gen/test_index.h"

#include <sys/stat.h>

#include "base/file_tree.h"
#include "base/staged_file.h"

enum { FORMAT = 1 };

TestIndex test_index_empty(const char *folder) {
    return (TestIndex){folder, json_object(), json_object()};
}

void test_index_clear(TestIndex *test_index) {
    json_decref(test_index->entries);
    json_decref(test_index->files);
}

/* Recorded files get removed, so a record may name nothing but a file in a group's folder. */
static bool has_only_test_paths(json_t *files) {
    for (void *each = json_object_iter(files); each; each = json_object_iter_next(files, each))
        if (!g_regex_match_simple("^[[:alnum:]][\\w.-]*/[[:alnum:]][\\w.-]*\\.(in|ans)\\z",
                                  json_object_iter_key(each), G_REGEX_RAW, 0))
            return false;
    return true;
}

bool test_index_read(const char *folder, TestIndex *test_index, GError **error) {
    g_autofree char *path = g_build_filename(folder, TEST_INDEX_FILE, NULL);
    json_auto_t *root = is_plain_file(path) ? json_load_file(path, 0, NULL) : NULL;
    json_t *entries = json_object_get(root, "entries"), *files = json_object_get(root, "files");
    if (json_integer_value(json_object_get(root, "format")) > FORMAT)
        return FAIL(error, STATUS_UNABLE,
                    "%s: a newer pushkit wrote these tests; use that, or another folder", path);
    const bool is_sound =
        json_is_object(entries) && json_is_object(files) && has_only_test_paths(files);
    *test_index = is_sound ? (TestIndex){folder, json_incref(entries), json_incref(files)}
                           : test_index_empty(folder);
    return true;
}

bool test_index_write(const TestIndex *test_index, const char *stage, GError **error) {
    json_auto_t *root = json_pack("{si sO sO}", "format", FORMAT, "entries", test_index->entries,
                                  "files", test_index->files);
    g_autofree char *text = json_dumps(root, JSON_INDENT(1));
    return staged_file_write(stage, test_index->folder, TEST_INDEX_FILE, text, strlen(text), error);
}

bool test_index_equal(const TestIndex *a, const TestIndex *b) {
    return json_equal(a->entries, b->entries) && json_equal(a->files, b->files);
}

static char *stamp_of(const struct stat *status) {
    return g_strdup_printf("%jd %ju %jd.%09ld", (intmax_t)status->st_size,
                           (uintmax_t)status->st_ino, (intmax_t)status->st_mtim.tv_sec,
                           status->st_mtim.tv_nsec);
}

static const char *field_of(const TestIndex *test_index, const char *relative_path,
                            const char *field) {
    return json_string_value(
        json_object_get(json_object_get(test_index->files, relative_path), field));
}

const char *test_index_sum_of(const TestIndex *test_index, const char *relative_path) {
    return field_of(test_index, relative_path, "sha256");
}

FileState test_index_state_of(const TestIndex *test_index, const char *relative_path) {
    g_autofree char *path = g_build_filename(test_index->folder, relative_path, NULL);
    const char *sum = test_index_sum_of(test_index, relative_path);
    struct stat status;
    if (lstat(path, &status) != 0) return FILE_ABSENT;
    if (!sum || !S_ISREG(status.st_mode)) return FILE_FOREIGN;
    g_autofree char *stamp = stamp_of(&status);
    Digest digest;
    const bool is_same = g_strcmp0(stamp, field_of(test_index, relative_path, "stamp")) == 0 ||
                         (digest_of_file(path, &digest, NULL) && g_str_equal(digest.hex, sum));
    if (json_is_true(json_object_get(json_object_get(test_index->files, relative_path), "ours")))
        return is_same ? FILE_INTACT : FILE_EDITED;
    return is_same ? FILE_ALIKE : FILE_FOREIGN;
}

void test_index_add_file(TestIndex *test_index, const char *relative_path, const char *sum,
                         const char *path, bool is_ours) {
    struct stat status = {0};
    lstat(path, &status);
    g_autofree char *stamp = stamp_of(&status);
    json_object_set_new(test_index->files, relative_path,
                        json_pack("{ss ss sb}", "sha256", sum, "stamp", stamp, "ours", is_ours));
}
