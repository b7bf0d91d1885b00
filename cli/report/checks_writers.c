#include "cli/report/checks_writers.h"

#include "base/json_value.h"
#include "cli/report/junit.h"
#include "cli/report/terminal.h"

enum { NAME_MOST_WIDTH = 44 };

static const char *const marks[CHECK_STATE_COUNT] = {"ok", "warn", "FAIL"};
static const Style styles[CHECK_STATE_COUNT] = {STYLE_GOOD, STYLE_NOTICE, STYLE_BAD};

static CheckState worst_state(const CheckList *checks) {
    if (checks->status != STATUS_OK) return CHECK_FAILED;
    return checks_tally(checks, CHECK_WARNED) > 0 ? CHECK_WARNED : CHECK_PASSED;
}

static void write_row(const Check *check, int name_width, FILE *stream) {
    terminal_print(stream, styles[check->state], "  %-4s", marks[check->state]);
    terminal_print(stream, STYLE_PLAIN, "  %-*s  %s\n", name_width, check->name, check->message);
}

void checks_write_table(const CheckList *checks, FILE *stream) {
    terminal_print(stream, STYLE_BOLD, "%s", checks->subject);
    if (checks->kind) terminal_print(stream, STYLE_PLAIN, " (%s)", checks->kind);
    fputc('\n', stream);
    int name_width = 0;
    for (guint i = 0; i < checks->items->len; i++)
        name_width = MAX(name_width, (int)strnlen(checks_at(checks, i)->name, NAME_MOST_WIDTH));
    for (guint i = 0; i < checks->items->len; i++)
        write_row(checks_at(checks, i), name_width, stream);

    terminal_print(stream, styles[worst_state(checks)], "%s: %s", checks->subject,
                   checks->status == STATUS_OK ? "verified" : "FAILED");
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
    return json_pack("{so so sb so}", "path", json_of_text(checks->subject), "kind",
                     json_of_text(checks->kind), "ok", checks->status == STATUS_OK, "checks",
                     items);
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
                                    .state =
                                        check->state == CHECK_FAILED ? JUNIT_FAILURE : JUNIT_PASSED,
                                    .type = check->state == CHECK_WARNED ? "warning" : NULL,
                                    .message = check->message};
            g_array_append_val(cases, test);
        }
        junit_write_suite(stream, checks->subject, cases);
    }
    junit_end(stream);
}
