#include "toolkit/judge/checkers/checker.h"

Ruling ruling_of(Verdict verdict, const char *format, ...) {
    Ruling ruling = {.verdict = verdict};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(ruling.message, sizeof ruling.message, format, arguments);
    va_end(arguments);
    for (char *byte = ruling.message; *byte; byte++)
        if (!g_ascii_isprint(*byte)) *byte = g_ascii_isspace(*byte) ? ' ' : '?';
    return ruling;
}

Checker *checker_new(const CheckerKind *kind, size_t size, Digest digest) {
    g_assert(size >= sizeof(Checker));
    Checker *checker = g_atomic_rc_box_alloc0(size);
    *checker = (Checker){kind, digest};
    return checker;
}

Checker *checker_ref(Checker *checker) { return g_atomic_rc_box_acquire(checker); }

static void clear_checker(gpointer data) {
    Checker *checker = data;
    if (checker->kind->clear) checker->kind->clear(checker);
}

void checker_unref(Checker *checker) {
    if (checker) g_atomic_rc_box_release_full(checker, clear_checker);
}
