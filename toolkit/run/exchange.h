/* Runs a jury's program side by side with the processes of a submission, each in its own sandbox,
 * with a pipe each way between the jury and each process.
 *
 * Blame must not depend on which side is quicker. So the jury is not told that a process has failed
 * until it can get no further: it has read all that was said, and waits for more. If it rejects the
 * program before that, it rejects what the program said, and that stands. Otherwise the failure
 * comes first, since a jury takes any early end for a wrong answer.
 *
 * A process's wall time passes while it computes, and while all are asleep and the jury is waiting
 * for a pipe. A jury that sleeps for any other reason uses up its own. */
#ifndef TOOLKIT_RUN_EXCHANGE_H
#define TOOLKIT_RUN_EXCHANGE_H

#include "toolkit/run/executable.h"
#include "toolkit/run/transcript.h"

/* The jury has a file for its input, and two for each. */
enum { EXCHANGE_MAX_PROCESSES = (RUN_MAX_FILES - 1) / 2 };

typedef struct {
    Executable *executable;
    RunInputs inputs;
    /* It gets its pipes' names after its arguments, for each process the one that it reads and then
     * the one that it writes. Otherwise the pipes are its standard streams. */
    bool is_by_name;
} Party;

typedef struct ExchangePlan ExchangePlan;
struct ExchangePlan {
    Party jury, program;
    int processes;     /* more than one needs a jury that opens its pipes by name */
    bool passes_index; /* a process's last argument is its number */
    /* Whether a jury that ended so has given up on the program. */
    bool (*rejects)(const ExchangePlan *plan, const Run *jury);
    Transcript *transcript; /* NULL unless it is recorded, which is slower */
};

typedef struct {
    Run jury, processes[EXCHANGE_MAX_PROCESSES];
    /* The jury gave up on the program without knowing of any failure. Processes that still ran were
     * stopped. */
    bool was_rejected;
    bool has_stalled; /* a process ran out of wall time while it and the jury waited to be spoken to
                       */
} Exchange;

void exchange_clear(Exchange *exchange);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Exchange, exchange_clear)

/* `exchange` starts zeroed. Fails only if one of them could not be run. */
bool exchange_run(const ExchangePlan *plan, Exchange *exchange, GError **error);

#endif
