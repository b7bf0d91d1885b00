/* pushkit new: starts a problem from a shipped one, perhaps with existing tests added. */
#include <inttypes.h>

#include "cli/commands.h"
#include "gen/spec/notation.h"
#include "maze/new/template.h"
#include "toolkit/base/suggestion.h"
#include "toolkit/report/terminal.h"

#define NEEDS_VARIANT "pushkit new: add --variant pushing-boxes or --variant push"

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

static void print_next_steps(const NewProblem *problem) {
    g_autofree char *name = printable_text(problem->folder);
    g_autofree char *word = name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-./")]
                                ? g_shell_quote(name)
                                : g_strdup(name);
    terminal_print(stdout, STYLE_PLAIN,
                   "Made the problem %s. %s\n"
                   "Edit its problem.yaml and statement.md, then run:\n"
                   "  pushkit verify %s\n",
                   name,
                   problem->is_fresh ? "Its tests are new, so keep its problem.yaml secret."
                                     : "Anyone can download these tests. For a contest, make the "
                                       "problem again without --published.",
                   word);
}

/* An option takes one value, so the files after the first arrive as operands. */
static GStrv list_sources(GStrv named, const Arguments *arguments) {
    g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
    g_strv_builder_addv(sources, (const char **)named);
    g_strv_builder_addv(sources, (const char **)arguments->words + 1);
    return g_strv_builder_end(sources);
}

static bool check_usage(const Arguments *arguments, const Variant *variant, bool adopts,
                        GError **error) {
    if (!*arguments->words[0] || g_file_test(arguments->words[0], G_FILE_TEST_IS_REGULAR))
        return FAIL(error, STATUS_UNABLE,
                    "pushkit new: '%s' cannot be the problem's folder; usage: pushkit new DIR "
                    "--variant V [--from FILE...]",
                    arguments->words[0]);
    if (adopts) return true;
    if (arguments->count > 1)
        return FAIL(error, STATUS_UNABLE,
                    "pushkit new: too many arguments; test files go after --from");
    return variant || FAIL(error, STATUS_UNABLE, NEEDS_VARIANT);
}

/* Changes `*variant` to the spelling in which adopted files are read. */
static bool apply_notation(const char *name, const Variant **variant, GError **error) {
    if (!name) return true;
    g_auto(GStrv) presets = notation_presets();
    if (!g_strv_contains((const char *const *)presets, name)) {
        g_autofree char *advice = suggestion_for(name, (const char *const *)presets);
        return FAIL(error, STATUS_UNABLE, "unknown notation '%.40s'; %s", name, advice);
    }
    if (!*variant) return FAIL(error, STATUS_UNABLE, NEEDS_VARIANT);
    g_autoptr(YamlTree) tree = yaml_tree_parse("--notation", notation_preset_text(name),
                                               strlen(notation_preset_text(name)), error);
    *variant = tree ? notation_load(tree->root, *variant, error) : NULL;
    return *variant != NULL;
}

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *variant_name = NULL;
    g_autofree char *notation = NULL;
    g_auto(GStrv) named = NULL;
    gboolean fresh = FALSE, published = FALSE, minimal = FALSE, subtasks = FALSE;
    const Option options[] = {
        OPTION_VARIANT(&variant_name),
        OPTION_FLAG("fresh", &fresh, "Make tests that nobody has seen (the default)"),
        OPTION_FLAG("published", &published, "Make the tests that ship with pushkit"),
        OPTION_FLAG("subtasks", &subtasks, "Score it, with three subtasks"),
        OPTION_FLAG("minimal", &minimal, "Start from a ten-line plan and one solution"),
        OPTION_TEXT("notation", &notation, "NAME", "Spell it as hdu, store or xsb"),
        OPTION_INPUTS("from", &named, "FILE...",
                      "Adopt these test files, or folders of them, and check their old answers"),
        {0},
    };
    const Variant *variant = NULL;
    if (!arguments_parse(arguments, options, error) ||
        !parse_variant(variant_name, &variant, error) ||
        !check_usage(arguments, variant, named != NULL, error) ||
        !apply_notation(notation, &variant, error))
        return STATUS_UNABLE;
    if (fresh && published) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "pushkit new: give only one of --fresh and --published");
        return STATUS_UNABLE;
    }
    g_autoptr(Adoption) adoption = NULL;
    if (named) {
        g_auto(GStrv) sources = list_sources(named, arguments);
        adoption = adoption_read((const char *const *)sources, variant, error);
        if (!adoption) return STATUS_UNABLE;
        variant = adoption->variant;
    }
    const NewProblem problem = {.folder = arguments->words[0],
                                .variant = variant_named(variant->name),
                                .notation = notation,
                                .is_fresh = !published,
                                .is_minimal = minimal,
                                .has_subtasks = subtasks,
                                .adoption = adoption};
    if (!template_write(&problem, &terminal_observer, error)) return STATUS_UNABLE;
    const Status status = report_adoption(adoption);
    print_next_steps(&problem);
    return status;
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
