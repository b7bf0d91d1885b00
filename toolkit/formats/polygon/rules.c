/* A Polygon export, held to what all the tools that import one demand. */
#include "toolkit/formats/common/importer.h"

/* CMS looks for the checker here and nowhere else, and VNOJ takes only a .cpp. */
#define CHECKER "files/check.cpp"

/* VNOJ takes a statement from the file beside the TeX, and stops if that is missing. */
static bool check_statements(const Contents *contents, GError **error) {
    for (guint i = 0; i < contents->files->len; i++) {
        const char *const name = file_set_at(contents->files, i)->name;
        if (!g_pattern_match_simple("statements/*/problem.tex", name)) continue;
        g_autofree char *folder = g_path_get_dirname(name);
        g_autofree char *properties = g_strconcat(folder, "/problem-properties.json", NULL);
        if (!contents_need(contents, properties, error)) return false;
    }
    return contents_match(contents, "^statements/\\.pdf/[^/]+/problem\\.pdf$") ||
           FAIL(error, STATUS_WRONG,
                "statements/.pdf/ has no problem.pdf, which is all that CMS and DOMjudge show");
}

static bool read_layout(Contents *contents, GError **error) {
    const NamedFile *const checker = contents_find(contents, CHECKER);
    contents->checker_place = CHECKER;
    contents->checker_call = &checker_call_testlib;
    if (!checker) return FAIL(error, STATUS_WRONG, "the checker is missing: there is no " CHECKER);
    g_autofree char *source = file_text(checker);
    if (!strstr(source, "registerTestlibCmd") && !strstr(source, "#define PK_TO_IS_CONVERTED 1"))
        return FAIL(error, STATUS_WRONG,
                    CHECKER
                    " does not use testlib, so it would give wrong verdicts once converted");
    contents_add_program(contents, ROLE_CHECKER, CHECKER);
    contents_add_program(contents, ROLE_CHECKER, "files/testlib.h");
    contents_add_solution(contents, "^solutions/pushkit_reference\\.c$");
    return check_statements(contents, error);
}

/* CMS and polygon2hydro go by the files' names, whatever problem.xml says. */
static bool check_tests(const Contents *contents, GError **error) {
    const guint count = contents->problem->tests->len;
    for (guint number = 1; number <= count; number++) {
        g_autofree char *input = g_strdup_printf("tests/%02u", number);
        g_autofree char *answer = g_strconcat(input, ".a", NULL);
        if (!contents_need(contents, input, error) || !contents_need(contents, answer, error))
            return false;
    }
    const NamedFile *const spare = contents_find(contents, "tests/%02u", count + 1);
    return !spare || FAIL(error, STATUS_WRONG, "%s is not listed in problem.xml", spare->name);
}

const Importer importer_polygon = {
    .name = "polygon",
    .judge = "VNOJ",
    .wrapper = WRAPPER_FORBIDDEN,
    .read_layout = read_layout,
    .check_tests = check_tests,
    .c_line = "gcc -std=c11 -Wall -O2 -o " PROGRAM_NAME " " SOURCES " -lm",
    .cpp_line = "g++ -std=c++20 -Wall -O2 -o " PROGRAM_NAME " " SOURCES " -lm",
    .checker_seconds = 20,
    .checker_mebibytes = 512,
};
