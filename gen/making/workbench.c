#include "gen/making/workbench.h"

static void workbench_free(gpointer data) {
    Workbench *bench = data;
    gauge_free(bench->gauge);
    solver_free(bench->solver);
    text_free(&bench->route);
    maze_free(&bench->image);
    g_free(bench);
}

WorkbenchPool *workbench_pool_new(void) { return g_async_queue_new_full(workbench_free); }

Workbench *workbench_borrow(WorkbenchPool *pool) {
    Workbench *bench = g_async_queue_try_pop(pool);
    if (bench) return bench;
    bench = g_new(Workbench, 1);
    *bench = (Workbench){.gauge = gauge_new(), .solver = solver_new()};
    return bench;
}

void workbench_return(WorkbenchPool *pool, Workbench *bench) { g_async_queue_push(pool, bench); }
