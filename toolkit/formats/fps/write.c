/* The Free Problem Set file that HUSTOJ imports. The builder's files are the texts of its elements,
 * under the names that HUSTOJ saves them by. */
#include <inttypes.h>

#include "maze/manifest.h"
#include "maze/package/programs.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/list.h"

/* The columns of HUSTOJ's database, in characters for a varchar and in bytes for a text. */
enum {
    TITLE_MAX_LENGTH = 200,
    SOURCE_MAX_LENGTH = 100,
    TEXT_MAX_BYTES = (1 << 16) - 1,     /* a sample, or a solution */
    STATEMENT_MAX_BYTES = (1 << 24) - 1 /* each of its four parts */
};

/* Its judge replaces a longer time limit with 1 s, and a larger memory limit with this one. */
enum { TIME_MAX_S = 300, MEMORY_MAX_MIB = 2048 };

/* Tests run in the order of their names. Names that agree up to the first dot are one subtask, and
 * [N] gives a test's points. A subtask's are on its last test, since its first can earn a part. */
static void add_tests(PackageBuilder *builder) {
    g_autoptr(GArray) subtasks = whole_subtasks_of(builder);
    for (guint i = 0; i < subtasks->len; i++) {
        const WholeSubtask *const subtask = &g_array_index(subtasks, WholeSubtask, i);
        const guint count = subtask->tests->len;
        const int width = MAX(digits_of(count), 2);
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

/* The fields for a sample hold one. HUSTOJ also makes a test of it that is worth 10 points, so
 * with points the samples stand in the statement instead. */
static bool uses_sample_fields(const PackageBuilder *builder) {
    const PackedTest *const first = packed_test_at(builder->tests, 0);
    return builder_is_sample(builder, first) && !builder->spec.is_scored &&
           MAX(g_bytes_get_size(first->input), g_bytes_get_size(first->answer)) <= TEXT_MAX_BYTES;
}

static void add_solution(PackageBuilder *builder) {
    g_autofree char *source = standalone_source(builder, PROGRAM_SOLUTION);
    if (strlen(source) <= TEXT_MAX_BYTES) builder_add_text(builder, source, FPS_SOLUTION);
    else
        builder_note(builder, "the solution is left out, since HUSTOJ takes %d bytes of code",
                     TEXT_MAX_BYTES);
}

static bool add_files(PackageBuilder *builder, GError **error) {
    const SpecLimits *const limits = &builder->spec.limits;
    if (limits->time_ms > (int64_t)TIME_MAX_S * MS_PER_SECOND ||
        mebibytes_of(limits->memory_bytes) > MEMORY_MAX_MIB)
        return FAIL_UNFIT(error, "HUSTOJ gives at most %d s and %d MiB; lower the limits",
                          TIME_MAX_S, MEMORY_MAX_MIB);
    if (uses_sample_fields(builder)) {
        builder_add(builder, packed_test_at(builder->tests, 0)->input, FPS_SAMPLE ".in");
        builder_add(builder, packed_test_at(builder->tests, 0)->answer, FPS_SAMPLE ".out");
    }
    builder_scale_points(builder, "HUSTOJ gives a score as a percentage");
    add_tests(builder);
    if (builder_needs_checker(builder)) builder_add_program(builder, PROGRAM_CHECKER, FPS_CHECKER);
    add_solution(builder);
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

static bool append_part(GString *xml, const PackageBuilder *builder, const char *tag,
                        StatementPart part, GError **error) {
    const StatementStyle style = {.markup = MARKUP_HTML,
                                  .part = part,
                                  .subtasks = true,
                                  .samples = builder_sample_count(builder) >
                                             (uses_sample_fields(builder) ? 1 : 0)};
    g_autofree char *html =
        statement_render(builder_main_statement(builder), &builder->spec, style);
    append_element(xml, tag, "", html, -1);
    return strlen(html) <= STATEMENT_MAX_BYTES ||
           FAIL_UNFIT(error,
                      "the statement's %s has %zu bytes with its pictures, and HUSTOJ takes %d",
                      tag, strlen(html), STATEMENT_MAX_BYTES);
}

static bool append_heading(GString *xml, PackageBuilder *builder, GError **error) {
    g_autofree char *title =
        builder_cut_text(builder, "title", builder_title(builder), TITLE_MAX_LENGTH);
    g_autofree char *source = builder_cut_text(
        builder, "source", builder->spec.source ? builder->spec.source : "", SOURCE_MAX_LENGTH);
    const SpecLimits *const limits = &builder->spec.limits;
    /* Some importers take only whole numbers. */
    const bool in_seconds = limits->time_ms % MS_PER_SECOND == 0;
    append_element(xml, "title", "", title, -1);
    g_string_append_printf(xml,
                           "<time_limit unit=\"%s\">%" PRId64 "</time_limit>\n"
                           "<memory_limit unit=\"mb\">%" PRId64 "</memory_limit>\n",
                           in_seconds ? "s" : "ms",
                           in_seconds ? limits->time_ms / MS_PER_SECOND : limits->time_ms,
                           mebibytes_of(limits->memory_bytes));
    if (!append_part(xml, builder, "description", PART_DESCRIPTION, error) ||
        !append_part(xml, builder, "input", PART_INPUT, error) ||
        !append_part(xml, builder, "output", PART_OUTPUT, error) ||
        !append_part(xml, builder, "hint", PART_NOTES, error))
        return false;
    append_element(xml, "source", "", source, -1);
    return true;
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

static GBytes *pack(PackageBuilder *builder, GError **error) {
    size_t size;
    const char *const manifest =
        g_bytes_get_data(file_set_find(builder->files, MANIFEST_FILE), &size);
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(xml,
                           "<?" MANIFEST_INSTRUCTION " %.*s?>\n<fps version=\"1.2\">\n<item>\n",
                           (int)size, manifest);
    if (!append_heading(xml, builder, error)) return NULL;
    for (guint i = 0; i < builder->files->len; i++)
        if (!g_str_equal(file_set_at(builder->files, i)->name, MANIFEST_FILE))
            append_file(xml, file_set_at(builder->files, i));
    g_string_append(xml, "</item>\n</fps>\n");
    return g_string_free_to_bytes(g_steal_pointer(&xml));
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
    if (builder->spec.input_file)
        g_string_append_printf(text, "  echo %s >input.name\n", builder->spec.input_file);
    if (builder->spec.output_file)
        g_string_append_printf(text, "  echo %s >output.name\n", builder->spec.output_file);
    g_string_append(text, "Then rejudge the problem.\n");
    if (builder_needs_checker(builder))
        g_string_append(text, "Hydro and QDUOJ read this file but cannot use its checker.\n");
    return g_string_free(text, FALSE);
}

const PackageFormat format_fps = {
    .name = "fps",
    .judge = "HUSTOJ",
    .suffix = ".xml",
    .convention = "hustoj",
    .has_file_io = true,
    .compares_lines = true,
    .slow_languages = "HUSTOJ gives Java and Python 2 s more instead.",
    .add_files = add_files,
    .pack = pack,
    .instructions = instructions,
};
