#include "toolkit/run/sandbox/supervisor/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include "toolkit/run/sandbox/supervisor/launch.h"
#include "toolkit/run/sandbox/supervisor/usage.h"
#include "toolkit/run/sandbox/supervisor/zygote.h"

enum {
    POLL_MS = 5, /* a program can pass its memory limit by about 10 MB in this time */
    /* However busy the machine, a run ends at this multiple of its wall limit. */
    WALL_CEILING = 20
};

typedef struct {
    const RunRequest *request;
    RunReply *reply;
    pid_t process;
    int output, errors;
    Signals signals;
    int64_t started_ms, sampled_ms, asleep_ms;
    int64_t tree_cpu_ms;
    bool is_wanted, filled_scratch;
    bool is_scratch_empty; /* as its file system last said */
} Watch;

/* When the buffer is full, its first half and its last quarter are kept. */
static ssize_t read_errors(const Watch *watch) {
    enum { HALF = ERRORS_SIZE / 2, QUARTER = ERRORS_SIZE / 4 };
    RunReply *reply = watch->reply;
    if (reply->errors_length == ERRORS_SIZE) {
        memcpy(reply->errors + HALF, reply->errors + ERRORS_SIZE - QUARTER, QUARTER);
        reply->errors_length = HALF + QUARTER;
    }
    const size_t length = reply->errors_length;
    const ssize_t count = read(watch->errors, reply->errors + length, ERRORS_SIZE - length);
    if (count > 0) reply->errors_length += (size_t)count;
    return count;
}

/* By size, since a program can ignore SIGXFSZ. */
static bool is_out_of_output(const Watch *watch) {
    struct stat status;
    return fstat(watch->output, &status) == 0 &&
           status.st_size > watch->request->limits.output_bytes;
}

/* bubblewrap cannot bound the number of files in a tmpfs, nor before 0.7 its size. */
static bool is_out_of_scratch(Watch *watch) {
    const int64_t room = watch->request->scratch_bytes;
    struct statvfs use;
    if (room == 0 || statvfs(".", &use) != 0) return false;
    if (use.f_bavail == 0) watch->filled_scratch = true;
    /* The folder itself is one of the file system's files. */
    watch->is_scratch_empty = use.f_files - use.f_ffree == 1;
    return use.f_files - use.f_ffree > SCRATCH_MAX_FILES + 1 + watch->request->file_count ||
           (int64_t)((use.f_blocks - use.f_bfree) * use.f_frsize) > room;
}

/* Looks at what the program left, with or without a sandbox: false if it is over a limit. A write
 * stops one byte past the limit, which tells such a file from a large one that the run was given.
 */
