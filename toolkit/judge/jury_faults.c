#include "toolkit/judge/jury_faults.h"

#include "toolkit/judge/checkers/checkers.h"
#include "toolkit/judge/tasks/task_type.h"
#include "toolkit/run/language/complaint.h"

/* ---- The checker */

static Ruling ruling_on(const PreparedProblem *prepared, const TestData *test, GBytes *output,
                        const JudgeOptions *options) {
    const BuildOptions build = build_options_of(options);
    return checker_check_cached(prepared->checker, test, output, &build);
}

/* The answer with each digit and letter changed, which keeps its form. */
static GBytes *garbled(GBytes *answer) {
    const size_t length = g_bytes_get_size(answer);
    char *text = g_memdup2(bytes_start(answer), length);
    for (size_t i = 0; i < length; i++)
        if (g_ascii_isdigit(text[i])) text[i] = text[i] == '9' ? '8' : '9';
        else if (g_ascii_isalpha(text[i])) text[i] = text[i] == 'q' ? 'z' : 'q';
    return g_bytes_new_take(text, length);
}

/* A checker that breaks on junk has not shown what it makes of a wrong output, so it gets a milder
 * one. */
static Ruling ruling_on_junk(const PreparedProblem *prepared, const TestData *test,
                             const JudgeOptions *options) {
    static const char *const texts[] = {"-987654321987654321 junk \x01\xff\n", "-987654321\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GBytes) junk = g_bytes_new_static(texts[i], strlen(texts[i]));
        const Ruling ruling = ruling_on(prepared, test, junk, options);
        if (ruling.verdict != VERDICT_JE || !prepared->problem->checker_style.is_guessed)
            return ruling;
    }
    g_autoptr(GBytes) junk = test->answer ? garbled(test->answer) : NULL;
    return junk && !g_bytes_equal(junk, test->answer) ? ruling_on(prepared, test, junk, options)
                                                      : (Ruling){.verdict = VERDICT_JE};
}

/* A checker may well give junk a few points, but not as many as the answer. */
static bool takes_junk(const PreparedProblem *prepared, const TestData *test,
                       const JudgeOptions *options) {
    const Ruling junk =
        whole_or_nothing(prepared->problem, ruling_on_junk(prepared, test, options));
    if (junk.verdict != VERDICT_AC) return false;
    if (!test->answer) return junk.award.kind == AWARD_FULL;
    const Ruling answer = ruling_on(prepared, test, test->answer, options);
    return answer.verdict == VERDICT_AC &&
           (junk.award.kind == AWARD_FULL ||
            (junk.award.kind == answer.award.kind && junk.award.value == answer.award.value &&
             junk.award.value > 0));
}

bool try_checker(const PreparedProblem *prepared, TestFiles *tests, const JudgeOptions *options,
                 GError **error) {
    const Problem *problem = prepared->problem;
    const TaskKind kind = problem_task_kind(problem);
    if (!problem->checker.path || problem->tests->len == 0 ||
        (kind != TASK_BATCH && kind != TASK_OUTPUT_ONLY))
        return true;
    g_auto(TestData) test = {0};
    /* Its replies are taken at their word here, without the doubts that a guess brings. */
    OwnPrograms programs = *checker_own_programs(prepared->checker);
    programs.style.is_guessed = false;
    g_autoptr(Checker) trusted = own_checker_new(programs);
    PreparedProblem probed = *prepared;
    probed.checker = trusted;
    /* A test that cannot be read is reported when it is run. */
    if (!test_files_load(tests, 0, &test, NULL) || !takes_junk(&probed, &test, options))
        return true;
    const char *path = problem->checker.path, *name = problem_test(problem, 0)->name;
    if (problem->checker_style.is_guessed)
        return FAIL(error, STATUS_UNABLE,
                    "%s: called in %s's way, this checker accepts junk for %s; say how to call it "
                    "with --checker-style icpc, testlib or cms (checker_style in contest.yaml)",
                    path, problem->checker_style.convention->name, name);
    observer_warn(options->observer, "%s: the checker accepts junk for %s", path, name);
    return true;
}

/* ---- The grader */

