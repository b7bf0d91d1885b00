/* An output-only task: contestants hand in an output for each test, and no program is run. The
 * jury's own programs show how those can be made, and are run as in a batch task. */
#include "toolkit/judge/tasks/task_type.h"

Attempt attempt_of_output(JudgeRules rules, const TestData *test, GBytes *output) {
    const bool is_long = (int64_t)g_bytes_get_size(output) > rules.limits.output_bytes;
    const Ruling end = is_long ? ruling_over_size(VERDICT_OLE, "output", rules.limits.output_bytes)
                               : (Ruling){.verdict = VERDICT_AC};
    return (Attempt){rule_on_output(&rules, test, output, end, NULL),
                     .run = {.end = is_long ? RUN_OUT_OF_OUTPUT : RUN_EXITED,
                             .output = g_bytes_ref(output),
                             .errors = g_strdup("")}};
}

static Attempt attempt(const Contender *contender, const TestData *test) {
    return batch_pass(contender, test, NULL);
}

const TaskType output_only_task = {"output-only", attempt};
