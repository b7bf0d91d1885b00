/* What DOMjudge's importer demands of a zip, besides the ICPC format's rules. */
#include "toolkit/formats/icpc/rules.h"

/* PHP reads this file, and one bad line makes it drop all the others. */
static bool check_ini(const Contents *contents, GError **error) {
    static const char line_form[] =
        "^\\s*(;.*|[\\w-]+\\s*=\\s*(\"([^\"\\\\]|\\\\.)*+\"|'[^']*'|[^\"'?{}|&~!()^=]*))?\\s*$";
    const NamedFile *const ini = contents_find(contents, "domjudge-problem.ini");
    g_autofree char *text = ini ? file_text(ini) : g_strdup("");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (guint i = 0; lines[i]; i++)
        if (!g_regex_match_simple(line_form, lines[i], 0, 0))
            return FAIL(error, STATUS_WRONG,
                        "domjudge-problem.ini:%u: DOMjudge cannot read this line and would ignore "
                        "the file; put the value in double quotes",
                        i + 1);
    return contents_find(contents, ".timelimit") ||
           g_regex_match_simple("^\\s*timelimit\\s*=\\s*[\"']?\\d", text, G_REGEX_MULTILINE, 0) ||
           FAIL(error, STATUS_WRONG,
                "domjudge-problem.ini gives no timelimit, so DOMjudge would allow 10 s");
}

static bool read_domjudge(Contents *contents, GError **error) {
    g_autoptr(YamlTree) config = contents_yaml(contents, "problem.yaml", error);
    if (!config || !check_ini(contents, error)) return false;
    const YamlNode *const validation = setting(config->root, "validation");
    if (validation && g_strcmp0(validation->text, "custom") != 0 &&
        g_strcmp0(validation->text, "custom interactive") != 0 &&
        g_strcmp0(validation->text, "custom multi-pass") != 0 &&
        g_strcmp0(validation->text, "default") != 0)
        return FAIL_TYPE(error, validation, "'custom' or 'default' in DOMjudge");
    if (!contents_match(contents, "^(problem_statement/)?problem\\.(pdf|html|txt)$"))
        return FAIL(error, STATUS_WRONG, "there is no problem.pdf, problem.html or problem.txt");
    return icpc_rules_read_common(contents, error) &&
           icpc_rules_read_legacy_checker(contents, config->root, error);
}

const Importer importer_domjudge = {
    .name = "domjudge",
    .judge = "DOMjudge",
    .wrapper = WRAPPER_FORBIDDEN,
    .read_layout = read_domjudge,
    .c_line = "gcc -Wall -O2 -std=gnu11" ICPC_FILES " -lm",
    .cpp_line = "g++ -Wall -O2 -std=gnu++20" ICPC_FILES,
    .checker_seconds = 30,
    .checker_mebibytes = 2048,
    .valid_status = 42,
    .has_output_limit = true,
};
