/* A problem's own checker and interactor, in each convention. Both sides are shell scripts. */
#include "tests/support/unit.h"
#include "toolkit/base/scratch.h"
#include "toolkit/formats/cms/convention.h"
#include "toolkit/formats/dmoj/convention.h"
#include "toolkit/judge/checkers/checkers.h"
#include "toolkit/judge/runner.h"

typedef struct {
    CheckerStyle style;
    const char *jury, *program;
    const char *expected; /* the start of "VERDICT AWARD MESSAGE" */
} Case;

static char *write_file(const Scratch *folder, const char *name, const char *text) {
    char *path = scratch_path(folder, name);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

/* The test is the input "7" with the answer "49". Each case runs twice, in the same sandboxes. */
static void assert_case(const Case *each, bool is_interactive) {
    g_autoptr(Scratch) folder = scratch_new(NULL, NULL);
    g_autofree char *table = write_file(
        folder, "table",
        "languages: {sh: {extensions: .sh, run: 'sh {program}/{source}', may_fork: true}}");
    g_autofree char *jury = write_file(folder, "jury.sh", each->jury),
                    *path = write_file(folder, "program.sh", each->program);
    g_autoptr(LanguageTable) languages = languages_load(table, NULL);
    const BuildOptions options = {
        languages, sandbox_check(NULL) ? ISOLATION_SANDBOX : ISOLATION_NONE, .no_cache = true};
    g_autoptr(Executable) tool = executable_of_source("the checker", &(ProgramSource){.path = jury},
                                                      jury_limits, &options, NULL);
    g_autofree char *comparer = write_file(folder, "cmp.sh", "cmp $2 $3 >&2");
    g_autoptr(Executable) then = executable_of_source(
        "the checker", &(ProgramSource){.path = comparer}, jury_limits, &options, NULL);
    OwnPrograms programs = {tool, .style = each->style};
    if (is_interactive)
        programs = (OwnPrograms){each->style.convention == &testlib_convention ? then : NULL, tool,
                                 .style = each->style};
    g_autoptr(Checker) checker = own_checker_new(programs);
    g_autoptr(Problem) problem = problem_new("id", "Name", (JudgeLimits){400, 1 << 28, 1 << 20});
    problem->is_scored = true;
    if (is_interactive) problem->interactor.path = g_strdup(jury);
    g_autoptr(Sources) sources =
        sources_load(&(ProgramSource){.path = path}, NULL, languages, NULL);
    g_autoptr(Program) program = program_compile(sources, &options, NULL);
    g_autoptr(Runner) runner = runner_new(
        program, (JudgeRules){.problem = problem, .checker = checker, .limits = problem->limits});
    g_autoptr(GBytes) input = g_bytes_new("7\n", 2), answer = g_bytes_new("49\n", 3);
    for (int run = 0; run < 2; run++) {
        g_auto(Attempt) attempt = runner_try(runner, &(TestData){input, .answer = answer});
        const Ruling *ruling = &attempt.ruling;
        g_autofree char *got =
            g_strdup_printf("%s %c%g %s", verdict_name(ruling->verdict), "=px"[ruling->award.kind],
                            ruling -> award.value, ruling->message);
        assert_true(attempt.run.memory_kib > 0 || ruling->verdict == VERDICT_JE);
        if (!g_str_has_prefix(got, each->expected))
            fail_msg("%s: expected '%s', got '%s'", each->jury, each->expected, got);
    }
}

#define RIGHT "read n; echo $((n * n))"
#define STYLE(name)                                                                                \
    { .convention = &name##_convention }

TEST(each_convention_hands_over_the_files_and_hears_the_reply) {
    static const Case cases[] = {
        {STYLE(icpc),
         "[ $(cat $1) = 7 ] && [ -z \"$(ls $3)\" ] && echo >$3/x && cmp - $2 && exit 42", RIGHT,
         "AC =0"},
        {STYLE(icpc), "echo too low >$3/judgemessage.txt; exit 43", RIGHT, "WA =0 too low"},
        {STYLE(icpc), "echo 2.5 >$3/score.txt; exit 42", RIGHT, "AC p2.5"},
        {STYLE(icpc), "echo 0.5 >$3/score_multiplier.txt; exit 42", RIGHT, "AC x0.5"},
        {STYLE(icpc), "exit 42", "exit 1", "RE"},
        {STYLE(testlib), "[ $(cat $2) = 5 ] && [ $(cat $3) = 49 ]", "echo 5", "AC =0"},
        {STYLE(testlib), "echo wrong output format >&2; exit 2", RIGHT, "WA =0 wrong output"},
        {STYLE(testlib), "echo points 12 good >&2; exit 7", RIGHT, "AC p12"},
        {{&testlib_convention, .points = POINTS_AS_PER_CENT},
         "echo points 1 >&2; exit 7",
         RIGHT,
         "AC x0.01"},
        {STYLE(cms), "[ $(cat $3) = 5 ] && echo 0.75", "echo 5", "AC x0.75"},
        {STYLE(cms), "echo 0; echo no path >&2", RIGHT, "WA =0 no path"},
        {STYLE(dmoj), "exit 1", RIGHT, "WA =0 the checker rejected"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) assert_case(&cases[i], false);
}

TEST(a_checker_that_fails_blames_no_contestant) {
    static const Case cases[] = {
        {STYLE(icpc), "exit 0", RIGHT, "JE =0 the checker failed: exit code 0"},
        {STYLE(icpc), "kill -SEGV $$", RIGHT, "JE =0 the checker failed: killed by SIGSEGV"},
        {STYLE(icpc), "echo 1 >$3/score.txt; exit 43", RIGHT, "JE"},
        {STYLE(icpc), "echo nan >$3/score.txt; exit 42", RIGHT, "JE"},
        {{&icpc_convention, .scores = SCORES_REQUIRED}, "exit 42", RIGHT, "JE"},
        {{&icpc_convention, .scores = SCORES_REFUSED},
         "echo 1 >$3/score.txt; exit 42",
         RIGHT,
         "JE"},
        {STYLE(testlib), "echo FAIL bad answer >&2; exit 3", RIGHT, "JE"},
        {STYLE(testlib), "printf 'Traceback (most recent call last):\\n  File x' >&2; exit 1",
         RIGHT, "JE"},
        {STYLE(testlib), "printf 'panic: x\\n\\ngoroutine 1 [running]:\\n' >&2; exit 2", RIGHT,
         "JE"},
        {STYLE(testlib), "printf 'log\\nException in thread \"main\"' >&2; exit 1", RIGHT, "JE"},
        {STYLE(cms), "echo 2", RIGHT, "JE"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) assert_case(&cases[i], false);
}

#define ASKS "cat $1; read reply; [ \"$reply\" = 49 ] && exit 42; exit 43"

TEST(an_interaction_blames_the_side_that_failed_first) {
    static const Case cases[] = {
        {STYLE(icpc), ASKS, RIGHT, "AC"},
        {STYLE(icpc), ASKS, "echo 5; cat >/dev/null; exit 1", "WA"},
        {STYLE(icpc), ASKS, "echo 5; while :; do :; done", "WA"},
        {STYLE(icpc), ASKS, "exit 0", "WA"},
        {STYLE(icpc), ASKS, "exit 1", "RE"},
        {STYLE(icpc), ASKS, "echo 49; cat >/dev/null; exit 1", "RE"},
        {STYLE(icpc), ASKS, "read n; read more", "TLE =0 over the wall time limit"},
        {STYLE(icpc), ASKS, "echo 49; head -c 3000000 /dev/zero", "AC"},
        {STYLE(icpc), "cat >/dev/null; head -c 3000000 /dev/zero && exit 43", "exit 0", "WA"},
        {STYLE(icpc), "exit 1", "cat; exit 1", "JE"},
        {STYLE(testlib), "cat $1; head -n 1 >$2", RIGHT, "AC"},
        {STYLE(testlib), "cat $1; head -n 1 >$2", "echo 5", "WA =0 team.out test.ans differ"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) assert_case(&cases[i], true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_convention_hands_over_the_files_and_hears_the_reply),
        cmocka_unit_test(a_checker_that_fails_blames_no_contestant),
        cmocka_unit_test(an_interaction_blames_the_side_that_failed_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
