#include "toolkit/run/sandbox/interaction.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include "toolkit/run/sandbox/supervisor/usage.h"

/* The most that Linux gives any user by default. Two that both write much do not block so soon. */
enum { PIPE_BYTES = 1 << 20 };

typedef struct {
    Sandbox *sandbox;
    Run *run;
    Descriptor input, output; /* its ends of the two pipes */
    bool is_running;
    int64_t cpu_ms_before, cpu_ms; /* of its sandbox; the second is of this run, as last sampled */
} Side;

typedef struct {
    Side program, interactor;
    int64_t sampled_ms, asleep_ms;
} Pair;

static bool connect_sides(Side *from, Side *to) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return false;
    to->input = ends[0];
    from->output = ends[1];
    fcntl(ends[0], F_SETPIPE_SZ, PIPE_BYTES);
    /* A sandbox's user may be another, and may open /dev/stdin. */
    return fchmod(ends[0], 0666) == 0;
}

static void side_clear(Side *side) {
    if (side->is_running) sandbox_stop(side->sandbox);
    if (side->input >= 0) close(side->input);
    if (side->output >= 0) close(side->output);
}

static bool start(Side *side, const RunInputs *inputs, GError **error) {
    side->is_running = sandbox_start(side->sandbox, inputs, side->input, side->output, error);
    side->cpu_ms_before = -1;
    return side->is_running;
}

static void note_end(Side *side) {
    side->is_running = false;
    close(side->output);
    side->output = -1;
}

static bool finish(Side *side, GError **error) {
    note_end(side);
    return sandbox_finish(side->sandbox, side->run, error);
}

static void stop(Side *side, RunEnd end) {
    g_auto(Run) so_far = {0};
    sandbox_cut_short(side->sandbox, &so_far);
    note_end(side);
    *side->run = (Run){.end = end,
                       .cpu_ms = so_far.cpu_ms,
                       .memory_kib = so_far.memory_kib,
                       .output = g_bytes_new_static("", 0),
                       .errors = g_strdup(so_far.errors ? so_far.errors : "")};
}

/* Whether it is at work, or was since the last sample. */
static bool sample(Side *side) {
    if (!side->is_running) return false;
    const TreeUsage usage = usage_of_tree(sandbox_process(side->sandbox));
    if (side->cpu_ms_before < 0) side->cpu_ms_before = usage.cpu_ms;
    const bool has_worked = usage.cpu_ms - side->cpu_ms_before > side->cpu_ms;
    if (has_worked) side->cpu_ms = usage.cpu_ms - side->cpu_ms_before;
    return usage.is_awake || has_worked;
}

static void keep_wall_time(Pair *pair) {
    const int64_t now_ms = monotonic_ms();
    if (now_ms - pair->sampled_ms < TREE_SAMPLE_MS) return;
    const bool program_works = sample(&pair->program), interactor_works = sample(&pair->interactor);
    if (!program_works && !interactor_works) pair->asleep_ms += now_ms - pair->sampled_ms;
    pair->sampled_ms = now_ms;
    Side *waited_for = pair->program.is_running ? &pair->program : &pair->interactor;
    const int64_t wall_ms = sandbox_limits(waited_for->sandbox).wall_ms;
    if (waited_for->is_running && waited_for->cpu_ms + pair->asleep_ms > wall_ms) {
        stop(waited_for, RUN_OUT_OF_WALL_TIME);
        pair->asleep_ms = 0;
    }
}

/* A side that runs is heard through its sandbox. Of one that has ended, the input is thrown away.
 */
static Descriptor source_of(const Side *side) {
    return side->is_running ? sandbox_socket(side->sandbox) : side->input;
}

static bool attend_to(Side *side, GError **error) {
    if (side->is_running) return finish(side, error);
    char unread[1 << 16];
    return read(side->input, unread, sizeof unread) >= 0 || errno == EINTR || errno == EAGAIN ||
           FAIL(error, STATUS_JURY_FAULT, "cannot read a pipe: %s", g_strerror(errno));
}

static bool follow(Pair *pair, InteractorAccepts accepts, Interaction *interaction,
                   GError **error) {
    Side *program = &pair->program, *interactor = &pair->interactor;
    while (program->is_running || interactor->is_running) {
        struct pollfd sources[] = {{source_of(interactor), POLLIN, 0},
                                   {source_of(program), POLLIN, 0}};
        poll(sources, G_N_ELEMENTS(sources), TREE_SAMPLE_MS);
        if (sources[0].revents && interactor->is_running && program->is_running) {
            interaction->interactor_was_first = true;
            if (!finish(interactor, error)) return false;
            interaction->program_was_stopped = !accepts(interactor->run);
        } else if (sources[0].revents && !attend_to(interactor, error)) return false;
        if (sources[1].revents && !attend_to(program, error)) return false;
        if (interaction->program_was_stopped && program->is_running) stop(program, RUN_EXITED);
        keep_wall_time(pair);
    }
    return true;
}

bool interaction_run(Sandbox *program, Sandbox *interactor, const RunInputs *for_interactor,
                     InteractorAccepts accepts, Interaction *interaction, GError **error) {
    static const RunInputs nothing;
    Pair pair = {.program = {program, &interaction->program, .input = -1, .output = -1},
                 .interactor = {interactor, &interaction->interactor, .input = -1, .output = -1}};
    const bool is_connected =
        (connect_sides(&pair.program, &pair.interactor) &&
         connect_sides(&pair.interactor, &pair.program)) ||
        FAIL(error, STATUS_JURY_FAULT, "cannot make a pipe: %s", g_strerror(errno));
    const bool has_started = is_connected && start(&pair.interactor, for_interactor, error) &&
                             start(&pair.program, &nothing, error);
    pair.sampled_ms = monotonic_ms();
    const bool has_run = has_started && follow(&pair, accepts, interaction, error);
    side_clear(&pair.program);
    side_clear(&pair.interactor);
    return has_run;
}
