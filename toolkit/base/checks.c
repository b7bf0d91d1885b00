#include "toolkit/base/checks.h"

static void clear_check(gpointer item) {
    Check *check = item;
    g_free(check->name);
    g_free(check->message);
}

CheckList *checks_new(const char *subject) {
    CheckList *checks = g_new0(CheckList, 1);
    checks->subject = g_strdup(subject);
    checks->items = g_array_new(FALSE, FALSE, sizeof(Check));
    g_array_set_clear_func(checks->items, clear_check);
    return checks;
}

void checks_free(CheckList *checks) {
    if (!checks) return;
    g_free(checks->subject);
    g_free(checks->kind);
    g_free(checks->trouble);
    g_array_unref(checks->items);
    g_free(checks);
}

void checks_set_kind(CheckList *checks, const char *kind) {
    g_free(checks->kind);
    checks->kind = g_strdup(kind);
}

G_GNUC_PRINTF(4, 0)
static void add_check(CheckList *checks, const char *name, CheckState state, const char *format,
                      va_list arguments) {
    const Check check = {g_strdup(name), state, g_strdup_vprintf(format, arguments)};
    g_array_append_val(checks->items, check);
}

static void worsen(CheckList *checks, Status status) {
    checks->status = MAX(checks->status, status);
}

bool checks_pass(CheckList *checks, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_check(checks, name, CHECK_PASSED, format, arguments);
    va_end(arguments);
    return true;
}

bool checks_warn(CheckList *checks, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_check(checks, name, CHECK_WARNED, format, arguments);
    va_end(arguments);
    return true;
}

bool checks_skip(CheckList *checks, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_check(checks, name, CHECK_SKIPPED, format, arguments);
    va_end(arguments);
    return true;
}

bool checks_fail(CheckList *checks, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_check(checks, name, CHECK_FAILED, format, arguments);
    va_end(arguments);
    worsen(checks, STATUS_WRONG);
    return false;
}

bool checks_fail_with(CheckList *checks, const char *name, const GError *error) {
    worsen(checks, error->domain == PUSHKIT_ERROR ? (Status)error->code : STATUS_UNABLE);
    if (checks->status > STATUS_WRONG && !checks->trouble)
        checks->trouble = g_strdup(error->message);
    return checks_fail(checks, name, "%s", error->message);
}

void checks_append(CheckList *checks, const char *prefix, const CheckList *more) {
    for (guint i = 0; i < more->items->len; i++) {
        const Check *check = checks_at(more, i);
        const Check copy = {g_strconcat(prefix, check->name, NULL), check->state,
                            g_strdup(check->message)};
        g_array_append_val(checks->items, copy);
    }
    worsen(checks, more->status);
    if (!checks->trouble) checks->trouble = g_strdup(more->trouble);
}

guint checks_tally(const CheckList *checks, CheckState state) {
    guint count = 0;
    for (guint i = 0; i < checks->items->len; i++) count += checks_at(checks, i)->state == state;
    return count;
}

const Check *checks_first_failure(const CheckList *checks) {
    for (guint i = 0; i < checks->items->len; i++)
        if (checks_at(checks, i)->state == CHECK_FAILED) return checks_at(checks, i);
    return NULL;
}

const char *check_state_name(CheckState state) {
    static const char *const names[CHECK_STATE_COUNT] = {"passed", "warned", "failed",
                                                         "not checked"};
    return names[state];
}
