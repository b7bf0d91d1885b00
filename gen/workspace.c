#include "gen/workspace.h"

static void workspace_free(gpointer data) {
    Workspace *workspace = data;
    meter_free(workspace->meter);
    solver_free(workspace->solver);
    text_free(&workspace->route);
    maze_free(&workspace->image);
    g_free(workspace);
}

WorkspacePool *workspace_pool_new(void) { return g_async_queue_new_full(workspace_free); }

Workspace *workspace_borrow(WorkspacePool *pool) {
    Workspace *workspace = g_async_queue_try_pop(pool);
    if (workspace) return workspace;
    workspace = g_new(Workspace, 1);
    *workspace = (Workspace){.meter = meter_new(), .solver = solver_new()};
    return workspace;
}

void workspace_return(WorkspacePool *pool, Workspace *workspace) {
    g_async_queue_push(pool, workspace);
}
