#include "toolkit/judge/judging.h"

#include <signal.h>

#include "toolkit/base/cache.h"
#include "toolkit/judge/jury_faults.h"
#include "toolkit/judge/output_folder.h"
#include "toolkit/judge/results/result_json.h"
#include "toolkit/judge/results/score.h"
#include "toolkit/run/language/complaint.h"
#include "toolkit/run/sandbox/cores.h"

struct Judging {
    Session *session;
    JudgeRules rules;
    SubmissionResult *result;
    TestQueue *queue;
    CacheLog *cache;
    Program *program;   /* NULL if nothing is to be run */
    Runner *runner;     /* the same */
    GPtrArray *outputs; /* of a folder of output files: see output_folder_match */
};

/* In the cache, in place of a test's digest. */
#define COMPILATION_KEY "compile"
/* In a cached failure whose evidence was gathered by running the program again. */
#define NARROWED_KEY "narrowed"

static void end_early(Judging *judging, Verdict verdict, const char *message) {
    SubmissionResult *result = judging->result;
    for (guint i = 0; i < result->test_count; i++) test_result_clear(&result->tests[i]);
    test_queue_give_up(judging->queue);
    result->verdict = verdict;
    result->message = g_strdup(message);
}

static bool wants_rerun(const Judging *judging, Verdict verdict) {
    const Session *session = judging->session;
    if (!session->options.wants_evidence || verdict < VERDICT_WA || verdict >= VERDICT_CE)
        return false;
    return problem_has_dialogue(session->problem) ||
           (session->prepared->checker->kind->uses_rerun && verdict != VERDICT_WA);
}

static void store(const Judging *judging, const char *key, const TestResult *result) {
    if (!judging->cache || result->verdict == VERDICT_JE) return;
    g_autoptr(json_t) json = test_result_to_json(result);
    if (wants_rerun(judging, result->verdict)) json_object_set_new(json, NARROWED_KEY, json_true());
    cache_log_store(judging->cache, key, json);
}

/* `result` must be zeroed, and is so again if the cache has nothing of use. */
static bool find(const Judging *judging, const char *key, TestResult *result) {
    g_autoptr(json_t) json = cache_log_find(judging->cache, key);
    if (json && test_result_from_json(json, result, NULL) && result->verdict != VERDICT_SKIPPED &&
        (!wants_rerun(judging, result->verdict) || json_object_get(json, NARROWED_KEY)))
        return true;
    test_result_clear(result);
    return false;
}

static void recall(Judging *judging) {
    const Session *session = judging->session;
    TestResult known = {0};
    if (find(judging, COMPILATION_KEY, &known)) {
        end_early(judging, VERDICT_CE, known.message);
        test_result_clear(&known);
        return;
    }
    for (guint i = 0; i < judging->result->test_count; i++, known = (TestResult){0})
        if (session->first_twins[i] == i &&
            find(judging, test_files_digest(session->tests, i)->hex, &known))
            test_queue_record(judging->queue, i, known);
}

static void compile_once(Judging *judging, const Sources *sources, CoreSharing sharing,
                         GError **error) {
    BuildOptions options = build_options_of(&judging->session->options);
    options.is_alone = sharing == ALONE;
    program_free(judging->program);
    /* Otherwise each run of the compiler takes its own, and none is held while a header is awaited.
     */
    if (options.is_alone) core_take(ALONE);
    judging->program = program_compile(sources, &options, error);
    if (options.is_alone) core_release();
}

static void compile(Judging *judging, const Sources *sources) {
    g_autoptr(GError) fault = NULL;
    compile_once(judging, sources, BESIDE_OTHERS, &fault);
    if (!fault && judging->program->is_unsure) compile_once(judging, sources, ALONE, &fault);
    if (fault) end_early(judging, VERDICT_JE, fault->message);
    if (fault) return;
    if (!judging->program->compile_error) {
        judging->runner = runner_new(judging->program, judging->rules);
        return;
    }
    if (judging->program->is_unsure) {
        g_autofree char *cause = first_complaint(judging->program->compile_error);
        end_early(judging, VERDICT_JE, cause);
        return;
    }
    const TestResult failure = {.verdict = VERDICT_CE, .message = judging->program->compile_error};
    if (!judging->program->lacks_something) store(judging, COMPILATION_KEY, &failure);
    end_early(judging, VERDICT_CE, failure.message);
}

