/* Programs of several files, built and run for real. Each test works in a folder of its own. */
#include "toolkit/run/language/precompiled_header.h"
#include "toolkit/run/language/program.h"

#include <unistd.h>

#include "tests/support/unit.h"
#include "toolkit/base/scratch.h"
#include "toolkit/run/language/compilation.h"
#include "toolkit/run/language/icpc_dialect.h"
#include "toolkit/run/language/java_names.h"
#include "toolkit/run/language/toolchain.h"

static LanguageTable *languages;
static Isolation isolation = ISOLATION_NONE;

static void put(const char *path, const char *text) {
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static ProgramSource at(const char *path) { return (ProgramSource){.path = (char *)path}; }

/* What it prints, or why it cannot. */
static char *outcome(ProgramSource source, const SourceRules *rules) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Sources) sources = sources_load(&source, rules, languages, &error);
    const BuildOptions options = {.languages = languages, .isolation = isolation};
    g_autoptr(Program) program = sources ? program_compile(sources, &options, &error) : NULL;
    if (!program) return g_strconcat("error: ", error->message, NULL);
    if (program->compile_error) return g_strconcat("CE: ", program->compile_error, NULL);
    g_autoptr(Executable) executable = submission_executable(
        program, (RunLimits){9000, 30000, 256 << 20, .output_bytes = 1 << 20}, 0);
    g_auto(Run) run = {0};
    if (!execute(executable, &(RunInputs){0}, &run, &error)) fail_msg("%s", error->message);
    return g_strdup_printf("%.*s%s", (int)g_bytes_get_size(run.output), bytes_start(run.output),
                           run.errors);
}

static void assert_gives(ProgramSource source, const char *include_folder, const char *part) {
    g_autofree char *text =
        outcome(source, &(SourceRules){.include_folder = (char *)include_folder});
    assert_contains(text, part);
}

static void assert_gives_under(const SourceRules *rules, const char *path, const char *part) {
    g_autofree char *text = outcome(at(path), rules);
    assert_contains(text, part);
}

TEST(c_files_are_compiled_together_whatever_they_are_called) {
    put("c/-first.c",
        "#include <stdio.h>\n#include \"in/b.h\"\nint main(void) { printf(\"got %d\", b()); }");
    put("c/in/b.h", "int b(void);");
    put("c/in/@b.c", "int b(void) { return 7; }");
    put("c/.hidden.c", "junk");
    put("c/notes.txt", "junk");
    assert_gives(at("c"), NULL, "got 7");
    assert_gives(at("c"), NULL, "got 7"); /* from the cache */
    put("c/in/b.h", "#define b() 8");
    assert_gives(at("c"), NULL, "got 8");
}

TEST(python_starts_at_its_entry_point_or_else_by_name) {
    put("py/a.py", "print('from a')");
    put("py/helper.py", "WORD = 'from main'");
    assert_gives(at("py"), NULL, "from a");
    put("py/Main.py", "import helper\nprint(helper.WORD)");
    assert_gives(at("py"), NULL, "from main");
    put("py/__main__.py", "print('from dunder')");
    assert_gives(at("py"), NULL, "from dunder");
    ProgramSource source = at("py");
    source.entry_point = (char *)"a.py";
    assert_gives(source, NULL, "from a");
    source.entry_point = (char *)"gone.py";
    assert_gives(source, NULL, "CE: the entry point gone.py");
}

TEST(java_starts_at_the_class_with_a_main_method) {
    put("java/A.java", "public class A { static int n() { return 5; } }");
    put("java/B.java", "public class B { public static void main(String[] w) { "
                       "System.out.print(\"got \" + A.n()); } }");
    assert_gives(at("java"), NULL, "got 5");
}

