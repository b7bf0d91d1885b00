#include "toolkit/run/sandbox/supervision.h"

#include <errno.h>
#include <grp.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/interrupt.h"
#include "toolkit/base/resource.h"
#include "toolkit/run/sandbox/supervisor/packet.h"

enum { NOBODY = 65534, COMPLAINT_MAX_BYTES = 1024 };

/* Ctrl-C must reach pushkit alone: a program that died of it would be judged RE. */
static void leave_terminal(G_GNUC_UNUSED gpointer unused) { setsid(); }

/* Limits on tasks do not bind root, and root can write to what it is shown in /proc. */
static void leave_terminal_and_root(gpointer unused) {
    static const char complaint[] = "cannot change from root to user 65534";
    leave_terminal(unused);
    if (geteuid() != 0 || (setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0))
        return;
    _exit(write(STDERR_FILENO, complaint, sizeof complaint - 1) > 0 ? 1 : 2);
}

static void hang_up(gpointer data) {
    const Supervision *supervision = data;
    shutdown(supervision->socket, SHUT_RDWR);
    while (waitpid(supervision->process, NULL, 0) < 0 && errno == EINTR) continue;
}

/* Lays out on disk what a sandbox would hold. Returns the working folder. */
static char *invoke_bare(Supervision *supervision, Invocation *invocation,
                         const SandboxLayout *layout, GBytes *supervisor, GError **error) {
    supervision->scratch = scratch_new(NULL, error);
    if (!supervision->scratch) return NULL;
    g_autofree char *program = scratch_path(supervision->scratch, "program");
    g_autofree char *working = scratch_path(supervision->scratch, "scratch");
    g_autoptr(FileSet) frame = file_set_new();
    file_set_add(frame, "supervisor", supervisor);
    file_set_add(frame, "scratch/", NULL);
    if (!file_set_write(frame, supervision->scratch->path, error) ||
        (layout->plan->program_files &&
         !file_set_write(layout->plan->program_files, program, error)) ||
        (layout->copies && !file_set_write(layout->copies, working, error)))
        return NULL;
    g_ptr_array_add(invocation->words, scratch_path(supervision->scratch, "supervisor"));
    g_ptr_array_add(invocation->words, NULL);
    return g_steal_pointer(&working);
}

static GStrv environment_of(const RunPlan *plan) {
    static const char *const usual[] = {"PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8",
                                        "HOME=.", "TMPDIR=.", NULL};
    GStrv environment = g_strdupv((GStrv)usual);
    for (const char *const *each = plan->environment; each && *each; each++) {
        g_auto(GStrv) parts = g_strsplit(*each, "=", 2);
        environment = g_environ_setenv(environment, parts[0], parts[1], TRUE);
    }
    return environment;
}

static bool spawn(Supervision *supervision, const RunPlan *plan, const Invocation *invocation,
                  const char *folder, Descriptor complaints, GError **error) {
    g_auto(GStrv) environment = environment_of(plan);
    const guint count = invocation->descriptors->len;
    g_autofree int *targets = g_new(int, count);
    for (guint i = 0; i < count; i++) targets[i] = SUPERVISOR_SOCKET + (int)i;
    if (!g_spawn_async_with_pipes_and_fds(
            folder, (const char *const *)invocation->words->pdata, (const char *const *)environment,
            G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
            supervision->scratch ? leave_terminal : leave_terminal_and_root, NULL, -1, -1,
            complaints, &g_array_index(invocation->descriptors, int, 0), targets, count,
            &supervision->process, NULL, NULL, NULL, error))
        return false;
    interrupt_watch(hang_up, supervision);
    return true;
}

static bool launch(Supervision *supervision, const SandboxLayout *layout, Descriptor complaints,
                   GError **error) {
    int sockets[2];
    if (complaints < 0 || socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0)
        return FAIL(error, STATUS_JURY_FAULT, "%s", g_strerror(errno));
    supervision->socket = sockets[0];
    g_auto(Invocation) invocation = invocation_new(sockets[1]);
    size_t length = 0;
    const char *code = resource_bytes("supervisor", &length);
    g_autoptr(GBytes) supervisor = g_bytes_new_static(code, length);
    if (layout->plan->isolation == ISOLATION_SANDBOX)
        return bubblewrap_invoke(&invocation, layout, supervisor, error) &&
               spawn(supervision, layout->plan, &invocation, "/", complaints, error);
    g_autofree char *folder = invoke_bare(supervision, &invocation, layout, supervisor, error);
    return folder && spawn(supervision, layout->plan, &invocation, folder, complaints, error);
}

static bool await_greeting(Supervision *supervision, Descriptor complaints, GError **error) {
    char byte = 0;
    Packet greeting = {.bytes = &byte, .length = 1};
    if (packet_receive(supervision->socket, &greeting) && greeting.descriptor_count == 1) {
        supervision->folder = greeting.descriptors[0];
        fstat(supervision->folder, &supervision->folder_then);
        return true;
    }
    char complaint[COMPLAINT_MAX_BYTES] = "";
    if (pread(complaints, complaint, sizeof complaint - 1, 0) <= 0)
        return FAIL(error, STATUS_JURY_FAULT, "the supervisor ended as it started");
    return FAIL(error, STATUS_JURY_FAULT, "%s", g_strchomp(complaint));
}

Supervision *supervision_start(const SandboxLayout *layout, GError **error) {
    g_auto(Descriptor) complaints = memory_file_new();
    g_autoptr(Supervision) supervision = g_new(Supervision, 1);
    *supervision = (Supervision){.socket = -1, .folder = -1};
    /* One at a time, too: a fork in one thread would keep open a program that another is writing,
     * which could then not be run. */
    interrupt_hold();
    const bool launched = launch(supervision, layout, complaints, error);
    interrupt_release();
    if (!launched || !await_greeting(supervision, complaints, error)) return NULL;
    return g_steal_pointer(&supervision);
}

void supervision_end(Supervision *supervision) {
    if (supervision->process) hang_up(supervision);
    interrupt_forget(supervision);
    if (supervision->socket >= 0) close(supervision->socket);
    if (supervision->folder >= 0) close(supervision->folder);
    scratch_free(supervision->scratch);
    g_free(supervision);
}

char *supervision_folder(const Supervision *supervision) {
    return g_strdup_printf("/proc/self/fd/%d", supervision->folder);
}

bool supervision_is_clean(const Supervision *supervision) {
    const struct stat *then = &supervision->folder_then;
    struct stat now;
    if (fstat(supervision->folder, &now) != 0 || now.st_mode != then->st_mode ||
        memcmp(&now.st_ctim, &then->st_ctim, sizeof now.st_ctim) != 0)
        return false;
    /* The clock of file times is coarse, so an unchanged time is not proof. */
    g_autofree char *path = supervision_folder(supervision);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    return folder && !g_dir_read_name(folder);
}

void supervision_wipe(Supervision *supervision) {
    g_autofree char *path = supervision_folder(supervision);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *entry = g_build_filename(path, name, NULL);
        file_tree_remove(entry);
    }
    struct stat now;
    if (fstat(supervision->folder, &now) == 0) supervision->folder_then.st_ctim = now.st_ctim;
}
