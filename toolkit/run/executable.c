#include "toolkit/run/executable.h"

#include <sys/resource.h>

#include "toolkit/base/blob.h"
#include "toolkit/run/run_record.h"
#include "toolkit/run/sandbox/cores.h"
#include "toolkit/run/sandbox/isolation.h"
#include "toolkit/run/sandbox/mounts.h"

struct Executable {
    RunPlan plan;      /* its own copy */
    Builder *builder;  /* NULL for a command that needs no building */
    GAsyncQueue *idle; /* of Sandbox */
    GMutex build_lock; /* for the plan, and the next two */
    bool is_built;
    GError *build_error;
    GMutex log_lock;
    CacheLog *log; /* opened by the first cached run */
};

static const char *const *copy_words(const char *const *words) {
    return (const char *const *)g_strdupv((GStrv)words);
}

static RunPlan plan_copy(const RunPlan *plan) {
    RunPlan copy = *plan;
    copy.role = g_strdup(plan->role ? plan->role : plan->command[0]);
    copy.command = copy_words(plan->command);
    copy.started_as = g_strdup(plan->started_as);
    copy.mounts = copy_words(plan->mounts);
    copy.environment = copy_words(plan->environment);
    if (copy.program_files) g_ptr_array_ref((FileSet *)copy.program_files);
    return copy;
}

static void plan_clear(RunPlan *plan) {
    g_free((char *)plan->role);
    g_strfreev((GStrv)plan->command);
    g_free((char *)plan->started_as);
    g_strfreev((GStrv)plan->mounts);
    g_strfreev((GStrv)plan->environment);
    if (plan->program_files) g_ptr_array_unref((FileSet *)plan->program_files);
}

/* Each thread holds several descriptors, and a Java program's classes and large blobs one each. */
static gpointer allow_many_open_files(gpointer unused) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return unused;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    return unused;
}

Executable *executable_new_unbuilt(const RunPlan *plan, Builder *builder) {
    static GOnce allowed = G_ONCE_INIT;
    g_once(&allowed, allow_many_open_files, NULL);
    Executable *executable = g_atomic_rc_box_new0(Executable);
    *executable =
        (Executable){plan_copy(plan), builder, g_async_queue_new_full((GDestroyNotify)sandbox_free),
                     .is_built = !builder};
    g_mutex_init(&executable->build_lock);
    g_mutex_init(&executable->log_lock);
    return executable;
}

Executable *executable_new(const RunPlan *plan) { return executable_new_unbuilt(plan, NULL); }

Executable *executable_ref(Executable *executable) { return g_atomic_rc_box_acquire(executable); }

static void clear_executable(gpointer data) {
    Executable *executable = data;
    g_async_queue_unref(executable->idle);
    plan_clear(&executable->plan);
    if (executable->builder) executable->builder->free(executable->builder);
    cache_log_free(executable->log);
    g_clear_error(&executable->build_error);
    g_mutex_clear(&executable->build_lock);
    g_mutex_clear(&executable->log_lock);
}

void executable_unref(Executable *executable) {
    if (executable) g_atomic_rc_box_release_full(executable, clear_executable);
}

const char *executable_role(const Executable *executable) { return executable->plan.role; }

const char *executable_language(const Executable *executable) {
    return executable->builder ? executable->builder->language : "";
}

/* ---- Running */

static void build(Executable *executable) {
    RunPlan *plan = &executable->plan, built = *plan;
    GError **error = &executable->build_error;
    executable->is_built = (plan->isolation != ISOLATION_SANDBOX || sandbox_check(error)) &&
                           executable->builder->build(executable->builder, &built, error);
    if (!executable->is_built) return;
    /* Other threads may be reading the rest of the plan. */
    plan->command = copy_words(built.command);
    plan->started_as = g_strdup(built.started_as);
    plan->mounts = copy_words(built.mounts);
    plan->script_word = built.script_word;
    plan->program_files = g_ptr_array_ref((FileSet *)built.program_files);
}

bool executable_build(Executable *executable, GError **error) {
    if (!executable->builder) return true;
    core_take_with_lock(&executable->build_lock);
    if (!executable->is_built && !executable->build_error) build(executable);
    const bool is_built = executable->is_built;
    if (!is_built) g_propagate_error(error, g_error_copy(executable->build_error));
    g_mutex_unlock(&executable->build_lock);
    core_release();
    return is_built;
}

Sandbox *executable_borrow_sandbox(Executable *executable, GError **error) {
    if (!executable_build(executable, error)) return NULL;
    Sandbox *sandbox = g_async_queue_try_pop(executable->idle);
    return sandbox ? sandbox : sandbox_new(&executable->plan);
}

