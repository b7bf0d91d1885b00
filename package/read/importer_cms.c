/* A task's folder as CMS's italy_yaml loader reads it. */
#include <elf.h>

#include "package/read/importer.h"

#define CHECKER "check/checker"

enum { TOTAL_POINTS = 100 };

static bool check_gen_file(const NamedFile *gen, int test_count, GError **error) {
    g_autofree char *text = file_text(gen);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int subtasks = 0, tests = 0, tests_before_subtasks = 0;
    int64_t points = 0;
    for (GStrv line = lines; *line; line++) {
        const char *const words = g_strstrip(*line);
        if (g_str_has_prefix(words, "#ST:")) {
            if (subtasks++ == 0) tests_before_subtasks = tests;
            const int64_t given = g_ascii_strtoll(words + strlen("#ST:"), NULL, 10);
            points += CLAMP(given, INT32_MIN, INT32_MAX);
        }
        tests += (*words && *words != '#') || g_str_has_prefix(words, "#COPY:");
    }
    if (tests != test_count)
        return FAIL(error, STATUS_WRONG, "gen/GEN counts %d tests, but n_input is %d", tests,
                    test_count);
    if (tests_before_subtasks)
        return FAIL(error, STATUS_WRONG, "gen/GEN has a test before its first #ST: line");
    return !subtasks || points == TOTAL_POINTS ||
           FAIL(error, STATUS_WRONG, "the points in gen/GEN total %" G_GINT64_FORMAT ", not %d",
                points, TOTAL_POINTS);
}

static bool add_tests(Contents *contents, const YamlNode *config, GError **error) {
    int count = 0;
    if (!config_need(config, "n_input", error) ||
        !yaml_read_int(config_node(config, "n_input"), 1, UNPACKED_MAX_FILES, &count, error))
        return false;
    for (int i = 0; i < count; i++) {
        g_autofree char *input = g_strdup_printf("input/input%d.txt", i);
        g_autofree char *answer = g_strdup_printf("output/output%d.txt", i);
        if (!contents_add_test(contents, USE_JUDGED, input, answer, error)) return false;
    }
    const NamedFile *const spare = contents_find(contents, "input/input%d.txt", count);
    if (spare)
        return FAIL(error, STATUS_WRONG, "%s would not be used: n_input is %d", spare->name, count);
    const NamedFile *const gen = contents_find(contents, "gen/GEN");
    return !gen || check_gen_file(gen, count, error);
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
        return !contents_match(contents, "^check/.*" C_OR_CPP) ||
               FAIL(error, STATUS_WRONG,
                    "the checker is missing: CMS ignores its source, and needs " CHECKER " built");
    contents_add_program(contents, ROLE_CHECKER, CHECKER);
    return is_static_program(built->bytes) ||
           FAIL(error, STATUS_WRONG, CHECKER " is not a statically linked program");
}

static bool check_settings(const YamlNode *config, GError **error) {
    static const char *const streams[] = {"infile", "outfile"};
    double seconds = 0, mebibytes = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++)
        if (g_strcmp0(config_text(config, streams[i]), "") != 0)
            return FAIL_AT(error, config, "'%s' must be \"\", or programs would have to use a file",
                           streams[i]);
    const YamlNode *const shown = config_node(config, "public_testcases");
    if (shown && shown->kind == NODE_PLAIN && g_regex_match_simple("^\\d+$", shown->text, 0, 0))
        return FAIL_AT(error, shown, "a bare number here crashes the loader; put it in quotes");
    return config_need(config, "name", error) && config_need(config, "title", error) &&
           config_read_number(config, "time_limit", &seconds, error) &&
           config_read_number(config, "memory_limit", &mebibytes, error);
}

static bool read_layout(Contents *contents, GError **error) {
    g_autoptr(YamlTree) config = contents_yaml(contents, "task.yaml", error);
    contents_add_solution(contents, "^sol/(solution|reference|soluzione)\\.c$");
    return config && check_settings(config->root, error) &&
           contents_need(contents, "statement/statement.pdf", error) &&
           add_tests(contents, config->root, error) && add_checker(contents, error);
}

const Importer importer_cms = {
    .name = "cms",
    .judge = "CMS",
    .telltale = "^task\\.yaml$",
    .wrapper = WRAPPER_OPTIONAL,
    .read_layout = read_layout,
    .c_line = "gcc -DEVAL -std=gnu11 -O2 -static -o " PROGRAM_NAME " " SOURCES " -lm",
    .cpp_line = "g++ -DEVAL -std=gnu++20 -O2 -static -o " PROGRAM_NAME " " SOURCES,
    .checker_seconds = 10,
    .checker_mebibytes = 4096,
};
