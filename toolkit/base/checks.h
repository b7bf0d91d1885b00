/* What `verify` found out about one problem or package: named checks, in the order made. */
#ifndef TOOLKIT_BASE_CHECKS_H
#define TOOLKIT_BASE_CHECKS_H

#include <stdbool.h>

#include "toolkit/base/failure.h"

typedef enum {
    CHECK_PASSED,
    CHECK_WARNED,
    CHECK_FAILED,
    CHECK_SKIPPED, /* it could not be made here, which is neither a pass nor a failure */
    CHECK_STATE_COUNT
} CheckState;

/* Both strings may hold a user's text: escape them. */
typedef struct {
    char *name; /* short, and the same from run to run: "layout", "checker compiles" */
    CheckState state;
    char *message; /* what was seen, or the cause of a failure */
} Check;

typedef struct {
    char *subject; /* the path, as it was given */
    char *kind;    /* "problem", or a package's format; NULL while it is not known */
    GArray *items; /* of Check */
    Status status; /* the worst of its failures; STATUS_OK if there is none */
    char *trouble; /* the first error that was worse than STATUS_WRONG, or NULL */
} CheckList;

CheckList *checks_new(const char *subject);
void checks_free(CheckList *checks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CheckList, checks_free)

void checks_set_kind(CheckList *checks, const char *kind);

/* Each adds one check and says whether work can go on: only a failure gives false. */
bool checks_pass(CheckList *checks, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool checks_warn(CheckList *checks, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool checks_skip(CheckList *checks, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool checks_fail(CheckList *checks, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A failure with the error's message and its status, where checks_fail gives STATUS_WRONG. */
bool checks_fail_with(CheckList *checks, const char *name, const GError *error);

/* Copies the checks of `more`, each name after `prefix`. */
void checks_append(CheckList *checks, const char *prefix, const CheckList *more);

static inline const Check *checks_at(const CheckList *checks, guint index) {
    return &g_array_index(checks->items, Check, index);
}

guint checks_tally(const CheckList *checks, CheckState state);

/* NULL if none failed. */
const Check *checks_first_failure(const CheckList *checks);

/* "passed", "warned", "failed" or "not checked". */
const char *check_state_name(CheckState state);

#endif
