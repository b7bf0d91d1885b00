/* Token comparison and its evidence. The input is a line of flags, an answer, '|' and an output. */
#include "tests/fuzz/fuzz.h"
#include "toolkit/judge/checkers/checkers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *const end = data + size, *const line_end =
                                                size ? memchr(data, '\n', size) : NULL;
    const uint8_t *const bar = line_end ? memchr(line_end, '|', (size_t)(end - line_end)) : NULL;
    if (!bar) return 0;
    g_autofree char *line = g_strndup((const char *)data, (size_t)(line_end - data));
    g_auto(GStrv) flags = g_strsplit(line, " ", -1);
    g_autoptr(Checker) checker = token_checker_new((const char *const *)flags, NULL);
    if (!checker) return 0;
    g_autoptr(GBytes) answer = g_bytes_new(line_end + 1, (size_t)(bar - line_end - 1));
    g_autoptr(GBytes) output = g_bytes_new(bar + 1, (size_t)(end - bar - 1));
    const TestData test = {answer, .answer = answer};
    const Ruling ruling = checker->kind->check(checker, &test, output);
    g_assert_true(ruling.award.value >= 0 && ruling.award.value < 1);
    if (ruling.verdict == VERDICT_AC) return 0;
    if (ruling.verdict == VERDICT_JE && strstr(line, "line_weights")) return 0;
    g_assert_cmpint(ruling.verdict, ==, VERDICT_WA);
    g_assert_true(!g_bytes_equal(answer, output) || strstr(line, "float_python"));
    assert_plain_message(ruling.message);
    g_autoptr(json_t) evidence = checker->kind->evidence(
        checker, &(Failure){&test, ruling.verdict, &(Run){.output = output}, NULL});
    g_assert_true(json_is_string(json_object_get(json_object_get(evidence, "output"), "marked")));
    return 0;
}
