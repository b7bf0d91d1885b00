/* Which of a student's files make the program. Nothing is compiled. */
#include "tests/support/unit.h"
#include "toolkit/contest/load.h"

#define MAIN(body) "=int main() { " body " }"
#define JAVA(name, body)                                                                           \
    "=public class " name " { public static void main(String[] a) { " body " } }"
#define SOLVE MAIN("scanf(1);")
#define OTHER MAIN("scanf(2);")

static const char one_problem[] = "[{label: sum, path: p}]";
static const char two_problems[] = "[{label: A, path: p}, {label: B, path: q, files: 'hw3|sort'}]";

/* Bars part the files, and each is NAME=TEXT. Gives "LABEL: FILE..." for each entry, with a
 * tilde if it is in doubt, and then a question mark for each file that is pending. */
static char *outcome_of(const char *problems, const char *listing) {
    static const char folder[] = "in/Ann_1_assignsubmission_file/";
    g_autoptr(Scratch) scratch = scratch_new(NULL, NULL);
    g_autoptr(FileSet) set = file_set_new();
    g_auto(GStrv) files = g_strsplit(listing, "|", -1);
    for (GStrv file = files; *file; file++) {
        g_auto(GStrv) halves = g_strsplit(*file, "=", 2);
        g_autofree char *name = g_strconcat(folder, halves[0], NULL);
        g_autoptr(GBytes) text = g_bytes_new(halves[1], strlen(halves[1]));
        file_set_add(set, name, text);
    }
    assert_true(file_set_write(set, scratch->path, NULL));
    g_autofree char *yaml = g_strdup_printf(
        "{format: 1, rules: best, problems: %s, submissions: {path: in, layout: moodle}}",
        problems);
    g_autoptr(LanguageTable) languages = languages_load(NULL, NULL);
    g_autoptr(Contest) contest = contest_parse(scratch->path, yaml, strlen(yaml), NULL);
    assert_true(contest_collect(contest, languages, NULL, NULL));
    GString *outcome = g_string_new(NULL);
    for (guint i = 0; i < contest->entries->len; i++) {
        const Entry *entry = contest_entry(contest, i);
        g_string_append_printf(outcome, "%s%s:", i ? " " : "",
                               contest_problem(contest, entry->problem)->label);
        for (GStrv path = entry->files; *path; path++)
            g_string_append_printf(outcome, " %s", *path + strlen(folder));
        if (entry->doubt) g_string_append_c(outcome, '~');
    }
    for (guint i = 0; i < contest->unjudged->len; i++)
        if (contest_unjudged(contest, i)->is_pending) g_string_append_c(outcome, '?');
    return g_string_free(outcome, FALSE);
}

static void assert_outcomes(const char *problems, const char *const (*cases)[2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_autofree char *outcome = outcome_of(problems, cases[i][0]);
        if (!g_str_equal(outcome, cases[i][1])) fail_msg("%s gave %s", cases[i][0], outcome);
    }
}

TEST(what_ides_and_drafts_leave_is_passed_over) {
    static const char *const cases[][2] = {
        {"hw/calc.c" SOLVE "|hw/build/CMakeFiles/3.27/CompilerIdC/CMakeCCompilerId.c" OTHER,
         "sum: hw/calc.c"},
        {"a.c" SOLVE "|tempCodeRunnerFile.c" OTHER "|._a.c=x|a.exe=x|scrap.c=scanf(1);",
         "sum: a.c"},
        {"a.c" SOLVE "|a - Copy.c" OTHER "|a copy 2.c" OTHER "|a_old.c" OTHER "|a - 副本.c" OTHER
         "|backup/a.c" OTHER,
         "sum: a.c"},
        {"hw copy/a.c" SOLVE "|hw copy/a.bak.c" OTHER, "sum: hw copy/a.c"},
        {"a.c" SOLVE "|gen.c" OTHER "|brute.cpp" OTHER "|tests/all.c" OTHER, "sum: a.c"},
        {"main.c" OTHER "|Sum.c" SOLVE, "sum: Sum.c"},
        {"sum.c=// Hello, World\nint main() { puts(1); }|mine.c" SOLVE, "sum: mine.c"},
        {"a.c" SOLVE "|b.c" OTHER "|hw.cbp=<Unit filename=\"b.c\">", "sum: b.c~"},
        {"hw/a.c" SOLVE "|again/hw/a.c" SOLVE, "sum: again/hw/a.c"},
        {"main.py=def print_hi(n): "
         "print(n)\nprint_hi('PyCharm')|hw.py=print(input())|e/pyvenv.cfg=|e/bin/x.py=print(1)",
         "sum: hw.py"},
        {"src/App.java" JAVA("App", "") "|src/Checks.java=import org.junit.Test; class Checks "
                                        "{}|src/module-info.java=module m {}",
         "sum: src/App.java"}};
    assert_outcomes(one_problem, cases, G_N_ELEMENTS(cases));
}

