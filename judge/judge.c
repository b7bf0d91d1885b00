/* Each thread opens the next submission and runs its tests in one sandbox. When none is left to
 * open, it joins another thread's, so that a last or only submission still uses every core. No more
 * trials are open than there are threads, whatever the size of the batch. */
#include "judge/judge.h"

#include <sys/resource.h>

#include "base/parallel.h"
#include "judge/judging.h"

typedef struct {
    Judging *judging;
    guint index; /* of its submission */
    int threads;
} ActiveJudging;

typedef struct {
    Session *session;
    const SubmissionList *submissions;
    Results *results;
    GMutex lock; /* for all below, and for the agendas */
    GCond opened;
    GPtrArray *actives;
    guint next, opening, closed;
} WorkerPool;

/* The functions from here to `work` are entered and left with the lock held. */

static void give_up(WorkerPool *pool) { pool->next = pool->submissions->len; }

static ActiveJudging *open_next(WorkerPool *pool, GError **error) {
    const guint index = pool->next++;
    pool->opening++;
    g_mutex_unlock(&pool->lock);
    Judging *judging =
        judging_start(pool->session, submission_list_at(pool->submissions, index), error);
    g_mutex_lock(&pool->lock);
    pool->opening--;
    g_cond_broadcast(&pool->opened);
    if (!judging) {
        give_up(pool);
        return NULL;
    }
    ActiveJudging *active = g_new(ActiveJudging, 1);
    *active = (ActiveJudging){judging, index, .threads = 1};
    g_ptr_array_add(pool->actives, active);
    return active;
}

/* NULL when all is done or in hand, and on failure. */
static ActiveJudging *find_work(WorkerPool *pool, GError **error) {
    if (pool->next < pool->submissions->len) return open_next(pool, error);
    for (;; g_cond_wait(&pool->opened, &pool->lock)) {
        ActiveJudging *best = NULL;
        for (guint i = 0; i < pool->actives->len; i++) {
            ActiveJudging *each = pool->actives->pdata[i];
            if (test_queue_has_work(&each->judging->queue) &&
                (!best || each->threads < best->threads))
                best = each;
        }
        if (best) best->threads++;
        if (best || pool->opening == 0) return best;
    }
}

/* Of a lone submission its tests are counted, and otherwise submissions. */
static void show_progress(const WorkerPool *pool, const TestQueue *queue) {
    const Observer *observer = pool->session->options->observer;
    if (queue && pool->submissions->len == 1)
        observer_progress(observer, "judging", queue->next - 1, queue->problem->tests->len);
    else if (!queue) observer_progress(observer, "judging", pool->closed, pool->submissions->len);
}

static void run_tests(WorkerPool *pool, Judging *judging) {
    Runner *runner = NULL;
    for (guint test = 0; test_queue_take(&judging->queue, &test);) {
        show_progress(pool, &judging->queue);
        g_mutex_unlock(&pool->lock);
        const TestResult result = judging_run_test(judging, &runner, test);
        g_mutex_lock(&pool->lock);
        test_queue_record(&judging->queue, test, result);
    }
    g_mutex_unlock(&pool->lock);
    runner_free(runner);
    g_mutex_lock(&pool->lock);
}

static bool finish_judging(WorkerPool *pool, ActiveJudging *active, GError **error) {
    g_ptr_array_remove(pool->actives, active);
    g_mutex_unlock(&pool->lock);
    g_autoptr(SubmissionResult) result = judging_finish(active->judging);
    const bool is_kept = results_put(pool->results, active->index, result, error);
    g_free(active);
    g_mutex_lock(&pool->lock);
    if (!is_kept) give_up(pool);
    pool->closed++;
    show_progress(pool, NULL);
    return is_kept;
}

static bool work(gpointer context, G_GNUC_UNUSED guint thread, GError **error) {
    WorkerPool *pool = context;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&pool->lock);
    for (ActiveJudging *active; (active = find_work(pool, error));) {
        run_tests(pool, active->judging);
        if (--active->threads == 0 && !finish_judging(pool, active, error)) return false;
    }
    return !*error;
}

/* Each thread holds several descriptors, and a Java program's classes one each. */
static void allow_many_open_files(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

Results *judge_batch(const Problem *problem, const SubmissionList *submissions,
                     const JudgeOptions *options, GError **error) {
    g_autoptr(Session) session = session_new(problem, options, error);
    if (!session) return NULL;
    const Digest fingerprint = fingerprint_problem(problem, session->test_digests);
    g_autoptr(Results) results = results_new(problem, &fingerprint, error);
    if (!results) return NULL;
    allow_many_open_files();

    g_autoptr(GPtrArray) actives = g_ptr_array_new();
    WorkerPool pool = {session, submissions, results, .actives = actives};
    g_mutex_init(&pool.lock);
    g_cond_init(&pool.opened);
    show_progress(&pool, NULL);
    const int threads = CLAMP(options->jobs, 1, JUDGE_MAX_JOBS);
    const bool is_done = parallel_run(threads, (guint)threads, work, &pool, error);
    g_cond_clear(&pool.opened);
    g_mutex_clear(&pool.lock);
    return is_done ? g_steal_pointer(&results) : NULL;
}
