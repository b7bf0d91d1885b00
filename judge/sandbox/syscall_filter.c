#include "judge/sandbox/syscall_filter.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>

#include "base/descriptor.h"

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
    /* Marks on files that others can read */
    "flock", "setxattr", "lsetxattr", "fsetxattr", "utime", "utimes", "futimesat", "utimensat",
    /* Parts of the kernel that no solution needs */
    "unshare", "setns", "mount", "umount2", "pivot_root", "chroot", "bpf", "perf_event_open",
    "userfaultfd", "syslog"};

static void deny_if(scmp_filter_ctx filter, int call, struct scmp_arg_cmp condition) {
    seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), call, 1, &condition);
}

static void add_sandbox_rules(scmp_filter_ctx filter) {
    static const int lock_commands[] = {F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW, F_SETLEASE};
    for (int call = FIRST_NEW_CALL; call <= LAST_NEW_CALL; call++)
        seccomp_rule_add_exact(filter, SCMP_ACT_ERRNO(ENOSYS), call, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(denied_calls); i++)
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM),
                         seccomp_syscall_resolve_name(denied_calls[i]), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(lock_commands); i++)
        deny_if(filter, SCMP_SYS(fcntl),
                SCMP_A1(SCMP_CMP_MASKED_EQ, UINT32_MAX, (scmp_datum_t)lock_commands[i]));
    deny_if(filter, SCMP_SYS(prlimit64), SCMP_A0(SCMP_CMP_NE, 0, 0));
    deny_if(filter, SCMP_SYS(clone), SCMP_A0(SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER));
}

static void add_one_process_rules(scmp_filter_ctx filter) {
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(fork), 0);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(vfork), 0);
    deny_if(filter, SCMP_SYS(clone), SCMP_A0(SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0));
    /* The kernel would refuse this much at once, and the crash that followed would read as RE. */
    const scmp_datum_t all_memory = (scmp_datum_t)(sysconf(_SC_PHYS_PAGES) * getpagesize());
    seccomp_rule_add(filter, SCMP_ACT_KILL_PROCESS, SCMP_SYS(mmap), 2,
                     SCMP_A1(SCMP_CMP_GT, all_memory, 0),
                     SCMP_A2(SCMP_CMP_MASKED_EQ, PROT_WRITE, PROT_WRITE));
}

static GBytes *compile_filter(void (*add_rules)(scmp_filter_ctx filter)) {
    g_auto(Descriptor) file = memory_file_new();
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    /* The calls of another architecture have other numbers, so none is let through. */
    seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS));
    add_rules(filter);
    GBytes *code =
        seccomp_export_bpf(filter, file) == 0 ? descriptor_read_at(file, SIZE_MAX, 0) : NULL;
    if (!code) g_error("cannot compile a seccomp filter: %s", g_strerror(errno));
    seccomp_release(filter);
    return code;
}

static GBytes *compile_once(GBytes **code, void (*add_rules)(scmp_filter_ctx filter)) {
    static GMutex lock;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (!*code) *code = compile_filter(add_rules);
    return *code;
}

GBytes *filter_for_sandbox(void) {
    static GBytes *code;
    return compile_once(&code, add_sandbox_rules);
}

GBytes *filter_for_one_process(void) {
    static GBytes *code;
    return compile_once(&code, add_one_process_rules);
}
