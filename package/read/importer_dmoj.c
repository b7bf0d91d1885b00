/* A problem's folder as DMOJ's judge reads it, by its init.yml. */
#include "package/read/importer.h"

enum { DEFAULT_OUTPUT_BYTES = 25165824 };

static bool add_case(Contents *contents, const YamlNode *item, guint batch, guint position,
                     GError **error) {
    if (!config_need(item, "in", error) || !config_need(item, "out", error)) return false;
    FoundTest *const test = contents_add_test(contents, USE_JUDGED, config_text(item, "in"),
                                              config_text(item, "out"), error);
    if (test) test->validator_flags = g_strdup_printf("%u %u", batch, position);
    return test;
}

static bool add_batch(Contents *contents, const YamlNode *item, guint batch, GError **error) {
    const YamlNode *const needs = config_node(item, "dependencies");
    const YamlNode *const cases = config_node(item, "batched");
    int earlier;
    for (guint i = 0; i < yaml_count(needs); i++)
        if (!yaml_read_int(yaml_each(needs, i), 1, (int)batch - 1, &earlier, error)) return false;
    if (!yaml_check_list(cases, error)) return false;
    for (guint i = 0; i < yaml_count(cases); i++)
        if (!add_case(contents, yaml_each(cases, i), batch, i, error)) return false;
    return true;
}

static bool add_cases(Contents *contents, const YamlNode *config, GError **error) {
    const YamlNode *const items = config_node(config, "test_cases");
    guint batches = 0;
    for (guint i = 0; i < yaml_count(items); i++) {
        const YamlNode *const item = yaml_each(items, i);
        if (config_node(item, "batched") ? !add_batch(contents, item, ++batches, error)
                                         : !add_case(contents, item, 0, i, error))
            return false;
    }
    return true;
}

static bool add_named_files(Contents *contents, Role role, const YamlNode *names, GError **error) {
    for (guint i = 0; i < yaml_count(names); i++) {
        const YamlNode *const name = yaml_each(names, i);
        if (!name->text || !contents_add_program(contents, role, name->text))
            return FAIL_AT(error, name, "the %s is missing: there is no file '%s'",
                           role == ROLE_CHECKER ? "checker" : "validator",
                           name->text ? name->text : "");
    }
    return true;
}

static bool add_checker(Contents *contents, const YamlNode *config, GError **error) {
    const YamlNode *const checker = config_node(config, "checker");
    contents->checker_place = "init.yml";
    if (g_strcmp0(config_text(checker, "name"), "bridged") != 0) return true;
    if (!config_node(checker, "args.lang"))
        return FAIL_AT(error, checker, "'args.lang' is missing, so grading would crash");
    const char *const type = config_text(checker, "args.type");
    contents->checker_call =
        g_strcmp0(type, "testlib") == 0 ? &checker_call_testlib : &checker_call_dmoj_default;
    return add_named_files(contents, ROLE_CHECKER, config_node(checker, "args.files"), error);
}

static bool read_layout(Contents *contents, GError **error) {
    if (contents->wrapper && !g_regex_match_simple("^[a-z0-9]{1,20}$", contents->wrapper, 0, 0))
        return FAIL(error, STATUS_WRONG,
                    "the folder '%s' is no problem code: at most 20 lower-case letters and digits",
                    contents->wrapper);
    g_autoptr(YamlTree) tree = contents_yaml(contents, "init.yml", error);
    if (!tree) return false;
    const YamlNode *const config = tree->root, *const archive = config_node(config, "archive");
    if (archive)
        return FAIL_AT(error, archive,
                       "tests in an inner zip are not read; unpack it, and drop this");
    double output_limit = DEFAULT_OUTPUT_BYTES;
    if (!config_read_number(config, "output_limit_length", &output_limit, error)) return false;
    contents->output_limit = (int64_t)output_limit;
    contents_add_solution(contents, "(^|/)(solution|reference)\\.c$");
    return add_cases(contents, config, error) && add_checker(contents, config, error) &&
           add_named_files(contents, ROLE_VALIDATOR, config_node(config, "validator.source"),
                           error);
}

#define DMOJ_FLAGS " -Wall " SOURCES " -DONLINE_JUDGE -O2 -lm -march=native -s -o " PROGRAM_NAME

const Importer importer_dmoj = {
    .name = "dmoj",
    .judge = "DMOJ",
    .telltale = "^init\\.yml$",
    .wrapper = WRAPPER_OPTIONAL,
    .read_layout = read_layout,
    .c_line = "gcc -std=c11" DMOJ_FLAGS,
    .cpp_line = "g++ -std=c++17" DMOJ_FLAGS,
    .checker_seconds = 20,
    .checker_mebibytes = 512,
};
