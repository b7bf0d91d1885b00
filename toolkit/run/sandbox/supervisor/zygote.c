#include "toolkit/run/sandbox/supervisor/zygote.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "toolkit/run/sandbox/supervisor/packet.h"

enum { PATIENCE_MS = 20000, REPLY_SIZE = 16 };

static pid_t process;
static int channel = -1;
static bool has_failed; /* so it is not tried again */

pid_t zygote_process(void) {
    if (process > 0 && waitpid(process, NULL, WNOHANG) != 0) process = 0;
    return process;
}

static const char *word_at(const RunRequest *request, size_t index) {
    const char *word = request->words;
    while (index-- > 0) word = strchr(word, 0) + 1;
    return word;
}

/* False if pushkit hangs up meanwhile, too. */
static bool hear(char reply[REPLY_SIZE]) {
    struct pollfd sources[] = {{channel, POLLIN, 0}, {SUPERVISOR_SOCKET, POLLIN, 0}};
    memset(reply, 0, REPLY_SIZE);
    return poll(sources, 2, PATIENCE_MS) > 0 && sources[0].revents &&
           recv(channel, reply, REPLY_SIZE - 1, 0) > 0;
}

static bool hears(const char *word) {
    char reply[REPLY_SIZE];
    return hear(reply) && strcmp(reply, word) == 0;
}

/* It starts on a run's own streams, so that it takes each run's for files of that kind. */
static bool start(const RunRequest *request, const int *descriptors) {
    static RunRequest own;
    static char greeting[1 + FILTER_SIZE];
    const char *script = word_at(request, 1 + request->script_argument);
    const size_t before = (size_t)(script - request->words);
    own = (RunRequest){request->limits, request->scratch_bytes,
                       .argument_count = request->script_argument + 2};
    if (before + sizeof ZYGOTE_SCRIPT + strlen(script) + 2 > COMMAND_SIZE) return false;
    memcpy(own.words, request->words, before);
    memcpy(own.words + before, ZYGOTE_SCRIPT, sizeof ZYGOTE_SCRIPT);
    memcpy(own.words + before + sizeof ZYGOTE_SCRIPT, script, strlen(script));
    int ends[2];
    if (channel >= 0) close(channel);
    channel = -1;
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) return false;
    channel = ends[0];
    process = launch(&own, descriptors, ends[1]);
    close(ends[1]);
    memcpy(greeting + 1, request->for_one_process.code, request->for_one_process.length);
    return process > 0 &&
           packet_send(channel,
                       &(Packet){greeting, .length = 1 + request->for_one_process.length}) &&
           hears("ready");
}

static pid_t ask(const RunRequest *request, const int *descriptors, int errors) {
    static char message[COMMAND_SIZE + REPLY_SIZE];
    const size_t own = request->script_argument + 1, names = request->argument_count + 2;
    const char *from = word_at(request, 1 + own),
               *to = word_at(request, names + request->file_count);
    const size_t head =
        (size_t)snprintf(message, REPLY_SIZE, "%u", (unsigned)(request->argument_count - own)) + 1;
    memcpy(message + head, from, (size_t)(to - from));
    Packet packet = {
        message, head + (size_t)(to - from), {descriptors[0], descriptors[1], errors}, 3};
    descriptors += 2;
    for (size_t i = 0; i < request->file_count; i++)
        if (strchr(word_at(request, names + i), 0)[-1] != '/')
            packet.descriptors[packet.descriptor_count++] = *descriptors++;
    char reply[REPLY_SIZE];
    return packet_send(channel, &packet) && hear(reply) && hears("done")
               ? (pid_t)strtol(reply, NULL, 10)
               : -1;
}

pid_t zygote_launch(const RunRequest *request, const int *descriptors, int errors) {
    if (!request->script_argument || has_failed) return -1;
    const pid_t child =
        zygote_process() || start(request, descriptors) ? ask(request, descriptors, errors) : -1;
    if (child > 1) return child;
    has_failed = true;
    process = 0;
    kill_descendants(0);
    /* The run may have begun. */
    lseek(descriptors[0], 0, SEEK_SET);
    if (ftruncate(descriptors[1], 0) == 0) lseek(descriptors[1], 0, SEEK_SET);
    return -1;
}
