/* A clean copy is made block by block. It must be what replacing in the whole text gives, wherever
 * a block ends. */
#include "tests/support/unit.h"
#include "toolkit/formats/common/reader.h"

enum { BLOCK_BYTES = 1 << 16, ROUNDS = 200 };

static void clean_in_memory(GString *text, TextCleaning how) {
    if (how == CLEAN_AS_ON_UNIX)
        g_string_erase(text, 0, (gssize)text_mark_length(text->str, text->len));
    while (g_string_replace(text, "\r\n", "\n", 0) > 0 && how == CLEAN_AS_ON_UNIX) continue;
    g_string_replace(text, "\r", "\n", 0);
    if (how == CLEAN_AS_ON_UNIX) return;
    if (text->len > 0 && text->str[text->len - 1] != '\n') g_string_append_c(text, '\n');
}

TEST(a_copy_is_the_text_with_its_line_ends_replaced) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Problem) problem = problem_new("p", "p", (JudgeLimits){0});
    g_autoptr(Scratch) folder = scratch_new(NULL, NULL);
    Reader reader = {.problem = problem};
    for (int round = 0; round < ROUNDS; round++) {
        const TextCleaning how = round % 2 ? CLEAN_AS_ON_UNIX : CLEAN_EVERY_LINE_END;
        g_autoptr(GString) text = g_string_new(round % 3 ? "" : "\xEF\xBB\xBF");
        while (round % 5 < 2 && text->len < BLOCK_BYTES - 3) g_string_append_c(text, 'x');
        for (int left = g_rand_int_range(random, 0, 8); left > 0; left--)
            g_string_append_c(text, "a\r\n"[g_rand_int_range(random, 0, 3)]);
        g_autofree char *path = g_strdup_printf("%s/%d", folder->path, round), *found = NULL;
        assert_true(
            g_file_set_contents_full(path, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        assert_true(reader_clean_text(&reader, &path, how, NULL));
        assert_true(g_file_get_contents(path, &found, NULL, NULL));
        clean_in_memory(text, how);
        assert_string_equal(found, text->str);
    }
    g_hash_table_unref(reader.cleaned);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_is_the_text_with_its_line_ends_replaced)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
