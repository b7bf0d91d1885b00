#include "toolkit/contest/roster.h"

#include "toolkit/contest/people.h"

/* From ID_NUMBER on, each is one more name by which a submission may call the same person. */
enum { ID, NAME, FIRST, LAST, TEAM, ID_NUMBER, LOGIN, EMAIL, COLUMN_COUNT };

static const char *const headings[COLUMN_COUNT + 1] = {
    [ID] = ("id|identifier|student id|student number|student no|team id|contestant id|user id|"
            "学号|學號|考号|准考证号|选手编号|编号"),
    [NAME] = "name|full name|student name|student|display name|team name|contestant|姓名|选手|队名",
    [FIRST] = "first name|given name|forename|名",
    [LAST] = "last name|surname|family name|姓",
    [TEAM] = "team|队伍",
    [ID_NUMBER] = "id number|sis user id",
    [LOGIN] = "username|login|login id|sis login id|user|用户名",
    [EMAIL] = "email|email address"};

static RosterKind kind_of(const CsvTable *table) {
    if (csv_find_column(table, "identifier") != CSV_ABSENT &&
        csv_find_column(table, "grade") != CSV_ABSENT)
        return ROSTER_MOODLE;
    /* This is the test of Canvas's own importer. */
    const bool is_canvas = csv_find_column(table, "student|lastname") == 0 &&
                           csv_find_column(table, "id") != CSV_ABSENT &&
                           csv_find_column(table, "section") != CSV_ABSENT;
    return is_canvas ? ROSTER_CANVAS : ROSTER_PLAIN;
}

/* The column that tells people apart. NAME also stands for a name in two columns. */
static int id_column(const CsvTable *table) {
    static const int order[] = {ID, ID_NUMBER, LOGIN, EMAIL};
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++)
        if (table->columns[order[i]] != CSV_ABSENT) return order[i];
    if (table->columns[LAST] != CSV_ABSENT) return NAME;
    if (table->columns[TEAM] != CSV_ABSENT) return TEAM;
    return table->columns[NAME] != CSV_ABSENT ? NAME : CSV_ABSENT;
}

/* Chinese, Japanese and Korean names have the family name first, and no space. */
static char *name_in(const CsvCell *row) {
    const char *first = row[FIRST].text, *last = row[LAST].text;
    if (!*first && !*last) return g_strdup(*row[NAME].text ? row[NAME].text : row[TEAM].text);
    /* Beside a surname, "Name" is the given one. */
    if (*row[NAME].text && (*first || strstr(row[NAME].text, last)))
        return g_strdup(row[NAME].text);
    if (!*first) first = row[NAME].text;
    if (g_unichar_iswide(g_utf8_get_char(last))) return g_strconcat(last, first, NULL);
    return g_strstrip(g_strconcat(first, " ", last, NULL));
}

static void enrol_account(Contest *contest, const char *id) {
    if (contest->roster_kind == ROSTER_CANVAS) contest_enrol_account(contest, LAYOUT_CANVAS, id);
    if (contest->roster_kind != ROSTER_MOODLE) return;
    /* "Participant 501" */
    const char *number = id + strcspn(id, "0123456789");
    contest_enrol_account(contest, LAYOUT_MOODLE, number);
}

static bool enrol_row(Contest *contest, guint index, int column, GError **error) {
    const CsvTable *table = contest->roster_table;
    const CsvCell *row = csv_row(table, index);
    g_autofree char *name = name_in(row);
    const char *id = column == NAME ? name : row[column].text;
    const Place place = row[row[column].place.line ? column : LAST].place;
    /* Above its students, Canvas has rows about the assignments. */
    if (!*id && contest->roster_kind == ROSTER_CANVAS && contest->contestants->len == 0)
        return true;
    if (!*id) return FAIL_IN_TABLE(error, table, place, "this row has no id");
    if (g_ascii_isdigit(*id) && strstr(id, "E+"))
        return FAIL_IN_TABLE(error, table, place,
                             "a spreadsheet has rounded the id to %.60s; format the column as text",
                             id);
    if (contest->roster_kind == ROSTER_MOODLE && !g_ascii_isdigit(id[strlen(id) - 1]))
        return FAIL_IN_TABLE(error, table, place, "'%.60s' is not Moodle's \"Participant NUMBER\"",
                             id);
    Contestant *contestant = contest_enrol(contest, id, name);
    if (!contestant)
        return FAIL_IN_TABLE(error, table, place, "the %s '%.60s' is on the roster twice%s",
                             column == NAME ? "name" : "id", id,
                             column == NAME ? "; add a column 'id'" : "");
    contestant->roster_row = (int)index;
    enrol_account(contest, id);
    if (*row[FIRST].text && *row[LAST].text)
        contest_enrol_name_parts(contest, row[FIRST].text, row[LAST].text);
    for (int i = ID_NUMBER; i < COLUMN_COUNT; i++) contest_enrol_alias(contest, row[i].text);
    return true;
}

bool roster_parse(Contest *contest, const char *path, const char *bytes, size_t length,
                  GError **error) {
    g_assert(!contest->roster_table && contest->contestants->len == 0);
    const CsvTable *table = contest->roster_table =
        csv_parse(path, bytes, length, (CsvColumns){headings, 0}, error);
    if (!table) return false;
    const int column = id_column(table);
    if (column == CSV_ABSENT)
        return FAIL_IN_TABLE(
            error, table, ((Place){table->header->len ? csv_heading(table, 0)->place.line : 1, 1}),
            "there is no column 'id'; begin with a header row, as in \"id,name\"");
    contest->roster_kind = kind_of(table);
    for (guint i = 0; i < csv_row_count(table); i++)
        if (!enrol_row(contest, i, column, error)) return false;
    return contest->has_roster || FAIL_IN_TABLE(error, table, csv_heading(table, 0)->place,
                                                "there is nobody below this header");
}

bool roster_read(Contest *contest, GError **error) {
    g_autoptr(GString) text = text_file_read(contest->roster, CSV_MAX_BYTES, error);
    g_ptr_array_add(contest->inputs, g_strdup(contest->roster));
    return text && roster_parse(contest, contest->roster, text->str, text->len, error);
}

const char *roster_worksheet_text(const Contest *contest, guint contestant, const char *heading) {
    const int row = contest_contestant(contest, contestant)->roster_row;
    if (contest->roster_kind != ROSTER_MOODLE || row == NOT_KNOWN) return "";
    const int column = csv_find_column(contest->roster_table, heading);
    return column == CSV_ABSENT ? ""
                                : csv_text_at(contest->roster_table, (guint)row, (guint)column);
}

bool roster_has_extension(const Contest *contest, guint contestant) {
    const char *status = roster_worksheet_text(contest, contestant, "status");
    return strstr(status, "Extension granted until") && !strstr(status, " late");
}
