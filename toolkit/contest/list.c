#include "toolkit/contest/list.h"

#include "toolkit/contest/people.h"

enum { CONTESTANT, PROBLEM, FILE_PATH, TIME, LANGUAGE, DATE, COLUMN_COUNT };

static const char *const headings[COLUMN_COUNT + 1] = {
    [CONTESTANT] = "contestant|team|student id|student|学号",
    [PROBLEM] = "problem|task",
    [FILE_PATH] = "file",
    [TIME] = "time|timestamp|submitted|submitted at",
    [LANGUAGE] = "language",
    [DATE] = "date"};

/* One that is meant to give the times or the languages would otherwise be lost in silence. */
static void warn_of_unused_columns(const CsvTable *table, const Observer *observer) {
    g_autoptr(GString) unused = g_string_new(NULL);
    for (guint i = 0; i < table->header->len; i++) {
        bool is_used = !*csv_heading(table, i)->text;
        for (guint k = 0; k < table->width; k++) is_used = is_used || table->columns[k] == (int)i;
        if (!is_used) g_string_append_printf(unused, ", '%.40s'", csv_heading(table, i)->text);
    }
    if (unused->len > 0)
        observer_warn(observer,
                      "%s: these columns are not used: %s; the ones that are read are contestant, "
                      "problem, file, time, date and language",
                      table->name, unused->str + strlen(", "));
}

/* The date may stand in a column of its own. */
static char *time_in(const CsvCell *row) {
    const char *date = row[DATE].text, *time = row[TIME].text;
    if (!row[TIME].place.line) return g_strdup(strchr(date, ':') ? date : "");
    g_auto(WrittenTime) written = {0};
    const bool lacks_date = *date && written_time_parse(time, &written, NULL) && !written.has_date;
    return lacks_date ? g_strconcat(date, " ", time, NULL) : g_strdup(time);
}

static bool read_time(const Contest *contest, const CsvTable *table, const CsvCell *row,
                      const char *text, Moment *moment, GError **error) {
    const Place place = row[row[TIME].place.line ? TIME : DATE].place;
    const bool needs_start = contest->rules == RULES_ICPC || contest->clock.duration_ms;
    *moment = (Moment){.time_ms = NO_TIME};
    if (!*text)
        return !row[TIME].place.line ||
               (!needs_start && !contest->clock.deadline && contest->rules != RULES_LAST) ||
               FAIL_IN_TABLE(error, table, place, "this row has no time");
    g_autoptr(GError) cause = NULL;
    if (!clock_read(&contest->clock, text, moment, &cause))
        return FAIL_IN_TABLE(error, table, place, "%s", cause->message);
    if (moment->time_ms == NO_TIME)
        return !needs_start ||
               FAIL_IN_TABLE(error, table, place,
                             "this time is an instant, so contest.yaml needs a 'start'");
    return !contest->clock.deadline ||
           FAIL_IN_TABLE(error, table, place,
                         "this time counts from the start, so contest.yaml needs a 'start'");
}

static bool read_row(EntryBuilder *builder, const CsvTable *table, const CsvCell *row,
                     const char *time, GError **error) {
    Contest *contest = builder->contest;
    for (int i = 0; i < TIME; i++)
        if (!*row[i].text)
            return FAIL_IN_TABLE(error, table, row[i].place, "this row has no %.*s",
                                 (int)strcspn(headings[i], "|"), headings[i]);
    Submitted submitted = {.path = row[FILE_PATH].text,
                           .contestant = contest_identify(contest, row[CONTESTANT].text),
                           .holding = HOLDS_SUBMISSION,
                           .language = *row[LANGUAGE].text ? row[LANGUAGE].text : NULL};
    /* A list that was made on Windows may part folders by backslashes. */
    g_autofree char *name = g_strdelimit(g_strdup(submitted.path), "\\", '/');
    g_autofree char *path = contest_path(contest, name);
    return read_time(contest, table, row, time, &submitted.moment, error) &&
           entry_builder_add_path(builder, &submitted, row[PROBLEM].text, path, error);
}

bool list_read_submissions(EntryBuilder *builder, const char *path, GError **error) {
    g_autoptr(CsvTable) table = csv_load(path, (CsvColumns){headings, TIME}, error);
    if (!table) return false;
    warn_of_unused_columns(table, builder->observer);
    g_autoptr(GPtrArray) times = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < csv_row_count(table); i++)
        g_ptr_array_add(times, time_in(csv_row(table, i)));
    clock_study(&builder->contest->clock, times, path, builder->observer);
    for (guint i = 0; i < csv_row_count(table); i++)
        if (!read_row(builder, table, csv_row(table, i), times->pdata[i], error)) return false;
    return true;
}
