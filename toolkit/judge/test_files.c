#include "toolkit/judge/test_files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>

#include <sys/stat.h>

#include "toolkit/base/blob.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/base/parallel.h"
#include "toolkit/judge/checkers/convention.h"

/* Copying less than this costs less than starting a program. */
enum { LARGE_FILE_BYTES = 1 << 20 };

typedef struct {
    Digest input, answer, whole;
} TestDigests;

struct TestFiles {
    const Problem *problem;
    int jobs;
    TestDigests *digests;
    GMutex lock;       /* for the two below */
    GHashTable *large; /* from a digest to GBytes */
    int64_t kept_bytes;
};

static bool cannot_read(const char *path, GError **error) {
    return FAIL(error, STATUS_UNABLE, "%s: cannot read: %s", path, g_strerror(errno));
}

static bool open_file(const char *path, Descriptor *file, size_t *length, GError **error) {
    struct stat status;
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    *file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (*file < 0 || fstat(*file, &status) != 0) return cannot_read(path, error);
    *length = (size_t)status.st_size;
    if (!S_ISREG(status.st_mode))
        return FAIL(error, STATUS_UNABLE, "%s: cannot read: it is not an ordinary file", path);
    return *length <= FILE_MAX_BYTES ||
           FAIL(error, STATUS_UNABLE, "%s: a test's file may have at most %zu GiB", path,
                FILE_MAX_BYTES >> 30);
}

static bool sum_file(const char *path, Digest *digest, GError **error) {
    g_auto(Descriptor) file = -1;
    size_t length = 0;
    *digest = digest_fast(NULL);
    return !path || (open_file(path, &file, &length, error) &&
                     (digest_fast_of_file(file, digest) || cannot_read(path, error)));
}

static FileSet *read_folder(const char *folder, GError **error) {
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return NULL;
    if (names->len > SANDBOX_MAX_FILES) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: a test may have at most %d files",
                    folder, SANDBOX_MAX_FILES);
        return NULL;
    }
    g_autoptr(FileSet) files = file_set_new();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        g_autoptr(GBytes) blob = blob_of_file(path, error);
        if (!blob) return NULL;
        file_set_add(files, names->pdata[i], blob);
    }
    return g_steal_pointer(&files);
}

/* What few tests have. It adds nothing for the others, whose digests are in result files. */
static bool add_particulars(GString *all, const Problem *problem, const TestCase *test,
                            GError **error) {
    const CheckerConvention *convention = problem->checker_style.convention;
    if (convention && convention->uses_points && problem_has_own_checker(problem))
        g_string_append_printf(all, "\npoints %s", score_text(test->points).text);
    if (test->limits.time_ms || test->limits.memory_bytes)
        g_string_append_printf(all, "\nlimits %" PRId64 " %" PRId64, test->limits.time_ms,
                               test->limits.memory_bytes);
    for (char **word = test->arguments; word && *word; word++)
        g_string_append_printf(all, "\nargument %zu %s", strlen(*word), *word);
    g_autoptr(FileSet) given = test->files_folder ? read_folder(test->files_folder, error) : NULL;
    for (guint i = 0; given && i < given->len; i++)
        g_string_append_printf(all, "\nfile %s %s", blob_digest(file_set_at(given, i)->bytes).hex,
                               file_set_at(given, i)->name);
    return given || !test->files_folder;
}

static bool sum_test(gpointer context, guint index, GError **error) {
    const TestFiles *files = context;
    const TestCase *test = problem_test(files->problem, index);
    TestDigests *digests = &files->digests[index];
    if (!sum_file(test->input_path, &digests->input, error) ||
        !sum_file(test->answer_path, &digests->answer, error))
        return false;
    GString *all = g_string_new(digests->input.hex);
    g_string_append(all, digests->answer.hex);
    for (char **flag = test->checker_flags; flag && *flag; flag++)
        g_string_append_len(all, *flag, (gssize)strlen(*flag) + 1);
    const bool is_summed = add_particulars(all, files->problem, test, error);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(all);
    digests->whole = digest_fast(bytes);
    return is_summed;
}

