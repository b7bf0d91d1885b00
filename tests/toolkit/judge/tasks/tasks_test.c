/* Managers, passes, dialogues and what a test may bring. Both sides are shell scripts. */
#include "tests/support/unit.h"
#include "toolkit/base/scratch.h"
#include "toolkit/formats/cms/convention.h"
#include "toolkit/judge/runner.h"

typedef struct {
    Task task;
    const char *manager, *interactor, *checker, *program;
    const CheckerConvention *convention;
    TestData test;          /* its input is "7" */
    const char *expected;   /* the start of "VERDICT SHARE MESSAGE" */
    const char *transcript; /* unless NULL, it is run again, and this is what is recorded */
} Case;

static BuildOptions options;

static ProgramSource script(const char *text) {
    return (ProgramSource){text ? g_strdup("script.sh") : NULL,
                           .text = text ? g_bytes_new_static(text, strlen(text)) : NULL};
}

static Executable *jury_program(const ProgramSource *source) {
    return source->path ? executable_of_source("the jury", source, jury_limits, &options, NULL)
                        : NULL;
}

static void assert_attempt(Attempt attempt, const Case *each, bool is_recorded) {
    const Ruling *ruling = &attempt.ruling;
    g_autofree char *got = g_strdup_printf("%s %g %s", verdict_name(ruling->verdict),
                                           ruling->award.value, ruling->message);
    g_autofree char *text = transcript_text(attempt.transcript);
    attempt_clear(&attempt);
    if (!g_str_has_prefix(got, each->expected))
        fail_msg("%s: expected '%s', got '%s'", each->program, each->expected, got);
    if (is_recorded) assert_contains(text, each->transcript);
}

static void assert_case(const Case *each) {
    g_autoptr(Problem) problem = problem_new("id", "Name", (JudgeLimits){20000, 1 << 28, 1 << 20});
    problem->is_scored = true;
    problem->task = each->task;
    problem->task.manager.source = script(each->manager);
    problem->interactor = script(each->interactor);
    problem->checker = script(each->checker);
    const CheckerConvention *usual = each->manager ? &cms_convention : &icpc_convention;
    g_autoptr(Executable) manager = jury_program(&problem->task.manager.source),
                          interactor = jury_program(&problem->interactor),
                          own = jury_program(&problem->checker);
    g_autoptr(Checker) checker = own_checker_new((OwnPrograms){
        own, interactor, manager, {.convention = each->convention ? each->convention : usual}});
    ProgramSource source = script(each->program);
    g_autoptr(Sources) sources = sources_load(&source, NULL, options.languages, NULL);
    program_source_clear(&source);
    g_autoptr(Program) program = program_compile(sources, &options, NULL);
    g_autoptr(Runner) runner =
        runner_new(program, (JudgeRules){problem, checker, .limits = problem->limits});
    g_autoptr(GBytes) input = g_bytes_new_static("7\n", 2);
    TestData test = each->test;
    test.input = input;
    assert_attempt(runner_try(runner, &test), each, false);
    if (each->transcript) assert_attempt(runner_record(runner, &test), each, true);
}

#define ASSERT_CASES(cases)                                                                        \
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) assert_case(&(cases)[i])

#define SQUARES "read n; echo $((n * n))"
#define MANAGES "read n; exec 3<$1 4>$2; echo $n >&4; read m <&3; "
#define SCORES "[ \"$m\" = 49 ] && echo 1 || { echo 0; echo \"got '$m'\" >&2; }"
#define BY_NAME                                                                                    \
    {                                                                                              \
        .manager = {.processes = 1, .passes_names = true }                                         \
    }

TEST(a_manager_talks_over_named_pipes_or_standard_streams) {
    static const Case cases[] = {
        {.manager = MANAGES SCORES,
         .program = SQUARES,
         .expected = "AC 0",
         .transcript = "< 7\n> 49\n"},
        {BY_NAME, MANAGES SCORES, .program = "exec <$1 >$2; " SQUARES, .expected = "AC 0",
         .transcript = "< 7\n> 49\n"},
        {.manager = MANAGES "cmp input.txt /dev/stdin && echo 0.25",
         .program = SQUARES,
         .expected = "AC 0.25"},
        {.manager = MANAGES SCORES, .program = "echo 5; exit 1", .expected = "WA 0 got '5'"},
        {BY_NAME, MANAGES SCORES, .program = "exit 1", .expected = "RE"},
        {BY_NAME, MANAGES SCORES, .program = "exit 0", .expected = "WA 0 got ''"},
        {BY_NAME, "exit 1", .program = "cat $1; exit 1", .expected = "JE"},
        {BY_NAME, "echo 1", .program = "sleep 0.1; cat $1", .expected = "AC"},
        /* Each side closes its pipe, and goes on. */
        {BY_NAME, "cat >$2; m=$(cat $1); " SCORES, .program = "n=$(cat $1); echo $((n * n)) >$2",
         .expected = "AC", .transcript = "< 7\n> 49\n"},
        {BY_NAME, "m=$(cat $1); echo >$2; " SCORES, .program = "echo 49 >$2; read n <$1",
         .expected = "AC"},
    };
    ASSERT_CASES(cases);
}

