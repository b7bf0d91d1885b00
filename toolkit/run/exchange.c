#include "toolkit/run/exchange.h"

#include <errno.h>
#include <sys/inotify.h>

#include "toolkit/run/channel.h"
#include "toolkit/run/sandbox/cores.h"

/* One look can catch two sides asleep in turn, so it takes a second to show that nothing moves. */
enum { LOOKS_AT_A_STALL = 2, QUICK_LOOK_MS = 2 };

/* Each look takes time from the two sides, so a long exchange gets fewer. */
enum { LOOKS_IN_TIME_SO_FAR = 4, SLOWEST_LOOK_MS = 100 };

enum { MAX_SIDES = 1 + EXCHANGE_MAX_PROCESSES, MAX_CHANNELS = 2 * EXCHANGE_MAX_PROCESSES };

typedef struct {
    const Party *party;
    Run *run;
    Sandbox *sandbox;
    RunInputs inputs;
    GPtrArray *arguments;
    Descriptor ends[MAX_CHANNELS]; /* of its pipes, until it has started */
    size_t end_count;
    bool is_running;
    TreeUsage usage;   /* at the last look */
    int64_t asleep_ms; /* that counts against it */
} Side;

typedef struct {
    const ExchangePlan *plan;
    Exchange *exchange;
    Side sides[MAX_SIDES]; /* the jury, then the processes */
    int side_count, channel_count;
    Channel *channels[MAX_CHANNELS];
    Descriptor notices;
    int64_t looked_ms;
    int still_looks;      /* in a row, at which all waited for a pipe */
    bool has_told_of_end; /* the jury has seen an end of input that was no good exit */
} Talk;

static Channel *channel_from(const Talk *talk, int side) { return talk->channels[2 * side - 2]; }
static Channel *channel_to(const Talk *talk, int side) { return talk->channels[2 * side - 1]; }

/* Older managers of CMS's, and their stubs, use each pipe the other way round. So where both sides
 * open them by name, what we do to one of a process's two channels must suit either. */
static bool may_be_reversed(const Talk *talk) {
    return talk->plan->jury.is_by_name && talk->plan->program.is_by_name;
}

void exchange_clear(Exchange *exchange) {
    run_clear(&exchange->jury);
    for (size_t i = 0; i < EXCHANGE_MAX_PROCESSES; i++) run_clear(&exchange->processes[i]);
}

/* ---- Starting */

/* Closing an inotify instance takes many ms, so they are kept for later exchanges. */
static GMutex spare_lock;
static Descriptor spare_notices[64];
static size_t spare_count;

static Descriptor notices_borrow(void) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&spare_lock);
    return spare_count > 0 ? spare_notices[--spare_count] : inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
}

static void notices_return(Descriptor notices) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&spare_lock);
    if (spare_count < G_N_ELEMENTS(spare_notices)) spare_notices[spare_count++] = notices;
    else close(notices);
}

static bool make_channels(Talk *talk, GError **error) {
    const ExchangePlan *plan = talk->plan;
    if ((plan->jury.is_by_name || plan->program.is_by_name) &&
        (talk->notices = notices_borrow()) < 0)
        return FAIL(error, STATUS_JURY_FAULT, "cannot watch a pipe: %s", g_strerror(errno));
    for (int i = 0; i < 2 * plan->processes; i++, talk->channel_count++) {
        const Speaker speaker = {i % 2 == 0, plan->processes > 1 ? i / 2 : -1};
        const Party *writer = speaker.is_program ? &plan->program : &plan->jury;
        talk->channels[i] =
            channel_new((ChannelPlan){writer->is_by_name ? talk->notices : -1, plan->transcript,
                                      speaker, may_be_reversed(talk)},
                        error);
        if (!talk->channels[i]) return false;
    }
    return true;
}

