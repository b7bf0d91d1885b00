#include "toolkit/run/sandbox/syscall_filter.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <signal.h>
#include <sys/mman.h>

#include "toolkit/base/descriptor.h"

/* The calls added since Linux 5.1 have these numbers on every architecture. The C library falls
 * back on older ones when told that they do not exist. That shuts out io_uring, the new mount
 * calls, clone3 (whose flags a filter cannot read) and whatever is added next. */
enum { FIRST_NEW_CALL = 424, LAST_NEW_CALL = 511 };

static const char *const denied_calls[] = {
    /* The network */
    "socket",
    /* Other processes, and the supervisor's share of the machine */
    "ptrace", "process_vm_readv", "process_vm_writev", "kcmp", "setpriority", "ioprio_set",
    "sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr",
    /* Memory outside the process, and things that outlive it */
    "memfd_create", "shmget", "msgget", "semget", "mq_open", "add_key", "request_key", "keyctl",
    "io_setup", "inotify_init", "inotify_init1", "fanotify_init",
    /* Parts of the kernel that no solution needs */
    "unshare", "setns", "mount", "umount2", "pivot_root", "chroot", "bpf", "perf_event_open",
    "userfaultfd", "syslog"};

typedef struct {
    scmp_filter_ctx rules;
    int failure; /* libseccomp's first: a negative errno, or 0 */
} Filter;

static void note(Filter *filter, int result) {
    if (filter->failure == 0) filter->failure = result;
}

static void deny(Filter *filter, int call, int cause) {
    note(filter, seccomp_rule_add(filter->rules, SCMP_ACT_ERRNO((unsigned)cause), call, 0));
}

static void deny_if(Filter *filter, int call, struct scmp_arg_cmp condition) {
    note(filter, seccomp_rule_add(filter->rules, SCMP_ACT_ERRNO(EPERM), call, 1, condition));
}

static void add_sandbox_rules(Filter *filter) {
    for (int call = FIRST_NEW_CALL; call <= LAST_NEW_CALL; call++) deny(filter, call, ENOSYS);
    for (size_t i = 0; i < G_N_ELEMENTS(denied_calls); i++)
        deny(filter, seccomp_syscall_resolve_name(denied_calls[i]), EPERM);
    deny_if(filter, SCMP_SYS(prlimit64), SCMP_A0(SCMP_CMP_NE, 0, 0));
    deny_if(filter, SCMP_SYS(clone), SCMP_A0(SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER));
}

/* Times and attributes of a lent file would be seen by the next run, and locks, leases and notices
 * on the system's files from other sandboxes. */
static void add_submission_rules(Filter *filter) {
    static const char *const calls[] = {"flock", "setxattr", "lsetxattr", "fsetxattr",
                                        "utime", "utimes",   "futimesat", "utimensat"};
    static const int fcntl_commands[] = {F_SETLK,      F_SETLKW,   F_OFD_SETLK,
                                         F_OFD_SETLKW, F_SETLEASE, F_NOTIFY};
    add_sandbox_rules(filter);
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++)
        deny(filter, seccomp_syscall_resolve_name(calls[i]), EPERM);
    for (size_t i = 0; i < G_N_ELEMENTS(fcntl_commands); i++)
        deny_if(filter, SCMP_SYS(fcntl),
                SCMP_A1(SCMP_CMP_MASKED_EQ, UINT32_MAX, (scmp_datum_t)fcntl_commands[i]));
}

static void add_one_process_rules(Filter *filter) {
    deny(filter, SCMP_SYS(fork), EPERM);
    deny(filter, SCMP_SYS(vfork), EPERM);
    deny_if(filter, SCMP_SYS(clone), SCMP_A0(SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0));
}

static void add_limit_rules(Filter *filter) {
    /* The supervisor refuses this much itself, and so knows why the program then crashed. */
    const scmp_datum_t all_memory = (scmp_datum_t)(sysconf(_SC_PHYS_PAGES) * getpagesize());
    note(filter, seccomp_rule_add(filter->rules, SCMP_ACT_NOTIFY, SCMP_SYS(mmap), 2,
                                  SCMP_A1(SCMP_CMP_GT, all_memory, 0),
                                  SCMP_A2(SCMP_CMP_MASKED_EQ, PROT_WRITE, PROT_WRITE)));
    /* Python and Java ignore SIGXFSZ, and a file over the limit would then read as an exception.
     * The call is passed over, and seems to succeed. */
    note(filter, seccomp_rule_add(filter->rules, SCMP_ACT_ERRNO(0), SCMP_SYS(rt_sigaction), 2,
                                  SCMP_A0(SCMP_CMP_EQ, SIGXFSZ, 0), SCMP_A1(SCMP_CMP_NE, 0, 0)));
}

static GBytes *compile_filter(FilterKind kind, GError **error) {
    static void (*const add_rules[])(Filter *) = {[FILTER_FOR_SANDBOX] = add_sandbox_rules,
                                                  [FILTER_FOR_SUBMISSION] = add_submission_rules,
                                                  [FILTER_FOR_ONE_PROCESS] = add_one_process_rules,
                                                  [FILTER_FOR_LIMITS] = add_limit_rules};
    /* The filters are only written out here, so the running kernel need not be asked what it has.
     */
    enum { API_WITH_NOTIFY = 5 };
    seccomp_api_set(API_WITH_NOTIFY);
    g_auto(Descriptor) file = memory_file_new();
    Filter filter = {seccomp_init(SCMP_ACT_ALLOW), 0};
    /* The calls of another architecture have other numbers, so none is let through. */
    note(&filter,
         seccomp_attr_set(filter.rules, SCMP_FLTATR_ACT_BADARCH,
                          kind == FILTER_FOR_LIMITS ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(ENOSYS)));
    add_rules[kind](&filter);
    note(&filter, seccomp_export_bpf(filter.rules, file));
    seccomp_release(filter.rules);
    GBytes *code = filter.failure ? NULL : descriptor_read_at(file, SIZE_MAX, 0);
    if (!code)
        g_set_error(error, PUSHKIT_ERROR, STATUS_JURY_FAULT,
                    "a rule of the seccomp filter did not load: %s",
                    g_strerror(filter.failure ? -filter.failure : errno));
    return code;
}

GBytes *syscall_filter(FilterKind kind, GError **error) {
    static GMutex lock;
    static GBytes *codes[FILTER_KIND_COUNT];
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (!codes[kind]) codes[kind] = compile_filter(kind, error);
    return codes[kind];
}
