#include "toolkit/run/sandbox/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "toolkit/base/blob.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/run/sandbox/supervision.h"
#include "toolkit/run/sandbox/supervisor/packet.h"
#include "toolkit/run/sandbox/syscall_filter.h"

/* tmpfs counts whole pages, which on no machine are larger than this. */
enum { PAGE_ROUNDING = 1 << 16 };

/* Room for a compiler's assembly, object and executable, each as large as a file may be. */
enum { FILES_IN_SCRATCH = 3, LEAST_SCRATCH_BYTES = 1 << 20 };

/* A jury's program that may print more than this, such as a generator, prints to the disk. */
enum { OUTPUT_IN_MEMORY_BYTES = 64 << 20, LEAST_FREE_BYTES = 1 << 20 };

/* Starting a zygote costs about as much as this many runs. */
enum { RUNS_BEFORE_ZYGOTE = 2 };

struct Sandbox {
    const RunPlan *plan;
    Supervision *supervision; /* NULL before the first run, and after a fault */
    bool had_copies;          /* a run may remove them, and the folder would then look clean */
    int runs;                 /* that this supervisor has had */
    RunRequest request;
    RunReply reply;
    size_t command_words, command_size; /* of the request's, what every run has */
    const RunInputs *inputs;            /* of the run under way, whose files are borrowed */
    Descriptor borrowed[RUN_MAX_FILES];
    Descriptor input, output; /* of that run; -1 where it has pipes */
};

Sandbox *sandbox_new(const RunPlan *plan) {
    Sandbox *sandbox = g_new0(Sandbox, 1);
    sandbox->plan = plan;
    sandbox->input = sandbox->output = -1;
    return sandbox;
}

void sandbox_free(Sandbox *sandbox) {
    if (!sandbox) return;
    sandbox_stop(sandbox);
    g_free(sandbox);
}

/* ---- The request */

static int64_t room_of(const RunPlan *plan) {
    return plan->scratch_bytes
               ? plan->scratch_bytes
               : MAX(FILES_IN_SCRATCH * plan->limits.output_bytes, LEAST_SCRATCH_BYTES);
}

static int64_t size_in_memory(const FileSet *files) {
    int64_t size = 0;
    for (guint i = 0; files && i < files->len; i++) {
        GBytes *bytes = file_set_at(files, i)->bytes;
        if (bytes) size += (int64_t)(g_bytes_get_size(bytes) / PAGE_ROUNDING + 1) * PAGE_ROUNDING;
    }
    return size;
}

static bool add_word(RunRequest *request, size_t *used, const char *word, GError **error) {
    *used += g_strlcpy(request->words + *used, word, COMMAND_SIZE - *used) + 1;
    return *used < COMMAND_SIZE ||
           FAIL(error, STATUS_JURY_FAULT, "the command is over %d bytes long", COMMAND_SIZE);
}

