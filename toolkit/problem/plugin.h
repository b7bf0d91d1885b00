/* How a kind of problem that pushkit knows in depth hands that knowledge to the toolkit.
 *
 * A plugin is a table of hooks for each job that it takes part in. Each table is declared beside
 * the code that calls it. The toolkit names no plugin: the program that links it lists them. */
#ifndef TOOLKIT_PROBLEM_PLUGIN_H
#define TOOLKIT_PROBLEM_PLUGIN_H

typedef struct {
    const char *format; /* the `format` of its problems */

    const struct LoadHooks *load; /* toolkit/formats/load.h */

    const struct PackageHooks *package; /* toolkit/formats/common/builder.h */
    const struct InspectHooks *inspect; /* toolkit/verify/package/inspection.h */

    const struct GenerateHooks *generate; /* toolkit/generate/make.h */

    const struct JudgeHooks *judge; /* toolkit/judge/prepared.h */

    const struct StatementHooks *statement; /* toolkit/statement/hooks.h */

    const struct VerifyHooks *verify; /* toolkit/verify/steps.h */

    const struct StressHooks *stress; /* toolkit/verify/stress/stress.h */

    const struct AuditHooks *audit; /* toolkit/verify/audit/audit.h */

    const struct ReportHooks *report; /* toolkit/report/html/failures.h */
} Plugin;

/* Ends in NULL. */
extern const Plugin *const plugins[];

/* What a plugin keeps with one of its problems is a struct that begins with this. */
typedef struct PluginData PluginData;
struct PluginData {
    void (*free)(PluginData *data);
};

#endif
