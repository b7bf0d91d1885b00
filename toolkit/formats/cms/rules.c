/* A task's folder as CMS's italy_yaml loader reads it. */
#include <elf.h>

#include "toolkit/formats/cms/cms.h"
#include "toolkit/formats/common/importer.h"

#define CHECKER "check/checker"

enum { TOTAL_POINTS = 100 };

static bool check_tests(const Contents *contents, GError **error) {
    const guint count = contents->problem->tests->len;
    const double points = problem_max_score(contents->problem);
    g_autoptr(YamlTree) config = contents_yaml(contents, "task.yaml", error);
    int stated = 0;
    if (!config || !config_need(config->root, "n_input", error) ||
        !yaml_read_int(setting(config->root, "n_input"), 1, UNPACKED_MAX_FILES, &stated, error))
        return false;
    if ((guint)stated != count)
        return FAIL(error, STATUS_WRONG, "gen/GEN counts %u tests, but n_input is %d", count,
                    stated);
    const NamedFile *const spare = contents_find(contents, "input/input%u.txt", count);
    if (spare)
        return FAIL(error, STATUS_WRONG, "%s would not be used: n_input is %u", spare->name, count);
    return !contents_find(contents, "gen/GEN") || setting(config->root, "score_type") ||
           points == TOTAL_POINTS ||
           FAIL(error, STATUS_WRONG, "the points in gen/GEN total %s, not %d",
                score_text(points).text, TOTAL_POINTS);
}

/* A worker's sandbox has no libraries to offer, so the checker must name no loader. */
static bool is_static_program(GBytes *bytes) {
    const gsize size = g_bytes_get_size(bytes);
    Elf64_Ehdr header;
    if (size < sizeof header) return false;
    memcpy(&header, bytes_start(bytes), sizeof header);
    if (memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) return false;
    for (size_t i = 0; header.e_ident[EI_CLASS] == ELFCLASS64 && i < header.e_phnum; i++) {
        Elf64_Phdr segment;
        if (header.e_phoff > size || (i + 1) * sizeof segment > size - header.e_phoff) return false;
        memcpy(&segment, bytes_start(bytes) + header.e_phoff + i * sizeof segment, sizeof segment);
        if (segment.p_type == PT_INTERP) return false;
    }
    return true;
}

static bool add_checker(Contents *contents, GError **error) {
    const NamedFile *const built = contents_find(contents, CHECKER);
    contents->checker_place = CHECKER;
    contents->checker_call = &checker_call_cms;
    if (!built)
        return contents_find(contents, "check/manager") ||
               !contents_match(contents, "^check/.*" C_OR_CPP) ||
               FAIL(error, STATUS_WRONG,
                    "the checker is missing: CMS ignores its source, and needs " CHECKER " built");
    contents_add_program(contents, ROLE_CHECKER, CHECKER);
    return is_static_program(built->bytes) ||
           (g_bytes_get_size(built->bytes) > 2 &&
            memcmp(bytes_start(built->bytes), "#!", 2) == 0) ||
           FAIL(error, STATUS_WRONG, CHECKER " is not a statically linked program");
}

/* Without the key, CMS has programs use input.txt or output.txt. `file` is NULL for a stream. */
static bool check_file(const YamlNode *config, const char *key, const char *file, GError **error) {
    return g_strcmp0(setting_text(config, key), file ? file : "") == 0 ||
           FAIL_AT(error, config, "'%s' must be \"%s\", or programs would have to use another file",
                   key, file ? file : "");
}

static bool check_settings(const YamlNode *config, const Problem *meant, GError **error) {
    double seconds = 0, mebibytes = 0;
    if (!check_file(config, "infile", meant->input_file, error) ||
        !check_file(config, "outfile", meant->output_file, error))
        return false;
    const YamlNode *const shown = setting(config, "public_testcases");
    if (shown && shown->kind == NODE_PLAIN && g_regex_match_simple("^\\d+$", shown->text, 0, 0))
        return FAIL_AT(error, shown, "a bare number here crashes the loader; put it in quotes");
    return config_need(config, "name", error) && config_need(config, "title", error) &&
           config_read_number(config, "time_limit", &seconds, error) &&
           config_read_number(config, "memory_limit", &mebibytes, error);
}

static bool read_layout(Contents *contents, GError **error) {
    g_autoptr(YamlTree) config = contents_yaml(contents, "task.yaml", error);
    contents_add_solution(contents, "^sol/(solution|reference|soluzione)\\.c$");
    if (config && contents_find(contents, "check/manager") && !contents_match(contents, "^sol/"))
        return FAIL(error, STATUS_WRONG,
                    "the loader needs the folder sol/ where there is a manager");
    return config && check_settings(config->root, contents->meant, error) &&
           contents_need(contents, "statement/statement.pdf", error) &&
           add_checker(contents, error);
}

const Importer importer_cms = {
    .name = "cms",
    .judge = "CMS",
    .wrapper = WRAPPER_OPTIONAL,
    .read_layout = read_layout,
    .check_tests = check_tests,
    .c_line = "gcc -DEVAL -std=gnu11 -O2 -static -o " PROGRAM_NAME " " SOURCES " -lm",
    .cpp_line = "g++ -DEVAL -std=gnu++20 -O2 -static -o " PROGRAM_NAME " " SOURCES,
    .checker_seconds = 10,
    .checker_mebibytes = 4096,
    .comparison = CMS_COMPARISON,
};
