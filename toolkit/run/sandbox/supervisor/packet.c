#include "toolkit/run/sandbox/supervisor/packet.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

typedef union {
    char bytes[CMSG_SPACE(PACKET_MAX_DESCRIPTORS * sizeof(int))];
    max_align_t alignment;
} Control;

static struct msghdr envelope(const Packet *packet, struct iovec *body, Control *control) {
    const size_t count = packet->descriptor_count;
    *body = (struct iovec){packet->bytes, packet->length};
    memset(control, 0, sizeof *control);
    return (struct msghdr){.msg_iov = body,
                           .msg_iovlen = 1,
                           .msg_control = control->bytes,
                           .msg_controllen = count ? CMSG_SPACE(count * sizeof(int)) : 0};
}

bool packet_send(int socket, const Packet *packet) {
    struct iovec body;
    Control control;
    const struct msghdr message = envelope(packet, &body, &control);
    const size_t size = packet->descriptor_count * sizeof(int);
    struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    if (header) {
        header->cmsg_len = CMSG_LEN(size);
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        memcpy(CMSG_DATA(header), packet->descriptors, size);
    }
    while (sendmsg(socket, &message, MSG_NOSIGNAL) < 0)
        if (errno != EINTR) return false;
    return true;
}

bool packet_receive(int socket, Packet *packet) {
    struct iovec body;
    Control control;
    packet->descriptor_count = PACKET_MAX_DESCRIPTORS;
    struct msghdr message = envelope(packet, &body, &control);
    ssize_t length = 0;
    while ((length = recvmsg(socket, &message, MSG_CMSG_CLOEXEC)) < 0 && errno == EINTR) continue;
    if (length <= 0 || message.msg_flags & MSG_CTRUNC) return false;
    const struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    const size_t size = header ? header->cmsg_len - CMSG_LEN(0) : 0;
    if (header) memcpy(packet->descriptors, CMSG_DATA(header), size);
    packet->descriptor_count = size / sizeof(int);
    return true;
}
