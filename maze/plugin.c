#include "maze/plugin.h"

extern const struct LoadHooks maze_load_hooks;

extern const struct PackageHooks maze_package_hooks;
extern const struct InspectHooks maze_inspect_hooks;

extern const struct GenerateHooks maze_generate_hooks;

extern const struct JudgeHooks maze_judge_hooks;

extern const struct StatementHooks maze_statement_hooks;

extern const struct VerifyHooks maze_verify_hooks;

extern const struct StressHooks maze_stress_hooks;

extern const struct AuditHooks maze_audit_hooks;

extern const struct ReportHooks maze_report_hooks;

const Plugin maze_plugin = {
    .format = "problem",

    .load = &maze_load_hooks,

    .package = &maze_package_hooks,
    .inspect = &maze_inspect_hooks,

    .generate = &maze_generate_hooks,

    .judge = &maze_judge_hooks,

    .statement = &maze_statement_hooks,

    .verify = &maze_verify_hooks,

    .stress = &maze_stress_hooks,

    .audit = &maze_audit_hooks,

    .report = &maze_report_hooks,
};

typedef struct {
    PluginData base;
    Spec *spec;
} MazeData;

static void free_data(PluginData *data) {
    spec_free(((MazeData *)data)->spec);
    g_free(data);
}

void maze_keep_spec(Problem *problem, Spec *spec) {
    g_assert(problem->plugin == &maze_plugin && !problem->plugin_data);
    MazeData *data = g_new(MazeData, 1);
    *data = (MazeData){{free_data}, spec};
    problem->plugin_data = &data->base;
}

const Spec *maze_spec(const Problem *problem) {
    if (problem->plugin != &maze_plugin || !problem->plugin_data) return NULL;
    return ((const MazeData *)problem->plugin_data)->spec;
}
