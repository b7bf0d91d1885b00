/* A contest's results in the terminal. */
#include <inttypes.h>

#include "toolkit/contest/copies.h"
#include "toolkit/report/contest/writers.h"
#include "toolkit/report/terminal.h"

/* A narrow terminal first cuts the names, down to this width, and then loses the last columns. */
enum { LEAST_NAME_WIDTH = 14, GAP = 2, NAME_COLUMN = 1 };

typedef struct {
    char *text;
    Style style;
} Field;

typedef struct {
    GArray *fields; /* of Field, row by row */
    guint width;
} Table;

static void field_clear(gpointer field) { g_free(((Field *)field)->text); }

G_GNUC_PRINTF(3, 4) static void add(Table *table, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const Field field = {printable_text(text), style};
    g_array_append_val(table->fields, field);
}

/* "+2 95" is solved in minute 95 after two rejections; "-2" is not solved; "?" is pending. */
static void add_cell(Table *table, const Contest *contest, const StandingsCell *cell) {
    const char *pending = cell->pending ? "?" : "";
    if (cell->judged == 0)
        add(table, cell->pending ? STYLE_NOTICE : STYLE_DIM, "%s", *pending ? pending : ".");
    else if (contest->rules != RULES_ICPC)
        add(table,
            cell->is_solved   ? STYLE_GOOD
            : cell->score > 0 ? STYLE_NOTICE
                              : STYLE_BAD,
            "%s%s", score_text(cell->score).text, pending);
    else if (cell->is_solved)
        add(table, STYLE_GOOD, "+%.0u %" PRId64 "%s", cell->rejected, cell->minute, pending);
    else add(table, STYLE_BAD, "-%u%s", cell->rejected, pending);
}

static void fill(Table *table, const ContestReport *report) {
    const Contest *contest = report->contest;
    const bool is_icpc = contest->rules == RULES_ICPC;
    add(table, STYLE_BOLD, "Rank");
    add(table, STYLE_BOLD, "Contestant");
    add(table, STYLE_BOLD, is_icpc ? "Solved" : "Score");
    if (is_icpc) add(table, STYLE_BOLD, "Penalty");
    for (guint i = 0; i < contest->problems->len; i++)
        add(table, STYLE_BOLD, "%s", contest_problem(contest, i)->label);
    table->width = table->fields->len;
    for (guint i = 0; i < report->standings->rows->len; i++) {
        const StandingsRow *row = standings_row(report->standings, i);
        const Contestant *contestant = contest_contestant(contest, row->contestant);
        add(table, STYLE_PLAIN, "%u", row->rank);
        if (g_str_equal(contestant->id, contestant->name))
            add(table, STYLE_PLAIN, "%s", contestant->id);
        else add(table, STYLE_PLAIN, "%s (%s)", contestant->name, contestant->id);
        add(table, STYLE_PLAIN, "%s", score_text(is_icpc ? row->solved : row->score).text);
        if (is_icpc) add(table, STYLE_PLAIN, "%" PRId64, row->penalty);
        for (guint k = 0; k < contest->problems->len; k++) add_cell(table, contest, &row->cells[k]);
    }
}

/* Sets each column's width, and gives how many columns there is room for. */
static guint fit(const Table *table, int room, int *widths) {
    int total = -GAP;
    for (guint i = 0; i < table->fields->len; i++)
        widths[i % table->width] =
            MAX(widths[i % table->width],
                terminal_text_width(g_array_index(table->fields, Field, i).text));
    for (guint i = 0; i < table->width; i++) total += GAP + widths[i];
    guint shown = table->width;
    if (room == 0 || total <= room) return shown;
    const int cut = CLAMP(widths[NAME_COLUMN] - LEAST_NAME_WIDTH, 0, total - room);
    widths[NAME_COLUMN] -= cut;
    for (total -= cut; total > room && shown > NAME_COLUMN + 1;) total -= GAP + widths[--shown];
    return shown;
}

