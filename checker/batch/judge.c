/* Each thread opens the next submission and runs its tests in one sandbox. When none is left to
 * open, it joins another thread's, so that a last or only submission still uses every core. No more
 * trials are open than there are threads, whatever the size of the batch. */
#include "checker/batch/judge.h"

#include <sys/resource.h>

#include "checker/batch/parallel.h"
#include "checker/batch/trial.h"

typedef struct {
    Trial *trial;
    guint index; /* of its submission */
    int threads;
} Sitting;

typedef struct {
    Court *court;
    const SubmissionList *submissions;
    Results *results;
    GMutex lock; /* for all below, and for the agendas */
    GCond opened;
    GPtrArray *sittings;
    guint next, opening, closed;
} Docket;

/* The functions from here to `work` are entered and left with the lock held. */

static void give_up(Docket *docket) { docket->next = docket->submissions->len; }

static Sitting *open_next(Docket *docket, GError **error) {
    const guint index = docket->next++;
    docket->opening++;
    g_mutex_unlock(&docket->lock);
    Trial *trial = trial_open(docket->court, submission_list_at(docket->submissions, index), error);
    g_mutex_lock(&docket->lock);
    docket->opening--;
    g_cond_broadcast(&docket->opened);
    if (!trial) {
        give_up(docket);
        return NULL;
    }
    Sitting *sitting = g_new(Sitting, 1);
    *sitting = (Sitting){trial, index, .threads = 1};
    g_ptr_array_add(docket->sittings, sitting);
    return sitting;
}

/* NULL when all is done or in hand, and on failure. */
static Sitting *find_work(Docket *docket, GError **error) {
    if (docket->next < docket->submissions->len) return open_next(docket, error);
    for (;; g_cond_wait(&docket->opened, &docket->lock)) {
        Sitting *best = NULL;
        for (guint i = 0; i < docket->sittings->len; i++) {
            Sitting *each = docket->sittings->pdata[i];
            if (agenda_has_work(&each->trial->agenda) && (!best || each->threads < best->threads))
                best = each;
        }
        if (best) best->threads++;
        if (best || docket->opening == 0) return best;
    }
}

/* Of a lone submission its tests are counted, and otherwise submissions. */
static void show_progress(const Docket *docket, const Agenda *agenda) {
    const Observer *observer = docket->court->options->observer;
    if (agenda && docket->submissions->len == 1)
        observer_progress(observer, "judging", agenda->next - 1, agenda->batch->tests->len);
    else if (!agenda)
        observer_progress(observer, "judging", docket->closed, docket->submissions->len);
}

static void run_tests(Docket *docket, Trial *trial) {
    Runner *runner = NULL;
    for (guint test = 0; agenda_take(&trial->agenda, &test);) {
        show_progress(docket, &trial->agenda);
        g_mutex_unlock(&docket->lock);
        const TestResult result = trial_run_test(trial, &runner, test);
        g_mutex_lock(&docket->lock);
        agenda_record(&trial->agenda, test, result);
    }
    g_mutex_unlock(&docket->lock);
    runner_free(runner);
    g_mutex_lock(&docket->lock);
}

static bool close_sitting(Docket *docket, Sitting *sitting, GError **error) {
    g_ptr_array_remove(docket->sittings, sitting);
    g_mutex_unlock(&docket->lock);
    g_autoptr(SubmissionResult) result = trial_close(sitting->trial);
    const bool is_kept = results_put(docket->results, sitting->index, result, error);
    g_free(sitting);
    g_mutex_lock(&docket->lock);
    if (!is_kept) give_up(docket);
    docket->closed++;
    show_progress(docket, NULL);
    return is_kept;
}

static bool work(gpointer context, G_GNUC_UNUSED guint thread, GError **error) {
    Docket *docket = context;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&docket->lock);
    for (Sitting *sitting; (sitting = find_work(docket, error));) {
        run_tests(docket, sitting->trial);
        if (--sitting->threads == 0 && !close_sitting(docket, sitting, error)) return false;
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

Results *judge_batch(Batch *batch, const SubmissionList *submissions, const JudgeOptions *options,
                     GError **error) {
    g_autoptr(Court) court = court_new(batch, options, error);
    if (!court) return NULL;
    const Digest fingerprint = fingerprint_batch(batch, court->test_digests);
    g_autoptr(Results) results = results_new(batch, &fingerprint, error);
    if (!results) return NULL;
    allow_many_open_files();

    g_autoptr(GPtrArray) sittings = g_ptr_array_new();
    Docket docket = {court, submissions, results, .sittings = sittings};
    g_mutex_init(&docket.lock);
    g_cond_init(&docket.opened);
    show_progress(&docket, NULL);
    const int threads = CLAMP(options->jobs, 1, JUDGE_MAX_JOBS);
    const bool is_done = parallel_run(threads, (guint)threads, work, &docket, error);
    g_cond_clear(&docket.opened);
    g_mutex_clear(&docket.lock);
    return is_done ? g_steal_pointer(&results) : NULL;
}