char *grader_fault(const PreparedProblem *prepared, const Language *language,
                   const JudgeOptions *options) {
    const Problem *problem = prepared->problem;
    if (!source_rules_grader(&problem->source_rules, language)) return NULL;
    const BuildOptions build = build_options_of(options);
    g_autofree char *fault = NULL;
    for (guint i = 0; i < problem->jury->len; i++) {
        const JuryProgram *own = jury_at(problem->jury, i);
        if (own->kind != KIND_ACCEPTED) continue;
        g_autoptr(Sources) sources =
            sources_load(&own->source, &problem->source_rules, options->languages, NULL);
        if (!sources || !g_str_equal(sources->language->icpc_code, language->icpc_code)) continue;
        g_autoptr(Program) program = program_compile(sources, &build, NULL);
        if (!program || !program->compile_error) return NULL;
        g_autofree char *complaint = first_complaint(program->compile_error);
        if (!fault)
            fault = g_strdup_printf("the grader does not compile with the jury's own %s: %s",
                                    own->name, complaint);
    }
    return g_steal_pointer(&fault);
}

/* ---- Scores */

/* A test's points may be 100 / 3, of which a checker prints a few digits. */
static bool is_over(double score, double most) { return score > most + 1e-6 * MAX(most, 1); }

/* NULL if the test can have that award. */
static char *award_fault(const Problem *problem, const TestCase *test, Award award) {
    const TestGroup *group = problem_group(problem, test->group);
    const bool is_pass_fail = group->rules.score == SCORE_ALL_OR_NOTHING;
    if (problem->checker_style.is_unbounded || problem->checker_style.scores == SCORES_REQUIRED)
        return NULL;
    if (problem->checker_style.scores == SCORES_IN_SCORED_GROUPS) {
        if (test->is_sample) return NULL;
        if (is_pass_fail && award.kind != AWARD_FULL)
            return g_strdup("the checker gave a score in a group that is pass-fail");
        if (!is_pass_fail && award.kind != AWARD_POINTS && !group->range.is_given &&
            group->points == 0 && test->points == 0)
            return g_strdup("the group has no max_score, so the checker must write score.txt");
    }
    const double most = test->points > 0 || !is_pass_fail ? test->points : group->points;
    if (award.kind != AWARD_POINTS ||
        (award.value >= 0 && (most == 0 || !is_over(award.value, most))))
        return NULL;
    return g_strdup_printf("the checker gave %s points, but the test is worth from 0 to %s",
                           score_text(award.value).text, score_text(most).text);
}

void refuse_awards_out_of_range(const Problem *problem, SubmissionResult *result) {
    for (guint i = 0; problem->is_scored && i < result->test_count; i++) {
        TestResult *test = &result->tests[i];
        char *fault = test->award.kind == AWARD_FULL && test->verdict != VERDICT_AC
                          ? NULL
                          : award_fault(problem, problem_test(problem, i), test->award);
        if (!fault) continue;
        const TestResult refused = {VERDICT_JE, test->cpu_ms, test->memory_kib, .message = fault};
        test_result_clear(test);
        *test = refused;
    }
}

void refuse_scores_out_of_range(const Problem *problem, SubmissionResult *result) {
    bool has_points = false;
    for (guint i = 0; i < result->test_count; i++)
        has_points = has_points || result->tests[i].award.kind == AWARD_POINTS;
    for (guint i = 0; has_points && result->verdict != VERDICT_JE && i <= problem->groups->len;
         i++) {
        const bool is_root = i == problem->groups->len;
        const TestGroup *group = is_root ? &problem->root : problem_group(problem, i);
        const double score = is_root ? result->score : result->groups[i].score;
        /* Failed and skipped tests may leave it below a least score that is above 0. */
        if (!group->range.is_given || group->rules.is_left_out ||
            (!is_over(score, group->range.most) && score >= MIN(group->range.least, 0)))
            continue;
        g_free(result->message);
        result->verdict = VERDICT_JE;
        result->message = g_strdup_printf(
            "the checker's points give %s a score of %s, which is not from %s to %s",
            is_root ? "the problem" : group->name, score_text(score).text,
            score_text(group->range.least).text, score_text(group->range.most).text);
        result->score = 0;
    }
}
