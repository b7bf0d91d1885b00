/* What is read of a program's own words. The first byte is an exit code, and the rest is all that a
 * checker wrote, a dialogue, and a jar. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/judge/checkers/convention.h"
#include "toolkit/run/language/java_names.h"
#include "toolkit/run/transcript.h"

static void read_as_reply(int code, GBytes *text) {
    const CheckerConvention *const conventions[] = {&icpc_convention, &testlib_convention};
    g_autofree char *said = g_strndup(bytes_start(text), g_bytes_get_size(text));
    g_autoptr(FileSet) made = file_set_new();
    file_set_add(made, CALL_FEEDBACK "score_multiplier.txt", text);
    const Run run = {RUN_EXITED, code, .output = text, .errors = said, .made = made};
    for (size_t i = 0; i < G_N_ELEMENTS(conventions); i++) {
        const CheckerReply reply = {
            {.convention = conventions[i]}, "it", &(TestData){0}, &run, said};
        const Ruling ruling = conventions[i]->read_reply(&reply);
        g_assert_true(g_utf8_validate(ruling.message, -1, NULL) && !strchr(ruling.message, '\n'));
        g_assert_true(ruling.award.value >= 0);
        g_assert_true(ruling.award.kind != AWARD_FRACTION || ruling.award.value < 1);
    }
}

/* Each byte says how much is said next, and by whom. */
static void read_as_dialogue(const uint8_t *data, size_t size) {
    g_autoptr(Transcript) transcript = transcript_new();
    for (size_t at = 0, length = 0; at < size; at += length) {
        length = MIN(size - at, 1 + (size_t)data[at] / 2);
        transcript_add(transcript, (Speaker){data[at] % 2, -1}, (const char *)data + at, length);
    }
    g_autoptr(json_t) turns = transcript_to_json(transcript);
    g_assert_cmpuint(json_array_size(turns), <=, 2 * TRANSCRIPT_TURNS + 1);
    g_assert_true((json_array_size(turns) > 0) == (size > 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) return 0;
    g_autoptr(GBytes) text = g_bytes_new(data + 1, size - 1);
    read_as_reply(data[0], text);
    read_as_dialogue(data, size);
    g_autofree char *main_class = jar_names_main_class(text) ? NULL : jar_find_main_class(text);
    g_assert_true(!main_class || (*main_class != '-' && !strchr(main_class, '/')));
    return 0;
}
