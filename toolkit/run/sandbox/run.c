#include "toolkit/run/sandbox/run.h"

#include <string.h>

const RunLimits jury_limits = {
    .cpu_ms = 60000, .wall_ms = 60000, .memory_bytes = INT64_C(2) << 30, .output_bytes = 8 << 20};

const RunLimits compile_limits = {.cpu_ms = 30000,
                                  .wall_ms = 60000,
                                  .memory_bytes = INT64_C(2) << 30,
                                  .output_bytes = 64 << 20,
                                  .may_fork = true};

Run run_of_end(RunEnd end) {
    return (Run){end, .output = g_bytes_new_static("", 0), .errors = g_strdup("")};
}

void run_clear(Run *run) {
    g_clear_pointer(&run->made, g_ptr_array_unref);
    g_clear_pointer(&run->output, g_bytes_unref);
    g_clear_pointer(&run->errors, g_free);
    g_clear_pointer(&run->written_file, g_free);
}

char *run_describe_end(const Run *run) {
    static const char *const phrases[] = {[RUN_OUT_OF_TIME] = "over the time limit",
                                          [RUN_OUT_OF_WALL_TIME] = "over the wall time limit",
                                          [RUN_OUT_OF_MEMORY] = "over the memory limit",
                                          [RUN_OUT_OF_OUTPUT] = "over the output limit",
                                          [RUN_OUT_OF_SCRATCH] =
                                              "wrote too much to its scratch folder",
                                          [RUN_STARVED] = "starved of CPU time",
                                          [RUN_NOT_STARTED] = "not started"};
    if (run->end == RUN_EXITED) return g_strdup_printf("exit code %d", run->code);
    if (run->end != RUN_SIGNALLED) return g_strdup(phrases[run->end]);
    const char *name = sigabbrev_np(run->code);
    if (!name) return g_strdup_printf("killed by signal %d", run->code);
    return g_strdup_printf("killed by SIG%s (signal %d, %s)", name, run->code,
                           sigdescr_np(run->code));
}

bool run_lacked_something(const Run *run) {
    static const char words[] =
        "(ModuleNotFound|Import)Error: |: (command )?not found$|error while loading shared lib|"
        "fatal error: [^ ]+: No such file|fatal error: '[^ ]+' file not found|cannot find -l";
    return !run_succeeded(run) && *run->errors &&
           g_regex_match_simple(words, run->errors, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

char *run_describe_machine_trouble(const Run *run) {
    if (run->end == RUN_STARVED) return g_strdup("the machine is too busy to run it; judge again");
    const bool crashed = run->end == RUN_SIGNALLED || (run->end == RUN_EXITED && run->code != 0);
    if (!crashed || !run->inherited_limit) return NULL;
    return g_strdup_printf(
        "it failed under a tight 'ulimit -%c' that pushkit inherited; lift that, and judge again",
        run->inherited_limit);
}
