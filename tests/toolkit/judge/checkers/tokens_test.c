/* The built-in comparison and its flags. Each judge's own choice of flags is tested with its
 * reader. */
#include "tests/support/unit.h"
#include "toolkit/judge/checkers/checkers.h"

typedef struct {
    const char *flags, *answer, *output;
    const char *message; /* a part of it; NULL for AC */
} Case;

static Ruling rule(const Case *each, json_t **evidence) {
    g_autoptr(Checker) checker = token_checker_new(NULL, NULL);
    g_auto(GStrv) flags = g_strsplit(each->flags, " ", -1);
    g_autoptr(GBytes) answer = g_bytes_new(each->answer, strlen(each->answer));
    g_autoptr(GBytes) output = g_bytes_new(each->output, strlen(each->output));
    const TestData test = {answer, answer, .flags = (const char *const *)flags};
    const Ruling ruling = checker->kind->check(checker, &test, output);
    if (evidence)
        *evidence = checker->kind->evidence(
            checker, &(Failure){&test, ruling.verdict, &(Run){.output = output}, NULL});
    return ruling;
}

static void assert_cases(const Case *cases, size_t count, Verdict failure) {
    for (const Case *each = cases; each < cases + count; each++) {
        const Ruling ruling = rule(each, NULL);
        if (ruling.verdict != (each->message ? failure : VERDICT_AC))
            fail_msg("'%s' for '%s' is %s", each->output, each->answer,
                     verdict_name(ruling.verdict));
        if (each->message) assert_contains(ruling.message, each->message);
    }
}

TEST(case_and_space_count_only_where_the_flags_say) {
    static const Case cases[] = {
        {"", "Yes 1\n", " yES\v\r\n\n1", NULL},
        {"", "", " \n", NULL},
        {"", "1\n2\n", "1\n3\n", "line 2: expected '2', found '3'"},
        {"", "1 2\n", "1", "expected '2', found the end of the output"},
        {"", "1\n", "1\n\nmore", "line 3: expected the end of the output, found 'more'"},
        {"", "8", "8.0", "found '8.0'"},
        {"", "8", "08", "found '08'"},
        {"", "1",
         "\xEF\xBB\xBF"
         "1",
         "found '\\357\\273\\2771'"},
        {"case_sensitive", "Yes", "yes", "found 'yes'"},
        {"space_change_sensitive", "a b\n", "A b\n", NULL},
        {"space_change_sensitive", "a b\n", "a b", "white space counts: expected '\\n'"},
        {"space_change_sensitive", "a b\n", "a  b\n", "found '  '"},
        {"line_sensitive", "1 2\n3\n", "1  2 \r\n3\n\n", NULL},
        {"line_sensitive", "1 2\n3\n", "1\n2 3\n", "line 1: the line breaks"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases), VERDICT_WA);
}

TEST(numbers_are_right_within_either_tolerance) {
    static const Case cases[] = {
        {"float_tolerance 1e-6", "1000 0 word", "1e3 -.0000009 WORD", NULL},
        {"float_tolerance 1e-6", "1000000", "+1000000.9", NULL},
        {"float_tolerance 1e-6", "1", "1.00001", "which is off by 1e-05"},
        {"float_absolute_tolerance 0.5", "100", "100.6", "off by 0.6"},
        {"float_relative_tolerance 0.5", "100", "149.", NULL},
        {"float_relative_tolerance 0.5", "0", "1e-300", "off by"},
        {"float_relative_tolerance 0.5", "100", "49", "off by 51"},
        {"float_tolerance 100", "16", "0x10", "found '0x10'"},
        {"float_tolerance 100", "1", "1e", "found '1e'"},
        {"float_tolerance 100", "0", ".", "found '.'"},
        {"float_tolerance 100", "1", "nan", "found 'nan'"},
        {"float_tolerance 100", "1e999", "2e999", "found '2e999'"},
        {"float_tolerance 100", "inf", "INF", NULL},
        {"float_tolerance 1e-6", "0.1", "0.100001", NULL},
        {"float_absolute_tolerance 1e-6", "100.1", "100.100001", NULL},
        {"float_absolute_tolerance 1e-6", "0.1", "0.1000010001", "off by"},
        {"float_absolute_tolerance 1e-6", "1e15", "1000000000000000.125", "off by"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases), VERDICT_WA);
}

