#include "toolkit/run/sandbox/supervisor/launch.h"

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
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_TASKS = 64, /* Java needs about 16 */
    MAX_OPEN_FILES = 256,
    FIRST_FILE_DESCRIPTOR = 200 /* above those that a shell script uses */
};

static const rlim_t MIB = (rlim_t)1 << 20;

/* Why a child could not become the program. */
typedef struct {
    int number;
    char step[64];
} StartFailure;

static bool set_limit(__rlimit_resource_t resource, rlim_t value) {
    return setrlimit(resource, &(struct rlimit){value, value}) == 0;
}

typedef struct {
    __rlimit_resource_t resource;
    char letter; /* of ulimit's option */
    rlim_t value;
} KernelLimit;

enum { MAX_KERNEL_LIMITS = 5 };

/* Polling enforces the limits on time and memory, since these would blur the verdict. They only
 * stop what polling misses. */
static size_t list_kernel_limits(const RunRequest *request, KernelLimit list[MAX_KERNEL_LIMITS]) {
    const RunLimits *limits = &request->limits;
    const rlim_t memory = (rlim_t)limits->memory_bytes;
    /* Runtimes reserve far more than they use, and each thread reserves a whole stack. */
    const rlim_t address_space = MIB * 1024 * 256 + MAX_TASKS * memory;
    size_t count = 0;
    /* The kernel counts this in ticks, which for a program that often waits can be far too many. */
    list[count++] = (KernelLimit){RLIMIT_CPU, 't', (rlim_t)limits->cpu_ms * 2 / 1000 + 2};
    list[count++] = (KernelLimit){RLIMIT_AS, 'v', address_space};
    /* Polling does not see the memory of children. */
    list[count++] = (KernelLimit){RLIMIT_DATA, 'd', limits->may_fork ? memory : address_space};
    list[count++] = (KernelLimit){RLIMIT_NOFILE, 'n', MAX_OPEN_FILES};
    /* Outside a user namespace this would count all of the user's processes. */
    if (request->scratch_bytes) list[count++] = (KernelLimit){RLIMIT_NPROC, 'u', MAX_TASKS};
    return count;
}

static rlim_t hard_limit(__rlimit_resource_t resource) {
    struct rlimit limit = {0};
    getrlimit(resource, &limit);
    return limit.rlim_max;
}

char inherited_limit(const RunRequest *request) {
    KernelLimit list[MAX_KERNEL_LIMITS];
    for (size_t i = 0, count = list_kernel_limits(request, list); i < count; i++)
        if (hard_limit(list[i].resource) < list[i].value) return list[i].letter;
    /* Programs commonly lift their limit on the stack altogether. */
    return !request->limits.may_fork && hard_limit(RLIMIT_STACK) != RLIM_INFINITY ? 's' : '\0';
}

static void set_kernel_limits(const RunRequest *request) {
    KernelLimit list[MAX_KERNEL_LIMITS];
    for (size_t i = 0, count = list_kernel_limits(request, list); i < count; i++)
        if (!set_limit(list[i].resource, list[i].value))
            set_limit(list[i].resource, hard_limit(list[i].resource));
    /* 1, unlike 0, also stops a dump that is piped to a crash reporter. */
    set_limit(RLIMIT_CORE, 1);
}

static long load_filter(const Filter *filter, unsigned flags) {
    struct sock_filter code[FILTER_SIZE / sizeof(struct sock_filter)];
    const struct sock_fprog program = {(unsigned short)(filter->length / sizeof *code), code};
    memcpy(code, filter->code, filter->length);
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
}

int listen_to_filter(const Filter *filter) {
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return (int)load_filter(filter, SECCOMP_FILTER_FLAG_NEW_LISTENER);
}

static char *next_word(const char *word) { return strchr(word, 0) + 1; }

/* Each file is a link to a descriptor that the program inherits, so that none is copied. The link
 * names this process rather than "self", so that it works for the program's children too. */
