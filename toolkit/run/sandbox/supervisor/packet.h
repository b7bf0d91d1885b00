/* One message on a Unix socket, with file descriptors. The supervisor is built with this file too,
 * so it uses the C library alone. */
#ifndef TOOLKIT_RUN_SANDBOX_SUPERVISOR_PACKET_H
#define TOOLKIT_RUN_SANDBOX_SUPERVISOR_PACKET_H

#include <stdbool.h>
#include <stddef.h>

#include "toolkit/run/sandbox/supervisor/protocol.h"

/* The streams, and the files of a run. */
enum { PACKET_MAX_DESCRIPTORS = 3 + RUN_MAX_FILES };

typedef struct {
    void *bytes;
    size_t length;
    int descriptors[PACKET_MAX_DESCRIPTORS];
    size_t descriptor_count;
} Packet;

bool packet_send(int socket, const Packet *packet);

/* Fills in at most `length` bytes, and the descriptors that came, which close on exec. False if the
 * other end has closed. */
bool packet_receive(int socket, Packet *packet);

#endif
