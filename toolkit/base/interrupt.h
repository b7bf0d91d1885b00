/* Tidies up when the program is cut short by Ctrl-C, SIGTERM, SIGHUP or a closed pipe, or calls
 * exit. After a signal the program still dies of that signal. */
#ifndef TOOLKIT_BASE_INTERRUPT_H
#define TOOLKIT_BASE_INTERRUPT_H

#include <glib.h>

/* `undo` runs on a thread of its own while the others go on, the newest first. */
void interrupt_watch(GDestroyNotify undo, gpointer thing);

/* Does not return once tidying has begun, so `thing` is never freed under it. */
void interrupt_forget(gconstpointer thing);

/* Brackets a few steps that an interrupt must not part, such as two renames. They nest. */
void interrupt_hold(void);
void interrupt_release(void);

#endif
