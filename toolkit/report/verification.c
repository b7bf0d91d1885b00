#include "toolkit/report/verification.h"

#include "toolkit/base/json_value.h"
#include "toolkit/report/junit.h"
#include "toolkit/report/text_table.h"

/* Rows are printed as they come, so the column cannot be fitted to them. Most names are shorter. */
enum { NAME_WIDTH = 32 };

enum { CHECKS_FORMAT = 1 };

static const char *const marks[CHECK_STATE_COUNT] = {"ok", "warn", "FAIL", "skip"};
static const Style styles[CHECK_STATE_COUNT] = {STYLE_GOOD, STYLE_NOTICE, STYLE_BAD, STYLE_NOTICE};

static bool is_complete(const CheckList *checks) {
    return checks_tally(checks, CHECK_SKIPPED) == 0;
}

/* ---- The terminal */

static void print_heading(const CheckList *checks) {
    terminal_print(stdout, STYLE_BOLD, "%s", checks->subject);
    if (checks->kind) terminal_print(stdout, STYLE_PLAIN, " (%s)", checks->kind);
    putchar('\n');
}

static void print_row(const Check *check) {
    terminal_print(stdout, styles[check->state], "  %-4s", marks[check->state]);
    terminal_print(stdout, STYLE_PLAIN, "  %-*s  %s%s\n", NAME_WIDTH, check->name,
                   check->state == CHECK_SKIPPED ? "not checked: " : "", check->message);
    fflush(stdout);
}

static const char *outcome_of(const CheckList *checks) {
    if (checks_first_failure(checks)) return "FAILED";
    if (checks->status != STATUS_OK) return "NOT ALL CHECKED";
    return is_complete(checks) ? "verified" : "checked in part";
}

static Style style_of(const CheckList *checks) {
    if (checks->status != STATUS_OK) return STYLE_BAD;
    return is_complete(checks) && checks_tally(checks, CHECK_WARNED) == 0 ? STYLE_GOOD
                                                                          : STYLE_NOTICE;
}

static void print_total(const CheckList *checks, guint subject_count) {
    terminal_print(stdout, style_of(checks), "%s: %s", checks->subject, outcome_of(checks));
    printf(" (%u passed", checks_tally(checks, CHECK_PASSED));
    for (CheckState state = CHECK_WARNED; state < CHECK_STATE_COUNT; state++)
        if (checks_tally(checks, state) > 0)
            printf(", %u %s", checks_tally(checks, state), check_state_name(state));
    fputs(subject_count > 1 ? ")\n\n" : ")\n", stdout);
    fflush(stdout);
}

const VerifyListener verification_printer = {print_heading, print_row, print_total};

static guint count_programs(const Readiness *readiness, JuryKind first, JuryKind last) {
    guint count = 0;
    for (guint i = 0; i < readiness->programs->len; i++) {
        const ProgramTally tally = g_array_index(readiness->programs, ProgramTally, i);
        if (tally.kind >= first && tally.kind <= last) count += tally.count;
    }
    return count;
}

/* A zero stands out where a problem cannot do without the thing. */
static void add_count(TextTable *table, guint count, bool is_needed) {
    text_table_add(table, count > 0 ? STYLE_PLAIN : is_needed ? STYLE_BAD : STYLE_DIM, "%u", count);
}

static void add_readiness(TextTable *table, const Readiness *readiness) {
    g_autofree char *statements = g_strjoinv(" ", readiness->statements);
    text_table_add(table, *statements ? STYLE_PLAIN : STYLE_BAD, "%s",
                   *statements ? statements : "none");
    add_count(table, readiness->samples, true);
    add_count(table, readiness->secret_tests, true);
    add_count(table, readiness->validators, true);
    for (JuryKind kind = KIND_ACCEPTED; kind <= KIND_RUN_TIME_ERROR; kind++)
        add_count(table, count_programs(readiness, kind, kind), kind == KIND_ACCEPTED);
    add_count(table, count_programs(readiness, KIND_RUN_TIME_ERROR + 1, KIND_COUNT), false);
    g_autoptr(GString) languages = g_string_new(NULL);
    for (guint i = 0; i < readiness->programs->len; i++) {
        const ProgramTally tally = g_array_index(readiness->programs, ProgramTally, i);
        if (tally.kind == KIND_ACCEPTED)
            g_string_append_printf(languages, "%s%s %u", languages->len ? ", " : "", tally.language,
                                   tally.count);
    }
    text_table_add(table, STYLE_PLAIN, "%s", languages->str);
}

static void print_readiness(const SubjectReports *reports) {
    static const char *const headings[] = {
        "Problem", "Result", "Statement", "Samples", "Secret",         "Validators", "AC",
        "WA",      "TLE",    "RE",        "Other",   "AC by language", NULL};
    g_autoptr(TextTable) table = text_table_new(headings, "lllrrrrrrrrl");
    for (guint i = 0; i < reports->len; i++) {
        const SubjectReport *report = subject_report_at(reports, i);
        text_table_add(table, STYLE_PLAIN, "%s", report->checks->subject);
        text_table_add(table, style_of(report->checks), "%s", outcome_of(report->checks));
        if (report->readiness) add_readiness(table, report->readiness);
        text_table_end_row(table);
    }
    text_table_print(table, stdout);
}

static guint count_sound(const SubjectReports *reports) {
    guint count = 0;
    for (guint i = 0; i < reports->len; i++)
        count += subject_report_at(reports, i)->checks->status == STATUS_OK;
    return count;
}

