#include "toolkit/report/checks_writers.h"

#include "toolkit/base/json_value.h"
#include "toolkit/report/junit.h"
#include "toolkit/report/terminal.h"

/* Rows are printed as they come, so the column cannot be fitted to them. Most names are shorter. */
enum { NAME_WIDTH = 32 };

static const char *const marks[CHECK_STATE_COUNT] = {"ok", "warn", "FAIL", "skip"};
static const Style styles[CHECK_STATE_COUNT] = {STYLE_GOOD, STYLE_NOTICE, STYLE_BAD, STYLE_NOTICE};

static bool is_complete(const CheckList *checks) {
    return checks_tally(checks, CHECK_SKIPPED) == 0;
}

void checks_write_heading(const CheckList *checks, FILE *stream) {
    terminal_print(stream, STYLE_BOLD, "%s", checks->subject);
    if (checks->kind) terminal_print(stream, STYLE_PLAIN, " (%s)", checks->kind);
    fputc('\n', stream);
}

void checks_write_row(const Check *check, FILE *stream) {
    terminal_print(stream, styles[check->state], "  %-4s", marks[check->state]);
    terminal_print(stream, STYLE_PLAIN, "  %-*s  %s%s\n", NAME_WIDTH, check->name,
                   check->state == CHECK_SKIPPED ? "not checked: " : "", check->message);
}

void checks_write_total(const CheckList *checks, FILE *stream) {
    const bool is_clean = is_complete(checks) && checks_tally(checks, CHECK_WARNED) == 0;
    const char *outcome = checks_first_failure(checks)  ? "FAILED"
                          : checks->status != STATUS_OK ? "NOT CHECKED"
                          : is_complete(checks)         ? "verified"
                                                        : "checked in part";
    terminal_print(stream,
                   checks->status != STATUS_OK ? STYLE_BAD
                   : is_clean                  ? STYLE_GOOD
                                               : STYLE_NOTICE,
                   "%s: %s", checks->subject, outcome);
    fprintf(stream, " (%u passed", checks_tally(checks, CHECK_PASSED));
    for (CheckState state = CHECK_WARNED; state < CHECK_STATE_COUNT; state++)
        if (checks_tally(checks, state) > 0)
            fprintf(stream, ", %u %s", checks_tally(checks, state), check_state_name(state));
    fputs(")\n", stream);
}

static guint count_sound(const GPtrArray *lists) {
    guint count = 0;
    for (guint i = 0; i < lists->len; i++)
        count += ((const CheckList *)g_ptr_array_index(lists, i))->status == STATUS_OK;
    return count;
}

void checks_write_summary(const GPtrArray *lists, FILE *stream) {
    const guint sound = count_sound(lists);
    terminal_print(stream, sound == lists->len ? STYLE_GOOD : STYLE_BAD, "%u of %u verified", sound,
                   lists->len);
    guint in_part = 0;
    for (guint i = 0; i < lists->len; i++) {
        const CheckList *checks = g_ptr_array_index(lists, i);
        in_part += checks->status == STATUS_OK && !is_complete(checks);
    }
    if (in_part) terminal_print(stream, STYLE_NOTICE, ", %u of them only in part", in_part);
    const char *separator = "; failed: ";
    for (guint i = 0; i < lists->len; i++) {
        const CheckList *checks = g_ptr_array_index(lists, i);
        if (checks->status == STATUS_OK) continue;
        terminal_print(stream, STYLE_PLAIN, "%s%s", separator, checks->subject);
        separator = ", ";
    }
    fputc('\n', stream);
}

static json_t *list_to_json(const CheckList *checks) {
    json_t *items = json_array();
    for (guint i = 0; i < checks->items->len; i++) {
        const Check *check = checks_at(checks, i);
        json_array_append_new(items, json_pack("{so ss so}", "name", json_of_text(check->name),
                                               "state", check_state_name(check->state), "message",
                                               json_of_text(check->message)));
    }
    return json_pack("{so so sb sb so}", "path", json_of_text(checks->subject), "kind",
                     json_of_text(checks->kind), "ok", checks->status == STATUS_OK, "complete",
                     is_complete(checks), "checks", items);
}

void checks_write_json(const GPtrArray *lists, FILE *stream) {
    json_t *subjects = json_array();
    for (guint i = 0; i < lists->len; i++)
        json_array_append_new(subjects, list_to_json(g_ptr_array_index(lists, i)));
    g_autoptr(json_t) json = json_pack("{si sb so}", "format", CHECKS_FORMAT, "ok",
                                       count_sound(lists) == lists->len, "subjects", subjects);
    json_dumpf(json, stream, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    fputc('\n', stream);
}

void checks_write_junit(const GPtrArray *lists, FILE *stream) {
    junit_begin(stream, "pushkit verify");
    for (guint i = 0; i < lists->len; i++) {
        const CheckList *checks = g_ptr_array_index(lists, i);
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