static bool lay_out_files(const RunRequest *request, const char *name, const int *descriptors) {
    for (size_t i = 0; i < request->file_count; i++, name = next_word(name)) {
        if (name[strlen(name) - 1] == '/') {
            if (mkdir(name, 0700) != 0 && errno != EEXIST) return false;
            continue;
        }
        char target[64];
        const int number = FIRST_FILE_DESCRIPTOR + (int)i;
        snprintf(target, sizeof target, "/proc/%d/fd/%d", getpid(), number);
        if (dup2(*descriptors++, number) < 0 || symlink(target, name) != 0) return false;
    }
    return true;
}

/* Returns only on failure, with the step that failed. */
static const char *become_program(const RunRequest *request, const int *descriptors, int errors) {
    static char *words[COMMAND_SIZE + 1];
    const RunLimits *limits = &request->limits;
    char *word = next_word(request->words);
    for (size_t i = 0; i < request->argument_count; i++, word = next_word(word)) words[i] = word;
    if (*word) errors = open(word, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (dup2(descriptors[0], STDIN_FILENO) < 0 || dup2(descriptors[1], STDOUT_FILENO) < 0 ||
        dup2(errors, STDERR_FILENO) < 0)
        return "redirecting";
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    set_kernel_limits(request);
    if (!lay_out_files(request, next_word(word), descriptors + 2)) return "laying out its files";
    if (limits->starts_read_only && request->scratch_bytes && chdir(SANDBOX_PROGRAM_FOLDER) != 0)
        return "entering its folder";
    /* One byte over shows that the limit was passed. */
    if (!set_limit(RLIMIT_FSIZE, (rlim_t)limits->output_bytes + 1))
        return "raising the limit on file size (ulimit -Hf)";
    /* A little over, so that endless recursion runs out of memory, not of stack. The program may
     * raise it further, since its memory is polled all the same. */
    const struct rlimit stack = {(rlim_t)limits->memory_bytes + 8 * MIB, hard_limit(RLIMIT_STACK)};
    if (!limits->may_fork && setrlimit(RLIMIT_STACK, &stack) != 0)
        return "raising the stack limit (ulimit -Hs)";
    if (*request->variable && putenv((char *)request->variable) != 0) return "setting a variable";
    if (request->for_one_process.length && load_filter(&request->for_one_process, 0) != 0)
        return "loading the seccomp filter";
    execv(request->words, words);
    return "exec";
}

pid_t launch(const RunRequest *request, const int *descriptors, int errors) {
    StartFailure failure = {0, "fork"};
    int report[2] = {-1, -1};
    pid_t child = pipe2(report, O_CLOEXEC) == 0 ? fork() : -1;
    if (child == 0) {
        const char *step = become_program(request, descriptors, errors);
        failure.number = errno;
        snprintf(failure.step, sizeof failure.step, "%s", step);
        _exit(write(report[1], &failure, sizeof failure) > 0 ? 127 : 126);
    }
    failure.number = errno;
    close(report[1]);
    /* A successful exec closes the pipe with nothing in it. */
    if (child > 0 && read(report[0], &failure, sizeof failure) > 0) child = -1;
    close(report[0]);
    if (child < 0) dprintf(errors, "%s: %s", failure.step, strerror(failure.number));
    return child;
}

/* Each dead child's own children become ours, so repeating this reaches them all. Gives
 * one that it killed, or 0. */
static pid_t kill_children(pid_t spared) {
    pid_t last = 0;
    FILE *list = fopen("/proc/thread-self/children", "re");
    if (!list) return 0;
    for (char word[16]; fscanf(list, "%15s", word) == 1;) {
        const pid_t child = (pid_t)strtol(word, NULL, 10);
        if (child <= 1 || child == spared) continue;
        last = child;
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
    }
    fclose(list);
    return last;
}

void kill_descendants(pid_t spared) {
    for (pid_t child; spared && (child = kill_children(spared));) waitpid(child, NULL, __WALL);
    while (!spared && waitpid(-1, NULL, WNOHANG | __WALL) >= 0) {
        if (getpid() == 1) kill(-1, SIGKILL);
        else if (!kill_children(0)) return;
        waitpid(-1, NULL, __WALL);
    }
}
