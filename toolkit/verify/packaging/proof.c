#include "toolkit/verify/packaging/proof.h"

#include <inttypes.h>
#include <math.h>

#include "toolkit/base/blob.h"
#include "toolkit/formats/common/adapter.h"
#include "toolkit/formats/common/carry.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/judge/checkers/checkers.h"
#include "toolkit/judge/judge.h"
#include "toolkit/judge/results/score.h"
#include "toolkit/judge/test_files.h"
#include "toolkit/verify/package/junk.h"
#include "toolkit/verify/package/scores.h"
#include "toolkit/verify/packaging/read_back.h"

enum { DRAWN_SETS = 40, PROBED_TESTS = 3, RERUNS = 3, PROBED_MOST_BYTES = 8 << 20 };

/* The problem, or the package. */
typedef struct {
    const PreparedProblem *prepared;
    GArray *sums;      /* of Digest: of each test's input */
    GHashTable *tests; /* the name of a test, by the sums of its input and its answer */
    TestFiles *files;
} Side;

typedef struct {
    PackageBuilder *builder;
    const JudgeOptions *judging;
    const char *judge;
    bool by_score;    /* otherwise all that counts is whether a program is accepted */
    bool saw_success; /* some program or output that was tried earns something */
    Side here, there;
    Proof *proof;
} Proving;

static void side_clear(Side *side) {
    g_clear_pointer(&side->sums, g_array_unref);
    g_clear_pointer(&side->tests, g_hash_table_unref);
    g_clear_pointer(&side->files, test_files_free);
}

static const Problem *problem_of(const Side *side) { return side->prepared->problem; }

static const char *sum_at(const Side *side, guint test) {
    return g_array_index(side->sums, Digest, test).hex;
}

/* ---- Scores */

/* Whether the organizer asked for other points or fewer tests than the source has. */
static bool is_changed_on_purpose(const PackageBuilder *builder) {
    return builder->problem->is_scored != builder->source->is_scored ||
           builder->materials->chosen_tests;
}

static guint compare_scores(PackageBuilder *builder, const Scorable *ours, const Scorable *theirs) {
    const ScoreDifferences found = scores_compare(ours, theirs, builder->format->judge, DRAWN_SETS);
    g_autofree char *example = found.example;
    if (example) builder_differ(builder, "%s", example);
    return found.tried;
}

static GArray *sums_of_paths(const Problem *problem) {
    GArray *const sums = g_array_new(FALSE, FALSE, sizeof(Digest));
    for (guint i = 0; i < problem->tests->len; i++) {
        const char *const path = problem_test(problem, i)->input_path;
        const Digest sum = digest_of_bytes(path, strlen(path));
        g_array_append_val(sums, sum);
    }
    return sums;
}

void prove_restating(PackageBuilder *builder) {
    if (is_changed_on_purpose(builder) || builder->has_other_points) return;
    g_autoptr(GArray) ours = sums_of_paths(builder->source),
                      theirs = sums_of_paths(builder->problem);
    compare_scores(builder,
                   &(Scorable){builder->source, builder->materials->prepared->scorer, ours},
                   &(Scorable){builder->problem, NULL, theirs});
}

static void prove_scores(const Proving *proving) {
    PackageBuilder *const builder = proving->builder;
    const Side *const here = &proving->here, *const there = &proving->there;
    if (builder->differences->len || builder->materials->chosen_tests) return;
    g_autoptr(Problem) pass_fail = problem_new("", "", (JudgeLimits){0});
    problem_add_group(pass_fail, "all", 0, NULL);
    for (guint i = 0; i < here->sums->len; i++)
        problem_add_test(pass_fail, problem_test(problem_of(here), i)->name, NULL, NULL);
    const bool is_as_source = proving->by_score == builder->source->is_scored;
    const Scorable ours = {is_as_source ? problem_of(here) : pass_fail,
                           is_as_source ? here->prepared->scorer : NULL, here->sums};
    proving->proof->score_sets = compare_scores(
        builder, &ours, &(Scorable){problem_of(there), there->prepared->scorer, there->sums});
}

/* ---- Settings and tests */

