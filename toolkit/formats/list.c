#include "toolkit/formats/list.h"

// clang-format off
const PackageFormat *const package_formats[] = {
    &format_icpc,
    &format_icpc_2025,
    &format_domjudge,
    &format_dmoj,
    &format_hydro,
    &format_cms,
    &format_fps,
    &format_polygon,
    &format_luogu,
    
    &format_plain,
    NULL,
};
// clang-format on

const PackageFormat *package_format_named(const char *name) {
    for (const PackageFormat *const *format = package_formats; *format; format++)
        if (g_str_equal((*format)->name, name)) return *format;
    return NULL;
}
