/* An audit as tables for the terminal. */
#include <inttypes.h>

#include "gen/maze/fingerprint_list.h"
#include "gen/traits/traits.h"
#include "toolkit/report/audit_report.h"
#include "toolkit/report/terminal.h"

/* With more tests than MATRIX_TESTS, a row of the matrix would not fit on a line. */
enum { MATRIX_TESTS = 60, DUPLICATES_SHOWN = 5 };

static char *test_name(const Audit *audit, guint index) {
    return printable_text(audit_test(audit, index)->name);
}

static int width_of(const char *name) {
    g_autofree char *shown = printable_text(name);
    return (int)g_utf8_strlen(shown, -1);
}

static void print_padded(Style style, const char *name, int width) {
    g_autofree char *shown = printable_text(name);
    terminal_print(stdout, style, "%s%*s", shown, width - width_of(name), "");
}

static void print_tests(const Audit *audit) {
    int width = width_of("Test");
    for (guint i = 0; i < audit->tests->len; i++)
        width = MAX(width, width_of(audit_test(audit, i)->name));
    terminal_print(stdout, STYLE_BOLD, "     %-*s%s  Catches  Alone\n", width, "Test",
                   audit->has_mazes ? "  Mazes  Impossible" : "");
    for (guint i = 0; i < audit->tests->len; i++) {
        const AuditTest *test = audit_test(audit, i);
        printf("%3u  ", i + 1);
        print_padded(STYLE_PLAIN, test->name, width);
        if (audit->has_mazes) printf("  %5" PRId64 "  %10" PRId64, test->mazes, test->impossible);
        printf("  %7u  %5u", test->catches, test->sole_catches);
        if (test->is_left_out) terminal_print(stdout, STYLE_NOTICE, "  left out");
        else if (test->is_sufficient) terminal_print(stdout, STYLE_GOOD, "  sufficient");
        else if (audit->sufficient_count > 0) terminal_print(stdout, STYLE_DIM, "  adds no catch");
        putchar('\n');
        if (test->invalid)
            terminal_print(stdout, STYLE_NOTICE, "     invalid: %s\n", test->invalid);
    }
}

static char letter_of(const AuditSubmission *submission, guint test) {
    const Verdict verdict = submission->verdicts[test];
    if (verdict_is_failure(verdict)) return verdict_name(verdict)[0];
    if (submission->is_caught[test]) return 'P';
    return verdict == VERDICT_AC ? '.' : '-';
}

static void print_matrix(const Audit *audit) {
    const guint columns = audit->tests->len <= MATRIX_TESTS ? audit->tests->len : 0;
    int width = width_of("Wrong submission");
    for (guint i = 0; i < audit->submissions->len; i++)
        width = MAX(width, width_of(audit_submission(audit, i)->name));
    terminal_print(stdout, STYLE_BOLD, "\n%-*s  Tests%s", width, "Wrong submission",
                   columns ? "  " : "");
    for (guint test = 0; test < columns; test++)
        terminal_print(stdout, STYLE_BOLD, "%u", (test + 1) % 10);
    putchar('\n');
    for (guint i = 0; i < audit->submissions->len; i++) {
        const AuditSubmission *submission = audit_submission(audit, i);
        print_padded(submission->caught_by ? STYLE_PLAIN : STYLE_BAD, submission->name, width);
        printf("  %5u%s", submission->caught_by, columns ? "  " : "");
        for (guint test = 0; test < columns; test++) putchar(letter_of(submission, test));
        putchar('\n');
    }
}

/* A trait stops counting at TRAIT_SATURATED. */
static void print_value(bool has_value, int64_t value, int width) {
    g_autofree char *text =
        g_strdup_printf("%" PRId64 "%s", value, value == TRAIT_SATURATED ? " or more" : "");
    printf("  %*s", width, has_value ? text : "-");
}

static void print_ranges(const Audit *audit) {
    enum { NUMBER = sizeof "999999999" - 1, SATURATED = sizeof "1000000000 or more" - 1 };
    int least_width = NUMBER, most_width = NUMBER;
    for (guint i = 0; i < audit->ranges->len; i++) {
        if (g_array_index(audit->ranges, AuditRange, i).least == TRAIT_SATURATED)
            least_width = SATURATED;
        if (g_array_index(audit->ranges, AuditRange, i).most == TRAIT_SATURATED)
            most_width = SATURATED;
    }
    terminal_print(stdout, STYLE_BOLD, "\n%-12s  %*s  %*s  %*s  %s\n", "Range", least_width,
                   "Least", most_width, "Most", NUMBER, "Limit", "Most in");
    for (guint i = 0; i < audit->ranges->len; i++) {
        const AuditRange range = g_array_index(audit->ranges, AuditRange, i);
        g_autofree char *test = test_name(audit, range.most_test);
        printf("%-12s", range.name);
        print_value(range.count > 0, range.least, least_width);
        print_value(range.count > 0, range.most, most_width);
        print_value(range.limit > 0, range.limit, NUMBER);
        printf("  %s\n", range.count > 0 ? test : "-");
        terminal_print(stdout, STYLE_DIM, "  %s\n", range.meaning);
    }
}

