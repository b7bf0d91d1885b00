#include "judge/judging.h"

#include <signal.h>

#include "judge/output_folder.h"
#include "judge/results/score.h"

/* In the cache, in place of a test's digest. */
static const char compilation_key[] = "compile";

static void dismiss(Judging *judging, Verdict verdict, const char *message) {
    SubmissionResult *result = judging->result;
    for (guint i = 0; i < result->test_count; i++) test_result_clear(&result->tests[i]);
    judging->queue.next = result->test_count;
    result->verdict = verdict;
    result->message = g_strdup(message);
}

static void recall(Judging *judging) {
    TestResult known = {0};
    if (verdict_cache_find(judging->cache, compilation_key, &known)) {
        dismiss(judging, VERDICT_CE, known.message);
        test_result_clear(&known);
        return;
    }
    for (guint i = 0; i < judging->result->test_count; i++, known = (TestResult){0})
        if (verdict_cache_find(judging->cache, judging->session->test_digests[i].hex, &known))
            test_queue_record(&judging->queue, i, known);
}

static void compile(Judging *judging, const Sources *sources) {
    const JudgeOptions *options = judging->session->options;
    g_autoptr(GError) fault = NULL;
    pthread_rwlock_rdlock(&judging->session->machine);
    judging->program = program_compile(sources,
                                       &(BuildOptions){options->languages, options->isolation,
                                                       options->no_cache, options->observer},
                                       &fault);
    pthread_rwlock_unlock(&judging->session->machine);
    if (fault) dismiss(judging, VERDICT_JE, fault->message);
    if (fault || !judging->program->compile_error) return;
    const TestResult failure = {.verdict = VERDICT_CE, .message = judging->program->compile_error};
    if (!judging->program->is_unsure)
        verdict_cache_store(judging->cache, compilation_key, &failure);
    dismiss(judging, VERDICT_CE, failure.message);
}

static bool prepare_source(Judging *judging, const ProgramSource *source, GError **error) {
    const JudgeOptions *options = judging->session->options;
    g_autoptr(GError) fault = NULL;
    g_autoptr(Sources) sources = sources_load(source, NULL, options->languages, &fault);
    const Language *language = sources ? sources->language : NULL;
    if (language) {
        judging->result->language = g_strdup(language->name);
        judging->result->time_limit_ms = problem_time_limit(judging->session->problem, language,
                                                            judging->session->rules.limits.time_ms);
    }

    Digest key;
    if (!sources || !submission_cache_key(judging->session, source->path, sources, &key, &fault)) {
        dismiss(judging, VERDICT_JE, fault->message);
        return true;
    }
    if (!options->no_cache) judging->cache = verdict_cache_open(&key, options->observer);
    recall(judging);
    if (!test_queue_has_work(&judging->queue)) return true;
    /* Not sooner, so that a batch that is all in the cache starts no process. */
    if (options->isolation == ISOLATION_SANDBOX && !sandbox_check(error)) return false;
    compile(judging, sources);
    return true;
}

static void prepare_outputs(Judging *judging, const char *folder) {
    g_autoptr(GError) fault = NULL;
    judging->outputs = output_folder_match(folder, judging->session->problem, &fault);
    if (fault) dismiss(judging, VERDICT_JE, fault->message);
}

Judging *judging_start(Session *session, const Submission *submission, GError **error) {
    SubmissionResult *result = submission_result_new(session->problem, submission->path);
    result->contestant = g_strdup(submission->contestant);
    result->problem = g_strdup(submission->problem);
    Judging *judging = g_new(Judging, 1);
    *judging =
        (Judging){session, result,
                  .queue = test_queue_new(session->problem, session->options, result->tests)};
    if (submission->kind == SUBMISSION_OUTPUTS) prepare_outputs(judging, submission->source.path);
    else if (!prepare_source(judging, &submission->source, error))
        submission_result_free(judging_finish(g_steal_pointer(&judging)));
    return judging;
}

