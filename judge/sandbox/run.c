#include "judge/sandbox/run.h"

#include <string.h>

void run_clear(Run *run) {
    g_clear_pointer(&run->output, g_bytes_unref);
    g_clear_pointer(&run->errors, g_free);
}

char *run_describe_end(const Run *run) {
    static const char *const phrases[] = {[RUN_OUT_OF_TIME] = "over the time limit",
                                          [RUN_OUT_OF_WALL_TIME] = "over the wall time limit",
                                          [RUN_OUT_OF_MEMORY] = "over the memory limit",
                                          [RUN_OUT_OF_OUTPUT] = "over the output limit",
                                          [RUN_OUT_OF_SCRATCH] =
                                              "wrote too much to its scratch folder",
                                          [RUN_NOT_STARTED] = "not started"};
    if (run->end == RUN_EXITED) return g_strdup_printf("exit code %d", run->code);
    if (run->end != RUN_SIGNALLED) return g_strdup(phrases[run->end]);
    const char *name = sigabbrev_np(run->code);
    if (!name) return g_strdup_printf("killed by signal %d", run->code);
    return g_strdup_printf("killed by SIG%s (signal %d, %s)", name, run->code,
                           sigdescr_np(run->code));
}
