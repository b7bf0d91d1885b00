#include "judge/sandbox/supervisor/watch.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/sandbox/supervisor/launch.h"
#include "judge/sandbox/supervisor/usage.h"

enum {
    POLL_MS = 5,
    /* However busy the machine, a run ends at this multiple of its wall limit. */
    WALL_CEILING = 20
};

typedef struct {
    const RunRequest *request;
    RunReply *reply;
    pid_t process;
    int output, errors, endings;
    int64_t started_ms;
    bool is_wanted;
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
static bool is_out_of_scratch(const RunRequest *request) {
    struct statvfs use;
    if (request->scratch_bytes == 0 || statvfs(".", &use) != 0) return false;
    return use.f_files - use.f_ffree > SCRATCH_MAX_FILES ||
           (int64_t)((use.f_blocks - use.f_bfree) * use.f_frsize) > request->scratch_bytes;
}

static bool is_out_of_wall_time(const Watch *watch) {
    const int64_t elapsed = monotonic_ms() - watch->started_ms;
    const int64_t limit = watch->request->limits.wall_ms;
    return elapsed > limit &&
           (elapsed - usage_queued_ms(watch->process) > limit || elapsed > WALL_CEILING * limit);
}

/* RUN_EXITED if it has passed none. */
static RunEnd limit_passed(const Watch *watch, int64_t cpu_ms, int64_t memory_bytes) {
    const RunLimits *limits = &watch->request->limits;
    if (memory_bytes > limits->memory_bytes) return RUN_OUT_OF_MEMORY;
    if (is_out_of_output(watch)) return RUN_OUT_OF_OUTPUT;
    if (is_out_of_scratch(watch->request)) return RUN_OUT_OF_SCRATCH;
    return cpu_ms > limits->cpu_ms ? RUN_OUT_OF_TIME : RUN_EXITED;
}

static RunEnd limit_passed_now(const Watch *watch) {
    const int64_t resident = usage_resident_bytes(watch->process);
    const RunEnd end = limit_passed(watch, usage_cpu_ms(watch->process), resident);
    if (resident / 1024 > watch->reply->memory_kib) watch->reply->memory_kib = resident / 1024;
    return end == RUN_EXITED && is_out_of_wall_time(watch) ? RUN_OUT_OF_WALL_TIME : end;
}

static bool has_ended(const Watch *watch) {
    struct signalfd_siginfo notice;
    siginfo_t state = {0};
    return read(watch->endings, &notice, sizeof notice) > 0 &&
           waitid(P_PID, (id_t)watch->process, &state, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           state.si_pid != 0;
}

/* Returns when the program ends, or must be ended for the reason returned. */
static RunEnd await_end(Watch *watch) {
    enum { HOST, ERRORS, ENDINGS, SOURCE_COUNT };
    struct pollfd sources[SOURCE_COUNT] = {[HOST] = {SUPERVISOR_SOCKET, POLLIN, 0},
                                           [ERRORS] = {watch->errors, POLLIN, 0},
                                           [ENDINGS] = {watch->endings, POLLIN, 0}};
    for (int64_t checked_ms = watch->started_ms;;) {
        poll(sources, SOURCE_COUNT, POLL_MS);
        if (sources[HOST].revents) watch->is_wanted = false;
        if (!watch->is_wanted || (sources[ENDINGS].revents && has_ended(watch))) return RUN_EXITED;
        if (sources[ERRORS].revents) read_errors(watch);
        if (monotonic_ms() - checked_ms < POLL_MS) continue;
        checked_ms = monotonic_ms();
        const RunEnd end = limit_passed_now(watch);
        if (end != RUN_EXITED) return end;
    }
}

static int64_t microseconds(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

static void see_through(Watch *watch) {
    RunReply *reply = watch->reply;
    reply->end = await_end(watch);
    kill(-watch->process, SIGKILL);
    kill(watch->process, SIGKILL);
    int status = 0;
    struct rusage usage = {0};
    wait4(watch->process, &status, 0, &usage);
    reply->cpu_ms = (microseconds(usage.ru_utime) + microseconds(usage.ru_stime) + 500) / 1000;
    if (usage.ru_maxrss > reply->memory_kib) reply->memory_kib = usage.ru_maxrss;
    reply->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (reply->end == RUN_EXITED)
        reply->end = limit_passed(watch, reply->cpu_ms, reply->memory_kib * 1024);
    if (reply->end != RUN_EXITED || !WIFSIGNALED(status)) return;
    /* The filter kills with SIGSYS for one thing only: asking for more than the machine has. */
    if (reply->code == SIGSYS && watch->request->filter_length > 0) reply->end = RUN_OUT_OF_MEMORY;
    else reply->end = reply->code == SIGXFSZ ? RUN_OUT_OF_SCRATCH : RUN_SIGNALLED;
}

bool watch_run(const RunRequest *request, int input, int output, int endings, RunReply *reply) {
    memset(reply, 0, offsetof(RunReply, errors));
    reply->end = RUN_NOT_STARTED;
    int errors[2];
    if (pipe2(errors, O_CLOEXEC) != 0) return true;
    fcntl(errors[0], F_SETFL, O_NONBLOCK);
    const pid_t process = launch(request, (const int[]){input, output, errors[1]});
    Watch watch = {request, reply, process, output, errors[0], endings, monotonic_ms(), true};
    if (process > 0) see_through(&watch);
    kill_descendants();
    while (read_errors(&watch) > 0) continue;
    close(errors[0]);
    close(errors[1]);
    return watch.is_wanted;
}
