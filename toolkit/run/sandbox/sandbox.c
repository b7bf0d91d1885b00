#include "toolkit/run/sandbox/sandbox.h"

#include <errno.h>
#include <sys/socket.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/run/sandbox/sealed_file.h"
#include "toolkit/run/sandbox/supervision.h"
#include "toolkit/run/sandbox/supervisor/packet.h"
#include "toolkit/run/sandbox/syscall_filter.h"

/* tmpfs counts whole pages, which on no machine are larger than this. */
enum { PAGE_ROUNDING = 1 << 16 };

struct Sandbox {
    SandboxPlan plan;
    Supervision *supervision; /* NULL before the first run, and after a fault */
    RunRequest request;
    RunReply reply;
    guint command_words; /* of the request's, those that every run has */
    size_t command_size;
    const RunInputs *inputs; /* of the run under way, whose files are borrowed */
    Descriptor borrowed[RUN_MAX_FILES];
};

Sandbox *sandbox_new(SandboxPlan plan) {
    Sandbox *sandbox = g_new0(Sandbox, 1);
    sandbox->plan = plan;
    sandbox->plan.command = (const char *const *)g_strdupv((GStrv)plan.command);
    return sandbox;
}

void sandbox_free(Sandbox *sandbox) {
    if (!sandbox) return;
    sandbox_stop(sandbox);
    g_strfreev((GStrv)sandbox->plan.command);
    g_free(sandbox);
}

void sandbox_add_room(Sandbox *sandbox, int64_t bytes) { sandbox->plan.scratch_bytes += bytes; }

void sandbox_set_working_files(Sandbox *sandbox, const FileSet *files) {
    sandbox->plan.working_files = files;
}

static int64_t working_folder_size(const SandboxPlan *plan) {
    int64_t size = plan->scratch_bytes;
    for (guint i = 0; plan->working_files && i < plan->working_files->len; i++) {
        GBytes *bytes = file_set_at(plan->working_files, i)->bytes;
        if (bytes) size += (int64_t)(g_bytes_get_size(bytes) / PAGE_ROUNDING + 1) * PAGE_ROUNDING;
    }
    return size;
}

static bool add_words(RunRequest *request, size_t *used, const char *const *words, GError **error) {
    for (; words && *words; words++, request->word_count++) {
        *used += g_strlcpy(request->command + *used, *words, COMMAND_SIZE - *used) + 1;
        if (*used >= COMMAND_SIZE)
            return FAIL(error, STATUS_JURY_FAULT, "the command is over %d bytes long",
                        COMMAND_SIZE);
    }
    return true;
}

static bool add_filter(Filter *filter, FilterKind kind, GError **error) {
    GBytes *code = syscall_filter(kind, error);
    if (!code) return false;
    filter->length = g_bytes_get_size(code);
    g_assert(filter->length <= FILTER_SIZE);
    memcpy(filter->code, bytes_start(code), filter->length);
    return true;
}

/* Writes the part of the request that is the same for every run. */
static bool write_request(Sandbox *sandbox, const char *tool, GError **error) {
    const SandboxPlan *plan = &sandbox->plan;
    const bool is_sandboxed = plan->isolation == ISOLATION_SANDBOX;
    RunRequest *request = &sandbox->request;
    *request = (RunRequest){.scratch_bytes = is_sandboxed ? working_folder_size(plan) : 0};
    sandbox->command_size = 0;
    if (!add_words(request, &sandbox->command_size, (const char *const[]){tool, NULL}, error) ||
        !add_words(request, &sandbox->command_size, plan->command + 1, error))
        return false;
    sandbox->command_words = (guint)request->word_count;
    return plan->limits.may_fork || (add_filter(&request->for_limits, FILTER_FOR_LIMITS, error) &&
                                     (!is_sandboxed || add_filter(&request->for_one_process,
                                                                  FILTER_FOR_ONE_PROCESS, error)));
}

static bool make_ready(Sandbox *sandbox, GError **error) {
    /* A run may have removed the working files, and the folder would then look clean. */
    const bool has_files = sandbox->plan.working_files && sandbox->plan.working_files->len > 0;
    if (sandbox->supervision && !has_files && supervision_is_clean(sandbox->supervision))
        return true;
    sandbox_stop(sandbox);
    g_autoptr(Mounts) visible = mounts_new(sandbox->plan.mounts);
    g_autofree char *tool = mounts_find_tool(visible, sandbox->plan.command[0], error);
    if (!tool || !write_request(sandbox, tool, error)) return false;
    g_autoptr(GError) cause = NULL;
    sandbox->supervision =
        supervision_start(&sandbox->plan, visible, sandbox->request.scratch_bytes, &cause);
    return sandbox->supervision || FAIL(error, STATUS_JURY_FAULT, "%s", cause->message);
}

static bool borrow_files(Sandbox *sandbox, const RunInputs *inputs, Packet *packet,
                         GError **error) {
    RunRequest *request = &sandbox->request;
    sandbox->inputs = inputs;
    request->file_count = 0;
    for (size_t i = 0; i < RUN_MAX_FILES && inputs->files[i].name; i++) {
        const char *name = inputs->files[i].name;
        g_strlcpy(request->files[request->file_count++], name, NAME_SIZE);
        sandbox->borrowed[i] = -1;
        if (g_str_has_suffix(name, "/")) continue;
        sandbox->borrowed[i] = sealed_file_borrow(inputs->files[i].bytes);
        if (sandbox->borrowed[i] < 0)
            return FAIL(error, STATUS_JURY_FAULT, "cannot pass %s: %s", name, g_strerror(errno));
        packet->descriptors[packet->descriptor_count++] = sandbox->borrowed[i];
    }
    return true;
}

