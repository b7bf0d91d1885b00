#include "checker/batch/trial.h"

#include <signal.h>

#include "checker/batch/output_folder.h"
#include "checker/batch/score.h"

/* In the cache, in place of a test's digest. */
static const char compilation_key[] = "compile";

static void dismiss(Trial *trial, Verdict verdict, const char *message) {
    SubmissionResult *result = trial->result;
    for (guint i = 0; i < result->test_count; i++) test_result_clear(&result->tests[i]);
    trial->agenda.next = result->test_count;
    result->verdict = verdict;
    result->message = g_strdup(message);
}

static void recall(Trial *trial) {
    TestResult known = {0};
    if (verdict_cache_find(trial->cache, compilation_key, &known)) {
        dismiss(trial, VERDICT_CE, known.message);
        test_result_clear(&known);
        return;
    }
    for (guint i = 0; i < trial->result->test_count; i++, known = (TestResult){0})
        if (verdict_cache_find(trial->cache, trial->court->test_digests[i].hex, &known))
            agenda_record(&trial->agenda, i, known);
}

static void compile(Trial *trial, const Language *language, GBytes *source) {
    g_autoptr(GError) fault = NULL;
    pthread_rwlock_rdlock(&trial->court->machine);
    trial->program = program_compile(language, source, trial->court->options->isolation, &fault);
    pthread_rwlock_unlock(&trial->court->machine);
    if (fault) dismiss(trial, VERDICT_JE, fault->message);
    if (fault || !trial->program->compile_error) return;
    const TestResult failure = {.verdict = VERDICT_CE, .message = trial->program->compile_error};
    if (!trial->program->timed_out) verdict_cache_store(trial->cache, compilation_key, &failure);
    dismiss(trial, VERDICT_CE, failure.message);
}

static bool prepare_source(Trial *trial, const char *path, GError **error) {
    const JudgeOptions *options = trial->court->options;
    g_autoptr(GError) fault = NULL;
    const Language *language = language_needed_for(options->languages, path, &fault);
    if (language) {
        trial->result->language = g_strdup(language->name);
        trial->result->time_limit_ms = time_limit_in(language, trial->court->rules.limits);
    }
    g_autoptr(GBytes) source = language ? program_read_source(path, &fault) : NULL;
    Digest key;
    if (!source || !court_admit(trial->court, language, path, source, &key, &fault)) {
        dismiss(trial, VERDICT_JE, fault->message);
        return true;
    }
    if (!options->no_cache) trial->cache = verdict_cache_open(&key, options->observer);
    recall(trial);
    if (!agenda_has_work(&trial->agenda)) return true;
    /* Not sooner, so that a batch that is all in the cache starts no process. */
    if (options->isolation == ISOLATION_SANDBOX && !sandbox_check(error)) return false;
    compile(trial, language, source);
    return true;
}

static void prepare_outputs(Trial *trial, const char *folder) {
    g_autoptr(GError) fault = NULL;
    trial->outputs = output_folder_match(folder, trial->court->batch, &fault);
    if (fault) dismiss(trial, VERDICT_JE, fault->message);
}

Trial *trial_open(Court *court, const Submission *submission, GError **error) {
    SubmissionResult *result = submission_result_new(court->batch, submission->path);
    result->contestant = g_strdup(submission->contestant);
    result->problem = g_strdup(submission->problem);
    Trial *trial = g_new(Trial, 1);
    *trial =
        (Trial){court, result, .agenda = agenda_new(court->batch, court->options, result->tests)};
    if (submission->kind == SUBMISSION_OUTPUTS) prepare_outputs(trial, submission->path);
    else if (!prepare_source(trial, submission->path, error))
        submission_result_free(trial_close(g_steal_pointer(&trial)));
    return trial;
}

static TestResult result_of(const Trial *trial, const Attempt *attempt, GBytes *input) {
    const Run *run = &attempt->run;
    TestResult result = {.verdict = attempt->verdict,
                         .cpu_ms = run->cpu_ms,
                         .memory_kib = run->memory_kib,
                         .was_stopped =
                             run->end == RUN_OUT_OF_TIME || run->end == RUN_OUT_OF_WALL_TIME};
    if (result.verdict == VERDICT_AC) return result;
    result.message = g_strdup(attempt->message);
    if (result.verdict != VERDICT_JE)
        result.evidence = evidence_gather(attempt, trial->court->rules.check.variant, input);
    return result;
}

static TestResult jury_fault(const GError *error) {
    return (TestResult){.verdict = VERDICT_JE, .message = g_strdup(error->message)};
}

static TestResult check_file(const Trial *trial, guint test, const TestBytes *bytes) {
    const JudgeRules rules = trial->court->rules;
    const char *path = trial->outputs->pdata[test];
    if (!path)
        return (TestResult){.verdict = VERDICT_WA,
                            .message =
                                g_strdup_printf("there is no file %s.out",
                                                batch_test(trial->court->batch, test)->name)};
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) output = bytes_of_file(path, (size_t)rules.limits.output_bytes + 1, &error);
    if (!output) return jury_fault(error);
    g_auto(Attempt) attempt = attempt_of_output(rules, bytes->input, bytes->answer, output);
    return result_of(trial, &attempt, bytes->input);
}

/* Programs that share caches and memory with others take longer. */
static bool is_narrow_timeout(const Trial *trial, const Attempt *attempt) {
    const int64_t limit = trial->result->time_limit_ms, used = attempt->run.cpu_ms;
    return attempt->verdict == VERDICT_TLE && used > limit && used * 100 <= limit * NARROW_PERCENT;
}

static Attempt try_fairly(const Trial *trial, Runner *runner, const TestBytes *bytes) {
    pthread_rwlock_t *machine = &trial->court->machine;
    pthread_rwlock_rdlock(machine);
    Attempt attempt = runner_try(runner, bytes->input, bytes->answer);
    pthread_rwlock_unlock(machine);
    if (!is_narrow_timeout(trial, &attempt)) return attempt;
    attempt_clear(&attempt);
    pthread_rwlock_wrlock(machine);
    attempt = runner_try(runner, bytes->input, bytes->answer);
    pthread_rwlock_unlock(machine);
    return attempt;
}

TestResult trial_run_test(Trial *trial, Runner **runner, guint test) {
    g_autoptr(GError) error = NULL;
    g_auto(TestBytes) bytes = {0};
    if (!court_load_test(trial->court, test, &bytes, &error)) return jury_fault(error);
    if (trial->outputs) return check_file(trial, test, &bytes);
    if (!*runner) *runner = runner_new(trial->program, trial->court->rules);
    g_auto(Attempt) attempt = try_fairly(trial, *runner, &bytes);
    const TestResult result = result_of(trial, &attempt, bytes.input);
    /* A SIGKILL that we did not send may be the kernel's, when the machine is short of memory. */
    if (attempt.run.end != RUN_SIGNALLED || attempt.run.code != SIGKILL)
        verdict_cache_store(trial->cache, bytes.digest.hex, &result);
    return result;
}

SubmissionResult *trial_close(Trial *trial) {
    SubmissionResult *result = trial->result;
    agenda_drop_needless(&trial->agenda);
    score_submission(trial->court->batch, result);
    agenda_clear(&trial->agenda);
    verdict_cache_free(trial->cache);
    program_free(trial->program);
    g_clear_pointer(&trial->outputs, g_ptr_array_unref);
    g_free(trial);
    return result;
}
