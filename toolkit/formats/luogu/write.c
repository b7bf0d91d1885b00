/* The zip of test data that Luogu takes. It may hold the tests, config.yml, checker.cpp and
 * interactive_lib.cpp, and nothing else: the statement is typed into the site, and the manifest is
 * a comment in config.yml.
 */
#include <inttypes.h>

#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/graders.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/luogu/luogu.h"

/* Luogu's manual gives these in "M". The smaller reading, a million bytes, is safe. */
enum { MEGABYTE = 1000 * 1000, PACKED_MAX_MB = 50, UNPACKED_MAX_MB = 100 };

/* A test's name may have only one run of digits. Each test carries all its subtask's points, for
 * the site to take their minimum: config.yml has no key for that rule. */
static void add_tests(PackageBuilder *builder) {
    const JudgeLimits *const limits = &builder->problem->limits;
    g_autoptr(Problem) problem = builder_without_needs(builder);
    g_autoptr(GString) yaml = g_string_new(NULL);
    const int width = MAX(digits_of(problem->tests->len), 2);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i);
        g_autofree char *stem = g_strdup_printf("test%0*u", width, i + 1);
        builder_add_copy(builder, test->input_path, "%s.in", stem);
        builder_add_copy(builder, test->answer_path, "%s.out", stem);
        g_string_append_printf(
            yaml, "%s.in: # %s\n  timeLimit: %" PRId64 "\n  memoryLimit: %" PRId64 "\n", stem,
            test->name, limits->time_ms, limits->memory_bytes / KIBIBYTE);
        if (builder->problem->is_scored)
            g_string_append_printf(yaml, "  score: %d\n  subtaskId: %u\n",
                                   (int)problem_group(problem, test->group)->points,
                                   test->group + 1);
    }
    if (builder->problem->is_scored) g_string_append(yaml, LUOGU_MINIMUM_MARK "\n");
    builder_add_text(builder, yaml->str, LUOGU_CONFIG);
}

static bool check_size(int64_t bytes, int most_mb, const char *state, GError **error) {
    return bytes <= (int64_t)most_mb * MEGABYTE ||
           FAIL_UNFIT(error,
                      "Luogu takes %d MB of data %s, and this is %" PRId64
                      " MB; use fewer or smaller tests",
                      most_mb, state, (bytes + MEGABYTE - 1) / MEGABYTE);
}

static bool has_library(const PackageBuilder *builder) {
    return builder_find(builder, LUOGU_GRADER);
}

/* The library is compiled with each submission. Where there is one, even if it is empty, the
 * checker is an interactor. */
static void add_library(PackageBuilder *builder) {
    GBytes *entry = NULL;
    for (guint i = 0; i < builder->graders->len; i++) {
        const CarriedGrader *const grader = builder_grader(builder, i);
        if (!grader->is_restated || !g_str_equal(grader->language, "cpp")) {
            builder_leave_out_grader(builder, grader);
            continue;
        }
        entry = grader->entry;
        builder_check_only_linked(builder, grader);
        if (grader->headers->len)
            builder_differ(builder, "a submission may include %s, and Luogu gives it no header",
                           program_name(grader->headers));
    }
    builder_check_other_languages(builder, entry != NULL);
    if (entry || builder->interactor->len) builder_add(builder, entry, LUOGU_GRADER);
}

static bool add_files(PackageBuilder *builder, GError **error) {
    builder_scale_points(builder, MAX((int)(problem_max_score(builder->problem) + 0.5), 1),
                         "Luogu takes whole numbers");
    add_tests(builder);
    const FileSet *const program =
        builder->interactor->len ? builder->interactor : builder->checker;
    if (program->len) builder_add(builder, program_text(program), LUOGU_CHECKER);
    add_library(builder);
    builder_add_attachments(builder, NULL);
    builder_note_jury_left_out(builder, false);
    int64_t total = 0;
    for (guint i = 0; i < builder->files->len; i++)
        total += package_file_size(builder_file(builder, i));
    return check_size(total, UNPACKED_MAX_MB, "unpacked", error);
}

static void move_manifest_to_comment(PackageBuilder *builder, PackageFile *json) {
    PackageFile *const config = builder_find(builder, LUOGU_CONFIG);
    GString *const text =
        g_string_new_len(bytes_start(config->bytes), (gssize)g_bytes_get_size(config->bytes));
    g_autofree char *manifest = g_strndup(bytes_start(json->bytes), g_bytes_get_size(json->bytes));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(manifest), "\n", -1);
    for (GStrv line = lines; *line; line++)
        g_string_append_printf(text, MANIFEST_COMMENT_MARK "%s\n", *line);
    g_bytes_unref(config->bytes);
    config->bytes = g_string_free_to_bytes(text);
    g_ptr_array_remove(builder->files, json);
}

static bool pack(PackageBuilder *builder, const char *path, GError **error) {
    PackageFile *const manifest = builder_find(builder, MANIFEST_FILE);
    if (manifest) move_manifest_to_comment(builder, manifest);
    return zip_builder(builder, path, error) &&
           check_size(size_of_file(path), PACKED_MAX_MB, "in a zip", error);
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    GString *const text = g_string_new(NULL);
    g_string_printf(
        text,
        "Create a problem on Luogu, and upload %s as its test data.\n"
        "Paste in the statement, which 'pushkit statement PROBLEM -o statement.md' writes.\n",
        path);
    if (has_library(builder))
        g_string_append(text, "Give the problem the tag \"交互题\", which makes it interactive.\n");
    if (builder->checker->len || builder->interactor->len)
        g_string_append(
            text, "Give the problem the tag \"Special Judge\", or the checker is not used.\n");
    g_string_append(text, builder->problem->is_scored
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
    .call = {"ioa", "ioa", .reply = REPLY_TESTLIB},
    .partial_call = {"ioa", "ioa", REPLY_TESTLIB, PARTIAL_SHARE, .partial_fails = true},
    .comparison = LUOGU_COMPARISON,
    .lends_testlib = true,
    .graders = GRADERS_ON_STREAMS,
    .grader_needs_interactor = true,
    .slow_languages = "Luogu gives every language the same time.",
    .add_files = add_files,
    .pack = pack,
    .instructions = instructions,
};
