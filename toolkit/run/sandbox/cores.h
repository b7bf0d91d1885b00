/* Shares the machine's cores among all the threads of this process that compile or run something.
 * A thread that holds a core may take it again, as when a run calls a checker. */
#ifndef TOOLKIT_RUN_SANDBOX_CORES_H
#define TOOLKIT_RUN_SANDBOX_CORES_H

#include <glib.h>

typedef enum {
    BESIDE_OTHERS,
    ALONE /* waits until all others have let go, and keeps them waiting */
} CoreSharing;

/* How many threads may hold a core at once. Until it is called, any number may. */
void cores_set_count(int count);

void core_take(CoreSharing sharing);
void core_release(void);

/* For a lock that is held while something is built. The builder has its core before the lock, since
 * threads that hold all the cores may be waiting for it. The others wait without one. */
void core_take_with_lock(GMutex *wanted);

#endif