static bool inspect_scratch(const Watch *watch) {
    static char here[] = ".";
    if (watch->is_scratch_empty) return true;
    RunReply *reply = watch->reply;
    FTS *walk = fts_open((char *const[]){here, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!walk) return true;
    size_t room = SCRATCH_MAX_FILES + watch->request->file_count;
    bool fits = true;
    for (const FTSENT *entry; fits && (entry = fts_read(walk));) {
        if (entry->fts_level == FTS_ROOTLEVEL || entry->fts_info == FTS_DP) continue;
        const off_t size = entry->fts_info == FTS_F ? entry->fts_statp->st_size : 0;
        if (size > 0) snprintf(reply->written_file, NAME_SIZE, "%s", entry->fts_name);
        fits = room-- > 0 && size != watch->request->limits.output_bytes + 1;
    }
    fts_close(walk);
    return fits;
}

static void sample_tree(Watch *watch, int64_t now_ms) {
    if (now_ms - watch->sampled_ms < TREE_SAMPLE_MS) return;
    const TreeUsage usage = usage_of_tree(watch->process);
    /* Work can pass from one thread to another between the looks at them. */
    if (!usage.is_awake && usage.cpu_ms <= watch->tree_cpu_ms)
        watch->asleep_ms += now_ms - watch->sampled_ms;
    if (usage.cpu_ms > watch->tree_cpu_ms) watch->tree_cpu_ms = usage.cpu_ms;
    watch->sampled_ms = now_ms;
}

/* RUN_EXITED if it has passed none. */
static RunEnd limit_passed(Watch *watch, int64_t cpu_ms, int64_t memory_bytes) {
    const RunLimits *limits = &watch->request->limits;
    if (memory_bytes > limits->memory_bytes) return RUN_OUT_OF_MEMORY;
    if (is_out_of_output(watch)) return RUN_OUT_OF_OUTPUT;
    if (is_out_of_scratch(watch)) return RUN_OUT_OF_SCRATCH;
    return cpu_ms > limits->cpu_ms ? RUN_OUT_OF_TIME : RUN_EXITED;
}

static RunEnd limit_passed_now(Watch *watch, int64_t now_ms) {
    const RunLimits *limits = &watch->request->limits;
    sample_tree(watch, now_ms);
    const int64_t cpu_ms = limits->may_fork ? watch->tree_cpu_ms : usage_cpu_ms(watch->process);
    const int64_t resident = usage_resident_bytes(watch->process);
    if (resident / 1024 > watch->reply->memory_kib) watch->reply->memory_kib = resident / 1024;
    const RunEnd end = limit_passed(watch, cpu_ms, resident);
    const int64_t elapsed_ms = now_ms - watch->started_ms;
    if (end != RUN_EXITED || elapsed_ms <= limits->wall_ms) return end;
    if (cpu_ms + watch->asleep_ms > limits->wall_ms) return RUN_OUT_OF_WALL_TIME;
    return elapsed_ms > WALL_CEILING * limits->wall_ms ? RUN_STARVED : RUN_EXITED;
}

/* The kernel would refuse it too. Hearing of it tells the crash that may follow from any other. */
static void refuse_memory(const Watch *watch) {
    struct seccomp_notif request = {0};
    if (ioctl(watch->signals.requests, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) return;
    watch->reply->was_refused_memory = true;
    ioctl(watch->signals.requests, SECCOMP_IOCTL_NOTIF_SEND,
          &(struct seccomp_notif_resp){.id = request.id, .error = -ENOMEM});
}

static bool has_ended(const Watch *watch) {
    struct signalfd_siginfo notice;
    siginfo_t state = {0};
    return read(watch->signals.endings, &notice, sizeof notice) > 0 &&
           waitid(P_PID, (id_t)watch->process, &state, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           state.si_pid != 0;
}

/* Returns when the program ends, or must be ended for the reason returned. */
static RunEnd await_end(Watch *watch) {
    enum { HOST, ERRORS, ENDINGS, REQUESTS, SOURCE_COUNT };
    struct pollfd sources[SOURCE_COUNT] = {[HOST] = {SUPERVISOR_SOCKET, POLLIN, 0},
                                           [ERRORS] = {watch->errors, POLLIN, 0},
                                           [ENDINGS] = {watch->signals.endings, POLLIN, 0},
                                           [REQUESTS] = {watch->signals.requests, POLLIN, 0}};
    for (int64_t checked_ms = watch->started_ms;;) {
        poll(sources, SOURCE_COUNT, POLL_MS);
        if (sources[HOST].revents) watch->is_wanted = false;
        if (!watch->is_wanted || (sources[ENDINGS].revents && has_ended(watch))) return RUN_EXITED;
        if (sources[ERRORS].revents) read_errors(watch);
        if (sources[REQUESTS].revents) refuse_memory(watch);
        if (monotonic_ms() - checked_ms < POLL_MS) continue;
        checked_ms = monotonic_ms();
        const RunEnd end = limit_passed_now(watch, checked_ms);
        if (end != RUN_EXITED) return end;
    }
}

static int64_t microseconds(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

static void run_to_end(Watch *watch) {
    RunReply *reply = watch->reply;
    reply->end = await_end(watch);
    kill(-watch->process, SIGKILL);
    kill(watch->process, SIGKILL);
    int status = 0;
    struct rusage usage = {0};
    wait4(watch->process, &status, 0, &usage);
    reply->cpu_ms = (microseconds(usage.ru_utime) + microseconds(usage.ru_stime) + 500) / 1000;
    /* The time of children that were killed with it is known only from the samples. */
    if (watch->tree_cpu_ms > reply->cpu_ms) reply->cpu_ms = watch->tree_cpu_ms;
    if (usage.ru_maxrss > reply->memory_kib) reply->memory_kib = usage.ru_maxrss;
    reply->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    kill_descendants(zygote_process());
    if (reply->end == RUN_EXITED)
        reply->end = limit_passed(watch, reply->cpu_ms, reply->memory_kib * 1024);
    if (reply->end != RUN_EXITED) return;
    if (!inspect_scratch(watch) || (status != 0 && watch->filled_scratch))
        reply->end = RUN_OUT_OF_SCRATCH;
    else if (WIFSIGNALED(status))
        reply->end = reply->code == SIGXFSZ ? RUN_OUT_OF_SCRATCH : RUN_SIGNALLED;
}

bool watch_run(const RunRequest *request, int *descriptors, Signals signals, RunReply *reply) {
    memset(reply, 0, offsetof(RunReply, errors));
    reply->end = RUN_NOT_STARTED;
    int errors[2];
    if (pipe2(errors, O_CLOEXEC) != 0) return true;
    fcntl(errors[0], F_SETFL, O_NONBLOCK);
    const pid_t forked = zygote_launch(request, descriptors, errors[1]);
    const pid_t process = forked > 0 ? forked : launch(request, descriptors, errors[1]);
    /* Whoever reads a pipe must see it when the program closes it. */
    struct stat output;
    if (fstat(descriptors[1], &output) == 0 && S_ISFIFO(output.st_mode)) {
        close(descriptors[1]);
        descriptors[1] = -1;
    }
    const int64_t now_ms = monotonic_ms();
    Watch watch = {request,
                   reply,
                   process,
                   descriptors[1],
                   errors[0],
                   signals,
                   .started_ms = now_ms,
                   .sampled_ms = now_ms,
                   .is_wanted = true};
    if (process > 0) run_to_end(&watch);
    else kill_descendants(zygote_process());
    /* A sandbox's limits are the same for every run. */
    static int inherited = -1;
    if (inherited < 0) inherited = (unsigned char)inherited_limit(request);
    reply->inherited_limit = (char)inherited;
    while (read_errors(&watch) > 0) continue;
    close(errors[0]);
    close(errors[1]);
    return watch.is_wanted;
}
