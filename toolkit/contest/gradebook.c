#include "toolkit/contest/gradebook.h"

#include <math.h>

#include "toolkit/contest/roster.h"

/* Canvas heads an assignment's column "TITLE (NUMBER)". NULL for any other heading. */
static char *assignment_title(const char *heading) {
    const char *bracket = strrchr(heading, '(');
    if (!bracket || !g_regex_match_simple("^\\(\\d+\\)$", bracket, 0, 0) ||
        g_regex_match_simple("(Current|Final|Override) (Score|Points|Grade) \\(", heading, 0, 0))
        return NULL;
    return g_strchomp(g_strndup(heading, (size_t)(bracket - heading)));
}

static bool find_assignment(const Contest *contest, guint *column, GError **error) {
    const CsvTable *table = contest->roster_table;
    const char *wanted = contest->assignment ? contest->assignment : contest->name;
    g_autoptr(GPtrArray) headings = g_ptr_array_new();
    guint matches = 0;
    for (guint i = 0; i < table->header->len; i++) {
        const char *heading = csv_heading(table, i)->text;
        g_autofree char *title = assignment_title(heading);
        if (!title) continue;
        g_ptr_array_add(headings, (gpointer)heading);
        const bool is_match =
            g_ascii_strcasecmp(title, wanted) == 0 || g_str_equal(heading, wanted);
        if (is_match || headings->len == 1) *column = i;
        matches += is_match;
    }
    if (matches == 1 || (headings->len == 1 && !contest->assignment)) return true;
    if (headings->len == 0)
        return FAIL(error, STATUS_UNABLE,
                    "%s: it has no assignment; make one in Canvas, and export the gradebook again",
                    table->name);
    g_ptr_array_add(headings, NULL);
    g_autofree char *all = g_strjoinv("', '", (char **)headings->pdata);
    return FAIL(
        error, STATUS_UNABLE,
        "%s: no one column is that of '%s'; give one of '%s' as 'assignment' in contest.yaml",
        table->name, wanted, all);
}

/* The text of the most that a row's mark may be. */
static const char *maximum_text(const Contest *contest, guint row, guint column) {
    const CsvTable *table = contest->roster_table;
    if (contest->roster_kind == ROSTER_MOODLE) {
        const int own = csv_find_column(table, "maximum grade");
        return own == CSV_ABSENT ? "" : csv_text_at(table, row, (guint)own);
    }
    for (guint i = 0; i < MIN(csv_row_count(table), 2); i++)
        if (g_ascii_strcasecmp(csv_text_at(table, i, 0), "Points Possible") == 0)
            return csv_text_at(table, i, column);
    return "";
}

/* The last comma or point is the decimal one, as Canvas reads it. 0 if it is no number. */
static double number_of(const char *text) {
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = text; *at; at++) {
        if (g_ascii_isdigit(*at)) g_string_append_c(plain, *at);
        else if (strchr(".,", *at) && !strpbrk(at + 1, ".,")) g_string_append_c(plain, '.');
        else if (!strchr("., ", *at)) return 0;
    }
    const double number = g_ascii_strtod(plain->str, NULL);
    return isfinite(number) ? number : 0;
}

static bool find_column(const Contest *contest, guint *column, GError **error) {
    if (contest->roster_kind == ROSTER_PLAIN)
        return FAIL(
            error, STATUS_UNABLE,
            "the roster must be Moodle's grading worksheet, in English, or Canvas's gradebook");
    const CsvTable *table = contest->roster_table;
    if (contest->roster_kind == ROSTER_CANVAS) return find_assignment(contest, column, error);
    *column = (guint)csv_find_column(table, "grade");
    return csv_find_column(table, "scale") == CSV_ABSENT ||
           FAIL(error, STATUS_UNABLE,
                "%s: the assignment is graded on a scale of words; give it points in Moodle",
                table->name);
}

bool gradebook_check(const Contest *contest, GError **error) {
    guint column = 0;
    for (guint i = 0; i < contest->problems->len; i++)
        if (contest_full_score(contest_problem(contest, i)) <= 0)
            return FAIL(error, STATUS_UNABLE, "problem %s states no full score",
                        contest_problem(contest, i)->label);
    if (!find_column(contest, &column, error)) return false;
    /* Canvas allows an assignment without points, whose marks are then not scaled. */
    const CsvTable *table = contest->roster_table;
    for (guint i = 0; i < csv_row_count(table); i++) {
        const char *stated = maximum_text(contest, i, column);
        const bool is_absent = contest->roster_kind == ROSTER_CANVAS
                                   ? !stated[strspn(stated, "0.,")]
                                   : csv_find_column(table, "maximum grade") == CSV_ABSENT;
        if (!is_absent && number_of(stated) <= 0)
            return FAIL(error, STATUS_UNABLE,
                        "%s: the most that a mark may be is '%.40s', which is no plain number",
                        table->name, stated);
    }
    return true;
}

