#include "toolkit/generate/test_index.h"

#include <sys/stat.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/json_value.h"
#include "toolkit/base/scratch.h"
#include "toolkit/generate/dialogue.h"

enum { FORMAT = 1 };

TestIndex test_index_empty(const char *folder) {
    return (TestIndex){folder, json_object(), json_object(), false};
}

void test_index_clear(TestIndex *index) {
    json_decref(index->items);
    json_decref(index->files);
}

bool is_path_of_test_file(const char *relative_path) {
    return g_utf8_validate(relative_path, -1, NULL) && !g_path_is_absolute(relative_path) &&
           !is_hidden_path(relative_path) &&
           (g_str_has_suffix(relative_path, ".in") || g_str_has_suffix(relative_path, ".ans") ||
            g_str_has_suffix(relative_path, DIALOGUE_SUFFIX));
}

/* Recorded files get removed, so a record may name nothing but a test's file. */
static bool are_records_of_tests(json_t *files) {
    for (void *each = json_object_iter(files); each; each = json_object_iter_next(files, each)) {
        const json_t *record = json_object_iter_value(each);
        if (!json_is_string(json_object_get(record, "sha256")) ||
            !json_is_boolean(json_object_get(record, "ours")) ||
            !is_path_of_test_file(json_object_iter_key(each)))
            return false;
    }
    return true;
}

bool test_index_read(const char *folder, TestIndex *index, GError **error) {
    g_autofree char *path = g_build_filename(folder, TEST_INDEX_FILE, NULL);
    json_auto_t *root = is_plain_file(path) ? json_load_file(path, 0, NULL) : NULL;
    json_t *items = json_object_get(root, "entries"), *files = json_object_get(root, "files");
    if (json_integer_value(json_object_get(root, "format")) > FORMAT)
        return FAIL(error, STATUS_UNABLE,
                    "%s: a newer pushkit wrote these tests; use that, or another folder", path);
    const bool is_sound =
        json_is_object(items) && json_is_object(files) && are_records_of_tests(files);
    *index = is_sound ? (TestIndex){folder, json_incref(items), json_incref(files), false}
                      : test_index_empty(folder);
    index->is_damaged = !is_sound && is_plain_file(path);
    return true;
}

static char *text_of(const TestIndex *index) {
    json_auto_t *root =
        json_pack("{si sO sO}", "format", FORMAT, "entries", index->items, "files", index->files);
    return json_dumps(root, JSON_COMPACT);
}

bool test_index_write(const TestIndex *index, const char *stage, GError **error) {
    g_autofree char *text = text_of(index);
    return staged_file_write(stage, index->folder, TEST_INDEX_FILE, text, strlen(text), error);
}

bool test_index_equal(const TestIndex *a, const TestIndex *b) {
    return json_equal(a->items, b->items) && json_equal(a->files, b->files);
}

static char *stamp_of(const struct stat *status) {
    return g_strdup_printf("%jd %ju %jd.%09ld", (intmax_t)status->st_size,
                           (uintmax_t)status->st_ino, (intmax_t)status->st_mtim.tv_sec,
                           status->st_mtim.tv_nsec);
}

static const char *field_of(const TestIndex *index, const char *relative_path, const char *field) {
    return json_text_at(json_object_get(index->files, relative_path), field);
}

const char *test_index_sum_of(const TestIndex *index, const char *relative_path) {
    return field_of(index, relative_path, "sha256");
}

FileState test_index_state_of(const TestIndex *index, const char *relative_path) {
    g_autofree char *path = g_build_filename(index->folder, relative_path, NULL);
    const char *sum = test_index_sum_of(index, relative_path);
    struct stat status;
    if (lstat(path, &status) != 0) return FILE_ABSENT;
    if (!S_ISREG(status.st_mode)) return FILE_FOREIGN;
    if (!sum) return index->is_damaged ? FILE_EDITED : FILE_FOREIGN;
    g_autofree char *stamp = stamp_of(&status);
    Digest digest;
    const bool is_same = g_strcmp0(stamp, field_of(index, relative_path, "stamp")) == 0 ||
                         (digest_of_file(path, &digest, NULL) && g_str_equal(digest.hex, sum));
    if (json_is_true(json_object_get(json_object_get(index->files, relative_path), "ours")))
        return is_same ? FILE_INTACT : FILE_EDITED;
    return is_same ? FILE_ALIKE : FILE_FOREIGN;
}

bool test_index_is_current(const TestIndex *index, const char *relative_path, const char *sum) {
    g_autofree char *path = g_strconcat(index->folder, "/", relative_path, NULL);
    struct stat status;
    g_autofree char *stamp =
        lstat(path, &status) == 0 && S_ISREG(status.st_mode) ? stamp_of(&status) : NULL;
    return stamp && g_strcmp0(stamp, field_of(index, relative_path, "stamp")) == 0 &&
           g_strcmp0(sum, test_index_sum_of(index, relative_path)) == 0;
}

void test_index_add_file(TestIndex *index, const char *relative_path, const char *sum,
                         const char *path, bool is_ours) {
    struct stat status = {0};
    lstat(path, &status);
    g_autofree char *stamp = stamp_of(&status);
    json_object_set_new(index->files, relative_path,
                        json_pack("{ss ss sb}", "sha256", sum, "stamp", stamp, "ours", is_ours));
}

bool test_index_recover(TestIndex *index, const char *stage) {
    g_auto(TestIndex) staged = {0};
    if (!test_index_read(stage, &staged, NULL) || json_object_size(staged.files) == 0) return true;
    staged.folder = index->folder;
    for (void *each = json_object_iter(staged.files); each;
         each = json_object_iter_next(staged.files, each))
        if (test_index_state_of(&staged, json_object_iter_key(each)) == FILE_INTACT)
            json_object_set(index->files, json_object_iter_key(each), json_object_iter_value(each));
    /* The tests may now be a mix of old and new, so no work counts as done. */
    json_object_clear(index->items);
    /* Written now, a damaged index would seem sound, and disown the files that it has lost. */
    if (index->is_damaged) return true;
    g_autofree char *path = g_build_filename(index->folder, TEST_INDEX_FILE, NULL);
    g_autofree char *text = text_of(index);
    return g_file_set_contents(path, text, -1, NULL);
}