static bool add_arguments(RunRequest *request, size_t *used, const char *const *words,
                          GError **error) {
    for (; words && *words; words++, request->argument_count++)
        if (!add_word(request, used, *words, error)) return false;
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
static bool write_request(Sandbox *sandbox, const char *tool, const FileSet *copies,
                          GError **error) {
    const RunPlan *plan = sandbox->plan;
    const bool is_sandboxed = plan->isolation == ISOLATION_SANDBOX;
    RunRequest *request = &sandbox->request;
    *request =
        (RunRequest){.scratch_bytes = is_sandboxed ? room_of(plan) + size_in_memory(copies) : 0,
                     .argument_count = 1};
    size_t *used = &sandbox->command_size;
    *used = 0;
    if (!add_word(request, used, tool, error) ||
        !add_word(request, used, plan->started_as ? plan->started_as : tool, error) ||
        !add_arguments(request, used, plan->command + 1, error))
        return false;
    sandbox->command_words = request->argument_count;
    return plan->limits.may_fork || (add_filter(&request->for_limits, FILTER_FOR_LIMITS, error) &&
                                     (!is_sandboxed || add_filter(&request->for_one_process,
                                                                  FILTER_FOR_ONE_PROCESS, error)));
}

static bool make_ready(Sandbox *sandbox, const FileSet *copies, GError **error) {
    const bool has_copies = copies && copies->len > 0;
    if (sandbox->supervision && !has_copies && !sandbox->had_copies &&
        supervision_is_clean(sandbox->supervision))
        return true;
    sandbox_stop(sandbox);
    sandbox->had_copies = has_copies;
    sandbox->runs = 0;
    g_autoptr(Mounts) visible = mounts_new(sandbox->plan->mounts);
    g_autofree char *tool = mounts_find_tool(visible, sandbox->plan->command[0], error);
    if (!tool || !write_request(sandbox, tool, copies, error)) return false;
    g_autoptr(GError) cause = NULL;
    const SandboxLayout layout = {sandbox->plan, visible, copies, sandbox->request.scratch_bytes};
    sandbox->supervision = supervision_start(&layout, &cause);
    return sandbox->supervision || FAIL(error, STATUS_JURY_FAULT, "%s", cause->message);
}

static bool borrow_files(Sandbox *sandbox, const RunInputs *inputs, Packet *packet, size_t *used,
                         GError **error) {
    RunRequest *request = &sandbox->request;
    for (size_t i = 0; i < RUN_MAX_FILES && inputs->files[i].name; i++) {
        const LentFile *file = &inputs->files[i];
        sandbox->borrowed[request->file_count++] = -1;
        if (!add_word(request, used, file->name, error)) return false;
        if (g_str_has_suffix(file->name, "/")) continue;
        const Descriptor passed =
            file->fifo ? *file->fifo : (sandbox->borrowed[i] = blob_borrow(file->bytes));
        if (passed < 0)
            return FAIL(error, STATUS_JURY_FAULT, "cannot pass %s: %s", file->name,
                        g_strerror(errno));
        packet->descriptors[packet->descriptor_count++] = passed;
    }
    return true;
}

static void return_files(Sandbox *sandbox) {
    const RunInputs *inputs = g_steal_pointer(&sandbox->inputs);
    if (!inputs) return;
    blob_return(inputs->input, g_steal_fd(&sandbox->input));
    if (sandbox->output >= 0) close(g_steal_fd(&sandbox->output));
    for (size_t i = 0; i < sandbox->request.file_count; i++)
        blob_return(inputs->files[i].bytes, sandbox->borrowed[i]);
}

void sandbox_stop(Sandbox *sandbox) {
    g_clear_pointer(&sandbox->supervision, supervision_end);
    return_files(sandbox);
}

static bool prints_to_disk(const RunPlan *plan) {
    return !plan->is_submission && plan->limits.output_bytes > OUTPUT_IN_MEMORY_BYTES;
}

static bool open_streams(Sandbox *sandbox, GError **error) {
    const bool is_on_disk = prints_to_disk(sandbox->plan);
    sandbox->output = is_on_disk ? disk_file_new() : memory_file_new();
    /* A sandbox's user may be another, and may open /dev/stdout. */
    if (sandbox->output < 0 || (is_on_disk && fchmod(sandbox->output, 0666) != 0))
        return FAIL(error, STATUS_JURY_FAULT, "cannot make a file for the output: %s",
                    g_strerror(errno));
    sandbox->input = blob_borrow(sandbox->inputs->input);
    return sandbox->input >= 0 ||
           FAIL(error, STATUS_JURY_FAULT, "cannot pass the input: %s", g_strerror(errno));
}

static bool send_request(Sandbox *sandbox, const RunInputs *inputs, const Descriptor pipes[2],
                         bool is_watched, GError **error) {
    /* A zygote would be taken for a part of a run that is watched from outside. */
    if (is_watched && sandbox->plan->script_word && sandbox->runs > RUNS_BEFORE_ZYGOTE)
        sandbox_stop(sandbox);
    if (!make_ready(sandbox, inputs->copies, error)) return false;
    const bool uses_zygote =
        !is_watched && !*inputs->variable && sandbox->runs++ >= RUNS_BEFORE_ZYGOTE;
    RunRequest *request = &sandbox->request;
    size_t used = sandbox->command_size;
    request->limits = sandbox->plan->limits;
    if (is_watched) request->limits.wall_ms = G_MAXINT32;
    request->script_argument = uses_zygote ? sandbox->plan->script_word : 0;
    request->argument_count = sandbox->command_words;
    request->file_count = 0;
    memcpy(request->variable, inputs->variable, VARIABLE_SIZE);
    sandbox->inputs = inputs;
    const bool has_streams = pipes || open_streams(sandbox, error);
    Packet packet = {
        request, 0, {pipes ? pipes[0] : sandbox->input, pipes ? pipes[1] : sandbox->output}, 2};
    const bool is_written =
        has_streams && add_arguments(request, &used, inputs->arguments, error) &&
        add_word(request, &used, inputs->errors_file ? inputs->errors_file : "", error) &&
        borrow_files(sandbox, inputs, &packet, &used, error);
    packet.length = offsetof(RunRequest, words) + used;
    if (is_written && (packet_send(sandbox->supervision->socket, &packet) ||
                       FAIL(error, STATUS_JURY_FAULT, "the supervisor was killed")))
        return true;
    sandbox_stop(sandbox);
    return false;
}

/* ---- The reply */

static FileSet *made_files(const Sandbox *sandbox, const FileSet *copies, GError **error) {
    g_autofree char *folder = supervision_folder(sandbox->supervision);
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return NULL;
    g_autoptr(FileSet) made = file_set_new();
    /* Sparse files take no room there, but would here. */
    size_t room = (size_t)(room_of(sandbox->plan) + size_in_memory(copies));
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!is_plain_file(path)) continue;
        /* A program may take away its own right to read a file. */
        if (access(path, R_OK) != 0) chmod(path, 0600);
        g_auto(Descriptor) file = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
        g_autoptr(GBytes) bytes = file < 0 ? NULL : blob_copy_of_descriptor(file, room);
        if (!bytes) {
            g_set_error(error, PUSHKIT_ERROR, STATUS_JURY_FAULT, "cannot keep %s: %s", name,
                        g_strerror(errno));
            return NULL;
        }
        room -= g_bytes_get_size(bytes);
        GBytes *given = file_set_find(copies, name);
        if (!given || !g_bytes_equal(given, bytes)) file_set_add(made, name, bytes);
    }
    return g_steal_pointer(&made);
}