TEST(only_a_static_main_of_strings_makes_a_main_class) {
    static const char *const decoys[] = {"public void main(String[] w) {}",
                                         "public static void main() {}",
                                         "public static void main(int[] w) {}",
                                         "public static void main(String w) {}",
                                         "public static void main(String[] w, int n) {}",
                                         "static void main(String[] w) {}",
                                         "public static int n; void main(String[] w) {}"};
    static const char *const mains[] = {
        "class B { static public void main(final java.lang.String... w) {} }",
        "class B { public static @SuppressWarnings({\"a\"}) void main(String w[]) {} }",
        "interface B { static void main(String[] w) {} }"};
    for (size_t i = 0; i < G_N_ELEMENTS(decoys) * G_N_ELEMENTS(mains); i++) {
        char *text = g_strdup_printf("public class A { %s } %s", decoys[i % G_N_ELEMENTS(decoys)],
                                     mains[i / G_N_ELEMENTS(decoys)]);
        g_autoptr(GBytes) source = g_bytes_new_take(text, strlen(text));
        g_auto(JavaNames) names = java_names_of(source);
        assert_string_equal(names.main_class, "B");
    }
}

TEST(included_files_replace_a_submissions_and_may_hold_the_main_file) {
    put("solution.py", "def answer(): return 'theirs'");
    put("include/python3/main.py", "import solution\nprint('got', solution.answer())");
    put("include/default/data.h", "#define WORD \"got default\"");
    assert_gives(at("solution.py"), "include", "got theirs");
    put("own/a.c", "#include <stdio.h>\n#include \"data.h\"\nint main(void) { puts(WORD); }");
    put("own/data.h", "#define WORD \"got own\"");
    assert_gives(at("own"), "include", "got default");
}

static Grader *add_grader(SourceRules *rules, const char *language, const char *files) {
    Grader *grader = source_rules_add_grader(rules, language);
    if (files) grader->files = g_strsplit(files, " ", -1);
    return grader;
}

TEST(a_grader_is_compiled_with_a_submission_in_its_language) {
    put("sol/grader.c",
        "#include <stdio.h>\n#include \"task.h\"\nint main(void) { printf(\"got %d\", f()); }");
    put("sol/task.h", "int f(void);");
    put("sol/grader.py", "import task\nprint('got', task.f())");
    SourceRules rules = {0};
    add_grader(&rules, "c", "sol/grader.c sol/task.h");
    Grader *python = add_grader(&rules, "python3", "sol/grader.py");
    python->entry_point = g_strdup("grader.py");
    python->submission_name = g_strdup("task.py");
    put("grader.c", "#include \"task.h\"\nint f(void) { return 3; }");
    put("main.py", "def f(): return 4");
    put("own-main.c", "int f(void) { return 3; } int main(void) {}");
    put("other.go", "");
    assert_gives_under(&rules, "grader.c", "got 3");
    assert_gives_under(&rules, "main.py", "got 4");
    assert_gives_under(&rules, "own-main.c", "multiple definition of `main'");
    assert_gives_under(&rules, "other.go",
                       "CE: the problem has no grader for go, only for: c, python3");
    source_rules_clear(&rules);
}

TEST(a_problem_may_put_text_around_a_submission_and_choose_its_macros) {
    SourceRules rules = {
        .macros = g_strsplit("EVAL", " ", -1), .are_graders_optional = true, .is_unbuffered = true};
    Grader *grader = add_grader(&rules, "c", NULL);
    grader->before = g_strdup("#include <stdio.h>\n#include <unistd.h>");
    grader->after = g_strdup("int main(void) { printf(\"got %d\", f()); _exit(0); }");
    grader->macros = g_strsplit("MORE", " ", -1);
    put("part.c", "\xEF\xBB\xBF#ifndef ONLINE_JUDGE\nint f(void) { return EVAL + MORE; }\n#endif "
                  "// no line break");
    put("free.py", "import os\nprint('got free')\nos._exit(0)");
    assert_gives_under(&rules, "part.c", "got 2");
    assert_gives_under(&rules, "free.py", "got free");
    source_rules_clear(&rules);
}

