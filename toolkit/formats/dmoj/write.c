/* A problem folder for DMOJ's judge. The site has no import: see the instructions. */
#include <inttypes.h>

#include "toolkit/base/text_file.h"
#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/graders.h"
#include "toolkit/formats/common/statements.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/common/zip.h"
#include "toolkit/formats/dmoj/dmoj.h"

/* What the site's form for a problem takes, as it is shipped. */
enum { CODE_MAX_LENGTH = 20, TITLE_MAX_LENGTH = 100, TIME_MAX_S = 60, MEMORY_MAX_MIB = 1024 };

/* Once a batch that is worth nothing fails, DMOJ runs no other. So batches run in the order of how
 * many such batches they need, themselves included, and those that nothing needs run last. A batch
 * counts all that its needs count, so it still runs after them. */
static guint turn_of(const Problem *problem, guint index) {
    const TestGroup *const subtask = problem_group(problem, index);
    if (subtask->points == 0 && !subtask_is_needed(problem, index)) return problem->groups->len;
    guint turn = subtask->points == 0;
    for (guint i = 0; i < subtask->needs->len; i++)
        turn += problem_group(problem, subtask_need(subtask, i))->points == 0;
    return turn;
}

static void add_batch(PackageBuilder *builder, GString *yaml, guint index, const guint *numbers) {
    const TestGroup *const subtask = problem_group(builder->problem, index);
    const TestRange own = subtask_tests(builder->problem, index);
    g_string_append_printf(yaml, "- points: %s # %s\n", score_text(subtask->points).text,
                           subtask->name);
    for (guint i = 0; i < subtask->needs->len; i++)
        g_string_append_printf(yaml, "%s%u", i ? ", " : "  dependencies: [",
                               numbers[subtask_need(subtask, i)]);
    g_string_append(yaml, subtask->needs->len ? "]\n  batched:\n" : "  batched:\n");
    for (guint i = own.first; i < own.end; i++) {
        const TestCase *const test = builder_test(builder, i);
        g_string_append_printf(yaml, "  - {in: %u.in, out: %u.out} # %s\n", i + 1, i + 1,
                               test->name);
        builder_add_copy(builder, test->input_path, "%u.in", i + 1);
        builder_add_copy(builder, test->answer_path, "%u.out", i + 1);
    }
}

/* The validator goes with them, since it is told the number of a test's batch and not its group. */
static void add_batches(PackageBuilder *builder, GString *yaml) {
    const Problem *const problem = builder->problem;
    const guint count = problem->groups->len;
    g_autofree guint *numbers = g_new0(guint, count), *turns = g_new0(guint, count);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < count; i++) turns[i] = turn_of(problem, i);
    g_string_append(yaml, "test_cases:\n");
    for (guint turn = 0; turn <= count; turn++) {
        for (guint i = 0; i < count; i++) {
            if (turns[i] != turn) continue;
            numbers[i] = g_array_append_val(order, i)->len;
            add_batch(builder, yaml, i, numbers);
        }
    }
    const PackageHooks *const hooks = package_hooks_of(builder->source);
    if (hooks) hooks->number_subtasks(builder, order);
    builder_add_files(builder, builder->validator, "");
    if (!problem->is_scored) builder_note_unvalidated(builder, false);
}

/* DMOJ has no files for a program, but it makes links of those names to the standard streams. */
static void append_links(PackageBuilder *builder, GString *yaml) {
    const Problem *const problem = builder->problem;
    g_string_append(yaml, "symlinks:\n");
    if (problem->input_file)
        g_string_append_printf(yaml, "  \"%s\": /dev/stdin\n", problem->input_file);
    if (problem->output_file)
        g_string_append_printf(yaml, "  \"%s\": /dev/stdout\n", problem->output_file);
}

static void note_what_the_site_refuses(PackageBuilder *builder) {
    const JudgeLimits *const limits = &builder->problem->limits;
    const char *const title = builder_title(builder);
    builder_note_length(builder, "title", title, TITLE_MAX_LENGTH, "type a shorter one");
    if (g_regex_match_simple("[“”‘’−ﬀ-ﬄ]", title, 0, 0))
        builder_note(
            builder,
            "DMOJ takes no curly quote, minus sign or ligature in a title, so type plain ones");
    if (limits->time_ms > (int64_t)TIME_MAX_S * MS_PER_SECOND ||
        mebibytes_of(limits->memory_bytes) > MEMORY_MAX_MIB)
        builder_note(
            builder,
            "DMOJ's site takes limits of at most %d s and %d MiB, unless its settings raise them",
            TIME_MAX_S, MEMORY_MAX_MIB);
}