TestFiles *test_files_new(const Problem *problem, int jobs, GError **error) {
    g_autoptr(TestFiles) files = g_new(TestFiles, 1);
    *files = (TestFiles){problem, MAX(jobs, 1), g_new(TestDigests, problem->tests->len),
                         .large = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
                                                        (GDestroyNotify)g_bytes_unref)};
    g_mutex_init(&files->lock);
    return parallel_run(jobs, problem->tests->len, sum_test, files, error) ? g_steal_pointer(&files)
                                                                           : NULL;
}

void test_files_free(TestFiles *files) {
    if (!files) return;
    g_hash_table_unref(files->large);
    g_mutex_clear(&files->lock);
    g_free(files->digests);
    g_free(files);
}

const Digest *test_files_digest(const TestFiles *files, guint test) {
    return &files->digests[test].whole;
}

static GBytes *find_large(TestFiles *files, const Digest *digest) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&files->lock);
    GBytes *bytes = g_hash_table_lookup(files->large, digest->hex);
    return bytes ? g_bytes_ref(bytes) : NULL;
}

/* Each job may come to hold a copy, and all of them may take an eighth of the machine's memory. The
 * first tests are kept rather than the latest, since every submission starts with those. */
static void keep_large(TestFiles *files, const Digest *digest, GBytes *bytes) {
    const int64_t room = sysconf(_SC_PHYS_PAGES) / 8 * getpagesize() / files->jobs;
    const int64_t length = (int64_t)g_bytes_get_size(bytes);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&files->lock);
    if (files->kept_bytes + length > room || g_hash_table_contains(files->large, digest->hex))
        return;
    files->kept_bytes += length;
    g_hash_table_insert(files->large, (gpointer)digest->hex, g_bytes_ref(bytes));
}

static bool load_file(TestFiles *files, const char *path, const Digest *expected, GBytes **bytes,
                      GError **error) {
    if (!path || (*bytes = find_large(files, expected))) return true;
    g_auto(Descriptor) file = -1;
    size_t length = 0;
    if (!open_file(path, &file, &length, error)) return false;
    const bool is_large = length >= LARGE_FILE_BYTES;
    g_autoptr(GBytes) on_disk = is_large ? blob_of_descriptor(file, length) : NULL;
    *bytes = on_disk ? blob_for_lending(on_disk) : descriptor_read_at(file, length, 0);
    if (!*bytes) return cannot_read(path, error);
    if (!g_str_equal(blob_digest(*bytes).hex, expected->hex))
        return FAIL(error, STATUS_JURY_FAULT, "%s changed while the batch ran", path);
    if (is_large) keep_large(files, expected, *bytes);
    return true;
}

bool test_data_describe(const TestCase *test, TestData *data, GError **error) {
    data->flags = (const char *const *)test->checker_flags;
    data->points = test->points;
    data->time_ms = test->limits.time_ms;
    data->memory_bytes = test->limits.memory_bytes;
    data->arguments = (const char *const *)test->arguments;
    if (test->files_folder && !(data->files = read_folder(test->files_folder, error))) return false;
    return true;
}

bool test_files_load(TestFiles *files, guint test, TestData *data, GError **error) {
    const TestCase *paths = problem_test(files->problem, test);
    if (!test_data_describe(paths, data, error)) return false;
    return load_file(files, paths->input_path, &files->digests[test].input, &data->input, error) &&
           load_file(files, paths->answer_path, &files->digests[test].answer, &data->answer, error);
}

void test_data_clear(TestData *data) {
    g_clear_pointer(&data->input, g_bytes_unref);
    g_clear_pointer(&data->answer, g_bytes_unref);
    g_clear_pointer(&data->files, g_ptr_array_unref);
}

void test_files_release(TestFiles *files) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&files->lock);
    g_hash_table_remove_all(files->large);
    files->kept_bytes = 0;
}
