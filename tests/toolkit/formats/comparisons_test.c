/* Each judge's own comparison, on the outputs that tell it from the others. */
#include "tests/support/unit.h"
#include "toolkit/formats/cms/cms.h"
#include "toolkit/formats/dmoj/dmoj.h"
#include "toolkit/formats/fps/unpack.h"
#include "toolkit/formats/hydro/hydro.h"
#include "toolkit/formats/luogu/luogu.h"
#include "toolkit/judge/checkers/comparison.h"

TEST(each_judge_takes_its_own_white_space) {
    static const char *const judges[] = {CMS_COMPARISON, DMOJ_COMPARISON, FPS_COMPARISON,
                                         HYDRO_COMPARISON, LUOGU_COMPARISON};
    static const struct {
        const char *output, *accepted_by; /* the judges' initials */
    } cases[] = {{"a b\nc\n", "CDFHL"},    {"a b \r\nc", "CDFHL"}, {"a b\nc\n\n\n", "CDFHL"},
                 {"a b\nc\n \n", "CDF.L"}, {"a  b\nc\n", "CD..."}, {"a\tb\nc\n", "CDF.."},
                 {" a b\nc\n", "CD..."},   {"a b\n c\n", "CD..."}, {"a b\n\nc\n", ".D..."},
                 {"\na b\nc\n", ".D..."},  {"a b\rc\n", ".DF.."},  {"a b c\n", "..F.."},
                 {"A b\nc\n", "....."},    {"a b\nc d\n", "....."}};
    g_autoptr(GBytes) answer = g_bytes_new_static("a b\nc\n", 6);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) output = g_bytes_new_static(cases[i].output, strlen(cases[i].output));
        char got[] = "CDFHL";
        for (size_t k = 0; k < G_N_ELEMENTS(judges); k++) {
            g_auto(GStrv) flags = g_strsplit(judges[k], " ", -1);
            ComparisonRules rules = {0};
            assert_true(comparison_read_flags((const char *const *)flags, &rules, NULL));
            if (!compare_texts(&rules, answer, output).is_accepted) got[k] = '.';
        }
        if (!g_str_equal(got, cases[i].accepted_by)) fail_msg("case %zu: %s", i + 1, got);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_judge_takes_its_own_white_space)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