static void prove_settings(const Proving *proving) {
    const Problem *const meant = proving->builder->problem, *const read =
                                                                problem_of(&proving->there);
    if (read->limits.time_ms != meant->limits.time_ms ||
        read->limits.memory_bytes != meant->limits.memory_bytes)
        builder_differ(proving->builder, "%s would read the limits as %s s and %" PRId64 " MiB",
                       proving->judge, seconds_text(read->limits.time_ms).text,
                       mebibytes_of(read->limits.memory_bytes));
    if (g_strcmp0(read->input_file, meant->input_file) != 0 ||
        g_strcmp0(read->output_file, meant->output_file) != 0)
        builder_differ(proving->builder, "a program on %s would use other files than here",
                       proving->judge);
    const ScoreStyle ours = proving->builder->source->scoring, theirs = read->scoring;
    if (proving->builder->gives_partial && proving->by_score &&
        (ours.rounding != theirs.rounding || ours.digits != theirs.digits) &&
        ((ours.rounding && ours.digits < 2) || (theirs.rounding && theirs.digits < 2)))
        builder_note(proving->builder,
                     "%s rounds a score to %d decimal%s, which may show where a test earns a part "
                     "of its points",
                     theirs.rounding ? proving->judge : "the problem's own judge",
                     COUNTED(theirs.rounding ? theirs.digits : ours.digits));
    if (problem_task_kind(read) != builder_task_kind(proving->builder) &&
        !proving->builder->differences->len)
        builder_differ(proving->builder, "%s would take it for another kind of task",
                       proving->judge);
}

static Digest sum_of(PackageBuilder *builder, const char *path, bool is_loose) {
    if (!is_loose) return builder_digest(builder, path);
    uint64_t hash = 0;
    GError *error = NULL;
    if (!adapter_hash(path ? path : "/dev/null", &hash, &error)) builder_fail(builder, error);
    return digest_of_bytes(&hash, sizeof hash);
}

static void sum_tests(PackageBuilder *builder, Side *side, bool is_loose) {
    side_clear(side);
    side->sums = g_array_new(FALSE, FALSE, sizeof(Digest));
    side->tests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTable *const chosen =
        side->prepared == builder->materials->prepared ? builder->materials->chosen_tests : NULL;
    for (guint i = 0; i < problem_of(side)->tests->len; i++) {
        const TestCase *const test = problem_test(problem_of(side), i);
        const Digest input = sum_of(builder, test->input_path, is_loose);
        const Digest answer = sum_of(builder, test->answer_path, is_loose);
        g_array_append_val(side->sums, input);
        if (!chosen || g_hash_table_contains(chosen, test->name))
            g_hash_table_insert(side->tests, g_strconcat(input.hex, answer.hex, NULL), test->name);
    }
}

/* The name of a test that only `one` has, or NULL. */
static const char *find_lone_test(const Side *one, const Side *other) {
    GHashTableIter tests;
    g_hash_table_iter_init(&tests, one->tests);
    const char *first = NULL;
    for (gpointer sums, name; g_hash_table_iter_next(&tests, &sums, &name);)
        if (!g_hash_table_contains(other->tests, sums) && (!first || strcmp(name, first) < 0))
            first = name;
    return first;
}

static void prove_tests(Proving *proving) {
    PackageBuilder *const builder = proving->builder;
    sum_tests(builder, &proving->here, false);
    sum_tests(builder, &proving->there, false);
    const char *const changed = find_lone_test(&proving->here, &proving->there);
    if (changed) {
        sum_tests(builder, &proving->here, true);
        sum_tests(builder, &proving->there, true);
    }
    const char *const lost = find_lone_test(&proving->here, &proving->there);
    const char *const added = find_lone_test(&proving->there, &proving->here);
    if (lost)
        builder_differ(builder, "%s would not have the test %s as it is here", proving->judge,
                       lost);
    else if (added)
        builder_differ(builder, "%s would take %s for a test too", proving->judge, added);
    else if (changed)
        builder_note(builder, "%s evens out the line ends of tests such as %s", proving->judge,
                     changed);
}

/* ---- Results */

/* Without the points, a program is accepted only if it passes each test in full. */
static double worth_of(const Proving *proving, const Side *side, const SubmissionResult *result) {
    const Problem *const problem = problem_of(side);
    /* A package that only lists its points is read without them, so a part looks like the whole. */
    const bool hides_parts =
        side == &proving->there && !proving->by_score && proving->builder->gives_partial;
    for (guint i = 0; hides_parts && i < result->test_count; i++)
        if (result->tests[i].award.kind != AWARD_FULL) return 0;
    if (side == &proving->there || proving->by_score || !problem->is_scored ||
        result->verdict == VERDICT_JE)
        return result_worth(problem, result, proving->by_score);
    for (guint i = 0; i < result->test_count; i++) {
        const TestResult *const test = &result->tests[i];
        if (verdict_is_failure(test->verdict) || award_is_part(problem, i, test->award)) return 0;
    }
    return result->verdict == VERDICT_AC ? PASS_SCORE : 0;
}