static void blame_grader(Judging *judging, const Language *language) {
    g_autofree char *fault =
        grader_fault(judging->session->prepared, language, &judging->session->options);
    if (!fault) return;
    g_free(judging->result->message);
    end_early(judging, VERDICT_JE, fault);
}

static bool prepare_program(Judging *judging, const ProgramSource *source, GError **error) {
    Session *session = judging->session;
    const JudgeOptions *options = &session->options;
    g_autoptr(GError) fault = NULL;
    ProgramSource chosen = session_source_of(session, source);
    g_autoptr(Sources) sources =
        sources_load(&chosen, &session->problem->source_rules, options->languages, &fault);
    program_source_clear(&chosen);
    if (sources) {
        judging->result->language = g_strdup(sources->language->name);
        judging->result->time_limit_ms =
            problem_time_limit(session->problem, sources->language, session->rules.limits.time_ms);
    }
    Digest key;
    if (!sources || !submission_cache_key(session, source->path, sources,
                                          judging->rules.translation, &key, &fault)) {
        end_early(judging, VERDICT_JE, fault->message);
        return true;
    }
    if (!options->no_cache) judging->cache = cache_log_open(&key, options->observer);
    recall(judging);
    if (test_queue_has_work(judging->queue)) {
        /* Not sooner, so that a batch that is all in the cache starts no process. */
        if (options->isolation == ISOLATION_SANDBOX && !sandbox_check(error)) return false;
        compile(judging, sources);
    }
    if (judging->result->verdict == VERDICT_CE && !sources->refusal)
        blame_grader(judging, sources->language);
    return true;
}

static TestResult jury_fault(const GError *error) {
    return (TestResult){.verdict = VERDICT_JE, .message = g_strdup(error->message)};
}

static void prepare_outputs(Judging *judging, const char *folder) {
    g_autoptr(GError) fault = NULL;
    judging->outputs = output_folder_match(folder, judging->session->problem, &fault);
    if (fault) end_early(judging, VERDICT_JE, fault->message);
}

Judging *judging_start(Session *session, const Submission *submission, GError **error) {
    SubmissionResult *result = submission_result_new(session->problem, submission->path);
    result->contestant = g_strdup(submission->contestant);
    result->problem = g_strdup(submission->problem);
    const bool is_program = submission->kind != SUBMISSION_OUTPUTS;
    Judging *judging = g_new(Judging, 1);
    *judging = (Judging){session, session->rules, result,
                         .queue = test_queue_new(session, result->tests, is_program)};
    judging->rules.translation = submission->translation;
    if (submission->refusal) end_early(judging, VERDICT_CE, submission->refusal);
    else if (!is_program) prepare_outputs(judging, submission->source.path);
    if ((is_program && !prepare_program(judging, &submission->source, error)) ||
        (result->verdict == VERDICT_SKIPPED && !session_try_checker(session, error)))
        submission_result_free(judging_finish(g_steal_pointer(&judging)));
    return judging;
}

TestQueue *judging_queue(const Judging *judging) { return judging->queue; }

static Attempt try_once(Runner *runner, const TestData *test, CoreSharing sharing) {
    core_take(sharing);
    const Attempt attempt = runner_try(runner, test);
    core_release();
    return attempt;
}

typedef struct {
    Rerun base;
    Runner *runner;
} RunnerRerun;

static Verdict run_again(const Rerun *rerun, const TestData *test, Run *run) {
    const Attempt attempt = try_once(((const RunnerRerun *)rerun)->runner, test, BESIDE_OTHERS);
    *run = attempt.run;
    return attempt.ruling.verdict;
}

/* Recording slows an exchange, so the verdict comes from a run without it. A program that is
 * random may do otherwise the second time, and that dialogue would then mislead. */
static void add_transcript(const Judging *judging, const Attempt *attempt, const TestData *test,
                           json_t *evidence) {
    if (attempt->transcript) json_object_update(evidence, attempt->transcript);
    const Verdict verdict = attempt->ruling.verdict;
    if (!judging->runner || !problem_has_dialogue(judging->session->problem) ||
        !wants_rerun(judging, verdict))
        return;
    g_auto(Attempt) again = runner_record(judging->runner, test);
    if (again.ruling.verdict == verdict) json_object_update(evidence, again.transcript);
    else
        json_object_set_new(evidence, "rerun_verdict",
                            json_string(verdict_name(again.ruling.verdict)));
}

