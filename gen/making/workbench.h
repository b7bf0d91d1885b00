/* The memory that one thread reuses from maze to maze, and a pool that lends it to jobs. */
#ifndef GEN_MAKING_WORKBENCH_H
#define GEN_MAKING_WORKBENCH_H

#include "gen/traits.h"
#include "solver/solve.h"

typedef struct {
    Gauge *gauge;
    Solver *solver;
    Text route;
    Maze image;
} Workbench;

typedef GAsyncQueue WorkbenchPool;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorkbenchPool, g_async_queue_unref)

WorkbenchPool *workbench_pool_new(void);
Workbench *workbench_borrow(WorkbenchPool *pool);
void workbench_return(WorkbenchPool *pool, Workbench *bench);

#endif