/* Few programs notice that a write failed, so the disk is asked whether it has room left. */
static GBytes *read_output(const Sandbox *sandbox, GError **error) {
    if (sandbox->output < 0) return g_bytes_new_static("", 0);
    struct statvfs disk;
    if (prints_to_disk(sandbox->plan) && fstatvfs(sandbox->output, &disk) == 0 &&
        disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_JURY_FAULT,
                    "%s is too full for the output of %s; make room, or set TMPDIR",
                    g_get_tmp_dir(), sandbox->plan->role);
        return NULL;
    }
    GBytes *output =
        blob_of_descriptor(sandbox->output, (size_t)sandbox->plan->limits.output_bytes);
    if (!output)
        g_set_error(error, PUSHKIT_ERROR, STATUS_JURY_FAULT, "cannot read the output: %s",
                    g_strerror(errno));
    return output;
}

static bool read_reply(const Sandbox *sandbox, Run *run, GError **error) {
    const RunReply *reply = &sandbox->reply;
    if (reply->end == RUN_NOT_STARTED)
        return FAIL(error, STATUS_JURY_FAULT, "cannot start %s: %.*s", sandbox->request.words,
                    (int)reply->errors_length, reply->errors);
    *run = (Run){.end = reply->end,
                 .code = reply->code,
                 .cpu_ms = reply->cpu_ms,
                 .memory_kib = reply->memory_kib,
                 .output = read_output(sandbox, error),
                 .errors = g_utf8_make_valid(reply->errors, (gssize)reply->errors_length),
                 .inherited_limit = reply->inherited_limit,
                 .was_refused_memory = reply->was_refused_memory,
                 .written_file = *reply->written_file ? g_strdup(reply->written_file) : NULL};
    const RunInputs *inputs = sandbox->inputs;
    if (run->output &&
        (!inputs->wants_files || (run->made = made_files(sandbox, inputs->copies, error))))
        return true;
    run_clear(run);
    return false;
}

static bool await_reply(Sandbox *sandbox) {
    return packet_receive(sandbox->supervision->socket,
                          &(Packet){.bytes = &sandbox->reply, .length = sizeof sandbox->reply});
}

bool sandbox_finish(Sandbox *sandbox, Run *run, GError **error) {
    if (!await_reply(sandbox)) {
        sandbox_stop(sandbox);
        return FAIL(error, STATUS_JURY_FAULT, "the supervisor was killed");
    }
    const bool is_read = read_reply(sandbox, run, error);
    return_files(sandbox);
    return is_read;
}

/* ---- Runs */

bool sandbox_run(Sandbox *sandbox, const RunInputs *inputs, Run *run, GError **error) {
    return send_request(sandbox, inputs, NULL, false, error) && sandbox_finish(sandbox, run, error);
}

bool sandbox_start(Sandbox *sandbox, const RunInputs *inputs, const Descriptor pipes[2],
                   GError **error) {
    return send_request(sandbox, inputs, pipes, true, error);
}

Descriptor sandbox_socket(const Sandbox *sandbox) { return sandbox->supervision->socket; }

/* Above the program is the supervisor, and above that bubblewrap. */
TreeUsage sandbox_usage(const Sandbox *sandbox) {
    return usage_below(sandbox->supervision->process,
                       sandbox->plan->isolation == ISOLATION_SANDBOX ? 2 : 1);
}

RunLimits sandbox_limits(const Sandbox *sandbox) { return sandbox->plan->limits; }

void sandbox_cut_short(Sandbox *sandbox, RunEnd end, Run *run) {
    const RunReply *reply = &sandbox->reply;
    shutdown(sandbox->supervision->socket, SHUT_WR);
    *run = run_of_end(end);
    if (await_reply(sandbox)) {
        run->cpu_ms = reply->cpu_ms;
        run->memory_kib = reply->memory_kib;
        g_free(run->errors);
        run->errors = g_utf8_make_valid(reply->errors, (gssize)reply->errors_length);
    }
    sandbox_stop(sandbox);
}

void sandbox_tidy(Sandbox *sandbox) {
    if (sandbox->supervision && !sandbox->plan->is_submission && !sandbox->had_copies)
        supervision_wipe(sandbox->supervision);
}