static void return_files(Sandbox *sandbox) {
    const RunInputs *inputs = g_steal_pointer(&sandbox->inputs);
    for (size_t i = 0; inputs && i < sandbox->request.file_count; i++)
        sealed_file_return(inputs->files[i].bytes, sandbox->borrowed[i]);
}

void sandbox_stop(Sandbox *sandbox) {
    g_clear_pointer(&sandbox->supervision, supervision_end);
    return_files(sandbox);
}

static bool send_request(Sandbox *sandbox, const RunInputs *inputs, const Descriptor streams[2],
                         RunLimits limits, GError **error) {
    if (!make_ready(sandbox, error)) return false;
    RunRequest *request = &sandbox->request;
    size_t used = sandbox->command_size;
    request->limits = limits;
    request->word_count = sandbox->command_words;
    if (!add_words(request, &used, inputs->arguments, error)) return false;
    Packet packet = {request, offsetof(RunRequest, command) + used, {streams[0], streams[1]}, 2};
    if (borrow_files(sandbox, inputs, &packet, error) &&
        (packet_send(sandbox->supervision->socket, &packet) ||
         FAIL(error, STATUS_JURY_FAULT, "the supervisor was killed")))
        return true;
    sandbox_stop(sandbox);
    return false;
}

bool sandbox_start(Sandbox *sandbox, const RunInputs *inputs, Descriptor input, Descriptor output,
                   GError **error) {
    RunLimits limits = sandbox->plan.limits;
    limits.wall_ms = G_MAXINT32;
    return send_request(sandbox, inputs, (Descriptor[]){input, output}, limits, error);
}

Descriptor sandbox_socket(const Sandbox *sandbox) { return sandbox->supervision->socket; }

GPid sandbox_process(const Sandbox *sandbox) { return sandbox->supervision->process; }

RunLimits sandbox_limits(const Sandbox *sandbox) { return sandbox->plan.limits; }

bool sandbox_finish(Sandbox *sandbox, Run *run, GError **error) {
    const RunReply *reply = &sandbox->reply;
    if (!packet_receive(sandbox->supervision->socket,
                        &(Packet){.bytes = &sandbox->reply, .length = sizeof *reply})) {
        sandbox_stop(sandbox);
        return FAIL(error, STATUS_JURY_FAULT, "the supervisor was killed");
    }
    return_files(sandbox);
    if (reply->end == RUN_NOT_STARTED)
        return FAIL(error, STATUS_JURY_FAULT, "cannot start %s: %.*s", sandbox->request.command,
                    (int)reply->errors_length, reply->errors);
    *run = (Run){.end = reply->end,
                 .code = reply->code,
                 .cpu_ms = reply->cpu_ms,
                 .memory_kib = reply->memory_kib,
                 .output = g_bytes_new_static("", 0),
                 .errors = g_utf8_make_valid(reply->errors, (gssize)reply->errors_length),
                 .inherited_limit = reply->inherited_limit,
                 .was_refused_memory = reply->was_refused_memory,
                 .written_file = *reply->written_file ? g_strdup(reply->written_file) : NULL};
    return true;
}

void sandbox_cut_short(Sandbox *sandbox, Run *run) {
    shutdown(sandbox->supervision->socket, SHUT_WR);
    sandbox_finish(sandbox, run, NULL);
    sandbox_stop(sandbox);
}

bool sandbox_run_with(Sandbox *sandbox, const RunInputs *inputs, Run *run, GError **error) {
    g_auto(Descriptor) output_file = memory_file_new();
    const Descriptor input_file = output_file < 0 ? -1 : sealed_file_borrow(inputs->input);
    if (input_file < 0)
        return FAIL(error, STATUS_JURY_FAULT, "cannot pass the input: %s", g_strerror(errno));
    const bool has_run = send_request(sandbox, inputs, (Descriptor[]){input_file, output_file},
                                      sandbox->plan.limits, error) &&
                         sandbox_finish(sandbox, run, error);
    sealed_file_return(inputs->input, input_file);
    if (!has_run) return false;
    GBytes *output = descriptor_read_at(output_file, (size_t)sandbox->plan.limits.output_bytes, 0);
    if (!output) {
        run_clear(run);
        return FAIL(error, STATUS_JURY_FAULT, "cannot read the output: %s", g_strerror(errno));
    }
    g_bytes_unref(run->output);
    run->output = output;
    return true;
}

bool sandbox_run(Sandbox *sandbox, GBytes *input, Run *run, GError **error) {
    return sandbox_run_with(sandbox, &(RunInputs){.input = input}, run, error);
}

void sandbox_wipe(Sandbox *sandbox) {
    if (sandbox->supervision) supervision_wipe(sandbox->supervision);
}

FileSet *sandbox_made_files(const Sandbox *sandbox, GError **error) {
    if (!sandbox->supervision) return file_set_new();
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
