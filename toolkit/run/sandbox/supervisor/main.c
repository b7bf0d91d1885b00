/* The supervisor: process 1 of a sandbox, which starts a program on request and measures it.
 *
 * It is an executable of its own, and a small one, because a child's peak memory starts at its
 * parent's. It works from inside because from outside a crash and an exit code look the same. */
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "toolkit/run/sandbox/supervisor/launch.h"
#include "toolkit/run/sandbox/supervisor/packet.h"
#include "toolkit/run/sandbox/supervisor/watch.h"

/* Returns a descriptor that becomes readable when a child ends. */
static int take_over_signals(void) {
    /* What pushkit's own parent ignored must not reach a program. */
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_SETMASK, &child_ended, NULL);
    return signalfd(-1, &child_ended, SFD_CLOEXEC | SFD_NONBLOCK);
}

static bool greet(void) {
    char byte = 0;
    const Packet greeting = {&byte, 1, {open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC)}, 1};
    return packet_send(SUPERVISOR_SOCKET, &greeting);
}

static bool serve_request(Signals *signals) {
    static RunRequest request;
    static RunReply reply;
    Packet asked = {.bytes = &request, .length = sizeof request};
    if (!packet_receive(SUPERVISOR_SOCKET, &asked)) return false;
    if (signals->requests < 0 && request.for_limits.length)
        signals->requests = listen_to_filter(&request.for_limits);
    const bool is_wanted = watch_run(&request, asked.descriptors, *signals, &reply);
    for (size_t i = 0; i < asked.descriptor_count; i++)
        if (asked.descriptors[i] >= 0) close(asked.descriptors[i]);
    const Packet answer = {&reply, offsetof(RunReply, errors) + reply.errors_length, {-1}, 0};
    return packet_send(SUPERVISOR_SOCKET, &answer) && is_wanted;
}

int main(void) {
    /* A program runs as the same user. This keeps it out of our memory and descriptors. */
    prctl(PR_SET_DUMPABLE, 0);
    /* Orphans come to us even where there is no sandbox, and we are not process 1. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    fcntl(SUPERVISOR_SOCKET, F_SETFD, FD_CLOEXEC);
    Signals signals = {take_over_signals(), -1};
    if (signals.endings < 0 || !greet()) return 1;
    while (serve_request(&signals)) continue;
    kill_descendants(0);
    return 0;
}