/* Takes over `name`. */
static void add_end(Side *side, const Channel *channel, ChannelEnd end, char *name) {
    Descriptor *opened = &side->ends[side->end_count++];
    *opened = channel_open(channel, end, side->party->is_by_name);
    if (!side->party->is_by_name) {
        g_free(name);
        return;
    }
    size_t at = 0;
    while (side->inputs.files[at].name) at++;
    g_assert(at < RUN_MAX_FILES);
    side->inputs.files[at] = (LentFile){name, .fifo = opened};
    g_ptr_array_add(side->arguments, name);
}

static void connect_side(Talk *talk, int index) {
    Side *side = &talk->sides[index];
    for (const char *const *word = side->inputs.arguments; word && *word; word++)
        g_ptr_array_add(side->arguments, g_strdup(*word));
    for (int i = 1; index == 0 && i < talk->side_count; i++) {
        add_end(side, channel_from(talk, i), END_TO_READ, g_strdup_printf("from_process%d", i - 1));
        add_end(side, channel_to(talk, i), END_TO_WRITE, g_strdup_printf("to_process%d", i - 1));
    }
    if (index > 0) {
        add_end(side, channel_to(talk, index), END_TO_READ, g_strdup("from_manager"));
        add_end(side, channel_from(talk, index), END_TO_WRITE, g_strdup("to_manager"));
    }
    if (index > 0 && talk->plan->passes_index)
        g_ptr_array_add(side->arguments, g_strdup_printf("%d", index - 1));
    g_ptr_array_add(side->arguments, NULL);
    side->inputs.arguments = (const char *const *)side->arguments->pdata;
}

static bool start_side(Talk *talk, int index, GError **error) {
    Side *side = &talk->sides[index];
    const Party *party = index == 0 ? &talk->plan->jury : &talk->plan->program;
    *side =
        (Side){party, index == 0 ? &talk->exchange->jury : &talk->exchange->processes[index - 1],
               executable_borrow_sandbox(party->executable, error), party->inputs,
               .arguments = g_ptr_array_new_with_free_func(g_free)};
    if (!side->sandbox) return false;
    connect_side(talk, index);
    bool is_connected = true;
    for (size_t i = 0; i < side->end_count; i++) is_connected = is_connected && side->ends[i] >= 0;
    side->is_running =
        is_connected ? sandbox_start(side->sandbox, &side->inputs,
                                     party->is_by_name ? NULL : side->ends, error)
                     : FAIL(error, STATUS_JURY_FAULT, "cannot open a pipe: %s", g_strerror(errno));
    for (size_t i = 0; i < side->end_count; i++)
        if (side->ends[i] >= 0) close(side->ends[i]);
    return side->is_running;
}

static void talk_clear(Talk *talk) {
    for (int i = 0; i < talk->side_count; i++) {
        Side *side = &talk->sides[i];
        if (side->is_running) sandbox_stop(side->sandbox);
        if (side->sandbox) executable_return_sandbox(side->party->executable, side->sandbox);
        g_clear_pointer(&side->arguments, g_ptr_array_unref);
    }
    for (int i = 0; i < talk->channel_count; i++) channel_free(talk->channels[i]);
    if (talk->notices >= 0) notices_return(talk->notices);
}

/* ---- Ends */

static void note_end(Talk *talk, int index) {
    talk->sides[index].is_running = false;
    for (int i = 1; i < talk->side_count; i++) {
        if (index != 0 && index != i) continue;
        Channel *heard = index ? channel_to(talk, i) : channel_from(talk, i);
        Channel *said = index ? channel_from(talk, i) : channel_to(talk, i);
        if (!may_be_reversed(talk)) channel_drain(heard);
        if (index != 0 && !run_succeeded(talk->sides[index].run)) continue;
        channel_release(said);
        if (may_be_reversed(talk)) channel_release(heard);
    }
}

static void stop(Talk *talk, int index, RunEnd end) {
    Side *side = &talk->sides[index];
    sandbox_cut_short(side->sandbox, end, side->run);
    note_end(talk, index);
}