static char *result_text(const Proving *proving, const SubmissionResult *result, double worth) {
    const char *const verdict = verdict_name(result->verdict);
    if (proving->by_score && !isnan(worth))
        return g_strdup_printf("%s %s", verdict, score_text(worth).text);
    return g_strdup(result->verdict == VERDICT_AC && worth == 0 ? "partly right" : verdict);
}

/* With the cause, if the judge's own programs failed. */
static void tell_difference(const Proving *proving, const char *what, const char *before,
                            const char *after, const SubmissionResult *there) {
    const char *const cause =
        there->verdict == VERDICT_JE || there->verdict == VERDICT_CE ? there->message : NULL;
    builder_differ(proving->builder, "%s gets %s here and %s on %s%s%.*s", what, before, after,
                   proving->judge, cause ? ": " : "", cause ? (int)strcspn(cause, "\n") : 0,
                   cause ? cause : "");
}

/* ---- Outputs */

/* Of a program that passes every test but those with the input `sum`, where it prints `output`. */
static SubmissionResult *result_of_output(const Proving *proving, const Side *side, const char *sum,
                                          GBytes *output, GError **error) {
    const Problem *const problem = problem_of(side);
    const BuildOptions options = build_options_of(proving->judging);
    g_autoptr(SubmissionResult) result = passing_result_new(problem);
    for (guint i = 0; i < result->test_count; i++) {
        if (!g_str_equal(sum_at(side, i), sum)) continue;
        g_auto(TestData) data = {0};
        if (!test_files_load(side->files, i, &data, error)) return NULL;
        const Ruling ruling =
            checker_check_cached(side->prepared->checker, &data, output, &options);
        result->tests[i] = (TestResult){
            .verdict = ruling.verdict, .award = ruling.award, .message = g_strdup(ruling.message)};
    }
    score_submission(problem, side->prepared->scorer, result);
    return g_steal_pointer(&result);
}

/* Where the source's own checker fails, there is no result to keep. */
static bool prove_output(Proving *proving, guint index, const MadeOutput *made, GError **error) {
    const TestCase *const test = problem_test(problem_of(&proving->here), index);
    const char *const sum = sum_at(&proving->here, index);
    g_autoptr(GBytes) answer =
        test->answer_path ? blob_of_file(test->answer_path, error) : g_bytes_new_static("", 0);
    g_autoptr(GBytes) output = answer ? made->make(answer) : NULL;
    g_autoptr(SubmissionResult) here =
        output ? result_of_output(proving, &proving->here, sum, output, error) : NULL;
    g_autoptr(SubmissionResult) there =
        here ? result_of_output(proving, &proving->there, sum, output, error) : NULL;
    if (!there) return false;
    const double before = worth_of(proving, &proving->here, here),
                 after = worth_of(proving, &proving->there, there);
    if (!isnan(before)) proving->proof->outputs++;
    for (guint i = 0; i < here->test_count; i++)
        if (g_str_equal(sum_at(&proving->here, i), sum))
            proving->saw_success |= here->tests[i].verdict == VERDICT_AC;
    if (isnan(before) || scores_are_equal(before, after)) return true;
    g_autofree char *what =
        g_strdup_printf("a program that prints %s on %s", made->what, test->name);
    g_autofree char *one = result_text(proving, here, before),
                    *other = result_text(proving, there, after);
    tell_difference(proving, what, one, other, there);
    return true;
}

/* INT64_MAX for one that is not in the package. */
static int64_t size_of_test(const Proving *proving, guint index) {
    const TestCase *const test = problem_test(problem_of(&proving->here), index);
    GHashTable *const chosen = proving->builder->materials->chosen_tests;
    if (chosen && !g_hash_table_contains(chosen, test->name)) return INT64_MAX;
    return size_of_file(test->input_path) + size_of_file(test->answer_path);
}

/* Large tests are spared, unless there are no others. */
static int64_t most_probed_bytes(const Proving *proving) {
    int64_t least = INT64_MAX;
    for (guint i = 0; i < proving->here.sums->len; i++) {
        const int64_t size = size_of_test(proving, i);
        least = MIN(least, size);
    }
    return MAX(least, PROBED_MOST_BYTES);
}