static const char *language_of(const PackageBuilder *builder, const FileSet *program) {
    if (g_str_has_suffix(program_name(program), ".py")) return "PY3";
    if (g_str_has_suffix(program_name(program), ".c")) return "C11";
    return builder->needs_cpp20 ? "CPP20" : "CPP17";
}

/* Only the type `coci` takes a share of the points; `testlib` takes whole ones. An interactor's
 * feedback would show the contestant a message that was meant for the jury. */
static void add_programs(PackageBuilder *builder, GString *yaml) {
    const char *const type = builder->gives_partial ? "coci" : "testlib";
    if (builder->checker->len)
        g_string_append_printf(
            yaml, "checker:\n  name: bridged\n  args: {files: %s, lang: %s, type: %s}\n",
            program_name(builder->checker), language_of(builder, builder->checker), type);
    if (builder->interactor->len)
        g_string_append_printf(
            yaml, "interactive: {files: %s, lang: %s, type: %s, feedback: false}\n",
            program_name(builder->interactor), language_of(builder, builder->interactor), type);
    if (builder->source->source_rules.bans_big_numbers)
        g_string_append(yaml, "hints: [nobigmath]\n");
    if (builder->source->source_rules.is_unbuffered) g_string_append(yaml, "unbuffered: true\n");
    /* DMOJ would change the line ends of the tests. */
    if (!package_hooks_of(builder->source)) g_string_append(yaml, "binary_data: true\n");
    if (builder->validator->len)
        g_string_append_printf(yaml, "validator: {source: %s, language: %s}\n",
                               program_name(builder->validator),
                               language_of(builder, builder->validator));
    builder_add_files(builder, builder->checker, "");
    builder_add_files(builder, builder->interactor, "");
    builder_add_files(builder, builder->solution, "");
    builder_note_jury_left_out(builder, builder->solution->len);
}

/* ---- Graders. DMOJ has one source and one header for C and C++, and includes the header before
 * each submission. */

/* What goes before a submission. NULL for a language without a grader. */
static GBytes *opening_of(const CarriedGrader *grader) {
    if (!grader) return NULL;
    GString *const text = g_string_new("#undef " USUAL_MACRO "\n");
    for (GStrv macro = grader->macros; *macro; macro++)
        g_string_append_printf(text, "#undef %s\n#define %s 1\n", *macro, *macro);
    return g_string_free_to_bytes(g_string_append(text, name_or_empty(grader->given.before)));
}

/* DMOJ's own #include gets only what went before a submission here, so the header may lack a guard,
 * or clash with a submission that does not ask for it. `own` may be NULL. */
static void add_header(PackageBuilder *builder, const CarriedGrader *const graders[2],
                       const char *name, GBytes *own) {
    g_autoptr(GBytes) in_c = opening_of(graders[0]), in_cpp = opening_of(graders[1]);
    g_autoptr(GBytes) opening = text_by_language(in_c, in_cpp);
    GString *const text = g_string_new("#ifndef PK_IS_OPENED\n#define PK_IS_OPENED\n");
    g_string_append_len(text, bytes_start(opening), (gssize)g_bytes_get_size(opening));
    g_string_append(text, "\n#else\n");
    const size_t size = own ? g_bytes_get_size(own) : 0,
                 mark = text_mark_length(bytes_start(own), size);
    g_string_append_len(text, bytes_start(own) + mark, (gssize)(size - mark));
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(text, "\n#endif\n"));
    builder_add(builder, bytes, "%s", name);
}

static GBytes *entry_of(const CarriedGrader *grader) {
    static const char refusal[] = "#error \"This problem has no grader for this language.\"";
    if (!grader) return g_bytes_new_static(refusal, strlen(refusal));
    return grader->entry ? g_bytes_ref(grader->entry) : NULL;
}

static void add_graders(PackageBuilder *builder, GString *yaml) {
    const CarriedGrader *graders[2] = {NULL, NULL};
    for (guint i = 0; i < builder->graders->len; i++) {
        const CarriedGrader *const grader = builder_grader(builder, i);
        if (grader->is_restated) graders[g_str_equal(grader->language, "cpp")] = grader;
        else builder_leave_out_grader(builder, grader);
        if (grader->given.after)
            builder_differ(builder,
                           "the grader puts text after each submission, and DMOJ only before it");
    }
    if (!graders[0] && !graders[1]) return;
    if (builder->interactor->len) {
        builder_differ(builder,
                       "DMOJ runs no interactor where submissions have a grader or a stub");
        return;
    }
    builder_check_other_languages(builder, true);
    g_autoptr(FileSet) headers = builder_grader_headers(builder);
    if (headers->len > 1)
        builder_differ(builder, "a submission may include %s, and DMOJ gives it only one header",
                       file_set_at(headers, 1)->name);
    const char *const header = headers->len ? program_name(headers) : "grader.h";
    add_header(builder, graders, header, headers->len ? program_text(headers) : NULL);
    g_autoptr(GBytes) in_c = entry_of(graders[0]), in_cpp = entry_of(graders[1]);
    g_autoptr(GBytes) entry = text_by_language(in_c, in_cpp);
    builder_add(builder, entry, "grader.cpp");
    append_yaml_line(
        yaml, "signature_grader:\n  entry: grader.cpp\n  allow_main: true\n  header: ", header);
}