/* A jury that has failed gives up too, and nothing that the program does can then matter. */
static void hear_jury(Talk *talk) {
    Exchange *exchange = talk->exchange;
    exchange->was_rejected =
        !talk->has_told_of_end && talk->plan->rejects(talk->plan, &exchange->jury);
    for (int i = 1; exchange->was_rejected && i < talk->side_count; i++)
        if (talk->sides[i].is_running) stop(talk, i, RUN_EXITED);
}

static bool finish(Talk *talk, int index, GError **error) {
    Side *side = &talk->sides[index];
    side->is_running = false;
    if (!sandbox_finish(side->sandbox, side->run, error)) return false;
    if (index == 0) hear_jury(talk);
    note_end(talk, index);
    return true;
}

/* Nothing moves, so the jury may now learn of each process that has failed or closed its output. */
static void tell_of_ends(Talk *talk) {
    for (int i = 0; i < talk->channel_count; i++) {
        Channel *channel = talk->channels[i];
        const bool is_running = talk->sides[1 + i / 2].is_running;
        if (channel_is_released(channel)) {
            channel_release(channel);
            const bool has_one_side = !is_running || !talk->sides[0].is_running;
            if (has_one_side && talk->still_looks > LOOKS_AT_A_STALL && channel_is_full(channel))
                channel_drain(channel);
        } else if ((i % 2 == 0 || may_be_reversed(talk)) &&
                   (!is_running || channel_is_closed(channel))) {
            channel_release(channel);
            talk->has_told_of_end = true;
        }
    }
}

static void hear_notices(Talk *talk) {
    for (struct inotify_event notice; read(talk->notices, &notice, sizeof notice) > 0;)
        for (int i = 0; i < talk->channel_count; i++) channel_hear(talk->channels[i], notice.wd);
    for (int i = 1; talk->plan->jury.is_by_name && !may_be_reversed(talk) && i < talk->side_count;
         i++)
        if (!channel_is_released(channel_to(talk, i)) && channel_is_closed(channel_to(talk, i)))
            channel_release(channel_to(talk, i));
}

/* ---- Wall time */

static bool is_any_process_running(const Talk *talk) {
    for (int i = 1; i < talk->side_count; i++)
        if (talk->sides[i].is_running) return true;
    return false;
}

static void stop_the_late(Talk *talk) {
    for (int i = 0; i < talk->side_count; i++) {
        const Side *side = &talk->sides[i];
        if (!side->is_running ||
            side->usage.cpu_ms + side->asleep_ms <= sandbox_limits(side->sandbox).wall_ms)
            continue;
        if (i > 0 && talk->sides[0].is_running && talk->still_looks > 0)
            talk->exchange->has_stalled = true;
        stop(talk, i, RUN_OUT_OF_WALL_TIME);
        if (i == 0) hear_jury(talk);
    }
}

static void look(Talk *talk, int64_t now_ms) {
    bool is_any_awake = false, do_all_wait = true;
    for (int i = 0; i < talk->side_count; i++) {
        Side *side = &talk->sides[i];
        if (!side->is_running) continue;
        const int64_t cpu_ms_before = side->usage.cpu_ms;
        side->usage = sandbox_usage(side->sandbox);
        is_any_awake = is_any_awake || side->usage.is_awake || side->usage.cpu_ms > cpu_ms_before;
        do_all_wait = do_all_wait && side->usage.waits_for_file;
    }
    const Side *jury = &talk->sides[0];
    const bool is_jurys_time =
        jury->is_running && (!jury->usage.waits_for_file || !is_any_process_running(talk));
    for (int i = 0; !is_any_awake && i < talk->side_count; i++)
        if ((i == 0) == is_jurys_time) talk->sides[i].asleep_ms += now_ms - talk->looked_ms;
    talk->looked_ms = now_ms;
    talk->still_looks = !is_any_awake && do_all_wait ? talk->still_looks + 1 : 0;
    if (talk->still_looks >= LOOKS_AT_A_STALL) tell_of_ends(talk);
    stop_the_late(talk);
}

