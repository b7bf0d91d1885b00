/* The Free Problem Set file that HUSTOJ imports. The builder's files are the texts of its elements,
 * under the names that HUSTOJ saves them by. */
#include <errno.h>
#include <inttypes.h>
#include <math.h>

#include "toolkit/formats/common/adapter.h"
#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/graders.h"
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/fps/convention.h"
#include "toolkit/formats/fps/unpack.h"

#define INTERACTOR "interactor.cc"

/* The columns of HUSTOJ's database, in characters for a varchar and in bytes for a text. */
enum {
    TITLE_MAX_LENGTH = 200,
    SOURCE_MAX_LENGTH = 100,
    TEXT_MAX_BYTES = (1 << 16) - 1,     /* a sample, or a solution */
    STATEMENT_MAX_BYTES = (1 << 24) - 1 /* each of its four parts */
};

/* Its judge replaces a longer time limit with 1 s, and a larger memory limit with this one. */
enum { TIME_MAX_S = 300, MEMORY_MAX_MIB = 2048 };

/* HUSTOJ's marks are whole numbers, but it scales down any total above 100. This is the least
 * factor that makes whole marks of points that total 100, or 0. */
static int mark_factor(const Problem *problem) {
    enum { MOST_FACTOR = 10000 };
    if (fabs(problem_max_score(problem) - PASS_SCORE) > 1e-6) return 0;
    for (int factor = 1; factor <= MOST_FACTOR; factor++) {
        bool is_whole = true;
        for (guint i = 0; is_whole && i < problem->groups->len; i++)
            is_whole = fabs(remainder(problem_group(problem, i)->points * factor, 1)) < 1e-6;
        if (is_whole) return factor;
    }
    return 0;
}

/* Tests run in the order of their names. Names that agree up to the first dot are one subtask, and
 * [N] gives a test's points. A subtask's are on its last test, since its first can earn a part. */
static void add_tests(PackageBuilder *builder) {
    const int factor = mark_factor(builder->problem);
    g_autoptr(Problem) problem = builder_without_needs(builder);
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i);
        const TestRange own = subtask_tests(problem, test->group);
        const int width = MAX(digits_of(own.end - own.first), 2);
        const int points = i + 1 == own.end
                               ? (int)lround(problem_group(problem, test->group)->points * factor)
                               : 0;
        g_autofree char *name = builder->problem->is_scored
                                    ? g_strdup_printf("task%03u.%0*u[%d]", test->group + 1, width,
                                                      i - own.first + 1, points)
                                    : g_strdup_printf("test%0*u", width, i - own.first + 1);
        builder_add_copy(builder, test->input_path, "%s.in", name);
        builder_add_copy(builder, test->answer_path, "%s.out", name);
    }
}

/* The fields for a sample hold one. HUSTOJ also makes a test of it that is worth 10 points, so
 * with points the samples stand in the statement instead. */
static bool uses_sample_fields(const PackageBuilder *builder) {
    const TestCase *const first = builder_test(builder, 0);
    return first->is_sample && !builder->problem->is_scored &&
           MAX(size_of_file(first->input_path), size_of_file(first->answer_path)) <= TEXT_MAX_BYTES;
}

static bool is_cpp(const FileSet *program) {
    return g_str_has_suffix(program_name(program), ".cpp");
}

/* An imported solution is judged as it stands, so it takes the grader's texts with it. */
static void add_solution(PackageBuilder *builder) {
    const bool has_solution =
        builder->solution->len && !g_str_has_suffix(program_name(builder->solution), ".py");
    builder_note_jury_left_out(builder, has_solution);
    if (!has_solution) return;
    const PackageFile *const before =
        builder_find(builder, is_cpp(builder->solution) ? "prepend.cc" : "prepend.c");
    const PackageFile *const after =
        builder_find(builder, is_cpp(builder->solution) ? "append.cc" : "append.c");
    GBytes *const parts[] = {before ? before->bytes : NULL, program_text(builder->solution),
                             after ? after->bytes : NULL};
    GString *const joined = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i])
            g_string_append_len(g_string_append(joined, joined->len ? "\n" : ""),
                                bytes_start(parts[i]), (gssize)g_bytes_get_size(parts[i]));
    g_autoptr(GBytes) text = g_string_free_to_bytes(joined);
    if (g_bytes_get_size(text) <= TEXT_MAX_BYTES)
        builder_add(builder, text, "%s", program_name(builder->solution));
    else
        builder_note(builder, "the solution is left out, since HUSTOJ takes %d bytes of code",
                     TEXT_MAX_BYTES);
}

