#include "package/read/importer.h"

/* The more particular come first. */
static const Importer *const importers[] = {
    &importer_domjudge, &importer_hydro, &importer_icpc_2025, &importer_icpc,
    &importer_dmoj,     &importer_cms,   &importer_plain,
};

static bool shows_telltale(const Contents *contents, const Importer *importer) {
    const NamedFile *const file = contents_match(contents, importer->telltale);
    if (!file || !importer->telltale_text) return file;
    g_autofree char *text = file_text(file);
    return g_regex_match_simple(importer->telltale_text, text, G_REGEX_MULTILINE, 0);
}

const Importer *importer_for(const Contents *contents, Container container) {
    if (container == CONTAINER_FPS) return &importer_fps;
    for (size_t i = 0; i < G_N_ELEMENTS(importers); i++)
        if (contents->manifest ? strcmp(contents->manifest->package_format, importers[i]->name) == 0
                               : shows_telltale(contents, importers[i]))
            return importers[i];
    return NULL;
}

bool config_need(const YamlNode *map, const char *path, GError **error) {
    const char *const text = config_text(map, path);
    return (text && *text) || FAIL_AT(error, map, "'%s' is missing", path);
}

bool config_read_number(const YamlNode *map, const char *path, double *number, GError **error) {
    const YamlNode *const node = config_node(map, path);
    if (!node) return *number > 0 || config_need(map, path, error);
    const bool is_number =
        node->text && g_regex_match_simple("^\\d{1,9}(\\.\\d+)?$", node->text, 0, 0);
    *number = is_number ? g_ascii_strtod(node->text, NULL) : 0;
    return *number > 0 || FAIL_TYPE(error, node, "a number above 0");
}
