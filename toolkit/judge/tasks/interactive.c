/* An interactive task: the program talks to the interactor over its standard streams, and the
 * interactor rules. In testlib's style it writes a file, on which a checker then rules. */
#include "toolkit/judge/tasks/task_type.h"

Attempt interactive_pass(const Contender *contender, const TestData *test, Run *reply) {
    const OwnPrograms *programs = checker_own_programs(contender->rules.checker);
    g_auto(CheckerInvocation) invocation = own_interactor_invocation(programs, test);
    const ExchangePlan plan = {.jury = {programs->interactor, .inputs = invocation.inputs},
                               .processes = 1};
    return attempt_exchange(contender, test, plan, reply);
}

static Attempt attempt(const Contender *contender, const TestData *test) {
    const JudgeRules *rules = &contender->rules;
    g_auto(Run) interactor = {0}, checker = {0};
    Attempt talked = interactive_pass(contender, test, &interactor);
    talked.ruling = whole_or_nothing(rules->problem,
                                     own_checker_follow(checker_own_programs(rules->checker), test,
                                                        &interactor, talked.ruling, &checker));
    return talked;
}

const TaskType interactive_task = {"interactive", attempt};