/* ---- Graders, which HUSTOJ joins to the text of a submission */

/* The extension of its files for that language; NULL if it has none. */
static const char *extension_for(const char *language) {
    static const char *const extensions[][2] = {{"c", "c"},        {"cpp", "cc"},
                                                {"pascal", "pas"}, {"java", "java"},
                                                {"python3", "py"}, {"go", "go"}};
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++)
        if (g_str_equal(extensions[i][0], language)) return extensions[i][1];
    return NULL;
}

/* With the headers in place of their #include lines, since HUSTOJ has no other files. */
static GBytes *opening_of(const CarriedGrader *grader) {
    GBytes *const before = g_bytes_new(grader->given.before, strlen(grader->given.before));
    if (!grader->headers->len) return before;
    g_autoptr(FileSet) files = g_ptr_array_copy(grader->headers, NULL, NULL);
    g_ptr_array_set_free_func(files, NULL);
    NamedFile opening = {(char[]){"opening"}, before};
    g_ptr_array_add(files, &opening);
    GBytes *const joined =
        sources_joined(&(Sources){.files = files, .compiled = (char *[]){opening.name, NULL}});
    g_bytes_unref(before);
    return joined;
}

static void add_grader(PackageBuilder *builder, const CarriedGrader *grader) {
    const char *const extension = extension_for(grader->language);
    if (!extension || (grader->files->len && !grader->is_restated)) {
        builder_leave_out_grader(builder, grader);
        return;
    }
    if (grader->files->len)
        builder_differ(builder,
                       "HUSTOJ makes one file of a submission and its grader, so one that %s "
                       "does not compile there",
                       grader->headers->len
                           ? "includes a header of the grader's, or shares a name with it,"
                           : "shares a name with the grader");
    g_autoptr(GBytes) opening = grader->given.before ? opening_of(grader) : NULL;
    if (opening) builder_add(builder, opening, "prepend.%s", extension);
    g_autoptr(GString) closing = g_string_new(grader->given.after);
    if (grader->entry)
        g_string_append_len(g_string_append(closing, "\n#undef main\n"), bytes_start(grader->entry),
                            (gssize)g_bytes_get_size(grader->entry));
    if (closing->len) builder_add_text(builder, closing->str, "append.%s", extension);
}

/* The process that waits for the interactor keeps the submission's input open. */
static void add_interactor(PackageBuilder *builder) {
    if (!builder->interactor->len) return;
    builder_add(builder, program_text(builder->interactor), INTERACTOR);
    if (builder->source->checker_style.convention != &hustoj_convention)
        builder_differ(builder, "HUSTOJ never ends an interactive program's input, so one that "
                                "reads until the end fails there");
}

/* ---- The file */

static bool add_files(PackageBuilder *builder, GError **error) {
    const JudgeLimits *const limits = &builder->problem->limits;
    if (limits->time_ms > (int64_t)TIME_MAX_S * MS_PER_SECOND ||
        mebibytes_of(limits->memory_bytes) > MEMORY_MAX_MIB)
        return FAIL_UNFIT(error, "HUSTOJ gives at most %d s and %d MiB; lower the limits",
                          TIME_MAX_S, MEMORY_MAX_MIB);
    if (uses_sample_fields(builder)) {
        builder_add_copy(builder, builder_test(builder, 0)->input_path, FPS_SAMPLE ".in");
        builder_add_copy(builder, builder_test(builder, 0)->answer_path, FPS_SAMPLE ".out");
    }
    if (!mark_factor(builder->problem))
        builder_scale_points(builder, PASS_SCORE, "HUSTOJ gives a score as a percentage");
    add_tests(builder);
    if (builder->checker->len)
        builder_add(builder, program_text(builder->checker), "%s",
                    is_cpp(builder->checker) ? "spj.cc" : FPS_CHECKER);
    add_interactor(builder);
    for (guint i = 0; i < builder->graders->len; i++)
        add_grader(builder, builder_grader(builder, i));
    builder_check_other_languages(builder, false);
    add_solution(builder);
    if (builder_statement_count(builder) > 1)
        builder_note(builder, "it holds only the statement in '%s'; --language chooses another",
                     builder_language(builder, 0));
    return true;
}