/* ---- The whole */

static bool add_files(PackageBuilder *builder, GError **error) {
    if (strlen(builder->problem->id) > CODE_MAX_LENGTH) {
        if (package_hooks_of(builder->source))
            return FAIL_UNFIT(error, "a problem code has at most %d characters; set a shorter 'id'",
                              CODE_MAX_LENGTH);
        builder->problem->id[CODE_MAX_LENGTH] = '\0';
    }
    note_what_the_site_refuses(builder);
    builder->problem->scoring = (ScoreStyle){.rounding = ROUND_TOTAL, .digits = 1};
    g_autoptr(GString) yaml = g_string_new(NULL);
    add_programs(builder, yaml);
    add_graders(builder, yaml);
    /* The judge takes these two from the site. They are here for whoever reads the package. */
    g_string_append_printf(yaml, "time_limit: %s\nmemory_limit: %" PRId64 "\n",
                           seconds_text(builder->problem->limits.time_ms).text,
                           builder->problem->limits.memory_bytes / KIBIBYTE);
    g_string_append_printf(yaml, "output_limit_length: %" PRId64 "\n",
                           builder->problem->limits.output_bytes);
    if (builder_uses_files(builder)) append_links(builder, yaml);
    add_batches(builder, yaml);
    builder_add_text(builder, yaml->str, "init.yml");
    const StatementStyle style = {
        .markup = MARKUP_DMOJ_MARKDOWN, .subtasks = true, .samples = true};
    for (guint i = 0; i < builder_statement_count(builder); i++)
        builder_add_statement(builder, i, style, "statement/%s.md", builder_language(builder, i));
    builder_add_pictures(builder, "statement/");
    builder_add_attachments(builder, "statement/attachments/");
    return true;
}

static char *instructions(const PackageBuilder *builder, const char *path) {
    const Problem *const problem = builder->problem;
    const FileSet *const program =
        builder->interactor->len ? builder->interactor : builder->checker;
    g_autofree char *language =
        program->len ? g_strdup_printf("The judges need the language %s, for the %s.\n",
                                       language_of(builder, program),
                                       builder->interactor->len ? "interactor" : "checker")
                     : g_strdup("");
    return g_strdup_printf(
        "DMOJ has no upload. On each judge, unpack it into the problem storage:\n"
        "  unzip %s -d PROBLEM_STORAGE\n"
        "Then add the problem by hand in the site's admin pages:\n"
        "  code %s, name \"%s\", time limit %s s, memory limit %" PRId64 " KiB,\n"
        "  partial points %s, and the text of statement/%s.md%s.\n"
        "%s%sDo not use the site's test data editor: it rewrites init.yml.\n",
        path, problem->id, builder_title(builder), seconds_text(problem->limits.time_ms).text,
        problem->limits.memory_bytes / KIBIBYTE, problem->is_scored ? "on" : "off",
        builder_language(builder, 0), builder->pictures->len ? " (upload its pictures there)" : "",
        language,
        builder->graders->len ? "Allow only C and C++, since the grader is for those.\n" : "");
}

const PackageFormat format_dmoj = {
    .name = "dmoj",
    .judge = "DMOJ",
    .suffix = ".zip",
    .is_wrapped = true,
    .has_file_io = true,
    .call = {"ioa", "ioa", .reply = REPLY_TESTLIB},
    .partial_call = {"ioa", "ia", .reply = REPLY_TESTLIB, .partial = PARTIAL_FRACTION},
    .comparison = DMOJ_COMPARISON,
    .takes_python = true,
    .gives_no_file = true,
    .graders = GRADERS_ON_STREAMS,
    .links_files = true,
    .has_needs = true,
    .can_ban_big_numbers = true,
    .can_unbuffer = true,
    .has_validator = true,
    .slow_languages = "DMOJ gives every language the same time, until you add language limits.",
    .add_files = add_files,
    .pack = zip_builder,
    .instructions = instructions,
};
