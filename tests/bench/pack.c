/* pack PROBLEM FORMAT: lays a problem out and packs it, as `pushkit package` does, but proves
 * nothing and keeps nothing. */
#include "toolkit/formats/list.h"
#include "toolkit/formats/load.h"
#include "toolkit/formats/package.h"

int main(int argc, char **argv) {
    const PackageFormat *const format = argc == 3 ? package_format_named(argv[2]) : NULL;
    if (!format) return STATUS_UNABLE;
    g_autoptr(GError) error = NULL;
    g_autoptr(LanguageTable) languages = languages_load(NULL, NULL);
    const JudgeOptions judging = {.languages = languages, .jobs = 1};
    g_autoptr(PreparedProblem) prepared =
        problem_load(argv[1], &(LoadOptions){.judging = &judging}, &error);
    const Materials materials = {.prepared = prepared, .judging = &judging};
    g_autoptr(PackageBuilder) builder =
        prepared ? package_lay_out(format, &materials, &error) : NULL;
    g_autofree char *path = builder ? package_pack(builder, &error) : NULL;
    if (!path) fprintf(stderr, "%s\n", error->message);
    return path ? STATUS_OK : STATUS_UNABLE;
}
