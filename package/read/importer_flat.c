/* The two formats that are just pairs of .in and .out files beside their programs. */
#include "package/read/importer.h"

static bool read_fps(Contents *contents, GError **error) {
    const NamedFile *const nested = contents_match(contents, "/");
    if (nested) return FAIL(error, STATUS_WRONG, "%s: a test's name may have no '/'", nested->name);
    contents->checker_place = "an <spj> element";
    contents->checker_call = &checker_call_hustoj;
    if (!contents_add_program(contents, ROLE_CHECKER, FPS_CHECKER))
        contents_add_program(contents, ROLE_CHECKER, "spj.cc");
    contents_add_program(contents, ROLE_SOLUTION, FPS_SOLUTION);
    return contents_add_tests_in(contents, USE_JUDGED, "", ".out", error);
}

static bool read_plain(Contents *contents, GError **error) {
    contents->checker_place = "checker.c";
    contents->checker_call = &checker_call_testlib;
    contents_add_program(contents, ROLE_CHECKER, contents->checker_place);
    contents_add_program(contents, ROLE_VALIDATOR, "validator.c");
    contents_add_program(contents, ROLE_SOLUTION, "solution.c");
    return contents_add_tests_in(contents, USE_JUDGED, "", ".out", error);
}

const Importer importer_fps = {
    .name = "fps",
    .judge = "HUSTOJ",
    .read_layout = read_fps,
    .c_line = "gcc -o " PROGRAM_NAME " " SOURCES,
    .cpp_line = "g++ -o " PROGRAM_NAME " " SOURCES,
    .checker_seconds = 10,
    .checker_mebibytes = 512,
};

const Importer importer_plain = {
    .name = "plain",
    .judge = "the judge",
    .telltale = "^\\d+\\.out$",
    .wrapper = WRAPPER_OPTIONAL,
    .read_layout = read_plain,
    .c_line = "gcc -std=c99 -Wall -O2 -o " PROGRAM_NAME " " SOURCES,
    .cpp_line = "g++ -Wall -O2 -o " PROGRAM_NAME " " SOURCES,
    .checker_seconds = 30,
    .checker_mebibytes = 1024,
};
