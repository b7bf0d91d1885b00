/* A zip of test data, by the rules in Luogu's manual. */
#include "toolkit/formats/common/importer.h"
#include "toolkit/formats/luogu/luogu.h"

/* A test's name has exactly one run of digits. */
#define ALLOWED_NAME                                                                               \
    "([^0-9/]*[0-9]+[^0-9/"                                                                        \
    "]*\\.(in|out|ans)|config\\.yml|(checker|validator|interactive_lib)\\.cpp)$"

static bool read_layout(Contents *contents, GError **error) {
    const NamedFile *const stray = contents_match(contents, "^(?!" ALLOWED_NAME ")");
    if (stray)
        return FAIL(error, STATUS_WRONG,
                    "%s: Luogu takes no folder and no other file than " LUOGU_CONFIG
                    ", " LUOGU_CHECKER ", " LUOGU_GRADER
                    " and tests with one number in their names",
                    stray->name);
    contents->checker_place = LUOGU_CHECKER;
    contents->checker_call = &checker_call_testlib;
    contents_add_program(contents, ROLE_CHECKER, LUOGU_CHECKER);
    return true;
}

/* The manual gives the line for C++ and no limits, so these are those of the strictest other judge.
 */
const Importer importer_luogu = {
    .name = "luogu",
    .judge = "Luogu",
    .wrapper = WRAPPER_FORBIDDEN,
    .read_layout = read_layout,
    .cpp_line = "g++ -fno-asm -std=c++14 -O2 -o " PROGRAM_NAME " " SOURCES,
    .checker_seconds = 10,
    .checker_mebibytes = 512,
    .comparison = LUOGU_COMPARISON,
};
