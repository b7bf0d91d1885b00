/* pushkit new: starts an ordinary problem, or a maze problem, perhaps with existing tests added. */
#include <inttypes.h>

#include "cli/commands.h"
#include "maze/new/template.h"
#include "toolkit/formats/icpc/template.h"
#include "toolkit/report/terminal.h"

#define NEEDS_VARIANT                                                                              \
    "pushkit new: add --variant pushing-boxes or --variant push, or --type pass-fail for an "      \
    "ordinary problem"

static Status report_adoption(const Adoption *adoption) {
    Status status = STATUS_OK;
    for (guint i = 0; adoption && i < adoption->files->len; i++) {
        const AdoptedFile *file = adoption_file(adoption, i);
        g_autofree char *original = printable_text(file->original);
        g_autofree char *copy = printable_text(file->copy);
        terminal_print(stdout, STYLE_PLAIN, "%s -> %s: %" PRId64 " maze%s; %s\n", original, copy,
                       file->mazes, file->mazes == 1 ? "" : "s",
                       file->changes ? file->changes : "unchanged");
        if (!file->answer) continue;
        g_autofree char *answer = printable_text(file->answer);
        if (file->fault)
            terminal_print(stdout, STYLE_BAD, "%s: the old answer is wrong: %s\n", answer,
                           file->fault);
        else terminal_print(stdout, STYLE_GOOD, "%s: the old answer is right\n", answer);
        if (file->fault) status = STATUS_WRONG;
    }
    return status;
}

static void print_next_steps(const char *folder, const char *remark, const char *files) {
    g_autofree char *name = printable_text(folder);
    g_autofree char *word = name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-./")]
                                ? g_shell_quote(name)
                                : g_strdup(name);
    terminal_print(stdout, STYLE_PLAIN,
                   "Made the problem %s. %s\nEdit its %s, then run:\n  pushkit verify %s\n", name,
                   remark, files, word);
}

/* An option takes one value, so the files after the first arrive as operands. */
static GStrv list_sources(GStrv named, const Arguments *arguments) {
    g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
    g_strv_builder_addv(sources, (const char **)named);
    g_strv_builder_addv(sources, (const char **)arguments->words + 1);
    return g_strv_builder_end(sources);
}

typedef struct {
    char *type, *variant, *notation;
    GStrv from;
    gboolean checker, fresh, published, minimal, subtasks;
} Flags;

static void flags_clear(Flags *flags) {
    g_free(flags->type);
    g_free(flags->variant);
    g_free(flags->notation);
    g_strfreev(flags->from);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static bool check_usage(const Arguments *arguments, const Flags *flags, GError **error) {
    const bool is_of_mazes = flags->variant || flags->notation || flags->from || flags->fresh ||
                             flags->published || flags->minimal || flags->subtasks;
    if (!*arguments->words[0] || g_file_test(arguments->words[0], G_FILE_TEST_IS_REGULAR))
        return FAIL(error, STATUS_UNABLE,
                    "pushkit new: '%s' cannot be the problem's folder; usage: pushkit new DIR "
                    "--variant V [--from FILE...]",
                    arguments->words[0]);
    if (flags->type && is_of_mazes)
        return FAIL(error, STATUS_UNABLE, "pushkit new: --type goes only with --checker");
    if (flags->checker && !flags->type)
        return FAIL(error, STATUS_UNABLE, "pushkit new: --checker goes with --type");
    if (flags->fresh && flags->published)
        return FAIL(error, STATUS_UNABLE, "pushkit new: give only one of --fresh and --published");
    if (arguments->count > 1 && !flags->from)
        return FAIL(error, STATUS_UNABLE,
                    "pushkit new: too many arguments; test files go after --from");
    return flags->type || flags->variant || (flags->from && !flags->notation) ||
           FAIL(error, STATUS_UNABLE, NEEDS_VARIANT);
}

static Status start_maze_problem(const Arguments *arguments, const Flags *flags, GError **error) {
    const Variant *variant = NULL;
    if (!parse_variant(flags->variant, &variant, error) ||
        (flags->notation && !(variant = variant_in_preset(variant, flags->notation, error))))
        return STATUS_UNABLE;
    g_autoptr(Adoption) adoption = NULL;
    if (flags->from) {
        g_auto(GStrv) sources = list_sources(flags->from, arguments);
        adoption = adoption_read((const char *const *)sources, variant, error);
        if (!adoption) return STATUS_UNABLE;
        variant = adoption->variant;
    }
    const NewProblem problem = {.folder = arguments->words[0],
                                .variant = variant_named(variant->name),
                                .notation = flags->notation,
                                .is_fresh = !flags->published,
                                .is_minimal = flags->minimal,
                                .has_subtasks = flags->subtasks,
                                .adoption = adoption};
    if (!template_write(&problem, &terminal_observer, error)) return STATUS_UNABLE;
    const Status status = report_adoption(adoption);
    print_next_steps(problem.folder,
                     problem.is_fresh ? "Its tests are new, so keep its problem.yaml secret."
                                      : "Anyone can download these tests. For a contest, make the "
                                        "problem again without --published.",
                     "problem.yaml and statement.md");
    return status;
}

static Status run(Arguments *arguments, GError **error) {
    g_auto(Flags) flags = {0};
    const Option options[] = {
        OPTION_TEXT("type", &flags.type, "TYPE",
                    "Start an ordinary problem: pass-fail, scoring, interactive or multi-pass"),
        OPTION_FLAG("checker", &flags.checker, "Give it a checker of its own"),
        OPTION_VARIANT(&flags.variant),
        OPTION_FLAG("fresh", &flags.fresh, "Make tests that nobody has seen (the default)"),
        OPTION_FLAG("published", &flags.published, "Make the tests that ship with pushkit"),
        OPTION_FLAG("subtasks", &flags.subtasks, "Score it, with three subtasks"),
        OPTION_FLAG("minimal", &flags.minimal, "Start from a ten-line plan and one solution"),
        OPTION_TEXT("notation", &flags.notation, "NAME", "Spell it as hdu, store or xsb"),
        OPTION_INPUTS("from", &flags.from, "FILE...",
                      "Adopt these test files, or folders of them, and check their old answers"),
        {0},
    };
    if (!arguments_parse(arguments, options, error) || !check_usage(arguments, &flags, error))
        return STATUS_UNABLE;
    if (!flags.type) return start_maze_problem(arguments, &flags, error);
    if (!icpc_template_write(arguments->words[0], flags.type, flags.checker, error))
        return STATUS_UNABLE;
    print_next_steps(arguments->words[0],
                     "It is a small one that works, for you to turn into your own.",
                     "statement, generators, validator and submissions");
    return STATUS_OK;
}

const Command command_new = {
    .name = "new",
    .operands = "DIR",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Start a problem, afresh or from existing tests",
    .example = "pushkit new boxes --variant pushing-boxes",
    .run = run,
};
