/* How the library reports that it could not go on: a GError whose code is the exit status. */
#ifndef TOOLKIT_BASE_FAILURE_H
#define TOOLKIT_BASE_FAILURE_H

#include <glib.h>
#include <stdbool.h>

/* Errors of any other domain, such as G_FILE_ERROR, count as STATUS_UNABLE. */
#define PUSHKIT_ERROR g_quark_from_static_string("pushkit-error")

typedef enum {
    STATUS_OK = 0,
    STATUS_WRONG = 1,     /* the thing examined is wrong */
    STATUS_UNABLE = 2,    /* usage, an unreadable file, a bad spec */
    STATUS_JURY_FAULT = 3 /* a wrong answer file, a JE, no sandbox */
} Status;

/* Sets `error` and gives false, so that a function can end with `return FAIL(...)`. */
#define FAIL(error, status, ...)                                                                   \
    (g_set_error(error, PUSHKIT_ERROR, (int)(status), __VA_ARGS__), false)

/* The arguments of "%u test%s" in a message. */
#define COUNTED(count) (count), (count) == 1 ? "" : "s"

#endif
