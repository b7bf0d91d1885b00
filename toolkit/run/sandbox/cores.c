#include "toolkit/run/sandbox/cores.h"

#include <stdbool.h>

static GMutex lock;
static GCond has_changed;
static int core_count = G_MAXINT, holders, waiting_alone;
static bool is_held_alone;
static _Thread_local int depth;

void cores_set_count(int count) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    core_count = MAX(count, 1);
    g_cond_broadcast(&has_changed);
}

static bool is_free(CoreSharing sharing) {
    return sharing == ALONE ? holders == 0
                            : !is_held_alone && !waiting_alone && holders < core_count;
}

void core_take(CoreSharing sharing) {
    g_assert(sharing == BESIDE_OTHERS || depth == 0);
    if (depth++ > 0) return;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    waiting_alone += sharing == ALONE;
    while (!is_free(sharing)) g_cond_wait(&has_changed, &lock);
    waiting_alone -= sharing == ALONE;
    is_held_alone = sharing == ALONE;
    holders++;
}

void core_release(void) {
    g_assert(depth > 0);
    if (--depth > 0) return;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    is_held_alone = false;
    holders--;
    g_cond_broadcast(&has_changed);
}

void core_take_with_lock(GMutex *wanted) {
    core_take(BESIDE_OTHERS);
    while (!g_mutex_trylock(wanted)) {
        core_release();
        g_mutex_lock(wanted);
        g_mutex_unlock(wanted);
        core_take(BESIDE_OTHERS);
    }
}
