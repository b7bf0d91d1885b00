#include "cli/outputs.h"

#include "toolkit/report/report_file.h"

void report_paths_clear(ReportPaths *paths) {
    g_free(paths->json);
    g_free(paths->junit);
    g_free(paths->csv);
    g_free(paths->html);
    *paths = (ReportPaths){0};
}

bool report_paths_take_stdout(const ReportPaths *paths) {
    const char *const all[] = {paths->json, paths->junit, paths->csv, paths->html};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        if (all[i] && report_file_is_stdout(all[i])) return true;
    return false;
}