void executable_return_sandbox(Executable *executable, Sandbox *sandbox) {
    sandbox_tidy(sandbox);
    g_async_queue_push_front(executable->idle, sandbox);
}

bool execute(Executable *executable, const RunInputs *inputs, Run *run, GError **error) {
    /* First, so that no core is held while another thread builds it. */
    if (!executable_build(executable, error)) return false;
    core_take(BESIDE_OTHERS);
    Sandbox *sandbox = executable_borrow_sandbox(executable, error);
    const bool has_run = sandbox && sandbox_run(sandbox, inputs, run, error);
    if (sandbox) executable_return_sandbox(executable, sandbox);
    core_release();
    return has_run;
}

bool execute_once(const RunPlan *plan, const RunInputs *inputs, Run *run, GError **error) {
    g_autoptr(Executable) executable = executable_new(plan);
    return execute(executable, inputs, run, error);
}

/* ---- The cache */

static void add_files(GChecksum *sum, const FileSet *files) {
    digest_add_number(sum, files ? files->len : 0);
    for (guint i = 0; files && i < files->len; i++) {
        digest_add_text(sum, file_set_at(files, i)->name);
        digest_add_text(sum, blob_digest(file_set_at(files, i)->bytes).hex);
    }
}

Digest executable_digest(const Executable *executable) {
    if (executable->builder) return executable->builder->digest;
    const RunPlan *plan = &executable->plan;
    GChecksum *sum = digest_start();
    digest_add_words(sum, plan->command);
    digest_add_text(sum, plan->started_as ? plan->started_as : "");
    add_files(sum, plan->program_files);
    digest_add_number(sum, plan->limits.cpu_ms);
    digest_add_number(sum, plan->limits.memory_bytes);
    digest_add_number(sum, plan->limits.output_bytes);
    return digest_finish(sum);
}

Digest executable_cache_key(const Executable *executable) {
    const RunPlan *plan = &executable->plan;
    GChecksum *sum = digest_start();
    digest_add_text(sum, PUSHKIT_VERSION);
    digest_add_text(sum, executable_digest(executable).hex);
    digest_add_words(sum, plan->environment);
    digest_add_number(sum, plan->isolation);
    digest_add_number(sum, plan->limits.may_fork);
    digest_add_number(sum, plan->scratch_bytes);
    if (executable->builder) {
        digest_add_text(sum, executable->builder->toolchain.hex);
    } else {
        /* A tool that is missing gives another key, and the run then says that it is missing. */
        g_autoptr(Mounts) visible = mounts_new(plan->mounts);
        digest_add_words(sum, plan->mounts);
        digest_add_number(sum, mounts_sum_command(visible, plan->command, sum, NULL));
    }
    return digest_finish(sum);
}

static CacheLog *log_of(Executable *executable) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&executable->log_lock);
    if (executable->log) return executable->log;
    const Digest name = executable_cache_key(executable);
    return executable->log =
               cache_log_open_in(executable->plan.cache_folder, &name, executable->plan.observer);
}

static Digest digest_of_inputs(const RunInputs *inputs) {
    GChecksum *sum = digest_start();
    digest_add_text(sum, blob_digest(inputs->input).hex);
    digest_add_words(sum, inputs->arguments);
    digest_add_text(sum, inputs->variable);
    add_files(sum, inputs->copies);
    digest_add_number(sum, inputs->wants_files);
    digest_add_text(sum, inputs->errors_file ? inputs->errors_file : "");
    for (size_t i = 0; i < RUN_MAX_FILES && inputs->files[i].name; i++) {
        g_assert(!inputs->files[i].fifo);
        digest_add_text(sum, inputs->files[i].name);
        digest_add_text(sum, blob_digest(inputs->files[i].bytes).hex);
    }
    return digest_finish(sum);
}

/* The key covers a tool, but not the fonts, packages and libraries that it may find missing. */
static bool is_lasting(const Executable *executable, const Run *run) {
    if (run_succeeded(run)) return true;
    return run->end == RUN_EXITED && executable->builder && !run->inherited_limit &&
           !run_lacked_something(run);
}

bool execute_cached(Executable *executable, const RunInputs *inputs, Run *run, GError **error) {
    if (executable->plan.no_cache) return execute(executable, inputs, run, error);
    CacheLog *log = log_of(executable);
    const Digest key = digest_of_inputs(inputs);
    if (run_record_find(log, &key, run)) return true;
    if (!execute(executable, inputs, run, error)) return false;
    if (is_lasting(executable, run)) run_record_store(log, &key, run);
    return true;
}
