/* What pushkit and its supervisor say to each other, over a SOCK_SEQPACKET socket.
 *
 * The supervisor starts by sending one byte, with a descriptor of its working folder. Then each
 * RunRequest, with descriptors for standard input, standard output and its files, is answered by
 * one RunReply. When pushkit shuts its end, the supervisor kills whatever is running, answers if
 * it is still heard, and exits. */
#ifndef TOOLKIT_RUN_SANDBOX_SUPERVISOR_PROTOCOL_H
#define TOOLKIT_RUN_SANDBOX_SUPERVISOR_PROTOCOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t cpu_ms;
    int64_t wall_ms; /* CPU time and time asleep; waiting for a core or a disk is not counted */
    int64_t memory_bytes;
    int64_t output_bytes; /* of standard output, and of any one file */
    /* For compilers and scripts. The limit on memory then binds each process. */
    bool may_fork;
    /* In a sandbox it starts in SANDBOX_PROGRAM_FOLDER, so it can make no file where it stands. */
    bool starts_read_only;
} RunLimits;

/* The read-only folder of a compiled program, as seen from the working folder. */
#define SANDBOX_PROGRAM_FOLDER "../program"

typedef enum {
    RUN_EXITED,
    RUN_SIGNALLED,
    RUN_OUT_OF_TIME,
    RUN_OUT_OF_WALL_TIME,
    RUN_OUT_OF_MEMORY,
    RUN_OUT_OF_OUTPUT,
    RUN_OUT_OF_SCRATCH,
    RUN_STARVED,    /* the machine gave it too little time to finish */
    RUN_NOT_STARTED /* the errors say why */
} RunEnd;

enum {
    SUPERVISOR_SOCKET = 3, /* the first descriptor after the standard streams */
    COMMAND_SIZE = 32768,
    FILTER_SIZE = 512, /* 64 instructions: the filters that are sent are short */
    ERRORS_SIZE = 32768,
    VARIABLE_SIZE = 128,
    NAME_SIZE = 256,    /* NAME_MAX, and a NUL */
    RUN_MAX_FILES = 48, /* a manager has two pipes for each process */
    SCRATCH_MAX_FILES = 1024
};

/* Among the program's files; see zygote.h. */
#define ZYGOTE_NAME ".zygote.py"
#define ZYGOTE_SCRIPT SANDBOX_PROGRAM_FOLDER "/" ZYGOTE_NAME

/* A seccomp filter, as BPF. */
typedef struct {
    size_t length; /* in bytes; 0 for none */
    unsigned char code[FILTER_SIZE];
} Filter;

typedef struct {
    RunLimits limits;
    int64_t scratch_bytes;              /* 0 if the working folder is no file system of its own */
    Filter for_limits, for_one_process; /* see toolkit/run/sandbox/syscall_filter.h */
    size_t argument_count, file_count;
    size_t script_argument;       /* unless 0, which one is a script that the zygote may run */
    char variable[VARIABLE_SIZE]; /* "NAME=value" for its environment, or "" */
    /* Each ends in a NUL: the program's path; its arguments, from argv[0] on; the file for standard
     * error, or ""; and the files that are to appear in the working folder. Each of those comes
     * with a descriptor, unless it ends in '/'. Only the used part is sent. */
    char words[COMMAND_SIZE];
} RunRequest;

/* Only the used part of `errors` is sent. */
typedef struct {
    RunEnd end;
    int code;
    int64_t cpu_ms, memory_kib;
    /* The letter, as in `ulimit -v`, of a limit that pushkit inherited, that is tighter than the
     * run's own and that cannot be raised. 0 if there is none. */
    char inherited_limit;
    bool was_refused_memory;      /* it asked for more than the machine has */
    char written_file[NAME_SIZE]; /* one that it left in the working folder, or "" */
    size_t errors_length;
    char errors[ERRORS_SIZE];
} RunReply;

#endif
