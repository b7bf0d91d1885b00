/* Preloaded into pushkit, this stops it at an exact point, however busy the machine is: just after
 * it opens a file, or renames one to a path, that holds $SIGNAL_AT. The signal's number is $SIGNAL.
 */
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void signal_at(const char *path) {
    const char *const part = getenv("SIGNAL_AT"), *const number = getenv("SIGNAL");
    if (!part || !number || !strstr(path, part)) return;
    kill(getpid(), (int)strtol(number, NULL, 10));
    for (;;) pause();
}

FILE *fopen(const char *restrict filename, const char *restrict modes) {
    FILE *(*real)(const char *, const char *) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "fopen");
    FILE *const file = real(filename, modes);
    if (*modes == 'w') signal_at(filename);
    return file;
}

int rename(const char *old, const char *new) {
    int (*real)(const char *, const char *) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "rename");
    const int result = real(old, new);
    signal_at(new);
    return result;
}
