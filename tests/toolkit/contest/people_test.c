/* Rosters under their usual headings, and who on them a submission is from. */
#include "tests/support/unit.h"
#include "toolkit/contest/people.h"
#include "toolkit/contest/roster.h"

static Contest *contest_with(Layout layout, const char *roster) {
    Contest *contest = contest_new(".");
    contest->layout = layout;
    if (roster) assert_true(roster_parse(contest, "roster", roster, strlen(roster), NULL));
    return contest;
}

/* Bars part the senders, and each is NAME or NAME#NUMBER. Gives their ids, with a question mark
 * after each that is not on the roster. */
static char *identify(Layout layout, const char *roster, const char *senders) {
    g_autoptr(Contest) contest = contest_with(layout, roster);
    g_auto(GStrv) names = g_strsplit(senders, "|", -1);
    g_autoptr(GArray) accounts = g_array_new(FALSE, FALSE, sizeof(Account));
    for (GStrv name = names; *name; name++) {
        char *mark = layout == LAYOUT_LIST ? NULL : strchr(*name, '#');
        if (mark) *mark = '\0';
        const Account account = {*name, mark ? mark + 1 : NULL,
                                 layout == LAYOUT_LIST ? contest_identify(contest, *name) : 0};
        g_array_append_val(accounts, account);
    }
    if (layout != LAYOUT_LIST) contest_identify_accounts(contest, accounts);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < accounts->len; i++) {
        const Contestant *contestant =
            contest_contestant(contest, g_array_index(accounts, Account, i).contestant);
        g_string_append_printf(ids, "|%s%s", contestant->id, contestant->is_stranger ? "?" : "");
    }
    return g_strdup(ids->str + 1);
}

#define WORKSHEET                                                                                  \
    "Identifier,Full name,Grade\nParticipant 1,Ann Lee,\nParticipant 2,Li Na,\nParticipant 3,Li "  \
    "Na,\n"
#define GRADEBOOK                                                                                  \
    "Student,ID,SIS Login ID,Section,HW (7)\n,,,,Manual Posting\n  Points Possible,,,,10\n\"Lee, " \
    "Ann\",501,al,S,\n"

TEST(only_what_is_surely_one_person_is_joined) {
    static const struct {
        Layout layout;
        const char *roster, *senders, *ids;
    } cases[] = {
        {LAYOUT_LIST, "id,name\ns1,Zoë Ng\n", "S1|zoe\u0308  NG|ZoëNg|Ng Zoë|Zoe Ng",
         "s1|s1|s1|Ng Zoë?|Zoe Ng?"},
        {LAYOUT_LIST, "id,name\n1,C#\n", "c#|C++|C", "1|C++?|C?"},
        {LAYOUT_LIST, "id,name\n1,Team 1.1\n2,Team 11\n", "Team 1.1|Team 11", "1|2"},
        {LAYOUT_LIST, "id,name\na,Li Na\nA,Li Na\n", "a|A|Li Na|li na", "a|A|Li Na?|li na?"},
        {LAYOUT_LIST, NULL, "t1|T1|t-1", "t1|t1|t-1"},
        {LAYOUT_LIST, GRADEBOOK, "AL|501", "501|501"},
        {LAYOUT_CMS, "id\nann\n", "Ann|ann|ann", "Ann?|ann|ann"},
        {LAYOUT_CMS, NULL, "Ann|ann", "Ann|ann"},
        {LAYOUT_MOODLE, "id,name\n1,Sky Blue\n2,Absent\n", "Blue Sky#2|Sky Blue#9", "Blue Sky?|1"},
        {LAYOUT_MOODLE, "id,name\n1,Li Na\n", "Li Na#8|li na#9", "Li Na_8?|li na_9?"},
        {LAYOUT_MOODLE, "id,name\n1,Pat O'Neil\n2,\"Berg, Bo\"\n", "Pat ONeil#8|Bo Berg#9", "1|2"},
        {LAYOUT_MOODLE, WORKSHEET, "Li Na#3|Li Na#2|Participant_1#1",
         "Participant 3|Participant 2|Participant 1"},
        {LAYOUT_MOODLE, WORKSHEET, "Bo Berg#1|Ann Lee#2", "Bo Berg?|Participant 1"},
        {LAYOUT_CANVAS, "id,name\n1,\"Aa, One\"\n2,Bo Berg\n", "aaone#2|bergbo#7|other#1",
         "1|2|other?"},
        {LAYOUT_CANVAS, "id,name\n1,Sky Blue\n2,Blue Sky\n", "bluesky#7", "bluesky?"},
        {LAYOUT_CANVAS, "id,First name,Last name\n1,Jo,van Dam\n", "vandamjo#7", "1"},
        {LAYOUT_CANVAS, GRADEBOOK, "smithann#501|leeann#502", "501|leeann?"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *ids = identify(cases[i].layout, cases[i].roster, cases[i].senders);
        assert_string_equal(ids, cases[i].ids);
    }
}

TEST(a_roster_may_have_the_usual_headings) {
    static const char *const cases[][3] = {
        {"Student_ID;Full Name;Team\n7;Ann Lee;x\n", "7", "Ann Lee"},
        {"序号,学号,姓名\n1,7,张三\n", "7", "张三"},
        {"学号,姓,名\n7,张,三\n", "7", "张三"},
        {"Last name,First name,Email\nLee,Ann,a@b\n", "a@b", "Ann Lee"},
        {"Surname,Name\nLee,Ann\n", "Ann Lee", "Ann Lee"},
        {"team\nRed\n", "Red", "Red"},
        {"id,team\n7,Red\n", "7", "Red"},
        {"Class 7b\nname\nAnn\n", "Ann", "Ann"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Contest) contest = contest_with(LAYOUT_LIST, cases[i][0]);
        assert_int_equal(contest->contestants->len, 1);
        assert_string_equal(contest_contestant(contest, 0)->id, cases[i][1]);
        assert_string_equal(contest_contestant(contest, 0)->name, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_what_is_surely_one_person_is_joined),
                                       cmocka_unit_test(a_roster_may_have_the_usual_headings)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
