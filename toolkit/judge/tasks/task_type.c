#include "toolkit/judge/tasks/task_type.h"

#include <inttypes.h>

const TaskType *task_type_of(const Problem *problem) {
    static const TaskType *const types[TASK_KIND_COUNT] = {[TASK_BATCH] = &batch_task,
                                                           [TASK_INTERACTIVE] = &interactive_task,
                                                           [TASK_MANAGED] = &managed_task,
                                                           [TASK_OUTPUT_ONLY] = &output_only_task,
                                                           [TASK_MULTI_PASS] = &multi_pass_task};
    return types[problem_task_kind(problem)];
}

void attempt_clear(Attempt *attempt) {
    run_clear(&attempt->run);
    json_decref(g_steal_pointer(&attempt->transcript));
}

Attempt attempt_not_started(const GError *cause) {
    return (Attempt){ruling_of(VERDICT_JE, "%s", cause->message),
                     .run = run_of_end(RUN_NOT_STARTED)};
}

/* ---- How the run ended */

Ruling ruling_over_size(Verdict verdict, const char *what, int64_t bytes) {
    static const char *const units[] = {"bytes", "KiB", "MiB"};
    size_t unit = 0;
    for (; unit + 1 < G_N_ELEMENTS(units) && bytes % 1024 == 0; unit++) bytes /= 1024;
    return ruling_of(verdict, "over the %s limit of %" PRId64 " %s", what, bytes, units[unit]);
}

static Ruling over_time(int64_t allowed_ms, int64_t stated_ms, const Language *language) {
    if (allowed_ms == stated_ms)
        return ruling_of(VERDICT_TLE, "over the time limit of %" PRId64 " ms", allowed_ms);
    return ruling_of(VERDICT_TLE,
                     "over the time limit of %" PRId64 " ms (%" PRId64 " ms x %.3g for %s)",
                     allowed_ms, stated_ms, (double)allowed_ms / (double)stated_ms, language->name);
}

/* The last line that is not indented names the exception, in C++, Java and Python alike. */
static char *last_words(const char *errors) {
    const char *found = "";
    for (const char *line = errors; *line; line++)
        if ((line == errors || line[-1] == '\n') && !g_ascii_isspace(*line)) found = line;
    return g_strndup(found, strcspn(found, "\r\n"));
}

static Ruling rule_on_crash(const Run *run, const Problem *problem, const Program *program) {
    g_autoptr(GError) error = NULL;
    if (!language_check(program->language, program->isolation, &error))
        return ruling_of(VERDICT_JE, "%s", error->message);
    static const char banned[] = " in class file java/math/";
    const char *name = strstr(run->errors, banned);
    if (name && problem->source_rules.bans_big_numbers)
        return ruling_of(VERDICT_RE, "the problem does not allow %.10s", name + strlen(banned));
    g_autofree char *end = run_describe_end(run);
    g_autofree char *words = last_words(run->errors);
    return ruling_of(VERDICT_RE, "%s%s%s", end, *words ? ": " : "", words);
}

static bool ran_out_of_memory(const Run *run, const Language *language) {
    if (run->end == RUN_OUT_OF_MEMORY) return true;
    if (run_succeeded(run)) return false;
    return run->was_refused_memory ||
           (language->out_of_memory && pattern_search(language->out_of_memory, run->errors,
                                                      strlen(run->errors)) == PATTERN_FOUND);
}

/* A run may be given extra time to show a margin. What it does then must not change its verdict. */
static bool used_extra_time(const Run *run, const Contender *contender, int64_t time_ms) {
    return contender->rules.patience_percent > NARROW_PERCENT &&
           run->cpu_ms * 100 > time_ms * NARROW_PERCENT;
}

Ruling rule_on_end(const Contender *contender, const Run *run) {
    const Language *language = contender->program->language;
    const JudgeLimits limits = contender->rules.limits;
    const int64_t time_ms = contender->time_limit_ms;
    g_autofree char *trouble = run_describe_machine_trouble(run);
    if (trouble && run->cpu_ms <= time_ms) return ruling_of(VERDICT_JE, "%s", trouble);
    if (used_extra_time(run, contender, time_ms))
        return over_time(time_ms, limits.time_ms, language);
    if (run->end == RUN_OUT_OF_OUTPUT)
        return ruling_over_size(VERDICT_OLE, "output", limits.output_bytes);
    if (ran_out_of_memory(run, language))
        return ruling_over_size(VERDICT_MLE, "memory", limits.memory_bytes);
    if (run->cpu_ms > time_ms) return over_time(time_ms, limits.time_ms, language);
    if (run->end == RUN_OUT_OF_WALL_TIME)
        return ruling_of(VERDICT_TLE,
                         "over the wall time limit of %" PRId64 " ms, asleep or waiting",
                         contender->wall_limit_ms);
    if (run->end == RUN_OUT_OF_SCRATCH)
        return ruling_of(VERDICT_OLE, "wrote too much to its scratch folder");
    return run_succeeded(run) ? (Ruling){.verdict = VERDICT_AC}
                              : rule_on_crash(run, contender->rules.problem, contender->program);
}

/* ---- What it wrote */

Ruling whole_or_nothing(const Problem *problem, Ruling ruling) {
    const Award award = ruling.award;
    if (problem->is_scored || ruling.verdict != VERDICT_AC || award.kind == AWARD_FULL)
        return ruling;
    /* An ICPC validator accepts first, and its score is only a remark. */
    if (award.kind == AWARD_POINTS && problem->checker_style.convention == &icpc_convention)
        return ruling;
    return ruling_of(VERDICT_WA, "only partly right (%g%s)%s%s", award.value,
                     award.kind == AWARD_POINTS ? " points" : "", *ruling.message ? ": " : "",
                     ruling.message);
}

/* How the run ended outranks what it printed, and a fault of the jury outranks both. */
Ruling rule_on_output(const JudgeRules *rules, const TestData *test, GBytes *output, Ruling end,
                      Run *reply) {
    const Checker *checker = rules->checker;
    const int64_t most = rules->limits.output_bytes;
    if (end.verdict == VERDICT_OLE && test->answer &&
        (int64_t)g_bytes_get_size(test->answer) > most &&
        !(rules->problem->answers_may_be_hints && problem_has_own_checker(rules->problem)))
        return ruling_of(VERDICT_JE, "the jury's own answer is %s",
                         ruling_over_size(VERDICT_JE, "output", most).message);
    const bool is_paid = end.verdict != VERDICT_JE && checker->kind->pays_failed_run &&
                         checker->kind->pays_failed_run(checker, test);
    if (end.verdict != VERDICT_AC && !checker->kind->validates_tests && !is_paid) return end;
    const Ruling checked = whole_or_nothing(
        rules->problem, reply ? own_checker_call(checker_own_programs(checker), test, output, reply)
                              : checker->kind->check(checker, test, output));
    if (is_paid && checked.verdict == VERDICT_AC) end.award = (Award){AWARD_FRACTION, 1};
    if (is_paid && checked.award.kind != AWARD_FULL) end.award = checked.award;
    return end.verdict == VERDICT_AC || checked.verdict == VERDICT_JE ? checked : end;
}
