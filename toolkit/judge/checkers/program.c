/* The checker that runs the problem's own program on each output. */
#include "toolkit/judge/checkers/checkers.h"
#include "toolkit/judge/checkers/text_evidence.h"

typedef struct {
    Checker base;
    Tool *program;
    CheckerStyle style;
} ProgramChecker;

static Ruling check(const Checker *checker, const TestData *test, GBytes *output) {
    const ProgramChecker *self = (const ProgramChecker *)checker;
    g_auto(CheckerInvocation) invocation = convention_invoke(self->style, false, test, output);
    g_auto(Run) run = {0};
    g_autoptr(FileSet) made = NULL;
    g_autoptr(GError) error = NULL;
    if (!tool_run(self->program, &invocation.inputs, &run, &made, &error))
        return ruling_of(VERDICT_JE, "%s", error->message);
    return convention_read_reply(self->style, self->program, &run, made);
}

static json_t *evidence(G_GNUC_UNUSED const Checker *checker, const Failure *failure) {
    return text_evidence(failure, &(ComparisonRules){.minds_case = true}, false);
}

static void clear(Checker *checker) { tool_unref(((ProgramChecker *)checker)->program); }

Checker *program_checker_new(Tool *program, CheckerStyle style) {
    static const CheckerKind kind = {.check = check, .evidence = evidence, .clear = clear};
    ProgramChecker *self = (ProgramChecker *)checker_new(&kind, sizeof *self,
                                                         convention_digest(style, false, program));
    self->program = tool_ref(program);
    self->style = style;
    return &self->base;
}
