#include <inttypes.h>

#include "cli/commands.h"
#include "cli/new/template.h"
#include "cli/report/terminal.h"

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

static void print_next_steps(const char *folder) {
    g_autofree char *name = printable_text(folder);
    g_autofree char *word = name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-./")]
                                ? g_shell_quote(name)
                                : g_strdup(name);
    terminal_print(
        stdout, STYLE_PLAIN,
        "Made the problem %s. Its tests are the published ones until you change 'seed'.\n"
        "Edit its problem.yaml and statement.md, then run:\n"
        "  pushkit verify %s\n",
        name, word);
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
    return variant ||
           FAIL(error, STATUS_UNABLE, "pushkit new: add --variant pushing-boxes or --variant push");
}

static Status run(Arguments *arguments, GError **error) {
    g_autofree char *variant_name = NULL;
    g_auto(GStrv) named = NULL;
    const GOptionEntry options[] = {
        OPTION_VARIANT(&variant_name),
        {"from", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &named,
         "Adopt these test files, or folders of them, and check their old answers", "FILE..."},
        {0}};
    const Variant *variant = NULL;
    if (!arguments_parse(arguments, options, error) ||
        !parse_variant(variant_name, &variant, error) ||
        !check_usage(arguments, variant, named != NULL, error))
        return STATUS_UNABLE;
    g_autoptr(Adoption) adoption = NULL;
    if (named) {
        g_auto(GStrv) sources = list_sources(named, arguments);
        adoption = adoption_read((const char *const *)sources, variant, error);
        if (!adoption) return STATUS_UNABLE;
        variant = adoption->variant;
    }
    if (!template_write(arguments->words[0], variant, adoption, &terminal_observer, error))
        return STATUS_UNABLE;
    const Status status = report_adoption(adoption);
    print_next_steps(arguments->words[0]);
    return status;
}

const Command command_new = {
    .name = "new",
    .operands = "DIR",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Start a problem, afresh or from existing tests",
    .example = "pushkit new boxes --variant pushing-boxes --from old/*.in",
    .run = run,
};
