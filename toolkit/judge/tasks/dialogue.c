/* Rules on a program that talks to the jury, in an interactive task or one with a manager. */
#include "toolkit/judge/tasks/task_type.h"

typedef struct {
    ExchangePlan plan;
    const OwnPrograms *programs;
    const TestData *test;
} Dialogue;

static Ruling jurys_ruling(const Dialogue *dialogue, const Run *jury) {
    return own_program_ruling(dialogue->programs, dialogue->plan.jury.executable, dialogue->test,
                              jury);
}

/* A program that is to get a part of the points must still end well. */
static bool rejects(const ExchangePlan *plan, const Run *jury) {
    const Ruling ruling = jurys_ruling((const Dialogue *)plan, jury);
    return ruling.verdict != VERDICT_AC && ruling.award.kind == AWARD_FULL;
}

/* Makes one run of them all: that of the first process that failed, with the time and the memory
 * that count against the limits. A process that waits for one that crashed is not the cause. */
static Run take_deciding_run(Exchange *exchange, int count, bool sums_time) {
    int deciding = 0;
    int64_t cpu_ms = 0, memory_kib = 0;
    for (int i = 0; i < count; i++) {
        const Run *run = &exchange->processes[i], *so_far = &exchange->processes[deciding];
        if (!run_succeeded(run) && (run_succeeded(so_far) || so_far->end == RUN_OUT_OF_WALL_TIME))
            deciding = i;
        cpu_ms = sums_time ? cpu_ms + run->cpu_ms : MAX(cpu_ms, run->cpu_ms);
        memory_kib = MAX(memory_kib, run->memory_kib);
    }
    Run run = exchange->processes[deciding];
    exchange->processes[deciding] = (Run){0};
    run.cpu_ms = cpu_ms;
    run.memory_kib = memory_kib;
    return run;
}

/* What the jury does before it knows of any failure stands, since the program may then crash or
 * hang through no fault of its own. But the program must have said it in time. */
static Ruling rule(const Contender *contender, const Exchange *exchange, const Run *program,
                   Ruling by_jury) {
    if (exchange->was_rejected &&
        (by_jury.verdict == VERDICT_JE || program->cpu_ms <= contender->time_limit_ms))
        return by_jury;
    const Ruling end = rule_on_end(contender, program);
    if (end.verdict == VERDICT_TLE && exchange->has_stalled)
        return ruling_of(VERDICT_TLE,
                         "%s; both sides were waiting, so it may not have flushed its output",
                         end.message);
    const bool is_ignored =
        end.verdict == VERDICT_RE && contender->rules.problem->task.ignores_crash;
    return end.verdict == VERDICT_AC || is_ignored ? by_jury : end;
}

Attempt attempt_exchange(const Contender *contender, const TestData *test, ExchangePlan plan,
                         Run *reply) {
    const JudgeRules *rules = &contender->rules;
    g_autoptr(Transcript) transcript = rules->records ? transcript_new() : NULL;
    plan.program.executable = contender->executable;
    plan.program.inputs = (RunInputs){.arguments = test->arguments, .copies = test->files};
    plan.rejects = rejects;
    plan.transcript = transcript;
    const Dialogue dialogue = {plan, checker_own_programs(rules->checker), test};
    g_auto(Exchange) exchange = {0};
    g_autoptr(GError) error = NULL;
    if (!exchange_run(&dialogue.plan, &exchange, &error)) return attempt_not_started(error);

    Attempt attempt = {
        .run = take_deciding_run(&exchange, plan.processes, rules->problem->task.manager.sums_time),
        .transcript = json_object()};
    attempt.ruling =
        rule(contender, &exchange, &attempt.run,
             whole_or_nothing(rules->problem, jurys_ruling(&dialogue, &exchange.jury)));
    if (transcript)
        json_object_set_new(attempt.transcript, "dialogue", transcript_to_json(transcript));
    if (exchange.has_stalled) json_object_set_new(attempt.transcript, "stalled", json_true());
    if (reply) {
        *reply = exchange.jury;
        exchange.jury = (Run){0};
    }
    return attempt;
}
