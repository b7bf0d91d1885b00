/* The memory that one thread reuses from maze to maze, and a pool that lends it to jobs. */
#ifndef GEN_WORKSPACE_H
#define GEN_WORKSPACE_H

#include "gen/traits/traits.h"
#include "solver/solve.h"

typedef struct {
    TraitMeter *meter;
    Solver *solver;
    Text route;
    Maze image;
} Workspace;

typedef GAsyncQueue WorkspacePool;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorkspacePool, g_async_queue_unref)

WorkspacePool *workspace_pool_new(void);
Workspace *workspace_borrow(WorkspacePool *pool);
void workspace_return(WorkspacePool *pool, Workspace *workspace);

#endif
