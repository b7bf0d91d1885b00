#include "toolkit/run/sandbox/supervisor/usage.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

/* Says whether one of the process's threads is awake, and adds their children to the tree. */
static bool visit_threads(Tree *tree, pid_t process) {
    char path[32], line[128];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *threads = opendir(path);
    if (!threads) return false;
    bool is_awake = false;
    for (const struct dirent *thread; (thread = readdir(threads));) {
        if (thread->d_name[0] == '.') continue;
        const char state =
            *stat_fields(open_of_thread(process, thread->d_name, "stat"), line, sizeof line);
        is_awake = is_awake || state == 'R' || state == 'D';
        add_children(tree, open_of_thread(process, thread->d_name, "children"));
    }
    closedir(threads);
    return is_awake;
}

/* Parents come first, so a child that is reaped meanwhile is missed rather than counted twice. */
TreeUsage usage_of_tree(pid_t process) {
    Tree tree = {{process}, 1};
    TreeUsage usage = {0};
    for (size_t i = 0; i < tree.count; i++) {
        usage.cpu_ms += cpu_ms_with_children(tree.processes[i]);
        if (visit_threads(&tree, tree.processes[i])) usage.is_awake = true;
    }
    return usage;
}
