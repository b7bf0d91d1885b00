#include "judge/sandbox/sandbox.h"

#include <errno.h>

#include "base/file_tree.h"
#include "judge/sandbox/supervision.h"
#include "judge/sandbox/supervisor/packet.h"
#include "judge/sandbox/syscall_filter.h"

/* tmpfs counts whole pages, which on no machine are larger than this. */
enum { PAGE_ROUNDING = 1 << 16 };

struct Sandbox {
    SandboxPlan plan;
    Supervision *supervision; /* NULL before the first run, and after a fault */
    RunRequest request;
    RunReply reply;
};

Sandbox *sandbox_new(SandboxPlan plan) {
    Sandbox *sandbox = g_new0(Sandbox, 1);
    sandbox->plan = plan;
    sandbox->plan.command = (const char *const *)g_strdupv((GStrv)plan.command);
    return sandbox;
}

void sandbox_free(Sandbox *sandbox) {
    if (!sandbox) return;
    g_clear_pointer(&sandbox->supervision, supervision_end);
    g_strfreev((GStrv)sandbox->plan.command);
    g_free(sandbox);
}

static int64_t working_folder_size(const SandboxPlan *plan) {
    int64_t size = plan->scratch_bytes;
    for (guint i = 0; plan->working_files && i < plan->working_files->len; i++) {
        GBytes *bytes = file_set_at(plan->working_files, i)->bytes;
        if (bytes) size += (int64_t)(g_bytes_get_size(bytes) / PAGE_ROUNDING + 1) * PAGE_ROUNDING;
    }
    return size;
}

static bool write_request(RunRequest *request, const SandboxPlan *plan, const char *tool,
                          GError **error) {
    *request = (RunRequest){.limits = plan->limits};
    for (size_t used = 0; plan->command[request->word_count]; request->word_count++) {
        const char *word = request->word_count ? plan->command[request->word_count] : tool;
        used += g_strlcpy(request->command + used, word, COMMAND_SIZE - used) + 1;
        if (used >= COMMAND_SIZE)
            return FAIL(error, STATUS_JURY_FAULT, "the command is over %d bytes long",
                        COMMAND_SIZE);
    }
    if (plan->isolation == ISOLATION_NONE) return true;
    request->scratch_bytes = working_folder_size(plan);
    if (plan->limits.may_fork) return true;
    const void *filter = g_bytes_get_data(filter_for_one_process(), &request->filter_length);
    g_assert(request->filter_length <= FILTER_SIZE);
    memcpy(request->filter, filter, request->filter_length);
    return true;
}

/* A run that left anything behind costs the next one a new sandbox, which is surer than wiping. */
static bool make_ready(Sandbox *sandbox, GError **error) {
    if (sandbox->supervision && supervision_is_clean(sandbox->supervision)) return true;
    g_clear_pointer(&sandbox->supervision, supervision_end);
    g_autoptr(Mounts) visible = mounts_new(sandbox->plan.mounts);
    g_autofree char *tool = mounts_find_tool(visible, sandbox->plan.command[0], error);
    if (!tool || !write_request(&sandbox->request, &sandbox->plan, tool, error)) return false;
    g_autoptr(GError) cause = NULL;
    sandbox->supervision =
        supervision_start(&sandbox->plan, visible, sandbox->request.scratch_bytes, &cause);
    return sandbox->supervision || FAIL(error, STATUS_JURY_FAULT, "%s", cause->message);
}

static bool exchange(Sandbox *sandbox, Descriptor input, Descriptor output, GError **error) {
    const Packet request = {&sandbox->request, sizeof sandbox->request, {input, output}, 2};
    Packet reply = {&sandbox->reply, sizeof sandbox->reply, {-1}, 0};
    if (!packet_send(sandbox->supervision->socket, &request) ||
        !packet_receive(sandbox->supervision->socket, &reply)) {
        g_clear_pointer(&sandbox->supervision, supervision_end);
        return FAIL(error, STATUS_JURY_FAULT, "the supervisor was killed");
    }
    if (sandbox->reply.end != RUN_NOT_STARTED) return true;
    return FAIL(error, STATUS_JURY_FAULT, "cannot start %s: %.*s", sandbox->request.command,
                (int)sandbox->reply.errors_length, sandbox->reply.errors);
}

bool sandbox_run(Sandbox *sandbox, GBytes *input, Run *run, GError **error) {
    if (!make_ready(sandbox, error)) return false;
    g_auto(Descriptor) input_file = memory_file_sealed(input);
    g_auto(Descriptor) output_file = memory_file_new();
    if (input_file < 0 || output_file < 0)
        return FAIL(error, STATUS_JURY_FAULT, "cannot pass the input: %s", g_strerror(errno));
    if (!exchange(sandbox, input_file, output_file, error)) return false;
    GBytes *output = descriptor_read_at(output_file, (size_t)sandbox->plan.limits.output_bytes, 0);
    if (!output)
        return FAIL(error, STATUS_JURY_FAULT, "cannot read the output: %s", g_strerror(errno));
    const RunReply *reply = &sandbox->reply;
    *run = (Run){reply->end,    reply->code,
                 reply->cpu_ms, reply->memory_kib,
                 output,        g_utf8_make_valid(reply->errors, (gssize)reply->errors_length)};
    return true;
}

FileSet *sandbox_made_files(const Sandbox *sandbox, GError **error) {
    g_autofree char *folder = supervision_folder(sandbox->supervision);
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return NULL;
    g_autoptr(FileSet) made = file_set_new();
    /* Sparse files take no room there, but would here. */
    size_t room = (size_t)sandbox->plan.scratch_bytes;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (!is_plain_file(path) || file_set_find(sandbox->plan.working_files, names->pdata[i]))
            continue;
        g_autoptr(GBytes) bytes = bytes_of_file(path, room, error);
        if (!bytes) return NULL;
        room -= g_bytes_get_size(bytes);
        file_set_add(made, names->pdata[i], bytes);
    }
    return g_steal_pointer(&made);
}
