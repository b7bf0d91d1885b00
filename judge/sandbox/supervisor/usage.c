#include "judge/sandbox/supervisor/usage.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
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

int64_t usage_queued_ms(pid_t process) { return most_over_threads(process, "schedstat") / 1000000; }