/* Otherwise only a running program can be ruled on. */
static bool checks_outputs(const PackageBuilder *builder) {
    const Task *const task = &builder->source->task;
    return !task->passes && !task->manager.source.path && !builder->manager->len;
}

/* Changed answers and junk go to a few tests from all over the problem. If there is no program to
 * show that each test can be passed, every answer is tried. One difference is enough to tell. */
static bool prove_outputs(Proving *proving, GError **error) {
    const Problem *const source = proving->builder->source;
    const GPtrArray *const differences = proving->builder->differences;
    const guint count = source->tests->len, known = differences->len;
    if (!checks_outputs(proving->builder)) return true;
    if (!(proving->here.files = test_files_new(source, proving->judging->jobs, error)) ||
        !(proving->there.files =
              test_files_new(problem_of(&proving->there), proving->judging->jobs, error)))
        return false;
    const bool tries_all =
        !source->jury->len && problem_has_own_checker(problem_of(&proving->there));
    const int64_t most_bytes = most_probed_bytes(proving);
    const MadeOutput *const lists[] = {near_answers, junk_outputs};
    for (guint i = 0, probed = 0; i < count && differences->len == known; i++) {
        if (size_of_test(proving, i) > most_bytes) continue;
        if (probed == PROBED_TESTS || i * (PROBED_TESTS - 1) < probed * (count - 1)) {
            if (tries_all && !prove_output(proving, i, near_answers, error)) return false;
            continue;
        }
        probed++;
        /* The first of each list takes no copy of the answer. */
        const bool is_long = size_of_file(problem_test(source, i)->answer_path) > PROBED_MOST_BYTES;
        for (size_t k = 0; k < G_N_ELEMENTS(lists); k++)
            for (const MadeOutput *made = lists[k];
                 made->what && differences->len == known && (made == lists[k] || !is_long); made++)
                if (!prove_output(proving, i, made, error)) return false;
    }
    return true;
}

/* ---- The jury's programs */

/* Whether a test was too slow on one side alone. */
static bool is_timed_differently(const Proving *proving, const SubmissionResult *here,
                                 const SubmissionResult *there) {
    for (guint i = 0; i < here->test_count; i++) {
        for (guint k = 0; k < there->test_count; k++) {
            const Verdict one = here->tests[i].verdict, other = there->tests[k].verdict;
            if (one == VERDICT_SKIPPED || other == VERDICT_SKIPPED ||
                (one == VERDICT_TLE) == (other == VERDICT_TLE) ||
                !g_str_equal(sum_at(&proving->here, i), sum_at(&proving->there, k)))
                continue;
            /* One that was quick on the other side was stopped by something else than its speed. */
            const int64_t spent =
                one == VERDICT_TLE ? there->tests[k].cpu_ms : here->tests[i].cpu_ms;
            if (2 * spent >= here->time_limit_ms) return true;
        }
    }
    return false;
}

static SubmissionResult *judge_alone(const Side *side, Submission *submission,
                                     const JudgeOptions *options, GError **error) {
    g_autoptr(SubmissionList) one = g_ptr_array_new();
    g_ptr_array_add(one, submission);
    g_autoptr(Results) results = judge_batch(side->prepared, one, options, error);
    return results ? results_get(results, 0) : NULL;
}

/* A program that draws lots or watches the clock differs even from itself. That is worth the runs
 * only while it would be the one cause to refuse. */
static bool varies_by_itself(const Proving *proving, Submission *submission, double before) {
    JudgeOptions options = *proving->judging;
    options.no_cache = true;
    for (int i = 0; i < RERUNS && !proving->builder->differences->len; i++) {
        g_autoptr(SubmissionResult) again = judge_alone(&proving->here, submission, &options, NULL);
        const double worth = again ? worth_of(proving, &proving->here, again) : NAN;
        if (!isnan(worth) && !scores_are_equal(before, worth)) return true;
    }
    return false;
}

static void prove_program(Proving *proving, Submission *submission, const SubmissionResult *here,
                          const SubmissionResult *there) {
    const double before = worth_of(proving, &proving->here, here),
                 after = worth_of(proving, &proving->there, there);
    const bool differs = !isnan(before) && !scores_are_equal(before, after);
    ProvedProgram program = {g_strdup(submission->path), result_text(proving, here, before),
                             result_text(proving, there, after), NULL};
    if (differs && here->time_limit_ms == there->time_limit_ms &&
        is_timed_differently(proving, here, there))
        program.excuse = "it runs close to the time limit";
    else if (differs && !isnan(after) && there->verdict != VERDICT_CE &&
             varies_by_itself(proving, submission, before))
        program.excuse = "its result varies from run to run";
    g_array_append_val(proving->proof->programs, program);
    proving->saw_success |= before > 0;
    if (differs && !program.excuse)
        tell_difference(proving, program.name, program.before, program.after, there);
}

