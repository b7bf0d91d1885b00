/* The rules on margins and on the machine's speed, tried on made-up times. */
#include "tests/support/problems.h"
#include "tests/support/unit.h"
#include "toolkit/verify/speed.h"
#include "toolkit/verify/steps.h"

enum { ANY_SCORE = -1, STOPPED = 2000, TEST_COUNT = 8 };

typedef struct {
    const char *name;
    JuryKind kind;
    int score;
    const char *verdicts;
    int cpu_ms[TEST_COUNT];
    VerdictSet also_allowed;
} Story;

static JuryProgram entry_of(const Story *story) {
    static GPtrArray no_messages;
    static GArray no_rules;
    static const VerdictSet verdicts[KIND_COUNT] = {1U << VERDICT_AC, 1U << VERDICT_WA,
                                                    1U << VERDICT_TLE, 1U << VERDICT_RE,
                                                    1U << VERDICT_WA | 1U << VERDICT_TLE};
    return (JuryProgram){.name = (char *)story->name,
                         .kind = story->kind,
                         .verdicts = verdicts[story->kind] | story->also_allowed,
                         .has_score = story->score != ANY_SCORE,
                         .least_score = story->score,
                         .most_score = story->score,
                         .on_tests = &no_rules,
                         .shows_margin = true,
                         .messages = &no_messages};
}

static SubmissionResult *result_of(const Problem *problem, const Story *story) {
    SubmissionResult *result = example_result(problem, story->verdicts);
    for (int i = 0; i < TEST_COUNT; i++) {
        result->tests[i].cpu_ms = story->cpu_ms[i];
        result->tests[i].was_stopped = story->cpu_ms[i] == STOPPED;
    }
    return result;
}

/* A line for each check. The stories end with one that has no name. */
static char *margins_of(bool is_scored, bool timing, const Story *stories) {
    g_autoptr(Problem) problem = example_problem(is_scored);
    g_autoptr(JuryResults) results =
        g_ptr_array_new_with_free_func((GDestroyNotify)submission_result_free);
    g_autoptr(JuryList) catalogue = g_ptr_array_new_with_free_func(g_free);
    for (const Story *story = stories; story->name; story++) {
        const JuryProgram entry = entry_of(story);
        g_ptr_array_add(results, result_of(problem, story));
        g_ptr_array_add(catalogue, g_memdup2(&entry, sizeof entry));
    }
    g_autoptr(CheckList) checks = checks_new("example");
    const Verification verification = {
        .problem = problem, .options = &(VerifyOptions){.timing = timing}, .checks = checks};
    verify_margins(&verification, catalogue, results);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < checks->items->len; i++) {
        const Check *check = checks_at(checks, i);
        g_string_append_printf(text, "%s %s: %s\n", check_state_name(check->state), check->name,
                               check->message);
    }
    return g_string_free(text, FALSE);
}

TEST(the_margins_are_those_of_the_slowest_right_and_the_fastest_slow) {
    const Story stories[] = {
        {"quick", KIND_ACCEPTED, ANY_SCORE, "AA AA AA AA", .cpu_ms = {10}},
        {"steady", KIND_ACCEPTED, ANY_SCORE, "AA AA AA AA", .cpu_ms = {10, 500, 400}},
        {"wrong", KIND_WRONG_ANSWER, ANY_SCORE, "AA AA AA AW", .cpu_ms = {900}},
        {"slow", KIND_TIME_LIMIT_EXCEEDED, ANY_SCORE, "AT AA AA AT",
         .cpu_ms = {990, 1100, [7] = STOPPED}},
        {0}};
    g_autofree char *text = margins_of(false, true, stories);
    assert_string_equal(
        text, "passed margin over accepted: 2.0x: steady takes 0.50 s on a2\n"
              "passed margin under too slow: at least 2.0x: slow was stopped after 2.00 s on d2\n"
              "passed suggested time limit: 1s: steady needs 1.00 s, and slow allows up to 1.00 s "
              "or more\n");
}

TEST(a_thin_margin_warns_and_under_timing_fails) {
    const Story stories[] = {
        {"close", KIND_ACCEPTED, ANY_SCORE, "AA AA AA AA", .cpu_ms = {501}},
        {"slow", KIND_TIME_LIMIT_EXCEEDED, ANY_SCORE, "TA -- -- AA", .cpu_ms = {1990}},
        {0}};
    g_autofree char *lenient = margins_of(false, false, stories);
    g_autofree char *strict = margins_of(false, true, stories);
    assert_contains(lenient, "warned margin over accepted: 1.9x: close");
    assert_contains(lenient, "warned margin under too slow: 1.9x: slow");
    assert_contains(strict, "failed margin over accepted: 1.9x: close");
    assert_contains(strict, "failed margin under too slow: 1.9x: slow");
}

