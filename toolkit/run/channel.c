#include "toolkit/run/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

#include "toolkit/base/scratch.h"

/* The most that Linux gives any user by default. Two that both write much do not block so soon. */
enum { PIPE_BYTES = 1 << 20, CARRIED_BYTES = 1 << 16 };

/* Our own two ends, which never block. */
typedef struct {
    Descriptor reader, writer;
} Pipe;

struct Channel {
    ChannelPlan plan;
    Pipe near; /* the writer's */
    Pipe far;  /* the reader's, if it is recorded */
    int watch; /* of `near`, in plan.notices */
    bool is_closed, is_draining, is_spent;
    bool is_undecided, is_reversed; /* the first bytes that are recorded show which way it runs */
    size_t start, end;              /* of the bytes in `carried` that are still to be passed on */
    char carried[CARRIED_BYTES];
};

static Descriptor reopen(Descriptor end, int flags) {
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", end);
    return open(path, flags | O_CLOEXEC);
}

static void let_go(Descriptor *end) {
    if (*end >= 0) close(*end);
    *end = -1;
}

/* A sandbox's user may be another, and opens the pipe by its name or as /dev/stdin. */
static bool open_to_all(const Pipe *pipe) {
    fcntl(pipe->reader, F_SETPIPE_SZ, PIPE_BYTES);
    return pipe->writer >= 0 && fchmod(pipe->reader, 0666) == 0;
}

static bool make_pipe(Pipe *pipe) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) != 0) return false;
    *pipe = (Pipe){ends[0], ends[1]};
    return open_to_all(pipe);
}

/* inotify tells nothing of a pipe that never had a name. */
static bool make_watched_pipe(Channel *channel) {
    g_autoptr(Scratch) folder = scratch_new(NULL, NULL);
    g_autofree char *path = folder ? scratch_path(folder, "pipe") : NULL;
    if (!path || mkfifo(path, 0600) != 0) return false;
    channel->near.reader = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    channel->near.writer = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    channel->watch = inotify_add_watch(channel->plan.notices, path, IN_CLOSE_WRITE);
    return channel->watch >= 0 && open_to_all(&channel->near);
}

Channel *channel_new(ChannelPlan plan, GError **error) {
    Channel *channel = g_new0(Channel, 1);
    channel->plan = plan;
    channel->near = channel->far = (Pipe){-1, -1};
    channel->watch = -1;
    channel->is_undecided = plan.may_be_reversed && plan.transcript;
    if ((plan.notices >= 0 ? make_watched_pipe(channel) : make_pipe(&channel->near)) &&
        (!plan.transcript || make_pipe(&channel->far)))
        return channel;
    g_set_error(error, PUSHKIT_ERROR, STATUS_JURY_FAULT, "cannot make a pipe: %s",
                g_strerror(errno));
    channel_free(channel);
    return NULL;
}

void channel_free(Channel *channel) {
    if (!channel) return;
    if (channel->watch >= 0) inotify_rm_watch(channel->plan.notices, channel->watch);
    let_go(&channel->near.reader);
    let_go(&channel->near.writer);
    let_go(&channel->far.reader);
    let_go(&channel->far.writer);
    g_free(channel);
}

Descriptor channel_open(const Channel *channel, ChannelEnd end, bool is_by_name) {
    const Pipe *pipe =
        end == END_TO_READ && channel->plan.transcript ? &channel->far : &channel->near;
    return reopen(pipe->reader, is_by_name ? O_PATH : end == END_TO_READ ? O_RDONLY : O_WRONLY);
}

static int unread_bytes(const Pipe *pipe) {
    int count = 0;
    return ioctl(pipe->reader, FIONREAD, &count) == 0 ? count : 0;
}

static void decide(Channel *channel) {
    if (!channel->is_undecided) return;
    channel->is_reversed = unread_bytes(&channel->far) > 0;
    channel->is_undecided = !channel->is_reversed && unread_bytes(&channel->near) == 0;
    if (!channel->is_reversed) return;
    const Pipe near = channel->near;
    channel->near = channel->far;
    channel->far = near;
    /* The side that was to read has gone already. */
    if (channel->is_spent) channel_drain(channel);
    channel->plan.speaker.is_program = !channel->plan.speaker.is_program;
}

static bool is_watched(const Channel *channel) {
    return channel->watch >= 0 && !channel->is_reversed;
}

/* A reader that opens a named pipe waits for a writer, however much is in it. So each call comes
 * and goes as one, which lets such a reader through. */
void channel_release(Channel *channel) {
    decide(channel);
    let_go(&channel->near.writer);
    Pipe *named = channel->is_reversed ? &channel->far : &channel->near;
    if (channel->watch < 0 || named->writer >= 0) return;
    named->writer = reopen(named->reader, O_WRONLY | O_NONBLOCK);
    let_go(&named->writer);
}

bool channel_is_released(const Channel *channel) { return channel->near.writer < 0; }

void channel_hear(Channel *channel, int watch) {
    if (watch == channel->watch && is_watched(channel)) channel->is_closed = true;
}

bool channel_is_closed(Channel *channel) {
    if (channel->is_closed || is_watched(channel) || channel_is_released(channel))
        return channel->is_closed;
    let_go(&channel->near.writer);
    struct pollfd state = {channel->near.reader, POLLIN, 0};
    channel->is_closed = poll(&state, 1, 0) > 0 && (state.revents & POLLHUP);
    if (!channel->is_closed)
        channel->near.writer = reopen(channel->near.reader, O_WRONLY | O_NONBLOCK);
    return channel->is_closed;
}

void channel_drain(Channel *channel) {
    channel->is_draining = true;
    channel->is_spent = false;
    channel->start = channel->end;
}

bool channel_is_full(const Channel *channel) {
    return unread_bytes(&channel->near) >= fcntl(channel->near.reader, F_GETPIPE_SZ) / 2;
}

void channel_sources(const Channel *channel, struct pollfd sources[CHANNEL_SOURCES]) {
    const bool is_read = !channel->is_spent && (channel->plan.transcript || channel->is_draining);
    sources[0] = channel->start < channel->end
                     ? (struct pollfd){channel->far.writer, POLLOUT, 0}
                     : (struct pollfd){is_read ? channel->near.reader : -1, POLLIN, 0};
    sources[1] = (struct pollfd){
        channel->is_undecided && !channel->is_spent ? channel->far.reader : -1, POLLIN, 0};
}

static void take_in(Channel *channel) {
    const ssize_t count = read(channel->near.reader, channel->carried, CARRIED_BYTES);
    channel->is_spent = count == 0;
    if (count > 0) channel->is_undecided = false;
    if (channel->is_spent) let_go(&channel->far.writer);
    if (count <= 0 || !channel->plan.transcript) return;
    transcript_add(channel->plan.transcript, channel->plan.speaker, channel->carried,
                   (size_t)count);
    channel->start = 0;
    channel->end = channel->is_draining ? 0 : (size_t)count;
}

void channel_attend(Channel *channel) {
    decide(channel);
    if (channel->start == channel->end) take_in(channel);
    if (channel->start == channel->end) return;
    const ssize_t count = write(channel->far.writer, channel->carried + channel->start,
                                channel->end - channel->start);
    if (count > 0) channel->start += (size_t)count;
}
