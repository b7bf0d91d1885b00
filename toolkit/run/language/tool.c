#include "toolkit/run/language/tool.h"

#include "toolkit/base/cache_log.h"
#include "toolkit/run/language/compilation.h"
#include "toolkit/run/language/complaint.h"
#include "toolkit/run/language/toolchain.h"
#include "toolkit/run/sandbox/cores.h"

const RunLimits tool_default_limits = {
    .cpu_ms = 60000, .wall_ms = 60000, .memory_bytes = INT64_C(2) << 30, .output_bytes = 8 << 20};

/* Of each stream, in the cache: enough for a message or a grader's line. */
enum { CACHED_TEXT_BYTES = 1024 };

struct Tool {
    char *role;
    Sources *sources;
    RunLimits limits;
    BuildOptions options;
    GAsyncQueue *idle; /* of Sandbox */
    GMutex lock;       /* for all below */
    Program *program;
    GError *build_error;
    CacheLog *cache;
};

Tool *tool_new(const char *role, const ProgramSource *source, RunLimits limits,
               const BuildOptions *options, GError **error) {
    Sources *sources = sources_load(source, NULL, options->languages, error);
    if (!sources) return NULL;
    Tool *tool = g_atomic_rc_box_new0(Tool);
    *tool = (Tool){g_strdup(role), sources, limits, *options,
                   .idle = g_async_queue_new_full((GDestroyNotify)sandbox_free)};
    g_ptr_array_ref((LanguageTable *)options->languages);
    g_mutex_init(&tool->lock);
    return tool;
}

Tool *tool_ref(Tool *tool) { return g_atomic_rc_box_acquire(tool); }

static void clear_tool(gpointer data) {
    Tool *tool = data;
    g_async_queue_unref(tool->idle);
    program_free(tool->program);
    sources_free(tool->sources);
    g_ptr_array_unref((LanguageTable *)tool->options.languages);
    cache_log_free(tool->cache);
    g_clear_error(&tool->build_error);
    g_mutex_clear(&tool->lock);
    g_free(tool->role);
}

void tool_unref(Tool *tool) {
    if (tool) g_atomic_rc_box_release_full(tool, clear_tool);
}

const char *tool_role(const Tool *tool) { return tool->role; }

Digest tool_digest(const Tool *tool) {
    GChecksum *sum = digest_start();
    digest_add_text(sum, tool->sources->digest.hex);
    digest_add_text(sum, tool->sources->language->name);
    digest_add_number(sum, tool->limits.cpu_ms);
    digest_add_number(sum, tool->limits.memory_bytes);
    digest_add_number(sum, tool->limits.output_bytes);
    return digest_finish(sum);
}

static bool build(Tool *tool, GError **error) {
    if (tool->options.isolation == ISOLATION_SANDBOX && !sandbox_check(error)) return false;
    g_autoptr(GError) cause = NULL;
    g_autoptr(Program) program = program_compile(tool->sources, &tool->options, &cause);
    if (!program)
        return FAIL(error, STATUS_JURY_FAULT, "%s cannot be built: %s", tool->role, cause->message);
    if (program->compile_error) {
        g_autofree char *complaint = first_complaint(program->compile_error);
        return FAIL(error, STATUS_JURY_FAULT, "%s does not compile: %s", tool->role, complaint);
    }
    tool->program = g_steal_pointer(&program);
    return true;
}

static bool tool_build(Tool *tool, GError **error) {
    /* The core comes before the lock, since a run that holds one may be waiting for the lock. */
    core_take(BESIDE_OTHERS);
    g_mutex_lock(&tool->lock);
    const bool is_built = tool->program || (!tool->build_error && build(tool, &tool->build_error));
    if (!is_built) g_propagate_error(error, g_error_copy(tool->build_error));
    g_mutex_unlock(&tool->lock);
    core_release();
    return is_built;
}

Sandbox *tool_borrow_sandbox(Tool *tool, GError **error) {
    if (!tool_build(tool, error)) return NULL;
    Sandbox *sandbox = g_async_queue_try_pop(tool->idle);
    return sandbox ? sandbox : compilation_sandbox(tool->program, tool->limits);
}

void tool_return_sandbox(Tool *tool, Sandbox *sandbox) {
    sandbox_wipe(sandbox);
    g_async_queue_push_front(tool->idle, sandbox);
}

bool tool_run(Tool *tool, const RunInputs *inputs, Run *run, FileSet **made, GError **error) {
    Sandbox *sandbox = tool_borrow_sandbox(tool, error);
    if (!sandbox) return false;
    core_take(BESIDE_OTHERS);
    const bool has_run = sandbox_run_with(sandbox, inputs, run, error) &&
                         (!made || (*made = sandbox_made_files(sandbox, error)));
    core_release();
    tool_return_sandbox(tool, sandbox);
    return has_run;
}

/* NULL if there is to be none, or if the toolchain is missing, which the run will report. */
static CacheLog *cache_of(Tool *tool) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&tool->lock);
    Digest toolchain;
    if (tool->cache || tool->options.no_cache ||
        !toolchain_digest(tool->sources->language, tool->options.isolation, &toolchain, NULL))
        return tool->cache;
    GChecksum *sum = digest_start();
    digest_add_text(sum, tool_digest(tool).hex);
    digest_add_text(sum, toolchain.hex);
    digest_add_build(sum);
    const Digest name = digest_finish(sum);
    return tool->cache = cache_log_open(&name, tool->options.observer);
}

static Digest digest_of_inputs(const RunInputs *inputs) {
    GChecksum *sum = digest_start();
    digest_add_text(sum, digest_fast(inputs->input).hex);
    digest_add_words(sum, inputs->arguments);
    for (size_t i = 0; i < RUN_MAX_FILES && inputs->files[i].name; i++) {
        digest_add_text(sum, inputs->files[i].name);
        digest_add_text(sum, digest_fast(inputs->files[i].bytes).hex);
    }
    return digest_finish(sum);
}

static bool recall(const CacheLog *cache, const Digest *key, Run *run) {
    g_autoptr(json_t) json = cache_log_find(cache, key->hex);
    const char *output = NULL, *errors = NULL;
    int code = 0;
    if (json_unpack(json, "{si ss ss}", "code", &code, "output", &output, "errors", &errors) != 0)
        return false;
    *run = (Run){RUN_EXITED, code, .output = g_bytes_new(output, strlen(output)),
                 .errors = g_strdup(errors)};
    return true;
}

static json_t *start_of(const char *text, size_t length) {
    g_autofree char *start = g_utf8_make_valid(text, (gssize)MIN(length, CACHED_TEXT_BYTES));
    return json_string(start);
}

bool tool_run_cached(Tool *tool, const RunInputs *inputs, Run *run, GError **error) {
    CacheLog *cache = cache_of(tool);
    if (!cache) return tool_run(tool, inputs, run, NULL, error);
    const Digest key = digest_of_inputs(inputs);
    if (recall(cache, &key, run)) return true;
    if (!tool_run(tool, inputs, run, NULL, error)) return false;
    if (run->end != RUN_EXITED || run->inherited_limit) return true;
    g_autoptr(json_t) json =
        json_pack("{si so so}", "code", run->code, "output",
                  start_of(bytes_start(run->output), g_bytes_get_size(run->output)), "errors",
                  start_of(run->errors, strlen(run->errors)));
    cache_log_store(cache, key.hex, json);
    return true;
}
