#include "toolkit/base/interrupt.h"

#include <errno.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    GDestroyNotify undo;
    gpointer thing;
} Watch;

static GRecMutex lock;
static GArray *watches;
static sem_t arrival;
static atomic_int arrived_signal;

/* A handler may do next to nothing, so it wakes a thread. */
static void note_signal(int number) {
    const int saved_errno = errno;
    arrived_signal = number;
    sem_post(&arrival);
    errno = saved_errno;
}

/* Keeps the lock, which stops every other thread at its next call into this file. */
static void tidy_up(void) {
    g_rec_mutex_lock(&lock);
    while (watches->len > 0) {
        const Watch watch = g_array_index(watches, Watch, watches->len - 1);
        g_array_set_size(watches, watches->len - 1);
        watch.undo(watch.thing);
    }
    if (!arrived_signal) return;
    signal(arrived_signal, SIG_DFL);
    raise(arrived_signal);
}

static gpointer await_signal(G_GNUC_UNUSED gpointer unused) {
    while (sem_wait(&arrival) != 0) continue;
    tidy_up();
    return NULL;
}

static void start_watching(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    watches = g_array_new(FALSE, FALSE, sizeof(Watch));
    sem_init(&arrival, 0, 0);
    g_thread_unref(g_thread_new("interrupt", await_signal, NULL));
    atexit(tidy_up);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
        struct sigaction before;
        sigaction(signals[i], NULL, &before);
        /* What nohup ignores stays ignored. */
        if (before.sa_handler != SIG_IGN) sigaction(signals[i], &action, NULL);
    }
}

void interrupt_hold(void) {
    g_rec_mutex_lock(&lock);
    if (!watches) start_watching();
}

void interrupt_release(void) { g_rec_mutex_unlock(&lock); }

void interrupt_watch(GDestroyNotify undo, gpointer thing) {
    const Watch watch = {undo, thing};
    interrupt_hold();
    g_array_append_val(watches, watch);
    interrupt_release();
}

void interrupt_forget(gconstpointer thing) {
    interrupt_hold();
    for (guint i = watches->len; i-- > 0;)
        if (g_array_index(watches, Watch, i).thing == thing) g_array_remove_index(watches, i);
    interrupt_release();
}
