#include "toolkit/base/observer.h"

#include <stdatomic.h>

static atomic_uint message_count;

unsigned observer_message_count(void) { return message_count; }

void observer_progress(const Observer *observer, const char *task, int64_t done, int64_t total) {
    if (observer) observer->progress(task, done, total);
}

void observer_warn(const Observer *observer, const char *format, ...) {
    if (!observer) return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    message_count++;
    observer->warn(message);
}

void observer_note(const Observer *observer, const char *format, ...) {
    if (!observer || !observer->note) return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    message_count++;
    observer->note(message);
}