/* The text of one CDATA section, which "]]>" would end. */
typedef struct {
    FILE *xml;
    int brackets; /* in a row, just before the next byte */
} Section;

static bool write_to_section(const char *block, size_t length, gpointer context, GError **error) {
    (void)error;
    Section *const section = context;
    for (size_t i = 0; i < length; i++) {
        if (block[i] == '>' && section->brackets >= 2) fputs("]]><![CDATA[", section->xml);
        section->brackets = block[i] == ']' ? MIN(section->brackets + 1, 2) : 0;
        putc_unlocked(block[i], section->xml);
    }
    return true;
}

static bool append_element(FILE *xml, const char *tag, const char *attributes,
                           const PackageFile *content, GError **error) {
    fprintf(xml, "<%s%s><![CDATA[", tag, attributes);
    const bool is_read = package_file_read(content, write_to_section, &(Section){xml, 0}, error);
    fprintf(xml, "]]></%s>\n", tag);
    return is_read;
}

static void append_text(FILE *xml, const char *tag, const char *text) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    append_element(xml, tag, "", &(PackageFile){.bytes = bytes}, NULL);
}

static bool append_part(FILE *xml, PackageBuilder *builder, const char *tag, StatementPart part,
                        GError **error) {
    const StatementStyle style = {.markup = MARKUP_HTML,
                                  .part = part,
                                  .subtasks = true,
                                  .samples = builder_sample_count(builder) >
                                             (uses_sample_fields(builder) ? 1 : 0)};
    g_autofree char *html = builder_render(builder, 0, style);
    append_text(xml, tag, html);
    return strlen(html) <= STATEMENT_MAX_BYTES ||
           FAIL_UNFIT(error,
                      "the statement's %s has %zu bytes with its pictures, and HUSTOJ takes %d",
                      tag, strlen(html), STATEMENT_MAX_BYTES);
}

static bool append_heading(FILE *xml, PackageBuilder *builder, GError **error) {
    g_autofree char *title =
        builder_cut_text(builder, "title", builder_title(builder), TITLE_MAX_LENGTH);
    g_autofree char *source = builder_cut_text(
        builder, "source", name_or_empty(builder->source->credits.source), SOURCE_MAX_LENGTH);
    const JudgeLimits *const limits = &builder->problem->limits;
    /* Some importers take only whole numbers. */
    const bool in_seconds = limits->time_ms % MS_PER_SECOND == 0;
    append_text(xml, "title", title);
    fprintf(xml,
            "<time_limit unit=\"%s\">%" PRId64 "</time_limit>\n"
            "<memory_limit unit=\"mb\">%" PRId64 "</memory_limit>\n",
            in_seconds ? "s" : "ms", in_seconds ? limits->time_ms / MS_PER_SECOND : limits->time_ms,
            mebibytes_of(limits->memory_bytes));
    if (!append_part(xml, builder, "description", PART_DESCRIPTION, error) ||
        !append_part(xml, builder, "input", PART_INPUT, error) ||
        !append_part(xml, builder, "output", PART_OUTPUT, error) ||
        !append_part(xml, builder, "hint", PART_NOTES, error))
        return false;
    append_text(xml, "source", source);
    return true;
}