TEST(files_beside_it_are_not_compiled) {
    put("check.x", "#include <stdio.h>\n#include \"lib.h\"\nint main(void) { puts(WORD); }");
    put("files/lib.h", "#define WORD \"got lib\"");
    put("files/other.c", "junk");
    ProgramSource source = at("check.x");
    source.language = (char *)"C";
    source.beside = (char *[]){(char *)"files/lib.h", (char *)"files/other.c", NULL};
    assert_gives(source, NULL, "got lib");
}

static Executable *jury_program(const char *path, const char *language, RunLimits limits) {
    ProgramSource source = at(path);
    source.language = (char *)language;
    return executable_of_source("it", &source, limits,
                                &(BuildOptions){languages, .isolation = isolation}, NULL);
}

static char *describe_run(Executable *executable, RunInputs inputs) {
    g_auto(Run) run = {0};
    assert_true(execute(executable, &inputs, &run, NULL));
    g_autofree char *end = run_describe_end(&run);
    GBytes *log = file_set_find(run.made, "log");
    return g_strdup_printf("%s: %.*s%.*s", end, (int)g_bytes_get_size(run.output),
                           bytes_start(run.output), log ? (int)g_bytes_get_size(log) : 0,
                           bytes_start(log));
}

static void assert_forks_run_as_the_script_does(const char *language) {
    RunLimits limits = jury_limits;
    limits.memory_bytes = 100 << 20;
    g_autoptr(Executable) script = jury_program("forked", language, limits);
    g_autoptr(GBytes) input = g_bytes_new_static("a\r\nb", 4);
    static const char *const actions[] = {
        "print(__name__, sys.argv[2:], repr(sys.stdin.read()))",
        "print(open('lent').read(), os.listdir('dir'))",
        "helper.seen.append(1); print(helper.seen, [name for name in dir() if name[0] != '_'])",
        "print('é', file=sys.stderr); sys.exit(43)",
        "import threading; threading.Timer(0.01, print, ['late']).start()",
        "sys.tracebacklimit = 0; os.fork() or os._exit(0)",
        "os.abort()"};
    for (size_t i = 0; i < G_N_ELEMENTS(actions) + 2; i++) {
        RunInputs inputs = {
            input,
            (const char *const[]){actions[i % G_N_ELEMENTS(actions)], "", "x y", NULL},
            {{"dir/", .bytes = NULL}, {"lent", .bytes = input}},
            .errors_file = "log",
            .wants_files = true};
        g_autofree char *forked = describe_run(script, inputs);
        g_autoptr(Executable) unused = jury_program("forked", language, limits);
        g_autofree char *fresh = describe_run(unused, inputs);
        assert_string_equal(forked, fresh);
    }
    /* Forks share the seed of their hashes, which shows that they are forks, but not that of
     * random. */
    const RunInputs hashes = {.arguments = (const char *const[]){"print(hash('a'))", NULL}};
    const RunInputs draws = {.arguments = (const char *const[]){"print(random.random())", NULL}};
    g_autofree char *hash = describe_run(script, hashes), *again = describe_run(script, hashes);
    g_autofree char *draw = describe_run(script, draws), *next = describe_run(script, draws);
    assert_string_equal(hash, again);
    assert_string_not_equal(draw, next);
    g_autofree char *hog = describe_run(
        script, (RunInputs){.arguments = (const char *const[]){"len(b'x' * (300 << 20))", NULL}});
    assert_contains(hog, "over the memory limit");
}

TEST(a_jurys_python_script_runs_the_same_in_a_fork_of_its_interpreter) {
    put("forked/main.py", "import os, random, sys, helper\nexec(sys.argv[1])");
    put("forked/helper.py", "seen = []");
    assert_forks_run_as_the_script_does("python");
    if (toolchain_is_installed(language_named(languages, "pypy", NULL), NULL))
        assert_forks_run_as_the_script_does("pypy");
}

