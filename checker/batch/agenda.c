#include "checker/batch/agenda.h"

static const guint NO_END = G_MAXUINT;

Agenda agenda_new(const Batch *batch, const JudgeOptions *options, TestResult *tests) {
    const Agenda agenda = {batch, options, tests, 0, g_new(guint, batch->groups->len)};
    for (guint i = 0; i < batch->groups->len; i++) agenda.ends[i] = NO_END;
    return agenda;
}

void agenda_clear(Agenda *agenda) { g_clear_pointer(&agenda->ends, g_free); }

static bool is_needed(const Agenda *agenda, guint test) {
    return test < agenda->ends[batch_test(agenda->batch, test)->group];
}

bool agenda_has_work(Agenda *agenda) {
    for (; agenda->next < agenda->batch->tests->len; agenda->next++)
        if (agenda->tests[agenda->next].verdict == VERDICT_SKIPPED &&
            is_needed(agenda, agenda->next))
            return true;
    return false;
}

bool agenda_take(Agenda *agenda, guint *test) {
    if (!agenda_has_work(agenda)) return false;
    *test = agenda->next++;
    return true;
}

static bool stops_its_group(const JudgeOptions *options, const TestResult *result) {
    if (options->run_all || !verdict_is_failure(result->verdict)) return false;
    return !options->margin_percent || result->verdict != VERDICT_TLE || result->was_stopped;
}

void agenda_record(Agenda *agenda, guint test, TestResult result) {
    agenda->tests[test] = result;
    if (!stops_its_group(agenda->options, &result) || !is_needed(agenda, test)) return;
    const guint failed = batch_test(agenda->batch, test)->group;
    agenda->ends[failed] = test + 1;
    for (guint group = failed + 1; group < agenda->batch->groups->len; group++) {
        const GArray *needs = batch_group(agenda->batch, group)->needs;
        for (guint i = 0; i < needs->len; i++)
            if (agenda->ends[g_array_index(needs, guint, i)] != NO_END) agenda->ends[group] = 0;
    }
}

void agenda_drop_needless(Agenda *agenda) {
    for (guint test = 0; test < agenda->batch->tests->len; test++)
        if (!is_needed(agenda, test)) test_result_clear(&agenda->tests[test]);
}