TEST(order_is_free_where_the_flags_say) {
    static const Case cases[] = {
        {"sorted", "1 2 2\n3\n", "2 3 1 2", NULL},
        {"sorted", "1 2 2", "2 1 1", "in any order: expected '2', found '1'"},
        {"sorted", "1 2", "2 1 3", "expected the end of the output, found '3'"},
        {"sorted by_lines", "1 2\n3\n", "3\n1  2", NULL},
        {"sorted by_lines", "1 2\n3\n", "3\n2 1", "expected '1 2', found '2 1'"},
        {"by_letters", "Listen\n", "si lent", NULL},
        {"by_letters", "aab", "abb", "expected 'a', found 'b'"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases), VERDICT_WA);
}

static void assert_share(const char *flags, const char *output, Verdict verdict, double share) {
    const Ruling ruling = rule(&(Case){flags, "a\nb\nc\nd\n", output, NULL}, NULL);
    assert_int_equal(ruling.verdict, verdict);
    assert_int_equal(ruling.award.kind, share > 0 ? AWARD_FRACTION : AWARD_FULL);
    assert_true(ruling.award.value == share);
}

TEST(right_lines_may_earn_a_share) {
    assert_share("by_lines share_by_lines", "a\nx\nc\n", VERDICT_WA, 0.5);
    assert_share("by_lines share_by_lines", "a\nb\nc\nd\ne\n", VERDICT_WA, 0);
    assert_share("by_lines line_weights 1,1,2,4", "a\nx\nx\nd\n", VERDICT_AC, 0.625);
    assert_share("by_lines line_weights 1,1,2,4", "a\n", VERDICT_WA, 0);
    assert_share("by_lines line_weights 1,1,2,4 any_line_count", "a\n", VERDICT_AC, 0.125);
    assert_share("by_lines line_weights 0,1,2,4", "x\nb\nc\nd\n", VERDICT_AC, 0);
    assert_share("by_lines line_weights 1,1", "a\nb\nc\nd\n", VERDICT_JE, 0);
}

TEST(a_bad_flag_is_the_fault_of_the_jury) {
    static const Case cases[] = {
        {"case_insensitive", "1", "1", "no flag 'case_insensitive'"},
        {"float_tolerance", "1", "1", "takes a number"},
        {"line_weights 0,0", "1", "1", "takes numbers"},
        {"float_tolerance -1", "1", "1", "takes a number"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases), VERDICT_JE);
}

TEST(the_evidence_marks_a_difference_however_late_it_comes) {
    g_autoptr(GString) answer = g_string_new(NULL), output = g_string_new(NULL);
    for (int line = 1; line <= 9000; line++) {
        g_string_append_printf(answer, "%d\n", line);
        g_string_append_printf(output, "%d\n", line == 5000 ? -1 : line);
    }
    g_autoptr(json_t) evidence = NULL;
    rule(&(Case){"", answer->str, output->str, NULL}, &evidence);
    const char *before = NULL, *wanted = NULL, *got = NULL;
    int line = 0, is_exact = 0, is_cut = 0;
    assert_int_equal(json_unpack(evidence, "{s{ss} s{ss ss si sb} sb}", "expected", "marked",
                                 &wanted, "output", "marked", &got, "before", &before, "line",
                                 &line, "cut", &is_cut, "exact", &is_exact),
                     0);
    assert_string_equal(wanted, "5000");
    assert_string_equal(got, "-1");
    assert_string_equal(before, "4995\n4996\n4997\n4998\n4999\n");
    assert_int_equal(line, 4995);
    assert_true(is_exact && is_cut);
}

TEST(a_long_output_is_held_to_the_same_rules) {
    g_autofree char *start = g_strnfill(1 << 20, '\n');
    g_autofree char *answer = g_strconcat(start, "nan a", NULL);
    g_autofree char *capital = g_strconcat(start, "nan A", NULL);
    g_autofree char *wrong = g_strconcat(start, "nan b", NULL);
    const Case cases[] = {{"", answer, answer, NULL},
                          {"", answer, capital, NULL},
                          {"", answer, wrong, "expected 'a', found 'b'"},
                          {"float_python float_tolerance 1", answer, answer, "nan"}};
    assert_cases(cases, G_N_ELEMENTS(cases), VERDICT_WA);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_and_space_count_only_where_the_flags_say),
        cmocka_unit_test(numbers_are_right_within_either_tolerance),
        cmocka_unit_test(order_is_free_where_the_flags_say),
        cmocka_unit_test(right_lines_may_earn_a_share),
        cmocka_unit_test(a_bad_flag_is_the_fault_of_the_jury),
        cmocka_unit_test(the_evidence_marks_a_difference_however_late_it_comes),
        cmocka_unit_test(a_long_output_is_held_to_the_same_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
