#include "toolkit/run/sandbox/call.h"

#include "toolkit/run/sandbox/sandbox.h"

/* Room for a compiler's assembly, object and executable, each as large as a file may be. */
enum { FILES_IN_SCRATCH = 3, LEAST_SCRATCH_BYTES = 1 << 20 };

const RunLimits compile_limits = {.cpu_ms = 30000,
                                  .wall_ms = 60000,
                                  .memory_bytes = INT64_C(2) << 30,
                                  .output_bytes = 64 << 20,
                                  .may_fork = true};

bool call_run(const Call *call, Run *run, FileSet **made, GError **error) {
    g_autoptr(Sandbox) sandbox = sandbox_new((SandboxPlan){
        .isolation = call->isolation,
        .command = call->command,
        .mounts = call->mounts,
        .working_files = call->files,
        .limits = call->limits,
        .scratch_bytes = MAX(FILES_IN_SCRATCH * call->limits.output_bytes, LEAST_SCRATCH_BYTES)});
    const RunInputs inputs = {.input = call->input, .files = {{call->lent_name, call->lent_bytes}}};
    if (!sandbox_run_with(sandbox, &inputs, run, error)) return false;
    if (made) *made = sandbox_made_files(sandbox, error);
    return !made || *made;
}
