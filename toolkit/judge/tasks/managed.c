/* A task with a manager, which CMS calls Communication: several processes of the program may run at
 * once, each in its own sandbox. The manager reads the test, talks to each, and rules. */
#include "toolkit/judge/tasks/task_type.h"

G_STATIC_ASSERT((int)TASK_MAX_PROCESSES <= (int)EXCHANGE_MAX_PROCESSES);

static Attempt attempt(const Contender *contender, const TestData *test) {
    const Manager *manager = &contender->rules.problem->task.manager;
    const ExchangePlan plan = {
        .jury = {checker_own_programs(contender->rules.checker)->manager,
                 {.input = test->input, .files = {{"input.txt", .bytes = test->input}}},
                 .is_by_name = true},
        .program.is_by_name = manager->passes_names,
        .processes = MAX(manager->processes, 1),
        .passes_index = manager->passes_index};
    return attempt_exchange(contender, test, plan, NULL);
}

const TaskType managed_task = {"with a manager", attempt};