static TestResult result_of(const Judging *judging, const Attempt *attempt, const TestData *test) {
    Runner *runner = judging->runner;
    const Run *run = &attempt->run;
    TestResult result = {.verdict = attempt->ruling.verdict,
                         .award = attempt->ruling.award,
                         .cpu_ms = run->cpu_ms,
                         .memory_kib = run->memory_kib,
                         .was_stopped =
                             run->end == RUN_OUT_OF_TIME || run->end == RUN_OUT_OF_WALL_TIME};
    if (result.verdict != VERDICT_AC || judging->session->options.keeps_all_messages)
        result.message = g_strdup(attempt->ruling.message);
    if (result.verdict == VERDICT_AC || result.verdict == VERDICT_JE) return result;
    const Checker *checker = judging->session->prepared->checker;
    const RunnerRerun rerun = {{run_again}, runner};
    const Failure failure = {test, result.verdict, run,
                             runner && wants_rerun(judging, result.verdict) ? &rerun.base : NULL};
    result.evidence = checker->kind->evidence(checker, &failure);
    add_transcript(judging, attempt, test, result.evidence);
    return result;
}

static TestResult check_file(const Judging *judging, guint index, const TestData *test) {
    const char *path = judging->outputs->pdata[index];
    const TestCase *named = problem_test(judging->session->problem, index);
    if (!path)
        return (TestResult){.verdict = VERDICT_WA,
                            .message =
                                named->output_name
                                    ? g_strconcat("there is no file ", named->output_name, NULL)
                                    : g_strdup_printf("there is no file %s.out", named->name)};
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) output =
        bytes_of_file(path, (size_t)judging->rules.limits.output_bytes + 1, &error);
    if (!output) return jury_fault(error);
    g_auto(Attempt) attempt = attempt_of_output(judging->rules, test, output);
    return result_of(judging, &attempt, test);
}

/* We did not send it, so it may be the kernel's, when the machine is short of memory. */
static bool was_killed(const Run *run) { return run->end == RUN_SIGNALLED && run->code == SIGKILL; }

/* Whether the programs beside it may have caused the failure. */
static bool needs_confirming(const Attempt *attempt) {
    const Run *run = &attempt->run;
    if (run->end == RUN_STARVED || was_killed(run)) return true;
    return attempt->ruling.verdict == VERDICT_TLE &&
           !json_object_get(attempt->transcript, "stalled") &&
           run->cpu_ms * 100 <= attempt->time_limit_ms * NARROW_PERCENT;
}

TestResult judging_run_test(Judging *judging, guint test) {
    g_autoptr(GError) error = NULL;
    g_auto(TestData) data = {0};
    if (!test_files_load(judging->session->tests, test, &data, &error)) return jury_fault(error);
    if (judging->session->options.time_limit_ms) data.time_ms = 0;
    if (judging->outputs) return check_file(judging, test, &data);
    g_auto(Attempt) attempt = try_once(judging->runner, &data, BESIDE_OTHERS);
    if (needs_confirming(&attempt)) {
        attempt_clear(&attempt);
        attempt = try_once(judging->runner, &data, ALONE);
    }
    const TestResult result = result_of(judging, &attempt, &data);
    const Run *run = &attempt.run;
    if (result.verdict == VERDICT_AC ||
        !(was_killed(run) || run->inherited_limit || run_lacked_something(run)))
        store(judging, test_files_digest(judging->session->tests, test)->hex, &result);
    return result;
}

SubmissionResult *judging_finish(Judging *judging) {
    SubmissionResult *result = judging->result;
    test_queue_finish(judging->queue);
    if (judging->session->problem->has_total_time_limit) apply_total_time_limit(result);
    refuse_awards_out_of_range(judging->session->problem, result);
    score_submission(judging->session->problem, judging->session->prepared->scorer, result);
    refuse_scores_out_of_range(judging->session->problem, result);
    runner_free(judging->runner);
    cache_log_free(judging->cache);
    program_free(judging->program);
    g_clear_pointer(&judging->outputs, g_ptr_array_unref);
    g_free(judging);
    return result;
}
