/* Which of a submission's tests are still to be run. They may end in any order, and what stands at
 * the end is what running them one by one would have given: a test is given up only after a
 * failure that comes before it, and a result that comes after one is dropped. */
#ifndef CHECKER_BATCH_AGENDA_H
#define CHECKER_BATCH_AGENDA_H

#include "checker/batch/judge.h"

typedef struct {
    const Batch *batch;
    const JudgeOptions *options;
    TestResult *tests;
    guint next;  /* no earlier test is left to take */
    guint *ends; /* for each group, the index from which its tests are skipped */
} Agenda;

/* `tests` has an element for each of the batch's, and stays the caller's. */
Agenda agenda_new(const Batch *batch, const JudgeOptions *options, TestResult *tests);
void agenda_clear(Agenda *agenda);

bool agenda_has_work(Agenda *agenda);

/* False if no test is left. */
bool agenda_take(Agenda *agenda, guint *test);

/* Takes over what `result` holds. */
void agenda_record(Agenda *agenda, guint test, TestResult result);

void agenda_drop_needless(Agenda *agenda);

#endif
