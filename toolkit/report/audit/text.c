/* An audit as tables for the terminal. */
#include <inttypes.h>

#include "toolkit/report/audit/report.h"
#include "toolkit/report/terminal.h"

/* With more tests or subtasks than these, a row would not fit on a line. */
enum { MATRIX_TESTS = 60, TABLE_SUBTASKS = 12, DUPLICATES_SHOWN = 5 };

static char *test_name(const Audit *audit, guint index) {
    return printable_text(audit_test(audit, index)->name);
}

static int width_of(const char *name) {
    g_autofree char *shown = printable_text(name);
    return terminal_text_width(shown);
}

static void print_padded(Style style, const char *name, int width) {
    g_autofree char *shown = printable_text(name);
    terminal_print(stdout, style, "%s%*s", shown, width - width_of(name), "");
}

static void print_tests(const Audit *audit) {
    int width = width_of("Test");
    for (guint i = 0; i < audit->tests->len; i++)
        width = MAX(width, width_of(audit_test(audit, i)->name));
    const AuditMeasures *measures = &audit->measures;
    terminal_print(stdout, STYLE_BOLD, "     %-*s", width, "Test");
    for (guint k = 0; k < measures->column_count; k++)
        terminal_print(stdout, STYLE_BOLD, "  %s", measures->columns[k].heading);
    terminal_print(stdout, STYLE_BOLD, "  Catches  Alone\n");
    for (guint i = 0; i < audit->tests->len; i++) {
        const AuditTest *test = audit_test(audit, i);
        printf("%3u  ", i + 1);
        print_padded(STYLE_PLAIN, test->name, width);
        for (guint k = 0; k < measures->column_count; k++)
            printf("  %*" PRId64, width_of(measures->columns[k].heading), test->counts[k]);
        printf("  %7u  %5u", test->catches, test->sole_catches);
        if (test->is_left_out) terminal_print(stdout, STYLE_NOTICE, "  left out");
        else if (test->is_sufficient) terminal_print(stdout, STYLE_GOOD, "  sufficient");
        else if (audit->sufficient_count > 0)
            terminal_print(stdout, STYLE_DIM, "  catches nothing new");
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

static int width_of_submissions(const Audit *audit) {
    int width = width_of("Wrong submission");
    for (guint i = 0; i < audit->submissions->len; i++)
        width = MAX(width, width_of(audit_submission(audit, i)->name));
    return width;
}

static void print_matrix(const Audit *audit) {
    const guint columns = audit->tests->len <= MATRIX_TESTS ? audit->tests->len : 0;
    const int width = width_of_submissions(audit);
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

/* "!" follows points that a wrong program earns, and "*" a score that one test alone keeps down. */
static void print_score(double score, char mark, int width) {
    terminal_print(stdout, mark == ' ' ? STYLE_PLAIN : STYLE_NOTICE, " %*s%c", width,
                   score_text(score).text, mark);
}

static void print_subtasks(const Audit *audit) {
    enum { SCORE_WIDTH = 7 };
    const guint columns = audit->subtasks->len <= TABLE_SUBTASKS ? audit->subtasks->len : 0;
    const int width = width_of_submissions(audit);
    putchar('\n');
    for (guint k = 0; k < columns; k++)
        terminal_print(stdout, STYLE_PLAIN, "Subtask %u: %s\n", k + 1,
                       audit_subtask(audit, k)->name);
    terminal_print(stdout, STYLE_BOLD, "%-*s %*s ", width, "Wrong submission", SCORE_WIDTH,
                   "Score");
    for (guint k = 0; k < columns; k++)
        terminal_print(stdout, STYLE_BOLD, " %*u ", SCORE_WIDTH, k + 1);
    if (audit->max_score > 0) {
        printf("\n%-*s", width, "(full points)");
        print_score(audit->max_score, ' ', SCORE_WIDTH);
        for (guint k = 0; k < columns; k++)
            print_score(audit_subtask(audit, k)->points, ' ', SCORE_WIDTH);
    }
    for (guint i = 0; i < audit->submissions->len; i++) {
        const AuditSubmission *submission = audit_submission(audit, i);
        const bool is_overpaid = audit_is_overpaid(audit, submission);
        putchar('\n');
        print_padded(STYLE_PLAIN, submission->name, width);
        print_score(submission->score, is_overpaid ? '!' : ' ', SCORE_WIDTH);
        for (const AuditShare *share = submission->shares; share < submission->shares + columns;
             share++) {
            char mark = share->sole_guard == NO_TEST ? ' ' : '*';
            if (is_overpaid && share->score > 0) mark = '!';
            print_score(share->score, mark, SCORE_WIDTH);
        }
    }
    terminal_print(
        stdout, STYLE_DIM,
        "\n! points for a program that is filed as wrong   * one test alone keeps it from more\n");
}

static void print_value(const AuditRange *range, bool has_value, int64_t value, int width) {
    g_autofree char *text = audit_range_text(range, value);
    printf("  %*s", width, has_value ? text : "-");
}

static void print_ranges(const Audit *audit) {
    enum { NUMBER = sizeof "999999999" - 1 };
    const GArray *ranges = audit->measures.ranges;
    int least_width = NUMBER, most_width = NUMBER;
    for (guint i = 0; i < ranges->len; i++) {
        const AuditRange *range = &g_array_index(ranges, AuditRange, i);
        g_autofree char *least = audit_range_text(range, range->least),
                        *most = audit_range_text(range, range->most);
        least_width = MAX(least_width, width_of(least));
        most_width = MAX(most_width, width_of(most));
    }
    terminal_print(stdout, STYLE_BOLD, "\n%-12s  %*s  %*s  %*s  %s\n", "Range", least_width,
                   "Least", most_width, "Most", NUMBER, "Limit", "Most in");
    for (guint i = 0; i < ranges->len; i++) {
        const AuditRange *range = &g_array_index(ranges, AuditRange, i);
        g_autofree char *test = test_name(audit, range->most_test);
        printf("%-12s", range->name);
        print_value(range, range->count > 0, range->least, least_width);
        print_value(range, range->count > 0, range->most, most_width);
        print_value(range, range->limit > 0, range->limit, NUMBER);
        printf("  %s\n", range->count > 0 ? test : "-");
        terminal_print(stdout, STYLE_DIM, "  %s\n", range->meaning);
    }
}

static void print_gaps(const Audit *audit) {
    const AuditMeasures *measures = &audit->measures;
    for (guint i = 0; i < measures->notes->len; i++)
        terminal_print(stdout, STYLE_PLAIN, "%s\n", (const char *)measures->notes->pdata[i]);
    printf("Duplicates: %" PRId64 "\n", measures->duplicate_count);
    for (guint i = 0; i < MIN(measures->duplicates->len, DUPLICATES_SHOWN); i++) {
        const AuditDuplicate pair = g_array_index(measures->duplicates, AuditDuplicate, i);
        terminal_print(stdout, STYLE_PLAIN, "  %s %" PRId64 " of %s is %s %" PRId64 " of %s\n",
                       measures->case_name, pair.again.number,
                       audit_test(audit, pair.again.test)->name, measures->case_name,
                       pair.first.number, audit_test(audit, pair.first.test)->name);
    }
    for (guint i = 0; i < measures->boundaries->len; i++) {
        const AuditBoundary boundary = g_array_index(measures->boundaries, AuditBoundary, i);
        if (boundary.count == 0)
            terminal_print(stdout, STYLE_NOTICE, "Never reached: %s (%s)\n", boundary.name,
                           boundary.meaning);
    }
}

static void print_selection(const Audit *audit) {
    const guint count = audit->tests->len, sufficient = audit->sufficient_count;
    if (sufficient > 0)
        printf("Sufficient: %u of %u tests, on which each program gets the same verdict%s:\n",
               sufficient, count, audit->is_scored ? " and score" : "");
    for (guint i = 0; i < count; i++)
        if (audit_test(audit, i)->is_sufficient)
            terminal_print(stdout, STYLE_PLAIN, "  %s\n", audit_test(audit, i)->name);
    if (sufficient > 0 && sufficient < count)
        puts("The others catch nothing new here, but may catch mistakes that these programs do not "
             "make.");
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
    if (!audit->has_bounds)
        terminal_print(stdout, STYLE_DIM,
                       "No validator says which of the input's bounds the tests reach.\n");
    else if (audit->missed_bounds->len == 0)
        puts("The tests reach every bound of the input that is known.");
    g_auto(GStrv) warnings = audit_warnings(audit);
    for (char **warning = warnings; *warning; warning++)
        terminal_print(stdout, STYLE_NOTICE, "%s\n", *warning);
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
    guint overpaid = 0;
    for (guint i = 0; i < wrong; i++)
        overpaid += audit_is_overpaid(audit, audit_submission(audit, i));
    const Style style = survivors ? STYLE_BAD : overpaid ? STYLE_NOTICE : STYLE_GOOD;
    terminal_print(stdout, style, "Wrong submissions caught: %u of %u", wrong - survivors, wrong);
    if (overpaid)
        terminal_print(stdout, style, ", but %u of them still earn%s points", overpaid,
                       overpaid == 1 ? "s" : "");
    putchar('\n');
    for (guint i = 0; i < audit->not_checked->len; i++)
        terminal_print(stdout, STYLE_NOTICE, "Not checked: %s\n",
                       (const char *)audit->not_checked->pdata[i]);
}

void audit_print(const Audit *audit) {
    print_tests(audit);
    if (audit->submissions->len > 0) print_matrix(audit);
    if (audit->submissions->len > 0 && audit->is_scored) print_subtasks(audit);
    if (audit->measures.case_name) print_ranges(audit);
    putchar('\n');
    if (audit->measures.case_name) print_gaps(audit);
    print_selection(audit);
    print_conclusion(audit);
}
