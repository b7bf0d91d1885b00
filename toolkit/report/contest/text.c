/* A contest's results in the terminal. */
#include <inttypes.h>

#include "toolkit/contest/copies.h"
#include "toolkit/contest/decisions.h"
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
    const bool is_blank = contest->rules == RULES_ICPC ? !cell->is_solved && !cell->rejected
                                                       : !cell->judged && !cell->decision;
    if (is_blank)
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
        uncounted += contest_why_uncounted(contest, contest_entry(contest, i)) != NULL;
    fprintf(stream, "%u submission%s", contest->entries->len,
            contest->entries->len == 1 ? "" : "s");
    const char *separator = ":";
    for (Verdict verdict = VERDICT_AC; verdict < VERDICT_COUNT; verdict++) {
        guint tally = 0, partial = 0;
        for (guint i = 0; i < contest->entries->len; i++) {
            const EntryResult *outcome = &report->standings->outcomes[i];
            tally += outcome->verdict == verdict;
            partial += verdict == VERDICT_AC && outcome->verdict == verdict && !outcome->is_full;
        }
        if (tally) fprintf(stream, "%s %u %s", separator, tally, verdict_name(verdict));
        if (partial) fprintf(stream, " (%u with only part of the points)", partial);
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

static void write_decisions(const Contest *contest, FILE *stream) {
    if (contest->decisions->len) terminal_print(stream, STYLE_BOLD, "\nThe jury's decisions:\n");
    for (guint i = 0; i < contest->decisions->len; i++) {
        const Decision *decision = contest_decision(contest, i);
        g_autofree char *words = decision_describe(contest, decision);
        terminal_print(stream, STYLE_PLAIN, "  %s: %s\n",
                       decision->file ? decision->file : decision->contestant, words);
    }
}

/* Where the ranks begin again. */
static void write_group_heading(const ContestReport *report, guint index, FILE *stream) {
    const StandingsRow *row = standings_row(report->standings, index);
    const Contestant *contestant = contest_contestant(report->contest, row->contestant);
    if (contestant->group &&
        contestant->sort_order !=
            contest_contestant(report->contest, row[-1].contestant)->sort_order)
        terminal_print(stream, STYLE_BOLD, "%s, ranked apart:\n", contestant->group);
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
                   report->standings->is_final ? "" : ": the standings are not final");
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = &g_array_index(fields, Field, i);
        const guint column = i % table.width;
        if (column >= shown) continue;
        if (column == 0 && i > table.width)
            write_group_heading(report, i / table.width - 1, stream);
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
    write_decisions(report->contest, stream);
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
    const Contestant *stranger = NULL;
    guint litter = 0;
    for (guint i = 0; i < contest->unjudged->len; i++) {
        const Unjudged *file = contest_unjudged(contest, i);
        if (file->is_pending || file->decision || file->kind == UNJUDGED_IGNORED) continue;
        if (file->kind == UNJUDGED_LITTER) litter++;
        else
            terminal_print(stream, STYLE_NOTICE, "warning: not judged: %s: %s\n", file->path,
                           file->reason);
    }
    if (litter)
        terminal_print(stream, STYLE_NOTICE,
                       "warning: not judged: %u file%s that no contestant wrote, such as an IDE's; "
                       "--json and --html list them\n",
                       COUNTED(litter));
    for (guint i = 0; i < contest->contestants->len; i++) {
        const Contestant *contestant = contest_contestant(contest, i);
        if (!contestant->is_stranger) continue;
        terminal_print(stream, STYLE_NOTICE,
                       "warning: '%s' is not on the roster, and has a row of its own",
                       contestant->id);
        if (contestant->nearest)
            terminal_print(stream, STYLE_NOTICE, "; the nearest is '%s'", contestant->nearest);
        fputc('\n', stream);
        stranger = contestant;
    }
    if (stranger)
        terminal_print(stream, STYLE_PLAIN,
                       "To join two, add a decision to contest.yaml: {contestant: NAME, is: ID}\n");
}

void contest_write_hindrances(const Standings *standings, FILE *stream) {
    if (standings->is_final) return;
    terminal_print(
        stream, STYLE_BAD,
        "the standings are not final; mend these, or add 'decisions' on them to contest.yaml:\n");
    for (guint i = 0; i < standings->hindrances->len; i++) {
        g_autofree char *reason = hindrance_describe(standings->hindrances, i, true);
        terminal_print(stream, STYLE_PLAIN, "  %s\n", reason);
    }
}
