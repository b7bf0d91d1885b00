#include "toolkit/run/sandbox/supervisor/usage.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int64_t read_clock_ms(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t monotonic_ms(void) { return read_clock_ms(CLOCK_MONOTONIC); }

int64_t usage_cpu_ms(pid_t process) {
    clockid_t clock;
    return clock_getcpuclockid(process, &clock) == 0 ? read_clock_ms(clock) : 0;
}

static int64_t second_number_in(const char *path) {
    FILE *file = fopen(path, "re");
    if (!file) return 0;
    char word[24];
    const int64_t number = fscanf(file, "%*s %23s", word) == 1 ? strtoll(word, NULL, 10) : 0;
    fclose(file);
    return number;
}

/* The greatest second number in the file of this name of any thread. */
static int64_t most_over_threads(pid_t process, const char *name) {
    char path[320];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *threads = opendir(path);
    if (!threads) return 0;
    int64_t most = 0;
    for (const struct dirent *thread; (thread = readdir(threads));) {
        if (thread->d_name[0] == '.') continue;
        snprintf(path, sizeof path, "/proc/%d/task/%s/%s", process, thread->d_name, name);
        const int64_t number = second_number_in(path);
        if (number > most) most = number;
    }
    closedir(threads);
    return most;
}

int64_t usage_resident_bytes(pid_t process) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/statm", process);
    const int64_t pages = second_number_in(path);
    /* A process whose first thread has ended shows no memory. */
    return (pages ? pages : most_over_threads(process, "statm")) * sysconf(_SC_PAGESIZE);
}

/* Opens /proc/PROCESS/task/THREAD/NAME. */
static FILE *open_of_thread(pid_t process, const char *thread, const char *name) {
    char path[320];
    snprintf(path, sizeof path, "/proc/%d/task/%s/%s", process, thread, name);
    return fopen(path, "re");
}

/* The fields of a stat file from the state on, as proc(5) lists them. Closes the file. */
static const char *stat_fields(FILE *file, char *line, size_t size) {
    if (!file) return "";
    line[fread(line, 1, size - 1, file)] = '\0';
    fclose(file);
    const char *name_end = strrchr(line, ')');
    return name_end && name_end[1] ? name_end + 2 : "";
}

static int64_t cpu_ms_with_children(pid_t process) {
    enum { FIELDS_BEFORE_TIMES = 11, TIME_FIELDS = 4 };
    char path[32], line[512];
    snprintf(path, sizeof path, "/proc/%d/stat", process);
    const char *field = stat_fields(fopen(path, "re"), line, sizeof line);
    int64_t ticks = 0;
    for (int i = 0; field && i < FIELDS_BEFORE_TIMES + TIME_FIELDS; i++) {
        if (i >= FIELDS_BEFORE_TIMES) ticks += strtoll(field, NULL, 10);
        field = *field ? strchr(field + 1, ' ') : NULL;
    }
    return ticks * 1000 / sysconf(_SC_CLK_TCK);
}

/* Those past this many are not looked at; a sandbox holds far fewer. */
enum { TREE_MAX_PROCESSES = 1024 };

typedef struct {
    pid_t processes[TREE_MAX_PROCESSES];
    size_t count;
} Tree;

static void add_children(Tree *tree, FILE *list) {
    if (!list) return;
    for (char word[16]; tree->count < TREE_MAX_PROCESSES && fscanf(list, "%15s", word) == 1;)
        tree->processes[tree->count++] = (pid_t)strtol(word, NULL, 10);
    fclose(list);
}

/* A poll or a select of no files is a way to sleep. If the kernel will not tell, it waits. */
static bool is_waiting_for_file(FILE *call) {
    if (!call) return true;
    char line[256] = "", *rest = NULL;
    const bool is_read = fgets(line, sizeof line, call);
    fclose(call);
    const long number = strtol(line, &rest, 10);
    if (!is_read || rest == line) return true;
    const unsigned long first = strtoul(rest, &rest, 0), second = strtoul(rest, NULL, 0);
#ifdef SYS_poll
    if (number == SYS_poll) return second > 0;
    if (number == SYS_select) return first > 0;
    if (number == SYS_open || number == SYS_epoll_wait) return true;
#endif
    if (number == SYS_ppoll) return second > 0;
    if (number == SYS_pselect6) return first > 0;
    return number == SYS_read || number == SYS_readv || number == SYS_write ||
           number == SYS_writev || number == SYS_openat || number == SYS_epoll_pwait ||
           number == SYS_splice || number == SYS_sendfile;
}

/* Adds the children of the process's threads to the tree, and what the threads do to `usage`. */
static void visit_threads(Tree *tree, pid_t process, bool asks_why, TreeUsage *usage) {
    char path[32], line[128];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *threads = opendir(path);
    if (!threads) return;
    for (const struct dirent *thread; (thread = readdir(threads));) {
        const char *name = thread->d_name;
        if (name[0] == '.') continue;
        add_children(tree, open_of_thread(process, name, "children"));
        if (!usage) continue;
        const char state = *stat_fields(open_of_thread(process, name, "stat"), line, sizeof line);
        if (state == 'R' || state == 'D') usage->is_awake = true;
        if (asks_why && state == 'S' && !usage->waits_for_file)
            usage->waits_for_file = is_waiting_for_file(open_of_thread(process, name, "syscall"));
    }
    closedir(threads);
}

/* Parents come first, so a child that is reaped meanwhile is missed rather than counted twice. */
TreeUsage usage_below(pid_t process, int levels) {
    Tree tree = {{process}, 1};
    size_t at = 0;
    for (int level = 0; level < levels; level++)
        for (const size_t end = tree.count; at < end; at++)
            visit_threads(&tree, tree.processes[at], false, NULL);
    TreeUsage usage = {.is_awake = at == tree.count};
    for (; at < tree.count; at++) {
        usage.cpu_ms += cpu_ms_with_children(tree.processes[at]);
        visit_threads(&tree, tree.processes[at], levels > 0, &usage);
    }
    return usage;
}

TreeUsage usage_of_tree(pid_t process) { return usage_below(process, 0); }