typedef struct {
    const Contest *contest;
    const Standings *standings;
    guint column;
    double full_score;
    bool has_unclaimed; /* something was handed in that may be an absent student's */
    char **marks;       /* one for each row of the table; NULL leaves its cell */
} Filling;

static void set_mark(const Filling *filling, guint row, double score) {
    const char *stated = maximum_text(filling->contest, row, filling->column);
    const double maximum = number_of(stated), steps = 100;
    const double mark = maximum > 0 ? score / filling->full_score * maximum : score;
    /* Moodle passes over a grade that is above its maximum. */
    const double shown = MIN(round(mark * steps) / steps, maximum > 0 ? maximum : INFINITY);
    char *text = filling->marks[row] = g_strdup(score_text(shown).text);
    const char *comma = strrchr(stated, ',');
    if (comma && !strchr(comma, '.')) g_strdelimit(text, ".", ',');
}

static bool has_sent(const Filling *filling, const StandingsRow *row) {
    for (guint i = 0; i < filling->contest->problems->len; i++)
        if (row->cells[i].judged || row->cells[i].late || row->cells[i].decision) return true;
    return false;
}

/* Why this student's cell stays as it is, or NULL. */
static const char *why_left(const Filling *filling, const StandingsRow *row) {
    const Contest *contest = filling->contest;
    const Contestant *contestant = contest_contestant(contest, row->contestant);
    if (contestant->roster_row == NOT_KNOWN) return "they are not in it";
    const char *old =
        csv_text_at(contest->roster_table, (guint)contestant->roster_row, filling->column);
    if (g_ascii_strcasecmp(old, "EX") == 0 || g_str_equal(old, "N/A")) return "they are excused";
    if (row->is_pending) return "something of theirs is pending";
    if (has_sent(filling, row)) return NULL;
    if (*old) return "they sent nothing, and have a mark already";
    if (filling->has_unclaimed)
        return "they seem to have sent nothing, but some files have no owner";
    return g_str_has_prefix(roster_worksheet_text(contest, row->contestant, "status"), "Submitted")
               ? "Moodle has a submission of theirs, which is not among these"
               : NULL;
}

static bool has_unclaimed(const Contest *contest) {
    for (guint i = 0; i < contest->unjudged->len; i++)
        if (contest_unjudged(contest, i)->is_pending &&
            contest_unjudged(contest, i)->contestant == NOT_KNOWN)
            return true;
    for (guint i = 0; i < contest->contestants->len; i++)
        if (contest_contestant(contest, i)->is_stranger &&
            contestant_is_ranked(contest_contestant(contest, i)))
            return true;
    return false;
}

GString *gradebook_filled(const Contest *contest, const Standings *standings,
                          const Observer *observer) {
    const CsvTable *table = contest->roster_table;
    g_autoptr(GPtrArray) marks = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(marks, (gint)csv_row_count(table));
    Filling filling = {contest, standings, 0, 0, has_unclaimed(contest), (char **)marks->pdata};
    const bool is_found = find_column(contest, &filling.column, NULL);
    g_assert(is_found);
    for (guint i = 0; i < contest->problems->len; i++)
        filling.full_score += contest_full_score(contest_problem(contest, i));
    for (guint i = 0; i < standings->rows->len; i++) {
        const StandingsRow *row = standings_row(standings, i);
        const Contestant *contestant = contest_contestant(contest, row->contestant);
        const char *why = why_left(&filling, row);
        if (why)
            observer_warn(observer, "the gradebook gets no mark for %s: %s", contestant->name, why);
        else set_mark(&filling, (guint)contestant->roster_row, row->score);
    }
    for (guint i = 0; i < contest->contestants->len; i++) {
        const Contestant *contestant = contest_contestant(contest, i);
        if (contestant->disqualified && contestant->roster_row != NOT_KNOWN)
            set_mark(&filling, (guint)contestant->roster_row, 0);
    }
    const double maximum =
        marks->len ? number_of(maximum_text(contest, marks->len - 1, filling.column)) : 0;
    if (maximum > 0 && maximum != filling.full_score)
        observer_note(observer, "in the gradebook, the full score of %s is scaled to %s",
                      score_text(filling.full_score).text, score_text(maximum).text);
    return csv_with_column(table, filling.column, filling.marks);
}