static bool append_file(FILE *xml, const PackageFile *file, GError **error) {
    const char *const extension = strrchr(file->name, '.');
    if (!g_str_equal(extension, ".in") && !g_str_equal(extension, ".out")) {
        g_autofree char *tag = g_strndup(file->name, (gsize)(extension - file->name));
        g_autofree char *language = g_strdup_printf(
            " language=\"%s\"", g_str_equal(extension, ".c")        ? "C"
                                : g_str_has_prefix(extension, ".c") ? "C++"
                                                                    : extension + 1);
        return append_element(xml, tag, language, file, error);
    }
    const bool is_sample = g_str_has_prefix(file->name, FPS_SAMPLE ".");
    g_autofree char *tag = g_strconcat(is_sample ? "sample" : "test",
                                       g_str_equal(extension, ".in") ? "_input" : "_output", NULL);
    g_autofree char *name =
        g_strdup_printf(" name=\"%.*s\"", (int)(extension - file->name), file->name);
    return append_element(xml, tag, is_sample ? "" : name, file, error);
}

static bool write_xml(FILE *xml, PackageBuilder *builder, GError **error) {
    const PackageFile *const manifest = builder_find(builder, MANIFEST_FILE);
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", xml);
    if (manifest)
        fprintf(xml, "<?" MANIFEST_INSTRUCTION " %.*s?>\n", (int)g_bytes_get_size(manifest->bytes),
                bytes_start(manifest->bytes));
    else if (!builder->source->has_total_time_limit) fputs("<?" FPS_EACH_TEST "?>\n", xml);
    fputs("<fps version=\"1.2\">\n<item>\n", xml);
    if (!append_heading(xml, builder, error)) return false;
    for (guint i = 0; i < builder->files->len; i++)
        if (builder_file(builder, i) != manifest &&
            !append_file(xml, builder_file(builder, i), error))
            return false;
    fputs("</item>\n</fps>\n", xml);
    builder_add_attachments(builder, NULL);
    return true;
}

static bool pack(PackageBuilder *builder, const char *path, GError **error) {
    FILE *const xml = fopen(path, "we");
    const bool is_made = !xml || write_xml(xml, builder, error);
    const bool is_written = xml && !ferror(xml);
    if (xml && fclose(xml) == 0 && is_written) return is_made;
    return is_made && FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", path, g_strerror(errno));
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    GString *const text = g_string_new(NULL);
    g_string_printf(text,
                    "In HUSTOJ's admin pages, choose Import Problem and upload %s.\n"
                    "Then, in /home/judge/data/PROBLEM_NUMBER on the judge:\n",
                    path);
    if (builder->checker->len)
        g_string_append_printf(text, "  %s   # until then, every answer is wrong\n",
                               !is_cpp(builder->checker) ? "gcc -O2 -o spj spj.c -lm"
                               : builder->needs_cpp20    ? "g++ -std=gnu++20 -O2 -o spj spj.cc"
                                                         : "g++ -O2 -o spj spj.cc");
    if (builder->interactor->len)
        g_string_append(text, "  g++ -std=gnu++20 -O2 -o interactor " INTERACTOR
                              "   # until then, every answer is wrong\n");
    if (!builder->source->has_total_time_limit)
        g_string_append(text, "  echo OJ_TIME_LIMIT_TO_TOTAL=0 >>judge.conf   "
                              "# or all tests share one time limit\n");
    if (builder->problem->input_file)
        g_string_append_printf(text, "  echo %s >input.name\n", builder->problem->input_file);
    if (builder->problem->output_file)
        g_string_append_printf(text, "  echo %s >output.name\n", builder->problem->output_file);
    g_string_append(text, "Then rejudge the problem.\n");
    if (builder->checker->len)
        g_string_append(text, "Hydro and QDUOJ read this file but cannot use its checker.\n");
    return g_string_free(text, FALSE);
}

const PackageFormat format_fps = {
    .name = "fps",
    .judge = "HUSTOJ",
    .suffix = ".xml",
    .has_file_io = true,
    .can_total_times = true,
    .call = {"iao", "io", .reply = REPLY_STATUS},
    .ends_submission = true,
    .graders = GRADERS_AS_GIVEN,
    .comparison = FPS_COMPARISON,
    .slow_languages = "HUSTOJ gives Java and Python 2 s more instead.",
    .add_files = add_files,
    .pack = pack,
    .instructions = instructions,
};