/* The inputs on which a program had this kind of end. */
static GHashTable *inputs_where(const Side *side, const SubmissionResult *result,
                                bool was_too_slow) {
    GHashTable *const sums = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < result->test_count; i++)
        if (result->tests[i].verdict != VERDICT_SKIPPED &&
            (result->tests[i].verdict == VERDICT_TLE) == was_too_slow)
            g_hash_table_add(sums, (gpointer)sum_at(side, i));
    return sums;
}

/* No checker is asked about a run that was too slow, so under the same limit it need not be waited
 * for again. That holds only while the package is not known to differ. */
static bool may_keep_timeouts(const Proving *proving, const SubmissionResult *here) {
    g_autoptr(GHashTable) slow = inputs_where(&proving->here, here, true);
    return g_hash_table_size(slow) > 0 && !proving->builder->differences->len &&
           !is_changed_on_purpose(proving->builder) &&
           problem_task_kind(proving->builder->source) == TASK_BATCH &&
           proving->builder->problem->limits.time_ms == proving->builder->source->limits.time_ms;
}

/* Runs only the tests that it ended in time here. */
static SubmissionResult *judge_in_time(const Proving *proving, Submission *submission,
                                       const SubmissionResult *here, GError **error) {
    const Problem *const problem = problem_of(&proving->there);
    g_autoptr(GHashTable) slow = inputs_where(&proving->here, here, true),
                          quick = inputs_where(&proving->here, here, false);
    g_autoptr(GString) names = g_string_new("^(?:(?!)");
    for (guint i = 0; i < problem->tests->len; i++) {
        g_autofree char *name = g_regex_escape_string(problem_test(problem, i)->name, -1);
        if (g_hash_table_contains(quick, sum_at(&proving->there, i)))
            g_string_append_printf(names, "|%s", name);
    }
    /* If there are too many names for a pattern, all tests run. */
    g_autoptr(Pattern) only = pattern_new(g_string_append(names, ")$")->str, NULL, NULL);
    JudgeOptions options = *proving->judging;
    options.only_tests = only;
    SubmissionResult *const there = judge_alone(&proving->there, submission, &options, error);
    if (!there || there->verdict == VERDICT_CE) return there;
    for (guint i = 0; i < there->test_count; i++)
        if (there->tests[i].verdict == VERDICT_SKIPPED &&
            g_hash_table_contains(slow, sum_at(&proving->there, i)))
            there->tests[i].verdict = VERDICT_TLE;
    score_submission(problem, proving->there.prepared->scorer, there);
    return there;
}

static bool judge_again(Proving *proving, const SubmissionList *list, const Results *before,
                        GError **error) {
    g_autoptr(SubmissionList) whole = g_ptr_array_new();
    for (guint i = 0; i < list->len; i++) {
        g_autoptr(SubmissionResult) here = results_get(before, i);
        if (!may_keep_timeouts(proving, here)) g_ptr_array_add(whole, list->pdata[i]);
    }
    g_autoptr(Results) after =
        whole->len ? judge_batch(proving->there.prepared, whole, proving->judging, error) : NULL;
    if (whole->len && !after) return false;
    for (guint i = 0, next = 0; i < list->len; i++) {
        const bool is_whole = next < whole->len && whole->pdata[next] == list->pdata[i];
        g_autoptr(SubmissionResult) here = results_get(before, i);
        g_autoptr(SubmissionResult) there =
            is_whole ? results_get(after, next++)
                     : judge_in_time(proving, list->pdata[i], here, error);
        if (!there) return false;
        prove_program(proving, list->pdata[i], here, there);
    }
    return true;
}

/* These stand in for the junk outputs. With a grader, they would not compile. */
static void add_junk_programs(const Proving *proving, SubmissionList *list) {
    static const char *const programs[][2] = {
        {"(prints nothing)", "int main(void) { return 0; }\n"},
        {"(prints junk)", "#include <stdio.h>\nint main(void) { puts(\"junk -1 ?\"); }\n"}};
    const SourceRules *const rules = &proving->builder->source->source_rules;
    if (checks_outputs(proving->builder) || rules->graders || rules->include_folder) return;
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        ProgramSource *const source =
            &submission_list_add(list, SUBMISSION_SOURCE, programs[i][0])->source;
        program_source_clear(source);
        *source =
            (ProgramSource){.path = g_strdup("junk.c"),
                            .text = g_bytes_new_static(programs[i][1], strlen(programs[i][1]))};
    }
}