/* ---- The loop */

static bool follow(Talk *talk, GError **error) {
    const int64_t started_ms = talk->looked_ms = monotonic_ms();
    for (int64_t due_ms = talk->looked_ms + TREE_SAMPLE_MS;
         talk->sides[0].is_running || is_any_process_running(talk);) {
        struct pollfd sources[MAX_CHANNELS * CHANNEL_SOURCES + MAX_SIDES + 1];
        struct pollfd *sides = sources + (ptrdiff_t)talk->channel_count * CHANNEL_SOURCES,
                      *notices = sides + talk->side_count;
        for (int i = 0; i < talk->channel_count; i++)
            channel_sources(talk->channels[i], &sources[(ptrdiff_t)i * CHANNEL_SOURCES]);
        for (int i = 0; i < talk->side_count; i++)
            sides[i] = (struct pollfd){
                talk->sides[i].is_running ? sandbox_socket(talk->sides[i].sandbox) : -1, POLLIN, 0};
        *notices = (struct pollfd){talk->notices, POLLIN, 0};
        const int ready =
            poll(sources, (nfds_t)(notices - sources + 1), (int)MAX(due_ms - monotonic_ms(), 0));
        /* A notice may be of our own doing. */
        if (ready > (notices->revents ? 1 : 0)) talk->still_looks = 0;
        const int64_t now_ms = monotonic_ms();
        for (int i = 0; i < talk->channel_count * CHANNEL_SOURCES; i++)
            if (sources[i].revents) channel_attend(talk->channels[i / CHANNEL_SOURCES]);
        if (notices->revents) hear_notices(talk);
        for (int i = talk->side_count; i-- > 0;) {
            if (!sides[i].revents || !talk->sides[i].is_running) continue;
            if (!finish(talk, i, error)) return false;
            due_ms = MIN(due_ms, now_ms + QUICK_LOOK_MS);
        }
        if (now_ms < due_ms) continue;
        look(talk, now_ms);
        const int64_t pause_ms =
            CLAMP((now_ms - started_ms) / LOOKS_IN_TIME_SO_FAR, TREE_SAMPLE_MS, SLOWEST_LOOK_MS);
        due_ms = now_ms + (talk->still_looks == 1 ? QUICK_LOOK_MS : pause_ms);
    }
    return true;
}

/* What was said last may still be in the pipes. */
static void record_the_rest(Talk *talk) {
    for (int i = 0; talk->plan->transcript && i < talk->channel_count; i++) {
        struct pollfd sources[CHANNEL_SOURCES];
        channel_drain(talk->channels[i]);
        do {
            channel_attend(talk->channels[i]);
            channel_sources(talk->channels[i], sources);
        } while (poll(sources, CHANNEL_SOURCES, 0) > 0);
    }
}

bool exchange_run(const ExchangePlan *plan, Exchange *exchange, GError **error) {
    g_assert(plan->processes >= 1 && plan->processes <= EXCHANGE_MAX_PROCESSES);
    g_assert(plan->processes == 1 || plan->jury.is_by_name);
    g_autofree Talk *talk = g_new(Talk, 1);
    *talk = (Talk){plan, exchange, .side_count = 1 + plan->processes, .notices = -1};
    core_take(BESIDE_OTHERS);
    bool is_well = make_channels(talk, error);
    for (int i = 0; is_well && i < talk->side_count; i++) is_well = start_side(talk, i, error);
    /* Nothing hangs on when the program sees the end of the jury's output. */
    if (is_well && !plan->jury.is_by_name) channel_release(channel_to(talk, 1));
    is_well = is_well && follow(talk, error);
    if (is_well) record_the_rest(talk);
    talk_clear(talk);
    core_release();
    return is_well;
}
