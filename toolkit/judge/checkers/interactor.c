/* The checker of an interactive problem, which talks to the program while it runs. */
#include "toolkit/judge/checkers/checkers.h"
#include "toolkit/judge/checkers/text_evidence.h"

typedef struct {
    Checker base;
    Tool *program;
    CheckerStyle style;
    Checker *then; /* may be NULL */
} Interactor;

static Ruling rule(const Interactor *self, const TestData *test, const Run *run,
                   const FileSet *made) {
    const Ruling ruling = convention_read_reply(self->style, self->program, run, made);
    if (!self->then || ruling.verdict != VERDICT_AC || ruling.award.kind != AWARD_FULL)
        return ruling;
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    GBytes *written = file_set_find(made, CALL_OUTPUT_FILE);
    return self->then->kind->check(self->then, test, written ? written : nothing);
}

static Ruling check(const Checker *checker, const TestData *test, GBytes *output) {
    const Interactor *self = (const Interactor *)checker;
    g_auto(CheckerInvocation) invocation = convention_invoke(self->style, true, test, output);
    g_auto(Run) run = {0};
    g_autoptr(FileSet) made = NULL;
    g_autoptr(GError) error = NULL;
    if (!tool_run(self->program, &invocation.inputs, &run, &made, &error))
        return ruling_of(VERDICT_JE, "%s", error->message);
    return rule(self, test, &run, made);
}

static Ruling interact(const Checker *checker, const TestData *test, Sandbox *program,
                       Interaction *interaction) {
    const Interactor *self = (const Interactor *)checker;
    g_auto(CheckerInvocation) invocation = convention_invoke(self->style, true, test, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(FileSet) made = NULL;
    Sandbox *sandbox = tool_borrow_sandbox(self->program, &error);
    if (sandbox && interaction_run(program, sandbox, &invocation.inputs, convention_may_accept,
                                   interaction, &error))
        made = sandbox_made_files(sandbox, &error);
    if (sandbox) tool_return_sandbox(self->program, sandbox);
    return made ? rule(self, test, &interaction->interactor, made)
                : ruling_of(VERDICT_JE, "%s", error->message);
}

static json_t *evidence(G_GNUC_UNUSED const Checker *checker, const Failure *failure) {
    return text_evidence(failure, NULL, false);
}

static void clear(Checker *checker) {
    tool_unref(((Interactor *)checker)->program);
    checker_unref(((Interactor *)checker)->then);
}

Checker *interactor_new(Tool *interactor, CheckerStyle style, Checker *then) {
    static const CheckerKind kind = {
        .check = check, .interact = interact, .evidence = evidence, .clear = clear};
    GChecksum *sum = digest_start();
    digest_add_text(sum, convention_digest(style, true, interactor).hex);
    digest_add_text(sum, then ? then->digest.hex : "");
    Interactor *self = (Interactor *)checker_new(&kind, sizeof *self, digest_finish(sum));
    self->program = tool_ref(interactor);
    self->style = style;
    self->then = then ? checker_ref(then) : NULL;
    return &self->base;
}
