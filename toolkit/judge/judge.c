/* The pool of workers. Each thread starts the next submission and runs its tests in one sandbox.
 * When none is left to start, it joins another thread's, so that a last or only submission still
 * uses every core. No more submissions are open than there are threads, however many there are. */
#include "toolkit/judge/judge.h"

#include "toolkit/base/parallel.h"
#include "toolkit/judge/judging.h"
#include "toolkit/run/sandbox/cores.h"

typedef struct {
    Batch *batch;
    Session *session;
    guint started, finished; /* of its submissions */
} BatchState;

typedef struct {
    Judging *judging;
    BatchState *state;
    guint index; /* of the submission, in its batch */
    int threads;
} OpenSubmission;

typedef struct {
    const JudgeOptions *options;
    BatchState *states;
    guint batch_count, total;
    GMutex lock; /* for all below, for the states, and for the queues of tests */
    GCond has_opened;
    GPtrArray *open;  /* of OpenSubmission */
    guint next_batch; /* no earlier one has a submission left to start */
    guint opening, finished;
} WorkerPool;

/* The functions from here to `work` are entered and left with the lock held. */

static void give_up(WorkerPool *pool) { pool->next_batch = pool->batch_count; }

static OpenSubmission *open_next(WorkerPool *pool, BatchState *state, GError **error) {
    const guint index = state->started++;
    pool->opening++;
    g_mutex_unlock(&pool->lock);
    Judging *judging =
        judging_start(state->session, submission_list_at(state->batch->submissions, index), error);
    g_mutex_lock(&pool->lock);
    pool->opening--;
    g_cond_broadcast(&pool->has_opened);
    if (!judging) {
        give_up(pool);
        return NULL;
    }
    OpenSubmission *submission = g_new(OpenSubmission, 1);
    *submission = (OpenSubmission){judging, state, index, .threads = 1};
    g_ptr_array_add(pool->open, submission);
    return submission;
}

/* NULL when all is done or in hand, and on failure. */
static OpenSubmission *find_work(WorkerPool *pool, GError **error) {
    for (; pool->next_batch < pool->batch_count; pool->next_batch++) {
        BatchState *state = &pool->states[pool->next_batch];
        if (state->started < state->batch->submissions->len) return open_next(pool, state, error);
    }
    for (;; g_cond_wait(&pool->has_opened, &pool->lock)) {
        OpenSubmission *best = NULL;
        for (guint i = 0; i < pool->open->len; i++) {
            OpenSubmission *each = pool->open->pdata[i];
            if (test_queue_has_work(judging_queue(each->judging)) &&
                (!best || each->threads < best->threads))
                best = each;
        }
        if (best) best->threads++;
        if (best || pool->opening == 0) return best;
    }
}

static void run_tests(WorkerPool *pool, const OpenSubmission *submission) {
    TestQueue *queue = judging_queue(submission->judging);
    for (guint test = 0; test_queue_take(queue, &test);) {
        /* Of a lone submission its tests are counted, and otherwise submissions. */
        if (pool->total == 1)
            observer_progress(pool->options->observer, "judging", test,
                              submission->state->batch->prepared->problem->tests->len);
        g_mutex_unlock(&pool->lock);
        const TestResult result = judging_run_test(submission->judging, test);
        g_mutex_lock(&pool->lock);
        test_queue_record(queue, test, result);
    }
}

static bool finish(WorkerPool *pool, OpenSubmission *submission, GError **error) {
    BatchState *state = submission->state;
    g_ptr_array_remove(pool->open, submission);
    g_mutex_unlock(&pool->lock);
    g_autoptr(SubmissionResult) result = judging_finish(submission->judging);
    const bool is_kept = results_put(state->batch->results, submission->index, result, error);
    const BatchListener *listener = state->batch->listener;
    if (is_kept && listener)
        listener->on_result(listener, submission->index, state->batch->results);
    g_free(submission);
    g_mutex_lock(&pool->lock);
    if (!is_kept) give_up(pool);
    if (++state->finished == state->batch->submissions->len)
        test_files_release(state->session->tests);
    observer_progress(pool->options->observer, "judging", ++pool->finished, pool->total);
    return is_kept;
}

static bool work(gpointer context, G_GNUC_UNUSED guint thread, GError **error) {
    WorkerPool *pool = context;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&pool->lock);
    for (OpenSubmission *submission; (submission = find_work(pool, error));) {
        run_tests(pool, submission);
        if (--submission->threads == 0 && !finish(pool, submission, error)) return false;
    }
    return !*error;
}

static bool open_batch(BatchState *state, Batch *batch, JudgeOptions options, GError **error) {
    if (batch->time_limit_ms) options.time_limit_ms = batch->time_limit_ms;
    if (batch->runs_all) options.run_all = true;
    if (batch->margin_percent) options.margin_percent = batch->margin_percent;
    *state = (BatchState){batch, .session = session_new(batch->prepared, options, error)};
    if (!state->session) return false;
    const BuildOptions build = build_options_of(&options);
    for (guint i = 0; i < batch->submissions->len; i++) {
        const Submission *submission = submission_list_at(batch->submissions, i);
        if (submission->kind != SUBMISSION_SOURCE) continue;
        ProgramSource source = session_source_of(state->session, &submission->source);
        program_foresee(&source, &batch->prepared->problem->source_rules, &build);
        program_source_clear(&source);
    }
    const Digest fingerprint = session_fingerprint(state->session);
    batch->results = results_new(batch->prepared->problem, &fingerprint, error);
    return batch->results != NULL;
}

static bool run_pool(BatchState *states, guint count, const JudgeOptions *options, GError **error) {
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    WorkerPool pool = {options, states, count, .open = open};
    for (guint i = 0; i < count; i++) pool.total += states[i].batch->submissions->len;
    g_mutex_init(&pool.lock);
    g_cond_init(&pool.has_opened);
    scratch_sweep();
    observer_progress(options->observer, "judging", 0, pool.total);
    const int threads = CLAMP(options->jobs, 1, JUDGE_MAX_JOBS);
    cores_set_count(threads);
    const bool is_done = parallel_run(threads, (guint)threads, work, &pool, error);
    g_cond_clear(&pool.has_opened);
    g_mutex_clear(&pool.lock);
    return is_done;
}

bool judge_batches(Batch *batches, guint count, const JudgeOptions *options, GError **error) {
    g_autofree BatchState *states = g_new0(BatchState, count);
    bool is_done = true;
    for (guint i = 0; i < count; i++) batches[i].results = NULL;
    for (guint i = 0; is_done && i < count; i++)
        is_done = open_batch(&states[i], &batches[i], *options, error);
    is_done = is_done && run_pool(states, count, options, error);
    for (guint i = 0; i < count; i++) {
        session_free(states[i].session);
        if (!is_done) g_clear_pointer(&batches[i].results, results_free);
    }
    return is_done;
}

Results *judge_batch(const PreparedProblem *prepared, const SubmissionList *submissions,
                     const JudgeOptions *options, GError **error) {
    Batch batch = {.prepared = prepared, .submissions = submissions};
    return judge_batches(&batch, 1, options, error) ? batch.results : NULL;
}