#define MANAGES_BACKWARDS "read n; exec 3>$1; echo $n >&3; sleep 0.05; read m <$2; "

TEST(a_manager_and_its_stub_may_use_their_pipes_the_other_way_round) {
    static const Case cases[] = {
        {BY_NAME, MANAGES_BACKWARDS SCORES, .program = "exec <$2 >$1; " SQUARES, .expected = "AC",
         .transcript = "< 7\n> 49\n"},
        {BY_NAME, MANAGES_BACKWARDS SCORES, .program = "read n <$2; echo 5 >$1; exit 1",
         .expected = "WA", .transcript = "> 5\n"},
        {BY_NAME, MANAGES_BACKWARDS SCORES, .program = "exit 1", .expected = "RE",
         .transcript = "< 7\n"},
        {BY_NAME, "cat >$1; m=$(cat $2); " SCORES, .program = "n=$(cat $2); echo $((n * n)) >$1",
         .expected = "AC", .transcript = "< 7\n> 49\n"},
        {BY_NAME, "seq 400000 >$1; echo 1", .program = ":", .expected = "AC",
         .transcript = "< 400000\n"},
        {BY_NAME, "seq 400000 >$2; echo 1", .program = ":", .expected = "AC",
         .transcript = "< 400000\n"},
    };
    ASSERT_CASES(cases);
}

/* The second process gets what the first said, and its pipes are opened only then. */
#define RELAYS "cat >$2; cat $1 >$4; m=$(cat $3); "
#define TWO(names)                                                                                 \
    {                                                                                              \
        .manager = {.processes = 2, .passes_names = (names), .passes_index = true }                \
    }

TEST(each_process_has_its_own_number_and_sandbox) {
    static const Case cases[] = {
        {TWO(false), RELAYS SCORES, .program = "read n; [ $1 = 0 ] && echo $((n * n)) || echo $n",
         .expected = "AC", .transcript = "0< 7\n0> 49\n1< 49\n1> 49\n"},
        {TWO(true), RELAYS SCORES,
         .program = "n=$(cat $1); [ $3 = 0 ] && echo 49 >note; cat note >$2; :",
         .expected = "WA 0 got ''"},
        {TWO(false), RELAYS SCORES, .program = "read n; [ $1 = 1 ] || exit 3; echo 49",
         .expected = "RE 0 exit code 3"},
    };
    ASSERT_CASES(cases);
}

#define ASKS "cat $1; read reply; [ \"$reply\" = 49 ] && exit 42; exit 43"

TEST(a_dialogue_is_decided_by_what_is_said_and_not_by_who_is_quicker) {
    static const Case cases[] = {
        {.interactor = "sleep 0.1; " ASKS, .program = "echo 5; exit 1", .expected = "WA"},
        {.interactor = ASKS, .program = "echo 5; sleep 0.1; exit 1", .expected = "WA"},
        {.interactor = "sleep 0.1; " ASKS, .program = "exit 1", .expected = "RE"},
        {.interactor = "read m || exit 1", .program = "exit 3", .expected = "RE"},
        {.interactor = "read m || exit 1", .program = "exit 0", .expected = "JE"},
        {.interactor = ASKS, .program = "exec >&-; cat >/dev/null; exit 1", .expected = "RE"},
        {.interactor = "cat $1; exec >&-; read m; exit 42",
         .program = "cat",
         .expected = "AC",
         .transcript = "< 7\n> 7\n"},
        {.interactor = "cat >/dev/null; echo; exit 42",
         .program = "exec >&-; read n",
         .expected = "AC"},
        /* The wall limit is little over a second. */
        {.interactor = "sleep 1.6; " ASKS,
         .program = SQUARES,
         .test.time_ms = 200,
         .expected = "AC"},
        {.interactor = ASKS,
         .program = "read n; read m",
         .test.time_ms = 80,
         .expected = "TLE 0 over the wall time limit of 1080 ms, asleep or waiting; both sides"},
    };
    ASSERT_CASES(cases);
}

TEST(a_long_dialogue_keeps_its_start_and_its_end) {
    static const Case cases[] = {
        {.interactor = "for i in $(seq 100); do echo $i; read m; done; exit 43",
         .program = "cat",
         .expected = "WA",
         .transcript = "< 20\n> 20\n... 360 bytes left out\n< 81\n"},
        {.interactor = "seq 300000; exec >&-; wc -l >&2; exit 43",
         .program = "tail -n 1",
         .expected = "WA 0 1",
         .transcript = "< 300000\n> 300000\n"},
    };
    ASSERT_CASES(cases);
}

/* The first pass must give 49, and the second the square of that. */
#define TWO_PASSES(next)                                                                           \
    "read m; [ $m = $(($(cat $1) * $(cat $1))) ] || exit 43; [ -e $3/seen ] || { echo >$3/seen; "  \
    "echo $m >" next "; }; exit 42"

