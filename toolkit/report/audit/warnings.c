/* An audit's findings about scores and data, put into sentences. */
#include <inttypes.h>

#include "toolkit/report/audit/report.h"

/* A sentence names this many of a longer list. */
enum { NAMES_SHOWN = 4 };

G_GNUC_PRINTF(2, 3) static void say(GStrvBuilder *lines, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(lines, line);
}

/* "a, b, c, d and 3 more". */
static char *some_of(const GPtrArray *names) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(names->len, NAMES_SHOWN); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
    if (names->len > NAMES_SHOWN)
        g_string_append_printf(text, " and %u more", names->len - NAMES_SHOWN);
    return g_string_free(text, FALSE);
}

/* "30 of 100 points". */
static char *points_text(const Audit *audit, double score) {
    if (audit->max_score <= 0) return g_strdup_printf("%s points", score_text(score).text);
    return g_strdup_printf("%s of %s points", score_text(score).text,
                           score_text(audit->max_score).text);
}

static void say_overpaid(const Audit *audit, GStrvBuilder *lines) {
    for (guint i = 0; i < audit->submissions->len; i++) {
        const AuditSubmission *submission = audit_submission(audit, i);
        if (!audit_is_overpaid(audit, submission)) continue;
        g_autoptr(GPtrArray) paying = g_ptr_array_new();
        for (guint k = 0; k < audit->subtasks->len; k++)
            if (submission->shares[k].score > 0)
                g_ptr_array_add(paying, audit_subtask(audit, k)->name);
        g_autofree char *points = points_text(audit, submission->score), *where = some_of(paying);
        say(lines, "%s is filed as wrong, but earns %s%s%s.", submission->name, points,
            paying->len ? ", in " : "", where);
    }
}

static guint count_tests_in(const Audit *audit, int subtask) {
    guint count = 0;
    for (guint i = 0; i < audit->tests->len; i++) count += audit_test(audit, i)->subtask == subtask;
    return count;
}

/* Where each test is a subtask of its own, every catch would get a sentence. */
static void say_guards(const Audit *audit, GStrvBuilder *lines) {
    g_autoptr(GPtrArray) lone = g_ptr_array_new();
    for (guint i = 0; i < audit->tests->len; i++) {
        const AuditTest *test = audit_test(audit, i);
        if (test->subtask == NO_SUBTASK) continue;
        char *subtask = audit_subtask(audit, (guint)test->subtask)->name;
        if (count_tests_in(audit, test->subtask) == 1) {
            g_ptr_array_add(lone, subtask);
            continue;
        }
        g_autoptr(GPtrArray) held = g_ptr_array_new();
        for (guint k = 0; k < audit->submissions->len; k++)
            if (audit_submission(audit, k)->shares[test->subtask].sole_guard == (int)i)
                g_ptr_array_add(held, audit_submission(audit, k)->name);
        g_autofree char *names = some_of(held);
        if (held->len > 0)
            say(lines, "In %s, only the test %s takes points from %s.", subtask, test->name, names);
    }
    g_autofree char *names = some_of(lone);
    if (lone->len > 0 && lone->len < audit->subtasks->len)
        say(lines, "There is only one test in %s%s.", lone->len > 1 ? "each of " : "", names);
}

static void say_guesses(const Audit *audit, GStrvBuilder *lines) {
    for (guint i = 0; i < audit->one_answer->len; i++) {
        const char *subtask = audit_subtask_name(audit, g_array_index(audit->one_answer, int, i));
        if (subtask) say(lines, "All the answers in %s are the same.", subtask);
        else say(lines, "All the secret answers are the same.");
    }
    for (guint i = 0; i < audit->guesses->len; i++) {
        const AuditGuess guess = g_array_index(audit->guesses, AuditGuess, i);
        g_autofree char *points = points_text(audit, guess.score);
        say(lines, "A program that only prints %s %s%s.", guess.what,
            audit->is_scored ? "earns " : "passes every secret test",
            audit->is_scored ? points : "");
    }
}

/* The bounds of one subtask stand together. */
static void say_bounds(const Audit *audit, GStrvBuilder *lines) {
    g_autoptr(GString) missed = g_string_new(NULL);
    for (guint i = 0; i < audit->missed_bounds->len; i++) {
        const AuditMissedBound *bound = &g_array_index(audit->missed_bounds, AuditMissedBound, i);
        g_string_append_printf(missed, "%sthe %s %s", missed->len ? ", " : "",
                               bound->is_upper ? "greatest" : "least", bound->name);
        if (bound->value) g_string_append_printf(missed, " (%s)", bound->value);
        if (i + 1 < audit->missed_bounds->len && bound[1].subtask == bound->subtask) continue;
        const char *subtask = audit_subtask_name(audit, bound->subtask);
        say(lines, "No test%s%s has %s.", subtask ? " in " : "", subtask ? subtask : "",
            missed->str);
        g_string_truncate(missed, 0);
    }
}

GStrv audit_warnings(const Audit *audit) {
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    say_overpaid(audit, lines);
    say_guards(audit, lines);
    say_guesses(audit, lines);
    say_bounds(audit, lines);
    return g_strv_builder_end(lines);
}

char *audit_range_text(const AuditRange *range, int64_t value) {
    const bool is_capped = range->cap > 0 && value == range->cap;
    if (is_capped && range->cap_words) return g_strdup(range->cap_words);
    return g_strdup_printf("%" PRId64 "%s", value, is_capped ? " or more" : "");
}
