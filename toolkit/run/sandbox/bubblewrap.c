#include "toolkit/run/sandbox/bubblewrap.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "toolkit/base/blob.h"
#include "toolkit/run/sandbox/syscall_filter.h"

#define ADD(invocation, ...) add_words(invocation, (const char *const[]){__VA_ARGS__, NULL})

static void add_words(Invocation *invocation, const char *const *words) {
    for (; *words; words++) g_ptr_array_add(invocation->words, g_strdup(*words));
}

static void close_element(gpointer descriptor) { close(*(const Descriptor *)descriptor); }

Invocation invocation_new(int socket) {
    const Invocation invocation = {g_ptr_array_new_with_free_func(g_free),
                                   g_array_new(FALSE, FALSE, sizeof(Descriptor))};
    g_array_set_clear_func(invocation.descriptors, close_element);
    g_array_append_val(invocation.descriptors, socket);
    return invocation;
}

void invocation_clear(Invocation *invocation) {
    g_clear_pointer(&invocation->words, g_ptr_array_unref);
    g_clear_pointer(&invocation->descriptors, g_array_unref);
}

/* Adds `option`, and the number of a descriptor from which the bytes can be read. */
static bool add_data(Invocation *invocation, const char *option, GBytes *bytes) {
    const Descriptor file = blob_borrow(bytes);
    if (file < 0) return false;
    g_autofree char *number =
        g_strdup_printf("%u", SUPERVISOR_SOCKET + invocation->descriptors->len);
    g_array_append_val(invocation->descriptors, file);
    ADD(invocation, option, number);
    return true;
}

static bool add_file(Invocation *invocation, const char *path, GBytes *bytes) {
    ADD(invocation, "--perms", "0755");
    if (!bytes) ADD(invocation, "--dir");
    else if (!add_data(invocation, "--file", bytes)) return false;
    ADD(invocation, path);
    return true;
}

static bool add_files(Invocation *invocation, const char *folder, const FileSet *files) {
    for (guint i = 0; files && i < files->len; i++) {
        g_autofree char *path = g_build_filename(folder, file_set_at(files, i)->name, NULL);
        if (!add_file(invocation, path, file_set_at(files, i)->bytes)) return false;
    }
    return true;
}

static void add_mounts(Invocation *invocation, const Mounts *visible) {
    for (guint i = 0; i < visible->len; i++) {
        const char *path = visible->pdata[i];
        /* A link such as /bin is cheaper to make than to mount. */
        g_autofree char *target = g_file_read_link(path, NULL);
        if (target && g_str_has_prefix(target, "usr/")) ADD(invocation, "--symlink", target, path);
        else ADD(invocation, "--ro-bind", path, path);
    }
    /* An installed pushkit would solve its own problems for a submission that ran it. */
    g_autofree char *self = realpath("/proc/self/exe", NULL);
    if (self && mounts_show(visible, self)) ADD(invocation, "--ro-bind", "/dev/null", self);
}

/* tmpfile() and Java write to /tmp, whatever TMPDIR says. Mounts below /tmp leave no room for the
 * link. */
static void add_tmp(Invocation *invocation, const Mounts *visible) {
    for (guint i = 0; i < visible->len; i++) {
        const char *path = visible->pdata[i];
        if (g_str_has_prefix(path, "/tmp/") || g_str_equal(path, "/tmp")) return;
    }
    ADD(invocation, "--symlink", "scratch", "/tmp");
}

static void add_devices(Invocation *invocation) {
    static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};
    for (size_t i = 0; i < G_N_ELEMENTS(devices); i++)
        ADD(invocation, "--dev-bind", devices[i], devices[i]);
    ADD(invocation, "--proc", "/proc", "--symlink", "/proc/self/fd", "/dev/fd");
    ADD(invocation, "--symlink", "fd/0", "/dev/stdin", "--symlink", "fd/1", "/dev/stdout");
    ADD(invocation, "--symlink", "fd/2", "/dev/stderr");
    /* Named semaphores live there, and Python's ThreadPool makes one. */
    ADD(invocation, "--symlink", "../scratch", "/dev/shm");
}

/* --size came with bubblewrap 0.7. Without it the supervisor's polling is the only bound. */
static bool can_size_tmpfs(const char *bwrap) {
    static GMutex lock;
    static char *help;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    const char *command[] = {bwrap, "--help", NULL};
    if (!help)
        g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &help,
                     NULL, NULL, NULL);
    return help && strstr(help, "--size ");
}

bool bubblewrap_invoke(Invocation *invocation, const SandboxLayout *layout, GBytes *supervisor,
                       GError **error) {
    const RunPlan *plan = layout->plan;
    const Mounts *visible = layout->visible;
    g_autofree char *bwrap = g_find_program_in_path("bwrap");
    g_autofree char *size = g_strdup_printf("%" PRId64, layout->scratch_bytes);
    if (!bwrap) return FAIL(error, STATUS_JURY_FAULT, "bubblewrap (bwrap) is not on PATH");
    GBytes *filter =
        syscall_filter(plan->is_submission ? FILTER_FOR_SUBMISSION : FILTER_FOR_SANDBOX, error);
    if (!filter) return false;
    ADD(invocation, bwrap, "--unshare-all", "--unshare-user", "--as-pid-1", "--new-session");
    ADD(invocation, "--cap-drop", "ALL", "--hostname", "sandbox");
    if (can_size_tmpfs(bwrap)) ADD(invocation, "--size", size);
    ADD(invocation, "--tmpfs", "/scratch", "--chdir", "/scratch");
    add_mounts(invocation, visible);
    add_tmp(invocation, visible);
    add_devices(invocation);
    if (!add_data(invocation, "--seccomp", filter) ||
        !add_file(invocation, "/supervisor", supervisor) ||
        !add_files(invocation, "/program", plan->program_files) ||
        !add_files(invocation, "/scratch", layout->copies))
        return FAIL(error, STATUS_JURY_FAULT, "cannot pass files to the sandbox: %s",
                    g_strerror(errno));
    ADD(invocation, "--remount-ro", "/proc", "--remount-ro", "/", "/supervisor");
    g_ptr_array_add(invocation->words, NULL);
    return true;
}
