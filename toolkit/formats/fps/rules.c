/* An FPS file as HUSTOJ imports it. */
#include "toolkit/formats/common/importer.h"
#include "toolkit/formats/fps/unpack.h"

/* The columns of HUSTOJ's table of problems, in characters. */
enum { TITLE_MAX_LENGTH = 200, SOURCE_MAX_LENGTH = 100 };

/* Whether its database cuts such a text or refuses the problem depends on how it is set up. */
static void check_length(Contents *contents, const YamlNode *settings, const char *key,
                         glong most) {
    const char *const text = setting_text(settings, key);
    if (text && !contents->warning && g_utf8_strlen(text, -1) > most)
        contents->warning = g_strdup_printf(
            "the %s is longer than the %ld characters that HUSTOJ stores", key, most);
}

static bool read_fps(Contents *contents, GError **error) {
    const NamedFile *const nested = contents_match(contents, "/");
    if (nested) return FAIL(error, STATUS_WRONG, "%s: a test's name may have no '/'", nested->name);
    contents->checker_place = "an <spj> element";
    contents->checker_call = &checker_call_hustoj;
    if (!contents_add_program(contents, ROLE_CHECKER, FPS_CHECKER))
        contents_add_program(contents, ROLE_CHECKER, "spj.cc");
    contents_add_program(contents, ROLE_SOLUTION, FPS_SOLUTION);
    g_autoptr(YamlTree) settings = contents_yaml(contents, FPS_SETTINGS, error);
    if (!settings) return false;
    check_length(contents, settings->root, "source", SOURCE_MAX_LENGTH);
    check_length(contents, settings->root, "title", TITLE_MAX_LENGTH);
    return true;
}

const Importer importer_fps = {
    .name = "fps",
    .judge = "HUSTOJ",
    .read_layout = read_fps,
    .by_hand = HAND_SETS_FILES,
    .c_line = "gcc -o " PROGRAM_NAME " " SOURCES " -lm",
    .cpp_line = "g++ -std=gnu++20 -o " PROGRAM_NAME " " SOURCES,
    .checker_seconds = 10,
    .checker_mebibytes = 512,
    .comparison = FPS_COMPARISON,
};
