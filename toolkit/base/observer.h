/* How long-running work speaks to whoever started it. The library itself prints nothing. */
#ifndef TOOLKIT_BASE_OBSERVER_H
#define TOOLKIT_BASE_OBSERVER_H

#include <glib.h>
#include <stdint.h>

/* Each may be called from any thread. */
typedef struct {
    void (*progress)(const char *task, int64_t done, int64_t total);
    void (*warn)(const char *message);
    void (*note)(const char *message); /* of something that the user should know; may be NULL */
} Observer;

/* A NULL observer hears nothing. */
void observer_progress(const Observer *observer, const char *task, int64_t done, int64_t total);
void observer_warn(const Observer *observer, const char *format, ...) G_GNUC_PRINTF(2, 3);
void observer_note(const Observer *observer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* How many warnings and notes there have been so far. */
unsigned observer_message_count(void);

#endif