TEST(passes_follow_each_other_through_the_feedback_folder) {
    static const Case cases[] = {
        {{.passes = 2},
         .checker = TWO_PASSES("$3/nextpass.in"),
         .program = SQUARES,
         .expected = "AC",
         .transcript = "pass 1\n< 7\n> 49\npass 2\n< 49\n> 2401\n"},
        {{.passes = 2},
         .interactor = "cat $1; " TWO_PASSES("$3/nextpass.in"),
         .program = "read n; echo 49",
         .expected = "WA 0 pass 2",
         .transcript = "pass 2\n< 49\n> 49\n"},
        {{.passes = 2},
         .checker = TWO_PASSES("$3/nextpass.in"),
         .program = "[ ! -e note ] || exit 1; echo >note; " SQUARES,
         .expected = "AC"},
        {{.passes = 3},
         .checker = "echo >$3/nextpass.in; exit 42",
         .program = ":",
         .expected = "JE 0 pass 3: the jury asks for more"},
        {{.passes = 2},
         .checker = "echo >$3/nextpass.in; exit 43",
         .program = ":",
         .expected = "JE"},
        {{.passes = 2},
         .checker = "echo >$3/nextpass.in; exit 42",
         .program = "read n; [ \"$n\" ]",
         .expected = "RE 0 pass 2"},
        {{.passes = 2},
         .checker =
             "[ -e $3/score.txt ] || { echo 3 >$3/score.txt; echo >$3/nextpass.in; }; exit 42",
         .program = ":",
         .expected = "AC 3"},
    };
    ASSERT_CASES(cases);
}

TEST(passes_follow_each_other_through_a_state_or_an_output) {
    static const Case cases[] = {
        {{.passes = 2, PASS_BY_STATE},
         .checker =
             "[ -e state.txt ] && exec cmp state.txt $2; echo kept >state.txt; echo >nextpass.in",
         .program = "cat state.txt; :",
         .convention = &testlib_convention,
         .expected = "AC",
         .transcript = "> kept\n"},
        {{.passes = 2, PASS_BY_OUTPUT},
         .checker = "cat $2",
         .program = SQUARES,
         .convention = &testlib_convention,
         .expected = "AC",
         .transcript = "< 49\n> 2401\n"},
        {{.passes = 2, PASS_BY_OUTPUT},
         .interactor = "cat $1; head -n 1 >$2",
         .checker = "cat $1 $2 >&2; exit 1",
         .program = SQUARES,
         .convention = &testlib_convention,
         .expected = "WA 0 pass 2: 49 2401"},
        {{.passes = 2, PASS_BY_OUTPUT_INTERACTIVE},
         .interactor = "cat $1; head -n 1 | tr 4 5 >$2",
         .checker = "cat $1 $2 >&2; exit 1",
         .program = SQUARES,
         .convention = &testlib_convention,
         .expected = "WA 0 pass 2: 59 3581"},
    };
    ASSERT_CASES(cases);
}

TEST(a_test_may_bring_arguments_files_and_limits) {
    g_autoptr(GBytes) word = g_bytes_new_static("word\n", 5);
    g_autoptr(FileSet) files = file_set_new();
    file_set_add(files, "in/list", word);
    const Case cases[] = {
        {.checker = "cat >&2; exit 43",
         .program = "echo $2; cat in/list",
         .test = {.arguments = (const char *const[]){"a", "b c", NULL}, .files = files},
         .expected = "WA 0 b c word"},
        {.checker = "exit 42",
         .program = "while :; do :; done",
         .test.time_ms = 30,
         .expected = "TLE 0 over the time limit of 30 ms"},
    };
    ASSERT_CASES(cases);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_manager_talks_over_named_pipes_or_standard_streams),
        cmocka_unit_test(a_manager_and_its_stub_may_use_their_pipes_the_other_way_round),
        cmocka_unit_test(each_process_has_its_own_number_and_sandbox),
        cmocka_unit_test(a_dialogue_is_decided_by_what_is_said_and_not_by_who_is_quicker),
        cmocka_unit_test(a_long_dialogue_keeps_its_start_and_its_end),
        cmocka_unit_test(passes_follow_each_other_through_the_feedback_folder),
        cmocka_unit_test(passes_follow_each_other_through_a_state_or_an_output),
        cmocka_unit_test(a_test_may_bring_arguments_files_and_limits)};
    g_autoptr(Scratch) folder = scratch_new(NULL, NULL);
    g_autofree char *table = scratch_path(folder, "table");
    g_file_set_contents(
        table, "languages: {sh: {extensions: .sh, run: 'sh {program}/{source}', may_fork: true}}",
        -1, NULL);
    g_autoptr(LanguageTable) languages = languages_load(table, NULL);
    options = (BuildOptions){languages, sandbox_check(NULL) ? ISOLATION_SANDBOX : ISOLATION_NONE,
                             .no_cache = true};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