static void print_gaps(const Audit *audit) {
    printf("Mazes: %" PRId64 ", of which %" PRId64 " (%.1f%%) are impossible.\n", audit->mazes,
           audit->impossible, 100.0 * (double)audit->impossible / (double)MAX(audit->mazes, 1));
    printf("Published: %" PRId64 " of the %" PRId64 " secret mazes ship with pushkit; %" PRId64
           " of those have more than %d cells.\n",
           audit->published, audit->secret_mazes, audit->published_large,
           FINGERPRINT_LIST_SMALL_CELLS);
    printf("Duplicates: %" PRId64 "\n", audit->duplicate_count);
    for (guint i = 0; i < MIN(audit->duplicates->len, DUPLICATES_SHOWN); i++) {
        const AuditDuplicate pair = g_array_index(audit->duplicates, AuditDuplicate, i);
        g_autofree char *again = test_name(audit, pair.again.test);
        g_autofree char *first = test_name(audit, pair.first.test);
        printf("  maze %" PRId64 " of %s is maze %" PRId64 " of %s\n", pair.again.maze, again,
               pair.first.maze, first);
    }
    for (guint i = 0; i < audit->boundaries->len; i++) {
        const AuditBoundary boundary = g_array_index(audit->boundaries, AuditBoundary, i);
        if (boundary.count == 0)
            terminal_print(stdout, STYLE_NOTICE, "Never reached: %s (%s)\n", boundary.name,
                           boundary.meaning);
    }
}

static void print_selection(const Audit *audit) {
    const guint count = audit->tests->len, sufficient = audit->sufficient_count;
    if (sufficient > 0)
        printf("Sufficient: %u of %u tests, which catch all that is caught:\n", sufficient, count);
    for (guint i = 0; i < count; i++)
        if (audit_test(audit, i)->is_sufficient)
            terminal_print(stdout, STYLE_PLAIN, "  %s\n", audit_test(audit, i)->name);
    if (sufficient > 0 && sufficient < count)
        puts("The others add no catch here, but may catch programs outside the catalogue.");
    if (audit->chosen_count == 0) return;
    printf("Chosen for --max-tests %u:\n", audit->max_tests);
    for (guint i = 0; i < count; i++)
        if (audit_test(audit, i)->is_chosen)
            terminal_print(stdout, STYLE_PLAIN, "  %s\n", audit_test(audit, i)->name);
    if (audit->fewest_to_ship > audit->max_tests)
        terminal_print(stdout, STYLE_NOTICE,
                       "A package needs %u, to keep the samples, each group and each verdict.\n",
                       audit->fewest_to_ship);
}

static void print_conclusion(const Audit *audit) {
    for (guint i = 0; i < audit->submissions->len; i++) {
        const AuditSubmission *submission = audit_submission(audit, i);
        if (submission->caught_by != 1 || audit->tests->len == 1) continue;
        guint catcher = 0;
        while (!submission->is_caught[catcher]) catcher++;
        g_autofree char *name = printable_text(submission->name), *test = test_name(audit, catcher);
        terminal_print(stdout, STYLE_NOTICE, "Caught by one test alone: %s, by %s\n", name, test);
    }
    for (guint i = 0; i < audit->submissions->len; i++) {
        g_autofree char *name = printable_text(audit_submission(audit, i)->name);
        if (audit_submission(audit, i)->caught_by == 0)
            terminal_print(stdout, STYLE_BAD, "Survives: %s\n", name);
    }
    const guint wrong = audit->submissions->len, survivors = audit_survivors(audit);
    terminal_print(stdout, survivors ? STYLE_BAD : STYLE_GOOD,
                   "Wrong submissions caught: %u of %u\n", wrong - survivors, wrong);
    for (guint i = 0; i < audit->not_checked->len; i++)
        terminal_print(stdout, STYLE_NOTICE, "Not checked: %s\n",
                       (const char *)audit->not_checked->pdata[i]);
}

void audit_print(const Audit *audit) {
    print_tests(audit);
    if (audit->submissions->len > 0) print_matrix(audit);
    if (audit->has_mazes) print_ranges(audit);
    putchar('\n');
    if (audit->has_mazes) print_gaps(audit);
    print_selection(audit);
    print_conclusion(audit);
}
