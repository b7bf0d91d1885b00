/* One direction of an exchange: a pipe from one sandbox to another, of which we hold both ends too.
 *
 * Since we hold a reading end, no writer dies of SIGPIPE. Since we hold a writing end, the reader
 * sees the end of its input only when we release it. A channel that is recorded is two pipes, and
 * we carry the bytes from one to the other. */
#ifndef TOOLKIT_RUN_CHANNEL_H
#define TOOLKIT_RUN_CHANNEL_H

#include <poll.h>

#include "toolkit/base/descriptor.h"
#include "toolkit/run/transcript.h"

typedef struct Channel Channel;

typedef struct {
    /* The writer opens it by name. We then learn that it has closed it from this inotify instance,
     * since a pipe that was never opened looks the same. Otherwise -1. */
    Descriptor notices;
    Transcript *transcript; /* NULL unless it is recorded */
    Speaker speaker;
    /* Both sides open it by name, so they may have agreed to use it the other way round. */
    bool may_be_reversed;
} ChannelPlan;

Channel *channel_new(ChannelPlan plan, GError **error);
void channel_free(Channel *channel);

typedef enum { END_TO_READ, END_TO_WRITE } ChannelEnd;

/* A new descriptor for a standard stream; or, if `is_by_name`, for a LentFile. -1 on failure. */
Descriptor channel_open(const Channel *channel, ChannelEnd end, bool is_by_name);

/* Lets the reader see the end of its input, once the writer has closed its own end too. */
void channel_release(Channel *channel);
bool channel_is_released(const Channel *channel);

/* Tells it of an event that `notices` gave. */
void channel_hear(Channel *channel, int watch);

/* Whether the writer has closed its end. Of one that does not open it by name, ask only while it
 * cannot move, since we let go for a moment to see. */
bool channel_is_closed(Channel *channel);

/* The reader has ended, so what is written from now on is thrown away. */
void channel_drain(Channel *channel);

/* Whether so much is unread that the writer may be waiting for room. */
bool channel_is_full(const Channel *channel);

/* Gives what to poll for. A descriptor is -1 if there is nothing to wait for. */
enum { CHANNEL_SOURCES = 2 };
void channel_sources(const Channel *channel, struct pollfd sources[CHANNEL_SOURCES]);

/* Call it when one of them is ready. */
void channel_attend(Channel *channel);

#endif