TEST(a_program_gets_the_sources_that_it_uses) {
    static const char *const cases[][2] = {
        {"m.c" MAIN("f();") "|f.c=int f() { return g(); }|g.c=int g() {}|h.c=int h() "
                            "{}|old/g.c=int g() { 1; }",
         "sum: f.c g.c m.c"},
        {"m.c" MAIN("f();") "|f.c=int f() {}\n#ifdef TEST\nint main() {}\n#endif\n",
         "sum: f.c m.c"},
        {"m.cpp=#include \"Q.h\"\nint main() { max(1, 2); }|q.h=namespace n { class Q { Q(); }; "
         "extern int k; }|"
         "q.cpp=namespace n { Q::Q() : a(1) {} }|k.cpp=int k = 1;|scrap.cpp=int max(int a) {",
         "sum: k.cpp m.cpp q.cpp q.h"},
        {"sum.py=def add(): pass|run.py=from sum import add\nimport "
         "lib.io|lib/__init__.py=|lib/io.py=x = 1|test_it.py=import run",
         "sum: lib/__init__.py lib/io.py run.py sum.py"},
        {"Main.java" JAVA("Main", "new Stack();") "|Stack.java" JAVA(
             "Stack", "") "|Unused.java=class Unused {",
         "sum: Main.java Stack.java"},
        {"test.py=import util; print(util.N)|util.py=N = 1\ndef f(): pass", "sum: test.py util.py"},
        {"m.c=#include <f.h>\n#include <time.h>\nint main() {}|Inc/f.h=|time.h=",
         "sum: Inc/f.h m.c"},
        {"list_copy.c" MAIN("f();") "|f.c=int f() {}", "sum: f.c list_copy.c"},
        {"a.pas=uses Lists; begin end.|lists.pas={ x } unit lists;", "sum: a.pas lists.pas"},
        {"src/main.rs=mod io; fn main<'a>() {}|src/io/mod.rs=pub fn f() {}|build.rs=fn main() {}",
         "sum: src/io/mod.rs src/main.rs"},
        {"a.go=package main\nfunc main() {}|b.go=package main|b_test.go=package main",
         "sum: a.go b.go"}};
    assert_outcomes(one_problem, cases, G_N_ELEMENTS(cases));
}

TEST(what_is_unclear_is_pending) {
    static const char *const cases[][2] = {
        {"a.c" SOLVE "|b.c" OTHER, "??"},
        {"sum.c" SOLVE "|sum (1).c" OTHER, "??"},
        {"sum.c" SOLVE "|sum.py=print(input())", "??"},
        {"m.c" MAIN("f();") "|f1.c=int f() { 1; }|f2.c=int f() { 2; }", "?"},
        {"a.c=int mian() {}|old/a.c" OTHER, "?"},
        {"a.js=x|README.md=x", "?"},
        {"report.pdf=x|a.exe=x", "?"},
        {"cmake-build-debug/a=x|cmake-build-debug/b=x", "?"},
        {"a.c" SOLVE "|final.zip=cut short", "sum: a.c?"}};
    assert_outcomes(one_problem, cases, G_N_ELEMENTS(cases));
}

TEST(a_choice_is_in_doubt_where_another_file_may_be_the_program) {
    static const char *const cases[][2] = {
        {"a.js=x|gen.py=print(1)", "sum: gen.py~"},
        {"sum=x|gen.py=print(1)", "sum: gen.py~"},
        {"a.c.txt=x|main.c" MAIN("puts(\"Hello, World\");"), "sum: main.c~"},
        {"main.c=|report.pdf=x", "sum: main.c~"},
        {"AppTest.java=import org.junit.Test; class AppTest {}|App.class=x", "sum: AppTest.java~"},
        {"sum.py=import unittest\nprint(input())|plot.py=print(1)", "sum: plot.py~"},
        {"test.c" SOLVE "|practice.c" OTHER, "sum: practice.c~"},
        {"sum.c" OTHER "|sum_final.c" SOLVE, "sum: sum.c~"},
        {"main_old.c" OTHER "|main.js=x", "sum: main_old.c~"},
        {"sum.c" SOLVE "|test.c" OTHER "|sum_old.c" OTHER "|run.sh=x|report.pdf=x", "sum: sum.c"},
        {"calc.c" SOLVE "|run.sh=x|test_calc.py=import unittest\nprint(1)", "sum: calc.c"}};
    assert_outcomes(one_problem, cases, G_N_ELEMENTS(cases));
}

TEST(each_problem_finds_its_own_files) {
    static const char *const cases[][2] = {
        {"A.c" MAIN("f();") "|HW3_ann.c" MAIN("f(); 1;") "|util.c=int f() {}",
         "A: A.c util.c B: HW3_ann.c util.c"},
        {"hw3/a.c" SOLVE "|hw3/main.c" OTHER, "A: hw3/a.c B: hw3/main.c"},
        {"A.java" JAVA("A", "int B;") "|B.java" JAVA("B", ""), "A: A.java B: B.java"},
        {"A.c" SOLVE "|old/A.c" OTHER "|A_v1.c" OTHER "|A.in=1|notes.docx=x|gen.c" OTHER, "A: A.c"},
        {"A.c" SOLVE "|second.c" OTHER, "A: A.c?"},
        {"A/A.c" SOLVE "|A/B.c" OTHER, "A: A/A.c?"},
        {"old/A.c" SOLVE "|main.c" OTHER, "??"},
        {"A.c" SOLVE "|B.docx=x", "A: A.c?"},
        {"notes.docx=x", "?"}};
    assert_outcomes(two_problems, cases, G_N_ELEMENTS(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_ides_and_drafts_leave_is_passed_over),
        cmocka_unit_test(a_program_gets_the_sources_that_it_uses),
        cmocka_unit_test(what_is_unclear_is_pending),
        cmocka_unit_test(a_choice_is_in_doubt_where_another_file_may_be_the_program),
        cmocka_unit_test(each_problem_finds_its_own_files)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