static TestResult result_of(const Judging *judging, const Attempt *attempt,
                            const TestBytes *bytes) {
    const Run *run = &attempt->run;
    const Checker *checker = judging->session->problem->checker;
    TestResult result = {.verdict = attempt->ruling.verdict,
                         .cpu_ms = run->cpu_ms,
                         .memory_kib = run->memory_kib,
                         .was_stopped =
                             run->end == RUN_OUT_OF_TIME || run->end == RUN_OUT_OF_WALL_TIME};
    if (result.verdict == VERDICT_AC) return result;
    result.message = g_strdup(attempt->ruling.message);
    if (result.verdict != VERDICT_JE)
        result.evidence = checker->kind->evidence(
            checker,
            &(Failure){&(TestData){bytes->input, bytes->answer, NULL}, result.verdict, run, NULL});
    return result;
}

static TestResult jury_fault(const GError *error) {
    return (TestResult){.verdict = VERDICT_JE, .message = g_strdup(error->message)};
}

static TestResult check_file(const Judging *judging, guint test, const TestBytes *bytes) {
    const JudgeRules rules = judging->session->rules;
    const char *path = judging->outputs->pdata[test];
    if (!path)
        return (TestResult){
            .verdict = VERDICT_WA,
            .message = g_strdup_printf("there is no file %s.out",
                                       problem_test(judging->session->problem, test)->name)};
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) output = bytes_of_file(path, (size_t)rules.limits.output_bytes + 1, &error);
    if (!output) return jury_fault(error);
    g_auto(Attempt) attempt =
        attempt_of_output(rules, &(TestData){bytes->input, bytes->answer, NULL}, output);
    return result_of(judging, &attempt, bytes);
}

/* Programs that share caches and memory with others take longer. */
static bool is_narrow_timeout(const Judging *judging, const Attempt *attempt) {
    const int64_t limit = judging->result->time_limit_ms, used = attempt->run.cpu_ms;
    return attempt->ruling.verdict == VERDICT_TLE && used > limit &&
           used * 100 <= limit * NARROW_PERCENT;
}

static Attempt try_fairly(const Judging *judging, Runner *runner, const TestBytes *bytes) {
    pthread_rwlock_t *machine = &judging->session->machine;
    pthread_rwlock_rdlock(machine);
    Attempt attempt = runner_try(runner, &(TestData){bytes->input, bytes->answer, NULL});
    pthread_rwlock_unlock(machine);
    if (!is_narrow_timeout(judging, &attempt)) return attempt;
    attempt_clear(&attempt);
    pthread_rwlock_wrlock(machine);
    attempt = runner_try(runner, &(TestData){bytes->input, bytes->answer, NULL});
    pthread_rwlock_unlock(machine);
    return attempt;
}

TestResult judging_run_test(Judging *judging, Runner **runner, guint test) {
    g_autoptr(GError) error = NULL;
    g_auto(TestBytes) bytes = {0};
    if (!session_load_test(judging->session, test, &bytes, &error)) return jury_fault(error);
    if (judging->outputs) return check_file(judging, test, &bytes);
    if (!*runner) *runner = runner_new(judging->program, judging->session->rules);
    g_auto(Attempt) attempt = try_fairly(judging, *runner, &bytes);
    const TestResult result = result_of(judging, &attempt, &bytes);
    /* A SIGKILL that we did not send may be the kernel's, when the machine is short of memory. */
    if (attempt.run.end != RUN_SIGNALLED || attempt.run.code != SIGKILL)
        verdict_cache_store(judging->cache, bytes.digest.hex, &result);
    return result;
}

SubmissionResult *judging_finish(Judging *judging) {
    SubmissionResult *result = judging->result;
    test_queue_drop_needless(&judging->queue);
    score_submission(judging->session->problem, result);
    test_queue_clear(&judging->queue);
    verdict_cache_free(judging->cache);
    program_free(judging->program);
    g_clear_pointer(&judging->outputs, g_ptr_array_unref);
    g_free(judging);
    return result;
}