TEST(with_points_each_group_has_its_margins) {
    const Story stories[] = {
        {"full", KIND_ACCEPTED, ANY_SCORE, "AA AA AA AA", .cpu_ms = {10, 0, 20, 0, 50, 0, 100, 0}},
        {"half", KIND_PARTIALLY_ACCEPTED, 30, "AA AA T- TA",
         .cpu_ms = {5, 0, 800, 0, STOPPED, 0, 1500, 0}},
        {"doomed", KIND_PARTIALLY_ACCEPTED, 40, "TW -- -- AA", .cpu_ms = {1100}},
        {0}};
    g_autofree char *text = margins_of(true, true, stories);
    assert_string_equal(
        text,
        "passed margin over accepted in a: 100.0x: full takes 0.01 s on a1\n"
        "failed margin over accepted in b: 1.2x: half takes 0.80 s on b1; 2x is needed\n"
        "passed margin over accepted in c: 20.0x: full takes 0.05 s on c1\n"
        "passed margin under too slow in c: at least 2.0x: half was stopped after 2.00 s on c1\n"
        "passed margin over accepted in d: 10.0x: full takes 0.10 s on d1\n"
        "failed margin under too slow in d: 1.5x: half takes 1.50 s on d1; 2x is needed\n"
        "warned suggested time limit: none has both margins: half needs 1.60 s, but half allows "
        "only 0.75 s; the tests must tell them further apart\n");
}

TEST(a_program_that_may_pass_or_time_out_has_no_margin) {
    const Story stories[] = {{"quick", KIND_ACCEPTED, ANY_SCORE, "AA AA AA AA", .cpu_ms = {100}},
                             {"borderline", KIND_ACCEPTED, ANY_SCORE, "AA AA AA AA",
                              .cpu_ms = {990}, .also_allowed = 1U << VERDICT_TLE},
                             {0}};
    g_autofree char *text = margins_of(false, true, stories);
    assert_string_equal(text, "passed margin over accepted: 10.0x: quick takes 0.10 s on a1\n"
                              "passed suggested time limit: 1s: quick needs 0.20 s\n");
}

TEST(a_limit_that_is_too_loose_gets_a_tighter_suggestion) {
    const Story stories[] = {
        {"quick", KIND_ACCEPTED, ANY_SCORE, "AA AA AA AA", .cpu_ms = {70}},
        {"slow", KIND_TIME_LIMIT_EXCEEDED, ANY_SCORE, "AA AA AA AA", .cpu_ms = {800}},
        {0}};
    g_autofree char *text = margins_of(false, true, stories);
    assert_contains(
        text,
        "passed suggested time limit: 0.2s: quick needs 0.14 s, and slow allows up to 0.40 s\n");
}

static bool fits_a_slower_machine(JuryKind kind, int score, int b_ms, int c_ms) {
    g_autoptr(Problem) problem = example_problem(true);
    const Story story = {"fast", kind, score, "AA AA AA AA", .cpu_ms = {[2] = b_ms, [4] = c_ms}};
    const JuryProgram entry = entry_of(&story);
    g_autoptr(SubmissionResult) result = result_of(problem, &story);
    return fits_a_tighter_limit(&entry, &(PreparedProblem){.problem = problem}, result, 4);
}

TEST(a_fast_machine_excuses_only_what_came_near_the_limit) {
    assert_true(fits_a_slower_machine(KIND_TIME_LIMIT_EXCEEDED, ANY_SCORE, 0, 260));
    assert_false(fits_a_slower_machine(KIND_TIME_LIMIT_EXCEEDED, ANY_SCORE, 0, 240));
    assert_false(fits_a_slower_machine(KIND_WRONG_ANSWER, ANY_SCORE, 0, 900));
    assert_true(fits_a_slower_machine(KIND_PARTIALLY_ACCEPTED, 70, 400, 900));
    assert_true(fits_a_slower_machine(KIND_PARTIALLY_ACCEPTED, 50, 400, 900));
    assert_false(fits_a_slower_machine(KIND_PARTIALLY_ACCEPTED, 70, 900, 400));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_margins_are_those_of_the_slowest_right_and_the_fastest_slow),
        cmocka_unit_test(a_thin_margin_warns_and_under_timing_fails),
        cmocka_unit_test(with_points_each_group_has_its_margins),
        cmocka_unit_test(a_program_that_may_pass_or_time_out_has_no_margin),
        cmocka_unit_test(a_limit_that_is_too_loose_gets_a_tighter_suggestion),
        cmocka_unit_test(a_fast_machine_excuses_only_what_came_near_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
