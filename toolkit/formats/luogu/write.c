/* The zip of test data that Luogu takes. It may hold the tests, config.yml and checker.cpp, and
 * nothing else: the statement is typed into the site, and the manifest is a comment in config.yml.
 */
#include <inttypes.h>

#include "maze/manifest.h"
#include "maze/package/testlib_checker.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/list.h"

/* Luogu's manual gives these in "M". The smaller reading, a million bytes, is safe. */
enum { MEGABYTE = 1000 * 1000, PACKED_MAX_MB = 50, UNPACKED_MAX_MB = 100 };

static guint count_runs(const GArray *subtasks) {
    guint runs = 0;
    for (guint i = 0; i < subtasks->len; i++)
        runs += g_array_index(subtasks, WholeSubtask, i).tests->len;
    return runs;
}

/* A test's name may have only one run of digits. Each test carries all its subtask's points, for
 * the site to take their minimum: config.yml has no key for that rule. */
static void add_tests(PackageBuilder *builder) {
    const SpecLimits *const limits = &builder->spec.limits;
    g_autoptr(GArray) subtasks = whole_subtasks_of(builder);
    g_autoptr(GString) yaml = g_string_new(NULL);
    const int width = MAX(digits_of(count_runs(subtasks)), 2);
    for (guint i = 0, number = 0; i < subtasks->len; i++) {
        const WholeSubtask *const subtask = &g_array_index(subtasks, WholeSubtask, i);
        for (guint k = 0; k < subtask->tests->len; k++) {
            const PackedTest *const test =
                packed_test_at(builder->tests, g_array_index(subtask->tests, guint, k));
            g_autofree char *stem = g_strdup_printf("test%0*u", width, ++number);
            builder_add(builder, test->input, "%s.in", stem);
            builder_add(builder, test->answer, "%s.out", stem);
            g_string_append_printf(
                yaml, "%s.in: # %s\n  timeLimit: %" PRId64 "\n  memoryLimit: %" PRId64 "\n", stem,
                test->file->full_name, limits->time_ms, limits->memory_bytes / KIBIBYTE);
            if (builder->spec.is_scored)
                g_string_append_printf(yaml, "  score: %d\n  subtaskId: %u\n", subtask->points,
                                       i + 1);
        }
    }
    builder_add_text(builder, yaml->str, LUOGU_CONFIG);
}

static bool add_files(PackageBuilder *builder, GError **error) {
    (void)error;
    add_tests(builder);
    if (builder_needs_checker(builder)) builder_add_testlib_checker(builder, "checker.cpp");
    return true;
}

static bool check_size(size_t bytes, int most_mb, const char *state, GError **error) {
    return bytes <= (size_t)most_mb * MEGABYTE ||
           FAIL_UNFIT(
               error,
               "Luogu takes %d MB of data %s, and this is %zu MB; use fewer or smaller tests",
               most_mb, state, (bytes + MEGABYTE - 1) / MEGABYTE);
}

static FileSet *with_manifest_as_comment(const FileSet *files) {
    GBytes *const config = file_set_find(files, LUOGU_CONFIG), *const json = file_set_find(
                                                                   files, MANIFEST_FILE);
    GString *const text = g_string_new_len(bytes_start(config), (gssize)g_bytes_get_size(config));
    g_autofree char *manifest = g_strndup(bytes_start(json), g_bytes_get_size(json));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(manifest), "\n", -1);
    for (GStrv line = lines; *line; line++)
        g_string_append_printf(text, LUOGU_MANIFEST_MARK "%s\n", *line);
    g_autoptr(GBytes) both = g_string_free_to_bytes(text);
    FileSet *const packed = file_set_new();
    for (guint i = 0; i < files->len; i++) {
        const NamedFile *const file = file_set_at(files, i);
        if (!g_str_equal(file->name, MANIFEST_FILE))
            file_set_add(packed, file->name,
                         g_str_equal(file->name, LUOGU_CONFIG) ? both : file->bytes);
    }
    return packed;
}

static GBytes *pack(PackageBuilder *builder, GError **error) {
    g_autoptr(FileSet) files = with_manifest_as_comment(builder->files);
    size_t total = 0;
    for (guint i = 0; i < files->len; i++) total += g_bytes_get_size(file_set_at(files, i)->bytes);
    if (!check_size(total, UNPACKED_MAX_MB, "unpacked", error)) return NULL;
    g_autoptr(GBytes) zip = zip_of_files(files, "", error);
    if (!zip || !check_size(g_bytes_get_size(zip), PACKED_MAX_MB, "in a zip", error)) return NULL;
    return g_steal_pointer(&zip);
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    GString *const text = g_string_new(NULL);
    g_string_printf(
        text,
        "Create a problem on Luogu, and upload %s as its test data.\n"
        "Paste in the statement, which 'pushkit statement PROBLEM -o statement.md' writes.\n",
        path);
    if (builder_needs_checker(builder))
        g_string_append(
            text, "Give the problem the tag \"Special Judge\", or the checker is not used.\n");
    g_string_append(text, builder->spec.is_scored
                              ? "Set each subtask to score the minimum of its tests, or each test "
                                "earns the subtask's points.\n"
                              : "Luogu also gives points for each test passed; only its verdict is "
                                "the same as here.\n");
    return g_string_free(text, FALSE);
}

const PackageFormat format_luogu = {
    .name = "luogu",
    .judge = "Luogu",
    .suffix = ".zip",
    .convention = "testlib",
    .compares_lines = true,
    .slow_languages = "Luogu gives every language the same time.",
    .add_files = add_files,
    .pack = pack,
    .instructions = instructions,
};
