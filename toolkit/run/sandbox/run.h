/* One run of a program: what is run and under which limits, what it is given, and what came of it.
 */
#ifndef TOOLKIT_RUN_SANDBOX_RUN_H
#define TOOLKIT_RUN_SANDBOX_RUN_H

#include "toolkit/base/descriptor.h"
#include "toolkit/base/file_set.h"
#include "toolkit/base/observer.h"
#include "toolkit/run/sandbox/supervisor/protocol.h"

/* Each file that is copied goes in by a descriptor, of which a process commonly gets 1,024. */
enum { SANDBOX_MAX_FILES = 500 };

/* What the ICPC format gives a jury's program unless the problem says otherwise. */
extern const RunLimits jury_limits;

/* What any compilation is held to. They suit other tools that start processes, too. */
extern const RunLimits compile_limits;

/* Whether programs run in the sandbox, or with limits only. */
typedef enum { ISOLATION_SANDBOX, ISOLATION_NONE } Isolation;

/* What is the same in every run of a program. Lists end in NULL. All pointers but `command` may be
 * NULL. */
typedef struct {
    const char *role;               /* what messages call it: "the checker" */
    const char *const *command;     /* a first word without '/' is found on PATH */
    const char *started_as;         /* its argv[0], in place of that word */
    const char *const *mounts;      /* glob patterns of more paths that it may read */
    const char *const *environment; /* more variables, as "NAME=value" */
    const FileSet *program_files;   /* read-only, in SANDBOX_PROGRAM_FOLDER */
    /* Unless 0, which word of the command is a Python script, the last one. Its runs may then be
     * forks of one interpreter, for which the program's files must hold ZYGOTE_NAME.
     * Forks share the seed of their hashes, but never with those of another Executable. */
    size_t script_word;
    RunLimits limits;
    /* Room in the working folder, beyond the files that it is given. For 0, there is room for three
     * files as large as the limit on output. */
    int64_t scratch_bytes;
    Isolation isolation;
    /* It may try to leave something for its next run, or to signal to other sandboxes. */
    bool is_submission;
    bool no_cache;
    const char *cache_folder; /* where its runs are kept in place of the cache; it is not copied */
    const Observer *observer;
} RunPlan;

/* A file in the working folder that is not copied there. */
typedef struct {
    const char *name;       /* one that ends in '/' is an empty folder */
    GBytes *bytes;          /* read-only */
    const Descriptor *fifo; /* in place of bytes: a named pipe, opened with O_PATH */
} LentFile;

/* What differs from one run to the next. Any part may be NULL. */
typedef struct {
    GBytes *input;                 /* standard input */
    const char *const *arguments;  /* after the command's own */
    LentFile files[RUN_MAX_FILES]; /* up to the first without a name */
    /* Ordinary files in the working folder, at any depth, which it may change. There may be
     * SANDBOX_MAX_FILES of them. They cost the run a new sandbox, which takes a few ms. */
    const FileSet *copies;
    const char *errors_file; /* a file in the working folder that takes all of standard error */
    char variable[VARIABLE_SIZE]; /* one more for its environment, as "NAME=value" */
    bool wants_files;             /* fill in the run's `made` */
} RunInputs;

typedef struct {
    RunEnd end;
    int code;       /* the exit status, or the signal */
    int64_t cpu_ms; /* user and system, of all threads */
    int64_t memory_kib;
    GBytes *output;
    char *errors;  /* standard error; of a long one, its start and its end */
    FileSet *made; /* the ordinary files that it added or changed; NULL unless they were wanted */
    /* The machine may have caused its failure: the letter, as in `ulimit -v`, of a tighter limit
     * that pushkit inherited. Otherwise 0. */
    char inherited_limit;
    bool was_refused_memory; /* it asked for more than the machine has */
    bool is_from_cache;
    char *written_file; /* one that it left in its working folder, or NULL */
} Run;

/* A run with no output and no errors. */
Run run_of_end(RunEnd end);

/* Harmless on a zeroed Run. */
void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static inline bool run_succeeded(const Run *run) {
    return run->end == RUN_EXITED && run->code == 0;
}

/* "exit code 1", "killed by SIGABRT (signal 6, Aborted)", "over the memory limit". */
char *run_describe_end(const Run *run);

/* Whether it may have failed for want of a command, header or module that could be installed. */
bool run_lacked_something(const Run *run);

/* How the machine rather than the program may have made a run fail, such as "pushkit inherited a
 * tight 'ulimit -v'; lift it". NULL if nothing of the kind is known. */
char *run_describe_machine_trouble(const Run *run);

#endif