/* Those that are not sound, with a failed check or without one. */
static void print_unsound(const SubjectReports *reports, bool have_failed, const char *separator) {
    for (guint i = 0; i < reports->len; i++) {
        const CheckList *checks = subject_report_at(reports, i)->checks;
        if (checks->status == STATUS_OK || (checks_first_failure(checks) != NULL) != have_failed)
            continue;
        terminal_print(stdout, STYLE_PLAIN, "%s%s", separator, checks->subject);
        separator = ", ";
    }
}

static void print_summary(const SubjectReports *reports) {
    const guint sound = count_sound(reports);
    terminal_print(stdout, sound == reports->len ? STYLE_GOOD : STYLE_BAD, "\n%u of %u verified",
                   sound, reports->len);
    guint in_part = 0;
    for (guint i = 0; i < reports->len; i++) {
        const CheckList *checks = subject_report_at(reports, i)->checks;
        in_part += checks->status == STATUS_OK && !is_complete(checks);
    }
    if (in_part) terminal_print(stdout, STYLE_NOTICE, ", %u of them only in part", in_part);
    print_unsound(reports, true, "; failed: ");
    print_unsound(reports, false, "; not all checked: ");
    putchar('\n');
}

/* ---- Files */

static json_t *readiness_to_json(const Readiness *readiness) {
    if (!readiness) return json_null();
    json_t *statements = json_array(), *programs = json_array();
    for (char **code = readiness->statements; *code; code++)
        json_array_append_new(statements, json_of_text(*code));
    for (guint i = 0; i < readiness->programs->len; i++) {
        const ProgramTally tally = g_array_index(readiness->programs, ProgramTally, i);
        json_array_append_new(
            programs, json_pack("{ss? so si}", "kind", jury_kind_folder(tally.kind), "language",
                                json_of_text(tally.language), "count", (int)tally.count));
    }
    return json_pack("{so si si si so}", "statements", statements, "samples",
                     (int)readiness->samples, "secret_tests", (int)readiness->secret_tests,
                     "validators", (int)readiness->validators, "programs", programs);
}

static json_t *report_to_json(const SubjectReport *report) {
    const CheckList *checks = report->checks;
    json_t *items = json_array();
    for (guint i = 0; i < checks->items->len; i++) {
        const Check *check = checks_at(checks, i);
        json_array_append_new(items, json_pack("{so ss so}", "name", json_of_text(check->name),
                                               "state", check_state_name(check->state), "message",
                                               json_of_text(check->message)));
    }
    return json_pack("{so so sb sb so so}", "path", json_of_text(checks->subject), "kind",
                     json_of_text(checks->kind), "ok", checks->status == STATUS_OK, "complete",
                     is_complete(checks), "checks", items, "readiness",
                     readiness_to_json(report->readiness));
}

static void write_json(const SubjectReports *reports, FILE *stream) {
    json_t *subjects = json_array();
    for (guint i = 0; i < reports->len; i++)
        json_array_append_new(subjects, report_to_json(subject_report_at(reports, i)));
    g_autoptr(json_t) json = json_pack("{si sb so}", "format", CHECKS_FORMAT, "ok",
                                       count_sound(reports) == reports->len, "subjects", subjects);
    json_dumpf(json, stream, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    fputc('\n', stream);
}

static void write_junit(const SubjectReports *reports, FILE *stream) {
    junit_begin(stream, "pushkit verify");
    for (guint i = 0; i < reports->len; i++) {
        const CheckList *checks = subject_report_at(reports, i)->checks;
        g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(JunitCase));
        for (guint k = 0; k < checks->items->len; k++) {
            const Check *check = checks_at(checks, k);
            const JunitCase test = {.name = check->name,
                                    .state = check->state == CHECK_FAILED    ? JUNIT_FAILURE
                                             : check->state == CHECK_SKIPPED ? JUNIT_SKIPPED
                                                                             : JUNIT_PASSED,
                                    .type = check->state == CHECK_WARNED ? "warning" : NULL,
                                    .message = check->message};
            g_array_append_val(cases, test);
        }
        junit_write_suite(stream, checks->subject, cases);
    }
    junit_end(stream);
}

static bool write_report(const char *path,
                         void (*write)(const SubjectReports *reports, FILE *stream),
                         const SubjectReports *reports, GError **error) {
    if (!path) return true;
    FILE *stream = report_file_begin(path, error);
    if (!stream) return false;
    write(reports, stream);
    return report_file_finish(stream, path, error);
}

Status report_verification(const SubjectReports *reports, const ReportPaths *paths,
                           GError **error) {
    Status status = STATUS_OK;
    bool lacks_only_checks = false;
    for (guint i = 0; i < reports->len; i++) {
        const CheckList *checks = subject_report_at(reports, i)->checks;
        status = MAX(status, checks->status);
        if (checks->trouble) terminal_print_error(checks->trouble);
        lacks_only_checks |= checks->status == STATUS_JURY_FAULT && !checks_first_failure(checks);
    }
    if (reports->len > 1 && !report_paths_take_stdout(paths)) {
        print_readiness(reports);
        print_summary(reports);
        fflush(stdout);
    }
    if (lacks_only_checks)
        terminal_print_error(
            "some checks could not be made here; to pass without them, give --allow-unchecked");
    const bool has_json = write_report(paths->json, write_json, reports, error);
    const bool has_junit =
        write_report(paths->junit, write_junit, reports, has_json ? error : NULL);
    return has_json && has_junit ? status : STATUS_UNABLE;
}
