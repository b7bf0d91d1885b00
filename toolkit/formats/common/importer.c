#include "toolkit/formats/common/importer.h"

static const Importer *const importers[] = {
    &importer_domjudge, &importer_hydro, &importer_icpc_2025, &importer_icpc,  &importer_dmoj,
    &importer_cms,      &importer_fps,   &importer_polygon,   &importer_luogu, &importer_plain,
};

const Importer *importer_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(importers); i++)
        if (g_str_equal(name, importers[i]->name)) return importers[i];
    return NULL;
}

bool config_need(const YamlNode *map, const char *path, GError **error) {
    const char *const text = setting_text(map, path);
    return (text && *text) || FAIL_AT(error, map, "'%s' is missing", path);
}

bool config_read_number(const YamlNode *map, const char *path, double *number, GError **error) {
    const YamlNode *const node = setting(map, path);
    if (!node) return *number > 0 || config_need(map, path, error);
    const bool is_number =
        node->text && g_regex_match_simple("^\\d{1,9}(\\.\\d+)?$", node->text, 0, 0);
    *number = is_number ? g_ascii_strtod(node->text, NULL) : 0;
    return *number > 0 || FAIL_TYPE(error, node, "a number above 0");
}
