/* What pushkit and its supervisor say to each other, over a SOCK_SEQPACKET socket.
 *
 * The supervisor starts by sending one byte, with a descriptor of its working folder. Then each
 * RunRequest, with descriptors for standard input and output, is answered by one RunReply. When
 * the socket closes, the supervisor kills whatever is running and exits. */
#ifndef JUDGE_SANDBOX_SUPERVISOR_PROTOCOL_H
#define JUDGE_SANDBOX_SUPERVISOR_PROTOCOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t cpu_ms;
    int64_t wall_ms; /* time spent waiting for a core is not counted */
    int64_t memory_bytes;
    int64_t output_bytes; /* of standard output, and of any one file */
    /* For compilers and scripts. The limits on CPU time and memory then bind each process. */
    bool may_fork;
} RunLimits;

typedef enum {
    RUN_EXITED,
    RUN_SIGNALLED,
    RUN_OUT_OF_TIME,
    RUN_OUT_OF_WALL_TIME,
    RUN_OUT_OF_MEMORY,
    RUN_OUT_OF_OUTPUT,
    RUN_OUT_OF_SCRATCH,
    RUN_NOT_STARTED /* the errors say why */
} RunEnd;

enum {
    SUPERVISOR_SOCKET = 3,
    COMMAND_SIZE = 8192,
    FILTER_SIZE = 4096,
    ERRORS_SIZE = 32768,
    SCRATCH_MAX_FILES = 1024
};

typedef struct {
    RunLimits limits;
    int64_t scratch_bytes; /* 0 if the working folder is no file system of its own */
    size_t filter_length;  /* in bytes; 0 for no seccomp filter */
    unsigned char filter[FILTER_SIZE];
    char command[COMMAND_SIZE]; /* words that each end in a NUL; the first is a path */
    size_t word_count;
} RunRequest;

/* Only the used part of `errors` is sent. */
typedef struct {
    RunEnd end;
    int code;
    int64_t cpu_ms, memory_kib;
    size_t errors_length;
    char errors[ERRORS_SIZE];
} RunReply;

#endif