static void write_summary(const ContestReport *report, FILE *stream) {
    const Contest *contest = report->contest;
    guint uncounted = 0;
    for (guint i = 0; i < contest->entries->len; i++)
        uncounted += !contest_counts(contest, contest_entry(contest, i));
    fprintf(stream, "%u submission%s", contest->entries->len,
            contest->entries->len == 1 ? "" : "s");
    const char *separator = ":";
    for (Verdict verdict = VERDICT_AC; verdict < VERDICT_COUNT; verdict++) {
        guint tally = 0;
        for (guint i = 0; i < contest->problems->len; i++)
            tally += results_tally(contest_problem(contest, i)->results, verdict);
        if (tally) fprintf(stream, "%s %u %s", separator, tally, verdict_name(verdict));
        if (tally) separator = ",";
    }
    if (contest->unjudged->len)
        fprintf(stream, "; %u file%s not judged", contest->unjudged->len,
                contest->unjudged->len == 1 ? "" : "s");
    fputc('\n', stream);
    if (uncounted) terminal_print(stream, STYLE_BOLD, "\nJudged, but not counted:\n");
    for (guint i = 0; i < contest->entries->len; i++) {
        const Entry *entry = contest_entry(contest, i);
        const char *why = contest_why_uncounted(contest, entry);
        if (why)
            terminal_print(stream, STYLE_PLAIN, "  %s (%s, %s): %s, %s\n", entry->path,
                           contest_contestant(contest, entry->contestant)->id,
                           contest_problem(contest, entry->problem)->label,
                           verdict_name(report->standings->outcomes[i].verdict), why);
    }
}

void contest_write_table(const ContestReport *report, FILE *stream) {
    g_autoptr(GArray) fields = g_array_new(FALSE, FALSE, sizeof(Field));
    g_array_set_clear_func(fields, field_clear);
    Table table = {fields, 0};
    fill(&table, report);
    g_autofree int *widths = g_new0(int, table.width);
    const guint shown = fit(&table, terminal_columns(stream), widths);
    terminal_print(stream, STYLE_BOLD, "%s", report->contest->name);
    terminal_print(stream, STYLE_BAD, "%s\n",
                   report->standings->judge_errors ? ": the standings are not final" : "");
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = &g_array_index(fields, Field, i);
        const guint column = i % table.width;
        if (column >= shown) continue;
        g_autofree char *text = terminal_fit(field->text, widths[column]);
        const int padding = widths[column] - terminal_text_width(text);
        fprintf(stream, "%*s", (column ? GAP : 0) + (column == NAME_COLUMN ? 0 : padding), "");
        terminal_print(stream, field->style, "%s", text);
        if (column + 1 == shown) fputc('\n', stream);
        else if (column == NAME_COLUMN) fprintf(stream, "%*s", padding, "");
    }
    if (shown < table.width)
        fprintf(stream, "The terminal is too narrow for every column; see --html or --csv.\n");
    write_summary(report, stream);
}

void contest_write_copies(const Contest *contest, FILE *stream) {
    g_autoptr(GPtrArray) copies = contest_copies(contest);
    for (guint i = 0; i < copies->len; i++) {
        const GArray *alike = copies->pdata[i];
        terminal_print(stream, STYLE_BOLD, "\nCopies, the same but for white space:\n");
        for (guint k = 0; k < alike->len; k++) {
            const Entry *entry = contest_entry(contest, g_array_index(alike, guint, k));
            terminal_print(stream, STYLE_PLAIN, "  %s (%s, %s)\n", entry->path,
                           contest_contestant(contest, entry->contestant)->id,
                           contest_problem(contest, entry->problem)->label);
        }
    }
}

void contest_write_warnings(const Contest *contest, FILE *stream) {
    for (guint i = 0; i < contest->unjudged->len; i++) {
        const Unjudged *file = contest_unjudged(contest, i);
        terminal_print(stream, STYLE_NOTICE, "warning: not judged: %s: %s\n", file->path,
                       file->reason);
    }
    for (guint i = 0; i < contest->contestants->len; i++) {
        const Contestant *contestant = contest_contestant(contest, i);
        if (!contestant->is_stranger) continue;
        terminal_print(stream, STYLE_NOTICE,
                       "warning: '%s' is not on the roster, and has a row of its own",
                       contestant->id);
        if (contestant->nearest)
            terminal_print(stream, STYLE_NOTICE, "; the nearest is '%s'", contestant->nearest);
        fputc('\n', stream);
    }
}
