/* The model holds what a package says of itself, so that a writer can say it again. */
#include "tests/support/unit.h"
#include "toolkit/formats/load.h"

/* `files` is a name and a text for each file, and then NULL. */
static Problem *read_package(const char *const *files) {
    g_autoptr(FileSet) set = file_set_new();
    for (; *files; files += 2) {
        g_autoptr(GBytes) bytes = g_bytes_new(files[1], strlen(files[1]));
        file_set_add(set, files[0], bytes);
    }
    Scratch *folder = scratch_new(NULL, NULL);
    assert_true(file_set_write(set, folder->path, NULL));
    g_autoptr(LanguageTable) languages = languages_load(NULL, NULL);
    const JudgeOptions judging = {.languages = languages, .jobs = 1};
    g_autoptr(GError) error = NULL;
    Problem *problem = problem_read(folder->path, &(LoadOptions){.judging = &judging}, &error);
    if (!problem) fail_msg("%s", error->message);
    else problem->unpacked = folder;
    return problem;
}

static void assert_holds(const char *path, const char *text) {
    g_autofree char *found = NULL;
    assert_true(g_file_get_contents(path, &found, NULL, NULL));
    assert_string_equal(found, text);
}

static const StatementFile *statement_of(const Problem *problem, guint index) {
    assert_true(index < problem->statements->len);
    return &g_array_index(problem->statements, StatementFile, index);
}

TEST(a_2025_package_keeps_its_credits_statements_and_examples) {
    g_autoptr(Problem) problem = read_package((const char *const[]){
        "problem.yaml",
        ("problem_format_version: 2025-09\nname: {sv: Eko, en: Echo}\nlicense: cc by\n"
         "credits: {authors: [Ann, {name: Bo, email: bo@x.example}], translators: {sv: Cy}}\n"
         "source: [{name: Cup, url: 'https://x.example'}, Camp]\nconstants: {n: {value: 9}}\n"),
        "statement/problem.en.md",
        "en",
        "statement/problem.sv.tex",
        "sv",
        "solution/solution.en.tex",
        "how",
        "attachments/templates/c/a.c",
        "start",
        "input_validators/v.c",
        "{{n}} {{n.value}} {{m}} {{{n}}}",
        "data/sample/1.in",
        "in",
        "data/sample/1.ans",
        "hint",
        "data/sample/1.out",
        "out",
        "data/sample/2.interaction",
        "<1",
        "data/secret/3.in",
        "",
        "data/secret/3.ans",
        "",
        "data/secret/3.yaml",
        "description: Empty",
        NULL});
    assert_string_equal(problem->name, "Echo");
    assert_string_equal(problem_title(problem, "sv"), "Eko");
    assert_string_equal(problem->credits.author, "Ann, Bo <bo@x.example>");
    assert_string_equal(problem->credits.source, "Cup, Camp");
    assert_string_equal(problem->credits.source_url, "https://x.example");
    assert_string_equal(problem->credits.license, "cc by");
    assert_string_equal(g_array_index(problem->people, Person, 2).language, "sv");
    assert_int_equal(statement_of(problem, 0)->form, STATEMENT_MARKDOWN);
    assert_string_equal(statement_of(problem, 1)->language, "sv");
    assert_holds(g_array_index(problem->editorials, StatementFile, 0).path, "how");
    assert_holds(problem->attachments->pdata[0], "start");
    assert_holds(g_array_index(problem->validators, InputValidator, 0).source.path,
                 "9 9 {{m}} {9}");
    assert_int_equal(problem->examples->len, 2);
    assert_holds(g_array_index(problem->examples, Example, 0).output_path, "out");
    assert_holds(g_array_index(problem->examples, Example, 1).dialogue_path, "<1");
    assert_string_equal(g_array_index(problem->self_tests, SelfTest, 0).test.name, "sample/1.out");
    assert_string_equal(problem_test(problem, 1)->description, "Empty");
}

TEST(a_legacy_package_has_its_names_in_its_statements) {
    g_autoptr(Problem) problem = read_package((const char *const[]){
        "problem.yaml", "author: Ann and Bo\n", "problem_statement/problem.sv.tex",
        "\\problemname{$x^2$}\n%% plainproblemname: Kvadrat\n", "problem_statement/problem.tex",
        "% \\problemname{Old}\n\\problemname{Square}", "data/secret/1.in", "", "data/secret/1.ans",
        "", NULL});
    assert_string_equal(problem->name, "Square");
    assert_string_equal(problem_title(problem, "sv"), "Kvadrat");
    assert_string_equal(problem->credits.author, "Ann and Bo");
}

TEST(a_polygon_package_keeps_its_statements_and_the_tests_of_its_tools) {
    g_autoptr(Problem) problem = read_package((const char *const[]){
        "problem.xml",
        ("<problem><names><name language='russian' value='Эхо'/></names><statements>"
         "<statement language='russian' path='a.html' type='text/html'/>"
         "<statement language='russian' path='a.tex' type='application/x-tex'/></statements>"
         "<judging><testset name='tests'><test-count>1</test-count>"
         "<input-path-pattern>%d</input-path-pattern></testset></judging>"
         "<files><attachments><file path='tool.py'/></attachments></files>"
         "<assets><validators><validator><source path='v.c'/><testset>"
         "<input-path-pattern>v%d</input-path-pattern><tests><test verdict='valid' group='g'/>"
         "</tests></testset></validator></validators><solutions><solution tag='main'>"
         "<source path='a.c'/></solution></solutions></assets></problem>"),
        "a.html",
        "",
        "a.tex",
        "",
        "statement-sections/russian/legend.tex",
        "",
        "1",
        "",
        "1.a",
        "",
        "tool.py",
        "tool",
        "v.c",
        "",
        "v1",
        "1\r\n",
        "a.c",
        "",
        NULL});
    assert_string_equal(problem->name, "Эхо");
    assert_int_equal(problem->statements->len, 1);
    assert_string_equal(statement_of(problem, 0)->language, "ru");
    assert_contains(statement_of(problem, 0)->path, "statement-sections/russian");
    assert_holds(problem->attachments->pdata[0], "tool");
    assert_true(jury_at(problem->jury, 0)->is_model);
    const SelfTest *own = &g_array_index(problem->self_tests, SelfTest, 0);
    assert_int_equal(own->use, SELF_TEST_VALID_INPUT);
    assert_string_equal(own->test.validator_flags[1], "g");
    assert_holds(own->test.input_path, "1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_2025_package_keeps_its_credits_statements_and_examples),
        cmocka_unit_test(a_legacy_package_has_its_names_in_its_statements),
        cmocka_unit_test(a_polygon_package_keeps_its_statements_and_the_tests_of_its_tools)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
