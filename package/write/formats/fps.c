/* The Free Problem Set file that HUSTOJ imports. The builder's files are the texts of its elements,
 * under the names that HUSTOJ saves them by. */
#include <inttypes.h>

#include "package/maze/manifest.h"
#include "package/write/formats/list.h"
#include "package/write/programs.h"
#include "package/write/subtasks.h"

/* Tests run in the order of their names. Names that agree up to the first dot are one subtask, and
 * [N] gives a test's points. A subtask's are on its last test, since its first can earn a part. */
static void add_tests(PackageBuilder *builder) {
    g_autoptr(GArray) subtasks = whole_subtasks_of(builder);
    for (guint i = 0; i < subtasks->len; i++) {
        const WholeSubtask *const subtask = &g_array_index(subtasks, WholeSubtask, i);
        const guint count = subtask->tests->len;
        const int width = MAX(g_snprintf(NULL, 0, "%u", count), 2);
        for (guint k = 0; k < count; k++) {
            const PackedTest *const test =
                packed_test_at(builder->tests, g_array_index(subtask->tests, guint, k));
            g_autofree char *name = builder->spec.is_scored
                                        ? g_strdup_printf("task%03u.%0*u[%d]", i + 1, width, k + 1,
                                                          k + 1 == count ? subtask->points : 0)
                                        : g_strdup_printf("test%0*u", width, k + 1);
            builder_add(builder, test->input, "%s.in", name);
            builder_add(builder, test->answer, "%s.out", name);
        }
    }
}

static bool add_files(PackageBuilder *builder, GError **error) {
    (void)error;
    if (builder_sample_count(builder) > 0) {
        builder_add(builder, packed_test_at(builder->tests, 0)->input, FPS_SAMPLE ".in");
        builder_add(builder, packed_test_at(builder->tests, 0)->answer, FPS_SAMPLE ".out");
    }
    add_tests(builder);
    if (builder_needs_checker(builder)) builder_add_program(builder, PROGRAM_CHECKER, FPS_CHECKER);
    builder_add_program(builder, PROGRAM_SOLUTION, FPS_SOLUTION);
    if (builder->materials->statements->len > 1)
        builder_note(builder, "it holds only the statement in '%s'; --language chooses another",
                     builder_main_statement(builder)->language);
    return true;
}

static void append_element(GString *xml, const char *tag, const char *attributes, const char *text,
                           gssize length) {
    g_autofree char *whole = length < 0 ? g_strdup(text) : g_strndup(text, (size_t)length);
    g_auto(GStrv) pieces = g_strsplit(whole, "]]>", 0);
    g_autofree char *safe = g_strjoinv("]]]]><![CDATA[>", pieces);
    g_string_append_printf(xml, "<%s%s><![CDATA[%s]]></%s>\n", tag, attributes, safe, tag);
}

static void append_part(GString *xml, const PackageBuilder *builder, const char *tag,
                        StatementPart part) {
    /* The sample's own fields hold only one. */
    const StatementStyle style = {.markup = MARKUP_HTML,
                                  .part = part,
                                  .subtasks = true,
                                  .samples = builder_sample_count(builder) > 1};
    g_autofree char *html =
        statement_render(builder_main_statement(builder), &builder->spec, style);
    append_element(xml, tag, "", html, -1);
}

static void append_heading(GString *xml, const PackageBuilder *builder) {
    const SpecLimits *const limits = &builder->spec.limits;
    /* Some importers take only whole numbers. */
    const bool in_seconds = limits->time_ms % MS_PER_SECOND == 0;
    append_element(xml, "title", "", builder_title(builder), -1);
    g_string_append_printf(xml,
                           "<time_limit unit=\"%s\">%" PRId64 "</time_limit>\n"
                           "<memory_limit unit=\"mb\">%" PRId64 "</memory_limit>\n",
                           in_seconds ? "s" : "ms",
                           in_seconds ? limits->time_ms / MS_PER_SECOND : limits->time_ms,
                           mebibytes_of(limits->memory_bytes));
    append_part(xml, builder, "description", PART_DESCRIPTION);
    append_part(xml, builder, "input", PART_INPUT);
    append_part(xml, builder, "output", PART_OUTPUT);
    append_part(xml, builder, "hint", PART_NOTES);
    append_element(xml, "source", "", builder->spec.source ? builder->spec.source : "", -1);
}

static void append_file(GString *xml, const NamedFile *file) {
    size_t size;
    const char *const text = g_bytes_get_data(file->bytes, &size);
    if (g_str_has_suffix(file->name, ".c")) {
        append_element(xml, g_str_equal(file->name, FPS_CHECKER) ? "spj" : "solution",
                       " language=\"C\"", text, (gssize)size);
        return;
    }
    const bool is_sample = g_str_has_prefix(file->name, FPS_SAMPLE ".");
    g_autofree char *tag =
        g_strconcat(is_sample ? "sample" : "test",
                    g_str_has_suffix(file->name, ".in") ? "_input" : "_output", NULL);
    g_autofree char *name =
        g_strdup_printf(" name=\"%.*s\"", (int)(strrchr(file->name, '.') - file->name), file->name);
    append_element(xml, tag, is_sample ? "" : name, text, (gssize)size);
}

static GBytes *pack(const PackageBuilder *builder, GError **error) {
    (void)error;
    size_t size;
    const char *const manifest =
        g_bytes_get_data(file_set_find(builder->files, MANIFEST_FILE), &size);
    GString *const xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(xml,
                           "<?" MANIFEST_INSTRUCTION " %.*s?>\n<fps version=\"1.2\">\n<item>\n",
                           (int)size, manifest);
    append_heading(xml, builder);
    for (guint i = 0; i < builder->files->len; i++)
        if (!g_str_equal(file_set_at(builder->files, i)->name, MANIFEST_FILE))
            append_file(xml, file_set_at(builder->files, i));
    g_string_append(xml, "</item>\n</fps>\n");
    return g_string_free_to_bytes(xml);
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    GString *const text = g_string_new(NULL);
    g_string_printf(text,
                    "In HUSTOJ's admin pages, choose Import Problem and upload %s.\n"
                    "Then, in /home/judge/data/PROBLEM_NUMBER on the judge:\n",
                    path);
    if (builder_needs_checker(builder))
        g_string_append(text, "  gcc -O2 -o spj spj.c   # until then, every answer is wrong\n");
    g_string_append(text, "  echo OJ_TIME_LIMIT_TO_TOTAL=0 >>judge.conf   "
                          "# or all tests share one time limit\n");
    if (builder->spec.is_scored && builder_sample_count(builder) > 0)
        g_string_append(text, "  rm sample.in sample.out   # or the sample earns 10 points\n");
    g_string_append(text, "Then rejudge the problem.\n");
    if (builder_needs_checker(builder))
        g_string_append(text, "Hydro and QDUOJ read this file but cannot use its checker.\n");
    return g_string_free(text, FALSE);
}

const PackageFormat format_fps = {
    .name = "fps",
    .suffix = ".xml",
    .convention = "hustoj",
    .add_files = add_files,
    .pack = pack,
    .instructions = instructions,
};
