/* A problem's folder as DMOJ's judge reads it, by its init.yml. */
#include "toolkit/formats/common/importer.h"
#include "toolkit/formats/dmoj/dmoj.h"

#define DMOJ_FLAGS " -Wall " SOURCES " -DONLINE_JUDGE -O2 -lm -march=native -s -o " PROGRAM_NAME

static bool add_checker_files(Contents *contents, const YamlNode *names, GError **error) {
    for (guint i = 0; i < yaml_count(names); i++) {
        const YamlNode *const name = yaml_each(names, i);
        if (!name->text || !contents_add_program(contents, ROLE_CHECKER, name->text))
            return FAIL_AT(error, name, "the checker is missing: there is no file '%s'",
                           name->text ? name->text : "");
    }
    return true;
}

static bool add_checker(Contents *contents, const YamlNode *config, GError **error) {
    const YamlNode *const checker = setting(config, "checker");
    contents->checker_place = "init.yml";
    if (g_strcmp0(setting_text(checker, "name"), "bridged") != 0) return true;
    if (!setting(checker, "args.lang"))
        return FAIL_AT(error, checker, "'args.lang' is missing, so grading would crash");
    const char *const type = setting_text(checker, "args.type");
    contents->checker_call =
        g_strcmp0(type, "testlib") == 0 ? &checker_call_testlib : &checker_call_dmoj_default;
    return add_checker_files(contents, setting(checker, "args.files"), error);
}

static bool read_layout(Contents *contents, GError **error) {
    if (contents->wrapper && !g_regex_match_simple("^[a-z0-9]{1,20}$", contents->wrapper, 0, 0))
        return FAIL(error, STATUS_WRONG,
                    "the folder '%s' is no problem code: at most 20 lower-case letters and digits",
                    contents->wrapper);
    g_autoptr(YamlTree) tree = contents_yaml(contents, "init.yml", error);
    if (!tree) return false;
    const YamlNode *const config = tree->root, *const archive = setting(config, "archive");
    if (archive)
        return FAIL_AT(error, archive,
                       "tests in an inner zip are not read; unpack it, and drop this");
    if (g_strcmp0(setting_text(config, setting(config, "interactive") ? "interactive.lang"
                                                                      : "checker.args.lang"),
                  "CPP20") == 0)
        contents->cpp_line = "g++ -std=c++20" DMOJ_FLAGS;
    contents_add_solution(contents, "(^|/)(solution|reference)\\.c$");
    return add_checker(contents, config, error);
}

const Importer importer_dmoj = {
    .name = "dmoj",
    .judge = "DMOJ",
    .wrapper = WRAPPER_OPTIONAL,
    .read_layout = read_layout,
    .c_line = "gcc -std=c11" DMOJ_FLAGS,
    .cpp_line = "g++ -std=c++17" DMOJ_FLAGS,
    .checker_seconds = 20,
    .checker_mebibytes = 512,
    .has_output_limit = true,
    .comparison = DMOJ_COMPARISON,
};
