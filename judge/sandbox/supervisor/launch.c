#include "judge/sandbox/supervisor/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_TASKS = 64, MAX_OPEN_FILES = 256 };

static const rlim_t MIB = (rlim_t)1 << 20;

/* Why a child could not become the program. */
typedef struct {
    int number;
    char step[64];
} Setback;

static bool set_limit(__rlimit_resource_t resource, rlim_t value) {
    return setrlimit(resource, &(struct rlimit){value, value}) == 0;
}

/* Polling enforces the limits on time and memory, since these would blur the verdict: they are
 * backstops. One can fail only where a tighter one is in force already. */
static void set_backstops(const RunLimits *limits, bool is_sandboxed) {
    const rlim_t memory = (rlim_t)limits->memory_bytes;
    set_limit(RLIMIT_CPU, (rlim_t)limits->cpu_ms / 1000 + 2);
    set_limit(RLIMIT_AS, MIB * 1024 * 256 + MAX_TASKS * memory);
    set_limit(RLIMIT_NOFILE, MAX_OPEN_FILES);
    /* 1, unlike 0, also stops a dump that is piped to a crash reporter. */
    set_limit(RLIMIT_CORE, 1);
    /* Outside a user namespace this would count all of the user's processes. */
    if (is_sandboxed) set_limit(RLIMIT_NPROC, MAX_TASKS);
    /* Polling does not see children. */
    if (limits->may_fork) set_limit(RLIMIT_DATA, memory);
}

static bool load_filter(const RunRequest *request) {
    struct sock_filter code[FILTER_SIZE / sizeof(struct sock_filter)];
    const struct sock_fprog filter = {(unsigned short)(request->filter_length / sizeof *code),
                                      code};
    memcpy(code, request->filter, request->filter_length);
    return filter.len == 0 || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

/* Returns only on failure, with the step that failed. */
static const char *become_program(const RunRequest *request, const int streams[3]) {
    static char *words[COMMAND_SIZE + 1];
    const RunLimits *limits = &request->limits;
    words[0] = (char *)request->command;
    for (size_t i = 1; i < request->word_count; i++) words[i] = strchr(words[i - 1], 0) + 1;
    for (int stream = 0; stream < 3; stream++)
        if (dup2(streams[stream], stream) < 0) return "redirecting";
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    set_backstops(limits, getppid() == 1);
    /* One byte over shows that the limit was passed. */
    if (!set_limit(RLIMIT_FSIZE, (rlim_t)limits->output_bytes + 1))
        return "raising the limit on file size (ulimit -Hf)";
    /* A little over, so that endless recursion runs out of memory, not of stack. */
    if (!limits->may_fork && !set_limit(RLIMIT_STACK, (rlim_t)limits->memory_bytes + 8 * MIB))
        return "raising the stack limit (ulimit -Hs)";
    if (!load_filter(request)) return "loading the seccomp filter";
    execv(words[0], words);
    return "exec";
}

pid_t launch(const RunRequest *request, const int streams[3]) {
    Setback setback = {0, "fork"};
    int report[2] = {-1, -1};
    pid_t child = pipe2(report, O_CLOEXEC) == 0 ? fork() : -1;
    if (child == 0) {
        const char *step = become_program(request, streams);
        setback.number = errno;
        snprintf(setback.step, sizeof setback.step, "%s", step);
        _exit(write(report[1], &setback, sizeof setback) > 0 ? 127 : 126);
    }
    setback.number = errno;
    close(report[1]);
    /* A successful exec closes the pipe with nothing in it. */
    if (child > 0 && read(report[0], &setback, sizeof setback) > 0) child = -1;
    close(report[0]);
    if (child < 0) dprintf(streams[2], "%s: %s", setback.step, strerror(setback.number));
    return child;
}

/* Each dead child's own children become ours, so repeating this reaches them all. */
static bool kill_children(void) {
    FILE *list = fopen("/proc/thread-self/children", "re");
    if (!list) return false;
    for (char word[16]; fscanf(list, "%15s", word) == 1;) {
        const pid_t child = (pid_t)strtol(word, NULL, 10);
        if (child <= 1) continue;
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
    }
    fclose(list);
    return true;
}

void kill_descendants(void) {
    while (waitpid(-1, NULL, WNOHANG | __WALL) >= 0) {
        if (getpid() == 1) kill(-1, SIGKILL);
        else if (!kill_children()) return;
        waitpid(-1, NULL, __WALL);
    }
}
