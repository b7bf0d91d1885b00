#include "toolkit/run/sandbox/isolation.h"

#include "toolkit/run/sandbox/sandbox.h"

/* Tried once: NULL if a sandbox starts, otherwise why not. */
static gpointer find_obstacle(G_GNUC_UNUSED gpointer unused) {
    const RunPlan plan = {.isolation = ISOLATION_SANDBOX,
                          .command = (const char *const[]){"/bin/true", NULL},
                          .limits = compile_limits};
    g_autoptr(Sandbox) sandbox = sandbox_new(&plan);
    g_autoptr(GError) error = NULL;
    g_auto(Run) run = {0};
    if (!sandbox_run(sandbox, &(RunInputs){0}, &run, &error)) return g_strdup(error->message);
    return run_succeeded(&run) ? NULL : run_describe_end(&run);
}

static const char *cure(void) {
    g_autofree char *bwrap = g_find_program_in_path("bwrap");
    if (!bwrap) return "Install it (apt-get install bubblewrap)";
    return "It needs unprivileged user namespaces: on Ubuntu, sysctl "
           "kernel.apparmor_restrict_unprivileged_userns=0; in Docker, run with --privileged";
}

static const char *obstacle(void) {
    static GOnce tried = G_ONCE_INIT;
    return g_once(&tried, find_obstacle, NULL);
}

bool sandbox_check(GError **error) {
    return !obstacle() || FAIL(error, STATUS_JURY_FAULT,
                               "the sandbox cannot start: %s. %s. For programs that you trust, "
                               "--no-sandbox runs them with limits only.",
                               obstacle(), cure());
}

bool isolation_choose(bool no_sandbox, CodeOrigin origin, const Observer *observer,
                      Isolation *isolation, GError **error) {
    *isolation = no_sandbox || obstacle() ? ISOLATION_NONE : ISOLATION_SANDBOX;
    if (no_sandbox || !obstacle()) return true;
    if (origin == CODE_FOREIGN) return sandbox_check(error);
    observer_warn(observer,
                  "the sandbox cannot start (%s), so the problem's own programs run with limits "
                  "only. %s.",
                  obstacle(), cure());
    return true;
}
