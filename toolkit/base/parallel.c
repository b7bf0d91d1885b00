#include "toolkit/base/parallel.h"

typedef struct {
    ParallelJob job;
    gpointer context;
    GMutex lock;
    guint next, end; /* `end` drops to the lowest index that failed */
    GError *error;
} Loop;

static void work(gpointer data, G_GNUC_UNUSED gpointer unused) {
    Loop *loop = data;
    g_mutex_lock(&loop->lock);
    while (loop->next < loop->end) {
        const guint index = loop->next++;
        g_autoptr(GError) error = NULL;
        g_mutex_unlock(&loop->lock);
        const bool done = loop->job(loop->context, index, &error);
        g_mutex_lock(&loop->lock);
        if (done || index >= loop->end) continue;
        loop->end = index;
        g_clear_error(&loop->error);
        loop->error = g_steal_pointer(&error);
    }
    g_mutex_unlock(&loop->lock);
}

bool parallel_run(int threads, guint count, ParallelJob job, gpointer context, GError **error) {
    Loop loop = {.job = job, .context = context, .end = count};
    const int helpers = (int)MIN((guint)MAX(threads, 1), count) - 1;
    GThreadPool *pool = helpers > 0 ? g_thread_pool_new(work, NULL, helpers, TRUE, NULL) : NULL;
    for (int i = 0; pool && i < helpers; i++) g_thread_pool_push(pool, &loop, NULL);
    work(&loop, NULL);
    if (pool) g_thread_pool_free(pool, FALSE, TRUE);
    g_mutex_clear(&loop.lock);
    if (loop.error) g_propagate_error(error, loop.error);
    return loop.end == count;
}