static bool prove_programs(Proving *proving, GError **error) {
    const JuryList *const jury = proving->builder->source->jury;
    g_autoptr(SubmissionList) list = submission_list_new();
    for (guint i = 0; i < jury->len; i++) {
        const JuryProgram *const program = jury_at(jury, i);
        g_autofree char *lack =
            program_why_unsupported(&program->source, proving->judging->languages);
        if (lack) {
            builder_note(proving->builder, "%s was not judged: %s", program->name, lack);
            continue;
        }
        Submission *const submission = submission_list_add(list, SUBMISSION_SOURCE, program->name);
        program_source_clear(&submission->source);
        submission->source = program_source_copy(&program->source);
    }
    add_junk_programs(proving, list);
    if (!list->len) return true;
    g_autoptr(Results) before = judge_batch(proving->here.prepared, list, proving->judging, error);
    return before && judge_again(proving, list, before, error);
}

/* ---- The whole */

static void proved_program_clear(gpointer item) {
    const ProvedProgram *const program = item;
    g_free(program->name);
    g_free(program->before);
    g_free(program->after);
}

void proof_free(Proof *proof) {
    if (!proof) return;
    g_array_unref(proof->programs);
    g_free(proof);
}

/* A judge's extra time for slower languages is its own affair, and is told in a note. */
static PreparedProblem *prepare(const PackageBuilder *builder, const Contents *contents,
                                GError **error) {
    Problem *const problem = contents->problem;
    problem->has_language_factors = builder->source->has_language_factors;
    memcpy(problem->time_factors, builder->source->time_factors, sizeof problem->time_factors);
    /* Where outputs are handed in, the judge runs no program, so the jury's keep their files. */
    if (problem->task.is_output_only) {
        g_free(problem->input_file);
        g_free(problem->output_file);
        problem->input_file = g_strdup(builder->problem->input_file);
        problem->output_file = g_strdup(builder->problem->output_file);
    }
    JudgeOptions options = *builder->materials->judging;
    options.languages = contents->languages;
    g_autoptr(PreparedProblem) prepared = problem_prepare(problem, &options, error);
    return prepared && problem_check_whole(problem, error) ? g_steal_pointer(&prepared) : NULL;
}

/* Once the package is known to differ, the slow part is done only if it is to be written. */
static bool prove(Proving *proving, GError **error) {
    PackageBuilder *const builder = proving->builder;
    const bool is_wanted = builder->materials->options.allows_differences;
    prove_settings(proving);
    prove_tests(proving);
    prove_scores(proving);
    if (!prove_outputs(proving, error)) return false;
    if (builder->differences->len && !is_wanted) return true;
    if (!prove_programs(proving, error)) return false;
    if (!proving->saw_success)
        builder_note(builder,
                     "nothing that was tried is right even here, so it is not shown that a right "
                     "program passes there; give the problem a solution");
    return true;
}

Proof *prove_package(PackageBuilder *builder, const char *path, GError **error) {
    g_autoptr(Contents) contents = package_read_back(builder, path, error);
    g_autoptr(PreparedProblem) prepared = contents ? prepare(builder, contents, error) : NULL;
    if (!prepared) return NULL;
    g_autoptr(Proof) proof = g_new0(Proof, 1);
    proof->programs = g_array_new(FALSE, FALSE, sizeof(ProvedProgram));
    g_array_set_clear_func(proof->programs, proved_program_clear);
    Proving proving = {.builder = builder,
                       .judging = builder->materials->judging,
                       .judge = builder->format->judge,
                       .by_score = builder->problem->is_scored &&
                                   !importer_named(builder->format->name)->is_scored_by_hand,
                       .here.prepared = builder->materials->prepared,
                       .there.prepared = prepared,
                       .proof = proof};
    const bool is_done = prove(&proving, error);
    side_clear(&proving.here);
    side_clear(&proving.there);
    if (is_done && builder->failure) g_propagate_error(error, g_steal_pointer(&builder->failure));
    else if (is_done) return g_steal_pointer(&proof);
    return NULL;
}
