/* Pairs of .in and .out files beside their programs, for no judge in particular. */
#include "toolkit/formats/common/importer.h"

static bool read_plain(Contents *contents, GError **error) {
    (void)error;
    contents->checker_place = "checker.c";
    contents->checker_call = &checker_call_testlib;
    contents_add_program(contents, ROLE_CHECKER, contents->checker_place);
    contents_add_program(contents, ROLE_SOLUTION, "solution.c");
    return true;
}

const Importer importer_plain = {
    .name = "plain",
    .judge = "the judge",
    .wrapper = WRAPPER_OPTIONAL,
    .read_layout = read_plain,
    .by_hand = HAND_SETS_TIME | HAND_SETS_MEMORY | HAND_SETS_FILES,
    .c_line = "gcc -Wall -O2 -o " PROGRAM_NAME " " SOURCES " -lm",
    .cpp_line = "g++ -std=gnu++20 -Wall -O2 -o " PROGRAM_NAME " " SOURCES,
    .checker_seconds = 30,
    .checker_mebibytes = 1024,
    .is_scored_by_hand = true,
    .comparison = "case_sensitive",
};