TEST(a_header_that_the_jurys_programs_share_is_precompiled_by_its_bytes) {
    for (int i = 0; i < 7; i++) {
        g_autofree char *header =
            g_strdup_printf("#pragma once\n#include <stdio.h>\n#ifndef BASE\n#define BASE "
                            "%d\n#endif\nint base() { return BASE; }%5000s",
                            i < 6 ? 10 : 20, "");
        g_autofree char *source = g_strdup_printf("%s#include \"lib.h\"\n#include \"lib.h\"\nint "
                                                  "main() { printf(\"%%d\", base() + %d); }",
                                                  i == 5 ? "#define BASE 30\n" : "", i);
        put("shared/lib.h", header);
        put("shared/main.cpp", source);
        g_autoptr(Executable) program = jury_program("shared", NULL, jury_limits);
        g_autofree char *got = describe_run(program, (RunInputs){0});
        g_autofree char *expected = g_strdup_printf("exit code 0: %d", (i == 5   ? 30
                                                                        : i == 6 ? 20
                                                                                 : 10) +
                                                                           i);
        assert_string_equal(got, expected);
        assert_int_equal(g_file_test("pushkit/headers", G_FILE_TEST_IS_DIR), i >= 3);
    }
}

TEST(the_standard_header_goes_first_only_where_that_changes_nothing) {
    static const struct {
        const char *header, *opening;
        bool is_jurys, suits;
    } cases[] = {{"int f();", "#include \"lib.h\" // ours\n#include <map>\n", true, true},
                 {"int f();", "#include \"lib.h\"\n", false, false},
                 {"int f();", "#include \"lib.h\"\n#define int long\n", true, false},
                 {"#define NDEBUG", "#include \"lib.h\"\n", true, false},
                 {"#define _GLIBCXX_DEBUG", "#include \"lib.h\"\n", true, false},
                 {"#pragma GCC optimize(\"O3\")", "#include \"lib.h\"\n", true, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(cases[i].opening, "#include <bits/stdc++.h>\n", NULL);
        put("later/lib.h", cases[i].header);
        put("later/main.cpp", text);
        const ProgramSource source = at("later");
        g_autoptr(Sources) sources = sources_load(&source, NULL, languages, NULL);
        sources->is_jurys = cases[i].is_jurys;
        assert_int_equal(precompiled_header_suits(sources), cases[i].suits);
    }
}

TEST(only_the_jury_may_bring_scripts) {
    put("tool/build", "gcc -o made tool.c && echo 'exec \"$(dirname \"$0\")/made\" run' >run");
    put("tool/run", "echo stale");
    put("tool/tool.c", "#include <stdio.h>\nint main(int n, char **w) { printf(\"got %d\", n); }");
    ProgramSource source = at("tool");
    assert_gives(source, NULL, "got 1");
    source.may_script = true;
    assert_gives(source, NULL, "got 2");
    put("tool/build", "#!/bin/sh\nrm run");
    assert_gives(source, NULL, "CE: the build script left no");
    put("tool/build", "echo broken >&2; exit 1");
    assert_gives(source, NULL, "CE: broken");
}

TEST(a_link_may_not_leave_a_contestants_folder) {
    put("linked/main.py", "print(open(__file__[:-7] + 'data').read())");
    put("linked.ans", "the answer");
    assert_int_equal(symlink("../linked.ans", "linked/data"), 0);
    ProgramSource source = at("linked");
    assert_gives(source, NULL, "error: linked/data: the link leads out");
    source.trusts_links = true;
    assert_gives(source, NULL, "the answer");
    assert_int_equal(symlink(".", "linked/loop"), 0);
    assert_gives(source, NULL, "form a loop");
}

TEST(too_many_files_are_a_compile_error) {
    for (int i = 0; i <= SOURCES_MAX_FILES; i++) {
        g_autofree char *path = g_strdup_printf("many/%d.py", i);
        put(path, "");
    }
    assert_gives(at("many"), NULL, "CE: the program is over the limit of 200 files");
}

TEST(what_this_machine_lacks_is_told_from_other_trouble) {
    put("table.yaml", "languages: {cpp: {compile: 'no-such-g++ {source}'}}");
    g_autoptr(LanguageTable) table = languages_load("table.yaml", NULL);
    static const char *const cases[][2] = {
        {"a.hs", "no language"}, {"a.cpp", "no-such-g++"}, {"a.c", NULL}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        put(cases[i][0], "");
        const ProgramSource source = at(cases[i][0]);
        g_autofree char *why = program_why_unsupported(&source, table);
        if (cases[i][1]) assert_contains(why, cases[i][1]);
        else assert_null(why);
    }
    assert_null(program_why_unsupported(&(ProgramSource){.path = (char *)"missing.c"}, table));
}

static void assert_dialect(const LanguageTable *table, const char *path, const char *text,
                           const char *name) {
    put(path, text);
    ProgramSource source = {.path = g_strdup(path)};
    icpc_dialect_choose(&source, table, NULL);
    assert_string_equal(source.language ? source.language : "", name);
    program_source_clear(&source);
}

TEST(the_icpc_format_has_its_own_dialects_unless_the_user_chose) {
    const bool has_pypy = toolchain_is_installed(language_named(languages, "pypy", NULL), NULL);
    assert_dialect(languages, "d.py", "#!/usr/bin/env python3\n# not python2",
                   has_pypy ? "pypy" : "");
    assert_dialect(languages, "d.py", "#!/usr/bin/python2.7\n", "python2");
    assert_dialect(languages, "d.cc", "", "cpp23");
    ProgramSource chosen = {
        .path = (char *)"d.cc", .language = (char *)"cpp", .is_language_final = true};
    icpc_dialect_choose(&chosen, languages, NULL);
    assert_string_equal(chosen.language, "cpp");
    put("own.yaml", "languages: {python: {compile: ~}, cpp: {compile: 'c++ {source}'}}");
    g_autoptr(LanguageTable) table = languages_load("own.yaml", NULL);
    assert_dialect(table, "d.py", "", "");
    assert_dialect(table, "d.cc", "", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_files_are_compiled_together_whatever_they_are_called),
        cmocka_unit_test(python_starts_at_its_entry_point_or_else_by_name),
        cmocka_unit_test(java_starts_at_the_class_with_a_main_method),
        cmocka_unit_test(only_a_static_main_of_strings_makes_a_main_class),
        cmocka_unit_test(included_files_replace_a_submissions_and_may_hold_the_main_file),
        cmocka_unit_test(a_grader_is_compiled_with_a_submission_in_its_language),
        cmocka_unit_test(a_problem_may_put_text_around_a_submission_and_choose_its_macros),
        cmocka_unit_test(files_beside_it_are_not_compiled),
        cmocka_unit_test(a_jurys_python_script_runs_the_same_in_a_fork_of_its_interpreter),
        cmocka_unit_test(a_header_that_the_jurys_programs_share_is_precompiled_by_its_bytes),
        cmocka_unit_test(the_standard_header_goes_first_only_where_that_changes_nothing),
        cmocka_unit_test(only_the_jury_may_bring_scripts),
        cmocka_unit_test(a_link_may_not_leave_a_contestants_folder),
        cmocka_unit_test(too_many_files_are_a_compile_error),
        cmocka_unit_test(what_this_machine_lacks_is_told_from_other_trouble),
        cmocka_unit_test(the_icpc_format_has_its_own_dialects_unless_the_user_chose)};
    g_autoptr(Scratch) folder = scratch_new(NULL, NULL);
    if (!folder || chdir(folder->path) != 0) return 1;
    g_setenv("XDG_CACHE_HOME", folder->path, TRUE);
    g_setenv("XDG_CONFIG_HOME", folder->path, TRUE);
    g_autoptr(LanguageTable) table = languages = languages_load(NULL, NULL);
    isolation_choose(false, CODE_OWN, NULL, &isolation, NULL);
    return table ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
